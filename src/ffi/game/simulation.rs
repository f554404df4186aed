//! Simulation and exact answers.

use std::ffi::c_int;

use super::seat::strategy_from_c;
use crate::board::Size;
use crate::ffi::boundary::CThreads;
use crate::ffi::boundary::guard::{guard_code, non_negative, non_null};
use crate::ffi::boundary::output::write_value;
use crate::ffi::boundary::system::uncancelled;
use crate::simulation::{Simulation, Summary};
use crate::strategy::expected_moves;

/// How many moves the games of a simulation or a contest took.
#[repr(C)]
pub struct CardmatchSummary {
    /// The number of games.
    pub games: i64,
    /// The mean moves of a game.
    pub mean: f64,
    /// The sample standard deviation of a game's moves; 0 for a single game.
    pub std_dev: f64,
    /// The standard error of the mean.
    pub std_error: f64,
    /// The moves of the shortest game.
    pub min: i64,
    /// The moves of the longest game.
    pub max: i64,
}

/// Lets one computer, with a built-in strategy and a memory of k cards,
/// clear `games` boards alone. Fills *summary and returns 0.
///
/// A game depends only on the seed and its number, so every strategy and k meet
/// the same deals, and `threads` never changes the result. Up to that many
/// threads play, yours among them: 1 starts none, 0 means one for each core.
///
/// Fails at once with CARDMATCH_ERROR_ARGUMENT for no games, and with
/// _TOO_MUCH_WORK if games * (pairs * pairs / (k + 1) + 2 * pairs), an estimate
/// of the moves, is above 1e11.
///
/// If memory is short, fewer threads play or it fails with _OUT_OF_MEMORY.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_simulate(
    row: c_int,
    col: c_int,
    strategy: c_int,
    k: c_int,
    games: i64,
    seed: u64,
    threads: c_int,
    summary: *mut CardmatchSummary,
) -> c_int {
    guard_code(|| {
        non_null("summary", summary)?;
        let (size, strategy) = (Size::new(row, col)?, strategy_from_c("strategy", strategy)?);
        let simulation = Simulation::new(size, strategy, non_negative("k", k)?, seed)
            .threads(non_negative("threads", threads)?);
        let range = 0..non_negative("games", games)?;
        let played = uncancelled(|| simulation.run_on::<CThreads>(range))?;
        // SAFETY: the caller passes NULL or room for a summary.
        unsafe { write_value("summary", summary, summary_to_c(played)) }
    })
}

/// Writes to *moves the exact mean that cardmatch_simulate estimates, without
/// playing, and returns 0. The time grows with pairs * min(k, pairs).
///
/// Fails with CARDMATCH_ERROR_TOO_MUCH_WORK if that is above 1e10, and with
/// _NO_EXACT_ANSWER for CARDMATCH_BASIC, which has no such recurrence.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_expected_moves(
    row: c_int,
    col: c_int,
    strategy: c_int,
    k: c_int,
    moves: *mut f64,
) -> c_int {
    guard_code(|| {
        non_null("moves", moves)?;
        let (size, strategy) = (Size::new(row, col)?, strategy_from_c("strategy", strategy)?);
        let exact = expected_moves(size, strategy, non_negative("k", k)?)?;
        // SAFETY: the caller passes NULL or room for a double.
        unsafe { write_value("moves", moves, exact) }
    })
}

pub(super) fn summary_to_c(moves: Summary) -> CardmatchSummary {
    CardmatchSummary {
        games: moves.games as i64,
        mean: moves.mean(),
        std_dev: moves.std_dev(),
        std_error: moves.std_error(),
        min: moves.min as i64,
        max: moves.max as i64,
    }
}
