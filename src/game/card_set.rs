//! A set of a board's cards, with insertion, removal and a uniform pick in constant time.

use crate::rng::Rng;
use crate::{Error, fallible};

/// A card, by its place in reading order.
pub(super) type Card = u32;

const ABSENT: u32 = u32::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct CardSet {
    /// The first `len` are the members. Their order decides seeded picks.
    members: Vec<Card>,
    /// Where in `members` each card of the board is.
    places: Vec<u32>,
    len: usize,
}

impl CardSet {
    pub(super) fn all(cards: usize) -> Result<Self, Error> {
        Ok(Self {
            members: fallible::collect(0..cards as u32)?,
            places: fallible::collect(0..cards as u32)?,
            len: cards,
        })
    }

    /// Makes it equal to [`all`](Self::all) again, without allocating.
    pub(super) fn refill(&mut self) {
        for (card, (member, place)) in self.members.iter_mut().zip(&mut self.places).enumerate() {
            (*member, *place) = (card as u32, card as u32);
        }
        self.len = self.members.len();
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub(super) fn contains(&self, card: Card) -> bool {
        self.places[card as usize] != ABSENT
    }

    /// Adds a card that is not a member.
    pub(super) fn insert(&mut self, card: Card) {
        self.members[self.len] = card;
        self.places[card as usize] = self.len as u32;
        self.len += 1;
    }

    /// Takes a card out, if it is a member.
    pub(super) fn remove(&mut self, card: Card) {
        let place = self.places[card as usize];
        if place != ABSENT {
            self.len -= 1;
            let last = self.members[self.len];
            self.members[place as usize] = last;
            self.places[last as usize] = place;
            self.places[card as usize] = ABSENT;
        }
    }

    /// How many members there are other than `except`, which is one of them.
    pub(super) fn count(&self, except: Option<Card>) -> usize {
        self.len - usize::from(except.is_some())
    }

    /// Member `index` of those that [`count`](Self::count) counts.
    pub(super) fn nth(&self, index: usize, except: Option<Card>) -> Card {
        let card = self.members[index];
        let last = self.members[self.len - 1];
        if Some(card) == except { last } else { card }
    }

    /// Any of the members that [`count`](Self::count) counts, uniformly. There must be one.
    #[inline]
    pub(super) fn pick(&self, rng: &mut Rng, except: Option<Card>) -> Card {
        self.nth(rng.below(self.count(except)), except)
    }
}
