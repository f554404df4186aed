//! Greedy's expected moves, by the recurrence that `docs/game.md` derives.

use super::odds;
use super::odds::Odds;
use super::seat::Strategy;
use crate::Error;
use crate::board::Size;
use crate::limits::MAX_STATES;
use crate::support::fallible;

/// The exact mean number of moves that a computer with a memory of `k` cards needs to clear a board
/// alone. It takes time in proportion to pairs × min(k, pairs), which may be at most 10¹⁰.
///
/// ```
/// use cardmatch::{Size, Strategy, expected_moves};
///
/// let size = Size::new(4, 4)?;
/// assert_eq!(expected_moves(size, Strategy::Greedy, 0)?, 64.0);
/// assert_eq!(format!("{:.2}", expected_moves(size, Strategy::Greedy, 9)?), "12.39");
/// # Ok::<(), cardmatch::Error>(())
/// ```
///
/// # Errors
/// [`Error::NoExactAnswer`] for [`Strategy::Basic`], whose chances depend on the order of its whole
/// memory; [`Error::TooManyStates`]; [`Error::OutOfMemory`].
pub fn expected_moves(size: Size, strategy: Strategy, k: usize) -> Result<f64, Error> {
    match strategy {
        Strategy::Basic => return Err(Error::NoExactAnswer { strategy }),
        Strategy::Greedy | Strategy::Expert => {}
    }
    let states = odds::states(size.pairs(), k);
    if states > MAX_STATES {
        return Err(Error::TooManyStates { states });
    }
    // The moves still needed, by the cards remembered. The two spare entries only ever have weight
    // 0.
    let mut moves = fallible::filled(0.0, k.min(size.pairs()) + 3)?;
    for pairs in 1..=size.pairs() {
        for remembered in (0..=k.min(pairs)).rev() {
            moves[remembered] = moves_from(pairs, remembered, k, &moves);
        }
    }
    Ok(moves[0])
}

/// The moves needed with `pairs` left and `remembered` cards in the memory, no two of them a pair.
///
/// Entries of `moves` above `remembered` are for as many pairs, and the others for one pair fewer.
fn moves_from(pairs: usize, remembered: usize, k: usize, moves: &[f64]) -> f64 {
    let odds = Odds::of_two_new_cards(pairs, remembered, k);
    let weighted = odds.all
        + odds.first_is_known * moves[remembered.saturating_sub(1)]
        + odds.lucky_match * moves[remembered]
        + odds.second_is_known * (1.0 + moves[odds.survivors]);
    if odds.remembered_after_mismatch == remembered {
        // A full memory comes back to this very state until it makes progress.
        weighted / odds.progress()
    } else {
        (weighted + (odds.all - odds.progress()) * moves[odds.remembered_after_mismatch]) / odds.all
    }
}
