//! A legal board size, and the positions on it.

use std::fmt;

use crate::Error;
use crate::support::width::write_padded;

/// The rows and columns of a board. Every `Size` that exists is a legal one.
///
/// ```
/// use cardmatch::Size;
///
/// let size = Size::new(3, 4)?;
/// assert_eq!((size.cards(), size.pairs()), (12, 6));
/// assert!(Size::new(3, 3).is_err());
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: i32,
    cols: i32,
}

impl Size {
    /// The most cards that a board can have: 2²⁷, which take 2 GiB.
    pub const MAX_CARDS: usize = 1 << 27;

    /// Checks a size.
    ///
    /// # Errors
    /// [`Error::SizeNotPositive`], [`Error::TooManyCards`] or [`Error::OddCardCount`].
    pub const fn new(rows: i32, cols: i32) -> Result<Self, Error> {
        let cards = rows as i64 * cols as i64;
        if rows <= 0 || cols <= 0 {
            Err(Error::SizeNotPositive { rows, cols })
        } else if cards > Self::MAX_CARDS as i64 {
            Err(Error::TooManyCards { rows, cols })
        } else if cards % 2 != 0 {
            Err(Error::OddCardCount { rows, cols })
        } else {
            Ok(Self { rows, cols })
        }
    }

    /// The number of rows.
    pub const fn rows(self) -> i32 {
        self.rows
    }

    /// The number of columns.
    pub const fn cols(self) -> i32 {
        self.cols
    }

    /// The number of cards: rows × columns.
    pub const fn cards(self) -> usize {
        (self.rows * self.cols) as usize
    }

    /// The number of pairs, which is also the highest number on a card.
    pub const fn pairs(self) -> usize {
        self.cards() / 2
    }

    /// A position's place in reading order.
    pub(crate) fn index(self, row: i32, col: i32) -> Result<usize, Error> {
        // As unsigned, a negative number is past any side.
        if (row as u32) < self.rows as u32 && (col as u32) < self.cols as u32 {
            Ok((row * self.cols + col) as usize)
        } else {
            Err(Error::OffBoard {
                row,
                col,
                size: self,
            })
        }
    }
}

/// Rows by columns, as in `3 x 4`.
impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_padded(f, format_args!("{} x {}", self.rows, self.cols))
    }
}
