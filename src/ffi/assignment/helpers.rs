//! The few functions that the assignment does not ask for, but its programs need.

use std::ffi::{c_char, c_int};
use std::ptr;

use super::address::Address;
use super::globals::GLOBALS;
use super::memory::{number_of, or_null, with_memory};
use super::seeds::Seeds;
use crate::board::{Figure, Size};
use crate::ffi::boundary::guard::{guard, succeeded};
use crate::ffi::boundary::output::write_list;
use crate::memory::Memory;

/// The most cards that a table or a game can have: 2^27.
#[allow(dead_code, reason = "it is for the header")]
pub const CARDMATCH_MAX_CARDS: c_int = 134_217_728;
const _: () = assert!(CARDMATCH_MAX_CARDS as usize == Size::MAX_CARDS);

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
        // SAFETY: the work does not come back to the lock.
        unsafe { GLOBALS.with(|globals| globals.seeds = Some(Seeds::chosen(seed))) };
        Ok(())
    });
}

/// Returns the oldest held card that has fig's number and is not fig itself, or
/// NULL if there is none, which is no error. Fails, with NULL, if fig is NULL
/// or alloc_memory was not called.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_find_partner(fig: *mut Figure) -> *mut Figure {
    // SAFETY: the caller passes NULL or a readable `Figure`. The work does not come back to the lock.
    guard(ptr::null_mut(), || unsafe {
        let num = number_of(fig)?;
        with_memory(|memory| or_null(memory.find_partner(Address(fig), num)))
    })
}

/// Returns how many cards the memory holds: 0 if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_memory_count() -> c_int {
    // SAFETY: the work does not come back to the lock.
    guard(0, || unsafe {
        Ok(GLOBALS.with(|globals| globals.memory.as_ref().map_or(0, Memory::len)) as c_int)
    })
}

/// Writes up to `capacity` held cards to your array `out`, oldest first, and
/// returns how many it wrote: 0 if there is no memory.
///
/// Fails, with 0, if capacity is negative, or positive while out is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_memory_list(out: *mut *mut Figure, capacity: c_int) -> c_int {
    // SAFETY: the caller passes NULL or room for `capacity` pointers. The work does not come back to
    // the lock.
    guard(0, || unsafe {
        GLOBALS.with(|globals| {
            let remembered = globals.memory.iter().flat_map(Memory::iter);
            write_list(remembered.map(|(card, _)| card.0), out, capacity)
        })
    })
}

/// Returns the version of the library in use as "major.minor.patch". The
/// library owns the text, which never changes.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_version() -> *const c_char {
    succeeded(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast())
}
