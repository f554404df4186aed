//! All that a computer may know when it picks a card.

use crate::card_set::CardSet;
use crate::memory::BoardMemory;
use crate::rules::{Card, Seen};
use crate::{Error, Figure, Size};

/// What a seat has learnt from the moves that it watched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Knowledge {
    pub(crate) memory: BoardMemory,
    /// What a random pick chooses from: the unmatched cards, less those that its strategy rules out.
    pub(crate) guesses: CardSet,
}

impl Knowledge {
    pub(crate) fn new(k: usize, cards: usize) -> Result<Self, Error> {
        let memory = BoardMemory::new(k, cards)?;
        let guesses = CardSet::all(cards)?;
        Ok(Self { memory, guesses })
    }

    #[inline(always)]
    pub(crate) fn partner(&self, Seen { card, num }: Seen) -> Option<Card> {
        self.memory.partner(card, num)
    }

    #[inline(always)]
    pub(crate) fn forget(&mut self, pair: [Seen; 2]) {
        for Seen { card, .. } in pair {
            self.memory.forget(card);
            self.guesses.remove(card);
        }
    }
}

/// What a computer knows when it is to flip: which cards are face down, the card that it has just
/// flipped, and its memory. [`Game::step_with`](crate::Game::step_with) has an example.
///
/// It holds no hidden number and no way to the board, so a strategy cannot peek.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) size: Size,
    pub(crate) known: &'a Knowledge,
    pub(crate) first: Option<Seen>,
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
        Some(self.position(self.known.partner(self.first?)?))
    }

    /// The cards that the seat remembers, oldest first, with their numbers.
    pub fn remembered(&self) -> impl ExactSizeIterator<Item = Figure> {
        self.known
            .memory
            .iter()
            .map(|(card, num)| self.figure(card, num))
    }

    /// Whether the seat remembers the card at this position.
    pub fn remembers(&self, row: i32, col: i32) -> bool {
        let index = self.size.index(row, col);
        index.is_ok_and(|index| self.known.memory.contains(index as Card))
    }

    /// The positions of the face-down cards, in an order that says nothing of their numbers.
    /// There is always at least one.
    pub fn face_down(&self) -> impl ExactSizeIterator<Item = (i32, i32)> {
        let first = self.first_card();
        (0..self.known.guesses.count(first))
            .map(move |index| self.position(self.known.guesses.nth(index, first)))
    }

    /// Position `index` of [`face_down`](Self::face_down) in constant time, for a random pick.
    pub fn nth_face_down(&self, index: usize) -> Option<(i32, i32)> {
        let first = self.first_card();
        (index < self.known.guesses.count(first))
            .then(|| self.position(self.known.guesses.nth(index, first)))
    }

    fn first_card(&self) -> Option<Card> {
        self.first.map(|seen| seen.card)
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
