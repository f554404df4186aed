//! Where the seeds of C's tables come from.

use std::ffi::CStr;

use super::error::{Failure, guard};
use super::globals::lock;
use crate::rng::{fresh_seed, nth_seed};

/// Fixes the sequence of tables that create_figure_table deals from now on.
///
/// Successive tables still differ. The first is the board of this seed: for a
/// given size it is the same on every platform and in every release.
///
/// In a program that never calls this, the environment variable CARDMATCH_SEED
/// (decimal digits) does the same. It is read at the first deal. Empty means
/// unset; anything malformed fails the deal.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_seed(seed: u64) {
    guard((), || {
        lock().seeds = Some(Seeds::starting_at(seed, false));
        Ok(())
    });
}

/// A sequence of seeds, one for each table.
pub(super) struct Seeds {
    first: u64,
    used: u64,
    fresh: bool,
}

impl Seeds {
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
        Ok(match environment_seed()? {
            Some(seed) => Self::starting_at(seed, false),
            None => Self::starting_at(fresh_seed()?, true),
        })
    }

    /// Whether nobody chose this sequence, so that a forked child must not repeat it.
    #[cfg(unix)]
    pub(super) fn is_fresh(&self) -> bool {
        self.fresh
    }

    pub(super) fn take_next(&mut self) -> u64 {
        let seed = nth_seed(self.first, self.used);
        self.used = self.used.wrapping_add(1);
        seed
    }
}

fn environment_seed() -> Result<Option<u64>, Failure> {
    // SAFETY: the name is a C string. Unlike `std::env`, `getenv` allocates nothing.
    let value = unsafe { libc::getenv(c"CARDMATCH_SEED".as_ptr()) };
    if value.is_null() {
        return Ok(None);
    }
    // SAFETY: `getenv` gave a C string, and C forbids changing the environment during its use.
    let text = unsafe { CStr::from_ptr(value) }.to_bytes();
    if text.is_empty() {
        return Ok(None);
    }
    let seed = text.iter().try_fold(0_u64, |seed, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        seed.checked_mul(10)?.checked_add(digit.into())
    });
    seed.map(Some).ok_or_else(|| {
        Failure::new(format_args!(
            "CARDMATCH_SEED must be a decimal number from 0 to {}, not \"{}\"",
            u64::MAX,
            text.escape_ascii()
        ))
    })
}
