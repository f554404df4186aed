//! Where the seeds of C's tables come from.

use crate::ffi::boundary::guard::Failure;
use crate::ffi::boundary::system::{random_word, with_variable};
use crate::rng::{fresh_seed, nth_seed};
use crate::support::decimal::number_in;

/// A sequence of seeds, one for each table.
pub(super) struct Seeds {
    first: u64,
    used: u64,
    fresh: bool,
}

impl Seeds {
    pub(super) fn chosen(first: u64) -> Self {
        Self::starting_at(first, false)
    }

    fn starting_at(first: u64, fresh: bool) -> Self {
        Self {
            first,
            used: 0,
            fresh,
        }
    }

    /// The sequence of a program that chose none. The operating system is asked only this once,
    /// because asking costs more than a small deal.
    #[cold]
    pub(super) fn by_default() -> Result<Self, Failure> {
        Ok(match with_variable(c"CARDMATCH_SEED", seed_in)? {
            Some(seed) => Self::chosen(seed),
            None => Self::starting_at(random_word(fresh_seed)?, true),
        })
    }

    /// Whether nobody chose this sequence, so that a forked child must not repeat it.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only Unix forks"))]
    pub(super) fn is_fresh(&self) -> bool {
        self.fresh
    }

    pub(super) fn take_next(&mut self) -> u64 {
        let seed = nth_seed(self.first, self.used);
        self.used = self.used.wrapping_add(1);
        seed
    }
}

fn seed_in(text: &[u8]) -> Result<Option<u64>, Failure> {
    if text.is_empty() {
        return Ok(None);
    }
    number_in(text).map(Some).ok_or_else(|| {
        Failure::new(format_args!(
            "CARDMATCH_SEED must be a decimal number from 0 to {}, not \"{}\"",
            u64::MAX,
            text.escape_ascii()
        ))
    })
}
