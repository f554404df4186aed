//! A set of a board's places, with removal, replacement and a uniform draw in constant time.

use crate::Error;
use crate::board::Place;
use crate::rng::{ComputerRng, Draw};
use crate::support::fallible;

const ABSENT: u32 = u32::MAX;

/// Two arrays of one length, interleaved so that they share a buffer and its bounds.
#[derive(Clone, Copy)]
struct Entry {
    /// The member with this index. Their order decides seeded picks.
    member: Place,
    /// The index of the member that is this place.
    index: u32,
}

#[derive(Clone)]
pub(super) struct PlaceSet {
    entries: Vec<Entry>,
    len: usize,
}

fn in_order(cards: usize) -> impl ExactSizeIterator<Item = Entry> {
    (0..cards as u32).map(|index| Entry {
        member: index,
        index,
    })
}

impl PlaceSet {
    pub(super) fn all(cards: usize) -> Result<Self, Error> {
        Ok(Self {
            entries: fallible::collect(in_order(cards))?,
            len: cards,
        })
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let entries = fallible::copy(&self.entries)?;
        Ok(Self { entries, ..*self })
    }

    pub(super) fn members(&self) -> impl Iterator<Item = Place> {
        self.entries[..self.len].iter().map(|entry| entry.member)
    }

    /// Makes it these different places, in this order.
    pub(super) fn set_members(&mut self, places: &[Place]) {
        self.entries
            .iter_mut()
            .for_each(|entry| entry.index = ABSENT);
        for (index, &place) in (0..).zip(places) {
            self.put(index, place);
        }
        self.len = places.len();
    }

    /// Makes it equal to [`all`](Self::all) again, without allocating.
    pub(super) fn refill(&mut self) {
        self.len = self.entries.len();
        for (entry, fresh) in self.entries.iter_mut().zip(in_order(self.len)) {
            *entry = fresh;
        }
    }

    /// Takes a place out, if it is a member.
    #[inline(always)]
    pub(super) fn remove(&mut self, place: Place) {
        let index = self
            .entries
            .get(place as usize)
            .map_or(ABSENT, |entry| entry.index);
        if index != ABSENT {
            self.len -= 1;
            self.put(index, self.entries[self.len].member);
            self.entries[place as usize].index = ABSENT;
        }
    }

    /// Takes out a member, and then adds `other`.
    #[inline(always)]
    pub(super) fn replace(&mut self, member: Place, other: Place) {
        let index = std::mem::replace(&mut self.entries[member as usize].index, ABSENT);
        self.put(index, other);
    }

    #[inline(always)]
    fn put(&mut self, index: u32, place: Place) {
        self.entries[index as usize].member = place;
        self.entries[place as usize].index = index;
    }

    /// How many members there are other than `except`, which is one of them.
    pub(super) fn count(&self, except: Option<Place>) -> usize {
        self.len - usize::from(except.is_some())
    }

    /// Member `index` of those that [`count`](Self::count) counts.
    pub(super) fn nth(&self, index: usize, except: Option<Place>) -> Place {
        match self.entries[index].member {
            place if Some(place) == except => self.entries[self.len - 1].member,
            place => place,
        }
    }

    /// Any of the members that [`count`](Self::count) counts, uniformly. There must be one.
    #[inline]
    pub(super) fn draw(&self, rng: &mut ComputerRng, except: Option<Place>) -> Place {
        self.nth(rng.below(self.count(except)), except)
    }
}
