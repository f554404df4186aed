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

/// Prints a card as "(row, col) = num (revealed)" and a newline, for example
/// "(1, 3) = 7 (0)". It prints with printf, so the line appears in order with
/// your own output.
///
/// fig may point to any Figure, also to one that you made yourself. The call
/// fails if fig is NULL or if printf fails.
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

/// Deals a table with `row` rows and `col` columns. All its cards are face down,
/// and each number from 1 to row * col / 2 is on exactly two of them.
///
/// table[r][c] is the card in row r and column c, and you may change its fields.
/// When you are done, free the table with free_figure_table, never with free.
///
/// Every call deals differently, and so does every run of your program. To get
/// the same tables on each run, call cardmatch_seed. srand has no effect.
///
/// Returns NULL if row or col is not positive, if row * col is odd or more than
/// CARDMATCH_MAX_CARDS, if the heap is full, or if the environment variable
/// CARDMATCH_SEED is set to something that is not a number.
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

/// Returns a pointer to the card table[row][col]. You can use that pointer until
/// the table is freed.
///
/// Returns NULL if the position is off the board. It also returns NULL, and does
/// not crash, if the table is NULL or did not come from create_figure_table.
/// The same holds for a table that was freed, but only until a newer table gets
/// its address. From then on, you get a card of the newer table.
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

/// Frees a table. The memory forgets that table's cards, so you may free the
/// table and the memory in either order. `row` is ignored.
///
/// If table is NULL, nothing happens. If the table was already freed, or did not
/// come from create_figure_table, the call fails and does no harm. But do not
/// rely on that: a newer table may have the address of a freed one, and then the
/// call frees the newer table.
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
