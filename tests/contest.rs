//! Contests, and strategies of one's own.

mod support;

use std::collections::{HashMap, HashSet};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex};
use std::thread;
use std::time::Duration;

use cardmatch::Strategy::{Basic, Expert, Greedy};
use cardmatch::{Contest, Error, Flip, Game, Outcome, Player, Seat, Standings, View, nth_seed};
use support::{assert_uniform, computer, guesser, size};

fn seated(contest: Contest, is_shuffled: bool) -> Contest {
    if is_shuffled {
        contest.shuffled()
    } else {
        contest
    }
}

#[test]
fn replaying_the_games_one_by_one_gives_the_standings() {
    let seats = [
        computer(Expert, 4),
        Seat::Custom { k: 5 },
        computer(Basic, 9),
        computer(Greedy, 1),
        Seat::Custom { k: 0 },
    ];
    let players = [
        Player::computer(Expert, 4),
        Player::custom(5, &guesser),
        Player::computer(Basic, 9),
        Player::computer(Greedy, 1),
        Player::custom(0, &guesser),
    ];
    for (count, is_shuffled) in (1..=5).flat_map(|count| [(count, false), (count, true)]) {
        let (mut tallies, mut moves) = (vec![[0; 4]; count], 0);
        for number in 5..105 {
            let order: Vec<usize> = match is_shuffled || count > 2 {
                true => Contest::shuffled_seats(7, number as u64, count)
                    .unwrap()
                    .collect(),
                false => (0..count).map(|seat| (number + seat) % count).collect(),
            };
            let seats: Vec<Seat> = order.iter().map(|&player| seats[player]).collect();
            let mut game = Game::from_seed(size(3, 4), &seats, nth_seed(7, number as u64)).unwrap();
            while game.step().is_ok() || game.step_with(guesser).is_ok() || game.conceal().is_ok() {
            }
            let score = |seat| game.score(seat).unwrap() as u64;
            for seat in 0..count {
                let [wins, ties, losses, pairs] = &mut tallies[order[seat]];
                *pairs += score(seat);
                *match game.outcome() {
                    Some(Outcome::Winner(winner)) if winner == seat => wins,
                    _ if (0..count).all(|other| score(other) <= score(seat)) => ties,
                    _ => losses,
                } += 1;
            }
            moves += u128::from(game.moves());
        }
        let contest = seated(Contest::new(size(3, 4), &players[..count], 7), is_shuffled);
        let standings = contest.run(5..105).unwrap();
        let each = standings.players.iter();
        let each = each.map(|own| [own.wins, own.ties, own.losses, own.pairs.sum as u64]);
        assert_eq!((each.collect(), standings.moves.sum), (tallies, moves));
    }
}

#[test]
fn threads_and_merged_ranges_give_the_same_standings() {
    let mut players = [Player::computer(Greedy, 3); 64];
    players[1] = Player::custom(4, &guesser);
    for (count, is_shuffled) in [(2, false), (2, true), (3, false), (64, false)] {
        let contest = seated(Contest::new(size(4, 4), &players[..count], 3), is_shuffled);
        let whole = contest.run(0..130).unwrap();
        let parts = [70..130, 0..1, 1..70].map(|range| contest.run(range).unwrap());
        assert_eq!(
            parts
                .into_iter()
                .fold(Standings::default(), Standings::merge),
            whole
        );
        let last = u64::MAX - 130..u64::MAX;
        for threads in [3, 0, usize::MAX] {
            let shared = contest.clone().threads(threads);
            assert_eq!(shared.run(0..130).unwrap(), whole);
            assert_eq!(shared.run(last.clone()), contest.run(last.clone()));
        }
    }
}

#[test]
fn a_strategy_may_borrow_and_its_state_lasts_for_one_game() {
    let (threads, mut flips) = (&Mutex::new(HashSet::new()), 0);
    let counting = move |view: &View| {
        assert_eq!(flips, 2 * view.moves() + u64::from(view.first().is_some()));
        flips += 1;
        threads.lock().unwrap().insert(thread::current().id());
        guesser(view)
    };
    let players = [Player::custom(3, &counting)];
    let contest = Contest::new(size(4, 4), &players, 1);
    let alone = contest.run(0..200);
    assert_eq!(*threads.lock().unwrap(), [thread::current().id()].into());
    assert_eq!(contest.threads(3).run(0..200), alone);
}

/// Plays properly, except at the start of about one in fifty of the games that it starts.
fn rarely(foul: fn(&View) -> (i32, i32)) -> impl Fn(&View) -> (i32, i32) + Clone + Sync {
    move |view| match (view.moves(), view.first()) {
        (0, Some(_)) if view.random(50) == Some(0) => foul(view),
        _ => guesser(view),
    }
}

#[test]
fn the_lowest_illegal_pick_fails_the_run_on_any_number_of_threads() {
    let off_board = rarely(|_| (4, -1));
    let face_up = rarely(|view| view.first().map(|card| (card.row, card.col)).unwrap());
    for (pick, cause) in [
        (off_board, "(4, -1) is off the 4 x 4"),
        (face_up, "already face up"),
    ] {
        let players = [Player::computer(Greedy, 3), Player::custom(3, &pick)];
        let contest = Contest::new(size(4, 4), &players, 1);
        let error = contest.run(0..2000).unwrap_err();
        let Error::IllegalPick { game, .. } = error else {
            panic!("{error}")
        };
        assert!(game > 20 && contest.run(0..game).is_ok());
        let message = error.to_string();
        assert!(
            message.starts_with(&format!("in game {game}, player 1 ")) && message.contains(cause)
        );
        for _ in 0..20 {
            assert_eq!(contest.clone().threads(3).run(0..2000), Err(error));
        }
    }
}

