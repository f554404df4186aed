//! The tables that C holds: who owns their storage, and which of them are alive.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use crate::hash::WordHasher;
use crate::{Board, Error, Figure, Size, fallible};

/// A table as C knows it: the address of its row pointers.
pub(crate) type Handle = *mut *mut Figure;

/// Owns a table through raw pointers: C writes to it at any time, which a `Vec` would not allow.
pub(crate) struct Table {
    pub(crate) size: Size,
    pub(crate) cards: *mut [Figure],
    rows: *mut [*mut Figure],
}

impl Table {
    /// A table whose cards are still to be dealt.
    pub(crate) fn blank(size: Size) -> Result<Self, Error> {
        let (row_count, col_count) = (size.rows() as usize, size.cols() as usize);
        // Both vectors get their exact capacity, so boxing them does not reallocate.
        let mut rows = fallible::with_capacity(row_count)?;
        let cards = Box::into_raw(Board::blank(size)?.cards.into_boxed_slice());
        rows.extend((0..row_count).map(|row| cards.cast::<Figure>().wrapping_add(row * col_count)));
        let rows = Box::into_raw(rows.into_boxed_slice());
        Ok(Self { size, cards, rows })
    }

    pub(crate) fn handle(&self) -> Handle {
        self.rows.cast()
    }
}

impl Drop for Table {
    fn drop(&mut self) {
        // SAFETY: both came from `Box::into_raw` in `blank`, and only this frees them.
        drop(unsafe { (Box::from_raw(self.cards), Box::from_raw(self.rows)) });
    }
}

/// The live tables. It holds no storage of its own once they are gone.
pub(crate) struct Registry {
    /// Most programs have one table at a time, and so never hash or allocate here.
    inline: Option<Table>,
    others: HashMap<Handle, Table, BuildHasherDefault<WordHasher>>,
}

impl Registry {
    pub(crate) const fn new() -> Self {
        Self {
            inline: None,
            others: HashMap::with_hasher(BuildHasherDefault::new()),
        }
    }

    pub(crate) fn add(&mut self, table: Table) -> Result<(), Error> {
        if self.inline.is_none() {
            self.inline = Some(table);
        } else {
            self.others
                .try_reserve(1)
                .map_err(|_| fallible::no_room_for::<Table>(self.others.len() + 1))?;
            self.others.insert(table.handle(), table);
        }
        Ok(())
    }

    pub(crate) fn get(&self, handle: Handle) -> Option<&Table> {
        let inline = self.inline.as_ref();
        inline
            .filter(|table| table.handle() == handle)
            .or_else(|| self.others.get(&handle))
    }

    pub(crate) fn remove(&mut self, handle: Handle) -> Option<Table> {
        let inline = self.inline.take_if(|table| table.handle() == handle);
        inline.or_else(|| {
            let table = self.others.remove(&handle);
            if self.others.is_empty() {
                self.others = HashMap::default();
            }
            table
        })
    }
}
