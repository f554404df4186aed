//! Part (c) of the assignment: the program's one memory.

use std::ffi::c_int;
use std::ptr;

use super::address::Address;
use super::globals::GLOBALS;
use crate::board::Figure;
use crate::ffi::boundary::guard::{Failure, guard, non_negative, non_null};
use crate::memory::Memory;

/// Makes an empty memory that can remember k cards. A program has only one
/// memory, so this replaces any earlier one. Free it with free_memory.
///
/// `row` and `col` are ignored. With k = 0 the memory remembers nothing. A huge
/// k is fine, because the memory takes space only for the cards that you insert.
/// If k is negative, the call fails and the earlier memory stays as it was.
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

/// Remembers a card. If the memory is full, it forgets its oldest card first.
///
/// The memory keeps the pointer fig, and the number that the card has now. It
/// never reads, changes or frees the card afterwards. If you made the Figure
/// yourself, delete it from the memory before it goes out of scope.
///
/// Inserting a card that is already remembered does not make it newer. But if
/// you have changed its number meanwhile, it becomes the newest card.
///
/// The call fails if fig is NULL, if you have not called alloc_memory, or if the
/// heap is full.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mem_insert_fig(fig: *mut Figure) {
    // SAFETY: the caller passes NULL or a readable `Figure`. The work does not come back to the lock.
    guard((), || unsafe {
        let num = number_of(fig)?;
        with_memory(|memory| memory.insert(Address(fig), num).map(drop))??;
        Ok(())
    });
}

/// Returns a remembered card with the number num, as the pointer that you
/// inserted. If there are several, it returns the oldest. If there is none, it
/// returns NULL, and that is not an error. Finding a card does not make it
/// newer. The call fails, and returns NULL, if you have not called alloc_memory.
///
/// BEWARE: find_pairable_fig(card->num) can return `card` itself, and a card is
/// not a pair with itself. cardmatch_find_partner avoids that. With the
/// assignment's functions alone, find the partner of a flipped card like this:
///
///    struct Figure *partner = find_pairable_fig(card->num);
///    if (partner == card) {
///        mem_delete_fig(card);
///        partner = find_pairable_fig(card->num);
///    }
///
/// The memory may now have forgotten `card`, so insert it if the move ends in a
/// mismatch.
#[unsafe(no_mangle)]
pub extern "C" fn find_pairable_fig(num: c_int) -> *mut Figure {
    // SAFETY: the work does not come back to the lock.
    guard(ptr::null_mut(), || unsafe {
        with_memory(|memory| or_null(memory.find(num)))
    })
}

/// Forgets a card. That makes room for another card at once.
///
/// The memory compares only the pointers, so a copy of a card counts as a
/// different card. If fig is not remembered, or is NULL, nothing happens. The
/// call fails if you have not called alloc_memory.
#[unsafe(no_mangle)]
pub extern "C" fn mem_delete_fig(fig: *mut Figure) {
    // SAFETY: the work does not come back to the lock.
    guard((), || unsafe {
        with_memory(|memory| _ = memory.remove(Address(fig)))
    });
}

/// Frees the memory, but not the cards that it remembers. All three arguments
/// are ignored. If there is no memory, nothing happens.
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
