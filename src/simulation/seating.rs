//! Which player sits where in each game of a contest.

use crate::limits::MAX_SEATS;
use crate::rng::{Draw, seating_stream};

/// The player in each seat. Entries past the last seat mean nothing.
pub(super) type Order = [u8; MAX_SEATS];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Seating {
    /// Two players take turns to start. More are shuffled, or each would always follow the same one.
    Fair,
    Shuffled,
}

impl Seating {
    /// Users keep seeds: the order for a seed, a game and a count must never change.
    #[inline]
    pub(super) fn order(self, seed: u64, game: u64, count: usize) -> Order {
        let mut order = [0; MAX_SEATS];
        if matches!(self, Self::Fair) && count <= 2 {
            order[1 - (game % count as u64) as usize] = 1;
            return order;
        }
        let mut rng = seating_stream(seed, game);
        for player in 1..count {
            let seat = rng.below(player + 1);
            order[player] = order[seat];
            order[seat] = player as u8;
        }
        order
    }
}
