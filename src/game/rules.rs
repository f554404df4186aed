//! The rules: what a flip does, whose turn it is and who wins, whoever makes the flips.
//!
//! Face-down numbers leave this module only for a save.

use std::fmt;

use crate::Error;
use crate::board::{Board, Figure, Place, Seen, Size, deal};
use crate::support::fallible;
use crate::support::width::write_padded;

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
    /// The two numbers differ. Both cards stay face up until [`Game::conceal`](crate::Game::conceal).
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
            Self::Winner(seat) => write_padded(f, format_args!("seat {seat} wins")),
            Self::Tie => write_padded(f, format_args!("a tie")),
        }
    }
}

#[derive(Clone)]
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

/// The board tells which cards are showing, and all else follows from these.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        (self.turn, self.moves, &self.takers, &self.board)
            == (other.turn, other.moves, &other.takers, &other.board)
    }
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

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            board: self.board.try_clone()?,
            takers: fallible::copy(&self.takers)?,
            scores: fallible::copy(&self.scores)?,
            ..*self
        })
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
    pub(crate) fn face_down_at(&self, row: i32, col: i32) -> Result<Place, Error> {
        let place = self.place_at(row, col)?;
        match self.board.cards[place as usize].revealed {
            0 => Ok(place),
            _ => Err(Error::FaceUp { row, col }),
        }
    }

    /// Turns a face-down card up for [`seat_to_flip`](Self::seat_to_flip), which must have
    /// succeeded.
    #[inline(always)]
    pub(crate) fn flip(&mut self, place: Place) -> Flip {
        let figure = &mut self.board.cards[place as usize];
        debug_assert_eq!(figure.revealed, 0);
        figure.revealed = 1;
        let num = figure.num;
        if self.phase == Phase::First {
            self.flipped[0] = Seen { place, num };
            self.phase = Phase::Second;
            return Flip::First;
        }
        self.flipped[1] = Seen { place, num };
        self.moves += 1;
        if self.flipped[0].num != num {
            self.phase = Phase::Mismatch;
            return Flip::Mismatch;
        }
        self.award(num as usize, self.turn);
        Flip::Match
    }

    #[inline(always)]
    fn award(&mut self, num: usize, seat: usize) {
        self.takers[num] = Some(seat as u8);
        self.scores[seat] += 1;
        self.pairs_left -= 1;
        self.phase = match self.pairs_left {
            0 => Phase::Over,
            _ => Phase::First,
        };
    }

    /// In a new game, gives each number from 1 on to the seat that took it.
    pub(crate) fn resume_with(&mut self, takers: &[Option<u8>]) {
        for (num, taker) in (1..).zip(takers) {
            if let Some(seat) = *taker {
                self.award(num, seat.into());
            }
        }
        for figure in &mut self.board.cards {
            figure.revealed = self.takers[figure.num as usize].is_some().into();
        }
    }

    /// After [`resume_with`](Self::resume_with), goes to a point of a move. It must be a legal one.
    pub(crate) fn resume_at(&mut self, showing: &[Place], moves: u64, turn: usize) {
        for &place in showing {
            self.flip(place);
        }
        (self.moves, self.turn) = (moves, turn);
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
        for Seen { place, .. } in self.flipped {
            self.board.cards[place as usize].revealed = 0;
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

    pub(crate) fn place_at(&self, row: i32, col: i32) -> Result<Place, Error> {
        Ok(self.size().index(row, col)? as Place)
    }

    /// A card as every player sees it.
    pub(crate) fn visible(&self, place: Place) -> Figure {
        match self.board.cards[place as usize] {
            figure @ Figure { revealed: 0, .. } => Figure { num: 0, ..figure },
            figure => figure,
        }
    }

    pub(crate) fn owner(&self, place: Place) -> Option<usize> {
        self.takers[self.hidden_number(place) as usize].map(usize::from)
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

    /// The unmatched cards that are face up, in reading order.
    pub(crate) fn showing(&self) -> impl Iterator<Item = Place> {
        let [first, second] = self.flipped.map(|seen| seen.place);
        let cards = match self.phase {
            Phase::First | Phase::Over => [None; 2],
            Phase::Second => [Some(first), None],
            Phase::Mismatch => [Some(first.min(second)), Some(first.max(second))],
        };
        cards.into_iter().flatten()
    }

    pub(crate) fn hidden_number(&self, place: Place) -> i32 {
        self.board.cards[place as usize].num
    }

    /// The seat that took each number, from number 1.
    pub(crate) fn takers(&self) -> &[Option<u8>] {
        &self.takers[1..]
    }

    pub(crate) fn pairs_left(&self) -> usize {
        self.pairs_left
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
