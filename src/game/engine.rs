//! The rules, the seats and the generator that they draw from: what every game runs on.

use super::rules::{Flip, Phase, Rules};
use crate::Error;
use crate::board::{Place, Size};
use crate::limits::{MAX_SEATS, STALL_ROUNDS};
use crate::rng::{ComputerRng, Dice};
use crate::strategy::{Plans, SavedSeat, Seat, SeatState, View};
use crate::support::fallible;

#[derive(Clone, PartialEq)]
pub(crate) struct Engine {
    rules: Rules,
    seats: Vec<SeatState>,
    rng: ComputerRng,
    seed: u64,
}

/// Why a game could not be played out.
pub(crate) enum Foul {
    /// The seat whose turn it is picked this row and column, where no face-down card lies.
    Pick(i32, i32),
    /// This many moves in a row found no pair.
    Stall(u64),
}

/// The strategies of the custom seats.
type CustomStrategies<'a> = dyn FnMut(&View<'_>) -> (i32, i32) + 'a;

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
        let seat_state = |&seat| SeatState::new(seat, rules.size(), seats.len());
        Ok(Self {
            seats: fallible::try_collect(seats.iter().map(seat_state))?,
            rules,
            rng: ComputerRng::new(seed),
            seed,
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.try_clone()?,
            seats: fallible::try_collect(self.seats.iter().map(SeatState::try_clone))?,
            ..*self
        })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(super) fn seats(&self) -> &[SeatState] {
        &self.seats
    }

    pub(super) fn rng(&self) -> ComputerRng {
        self.rng
    }

    pub(super) fn seed(&self) -> u64 {
        self.seed
    }

    /// Gives a new engine's computers the state that a save holds of them.
    pub(super) fn restore<'a>(
        &mut self,
        rng: ComputerRng,
        saved: impl Iterator<Item = &'a SavedSeat>,
    ) {
        self.rng = rng;
        for (seat_state, saved) in self.seats.iter_mut().zip(saved) {
            seat_state.restore(saved);
        }
    }

    /// Lets two players change places between games.
    pub(crate) fn swap_seats(&mut self, one: usize, other: usize) {
        self.seats.swap(one, other);
    }

    /// Follows a finished game with the game of this seed, in the same storage.
    pub(crate) fn deal_again(&mut self, seed: u64) {
        self.rules.deal_again(seed);
        self.seats.iter_mut().for_each(SeatState::start_again);
        (self.rng, self.seed) = (ComputerRng::new(seed), seed);
    }

    /// The next flip of the seat whose turn it is, if it is a built-in computer's.
    #[inline(always)]
    pub(crate) fn built_in_pick(&mut self, plans: &Plans) -> Option<Place> {
        self.seats[self.rules.turn()].pick(self.rules.first(), &mut self.rng, plans)
    }

    /// Lets a caller's strategy pick for the seat whose turn it is.
    pub(crate) fn ask(&self, pick: impl FnOnce(&View<'_>) -> (i32, i32)) -> (i32, i32) {
        let (seat, first, moves) = (self.rules.turn(), self.rules.first(), self.rules.moves());
        pick(&View {
            size: self.rules.size(),
            known: self.seats[seat].knowledge(),
            first,
            seat,
            scores: self.rules.scores(),
            moves,
            dice: &Dice::new(self.seed, 2 * moves + u64::from(first.is_some())),
        })
    }

    /// Turns up a face-down card while every seat watches. The game must be waiting for a flip.
    #[inline(always)]
    pub(crate) fn flip(&mut self, place: Place) -> Flip {
        let flip = self.rules.flip(place);
        let cards = self.rules.latest_move();
        match flip {
            Flip::First => {}
            Flip::Match => {
                for seat_state in &mut self.seats {
                    seat_state.watch_match(cards);
                }
            }
            Flip::Mismatch => {
                for seat_state in &mut self.seats {
                    seat_state.watch_mismatch(cards);
                }
            }
        }
        flip
    }

    /// Turns a mismatch face down, if one is waiting, and passes the turn.
    pub(super) fn conceal(&mut self) -> Result<(), Error> {
        self.rules.check_mismatch()?;
        self.rules.conceal();
        Ok(())
    }

    /// Plays a game of computers from its start to its end.
    pub(crate) fn play_out(
        &mut self,
        plans: &Plans,
        custom: &mut CustomStrategies<'_>,
    ) -> Result<(), Foul> {
        let patience = STALL_ROUNDS * self.rules.size().cards() as u64 * self.seats.len() as u64;
        let mut mismatches = 0;
        while self.rules.phase() == Phase::First {
            self.step(plans, custom)?;
            if self.step(plans, custom)? == Flip::Match {
                mismatches = 0;
                continue;
            }
            self.rules.conceal();
            mismatches += 1;
            if mismatches == patience {
                return Err(Foul::Stall(mismatches));
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn step(&mut self, plans: &Plans, custom: &mut CustomStrategies<'_>) -> Result<Flip, Foul> {
        let place = match self.built_in_pick(plans) {
            Some(place) => place,
            None => self.custom_pick(custom)?,
        };
        Ok(self.flip(place))
    }

    #[inline(never)]
    fn custom_pick(&self, custom: &mut CustomStrategies<'_>) -> Result<Place, Foul> {
        let (row, col) = self.ask(custom);
        self.rules
            .face_down_at(row, col)
            .map_err(|_| Foul::Pick(row, col))
    }
}
