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

/// The most cards that a board can have. It is 2 to the power of 27.
#[allow(dead_code, reason = "it is for the header")]
pub const CARDMATCH_MAX_CARDS: c_int = 134_217_728;
const _: () = assert!(CARDMATCH_MAX_CARDS as usize == Size::MAX_CARDS);

/// Makes create_figure_table deal the same series of tables on every run. The
/// tables within that series still differ from each other. A seed gives the same
/// tables on every platform and in every release.
///
/// If a program never calls this, you can give it a seed in the environment
/// variable CARDMATCH_SEED, as decimal digits. The first call of
/// create_figure_table reads that variable. An empty value counts as no value.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_seed(seed: u64) {
    guard((), || {
        // SAFETY: the work does not come back to the lock.
        unsafe { GLOBALS.with(|globals| globals.seeds = Some(Seeds::chosen(seed))) };
        Ok(())
    });
}

/// Returns a remembered card that has the same number as fig and is not fig
/// itself. If there are several, it returns the oldest. If there is none, it
/// returns NULL, and that is not an error.
///
/// The call fails, and returns NULL, if fig is NULL or if you have not called
/// alloc_memory.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_find_partner(fig: *mut Figure) -> *mut Figure {
    // SAFETY: the caller passes NULL or a readable `Figure`. The work does not come back to the lock.
    guard(ptr::null_mut(), || unsafe {
        let num = number_of(fig)?;
        with_memory(|memory| or_null(memory.find_partner(Address(fig), num)))
    })
}

/// Returns how many cards the memory remembers, or 0 if there is no memory.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_memory_count() -> c_int {
    // SAFETY: the work does not come back to the lock.
    guard(0, || unsafe {
        Ok(GLOBALS.with(|globals| globals.memory.as_ref().map_or(0, Memory::len)) as c_int)
    })
}

/// Fills your array `out` with pointers to the remembered cards, oldest first.
/// `capacity` is the length of that array. Returns how many pointers it wrote,
/// which is 0 if there is no memory.
///
/// The call fails, and returns 0, if capacity is negative, or if out is NULL and
/// capacity is not 0.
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

/// Returns the version of the library, such as "1.5.0". The text stays valid for
/// as long as the program runs. Do not free it.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_version() -> *const c_char {
    succeeded(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast())
}
