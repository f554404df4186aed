//! What a seat knows.

use super::place_set::PlaceSet;
use crate::Error;
use crate::board::{Place, Seen};
use crate::memory::BoardMemory;

/// What a seat has learnt from the moves that it watched.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub(super) memory: BoardMemory,
    /// What a random pick chooses from: the unmatched cards, less those that its strategy rules out.
    pub(super) guesses: PlaceSet,
}

impl Knowledge {
    pub(super) fn new(k: usize, cards: usize) -> Result<Self, Error> {
        let memory = BoardMemory::new(k, cards)?;
        let guesses = PlaceSet::all(cards)?;
        Ok(Self { memory, guesses })
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let (memory, guesses) = (self.memory.try_clone()?, self.guesses.try_clone()?);
        Ok(Self { memory, guesses })
    }

    #[inline(always)]
    pub(super) fn partner(&self, Seen { place, num }: Seen) -> Option<Place> {
        self.memory.partner(place, num)
    }

    #[inline(always)]
    pub(super) fn forget(&mut self, pair: [Seen; 2]) {
        for Seen { place, .. } in pair {
            self.memory.forget(place);
            self.guesses.remove(place);
        }
    }
}
