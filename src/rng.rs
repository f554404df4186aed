//! Seeds and uniform draws.
//!
//! Users keep seeds, so no value computed here may ever change. rand keeps its values stable only
//! within a minor version, so `Cargo.toml` stays on one, tests pin the results, and only a named
//! generator is used: the bounded draw is our own.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::Error;
use crate::hash::GOLDEN;

/// A seed from the operating system. Unlike `rand::rng()`, this survives `fork` and `atexit`.
pub(crate) fn fresh_seed() -> Result<u64, Error> {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    if let Ok(seed) = rand::TryRng::try_next_u64(&mut rand::rngs::SysRng) {
        return Ok(seed);
    }
    Err(Error::NoEntropy)
}

/// The seed of game `index` of a [`Contest`](crate::Contest) or a [`Simulation`](crate::Simulation),
/// with which [`Game::from_seed`](crate::Game::from_seed) replays that game.
///
/// ```
/// assert_eq!(cardmatch::nth_seed(42, 0), 42);
/// assert_ne!(cardmatch::nth_seed(42, 1), 43);
/// ```
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    // Scrambled, so that the sequences of seeds 1 and 2 are not one sequence, shifted.
    seed.wrapping_add(scramble(index))
}

/// Word `index` of SplitMix64 (Steele, Lea and Flood) from state 0. Word 0 is 0.
fn scramble(index: u64) -> u64 {
    split_mix(index.wrapping_mul(GOLDEN))
}

fn split_mix(mut word: u64) -> u64 {
    word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

/// The draws of a caller's strategy at one flip. They come from no stream, so they change no game.
pub(crate) struct Dice {
    key: u64,
    /// Atomic, since a view may be copied and shared, and each call still draws anew.
    thrown: AtomicU64,
}

impl Dice {
    pub(crate) fn new(seed: u64, flips: u64) -> Self {
        let game = split_mix(seed ^ u64::from_be_bytes(*b"strategy"));
        Self {
            key: split_mix(nth_seed(game, flips)),
            thrown: AtomicU64::new(0),
        }
    }

    pub(crate) fn below(&self, bound: usize) -> usize {
        let throw = self.thrown.fetch_add(1, Ordering::Relaxed);
        Rng::for_deal(nth_seed(self.key, throw)).below(bound)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(crate) fn for_deal(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A stream unrelated to the deal's, or the picks would follow the shuffle.
    pub(crate) fn for_picks(seed: u64) -> Self {
        Self::for_deal(seed ^ u64::from_be_bytes(*b"computer"))
    }

    /// A uniform draw from `0..bound`.
    #[inline]
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.two_below(bound, 1)[0]
    }

    /// Independent uniform draws from `0..first` and `0..second`, usually out of one random word.
    ///
    /// This is Lemire's multiply-and-reject draw below `first * second`, read as two digits.
    #[inline]
    pub(crate) fn two_below(&mut self, first: usize, second: usize) -> [usize; 2] {
        let outcomes = first as u64 * second as u64;
        loop {
            let (high, rest) = scale(self.0.next_u64(), first);
            let (low, rest) = scale(rest, second);
            // The first test spares the division nearly every time.
            if rest >= outcomes || rest >= outcomes.wrapping_neg() % outcomes {
                return [high, low];
            }
        }
    }
}

/// The whole and fractional parts of `fraction / 2^64 * bound`.
fn scale(fraction: u64, bound: usize) -> (usize, u64) {
    let product = u128::from(fraction) * bound as u128;
    ((product >> 64) as usize, product as u64)
}
