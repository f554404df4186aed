//! The game handle: making it, playing it and freeing it.

use std::ffi::c_int;
use std::{ptr, slice};

use super::handle::{CardmatchGame, free, game_mut, into_handle};
use super::seat::{CardmatchSeat, read_seats, seat_from_c};
use crate::board::{Board, Figure, Size};
use crate::ffi::boundary::guard::{Failure, guard, guard_code, non_null};
use crate::ffi::boundary::output::write_unless_null;
use crate::ffi::boundary::system::fresh_seed;
use crate::game::{Flip, Game};
use crate::strategy::Seat;

/// Result of a flip: it began a move.
pub const CARDMATCH_FIRST: c_int = 0;
/// Result of a flip: a pair. It stays face up, and the same seat moves again.
pub const CARDMATCH_MATCH: c_int = 1;
/// Result of a flip: a miss. It stays face up until cardmatch_game_conceal.
pub const CARDMATCH_MISMATCH: c_int = 2;

/// Starts a game on `row` rows and `col` columns, for 1 to CARDMATCH_MAX_SEATS
/// seats, which are copied. You own it: release it with cardmatch_game_free.
///
/// *seed fixes the computers' picks and the board, which is the first table
/// after cardmatch_seed(*seed), on every platform and in every release. If seed
/// is NULL the game gets a fresh one, whatever cardmatch_seed and
/// CARDMATCH_SEED say; cardmatch_game_seed tells it.
///
/// Returns NULL if create_figure_table would refuse the size, if the seats are
/// wrong, or if memory runs out. Playing, reading and saving allocate nothing.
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

/// cardmatch_game_new on a board of your own. `nums` has row * col numbers, row
/// after row, with each of 1 to row * col / 2 exactly twice; otherwise this
/// returns NULL. They are copied. The seed fixes only the computers' picks.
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

/// Frees a game. NULL is no error. As with free, and unlike a table, a game
/// must not be used or freed again afterwards.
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
/// Fails with the first that applies of CARDMATCH_ERROR_NULL, _GAME_OVER,
/// _MISMATCH_WAITING, _COMPUTERS_TURN, _CUSTOM_TURN, _OFF_BOARD and _FACE_UP.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_flip(
    game: *mut CardmatchGame,
    row: c_int,
    col: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(flip_to_c(unsafe { game_mut(game)? }.flip(row, col)?)))
}

/// Lets the computer whose turn it is make one flip, and copies that card to
/// *flipped unless flipped is NULL. Returns what cardmatch_game_flip does.
///
/// Fails with the first that applies of CARDMATCH_ERROR_NULL, _GAME_OVER,
/// _MISMATCH_WAITING, _HUMANS_TURN and _CUSTOM_TURN.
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

/// Turns a mismatch face down and passes the turn to the next seat. Returns 0.
///
/// Fails with CARDMATCH_ERROR_NULL, _GAME_OVER or _NO_MISMATCH.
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
        Ok((seats, seed.as_ref().copied().map_or_else(fresh_seed, Ok)?))
    }
}
