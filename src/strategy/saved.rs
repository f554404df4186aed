//! A seat as a save holds it. Each strategy's own file says what such a seat must satisfy.

use super::Strategy::{self, Basic, Expert, Greedy};
use super::{expert, greedy};
use crate::board::{Place, Seen};
use crate::memory::BoardMemory;

/// What a save holds of a seat, beside its kind and its score.
#[derive(Default)]
pub(crate) struct SavedSeat {
    pub(crate) memory: Vec<Seen>,
    pub(crate) guesses: Vec<Place>,
    pub(crate) pairs: Vec<Place>,
    pub(crate) passed: bool,
}

/// Here and below, a custom seat has `None` for its strategy.
pub(crate) fn guesses_remembered_cards(strategy: Option<Strategy>) -> bool {
    match strategy {
        None | Some(Basic) => true,
        Some(Greedy | Expert) => false,
    }
}

impl SavedSeat {
    /// Checks the pairs that it means to take. `mismatches` counts from its own latest one.
    pub(crate) fn check_pairs(
        &self,
        strategy: Option<Strategy>,
        memory: &BoardMemory,
        mismatches: usize,
    ) -> Result<(), &'static str> {
        match strategy {
            Some(Greedy | Expert) => greedy::check_pairs(&self.pairs, memory, mismatches),
            None | Some(Basic) if self.pairs.is_empty() => Ok(()),
            None | Some(Basic) => Err("\"pairs\" must be empty for this kind of seat"),
        }
    }

    /// Whether it could have begun its move with this card.
    pub(crate) fn could_start_with(&self, strategy: Option<Strategy>, first: Seen) -> bool {
        match strategy {
            None | Some(Basic) => true,
            Some(Greedy) => greedy::could_start_with(first, self),
            Some(Expert) => expert::could_start_with(first, self),
        }
    }
}
