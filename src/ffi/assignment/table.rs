//! Parts (a) and (b) of the assignment: cards and tables.

use std::ffi::c_int;
use std::ptr;

use super::address::forget_cards;
use super::globals::{GLOBALS, Globals};
use super::registry::{Table, TablePointer};
use super::seeds::Seeds;
use crate::board::{Figure, Size, deal};
use crate::ffi::boundary::guard::{Failure, guard, non_null, succeeded};
use crate::ffi::boundary::system::uncancelled;

/// Prints "(row, col) = num (revealed)" and a newline, as in "(1, 3) = 7 (0)".
///
/// It uses printf, so the line keeps its place among your own output. fig may
/// be any Figure, one on the stack too. Fails if fig is NULL or printf fails.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn print_fig_info(fig: *mut Figure) {
    guard((), || {
        // SAFETY: the caller passes NULL or a readable `Figure`.
        let fig = unsafe { non_null("fig", fig)?.read() };
        let format = c"(%d, %d) = %d (%d)\n".as_ptr();
        // SAFETY: the format takes four ints.
        let print = || unsafe { libc::printf(format, fig.row, fig.col, fig.num, fig.revealed) };
        if uncancelled(print) < 0 {
            return Err(Failure::new(format_args!(
                "could not write {fig} to stdout"
            )));
        }
        Ok(())
    });
}

/// Deals a table of `row` rows and `col` columns, face down, with each number
/// from 1 to row * col / 2 exactly twice. The shuffle is unbiased, though from
/// 24 cards on there are more arrangements than its 2^64 seeds can reach.
///
/// table[r][c] is the card, and you may write to any of its fields. You own the
/// table: release it with free_figure_table, never with free.
///
/// Deals differ from call to call, from run to run, and between a parent and
/// its forked child, unless you call cardmatch_seed. srand has no effect.
///
/// Returns NULL if a side is not positive, the number of cards is odd or above
/// CARDMATCH_MAX_CARDS, memory runs out, or CARDMATCH_SEED is malformed.
#[unsafe(no_mangle)]
pub extern "C" fn create_figure_table(row: c_int, col: c_int) -> *mut *mut Figure {
    guard(ptr::null_mut(), || {
        let table = Table::blank(Size::new(row, col)?)?;
        let (pointer, cards) = (table.pointer(), table.cards());
        let register = |globals: &mut Globals| {
            let seeds = match &mut globals.seeds {
                Some(seeds) => seeds,
                unset => unset.insert(Seeds::by_default()?),
            };
            globals.tables.add(table)?;
            // Last, so that a call that fails uses up no seed.
            Ok::<_, Failure>(seeds.take_next())
        };
        // SAFETY: that work does not come back to the lock.
        let seed = unsafe { GLOBALS.with(register)? };
        // SAFETY: until the table is published, nothing else can use or free the cards.
        // The lock is released so that a large deal holds up no other thread.
        deal(unsafe { &mut *cards }, seed);
        // SAFETY: the work does not come back to the lock.
        unsafe { GLOBALS.with(|globals| globals.tables.publish(pointer)) };
        Ok(pointer)
    })
}

/// Returns &table[row][col], which is valid until the table is freed.
///
/// Returns NULL if the position is off the board, or if the table is NULL, was
/// freed, or did not come from create_figure_table. Such a table is never read.
#[unsafe(no_mangle)]
pub extern "C" fn get_figure(table: *mut *mut Figure, row: c_int, col: c_int) -> *mut Figure {
    // It has the same name, because that is the one that CARDMATCH_DEBUG prints.
    #[inline(never)]
    extern "C" fn get_figure(table: TablePointer, row: c_int, col: c_int) -> *mut Figure {
        guard(ptr::null_mut(), || {
            non_null("table", table)?;
            // SAFETY: the work does not come back to the lock.
            let card = unsafe { GLOBALS.with(|all| Some(all.tables.get(table)?.card(row, col))) };
            Ok(card.ok_or_else(|| not_live(table))??)
        })
    }
    // The guard costs more than the work, so the common success goes round it.
    // SAFETY: the work does not come back to the lock.
    match unsafe { GLOBALS.if_only_thread(|all| all.tables.get_inline(table)?.card(row, col).ok()) }
    {
        Some(card) => succeeded(card),
        None => get_figure(table, row, col),
    }
}

/// Frees a table and removes its cards from the memory, so the table and the
/// memory may be freed in either order. `row` is ignored.
///
/// NULL is no error. A table already freed, or one that did not come from
/// create_figure_table, is an error that does no harm. But a new table may be
/// given a freed one's address, and the old pointer then names the new table.
#[unsafe(no_mangle)]
pub extern "C" fn free_figure_table(table: *mut *mut Figure, row: c_int) {
    let _ = row;
    guard((), || {
        if table.is_null() {
            return Ok(());
        }
        let unregister = |globals: &mut Globals| {
            let freed = globals.tables.remove(table)?;
            if let Some(memory) = &mut globals.memory {
                forget_cards(memory, freed.cards());
            }
            Some(freed)
        };
        // SAFETY: that work does not come back to the lock.
        let freed = unsafe { GLOBALS.with(unregister) };
        // Outside the lock: returning a large table to the system is slow.
        freed.map(drop).ok_or_else(|| not_live(table))
    });
}

#[cold]
fn not_live(table: TablePointer) -> Failure {
    Failure::new(format_args!(
        "table {table:p} was already freed, or did not come from create_figure_table"
    ))
}
