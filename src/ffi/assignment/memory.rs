//! Part (c) of the assignment: the process's one memory.

use std::ffi::c_int;
use std::ptr;

use super::address::Address;
use super::globals::GLOBALS;
use crate::board::Figure;
use crate::ffi::boundary::guard::{Failure, guard, non_negative, non_null};
use crate::memory::Memory;

/// Starts the process's one memory: empty, first in first out, and of at most
/// k cards. It replaces any earlier one. Release it with free_memory.
///
/// k = 0 remembers nothing, and a huge k costs nothing until cards come. `row`
/// and `col` are sizing hints that the library has no need of; any value does.
/// A negative k is an error, and leaves the earlier memory whole.
#[unsafe(no_mangle)]
pub extern "C" fn alloc_memory(row: c_int, col: c_int, k: c_int) {
    let _ = (row, col);
    guard((), || {
        let k = non_negative("k", k)?;
        // SAFETY: the work does not come back to the lock.
        unsafe { GLOBALS.with(|globals| globals.memory = Some(Memory::new(k))) };
        Ok(())
    });
}

/// Remembers a card. If the memory is full, its oldest card is forgotten.
///
/// A card is its address, and any Figure will do. Its number is read now; the
/// memory never reads, changes or frees the card afterwards. If the Figure is
/// your own, delete it from the memory before it goes out of scope.
///
/// A card already held keeps its place, unless its number has changed: then it
/// enters as new. Fails if fig is NULL, alloc_memory was not called, or memory
/// runs out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mem_insert_fig(fig: *mut Figure) {
    // SAFETY: the caller passes NULL or a readable `Figure`. The work does not come back to the lock.
    guard((), || unsafe {
        let num = number_of(fig)?;
        with_memory(|memory| memory.insert(Address(fig), num))??;
        Ok(())
    });
}

/// Returns the oldest held card with this number, as the pointer you inserted,
/// or NULL if there is none. A miss is no error, and the order never changes.
/// Fails, with NULL, if alloc_memory was not called.
///
/// BEWARE: the result can be the very card that you just flipped, and a card
/// does not pair with itself. To pair cards, use cardmatch_find_partner.
#[unsafe(no_mangle)]
pub extern "C" fn find_pairable_fig(num: c_int) -> *mut Figure {
    // SAFETY: the work does not come back to the lock.
    guard(ptr::null_mut(), || unsafe {
        with_memory(|memory| or_null(memory.find(num)))
    })
}

/// Forgets a card, which frees its place at once, wherever it was in the queue.
///
/// Only the address counts: the card is not read, and a copy of a held card is
/// another card. A card that is not held, NULL included, is no error. Fails if
/// alloc_memory was not called.
#[unsafe(no_mangle)]
pub extern "C" fn mem_delete_fig(fig: *mut Figure) {
    // SAFETY: the work does not come back to the lock.
    guard((), || unsafe {
        with_memory(|memory| _ = memory.remove(Address(fig)))
    });
}

/// Frees the memory, but not the cards in it. The arguments are ignored, and
/// having no memory to free is no error.
#[unsafe(no_mangle)]
pub extern "C" fn free_memory(row: c_int, col: c_int, k: c_int) {
    let _ = (row, col, k);
    guard((), || {
        // SAFETY: the work does not come back to the lock.
        unsafe { GLOBALS.with(|globals| globals.memory = None) };
        Ok(())
    });
}

/// # Safety
/// `work` does not come back to the lock of [`GLOBALS`].
#[inline(always)]
pub(super) unsafe fn with_memory<R>(
    work: impl FnOnce(&mut Memory<Address>) -> R,
) -> Result<R, Failure> {
    // SAFETY: by the contract above.
    let done = unsafe { GLOBALS.with(|globals| globals.memory.as_mut().map(work)) };
    done.ok_or_else(|| Failure::new("no memory is allocated: call alloc_memory first"))
}

pub(super) fn or_null(card: Option<Address>) -> *mut Figure {
    card.map_or(ptr::null_mut(), |card| card.0)
}

/// # Safety
/// `fig` is NULL or has a readable `num`. The other fields need not be initialised.
#[inline]
pub(super) unsafe fn number_of(fig: *mut Figure) -> Result<c_int, Failure> {
    non_null("fig", fig)?;
    // SAFETY: by the contract above. This reads the one field and makes no reference.
    Ok(unsafe { (*fig).num })
}
