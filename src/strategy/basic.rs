//! Basic, the assignment's player. It keeps no notes, and guesses among all face-down cards.

use super::knowledge::Knowledge;
use crate::board::{Card, Seen};
use crate::support::rng::Picks;

#[inline(always)]
pub(super) fn watch_mismatch(known: &mut Knowledge, cards: [Seen; 2]) {
    for Seen { card, num } in cards {
        known.memory.insert(card, num);
    }
}

/// The first card's partner if it is held, and otherwise a guess.
#[inline(always)]
pub(super) fn pick(known: &Knowledge, first: Option<Seen>, rng: &mut Picks) -> Card {
    match first.and_then(|first| known.partner(first)) {
        Some(partner) => partner,
        None => known.guesses.pick(rng, first.map(|first| first.card)),
    }
}
