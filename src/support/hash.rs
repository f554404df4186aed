//! A one-multiplication hash for numbers, positions and addresses.
//!
//! The standard hasher costs more than the rest of a lookup, and panics if it gets no entropy.

use std::hash::{Hash, Hasher};

/// 2^64 divided by the golden ratio: it spreads consecutive keys most evenly over the top bits.
pub(crate) const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// A hash whose top bits are its best ones.
#[inline]
pub(crate) fn spread(key: impl Hash) -> u64 {
    let mut hasher = WordHasher::default();
    key.hash(&mut hasher);
    hasher.0
}

#[derive(Default)]
pub(crate) struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = (self.0.rotate_left(29) ^ u64::from_le_bytes(word)).wrapping_mul(GOLDEN);
        }
    }

    /// `HashMap` picks a bucket by the low bits, so the best ones go there.
    #[inline]
    fn finish(&self) -> u64 {
        self.0.swap_bytes()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// A poor hash changes no result. It only makes every lookup slow.
    #[test]
    fn numbers_and_addresses_in_a_row_land_in_many_buckets() {
        for step in [1_u64, 16] {
            let keys = || (0..256).map(|key| key * step);
            let by_top_bits: HashSet<u64> = keys().map(|key| spread(key) >> 56).collect();
            let by_low_bits: HashSet<u8> = keys()
                .map(|key| WordHasher(spread(key)).finish() as u8)
                .collect();
            assert!(by_top_bits.len() > 64 && by_low_bits.len() > 64);
        }
    }
}
