//! Users keep seeds: whole games and simulations, pinned. No value here may ever change.

mod support;

use cardmatch::Strategy::{Basic, Expert, Greedy};
use cardmatch::{Contest, Flip, Game, Player, Seat, Simulation, Summary, View};
use support::{computer, guesser, size};

const SIZES: [(i32, i32); 5] = [(1, 2), (2, 3), (4, 4), (6, 6), (5, 14)];
const KS: [usize; 8] = [0, 1, 2, 3, 5, 7, 16, usize::MAX];

/// Depends on the order of the view's face-down cards, and shows held cards again.
fn by_place(view: &View, flips: usize) -> (i32, i32) {
    let guess = view.nth_face_down(flips * flips / 7 % view.face_down().len());
    view.partner().or(guess).unwrap()
}

/// A checksum of every flip of games of these seats, over sizes, k and seeds.
fn digest(seats_for: impl Fn(usize) -> Vec<Seat>) -> u32 {
    let mut digest = crc32fast::Hasher::new();
    for ((rows, cols), k) in SIZES.into_iter().flat_map(|size| KS.map(|k| (size, k))) {
        for seed in [0, 1, 42, u64::MAX] {
            let mut game = Game::from_seed(size(rows, cols), &seats_for(k), seed).unwrap();
            for flips in 0.. {
                let (card, flip) = match game.seat(game.turn()).unwrap() {
                    _ if game.is_over() => break,
                    Seat::Custom { .. } => game.step_with(|view| by_place(view, flips)).unwrap(),
                    _ => game.step().unwrap(),
                };
                digest.update(&[game.turn() as u8, card.row as u8, card.col as u8]);
                digest.update(&card.num.to_le_bytes());
                if flip == Flip::Mismatch {
                    game.conceal().unwrap();
                }
            }
        }
    }
    digest.finalize()
}

#[test]
fn basic_and_greedy_make_the_same_picks_for_ever() {
    let alike =
        |strategy| [1, 2, 3, 64].map(|seats| digest(|k| vec![computer(strategy, k); seats]));
    assert_eq!(
        [alike(Basic), alike(Greedy)],
        [
            [699601144, 3586874310, 3264343299, 4198597343],
            [2057717609, 647219808, 663425296, 3447195037]
        ]
    );
}

#[test]
fn mixed_seats_make_the_same_picks_for_ever() {
    let digests = [
        digest(|k| vec![computer(Basic, k), computer(Greedy, k)]),
        digest(|k| vec![computer(Greedy, k), computer(Greedy, 4)]),
        digest(|k| [vec![computer(Basic, 0); 7], vec![computer(Greedy, k)]].concat()),
        digest(|k| {
            vec![
                Seat::Custom { k: 1 },
                Seat::Custom { k },
                computer(Greedy, k),
            ]
        }),
    ];
    assert_eq!(digests, [1572751028, 2676308733, 3200973713, 1267248745]);
}

#[test]
fn simulations_give_the_same_summaries_for_ever() {
    let runs = [
        (Basic, (2, 3), 0, 0..500),
        (Basic, (4, 4), 3, 0..500),
        (Basic, (6, 6), 36, 1000..1200),
        (Greedy, (2, 3), 1, 0..500),
        (Greedy, (4, 4), 2, 0..500),
        (Greedy, (6, 6), 7, 0..500),
        (Greedy, (10, 10), usize::MAX, u64::MAX - 50..u64::MAX),
    ];
    let summaries = runs.map(|(strategy, (rows, cols), k, games)| {
        let Summary {
            min,
            max,
            sum,
            sum_of_squares,
            ..
        } = Simulation::new(size(rows, cols), strategy, k, 42)
            .run(games)
            .unwrap();
        (min, max, sum, sum_of_squares)
    });
    assert_eq!(
        summaries,
        [
            (3, 37, 4561, 54597),
            (11, 49, 11325, 274489),
            (30, 50, 7623, 292911),
            (3, 15, 2893, 18745),
            (11, 64, 11434, 286282),
            (27, 50, 17942, 651852),
            (78, 83, 4007, 321215)
        ]
    );
}

#[test]
fn a_view_makes_the_same_draws_for_ever() {
    let players = [Player::custom(3, &guesser), Player::computer(Greedy, 2)];
    let standings = Contest::new(size(4, 4), &players, 42).run(0..300).unwrap();
    let (own, moves) = (standings.players[0], standings.moves);
    assert_eq!(
        (own.wins, own.ties, own.pairs.sum, moves.sum_of_squares),
        (117, 66, 1198, 160954)
    );
}

#[test]
fn expert_makes_the_same_picks_for_ever() {
    let digests = [
        digest(|k| vec![computer(Expert, k); 2]),
        digest(|k| vec![computer(Expert, 4), computer(Expert, k)]),
        digest(|k| vec![computer(Expert, k), computer(Greedy, k)]),
        digest(|k| vec![Seat::Custom { k: 3 }, computer(Expert, k)]),
    ];
    assert_eq!(digests, [3372542084, 3162807889, 409717871, 1900642221]);
}

#[test]
fn unless_there_are_two_seats_expert_makes_greedys_picks() {
    for seats in [1, 3, 64] {
        let alike = |strategy| digest(|k| vec![computer(strategy, k); seats]);
        assert_eq!(alike(Expert), alike(Greedy));
    }
}

#[test]
fn shuffled_seats_are_the_same_for_ever() {
    let order =
        |seed, game, count| Vec::from_iter(Contest::shuffled_seats(seed, game, count).unwrap());
    assert_eq!(order(1, 0, 1), [0]);
    assert_eq!(order(42, 0, 3), [1, 0, 2]);
    assert_eq!(order(42, 17, 5), [2, 4, 1, 3, 0]);
    assert_eq!(order(0, 1, 8), [4, 6, 1, 5, 2, 3, 0, 7]);
    assert_eq!(
        order(u64::MAX, u64::MAX, 64)[..12],
        [20, 63, 14, 40, 13, 2, 9, 46, 57, 31, 17, 3]
    );
}
