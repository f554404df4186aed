//! One card. The doc comments of the struct are copied into `func1.h`, so they suit both languages.

use std::ffi::c_int;
use std::fmt;

use crate::support::width::write_padded;

/// One card: where it lies, its number, and which side is up.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Figure {
    /// The row, counted from 0.
    pub row: c_int,
    /// The column, counted from 0.
    pub col: c_int,
    /// The number, from 1 to half the board's cards.
    pub num: c_int,
    /// 1 if the number is visible, 0 if the card is face down.
    pub revealed: c_int,
}

/// The line that C's `print_fig_info` prints, without its newline.
///
/// ```
/// let card = cardmatch::Figure { row: 1, col: 3, num: 7, revealed: 0 };
/// assert_eq!(card.to_string(), "(1, 3) = 7 (0)");
/// ```
impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            row,
            col,
            num,
            revealed,
        } = self;
        write_padded(f, format_args!("({row}, {col}) = {num} ({revealed})"))
    }
}
