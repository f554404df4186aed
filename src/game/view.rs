//! All that a computer may know when it picks a card.

use super::card_set::{Card, CardSet};
use crate::{Figure, Memory, Size};

/// A card that was face up, and the number that it showed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Seen {
    pub(super) card: Card,
    pub(super) num: i32,
}

/// What a computer knows when it is to flip: which cards are face down, the card that it has just
/// flipped, and its memory. [`Game::step_with`](crate::Game::step_with) has an example.
///
/// The built-in strategies pick from the same view. It holds no hidden number and no way to the
/// board, so a strategy cannot peek.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(super) size: Size,
    /// For a custom seat, the unmatched cards.
    pub(super) guesses: &'a CardSet,
    pub(super) first: Option<Seen>,
    pub(super) memory: &'a Memory<Card>,
}

impl View<'_> {
    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The first card of this move, or `None` if it is still to be picked.
    pub fn first(&self) -> Option<Figure> {
        self.first.map(|seen| self.figure(seen.card, seen.num))
    }

    /// The position of the first card's partner, if the seat remembers it.
    pub fn partner(&self) -> Option<(i32, i32)> {
        self.held_partner().map(|card| self.position(card))
    }

    /// The cards that the seat remembers, oldest first, with their numbers.
    pub fn remembered(&self) -> impl ExactSizeIterator<Item = Figure> {
        self.memory.iter().map(|(card, num)| self.figure(card, num))
    }

    /// Whether the seat remembers the card at this position.
    pub fn remembers(&self, row: i32, col: i32) -> bool {
        let index = self.size.index(row, col);
        index.is_ok_and(|index| self.memory.contains(index as Card))
    }

    /// The positions of the face-down cards, in an order that says nothing of their numbers.
    /// There is always at least one.
    pub fn face_down(&self) -> impl ExactSizeIterator<Item = (i32, i32)> {
        let first = self.first_card();
        (0..self.guesses.count(first))
            .map(move |index| self.position(self.guesses.nth(index, first)))
    }

    /// Position `index` of [`face_down`](Self::face_down) in constant time, for a random pick.
    pub fn nth_face_down(&self, index: usize) -> Option<(i32, i32)> {
        let first = self.first_card();
        (index < self.guesses.count(first)).then(|| self.position(self.guesses.nth(index, first)))
    }

    #[inline]
    pub(super) fn first_card(&self) -> Option<Card> {
        self.first.map(|seen| seen.card)
    }

    #[inline]
    pub(super) fn held_partner(&self) -> Option<Card> {
        let Seen { card, num } = self.first?;
        self.memory.find_partner(card, num)
    }

    fn position(&self, card: Card) -> (i32, i32) {
        let cols = self.size.cols();
        (card as i32 / cols, card as i32 % cols)
    }

    fn figure(&self, card: Card, num: i32) -> Figure {
        let (row, col) = self.position(card);
        Figure {
            row,
            col,
            num,
            revealed: (self.first_card() == Some(card)).into(),
        }
    }
}
