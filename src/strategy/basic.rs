//! Basic, the assignment's player. It needs no state of its own, and guesses among all face-down
//! cards.

use super::knowledge::Knowledge;
use crate::board::{Place, Seen};
use crate::rng::ComputerRng;

#[inline(always)]
pub(super) fn watch_mismatch(known: &mut Knowledge, cards: [Seen; 2]) {
    for Seen { place, num } in cards {
        known.memory.insert(place, num);
    }
}

/// The first card's partner if it is remembered, and otherwise a guess.
#[inline(always)]
pub(super) fn pick(known: &Knowledge, first: Option<Seen>, rng: &mut ComputerRng) -> Place {
    match first.and_then(|first| known.partner(first)) {
        Some(partner) => partner,
        None => known.guesses.draw(rng, first.map(|first| first.place)),
    }
}
