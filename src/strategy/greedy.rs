//! Greedy takes any pair that it remembers, and guesses only among the cards that it does not
//! remember.

use super::knowledge::Knowledge;
use super::{SavedSeat, basic};
use crate::Error;
use crate::board::{Place, Seen};
use crate::memory::BoardMemory;
use crate::rng::ComputerRng;
use crate::support::fallible;

#[derive(Clone)]
pub(super) struct Greedy {
    /// A stack of the pairs that it has come to remember, each as the card to flip first. The
    /// newest is taken first, which decides seeded picks. One that is no longer remembered stays
    /// until it is on top.
    pairs: Vec<Place>,
    count: usize,
}

impl Greedy {
    /// It empties the stack before each mismatch of its own, and any seat's mismatch adds at most
    /// two.
    pub(super) fn new(seats: usize) -> Result<Self, Error> {
        Ok(Self {
            pairs: fallible::filled(0, 2 * seats)?,
            count: 0,
        })
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let pairs = fallible::copy(&self.pairs)?;
        Ok(Self { pairs, ..*self })
    }

    /// The entries of the stack that can still be played: the topmost of each pair that it
    /// remembers.
    pub(super) fn pairs(&self, known: &Knowledge) -> impl Iterator<Item = Place> {
        let stack = &self.pairs[..self.count];
        (1..).zip(stack).filter_map(move |(above, &place)| {
            let pair = [place, known.memory.remembered_partner(place)?];
            let is_topmost = !stack[above..].iter().any(|later| pair.contains(later));
            is_topmost.then_some(place)
        })
    }

    pub(super) fn set_pairs(&mut self, pairs: &[Place]) {
        self.count = pairs.len();
        self.pairs[..self.count].copy_from_slice(pairs);
    }

    pub(super) fn start_again(&mut self) {
        self.count = 0;
    }

    #[inline(always)]
    pub(super) fn watch_mismatch(&mut self, known: &mut Knowledge, [first, second]: [Seen; 2]) {
        self.remember(known, first);
        self.remember(known, second);
    }

    #[inline(always)]
    fn remember(&mut self, known: &mut Knowledge, seen @ Seen { place, num }: Seen) {
        if let Some(partner) = known.partner(seen) {
            self.pairs[self.count] = partner;
            self.count += 1;
        }
        match known.memory.insert(place, num) {
            Some(forgotten) => known.guesses.replace(place, forgotten),
            None => known.guesses.remove(place),
        }
    }

    /// The card to flip first, of the newest pair that it remembers.
    #[inline(always)]
    pub(super) fn remembered_pair(&mut self, known: &Knowledge) -> Option<Place> {
        while self.count > 0 {
            let place = self.pairs[self.count - 1];
            if known.memory.remembered_partner(place).is_some() {
                return Some(place);
            }
            self.count -= 1;
        }
        None
    }

    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        known: &Knowledge,
        first: Option<Seen>,
        rng: &mut ComputerRng,
    ) -> Place {
        if first.is_none() {
            if let Some(place) = self.remembered_pair(known) {
                return place;
            }
        }
        basic::pick(known, first, rng)
    }
}

/// Checks a saved stack of pairs. `mismatches` counts from the seat's own latest one, that one
/// included.
pub(super) fn check_pairs(
    pairs: &[Place],
    memory: &BoardMemory,
    mismatches: usize,
) -> Result<(), &'static str> {
    // A longer stack could outgrow the room that `Greedy::new` gives it.
    if pairs.len() > 2 * mismatches {
        return Err("\"pairs\" lists more pairs than this seat can have seen since its last turn");
    }
    let is_another_pair = |(index, &place): (usize, &Place)| {
        memory.remembered_partner(place).is_some_and(|partner| {
            !pairs[..index].contains(&place) && !pairs[..index].contains(&partner)
        })
    };
    let paired = memory
        .iter()
        .filter_map(|(place, _)| memory.remembered_partner(place));
    if pairs.iter().enumerate().all(is_another_pair) && 2 * pairs.len() == paired.count() {
        Ok(())
    } else {
        Err("\"pairs\" must list one card of each pair in the memory, and no other")
    }
}

/// It begins a move with the newest pair that it remembers, or else with a guess.
pub(super) fn could_start_with(first: Seen, saved: &SavedSeat) -> bool {
    match saved.pairs.last() {
        Some(&place) => place == first.place,
        None => saved.guesses.contains(&first.place),
    }
}
