//! What a seat knows.

use super::place_set::PlaceSet;
use crate::Error;
use crate::board::{Place, Seen};
use crate::memory::BoardMemory;

/// What a seat has learnt from the moves that it watched.
#[derive(Clone)]
pub(crate) struct Knowledge {
    pub(crate) memory: BoardMemory,
    /// What a random pick chooses from: the unmatched cards, less those that its strategy rules out.
    pub(crate) guesses: PlaceSet,
}

impl Knowledge {
    pub(crate) fn new(k: usize, cards: usize) -> Result<Self, Error> {
        let memory = BoardMemory::new(k, cards)?;
        let guesses = PlaceSet::all(cards)?;
        Ok(Self { memory, guesses })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let (memory, guesses) = (self.memory.try_clone()?, self.guesses.try_clone()?);
        Ok(Self { memory, guesses })
    }

    #[inline(always)]
    pub(crate) fn partner(&self, Seen { place, num }: Seen) -> Option<Place> {
        self.memory.partner(place, num)
    }

    #[inline(always)]
    pub(crate) fn forget(&mut self, pair: [Seen; 2]) {
        for Seen { place, .. } in pair {
            self.memory.forget(place);
            self.guesses.remove(place);
        }
    }
}
