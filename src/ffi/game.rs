//! The game handle: making it, playing it and freeing it.

use std::ffi::c_int;
use std::{iter, ptr};

use super::error::{Failure, guard, guard_code, non_negative, non_null};
use super::seat::{CardmatchSeat, seat_from_c};
use super::system::fresh_seed;
use crate::engine::check_seat_count;
use crate::{Figure, Flip, Game, Seat, Size, fallible};

/// Result of a flip: it began a move.
pub const CARDMATCH_FIRST: c_int = 0;
/// Result of a flip: a pair. It stays face up, and the same seat moves again.
pub const CARDMATCH_MATCH: c_int = 1;
/// Result of a flip: a miss. It stays face up until cardmatch_game_conceal.
pub const CARDMATCH_MISMATCH: c_int = 2;

/// A game. Seat 0 starts, a move is two flips, and the most pairs win.
pub struct CardmatchGame(Game);

/// Starts a game on `row` rows and `col` columns, for 1 to CARDMATCH_MAX_SEATS
/// seats, which are copied. You own it: release it with cardmatch_game_free.
///
/// *seed fixes the computers' picks and the board, which is the first table
/// after cardmatch_seed(*seed). If seed is NULL the game gets a fresh one,
/// whatever cardmatch_seed and CARDMATCH_SEED say; cardmatch_game_seed tells it.
///
/// Returns NULL if create_figure_table would refuse the size, if the seats are
/// wrong, or if memory runs out. No later call on the game allocates.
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
        let seat_count = non_negative("seat_count", seat_count)?;
        check_seat_count(seat_count)?;
        let given = non_null("seats", seats)?;
        let seats = &mut [Seat::Human; Game::MAX_SEATS][..seat_count];
        for (index, seat) in seats.iter_mut().enumerate() {
            // SAFETY: the caller passes `seat_count` seats.
            *seat = unsafe { seat_from_c(given.add(index).as_ptr())? };
        }
        // SAFETY: the caller passes NULL or a readable seed.
        let game = match unsafe { seed.as_ref() } {
            Some(&seed) => Game::from_seed(size, seats, seed)?,
            None => Game::from_seed(size, seats, fresh_seed()?)?,
        };
        // `Box::new` would abort if memory ran out. A slice of one has the same layout.
        let boxed = fallible::collect(iter::once(CardmatchGame(game)))?.into_boxed_slice();
        Ok(Box::into_raw(boxed).cast())
    })
}

/// Frees a game. NULL is no error. As with free, and unlike a table, a game
/// must not be used or freed again afterwards.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_free(game: *mut CardmatchGame) {
    guard((), || {
        if !game.is_null() {
            // SAFETY: it came from `Box::into_raw` in `cardmatch_game_new`, and is freed once.
            drop(unsafe { Box::from_raw(game) });
        }
        Ok(())
    });
}

/// Flips a card for the person whose turn it is. Returns CARDMATCH_FIRST,
/// CARDMATCH_MATCH or CARDMATCH_MISMATCH.
///
/// Fails with the first that applies of CARDMATCH_ERROR_NULL, _GAME_OVER,
/// _MISMATCH_WAITING, _COMPUTERS_TURN, _OFF_BOARD and _FACE_UP.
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
/// _MISMATCH_WAITING and _HUMANS_TURN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_step(
    game: *mut CardmatchGame,
    flipped: *mut Figure,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        let (card, flip) = unsafe { game_mut(game)? }.step()?;
        if !flipped.is_null() {
            // SAFETY: the caller passes NULL or room for a `Figure`.
            unsafe { flipped.write(card) };
        }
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

fn flip_to_c(flip: Flip) -> c_int {
    match flip {
        Flip::First => CARDMATCH_FIRST,
        Flip::Match => CARDMATCH_MATCH,
        Flip::Mismatch => CARDMATCH_MISMATCH,
    }
}

/// # Safety
/// `game` is NULL, or a live game that nothing else uses during `'a`.
unsafe fn game_mut<'a>(game: *mut CardmatchGame) -> Result<&'a mut Game, Failure> {
    // SAFETY: by the contract above.
    Ok(unsafe { &mut non_null("game", game)?.as_mut().0 })
}

/// # Safety
/// `game` is NULL, or a live game that nothing changes during `'a`.
pub(super) unsafe fn game_ref<'a>(game: *const CardmatchGame) -> Result<&'a Game, Failure> {
    // SAFETY: by the contract above.
    Ok(unsafe { &non_null("game", game)?.as_ref().0 })
}
