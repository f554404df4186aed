//! What a screen reads from the game handle.

use std::ffi::c_int;

use super::handle::{CardmatchGame, game_ref};
use super::seat::{CardmatchSeat, seat_to_c};
use crate::Error;
use crate::board::Figure;
use crate::ffi::boundary::guard::{Failure, guard_code, non_negative};
use crate::ffi::boundary::output::{write_list, write_value};
use crate::game::{Game, Outcome, Phase};

/// Phase: the game waits for the first flip of a move.
pub const CARDMATCH_PHASE_FIRST: c_int = 0;
/// Phase: the game waits for the second flip of a move.
pub const CARDMATCH_PHASE_SECOND: c_int = 1;
/// Phase: two unequal cards wait for cardmatch_game_conceal.
pub const CARDMATCH_PHASE_MISMATCH: c_int = 2;
/// Phase: every pair is found.
pub const CARDMATCH_PHASE_OVER: c_int = 3;

/// In place of a seat: the card is not taken, or the game not decided, yet.
pub const CARDMATCH_NOBODY: c_int = 1000;
/// In place of a seat: several seats share the highest score.
pub const CARDMATCH_TIE: c_int = 1001;

/// Copies the card at a position to *card. Its num is 0 while it is face down.
/// Returns 0, or fails with CARDMATCH_ERROR_NULL or _OFF_BOARD.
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

/// Returns the seat that took the card at a position, or CARDMATCH_NOBODY.
/// Fails with CARDMATCH_ERROR_NULL or _OFF_BOARD.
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

/// Copies the seed in use to *seed, and returns 0. A new game with this seed,
/// size and seats plays out the same way if the people flip the same cards,
/// unless this one began in cardmatch_game_from_numbers: no seed deals its board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_seed(game: *const CardmatchGame, seed: *mut u64) -> c_int {
    // SAFETY: the caller passes NULL or a live game, and NULL or room for a seed.
    guard_code(|| unsafe { write_value("seed", seed, game_ref(game)?.seed()) })
}

/// Returns the seat whose turn it is. Only concealing a mismatch changes it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_turn(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.turn() as c_int))
}

/// Returns what the game waits for, as a CARDMATCH_PHASE_... value.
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

/// Returns the winning seat or CARDMATCH_TIE; before the end, CARDMATCH_NOBODY.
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

/// Returns the moves of all seats together. A move counts from its second flip.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_moves(game: *const CardmatchGame) -> i64 {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.moves() as i64))
}

/// Returns the number of seats. They are counted from 0, and the functions
/// below fail with CARDMATCH_ERROR_ARGUMENT for one that the game lacks.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_seat_count(game: *const CardmatchGame) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { game_ref(game)? }.seat_count() as c_int))
}

/// Copies who sits in a seat to *out, and returns 0. A person's k reads as 0.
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

/// Returns how many cards a seat remembers: 0 for a person.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_memory_count(
    game: *const CardmatchGame,
    seat: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game.
    guard_code(|| Ok(unsafe { ask(game, seat, Game::remembered)? }.len() as c_int))
}

/// Copies up to `capacity` of the cards that a seat remembers to your array
/// `out`, oldest first, and returns how many it wrote. They have their numbers
/// even while face down. out may be NULL if capacity is 0.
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
