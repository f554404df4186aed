//! How a seat learns from the moves that it watches, and how the built-in strategies pick.
//!
//! Nothing here is ever handed the board or the rules, so peeking does not compile.

mod basic;
mod card_set;
mod exact;
mod expert;
mod greedy;
mod knowledge;
mod odds;
mod plan;
mod seat;
mod view;

pub use exact::expected_moves;
pub(crate) use plan::{Plans, is_duel};
pub use seat::{Seat, Strategy};
pub use view::View;

use crate::Error;
use crate::board::{Card, Seen, Size};
use crate::support::rng::Picks;
use expert::Expert;
use greedy::Greedy;
use knowledge::Knowledge;

/// All that the game keeps for one seat.
#[derive(Clone)]
pub(crate) struct Mind {
    pub(crate) seat: Seat,
    pub(crate) known: Knowledge,
    notes: Notes,
}

/// How a seat plays, with what that takes beside its knowledge.
#[derive(Clone)]
enum Notes {
    Person,
    Custom,
    Basic,
    Greedy(Greedy),
    Expert(Expert),
}

impl Mind {
    /// Allocates all that the seat will ever need, so that no flip can run out of memory.
    pub(crate) fn new(seat: Seat, size: Size, seats: usize) -> Result<Self, Error> {
        let notes = match seat {
            Seat::Human => Notes::Person,
            Seat::Custom { .. } => Notes::Custom,
            Seat::Computer { strategy, .. } => match strategy {
                Strategy::Basic => Notes::Basic,
                Strategy::Expert if is_duel(seats) => {
                    Notes::Expert(Expert::new(Greedy::new(seats)?))
                }
                Strategy::Greedy | Strategy::Expert => Notes::Greedy(Greedy::new(seats)?),
            },
        };
        // A person's seat tracks no cards.
        let cards = if seat == Seat::Human { 0 } else { size.cards() };
        let known = Knowledge::new(seat.k(), cards)?;
        Ok(Self { seat, known, notes })
    }

    /// Prepares for another game. The finished one has left the memory empty.
    pub(crate) fn start_again(&mut self) {
        self.known.guesses.refill();
        match &mut self.notes {
            Notes::Person | Notes::Custom | Notes::Basic => {}
            Notes::Greedy(greedy) => greedy.start_again(),
            Notes::Expert(expert) => expert.start_again(),
        }
    }

    #[inline(always)]
    pub(crate) fn watch_match(&mut self, cards: [Seen; 2]) {
        match &mut self.notes {
            Notes::Person => {}
            Notes::Custom | Notes::Basic | Notes::Greedy(_) | Notes::Expert(_) => {
                self.known.forget(cards)
            }
        }
    }

    #[inline(always)]
    pub(crate) fn watch_mismatch(&mut self, cards: [Seen; 2]) {
        match &mut self.notes {
            Notes::Person => {}
            Notes::Custom | Notes::Basic => basic::watch_mismatch(&mut self.known, cards),
            Notes::Greedy(greedy) | Notes::Expert(Expert { greedy, .. }) => {
                greedy.watch_mismatch(&mut self.known, cards)
            }
        }
    }

    /// The seat's next flip, or `None` if the library's caller picks for it.
    #[inline(always)]
    pub(crate) fn pick(
        &mut self,
        first: Option<Seen>,
        rng: &mut Picks,
        plans: &Plans,
    ) -> Option<Card> {
        match &mut self.notes {
            Notes::Person | Notes::Custom => None,
            Notes::Basic => Some(basic::pick(&self.known, first, rng)),
            Notes::Greedy(greedy) => Some(greedy.pick(&self.known, first, rng)),
            Notes::Expert(expert) => Some(expert.pick(&self.known, first, rng, plans)),
        }
    }
}

/// What a save holds of a mind, beside its seat.
#[derive(Default)]
pub(crate) struct Recollection {
    pub(crate) memory: Vec<Seen>,
    pub(crate) guesses: Vec<Card>,
    pub(crate) pairs: Vec<Card>,
    pub(crate) passed: bool,
}

/// Copying, comparing and saving.
impl Mind {
    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let notes = match &self.notes {
            Notes::Person | Notes::Custom | Notes::Basic => self.notes.clone(),
            Notes::Greedy(greedy) => Notes::Greedy(greedy.try_clone()?),
            Notes::Expert(expert) => Notes::Expert(expert.try_clone()?),
        };
        let known = self.known.try_clone()?;
        Ok(Self {
            known,
            notes,
            ..*self
        })
    }

    /// A card of each pair that it means to take. It takes the last of them first.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Card> {
        let greedy = match &self.notes {
            Notes::Person | Notes::Custom | Notes::Basic => None,
            Notes::Greedy(greedy) | Notes::Expert(Expert { greedy, .. }) => Some(greedy),
        };
        greedy
            .into_iter()
            .flat_map(|greedy| greedy.pairs(&self.known))
    }

    pub(crate) fn has_passed(&self) -> bool {
        matches!(&self.notes, Notes::Expert(expert) if expert.has_passed(&self.known))
    }

    /// Gives a new mind what it could have learnt.
    pub(crate) fn recollect(&mut self, past: &Recollection) {
        for &Seen { card, num } in &past.memory {
            self.known.memory.insert(card, num);
        }
        self.known.guesses.set_members(&past.guesses);
        match &mut self.notes {
            Notes::Person | Notes::Custom | Notes::Basic => {}
            Notes::Greedy(greedy) => greedy.set_pairs(&past.pairs),
            Notes::Expert(expert) => {
                expert.greedy.set_pairs(&past.pairs);
                expert.set_passed(&self.known, past.passed);
            }
        }
    }
}

/// Equal minds go on alike. They are those that a save cannot tell apart.
impl PartialEq for Mind {
    fn eq(&self, other: &Self) -> bool {
        self.seat == other.seat
            && self.known.memory.iter().eq(other.known.memory.iter())
            && self
                .known
                .guesses
                .members()
                .eq(other.known.guesses.members())
            && self.pairs().eq(other.pairs())
            && self.has_passed() == other.has_passed()
    }
}
