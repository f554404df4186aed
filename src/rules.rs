//! The rules: what a flip does, whose turn it is and who wins, whoever makes the flips.
//!
//! The face-down numbers are private to this module.

use std::fmt;

use crate::board::deal;
use crate::{Board, Error, Figure, Size, fallible};

/// A card, by its place in reading order.
pub(crate) type Card = u32;

/// A card that was face up, and the number that it showed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Seen {
    pub(crate) card: Card,
    pub(crate) num: i32,
}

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

/// As in `seat 1 wins` or `a tie`.
impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Winner(seat) => write!(f, "seat {seat} wins"),
            Self::Tie => f.write_str("a tie"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    board: Board,
    /// The seat that took each number.
    takers: Vec<Option<u8>>,
    scores: Vec<usize>,
    pairs_left: usize,
    phase: Phase,
    /// The cards of the current or latest move. The phase says how many are showing.
    flipped: [Seen; 2],
    turn: usize,
    moves: u64,
}

impl Rules {
    pub(crate) fn new(board: Board, seats: usize) -> Result<Self, Error> {
        let mut rules = Self {
            takers: fallible::filled(None, board.size().pairs() + 1)?,
            scores: fallible::filled(0, seats)?,
            board,
            pairs_left: 0,
            phase: Phase::Over,
            flipped: [Seen::default(); 2],
            turn: 0,
            moves: 0,
        };
        rules.start();
        Ok(rules)
    }

    pub(crate) fn deal_again(&mut self, seed: u64) {
        deal(&mut self.board.cards, seed);
        self.start();
    }

    fn start(&mut self) {
        for figure in &mut self.board.cards {
            figure.revealed = 0;
        }
        self.takers.fill(None);
        self.scores.fill(0);
        self.pairs_left = self.size().pairs();
        (self.phase, self.turn, self.moves) = (Phase::First, 0, 0);
    }

    /// The seat that may flip now.
    #[inline]
    pub(crate) fn seat_to_flip(&self) -> Result<usize, Error> {
        match self.phase {
            Phase::First | Phase::Second => Ok(self.turn),
            Phase::Mismatch => Err(Error::MismatchWaiting),
            Phase::Over => Err(Error::GameOver),
        }
    }

    /// The card at a position, if it may be flipped.
    pub(crate) fn face_down_at(&self, row: i32, col: i32) -> Result<Card, Error> {
        let card = self.card_at(row, col)?;
        match self.board.cards[card as usize].revealed {
            0 => Ok(card),
            _ => Err(Error::FaceUp { row, col }),
        }
    }

    /// Turns a face-down card up for [`seat_to_flip`](Self::seat_to_flip), which must have succeeded.
    #[inline(always)]
    pub(crate) fn flip(&mut self, card: Card) -> Flip {
        let figure = &mut self.board.cards[card as usize];
        debug_assert_eq!(figure.revealed, 0);
        figure.revealed = 1;
        let num = figure.num;
        if self.phase == Phase::First {
            self.flipped[0] = Seen { card, num };
            self.phase = Phase::Second;
            return Flip::First;
        }
        self.flipped[1] = Seen { card, num };
        self.moves += 1;
        if self.flipped[0].num != num {
            self.phase = Phase::Mismatch;
            return Flip::Mismatch;
        }
        self.takers[num as usize] = Some(self.turn as u8);
        self.scores[self.turn] += 1;
        self.pairs_left -= 1;
        self.phase = match self.pairs_left {
            0 => Phase::Over,
            _ => Phase::First,
        };
        Flip::Match
    }

    pub(crate) fn check_mismatch(&self) -> Result<(), Error> {
        match self.phase {
            Phase::First | Phase::Second => Err(Error::NoMismatch),
            Phase::Over => Err(Error::GameOver),
            Phase::Mismatch => Ok(()),
        }
    }

    /// Turns the waiting mismatch face down, and passes the turn.
    #[inline(always)]
    pub(crate) fn conceal(&mut self) {
        for Seen { card, .. } in self.flipped {
            self.board.cards[card as usize].revealed = 0;
        }
        let next = self.turn + 1;
        self.turn = if next < self.scores.len() { next } else { 0 };
        self.phase = Phase::First;
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.phase != Phase::Over {
            return None;
        }
        let highest = *self.scores.iter().max()?;
        let mut leaders = (0..self.scores.len()).filter(|&seat| self.scores[seat] == highest);
        match (leaders.next(), leaders.next()) {
            (Some(seat), None) => Some(Outcome::Winner(seat)),
            _ => Some(Outcome::Tie),
        }
    }

    pub(crate) fn card_at(&self, row: i32, col: i32) -> Result<Card, Error> {
        Ok(self.size().index(row, col)? as Card)
    }

    /// A card as everyone at the table sees it.
    pub(crate) fn visible(&self, card: Card) -> Figure {
        match self.board.cards[card as usize] {
            figure @ Figure { revealed: 0, .. } => Figure { num: 0, ..figure },
            figure => figure,
        }
    }

    pub(crate) fn owner(&self, card: Card) -> Option<usize> {
        self.takers[self.board.cards[card as usize].num as usize].map(usize::from)
    }

    /// The first card of the move under way, once it is flipped.
    #[inline]
    pub(crate) fn first(&self) -> Option<Seen> {
        (self.phase == Phase::Second).then_some(self.flipped[0])
    }

    /// The two cards of the move that the latest flip completed.
    pub(crate) fn latest_move(&self) -> [Seen; 2] {
        self.flipped
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn turn(&self) -> usize {
        self.turn
    }

    pub(crate) fn scores(&self) -> &[usize] {
        &self.scores
    }

    pub(crate) fn moves(&self) -> u64 {
        self.moves
    }
}
