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
