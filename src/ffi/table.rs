//! Parts (a) and (b) of the assignment: cards and tables.

use std::ffi::c_int;
use std::ptr;

use super::error::{Failure, guard, non_null};
use super::shared::{Handle, Seeds, Table, forget_cards, lock};
use crate::board::deal;
use crate::{Figure, Size};

/// The most cards that a table or a game can have: 2^27.
#[allow(dead_code, reason = "it is for the header")]
pub const CARDMATCH_MAX_CARDS: c_int = 134_217_728;
const _: () = assert!(CARDMATCH_MAX_CARDS as usize == Size::MAX_CARDS);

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
        if unsafe { libc::printf(format, fig.row, fig.col, fig.num, fig.revealed) } < 0 {
            return Err(Failure::new(format_args!(
                "could not write {fig} to stdout"
            )));
        }
        Ok(())
    });
}

/// Deals a table of `row` rows and `col` columns, face down, with each number
/// from 1 to row * col / 2 exactly twice. Every arrangement is equally likely.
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
        let (handle, cards) = (table.handle(), table.cards);
        let seed = {
            let globals = &mut *lock();
            let seeds = match &mut globals.seeds {
                Some(seeds) => seeds,
                unset => unset.insert(Seeds::by_default()?),
            };
            globals.tables.add(table)?;
            // Last, so that a call that fails uses up no seed.
            seeds.take_next()
        };
        // SAFETY: the cards are alive and C has not been told of them, so nothing else uses them.
        // The lock is released so that a large deal holds up no other thread.
        deal(unsafe { &mut *cards }, seed);
        Ok(handle)
    })
}

/// Returns &table[row][col], which is valid until the table is freed.
///
/// Returns NULL if the position is off the board, or if the table is NULL, was
/// freed, or did not come from create_figure_table. Such a table is never read.
#[unsafe(no_mangle)]
pub extern "C" fn get_figure(table: *mut *mut Figure, row: c_int, col: c_int) -> *mut Figure {
    guard(ptr::null_mut(), || {
        non_null("table", table)?;
        let globals = lock();
        let live = globals.tables.get(table).ok_or_else(|| not_live(table))?;
        live.size.index(row, col)?;
        // SAFETY: the row is on the board, and the lock keeps the table alive.
        let first_in_row = unsafe { live.handle().add(row as usize).read() };
        Ok(first_in_row.wrapping_add(col as usize))
    })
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
        let mut globals = lock();
        let freed = globals.tables.remove(table);
        let freed = freed.ok_or_else(|| not_live(table))?;
        if let Some(memory) = &mut globals.memory {
            forget_cards(memory, freed.cards);
        }
        // Unlock first: returning a large table to the system is slow.
        drop(globals);
        Ok(())
    });
}

fn not_live(table: Handle) -> Failure {
    Failure::new(format_args!(
        "table {table:p} was already freed, or did not come from create_figure_table"
    ))
}
