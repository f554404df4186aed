//! A board of numbered pairs, and the deal.

mod deal;
mod figure;
mod place;
mod size;

pub(crate) use deal::deal;
pub use figure::Figure;
pub(crate) use place::{Place, Seen};
pub use size::Size;

use std::{fmt, slice};

use crate::Error;
use crate::rng::fresh_seed;
use crate::support::fallible;

/// A grid of cards on which each number from 1 to [`Size::pairs`] appears exactly twice.
///
/// A new board is face down. It is indexed with [`get`](Self::get) rather than `[]`, so that no
/// position can cause a panic.
///
/// ```
/// use cardmatch::{Board, Size};
///
/// let mut board = Board::from_numbers(Size::new(2, 2)?, &[2, 1, 1, 2])?;
/// board.set_revealed(0, 1, true)?;
/// assert_eq!(board.get(0, 1)?.to_string(), "(0, 1) = 1 (1)");
/// assert_eq!(board.iter().filter(|card| card.revealed == 0).count(), 3);
/// assert_eq!(board.to_string(), "2 1\n1 2");
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    size: Size,
    pub(crate) cards: Vec<Figure>,
}

impl Board {
    /// Deals a fresh board, from a seed that the operating system gives.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::NoEntropy`].
    pub fn new(size: Size) -> Result<Self, Error> {
        Self::from_seed(size, fresh_seed()?)
    }

    /// Deals the board of this size and seed, which is the same on every platform, in every
    /// release, and in C after `cardmatch_seed(seed)`.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn from_seed(size: Size, seed: u64) -> Result<Self, Error> {
        let mut board = Self::blank(size)?;
        deal(&mut board.cards, seed);
        Ok(board)
    }

    /// Face-down cards that have their positions but no numbers yet.
    pub(crate) fn blank(size: Size) -> Result<Self, Error> {
        let mut cards = fallible::with_capacity(size.cards())?;
        for row in 0..size.rows() {
            cards.extend((0..size.cols()).map(|col| Figure {
                row,
                col,
                ..Figure::default()
            }));
        }
        Ok(Self { size, cards })
    }

    /// Lays out the given numbers, row after row.
    ///
    /// # Errors
    /// [`Error::WrongNumberCount`] or [`Error::BadNumber`] unless each number from 1 to
    /// [`Size::pairs`] appears exactly twice; [`Error::OutOfMemory`].
    pub fn from_numbers(size: Size, numbers: &[i32]) -> Result<Self, Error> {
        let given = numbers.len();
        if given != size.cards() {
            return Err(Error::WrongNumberCount { given, size });
        }
        let mut copies_left = fallible::filled(2_u8, size.pairs())?;
        let mut board = Self::blank(size)?;
        for (card, &num) in board.cards.iter_mut().zip(numbers) {
            match copies_left.get_mut((num as usize).wrapping_sub(1)) {
                Some(copies @ 1..) => *copies -= 1,
                _ => return Err(Error::BadNumber { num, size }),
            }
            card.num = num;
        }
        Ok(board)
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let cards = fallible::copy(&self.cards)?;
        Ok(Self { cards, ..*self })
    }

    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The card at a position, counted from 0.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn get(&self, row: i32, col: i32) -> Result<&Figure, Error> {
        Ok(&self.cards[self.size.index(row, col)?])
    }

    /// Turns a card face up or face down.
    ///
    /// # Errors
    /// [`Error::OffBoard`].
    pub fn set_revealed(&mut self, row: i32, col: i32, revealed: bool) -> Result<(), Error> {
        self.cards[self.size.index(row, col)?].revealed = revealed.into();
        Ok(())
    }

    /// The cards, row after row.
    pub fn iter(&self) -> slice::Iter<'_, Figure> {
        self.cards.iter()
    }
}

impl<'a> IntoIterator for &'a Board {
    type Item = &'a Figure;
    type IntoIter = slice::Iter<'a, Figure>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Every card's number, face up or not, in aligned columns and with no final newline.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_grid(f, self.size, self.iter().copied())
    }
}

/// Lays out a board's cards, with `#` for those that have no number.
pub(crate) fn write_grid(
    f: &mut fmt::Formatter<'_>,
    size: Size,
    mut cards: impl Iterator<Item = Figure>,
) -> fmt::Result {
    let width = size.pairs().ilog10() as usize + 1;
    cards.try_for_each(|card| {
        let gap = match (card.row, card.col) {
            (0, 0) => "",
            (_, 0) => "\n",
            _ => " ",
        };
        match card.num {
            0 => write!(f, "{gap}{:>width$}", '#'),
            num => write!(f, "{gap}{num:width$}"),
        }
    })
}
