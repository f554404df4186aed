//! Seeds and uniform draws.
//!
//! Users keep seeds, so no value computed here may ever change. rand keeps its values stable only
//! within a minor version, so `Cargo.toml` stays on one, tests pin the results, and only a named
//! generator is used: the bounded draw is our own.

use std::sync::atomic::{AtomicU64, Ordering};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::Error;
use crate::support::hash::GOLDEN;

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
        deal_stream(nth_seed(self.key, throw)).below(bound)
    }
}

/// The stream of a deal.
pub(crate) fn deal_stream(seed: u64) -> impl Draw {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// The stream that seats the players of one game. Its salt keeps it apart from that game's others.
pub(crate) fn seating_stream(seed: u64, game: u64) -> impl Draw {
    deal_stream(nth_seed(seed, game) ^ u64::from_be_bytes(*b"seatings"))
}

impl Draw for Xoshiro256PlusPlus {
    #[inline]
    fn next_word(&mut self) -> u64 {
        self.next_u64()
    }
}

/// The generator that the built-in computers draw from. It is xoshiro256++ (Blackman and Vigna)
/// too, but a save needs its state, which rand does not give away. With all four words 0 it would
/// never move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct ComputerRng(pub(crate) [u64; 4]);

/// Keeps the picks from following the shuffle.
const COMPUTER_SALT: u64 = u64::from_be_bytes(*b"computer");

impl ComputerRng {
    pub(crate) fn new(seed: u64) -> Self {
        let word =
            |index: u64| split_mix((seed ^ COMPUTER_SALT).wrapping_add(GOLDEN.wrapping_mul(index)));
        Self([1, 2, 3, 4].map(word))
    }
}

impl Draw for ComputerRng {
    #[inline]
    fn next_word(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [
            a ^ b ^ d,
            a ^ b ^ c,
            a ^ c ^ (b << 17),
            (b ^ d).rotate_left(45),
        ];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }
}

/// A stream of random words, and uniform draws from it.
pub(crate) trait Draw {
    fn next_word(&mut self) -> u64;

    /// A uniform draw from `0..bound`.
    #[inline]
    fn below(&mut self, bound: usize) -> usize {
        self.two_below(bound, 1)[0]
    }

    /// Independent uniform draws from `0..first` and `0..second`, usually out of one random word.
    ///
    /// This is Lemire's multiply-and-reject draw below `first * second`, read as two digits.
    #[inline]
    fn two_below(&mut self, first: usize, second: usize) -> [usize; 2] {
        let outcomes = first as u64 * second as u64;
        loop {
            let (high, rest) = scale(self.next_word(), first);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_computers_generator_is_rands() {
        for seed in [0, 1, COMPUTER_SALT, u64::MAX] {
            let (mut own, mut rands) = (ComputerRng::new(seed), deal_stream(seed ^ COMPUTER_SALT));
            assert!((0..1000).all(|_| own.next_word() == rands.next_word()));
        }
    }
}
