//! What computers remember, see and pick.

mod support;

use std::collections::HashMap;

use cardmatch::Strategy::{self, Basic, Greedy};
use cardmatch::{Board, Figure, Flip, Game, Seat};
use support::{assert_uniform, computer, play_out, size};

fn position(card: &Figure) -> (i32, i32) {
    (card.row, card.col)
}

/// Lets the people in the first seats make one move each on the row 1 1 2 2 3 3 4 4.
fn after_moves(moves: &[[i32; 2]], last_seat: Seat, seed: u64) -> Game {
    let board = Board::from_numbers(size(1, 8), &[1, 1, 2, 2, 3, 3, 4, 4]).unwrap();
    let misses = moves
        .iter()
        .filter(|[first, second]| first / 2 != second / 2);
    let seats: Vec<Seat> = misses.map(|_| Seat::Human).chain([last_seat]).collect();
    let mut game = Game::from_board(board, &seats, seed).unwrap();
    for &[first, second] in moves {
        game.flip(0, first).unwrap();
        if game.flip(0, second) == Ok(Flip::Mismatch) {
            game.conceal().unwrap();
        }
    }
    game
}

#[test]
fn greedy_takes_a_pair_that_others_showed() {
    let mut game = after_moves(&[[0, 2], [1, 4]], computer(Greedy, 4), 0);
    game.step().unwrap();
    let (card, flip) = game.step().unwrap();
    assert_eq!((card.num, flip), (1, Flip::Match));
}

#[test]
fn greedy_does_not_go_for_a_pair_that_an_opponent_took() {
    for seed in 0..20 {
        let mut game = after_moves(&[[0, 2], [1, 4], [0, 1], [2, 4]], computer(Greedy, 8), seed);
        let held: Vec<i32> = game.remembered(3).unwrap().map(|card| card.col).collect();
        assert_eq!(held, [2, 4]);
        assert!([3, 5, 6, 7].contains(&game.step().unwrap().0.col));
    }
}

#[test]
fn guesses_are_uniform() {
    // Two cards are held. Basic has 8 first cards, of which 2 have a held partner and 6 have 7
    // second cards; Greedy has 6, of which 4 have 5.
    for (strategy, firsts, blind_moves) in [(Basic, 8, 6 * 7), (Greedy, 6, 4 * 5)] {
        let (mut first_counts, mut move_counts) = (HashMap::new(), HashMap::new());
        for seed in 0..4000 {
            let mut game = after_moves(&[[0, 2]], computer(strategy, 2), seed);
            let [first, second] = [(); 2].map(|()| game.step().unwrap().0.col);
            *first_counts.entry(first).or_insert(0) += 1;
            if first != 1 && first != 3 {
                *move_counts.entry((first, second)).or_insert(0) += 1;
            }
        }
        assert_uniform(&first_counts, firsts);
        assert_uniform(&move_counts, blind_moves);
    }
}

/// The strategies' table, on a plain list.
fn allows(strategy: Strategy, held: &[Figure], first: Option<Figure>, card: Figure) -> bool {
    let partner_of = |of: &Figure| {
        let mut others = held.iter().filter(|other| position(other) != position(of));
        others.find(|other| other.num == of.num).map(position)
    };
    let is_held = held.iter().any(|other| position(other) == position(&card));
    if let Some(partner) = first.as_ref().and_then(partner_of) {
        return position(&card) == partner;
    }
    let can_take_a_pair = first.is_none() && held.iter().any(|card| partner_of(card).is_some());
    match strategy {
        Basic => true,
        Greedy if can_take_a_pair => is_held && partner_of(&card).is_some(),
        Greedy => !is_held,
        unknown => panic!("write the rule of {unknown} here"),
    }
}

