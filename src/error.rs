//! The one error type, and its messages.

use std::fmt;

use crate::Size;

/// Why a call was refused. A refused call changes nothing.
///
/// `Display` gives one line with the cause and the offending values.
///
/// ```
/// let error = cardmatch::Size::new(3, 3).unwrap_err();
/// assert_eq!(error.to_string(), "a 3 x 3 board has an odd number of cards, so they cannot all pair up");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side of the board is zero or negative.
    SizeNotPositive {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The board would have an odd number of cards.
    OddCardCount {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The board would have more than [`Size::MAX_CARDS`] cards.
    TooManyCards {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The given numbers are too few or too many for the board.
    WrongNumberCount {
        /// How many numbers were given.
        given: usize,
        /// The board that they were to fill.
        size: Size,
    },
    /// A given number is out of range, or appears a third time.
    BadNumber {
        /// The first such number.
        num: i32,
        /// The board that it was meant for.
        size: Size,
    },
    /// A position is not on the board.
    OffBoard {
        /// The row asked for.
        row: i32,
        /// The column asked for.
        col: i32,
        /// The board's size.
        size: Size,
    },
    /// An allocation failed.
    OutOfMemory {
        /// About how much was asked for.
        bytes: usize,
    },
    /// The operating system gave no random seed.
    NoEntropy,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SizeNotPositive { rows, cols } => {
                write!(f, "rows and columns must be positive, not {rows} x {cols}")
            }
            Self::OddCardCount { rows, cols } => write!(
                f,
                "a {rows} x {cols} board has an odd number of cards, so they cannot all pair up"
            ),
            Self::TooManyCards { rows, cols } => write!(
                f,
                "a {rows} x {cols} board is too large: the limit is {} cards",
                Size::MAX_CARDS
            ),
            Self::WrongNumberCount { given, size } => write!(
                f,
                "a {size} board takes {} numbers, not {given}",
                size.cards()
            ),
            Self::BadNumber { num, size } => write!(
                f,
                "number {num} does not fit: a {size} board has each of 1 to {} exactly twice",
                size.pairs()
            ),
            Self::OffBoard { row, col, size } => write!(
                f,
                "({row}, {col}) is off the {size} board: rows are 0 to {}, columns 0 to {}",
                size.rows() - 1,
                size.cols() - 1
            ),
            Self::OutOfMemory { bytes } => {
                write!(f, "out of memory: could not allocate {bytes} bytes")
            }
            Self::NoEntropy => {
                f.write_str("the operating system gave no random seed; pass a seed of your own")
            }
        }
    }
}

impl std::error::Error for Error {}
