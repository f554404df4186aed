//! Seeds and uniform draws.
//!
//! Users keep seeds, so no value computed here may ever change. rand promises that for its named
//! generators but not for `shuffle` or `random_range`, which is why the bounded draw is our own.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::Error;

/// A seed from the operating system. Unlike `rand::rng()`, this survives `fork` and `atexit`.
pub(crate) fn fresh_seed() -> Result<u64, Error> {
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    if let Ok(seed) = rand::TryRng::try_next_u64(&mut rand::rngs::SysRng) {
        return Ok(seed);
    }
    Err(Error::NoEntropy)
}

/// Seed number `index` of the sequence that starts with `first`.
///
/// The index is scrambled so that the sequences of seeds 1 and 2 are not one sequence, shifted.
pub(crate) fn nth_seed(first: u64, index: u64) -> u64 {
    // The constants are those of SplitMix64 (Steele, Lea and Flood). Every step maps 0 to 0.
    let mut offset = index.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    offset = (offset ^ (offset >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    offset = (offset ^ (offset >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    first.wrapping_add(offset ^ (offset >> 31))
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
