//! All that a computer may know when it picks a card.

use std::fmt;

use super::knowledge::Knowledge;
use crate::Error;
use crate::board::{Figure, Place, Seen, Size};
use crate::rng::Dice;

/// What a strategy of yours knows when it is to flip: which cards are face down, the card that it
/// has just flipped, its memory and the scores. [`Game::step_with`](crate::Game::step_with) and
/// [`Contest`](crate::Contest) have examples.
///
/// It gives no hidden number, no way to the board and not the seed, so a strategy cannot peek.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) size: Size,
    pub(crate) known: &'a Knowledge,
    pub(crate) first: Option<Seen>,
    pub(crate) seat: usize,
    pub(crate) scores: &'a [usize],
    pub(crate) moves: u64,
    pub(crate) dice: &'a Dice,
}

impl View<'_> {
    /// The board's rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The seat that is to flip. In a contest, a player's seat changes from game to game.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// The number of seats.
    pub fn seat_count(&self) -> usize {
        self.scores.len()
    }

    /// The pairs that a seat has found.
    ///
    /// # Errors
    /// [`Error::NoSuchSeat`].
    pub fn score(&self, seat: usize) -> Result<usize, Error> {
        let (score, seats) = (self.scores.get(seat), self.seat_count());
        score.copied().ok_or(Error::NoSuchSeat { seat, seats })
    }

    /// The moves that all seats have made so far.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// A uniform draw from `0..bound`, a new one on each call, or `None` if `bound` is 0.
    ///
    /// Draws depend only on the game's seed and on how far the game has come, so a game stays
    /// repeatable. They leave the built-in computers' picks alone.
    pub fn random(&self, bound: usize) -> Option<usize> {
        (bound > 0).then(|| self.dice.below(bound))
    }

    /// The first card of this move, or `None` if it is still to be picked.
    pub fn first(&self) -> Option<Figure> {
        self.first.map(|seen| self.figure(seen.place, seen.num))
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
            .map(|(place, num)| self.figure(place, num))
    }

    /// Whether the seat remembers the card at this position.
    pub fn remembers(&self, row: i32, col: i32) -> bool {
        let index = self.size.index(row, col);
        index.is_ok_and(|index| self.known.memory.contains(index as Place))
    }

    /// The positions of the face-down cards, in an order that says nothing of their numbers.
    /// There is always at least one.
    pub fn face_down(&self) -> impl ExactSizeIterator<Item = (i32, i32)> {
        let first = self.first_place();
        (0..self.known.guesses.count(first))
            .map(move |index| self.position(self.known.guesses.nth(index, first)))
    }

    /// Position `index` of [`face_down`](Self::face_down) in constant time, for a random pick.
    pub fn nth_face_down(&self, index: usize) -> Option<(i32, i32)> {
        let first = self.first_place();
        (index < self.known.guesses.count(first))
            .then(|| self.position(self.known.guesses.nth(index, first)))
    }

    fn first_place(&self) -> Option<Place> {
        self.first.map(|seen| seen.place)
    }

    fn position(&self, place: Place) -> (i32, i32) {
        let cols = self.size.cols();
        (place as i32 / cols, place as i32 % cols)
    }

    fn figure(&self, place: Place, num: i32) -> Figure {
        let (row, col) = self.position(place);
        Figure {
            row,
            col,
            num,
            revealed: (self.first_place() == Some(place)).into(),
        }
    }
}

impl fmt::Debug for View<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("View")
            .field("size", &self.size)
            .field("seat", &self.seat)
            .field("first", &self.first())
            .field("scores", &self.scores)
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
