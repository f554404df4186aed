//! What a seat remembers of the moves that it watches, and how the strategies pick from that.

use super::card_set::{Card, CardSet};
use super::view::{Seen, View};
use crate::rng::Rng;
use crate::{Error, Memory, Seat, Size, Strategy, fallible};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) seat: Seat,
    /// A person's has k = 0.
    pub(super) memory: Memory<Card>,
    pub(super) picker: Picker,
}

impl Player {
    /// Allocates all that the seat will ever need, so that no flip can run out of memory.
    pub(super) fn new(seat: Seat, size: Size, seats: usize) -> Result<Self, Error> {
        let (k, strategy) = match seat {
            Seat::Human => (0, None),
            Seat::Computer { strategy, k } => (k, Some(strategy)),
            Seat::Custom { k } => (k, None),
        };
        let mut memory = Memory::new(k);
        memory.reserve(size.cards(), 0)?;
        let picker = match strategy {
            None | Some(Strategy::Basic) => Picker::Basic,
            Some(Strategy::Greedy) => Picker::Greedy {
                unheld: CardSet::all(size.cards())?,
                pairs: fallible::with_capacity(2 * seats)?,
            },
        };
        Ok(Self {
            seat,
            memory,
            picker,
        })
    }

    /// Prepares for another game. The finished one has left the memory empty.
    pub(super) fn start_again(&mut self) {
        if let Picker::Greedy { unheld, pairs } = &mut self.picker {
            unheld.refill();
            pairs.clear();
        }
    }

    /// Takes in a card of any seat's mismatch.
    #[inline]
    pub(super) fn remember(&mut self, Seen { card, num }: Seen) {
        let forgotten = self.memory.insert_reserved(card, num);
        if let Picker::Greedy { unheld, pairs } = &mut self.picker {
            unheld.remove(card);
            if let Some(forgotten) = forgotten {
                unheld.insert(forgotten);
            }
            if let Some(partner) = self.memory.find_partner(card, num) {
                pairs.push([partner, card]);
            }
        }
    }

    /// Drops a card of any seat's match.
    #[inline]
    pub(super) fn forget(&mut self, card: Card) {
        self.memory.remove(card);
        if let Picker::Greedy { unheld, .. } = &mut self.picker {
            unheld.remove(card);
        }
    }
}

/// A strategy, with the indexes that let it pick in constant time. They follow from the memory and
/// add nothing to what the seat knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Picker {
    /// Seats that are picked for from outside have this one too, since it costs nothing.
    Basic,
    Greedy {
        /// The unmatched cards that the memory does not hold.
        unheld: CardSet,
        /// Pairs that the memory held at some time since this seat last missed. It uses them up
        /// before it misses again, so there are at most two for each seat's mismatch.
        pairs: Vec<[Card; 2]>,
    },
}

impl Picker {
    #[inline]
    pub(super) fn pick(&mut self, view: &View<'_>, rng: &mut Rng) -> Card {
        if let Some(partner) = view.held_partner() {
            return partner;
        }
        match self {
            Self::Basic => view.unmatched.pick(rng, view.first_card()),
            Self::Greedy { unheld, pairs } => {
                while let Some(pair) = pairs.pop() {
                    // Since then a card may have been evicted, or the pair taken.
                    if pair.iter().all(|&card| view.memory.contains(card)) {
                        return pair[0];
                    }
                }
                unheld.pick(rng, view.first_card())
            }
        }
    }
}
