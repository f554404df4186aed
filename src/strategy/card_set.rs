//! A set of a board's cards, with removal, replacement and a uniform pick in constant time.

use crate::Error;
use crate::board::Card;
use crate::support::fallible;
use crate::support::rng::{Draw, Picks};

const ABSENT: u32 = u32::MAX;

/// Two arrays of one length, interleaved so that they share a buffer and its bounds.
#[derive(Clone, Copy)]
struct Entry {
    /// The member in this place. Their order decides seeded picks.
    member: Card,
    /// The place of this card.
    place: u32,
}

#[derive(Clone)]
pub(crate) struct CardSet {
    entries: Vec<Entry>,
    len: usize,
}

fn in_order(cards: usize) -> impl ExactSizeIterator<Item = Entry> {
    (0..cards as u32).map(|place| Entry {
        member: place,
        place,
    })
}

impl CardSet {
    pub(crate) fn all(cards: usize) -> Result<Self, Error> {
        Ok(Self {
            entries: fallible::collect(in_order(cards))?,
            len: cards,
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let entries = fallible::copy(&self.entries)?;
        Ok(Self { entries, ..*self })
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = Card> {
        self.entries[..self.len].iter().map(|entry| entry.member)
    }

    /// Makes it these different cards, in this order.
    pub(crate) fn set_members(&mut self, cards: &[Card]) {
        self.entries
            .iter_mut()
            .for_each(|entry| entry.place = ABSENT);
        for (place, &card) in (0..).zip(cards) {
            self.put(place, card);
        }
        self.len = cards.len();
    }

    /// Makes it equal to [`all`](Self::all) again, without allocating.
    pub(crate) fn refill(&mut self) {
        self.len = self.entries.len();
        for (entry, fresh) in self.entries.iter_mut().zip(in_order(self.len)) {
            *entry = fresh;
        }
    }

    /// Takes a card out, if it is a member.
    #[inline(always)]
    pub(crate) fn remove(&mut self, card: Card) {
        let place = self
            .entries
            .get(card as usize)
            .map_or(ABSENT, |entry| entry.place);
        if place != ABSENT {
            self.len -= 1;
            self.put(place, self.entries[self.len].member);
            self.entries[card as usize].place = ABSENT;
        }
    }

    /// Takes out a member, and then adds `other`.
    #[inline(always)]
    pub(crate) fn replace(&mut self, member: Card, other: Card) {
        let place = std::mem::replace(&mut self.entries[member as usize].place, ABSENT);
        self.put(place, other);
    }

    #[inline(always)]
    fn put(&mut self, place: u32, card: Card) {
        self.entries[place as usize].member = card;
        self.entries[card as usize].place = place;
    }

    /// How many members there are other than `except`, which is one of them.
    pub(crate) fn count(&self, except: Option<Card>) -> usize {
        self.len - usize::from(except.is_some())
    }

    /// Member `index` of those that [`count`](Self::count) counts.
    pub(crate) fn nth(&self, index: usize, except: Option<Card>) -> Card {
        match self.entries[index].member {
            card if Some(card) == except => self.entries[self.len - 1].member,
            card => card,
        }
    }

    /// Any of the members that [`count`](Self::count) counts, uniformly. There must be one.
    #[inline]
    pub(crate) fn pick(&self, rng: &mut Picks, except: Option<Card>) -> Card {
        self.nth(rng.below(self.count(except)), except)
    }
}
