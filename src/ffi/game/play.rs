//! The game handle: making it, playing it and freeing it.

use std::ffi::c_int;
use std::{ptr, slice};

use super::handle::{CardmatchGame, free, game_mut, into_handle};
use super::seat::{CardmatchSeat, read_seats, seat_from_c};
use crate::board::{Board, Figure, Size};
use crate::ffi::boundary::guard::{Failure, guard, guard_code, non_null};
use crate::ffi::boundary::output::write_unless_null;
use crate::ffi::boundary::system::random_word;
use crate::game::{Flip, Game};
use crate::rng::fresh_seed;
use crate::strategy::Seat;

/// The result of a flip: it was the first flip of a move.
pub const CARDMATCH_FIRST: c_int = 0;
/// The result of a flip: a match. Both cards stay face up, and the same seat
/// moves again.
pub const CARDMATCH_MATCH: c_int = 1;
/// The result of a flip: a mismatch. Both cards stay face up until you call
/// cardmatch_game_conceal.
pub const CARDMATCH_MISMATCH: c_int = 2;

/// Starts a game on a board with `row` rows and `col` columns. `seats` is an
/// array of seat_count seats, and seat_count is 1 to CARDMATCH_MAX_SEATS. The
/// game copies that array. Free the game with cardmatch_game_free.
///
/// `seed` points to a number that decides the board and the computers' picks, on
/// every platform and in every release. The board is the same as the first table
/// after cardmatch_seed with that number. If seed is NULL, the game gets a fresh
/// seed, which cardmatch_game_seed tells you. A game takes no notice of
/// cardmatch_seed or of CARDMATCH_SEED.
///
/// Returns NULL if create_figure_table would refuse the size, if a seat is
/// wrong, or if the heap is full. Once a game exists, playing, reading and
/// saving it need no more heap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_new(
    row: c_int,
    col: c_int,
    seats: *const CardmatchSeat,
    seat_count: c_int,
    seed: *const u64,
) -> *mut CardmatchGame {
    guard(ptr::null_mut(), || {
        let size = Size::new(row, col)?;
        // SAFETY: the caller passes `seat_count` seats, and NULL or a readable seed.
        let (seats, seed) = unsafe { seats_and_seed(seats, seat_count, seed)? };
        into_handle(Game::from_seed(size, &seats, seed)?)
    })
}

/// Does what cardmatch_game_new does, but on a board that you lay out yourself.
/// `nums` is an array with the number of each card, row after row. The game
/// copies it. The seed decides only the computers' picks.
///
/// Also returns NULL unless each number from 1 to row * col / 2 is in the array
/// exactly twice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_from_numbers(
    row: c_int,
    col: c_int,
    nums: *const c_int,
    seats: *const CardmatchSeat,
    seat_count: c_int,
    seed: *const u64,
) -> *mut CardmatchGame {
    // SAFETY: the caller passes NULL or a number for each card, and the rest as for a new game.
    guard(ptr::null_mut(), || unsafe {
        let size = Size::new(row, col)?;
        let nums = slice::from_raw_parts(non_null("nums", nums)?.as_ptr(), size.cards());
        let (seats, seed) = seats_and_seed(seats, seat_count, seed)?;
        into_handle(Game::from_board(
            Board::from_numbers(size, nums)?,
            &seats,
            seed,
        )?)
    })
}

/// Frees a game. If game is NULL, nothing happens. Do not use the game or free
/// it again afterwards, because the library cannot detect that mistake.
///
/// Like any call that succeeds, this clears cardmatch_last_error. So in C++,
/// game.reset(cardmatch_game_load(text)) loses the cause of a failed load when it
/// frees the old game. Check the new pointer first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_free(game: *mut CardmatchGame) {
    guard((), || {
        if game.is_null() {
            return Ok(());
        }
        // SAFETY: the caller passes a live game, and frees it once.
        unsafe { free(game) }
    });
}

/// Flips a card for the person whose turn it is. Returns CARDMATCH_FIRST,
/// CARDMATCH_MATCH or CARDMATCH_MISMATCH.
///
/// It checks for these errors in this order, and returns the first that it
/// finds:
/// - CARDMATCH_ERROR_NULL
/// - CARDMATCH_ERROR_GAME_OVER
/// - CARDMATCH_ERROR_MISMATCH_WAITING
/// - CARDMATCH_ERROR_COMPUTERS_TURN or CARDMATCH_ERROR_CUSTOM_TURN
/// - CARDMATCH_ERROR_OFF_BOARD
/// - CARDMATCH_ERROR_FACE_UP
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_flip(
    game: *mut CardmatchGame,
    row: c_int,
    col: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(flip_to_c(unsafe { game_mut(game)? }.flip(row, col)?)))
}

/// Lets the computer whose turn it is flip one card. It copies that card to
/// *flipped, unless flipped is NULL. Returns CARDMATCH_FIRST, CARDMATCH_MATCH or
/// CARDMATCH_MISMATCH.
///
/// It checks for these errors in this order, and returns the first that it
/// finds:
/// - CARDMATCH_ERROR_NULL
/// - CARDMATCH_ERROR_GAME_OVER
/// - CARDMATCH_ERROR_MISMATCH_WAITING
/// - CARDMATCH_ERROR_HUMANS_TURN or CARDMATCH_ERROR_CUSTOM_TURN
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_step(
    game: *mut CardmatchGame,
    flipped: *mut Figure,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        let (card, flip) = unsafe { game_mut(game)? }.step()?;
        // SAFETY: the caller passes NULL or room for a `Figure`.
        unsafe { write_unless_null(flipped, card) };
        Ok(flip_to_c(flip))
    })
}

/// Turns the two cards of a mismatch face down, and passes the turn to the next
/// seat. Returns 0.
///
/// Fails with CARDMATCH_ERROR_GAME_OVER or CARDMATCH_ERROR_NO_MISMATCH if no
/// mismatch is face up.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_conceal(game: *mut CardmatchGame) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        unsafe { game_mut(game)? }.conceal()?;
        Ok(0)
    })
}

pub(super) fn flip_to_c(flip: Flip) -> c_int {
    match flip {
        Flip::First => CARDMATCH_FIRST,
        Flip::Match => CARDMATCH_MATCH,
        Flip::Mismatch => CARDMATCH_MISMATCH,
    }
}

/// # Safety
/// `seats` is NULL or has `count` seats, and `seed` is NULL or readable.
unsafe fn seats_and_seed(
    seats: *const CardmatchSeat,
    count: c_int,
    seed: *const u64,
) -> Result<(Vec<Seat>, u64), Failure> {
    // SAFETY: by the contract above.
    unsafe {
        let seats = read_seats(("seats", seats), ("seat_count", count), |seat| {
            seat_from_c(&raw const (*seat).kind, &raw const (*seat).k)
        })?;
        Ok((
            seats,
            seed.as_ref()
                .copied()
                .map_or_else(|| random_word(fresh_seed), Ok)?,
        ))
    }
}
