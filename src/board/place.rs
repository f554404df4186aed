//! How the library names a card of a board.

/// A card, by its place in reading order.
pub(crate) type Card = u32;

/// A card that was face up, and the number that it showed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) card: Card,
    pub(crate) num: i32,
}
