//! Which player sits where in each game of a contest.

use crate::limits::MAX_SEATS;
use crate::rng::{Draw, seating_stream};

/// The player in each seat. Entries past the last seat mean nothing.
pub(super) type Order = [u8; MAX_SEATS];

#[derive(Clone, Copy, Debug)]
pub(crate) enum Seating {
    Rotating,
    Shuffled,
}

impl Seating {
    /// Users keep seeds: the order for a seed, a game and a count must never change.
    #[inline]
    pub(super) fn order(self, seed: u64, game: u64, count: usize) -> Order {
        let mut order = [0; MAX_SEATS];
        match self {
            Self::Rotating => {
                let mut player = (game % count as u64) as u8;
                for seat in &mut order[..count] {
                    *seat = player;
                    player = if player + 1 < count as u8 {
                        player + 1
                    } else {
                        0
                    };
                }
            }
            Self::Shuffled => {
                let mut rng = seating_stream(seed, game);
                for player in 1..count {
                    let seat = rng.below(player + 1);
                    order[player] = order[seat];
                    order[seat] = player as u8;
                }
            }
        }
        order
    }
}
