//! The rules, the seats and the stream of their picks: what every game runs on.

use super::rules::{Flip, Phase, Rules};
use crate::Error;
use crate::board::{Card, Size};
use crate::strategy::{Mind, Plans, Seat, View};
use crate::support::fallible;
use crate::support::limits::{MAX_SEATS, STALL_ROUNDS};
use crate::support::rng::{Dice, Picks};

#[derive(Clone, PartialEq)]
pub(crate) struct Engine {
    pub(crate) rules: Rules,
    pub(crate) minds: Vec<Mind>,
    pub(crate) picks: Picks,
    pub(crate) seed: u64,
}

/// Why a game could not be played out.
pub(crate) enum Foul {
    /// The seat whose turn it is picked this row and column, where no face-down card lies.
    Pick(i32, i32),
    /// This many moves in a row found no pair.
    Stall(u64),
}

/// The strategies of the custom seats.
type CustomPick<'a> = dyn FnMut(&View<'_>) -> (i32, i32) + 'a;

pub(crate) fn check_seat_count(given: usize) -> Result<(), Error> {
    match given {
        1..=MAX_SEATS => Ok(()),
        _ => Err(Error::SeatCount { given }),
    }
}

/// Whether these seats may play on this board. All else here takes that for granted.
pub(crate) fn check_seats(
    size: Size,
    seats: impl ExactSizeIterator<Item = Seat>,
) -> Result<(), Error> {
    check_seat_count(seats.len())?;
    Plans::check(size, seats)
}

impl Engine {
    pub(crate) fn new(rules: Rules, seats: &[Seat], seed: u64) -> Result<Self, Error> {
        let mind = |&seat| Mind::new(seat, rules.size(), seats.len());
        Ok(Self {
            minds: fallible::try_collect(seats.iter().map(mind))?,
            rules,
            picks: Picks::new(seed),
            seed,
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            minds: fallible::try_collect(self.minds.iter().map(Mind::try_clone))?,
            ..*self
        })
    }

    /// Follows a finished game with the game of this seed, in the same storage.
    pub(crate) fn deal_again(&mut self, seed: u64) {
        self.rules.deal_again(seed);
        self.minds.iter_mut().for_each(Mind::start_again);
        (self.picks, self.seed) = (Picks::new(seed), seed);
    }

    /// The next flip of the seat whose turn it is, if it is a built-in computer's.
    #[inline(always)]
    pub(crate) fn built_in_pick(&mut self, plans: &Plans) -> Option<Card> {
        self.minds[self.rules.turn()].pick(self.rules.first(), &mut self.picks, plans)
    }

    /// Lets a caller's strategy pick for the seat whose turn it is.
    pub(crate) fn ask(&self, pick: impl FnOnce(&View<'_>) -> (i32, i32)) -> (i32, i32) {
        let (seat, first, moves) = (self.rules.turn(), self.rules.first(), self.rules.moves());
        pick(&View {
            size: self.rules.size(),
            known: &self.minds[seat].known,
            first,
            seat,
            scores: self.rules.scores(),
            moves,
            dice: &Dice::new(self.seed, 2 * moves + u64::from(first.is_some())),
        })
    }

    /// Turns up a face-down card while every seat watches. The game must be waiting for a flip.
    #[inline(always)]
    pub(crate) fn flip(&mut self, card: Card) -> Flip {
        let flip = self.rules.flip(card);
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
        flip
    }

    /// Plays a game of computers from its start to its end.
    pub(crate) fn play_out(
        &mut self,
        plans: &Plans,
        custom: &mut CustomPick<'_>,
    ) -> Result<(), Foul> {
        let patience = STALL_ROUNDS * self.rules.size().cards() as u64 * self.minds.len() as u64;
        let mut misses = 0;
        while self.rules.phase() == Phase::First {
            self.step(plans, custom)?;
            if self.step(plans, custom)? == Flip::Match {
                misses = 0;
                continue;
            }
            self.rules.conceal();
            misses += 1;
            if misses == patience {
                return Err(Foul::Stall(misses));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, plans: &Plans, custom: &mut CustomPick<'_>) -> Result<Flip, Foul> {
        let card = match self.built_in_pick(plans) {
            Some(card) => card,
            None => self.custom_pick(custom)?,
        };
        Ok(self.flip(card))
    }

    #[inline(never)]
    fn custom_pick(&self, custom: &mut CustomPick<'_>) -> Result<Card, Foul> {
        let (row, col) = self.ask(custom);
        self.rules
            .face_down_at(row, col)
            .map_err(|_| Foul::Pick(row, col))
    }
}
