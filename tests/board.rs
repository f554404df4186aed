//! Sizes, boards and deals.

mod support;

use std::collections::HashMap;

use cardmatch::{Board, Error, Size};
use proptest::prelude::*;
use support::{assert_uniform, seeded, size};

fn numbers(board: &Board) -> Vec<i32> {
    board.iter().map(|card| card.num).collect()
}

fn dealt(rows: i32, cols: i32, seed: u64) -> Vec<i32> {
    numbers(&Board::from_seed(size(rows, cols), seed).unwrap())
}

#[test]
fn each_bad_size_has_its_cause() {
    for (rows, cols) in [(0, 4), (4, 0), (-2, -2), (2, -1), (i32::MIN, i32::MIN)] {
        assert_eq!(
            Size::new(rows, cols),
            Err(Error::SizeNotPositive { rows, cols })
        );
    }
    for (rows, cols) in [(1, 1), (3, 3)] {
        assert_eq!(
            Size::new(rows, cols),
            Err(Error::OddCardCount { rows, cols })
        );
    }
    for (rows, cols) in [(65536, 65536), (2, (1 << 26) + 1), (i32::MAX, i32::MAX)] {
        assert_eq!(
            Size::new(rows, cols),
            Err(Error::TooManyCards { rows, cols })
        );
    }
    assert_eq!(size(2, 1 << 26).cards(), Size::MAX_CARDS);
}

/// Users keep seeds, so these values never change. `tests/c/deals.c` has the first from C.
#[test]
fn known_seeds_give_known_boards() {
    assert_eq!(dealt(3, 4, 42), [2, 5, 1, 2, 4, 6, 6, 5, 4, 1, 3, 3]);
    assert_eq!(
        dealt(4, 4, 0),
        [6, 3, 7, 1, 5, 2, 2, 4, 3, 5, 8, 7, 8, 6, 1, 4]
    );
    assert_eq!(dealt(1, 6, u64::MAX), [1, 1, 3, 2, 3, 2]);
    let digest = |sum: u64, num: i32| sum.wrapping_mul(31).wrapping_add(num as u64);
    assert_eq!(
        dealt(1000, 1000, 7).into_iter().fold(0, digest),
        13_347_286_202_375_315_052
    );
}

#[test]
fn every_arrangement_is_equally_likely() {
    for (cols, arrangements) in [(2, 6), (3, 90), (4, 2520)] {
        let mut counts = HashMap::new();
        for seed in 0..arrangements as u64 * 40 {
            *counts.entry(dealt(2, cols, seed)).or_insert(0) += 1;
        }
        assert_uniform(&counts, arrangements);
    }
}

#[test]
fn fresh_boards_differ() {
    assert_ne!(
        Board::new(size(8, 8)).unwrap(),
        Board::new(size(8, 8)).unwrap()
    );
}

#[test]
fn given_numbers_must_be_pairs() {
    let size = size(2, 2);
    let refusal = |numbers: &[i32]| Board::from_numbers(size, numbers).unwrap_err();
    assert_eq!(
        refusal(&[1, 1, 2]),
        Error::WrongNumberCount { given: 3, size }
    );
    for num in [1, 0, 3, -1, i32::MIN, i32::MAX] {
        assert_eq!(refusal(&[1, 1, 2, num]), Error::BadNumber { num, size });
    }
}

#[test]
fn positions_off_the_board_are_refused() {
    let size = size(2, 3);
    let mut board = Board::from_seed(size, 1).unwrap();
    let before = board.clone();
    for (row, col) in [(2, 0), (0, 3), (-1, 3), (1, -1), (i32::MAX, i32::MIN)] {
        let error = Error::OffBoard { row, col, size };
        assert_eq!(board.get(row, col), Err(error));
        assert_eq!(board.set_revealed(row, col, true), Err(error));
    }
    assert_eq!(board, before);
}

#[test]
fn a_board_prints_in_aligned_columns() {
    let numbers: Vec<i32> = (1..=10).chain((1..=10).rev()).collect();
    assert_eq!(
        Board::from_numbers(size(2, 10), &numbers)
            .unwrap()
            .to_string(),
        " 1  2  3  4  5  6  7  8  9 10\n10  9  8  7  6  5  4  3  2  1"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_deal_has_each_number_twice_face_down(rows in 1..12, half_cols in 1..8, seed: u64) {
        let size = size(rows, 2 * half_cols);
        let board = Board::from_seed(size, seed).unwrap();
        let mut sorted = numbers(&board);
        sorted.sort();
        let pairs: Vec<i32> = (1..=rows * half_cols).flat_map(|num| [num, num]).collect();
        prop_assert_eq!(sorted, pairs);
        for card in &board {
            prop_assert_eq!(card.revealed, 0);
            prop_assert_eq!(board.get(card.row, card.col), Ok(card));
        }
        prop_assert_eq!(Board::from_numbers(size, &numbers(&board)), Ok(board));
    }
}
