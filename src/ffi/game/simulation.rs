//! Simulation and exact answers.

use std::ffi::c_int;

use super::seat::strategy_from_c;
use super::threads::CThreads;
use crate::board::Size;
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
    /// The mean number of moves in a game.
    pub mean: f64,
    /// The sample standard deviation of a game's moves. It is 0 for one game.
    pub std_dev: f64,
    /// The standard error of the mean.
    pub std_error: f64,
    /// The moves of the shortest game.
    pub min: i64,
    /// The moves of the longest game.
    pub max: i64,
}

/// Lets one computer play `games` games alone, and writes how many moves they
/// took to *summary. Returns 0. `strategy` is CARDMATCH_BASIC, CARDMATCH_GREEDY
/// or CARDMATCH_EXPERT, and the computer remembers k cards.
///
/// The seed decides the boards, so with one seed every strategy and every k play
/// on the same boards.
///
/// `threads` is the most threads to use, counting your own. Pass 1 to start no
/// new thread, or 0 to use one for each core. The result is the same for any
/// number of threads. If the heap is nearly full, fewer threads are used.
///
/// Fails with CARDMATCH_ERROR_ARGUMENT if games is less than 1, and with
/// CARDMATCH_ERROR_OUT_OF_MEMORY if the heap is full.
///
/// The library estimates that one game takes pairs * pairs / (k + 1) + 2 * pairs
/// moves. If all games together would take more than 100 billion moves, the call
/// fails at once with CARDMATCH_ERROR_TOO_MUCH_WORK.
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
        let (size, strategy) = (Size::new(row, col)?, strategy_from_c(strategy)?);
        let simulation = Simulation::new(size, strategy, non_negative("k", k)?, seed)
            .threads(non_negative("threads", threads)?);
        let range = 0..non_negative("games", games)?;
        let played = uncancelled(|| simulation.run_on::<CThreads>(range))?;
        // SAFETY: the caller passes NULL or room for a summary.
        unsafe { write_value("summary", summary, summary_to_c(played)) }
    })
}

/// Calculates the exact mean number of moves that a computer needs to clear a
/// board alone, without playing any game. Writes it to *moves, and returns 0.
///
/// Fails with CARDMATCH_ERROR_NO_EXACT_ANSWER for CARDMATCH_BASIC, because there
/// is no formula for that strategy.
///
/// The calculation takes pairs * k steps, or pairs * pairs if that is fewer. If
/// that is more than 10 billion, the call fails at once with
/// CARDMATCH_ERROR_TOO_MUCH_WORK.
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
        let (size, strategy) = (Size::new(row, col)?, strategy_from_c(strategy)?);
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
