//! A seat as a save holds it. Each strategy's own file says what such a seat must satisfy.

use super::{Style, expert, greedy};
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

impl Style {
    pub(crate) fn guesses_remembered_cards(self) -> bool {
        match self {
            Self::Person | Self::Custom | Self::Basic => true,
            Self::Greedy | Self::Expert => false,
        }
    }

    pub(crate) fn may_pass(self) -> bool {
        self == Self::Expert
    }

    /// Checks the pairs that it means to take. `mismatches` counts from its own latest one.
    pub(crate) fn check_pairs(
        self,
        pairs: &[Place],
        memory: &BoardMemory,
        mismatches: usize,
    ) -> Result<(), &'static str> {
        match self {
            Self::Greedy | Self::Expert => greedy::check_pairs(pairs, memory, mismatches),
            Self::Person | Self::Custom | Self::Basic if pairs.is_empty() => Ok(()),
            Self::Person | Self::Custom | Self::Basic => {
                Err("\"pairs\" must be empty for this kind of seat")
            }
        }
    }

    /// Whether it could have begun its move with this card.
    pub(crate) fn could_start_with(self, first: Seen, saved: &SavedSeat) -> bool {
        match self {
            Self::Person | Self::Custom | Self::Basic => true,
            Self::Greedy => greedy::could_start_with(first, saved),
            Self::Expert => expert::could_start_with(first, saved),
        }
    }
}