/// Two games fail at once, each on its own thread, because each waits for the other to get there.
#[test]
fn of_two_games_that_fail_together_the_lower_is_reported() {
    // A game is known by the draw at its first flip.
    let mark = |view: &View| {
        view.random(usize::MAX)
            .filter(|_| view.moves() == 0 && view.first().is_none())
    };
    let marks = Mutex::new(Vec::new());
    let note = |view: &View| {
        marks.lock().unwrap().extend(mark(view));
        guesser(view)
    };
    Contest::new(size(4, 4), &[Player::custom(3, &note)], 1)
        .run(0..400)
        .unwrap();
    let marks = marks.into_inner().unwrap();

    for lower in (0..200).step_by(10) {
        let (arrived, change) = (Mutex::new(0), Condvar::new());
        let pick = |view: &View| {
            if !mark(view).is_some_and(|mark| mark == marks[lower] || mark == marks[399]) {
                return guesser(view);
            }
            *arrived.lock().unwrap() += 1;
            change.notify_all();
            let patience = Duration::from_secs(60);
            drop(change.wait_timeout_while(arrived.lock().unwrap(), patience, |count| *count < 2));
            (-1, -1)
        };
        let run = Contest::new(size(4, 4), &[Player::custom(3, &pick)], 1)
            .threads(2)
            .run(0..400);
        assert_eq!(*arrived.lock().unwrap(), 2);
        assert!(
            matches!(run, Err(Error::IllegalPick { game, .. }) if game == lower as u64),
            "{run:?}"
        );
    }
}

#[test]
fn a_strategys_panic_reaches_the_caller() {
    let pick = rarely(|view| std::panic::panic_any(view.random(1 << 30)));
    let players = [Player::custom(3, &pick)];
    let [alone, shared] = [1, 3].map(|threads| {
        let contest = Contest::new(size(4, 4), &players, 1).threads(threads);
        let panic = catch_unwind(AssertUnwindSafe(|| contest.run(0..2000))).unwrap_err();
        panic.downcast::<Option<usize>>().unwrap()
    });
    assert_eq!(alone, shared);
}

#[test]
fn a_game_that_stalls_fails_the_run() {
    // The first two cards of seed 42 differ.
    let stubborn = |view: &View| (0, view.first().is_some().into());
    let players = [Player::custom(0, &stubborn); 2];
    for threads in [1, 3] {
        let run = Contest::new(size(3, 4), &players, 42)
            .threads(threads)
            .run(0..500);
        assert_eq!(
            run,
            Err(Error::Stalled {
                game: 0,
                moves: 2400
            })
        );
    }
}

#[test]
fn only_mismatches_in_a_row_count_towards_a_stall() {
    let players = [Player::computer(Basic, 0)];
    let moves = Contest::new(size(20, 20), &players, 1)
        .run(0..8)
        .unwrap()
        .moves;
    assert!(
        moves.max > 100 * 400 + 200,
        "no game had as many mismatches as a stall"
    );
}

#[test]
fn nothing_is_allocated_per_game() {
    let players = [Player::computer(Expert, 7), Player::custom(3, &guesser)];
    for is_shuffled in [false, true] {
        let contest = || seated(Contest::new(size(6, 6), &players, 1), is_shuffled);
        let allocations =
            |games| allocation_counter::measure(|| _ = contest().run(0..games).unwrap());
        assert_eq!(allocations(200), allocations(1));
    }
}

#[test]
fn no_players_no_games_and_too_much_work_are_refused() {
    let players = [Player::computer(Greedy, 0); 65];
    let run = |count, games| Contest::new(size(4, 4), &players[..count], 1).run(0..games);
    assert_eq!(run(0, 1), Err(Error::SeatCount { given: 0 }));
    assert_eq!(run(65, 1), Err(Error::SeatCount { given: 65 }));
    assert_eq!(run(2, 0), Err(Error::NoGames));
    assert!(matches!(run(2, 1 << 40), Err(Error::TooManyMoves { .. })));
}

#[test]
fn a_view_tells_the_seat_the_scores_and_the_moves() {
    let seats = [computer(Greedy, 4), Seat::Custom { k: 4 }];
    let mut game = Game::from_seed(size(4, 5), &seats, 3).unwrap();
    while !game.is_over() {
        let before = game.clone();
        let check = |view: &View| {
            assert_eq!((view.seat(), view.seat_count()), (1, 2));
            assert_eq!((view.size(), view.moves()), (before.size(), before.moves()));
            assert_eq!(
                [0, 1, 2].map(|seat| view.score(seat)),
                [0, 1, 2].map(|seat| before.score(seat))
            );
            guesser(view)
        };
        if game.step().or_else(|_| game.step_with(check)).unwrap().1 == Flip::Mismatch {
            game.conceal().unwrap();
        }
    }
}

#[test]
fn a_views_draws_are_uniform_and_change_nothing() {
    let mut counts = HashMap::new();
    for seed in 0..2000 {
        let seats = [Seat::Custom { k: 0 }, computer(Basic, 1)];
        let mut game = Game::from_seed(size(2, 2), &seats, seed).unwrap();
        let (mut undrawn, mut draws) = (game.clone(), Vec::new());
        for col in 0..2 {
            undrawn.step_with(|_| (0, col)).unwrap();
            let draw = |view: &View| {
                draws.extend([view.random(3), view.random(3), view.random(0)]);
                (0, col)
            };
            game.step_with(draw).unwrap();
        }
        assert_eq!((draws[2], game), (None, undrawn));
        *counts.entry(draws).or_insert(0) += 1;
    }
    assert_uniform(&counts, 81);
}
