//! What a screen reads from the game handle.

use std::ffi::c_int;

use super::handle::{CardmatchGame, game_ref};
use super::seat::{CardmatchSeat, seat_to_c};
use crate::Error;
use crate::board::Figure;
use crate::ffi::boundary::guard::{Failure, guard_code, non_negative};
use crate::ffi::boundary::output::{write_list, write_value};
use crate::game::{Game, Outcome, Phase};

/// A phase: the game waits for the first flip of a move.
pub const CARDMATCH_PHASE_FIRST: c_int = 0;
/// A phase: the game waits for the second flip of a move.
pub const CARDMATCH_PHASE_SECOND: c_int = 1;
/// A phase: a mismatch is face up, and the game waits for
/// cardmatch_game_conceal.
pub const CARDMATCH_PHASE_MISMATCH: c_int = 2;
/// A phase: every pair has been found.
pub const CARDMATCH_PHASE_OVER: c_int = 3;

/// Returned instead of a seat when nobody has taken the card, or won the game,
/// yet.
pub const CARDMATCH_NOBODY: c_int = 1000;
/// Returned instead of a seat when several seats share the highest score.
pub const CARDMATCH_TIE: c_int = 1001;

/// Copies the card at a position to *card, and returns 0. While the card is face
/// down, the copy's num is 0. Fails with CARDMATCH_ERROR_OFF_BOARD if there is
/// no such position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_card(
    game: *const CardmatchGame,
    row: c_int,
    col: c_int,
    card: *mut Figure,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game, and NULL or room for a `Figure`.
    guard_code(|| unsafe { write_value("card", card, game_ref(game)?.card(row, col)?) })
}

/// Returns the seat that took the card at a position, or CARDMATCH_NOBODY. Fails
/// with CARDMATCH_ERROR_OFF_BOARD if there is no such position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_owner(
    game: *const CardmatchGame,
    row: c_int,
    col: c_int,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        let owner = unsafe { game_ref(game)? }.owner(row, col)?;
        Ok(owner.map_or(CARDMATCH_NOBODY, |seat| seat as c_int))
    })
}

/// Returns the number of rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_rows(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.size().rows()))
}

/// Returns the number of columns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_cols(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.size().cols()))
}

/// Copies the game's seed to *seed, and returns 0. To replay the game, start a
/// new one with the same seed, size and seats, and let the people flip the same
/// cards.
///
/// You cannot replay a game from cardmatch_game_from_numbers in that way,
/// because its board came from your array and not from the seed.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_seed(game: *const CardmatchGame, seed: *mut u64) -> c_int {
    // SAFETY: the caller passes NULL or a live game, and NULL or room for a seed.
    guard_code(|| unsafe { write_value("seed", seed, game_ref(game)?.seed()) })
}

/// Returns the seat whose turn it is. The turn changes only when you call
/// cardmatch_game_conceal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_turn(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.turn() as c_int))
}

/// Returns what the game waits for, as one of the four phases above.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_phase(game: *const CardmatchGame) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        Ok(match unsafe { game_ref(game)? }.phase() {
            Phase::First => CARDMATCH_PHASE_FIRST,
            Phase::Second => CARDMATCH_PHASE_SECOND,
            Phase::Mismatch => CARDMATCH_PHASE_MISMATCH,
            Phase::Over => CARDMATCH_PHASE_OVER,
        })
    })
}

/// Returns 1 if every pair is found, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_is_over(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.is_over().into()))
}

/// Returns the seat that won, or CARDMATCH_TIE. While the game is not over, it
/// returns CARDMATCH_NOBODY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_winner(game: *const CardmatchGame) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        Ok(match unsafe { game_ref(game)? }.outcome() {
            Some(Outcome::Winner(seat)) => seat as c_int,
            Some(Outcome::Tie) => CARDMATCH_TIE,
            None => CARDMATCH_NOBODY,
        })
    })
}

/// Returns how many moves all seats together have made. A move is counted once
/// its second card is flipped.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_moves(game: *const CardmatchGame) -> i64 {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.moves() as i64))
}

/// Returns the number of seats. The next four functions fail with
/// CARDMATCH_ERROR_ARGUMENT if you ask for a seat that the game does not have.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_seat_count(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.seat_count() as c_int))
}

/// Copies the kind and the k of a seat to *out, and returns 0. For a person, k
/// is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_seat(
    game: *const CardmatchGame,
    seat: c_int,
    out: *mut CardmatchSeat,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game, and NULL or room for a seat.
    guard_code(|| unsafe { write_value("out", out, seat_to_c(ask(game, seat, Game::seat)?)) })
}

/// Returns the pairs that a seat has found.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_score(game: *const CardmatchGame, seat: c_int) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { ask(game, seat, Game::score)? } as c_int))
}

/// Returns how many cards a seat remembers. For a person, that is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_memory_count(
    game: *const CardmatchGame,
    seat: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { ask(game, seat, Game::remembered)? }.len() as c_int))
}

/// Copies the cards that a seat remembers to your array `out`, oldest first.
/// `capacity` is the length of that array, and out may be NULL if capacity is 0.
/// Returns how many cards it copied. The copies show their numbers, even for
/// cards that are face down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_memory_list(
    game: *const CardmatchGame,
    seat: c_int,
    out: *mut Figure,
    capacity: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game, and NULL or room for `capacity` cards.
    guard_code(|| unsafe { write_list(ask(game, seat, Game::remembered)?, out, capacity) })
}

/// Asks a game about one of its seats.
///
/// # Safety
/// As for [`game_ref`].
unsafe fn ask<'a, T>(
    game: *const CardmatchGame,
    seat: c_int,
    question: impl FnOnce(&'a Game, usize) -> Result<T, Error>,
) -> Result<T, Failure> {
    // SAFETY: by the contract above.
    let game = unsafe { game_ref(game)? };
    Ok(question(game, non_negative("seat", seat)?)?)
}
