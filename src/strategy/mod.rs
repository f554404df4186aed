//! How a seat learns from the moves that it watches, and how the built-in strategies pick.
//!
//! Nothing here is ever handed the board or the rules, so peeking does not compile.

mod basic;
mod exact;
mod expert;
mod greedy;
mod knowledge;
mod odds;
mod place_set;
mod plan;
mod saved;
mod seat;
mod view;

pub use exact::expected_moves;
pub(crate) use plan::Plans;
pub(crate) use saved::{SavedSeat, guesses_remembered_cards};
pub use seat::{Seat, Strategy};
pub use view::View;

use crate::Error;
use crate::board::{Place, Seen, Size};
use crate::rng::ComputerRng;
use expert::Expert;
use greedy::Greedy;
use knowledge::Knowledge;

/// All that the game keeps for one seat.
#[derive(Clone)]
pub(crate) struct SeatState {
    seat: Seat,
    known: Knowledge,
    strategy: StrategyState,
}

/// How a seat plays, with the state that it needs beside its knowledge.
#[derive(Clone)]
enum StrategyState {
    Human,
    Custom,
    Basic,
    Greedy(Greedy),
    Expert(Expert),
}

impl SeatState {
    /// Allocates all that the seat will ever need, so that no flip can run out of memory.
    pub(crate) fn new(seat: Seat, size: Size, seats: usize) -> Result<Self, Error> {
        let strategy = match seat.strategy_among(seats) {
            None if seat == Seat::Human => StrategyState::Human,
            None => StrategyState::Custom,
            Some(Strategy::Basic) => StrategyState::Basic,
            Some(Strategy::Greedy) => StrategyState::Greedy(Greedy::new(seats)?),
            Some(Strategy::Expert) => StrategyState::Expert(Expert::new(Greedy::new(seats)?)),
        };
        // A person's seat tracks no cards.
        let cards = if seat == Seat::Human { 0 } else { size.cards() };
        let known = Knowledge::new(seat.k(), cards)?;
        Ok(Self {
            seat,
            known,
            strategy,
        })
    }

    pub(crate) fn seat(&self) -> Seat {
        self.seat
    }

    pub(crate) fn knowledge(&self) -> &Knowledge {
        &self.known
    }

    /// The places and numbers in its memory, oldest first.
    pub(crate) fn remembered(&self) -> impl ExactSizeIterator<Item = (Place, i32)> {
        self.known.memory.iter()
    }

    /// The places that it draws from, in the order that a draw counts them.
    pub(crate) fn guesses(&self) -> impl Iterator<Item = Place> {
        self.known.guesses.members()
    }

    /// Prepares for another game. The finished one has left the memory empty.
    pub(crate) fn start_again(&mut self) {
        self.known.guesses.refill();
        match &mut self.strategy {
            StrategyState::Human | StrategyState::Custom | StrategyState::Basic => {}
            StrategyState::Greedy(greedy) => greedy.start_again(),
            StrategyState::Expert(expert) => expert.start_again(),
        }
    }

    #[inline(always)]
    pub(crate) fn watch_match(&mut self, cards: [Seen; 2]) {
        match &mut self.strategy {
            StrategyState::Human => {}
            StrategyState::Custom
            | StrategyState::Basic
            | StrategyState::Greedy(_)
            | StrategyState::Expert(_) => self.known.forget(cards),
        }
    }

    #[inline(always)]
    pub(crate) fn watch_mismatch(&mut self, cards: [Seen; 2]) {
        match &mut self.strategy {
            StrategyState::Human => {}
            StrategyState::Custom | StrategyState::Basic => {
                basic::watch_mismatch(&mut self.known, cards)
            }
            StrategyState::Greedy(greedy) | StrategyState::Expert(Expert { greedy, .. }) => {
                greedy.watch_mismatch(&mut self.known, cards)
            }
        }
    }

    /// The seat's next flip, or `None` if the library's caller picks for it.
    #[inline(always)]
    pub(crate) fn pick(
        &mut self,
        first: Option<Seen>,
        rng: &mut ComputerRng,
        plans: &Plans,
    ) -> Option<Place> {
        match &mut self.strategy {
            StrategyState::Human | StrategyState::Custom => None,
            StrategyState::Basic => Some(basic::pick(&self.known, first, rng)),
            StrategyState::Greedy(greedy) => Some(greedy.pick(&self.known, first, rng)),
            StrategyState::Expert(expert) => Some(expert.pick(&self.known, first, rng, plans)),
        }
    }
}

/// Copying, comparing and saving.
impl SeatState {
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let strategy = match &self.strategy {
            StrategyState::Human | StrategyState::Custom | StrategyState::Basic => {
                self.strategy.clone()
            }
            StrategyState::Greedy(greedy) => StrategyState::Greedy(greedy.try_clone()?),
            StrategyState::Expert(expert) => StrategyState::Expert(expert.try_clone()?),
        };
        let known = self.known.try_clone()?;
        Ok(Self {
            known,
            strategy,
            ..*self
        })
    }

    /// A card of each pair that it means to take. It takes the last of them first.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Place> {
        let greedy = match &self.strategy {
            StrategyState::Human | StrategyState::Custom | StrategyState::Basic => None,
            StrategyState::Greedy(greedy) | StrategyState::Expert(Expert { greedy, .. }) => {
                Some(greedy)
            }
        };
        greedy
            .into_iter()
            .flat_map(|greedy| greedy.pairs(&self.known))
    }

    pub(crate) fn has_passed(&self) -> bool {
        matches!(&self.strategy, StrategyState::Expert(expert) if expert.has_passed(&self.known))
    }

    /// Gives a new seat what it could have learnt.
    pub(crate) fn restore(&mut self, saved: &SavedSeat) {
        for &Seen { place, num } in &saved.memory {
            self.known.memory.insert(place, num);
        }
        self.known.guesses.set_members(&saved.guesses);
        match &mut self.strategy {
            StrategyState::Human | StrategyState::Custom | StrategyState::Basic => {}
            StrategyState::Greedy(greedy) => greedy.set_pairs(&saved.pairs),
            StrategyState::Expert(expert) => {
                expert.greedy.set_pairs(&saved.pairs);
                expert.set_passed(&self.known, saved.passed);
            }
        }
    }
}

/// Equal seats go on alike. They are those that a save cannot tell apart.
impl PartialEq for SeatState {
    fn eq(&self, other: &Self) -> bool {
        self.seat == other.seat
            && self.remembered().eq(other.remembered())
            && self.guesses().eq(other.guesses())
            && self.pairs().eq(other.pairs())
            && self.has_passed() == other.has_passed()
    }
}
