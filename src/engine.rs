//! The rules, the seats and the stream of their picks: what every game runs on.

use crate::limits::MAX_SEATS;
use crate::rng::Rng;
use crate::rules::{Card, Rules};
use crate::strategy::Mind;
use crate::{Board, Error, Flip, Phase, Seat, View, fallible};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    pub(crate) minds: Vec<Mind>,
    pub(crate) picks: Rng,
    pub(crate) seed: u64,
}

pub(crate) fn check_seat_count(given: usize) -> Result<(), Error> {
    match given {
        1..=MAX_SEATS => Ok(()),
        _ => Err(Error::SeatCount { given }),
    }
}

impl Engine {
    pub(crate) fn new(board: Board, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        check_seat_count(seats.len())?;
        let mind = |&seat| Mind::new(seat, board.size(), seats.len());
        Ok(Self {
            minds: fallible::try_collect(seats.iter().map(mind))?,
            rules: Rules::new(board, seats.len())?,
            picks: Rng::for_picks(seed),
            seed,
        })
    }

    /// Follows a finished game with the game of this seed, in the same storage.
    pub(crate) fn deal_again(&mut self, seed: u64) {
        self.rules.deal_again(seed);
        self.minds.iter_mut().for_each(Mind::start_again);
        (self.picks, self.seed) = (Rng::for_picks(seed), seed);
    }

    /// The next flip of the seat whose turn it is, if it is a built-in computer's.
    #[inline(always)]
    pub(crate) fn built_in_pick(&mut self) -> Option<Card> {
        self.minds[self.rules.turn()].pick(self.rules.first(), &mut self.picks)
    }

    /// Lets a caller's strategy pick for the seat whose turn it is.
    pub(crate) fn ask(&self, pick: impl FnOnce(&View<'_>) -> (i32, i32)) -> (i32, i32) {
        pick(&View {
            size: self.rules.size(),
            known: &self.minds[self.rules.turn()].known,
            first: self.rules.first(),
        })
    }

    /// Makes a flip that every seat watches. The game must be waiting for one.
    #[inline(always)]
    pub(crate) fn flip(&mut self, card: Card) -> Result<Flip, Error> {
        let flip = self.rules.flip(card)?;
        let cards = self.rules.latest_move();
        match flip {
            Flip::First => {}
            Flip::Match => {
                for mind in &mut self.minds {
                    mind.watch_match(cards);
                }
            }
            Flip::Mismatch => {
                for mind in &mut self.minds {
                    mind.watch_mismatch(cards);
                }
            }
        }
        Ok(flip)
    }

    /// Plays a game of built-in computers from its start to its end.
    pub(crate) fn play_out(&mut self) -> Result<(), Error> {
        while self.rules.phase() == Phase::First {
            self.step()?;
            if self.step()? == Flip::Mismatch {
                self.rules.conceal()?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self) -> Result<Flip, Error> {
        let seat = self.rules.turn();
        let card = self.built_in_pick().ok_or(Error::CustomTurn { seat })?;
        self.flip(card)
    }
}
