//! Expert. Its table is tested where it is solved, and its picks are pinned in `seeds.rs`.

mod support;

use std::collections::HashSet;

use cardmatch::Strategy::{Expert, Greedy};
use cardmatch::{
    Contest, Error, Figure, Flip, Game, Outcome, Player, Seat, Simulation, expected_moves,
};
use statrs::statistics::Statistics;
use support::{assert_near_share, computer, expected, play_out, size};

#[test]
fn each_starters_results_are_within_four_standard_errors_of_the_exact_ones() {
    for &((rows, cols), k, strategies, wins, ties, lead) in expected::DUELS {
        let (seats, games) = (strategies.map(|strategy| computer(strategy, k)), 1500);
        let (mut won, mut tied, mut leads) = (0, 0, Vec::new());
        for seed in 0..games {
            let mut game = Game::from_seed(size(rows, cols), &seats, seed).unwrap();
            play_out(&mut game);
            won += u64::from(game.outcome() == Some(Outcome::Winner(0)));
            tied += u64::from(game.outcome() == Some(Outcome::Tie));
            leads.push(game.score(0).unwrap() as f64 - game.score(1).unwrap() as f64);
        }
        assert_near_share(won, games, wins);
        assert_near_share(tied, games, ties);
        let std_error = (&leads).std_dev() / (games as f64).sqrt();
        assert!((leads.mean() - lead).abs() < 4.0 * std_error, "{seats:?}");
    }
}

#[test]
fn it_makes_only_the_three_moves_and_never_passes_twice_in_a_position() {
    let mut kinds = HashSet::new();
    for seed in 0..400 {
        let ks = [0, 1, 2, 3, 5, 99];
        let seats = [seed % 6, seed / 6 % 6].map(|index| computer(Expert, ks[index as usize]));
        let mut game = Game::from_seed(size(4, 5), &seats, seed).unwrap();
        let mut passes = HashSet::new();
        while !game.is_over() {
            assert!(game.moves() < 10_000, "the game does not end");
            let seat = game.turn();
            let face_up = |card| Figure {
                revealed: 1,
                ..card
            };
            let held: Vec<Figure> = game.remembered(seat).unwrap().map(face_up).collect();
            let known = |card: Figure| {
                held.iter()
                    .any(|&other| other != card && other.num == card.num)
            };
            let taken = game.score(0).unwrap() + game.score(1).unwrap();

            let [(first, _), (second, flip)] = [(); 2].map(|()| game.step().unwrap());
            if known(first) || held.iter().any(|&card| known(card)) {
                assert_eq!(flip, Flip::Match);
            } else if held.contains(&first) {
                assert!(
                    held.ends_with(&[first, second]) && passes.insert((seat, taken, held.len()))
                );
                kinds.insert(0);
            } else if held.contains(&second) {
                assert!(held.ends_with(&[second]));
                kinds.insert(1);
            } else {
                kinds.insert(2);
            }
            if flip == Flip::Mismatch {
                game.conceal().unwrap();
            }
        }
    }
    assert_eq!(kinds.len(), 3);
}

#[test]
fn it_finishes_against_a_person_who_always_passes() {
    for (seed, k) in (0..120).zip([0, 1, 2, 3, 7, 99].into_iter().cycle()) {
        let mut game =
            Game::from_seed(size(4, 5), &[computer(Expert, k), Seat::Human], seed).unwrap();
        let mut shown: Vec<Figure> = Vec::new();
        while !game.is_over() {
            assert!(game.moves() < 10_000, "the game does not end");
            if let Ok((card, _)) = game.step() {
                shown.push(card);
            } else if game.conceal().is_err() {
                // The two cards that Expert has just missed with.
                for card in &shown[shown.len() - 2..] {
                    game.flip(card.row, card.col).unwrap();
                }
            }
        }
        assert_eq!(game.score(0), Ok(10));
    }
}

#[test]
fn alone_it_is_greedy() {
    let alone = |strategy| {
        let summary = Simulation::new(size(4, 4), strategy, 5, 1)
            .run(0..100)
            .unwrap();
        (summary, expected_moves(size(4, 4), strategy, 5).unwrap())
    };
    assert_eq!(alone(Expert), alone(Greedy));
}

#[test]
fn a_plan_of_exactly_the_limit_is_allowed() {
    assert!(Game::from_seed(size(100, 100), &[Seat::Human, computer(Expert, 2000)], 1).is_ok());
}

#[test]
fn a_memory_that_needs_no_plan_is_allowed_on_any_board() {
    let game = |k| Game::from_seed(size(2, 3163), &[computer(Expert, k); 2], 1);
    let states = 3163 * 3163;
    assert_eq!(game(3163), Err(Error::TableTooLarge { states }));
    let mut game = game(3164).unwrap();
    support::play_out(&mut game);
    assert_eq!(game.score(0).unwrap() + game.score(1).unwrap(), 3163);
}

#[test]
fn a_plan_past_the_limit_is_refused_before_anything_is_allocated() {
    let (expert, large) = (computer(Expert, 2001), size(100, 100));
    let error = Error::TableTooLarge { states: 10_005_000 };
    let used = allocation_counter::measure(|| {
        assert_eq!(
            Game::from_seed(large, &[Seat::Human, expert], 1),
            Err(error)
        );
        assert_eq!(
            Contest::new(large, &[Player::computer(Expert, 2001); 2], 1).run(0..1),
            Err(error)
        );
    });
    assert_eq!(used.count_total, 0);
    assert!(Game::from_seed(large, &[expert; 3], 1).is_ok());
}

#[test]
fn a_contest_solves_its_table_once() {
    let bytes = |strategy| {
        let players = [Player::computer(strategy, 200); 2];
        let contest = Contest::new(size(20, 20), &players, 1);
        let runs = || (0..3).for_each(|run| _ = contest.run(2 * run..2 * run + 2).unwrap());
        allocation_counter::measure(runs).bytes_total
    };
    assert_eq!((bytes(Expert) - bytes(Greedy)) / (200 * 200), 1);
}
