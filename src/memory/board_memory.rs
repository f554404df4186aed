//! A computer's memory. A board's places and numbers are small, so they index it with no hashing.

use super::fifo;
use super::fifo::Queue;
use crate::Error;
use crate::support::fallible;

/// The slot that holds no card and closes the ring. The card in place p has slot p + 1.
const ANCHOR: u32 = 0;

#[derive(Clone, Copy, Default)]
struct Slot {
    /// 0 while the card is not remembered.
    num: i32,
    older: u32,
    newer: u32,
}

#[derive(Clone)]
pub(crate) struct BoardMemory {
    k: usize,
    len: usize,
    slots: Vec<Slot>,
    /// For each number, the exclusive or of the slots that hold it. There are at most two.
    slots_by_number: Vec<u32>,
}

impl BoardMemory {
    pub(crate) fn new(k: usize, cards: usize) -> Result<Self, Error> {
        Ok(Self {
            k,
            len: 0,
            slots: fallible::filled(Slot::default(), cards + 1)?,
            slots_by_number: fallible::filled(ANCHOR, cards / 2 + 1)?,
        })
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            slots: fallible::copy(&self.slots)?,
            slots_by_number: fallible::copy(&self.slots_by_number)?,
            ..*self
        })
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, place: u32, num: i32) -> Option<u32> {
        fifo::insert(self, self.k, place, num)
    }

    #[inline(always)]
    pub(crate) fn forget(&mut self, place: u32) {
        self.remove(place);
    }

    #[inline(always)]
    pub(crate) fn contains(&self, place: u32) -> bool {
        self.number_of(place).is_some()
    }

    /// The other card with this card's number, if it is remembered.
    #[inline(always)]
    pub(crate) fn partner(&self, place: u32, num: i32) -> Option<u32> {
        let own = if self.contains(place) {
            place + 1
        } else {
            ANCHOR
        };
        (self.slots_by_number[num as usize] ^ own).checked_sub(1)
    }

    /// This card's partner, if both are remembered.
    #[inline(always)]
    pub(crate) fn remembered_partner(&self, place: u32) -> Option<u32> {
        self.partner(place, self.number_of(place)?)
    }

    /// The place of the card that has this many newer ones. There must be one.
    pub(crate) fn newest(&self, newer_ones: usize) -> u32 {
        (0..=newer_ones).fold(ANCHOR, |slot, _| self.slots[slot as usize].older) - 1
    }

    pub(crate) fn k(&self) -> usize {
        self.k
    }

    /// The places and numbers remembered, oldest first.
    pub(crate) fn iter(&self) -> impl ExactSizeIterator<Item = (u32, i32)> {
        let mut slot = ANCHOR;
        (0..self.len).map(move |_| {
            slot = self.slots[slot as usize].newer;
            (slot - 1, self.slots[slot as usize].num)
        })
    }
}

impl Queue for BoardMemory {
    type Key = u32;

    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn number_of(&self, place: u32) -> Option<i32> {
        Some(self.slots[place as usize + 1].num).filter(|&num| num != 0)
    }

    #[inline(always)]
    fn push(&mut self, place: u32, num: i32) {
        let slot = place + 1;
        let older = std::mem::replace(&mut self.slots[ANCHOR as usize].older, slot);
        self.slots[older as usize].newer = slot;
        let newer = ANCHOR;
        self.slots[slot as usize] = Slot { num, older, newer };
        self.slots_by_number[num as usize] ^= slot;
        self.len += 1;
    }

    #[inline(always)]
    fn replace_oldest(&mut self, place: u32, num: i32) -> u32 {
        let oldest = self.slots[ANCHOR as usize].newer - 1;
        self.remove(oldest);
        self.push(place, num);
        oldest
    }

    #[inline(always)]
    fn remove(&mut self, place: u32) -> bool {
        let Slot { num, older, newer } = self.slots[place as usize + 1];
        if num == 0 {
            return false;
        }
        self.slots[place as usize + 1].num = 0;
        self.slots[older as usize].newer = newer;
        self.slots[newer as usize].older = older;
        self.slots_by_number[num as usize] ^= place + 1;
        self.len -= 1;
        true
    }
}
