//! How the library names a card of a board.

/// Where a card lies, counted in reading order: row × columns + column.
pub(crate) type Place = u32;

/// A card that was face up, and the number that it showed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) place: Place,
    pub(crate) num: i32,
}
