//! The rules: what a flip does, whose turn it is and who wins, whoever makes the flips.
//!
//! The face-down numbers are private to this module.

use super::card_set::{Card, CardSet};
use super::view::{Seen, View};
use crate::board::deal;
use crate::{Board, Error, Figure, Memory, Size, fallible};

/// What a game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The first flip of a move.
    First,
    /// The second flip of a move.
    Second,
    /// [`Game::conceal`](crate::Game::conceal), since two unequal cards are face up.
    Mismatch,
    /// Nothing: every pair is found.
    Over,
}

/// What a flip did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flip {
    /// It began a move.
    First,
    /// It completed a pair, which stays face up and scores one. The same seat moves again.
    Match,
    /// It missed. Both cards stay face up until [`Game::conceal`](crate::Game::conceal).
    Mismatch,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This seat alone has the highest score.
    Winner(usize),
    /// Several seats share the highest score.
    Tie,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rules {
    /// Only its numbers count. Which cards are face up follows from the fields below.
    board: Board,
    unmatched: CardSet,
    /// The seat that took each number, once it is taken.
    takers: Vec<u8>,
    scores: Vec<usize>,
    phase: Phase,
    /// The cards of the current or latest move. The phase says how many are still showing.
    flipped: [Seen; 2],
    turn: usize,
    moves: u64,
}

impl Rules {
    pub(super) fn new(board: Board, seats: usize) -> Result<Self, Error> {
        Ok(Self {
            unmatched: CardSet::all(board.size().cards())?,
            takers: fallible::filled(0, board.size().pairs() + 1)?,
            scores: fallible::filled(0, seats)?,
            board,
            phase: Phase::First,
            flipped: [Seen::default(); 2],
            turn: 0,
            moves: 0,
        })
    }

    pub(super) fn deal_again(&mut self, seed: u64) {
        deal(&mut self.board.cards, seed);
        self.unmatched.refill();
        self.scores.fill(0);
        (self.phase, self.turn, self.moves) = (Phase::First, 0, 0);
    }

    /// The seat that may flip now.
    #[inline]
    pub(super) fn seat_to_flip(&self) -> Result<usize, Error> {
        match self.phase {
            Phase::First | Phase::Second => Ok(self.turn),
            Phase::Mismatch => Err(Error::MismatchWaiting),
            Phase::Over => Err(Error::GameOver),
        }
    }

    /// Turns a card up for the seat whose turn it is.
    #[inline]
    pub(super) fn flip(&mut self, card: Card) -> Result<Flip, Error> {
        let seat = self.seat_to_flip()?;
        let Figure { row, col, num, .. } = self.board.cards[card as usize];
        if self.is_face_up(card) {
            return Err(Error::FaceUp { row, col });
        }
        if self.phase == Phase::First {
            self.flipped[0] = Seen { card, num };
            self.phase = Phase::Second;
            return Ok(Flip::First);
        }
        let first = self.flipped[0];
        self.flipped[1] = Seen { card, num };
        self.moves += 1;
        if first.num != num {
            self.phase = Phase::Mismatch;
            return Ok(Flip::Mismatch);
        }
        self.unmatched.remove(first.card);
        self.unmatched.remove(card);
        self.takers[num as usize] = seat as u8;
        self.scores[seat] += 1;
        self.phase = if self.unmatched.is_empty() {
            Phase::Over
        } else {
            Phase::First
        };
        Ok(Flip::Match)
    }

    #[inline]
    pub(super) fn conceal(&mut self) -> Result<(), Error> {
        match self.phase {
            Phase::First | Phase::Second => Err(Error::NoMismatch),
            Phase::Over => Err(Error::GameOver),
            Phase::Mismatch => {
                let next = self.turn + 1;
                self.turn = if next < self.scores.len() { next } else { 0 };
                self.phase = Phase::First;
                Ok(())
            }
        }
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let highest = self.scores.iter().max()?;
        let mut leaders = (0..self.scores.len()).filter(|&seat| self.scores[seat] == *highest);
        match (leaders.next(), leaders.next()) {
            _ if self.phase != Phase::Over => None,
            (Some(seat), None) => Some(Outcome::Winner(seat)),
            _ => Some(Outcome::Tie),
        }
    }

    #[inline]
    fn is_face_up(&self, card: Card) -> bool {
        let [first, second] = self.flipped.map(|seen| seen.card == card);
        !self.unmatched.contains(card)
            || match self.phase {
                Phase::First | Phase::Over => false,
                Phase::Second => first,
                Phase::Mismatch => first || second,
            }
    }

    /// A card as everyone at the table sees it.
    #[inline]
    pub(super) fn visible(&self, card: Card) -> Figure {
        let (figure, face_up) = (self.board.cards[card as usize], self.is_face_up(card));
        Figure {
            num: if face_up { figure.num } else { 0 },
            revealed: face_up.into(),
            ..figure
        }
    }

    /// What the seat with this memory may know when it is to flip.
    #[inline]
    pub(super) fn view<'a>(&'a self, memory: &'a Memory<Card>) -> View<'a> {
        View {
            size: self.size(),
            unmatched: &self.unmatched,
            first: (self.phase == Phase::Second).then_some(self.flipped[0]),
            memory,
        }
    }

    pub(super) fn owner(&self, card: Card) -> Option<usize> {
        let num = self.board.cards[card as usize].num;
        (!self.unmatched.contains(card)).then(|| self.takers[num as usize].into())
    }

    /// The two cards of the move that the latest flip completed.
    pub(super) fn latest_move(&self) -> [Seen; 2] {
        self.flipped
    }

    pub(super) fn size(&self) -> Size {
        self.board.size()
    }

    pub(super) fn phase(&self) -> Phase {
        self.phase
    }

    pub(super) fn turn(&self) -> usize {
        self.turn
    }

    pub(super) fn score(&self, seat: usize) -> usize {
        self.scores[seat]
    }

    pub(super) fn moves(&self) -> u64 {
        self.moves
    }
}