#[test]
fn every_pick_and_memory_agrees_with_a_plain_list() {
    let seats = [
        (Greedy, 3),
        (Basic, 0),
        (Greedy, 1),
        (Basic, 4),
        (Greedy, 8),
        (Greedy, 99),
    ];
    for seed in 0..120 {
        let seats = &seats[seed as usize % seats.len()..];
        let computers: Vec<Seat> = seats
            .iter()
            .map(|&(strategy, k)| computer(strategy, k))
            .collect();
        let mut game = Game::from_seed(size(5, 6), &computers, seed).unwrap();
        let mut lists: Vec<Vec<Figure>> = vec![Vec::new(); seats.len()];
        while !game.is_over() {
            let seat = game.turn();
            let [(first, _), (second, flip)] = [(); 2].map(|()| game.step().unwrap());
            assert!(allows(seats[seat].0, &lists[seat], None, first));
            assert!(allows(seats[seat].0, &lists[seat], Some(first), second));
            for (watcher, list) in lists.iter_mut().enumerate() {
                for card in [first, second] {
                    if flip == Flip::Match {
                        list.retain(|&held| held != card);
                    } else if !list.contains(&card) {
                        list.push(card);
                        list.drain(..list.len().saturating_sub(seats[watcher].1));
                    }
                }
                let face_up = |card| Figure {
                    revealed: 1,
                    ..card
                };
                assert!(
                    game.remembered(watcher)
                        .unwrap()
                        .map(face_up)
                        .eq(list.iter().copied())
                );
            }
            if flip == Flip::Mismatch {
                game.conceal().unwrap();
            }
        }
    }
}

#[test]
fn a_custom_seat_sees_the_face_down_positions_its_memory_and_its_first_card() {
    let mut game = after_moves(&[[6, 7], [0, 2]], Seat::Custom { k: 2 }, 0);
    let card = |col, num, revealed| Figure {
        row: 0,
        col,
        num,
        revealed,
    };
    let first = game.step_with(|view| {
        assert_eq!(
            (view.first(), view.partner(), view.face_down().len()),
            (None, None, 6)
        );
        assert!(view.remembered().eq([card(0, 1, 0), card(2, 2, 0)]));
        assert!(view.remembers(0, 2) && !view.remembers(0, 3) && !view.remembers(-1, 9));
        (0, 3)
    });
    assert_eq!(first, Ok((card(3, 2, 1), Flip::First)));
    let second = game.step_with(|view| {
        let mut cols: Vec<i32> = view.face_down().map(|(_, col)| col).collect();
        cols.sort();
        assert_eq!(
            (cols, view.first()),
            (vec![0, 1, 2, 4, 5], Some(card(3, 2, 1)))
        );
        assert!(
            view.face_down()
                .eq((0..9).filter_map(|index| view.nth_face_down(index)))
        );
        view.partner().unwrap()
    });
    assert_eq!(second, Ok((card(2, 2, 1), Flip::Match)));
}

#[test]
fn greedy_keeps_up_when_every_miss_of_64_seats_shows_two_pairs() {
    let board = Board::from_numbers(size(1, 6), &[1, 1, 2, 2, 3, 3]).unwrap();
    let mut seats = [Seat::Human; 64];
    seats[63] = computer(Greedy, 6);
    let mut game = Game::from_board(board, &seats, 0).unwrap();
    for seat in 0..63 {
        game.flip(0, seat % 2).unwrap();
        game.flip(0, 2 + seat % 2).unwrap();
        game.conceal().unwrap();
    }
    assert_eq!((play_out(&mut game).len(), game.score(63)), (6, Ok(3)));
}

#[test]
fn a_flip_allocates_nothing() {
    let mut seats = [computer(Basic, 0); 64];
    seats[..2].copy_from_slice(&[computer(Greedy, usize::MAX), computer(Greedy, 9)]);
    for seats in [&seats[..], &[computer(Strategy::Expert, 9); 2]] {
        let mut game = Game::from_seed(size(8, 8), seats, 1).unwrap().clone();
        let allocations =
            allocation_counter::measure(|| while game.step().is_ok() || game.conceal().is_ok() {});
        assert_eq!((allocations.count_total, game.is_over()), (0, true));
    }
}

/// Users replay seeds, so these flips never change. `tests/c/game.c` has the same game.
#[test]
fn a_known_seed_gives_a_known_game() {
    let seats = [computer(Basic, 3), computer(Greedy, 5)];
    let flips = play_out(&mut Game::from_seed(size(3, 4), &seats, 42).unwrap());
    let places: Vec<i32> = flips.iter().map(|(row, col)| 4 * row + col).collect();
    assert_eq!(
        places,
        [1, 8, 2, 5, 9, 2, 0, 11, 3, 0, 7, 1, 6, 5, 4, 8, 10, 11]
    );
}
