//! The tables that C holds: who owns their storage, and which of them are alive.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use crate::Error;
use crate::board::{Board, Figure, Size};
use crate::support::fallible;
use crate::support::hash::WordHasher;

/// A table as C knows it: the address of its row pointers.
pub(super) type TablePointer = *mut *mut Figure;

/// Owns a table through raw pointers: C writes to it at any time, which a `Vec` would not allow.
pub(super) struct Table {
    size: Size,
    // Private, since `drop` frees whatever these two point to.
    cards: *mut [Figure],
    rows: *mut [*mut Figure],
    /// Until then it is not live, or a stale pointer to its address could free it mid-deal.
    dealt: bool,
}

impl Table {
    /// A table whose cards are still to be dealt.
    pub(super) fn blank(size: Size) -> Result<Self, Error> {
        let (row_count, col_count) = (size.rows() as usize, size.cols() as usize);
        // Both vectors get their exact capacity, so boxing them does not reallocate.
        let mut rows = fallible::with_capacity(row_count)?;
        let cards = Box::into_raw(Board::blank(size)?.cards.into_boxed_slice());
        rows.extend((0..row_count).map(|row| cards.cast::<Figure>().wrapping_add(row * col_count)));
        let rows = Box::into_raw(rows.into_boxed_slice());
        Ok(Self {
            size,
            cards,
            rows,
            dealt: false,
        })
    }

    pub(super) fn cards(&self) -> *mut [Figure] {
        self.cards
    }

    pub(super) fn pointer(&self) -> TablePointer {
        self.rows.cast()
    }

    /// `&table[row][col]`, through the row pointers as C has left them.
    #[inline(always)]
    pub(super) fn card(&self, row: i32, col: i32) -> Result<*mut Figure, Error> {
        self.size.index(row, col)?;
        // SAFETY: the row is on the board, and `self` keeps the row pointers alive.
        let first_in_row = unsafe { self.pointer().add(row as usize).read() };
        Ok(first_in_row.wrapping_add(col as usize))
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: both came from `Box::into_raw` in `blank`, and only this frees them.
        drop(unsafe { (Box::from_raw(self.cards), Box::from_raw(self.rows)) });
    }
}

/// The live tables. It holds no storage of its own once they are gone.
pub(super) struct Registry {
    /// Most programs have one table at a time, and so never hash or allocate here.
    inline: Option<Table>,
    others: HashMap<TablePointer, Table, BuildHasherDefault<WordHasher>>,
}

impl Registry {
    pub(super) const fn new() -> Self {
        Self {
            inline: None,
            others: HashMap::with_hasher(BuildHasherDefault::new()),
        }
    }

    /// Takes a table in. It is live from [`publish`](Self::publish) on, which cannot fail.
    pub(super) fn add(&mut self, table: Table) -> Result<(), Error> {
        if self.inline.is_none() {
            self.inline = Some(table);
        } else {
            self.others
                .try_reserve(1)
                .map_err(|_| fallible::no_room_for::<Table>(self.others.len() + 1))?;
            self.others.insert(table.pointer(), table);
        }
        Ok(())
    }

    pub(super) fn publish(&mut self, pointer: TablePointer) {
        let inline = self
            .inline
            .as_mut()
            .filter(|table| table.pointer() == pointer);
        if let Some(table) = inline.or_else(|| self.others.get_mut(&pointer)) {
            table.dealt = true;
        }
    }

    pub(super) fn get(&self, pointer: TablePointer) -> Option<&Table> {
        let other = || self.others.get(&pointer).filter(|table| table.dealt);
        self.get_inline(pointer).or_else(other)
    }

    /// [`get`](Self::get), if that takes no hashing.
    #[inline(always)]
    pub(super) fn get_inline(&self, pointer: TablePointer) -> Option<&Table> {
        match &self.inline {
            Some(table @ Table { dealt: true, .. }) if table.pointer() == pointer => Some(table),
            _ => None,
        }
    }

    pub(super) fn remove(&mut self, pointer: TablePointer) -> Option<Table> {
        self.get(pointer)?;
        let inline = self.inline.take_if(|table| table.pointer() == pointer);
        inline.or_else(|| {
            let table = self.others.remove(&pointer);
            if self.others.is_empty() {
                self.others = HashMap::default();
            }
            table
        })
    }
}
