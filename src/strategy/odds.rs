//! How a move can end, for a player that remembers no pair and starts with a card that it does not
//! remember.
//!
//! Greedy's exact mean and Expert's plan both rest on this list. `docs/game.md` derives it.

/// Of `all` equally likely ways for the move to go, how many end each way.
pub(super) struct Odds {
    pub(super) all: f64,
    /// The first card's partner is remembered: a pair, and one card fewer remembered.
    pub(super) first_is_known: f64,
    /// A pair of two new cards.
    pub(super) lucky_match: f64,
    /// A mismatch that leaves a pair remembered, and `survivors` cards beside it.
    pub(super) second_is_known: f64,
    pub(super) survivors: usize,
    /// The cards remembered after any other mismatch.
    pub(super) remembered_after_mismatch: usize,
}

impl Odds {
    /// Without a partner for the first card, it flips another that it does not remember.
    #[inline]
    pub(super) fn of_two_new_cards(pairs: usize, remembered: usize, k: usize) -> Self {
        let unremembered = 2 * pairs - remembered;
        let second_picks = (unremembered - 1).max(1) as f64;
        let new_firsts = (unremembered - remembered) as f64;
        let remembered_after_mismatch = (remembered + 2).min(k);
        let survivors = remembered_after_mismatch.saturating_sub(2);
        Self {
            all: unremembered as f64 * second_picks,
            first_is_known: remembered as f64 * second_picks,
            lucky_match: new_firsts,
            second_is_known: new_firsts * survivors as f64,
            survivors,
            remembered_after_mismatch,
        }
    }

    /// Without a partner for the first card, it flips one that it remembers.
    #[inline]
    pub(super) fn of_one_new_card(pairs: usize, remembered: usize, k: usize) -> Self {
        Self {
            all: (2 * pairs - remembered) as f64,
            first_is_known: remembered as f64,
            lucky_match: 0.0,
            second_is_known: 0.0,
            survivors: 0,
            remembered_after_mismatch: (remembered + 1).min(k),
        }
    }

    /// The ways that lead to a pair, now or on the next move.
    #[inline]
    pub(super) fn progress(&self) -> f64 {
        self.first_is_known + self.lucky_match + self.second_is_known
    }
}

/// The work of a recurrence over pairs left and cards remembered.
pub(super) fn states(pairs: usize, k: usize) -> u64 {
    pairs as u64 * k.min(pairs) as u64
}
