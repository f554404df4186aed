//! Choosing the seeds.

use super::error::guard;
use super::shared::Seeds;
use super::shared::with_globals;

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
        with_globals(|globals| globals.seeds = Some(Seeds::chosen(seed)));
        Ok(())
    });
}
