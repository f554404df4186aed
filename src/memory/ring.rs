//! A queue of cards with constant-time lookup and removal anywhere.
//!
//! The cards sit in the slots of one buffer, linked by index into a ring in order of age. Each is
//! also on two hash chains, one found by its key and one by its number.
//!
//! Left to itself the compiler does not inline these steps, which slows C's calls down.

use std::hash::Hash;

use super::fifo::Queue;
use crate::Error;
use crate::support::fallible;
use crate::support::hash::spread;

/// The slot that holds no card and closes the ring: the oldest card follows it.
const ANCHOR: u32 = 0;
/// Ends a chain. It is past any buffer, so one bounds check also finds the end.
const END: u32 = u32::MAX;

const BY_KEY: usize = 0;
const BY_NUM: usize = 1;

#[derive(Clone, Copy, Debug)]
struct Slot<K> {
    key: K,
    num: i32,
    older: u32,
    /// In a vacant slot, the next vacant one.
    newer: u32,
    /// The next slot on each chain. Chains run oldest first.
    next: [u32; 2],
}

#[derive(Clone)]
pub(super) struct Ring<K> {
    slots: Vec<Slot<K>>,
    /// The first slot of each chain.
    buckets: Vec<[u32; 2]>,
    /// How far to shift a hash to get a bucket.
    shift: u32,
    vacant: u32,
    len: usize,
}

impl<K: Copy + Eq + Hash> Ring<K> {
    pub(super) const fn new() -> Self {
        Self {
            slots: Vec::new(),
            buckets: Vec::new(),
            shift: 0,
            vacant: END,
            len: 0,
        }
    }

    /// A copy with room for `capacity` cards, which is at least `len`. Any key serves as `filler`.
    #[cold]
    pub(super) fn with_capacity(&self, capacity: usize, filler: K) -> Result<Self, Error> {
        if capacity > i32::MAX as usize {
            return Err(fallible::no_room_for::<Slot<K>>(capacity));
        }
        let mut slots = fallible::collect((0..capacity as u32 + 1).map(|slot| Slot {
            key: filler,
            num: 0,
            older: ANCHOR,
            newer: slot + 1,
            next: [END; 2],
        }))?;
        slots[ANCHOR as usize].newer = ANCHOR;
        // A collision costs a mispredicted branch, so while buckets are cheap there are plenty.
        let buckets = (16 * capacity.clamp(1, 256))
            .max(capacity)
            .next_power_of_two();
        let mut copy = Self {
            slots,
            buckets: fallible::filled([END; 2], buckets)?,
            shift: u64::BITS - buckets.ilog2(),
            vacant: ANCHOR + 1,
            len: 0,
        };
        self.iter().for_each(|(key, num)| copy.push(key, num));
        Ok(copy)
    }

    pub(super) fn capacity(&self) -> usize {
        self.slots.len().saturating_sub(1)
    }

    #[inline(always)]
    fn slot_of(&self, key: K) -> Option<u32> {
        self.chain(BY_KEY, self.bucket(key))
            .find_map(|(slot, stored)| (stored.key == key).then_some(slot))
    }

    /// The cards with this number, oldest first.
    #[inline(always)]
    pub(super) fn keys_with(&self, num: i32) -> impl Iterator<Item = K> {
        self.chain(BY_NUM, self.bucket(num))
            .filter_map(move |(_, stored)| (stored.num == num).then_some(stored.key))
    }

    pub(super) fn iter(&self) -> MemoryIter<'_, K> {
        MemoryIter {
            slots: &self.slots,
            latest: ANCHOR,
            left: self.len,
        }
    }

    #[inline(always)]
    fn vacate(&mut self, slot: u32) {
        self.unlink(slot);
        self.slots[slot as usize].newer = self.vacant;
        self.vacant = slot;
        self.len -= 1;
    }

    pub(super) fn retain(&mut self, mut keep: impl FnMut(K, i32) -> bool) {
        let mut last_kept = ANCHOR;
        for _ in 0..self.len {
            let slot = self.slots[last_kept as usize].newer;
            let Slot { key, num, .. } = self.slots[slot as usize];
            if keep(key, num) {
                last_kept = slot;
            } else {
                self.vacate(slot);
            }
        }
    }

    #[inline(always)]
    fn bucket(&self, value: impl Hash) -> usize {
        (spread(value) >> self.shift) as usize
    }

    #[inline(always)]
    fn chain(&self, by: usize, bucket: usize) -> impl Iterator<Item = (u32, &Slot<K>)> {
        let mut slot = self.buckets.get(bucket).map_or(END, |heads| heads[by]);
        std::iter::from_fn(move || {
            let stored = self.slots.get(slot as usize)?;
            Some((std::mem::replace(&mut slot, stored.next[by]), stored))
        })
    }

    /// Finds the link to `from` on a chain and points it at `to`.
    #[inline(always)]
    fn redirect(&mut self, by: usize, bucket: usize, from: u32, to: u32) {
        let mut link = &mut self.buckets[bucket][by];
        while *link != from {
            let slot = *link as usize;
            link = &mut self.slots[slot].next[by];
        }
        *link = to;
    }

    #[inline(always)]
    fn link(&mut self, slot: u32, key: K, num: i32) {
        let newest = std::mem::replace(&mut self.slots[ANCHOR as usize].older, slot);
        self.slots[newest as usize].newer = slot;
        self.slots[slot as usize] = Slot {
            key,
            num,
            older: newest,
            newer: ANCHOR,
            next: [END; 2],
        };
        self.redirect(BY_KEY, self.bucket(key), END, slot);
        self.redirect(BY_NUM, self.bucket(num), END, slot);
    }

    #[inline(always)]
    fn unlink(&mut self, slot: u32) -> K {
        let stored = self.slots[slot as usize];
        self.slots[stored.older as usize].newer = stored.newer;
        self.slots[stored.newer as usize].older = stored.older;
        self.redirect(BY_KEY, self.bucket(stored.key), slot, stored.next[BY_KEY]);
        self.redirect(BY_NUM, self.bucket(stored.num), slot, stored.next[BY_NUM]);
        stored.key
    }
}

impl<K: Copy + Eq + Hash> Queue for Ring<K> {
    type Key = K;

    fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    fn number_of(&self, key: K) -> Option<i32> {
        self.slot_of(key).map(|slot| self.slots[slot as usize].num)
    }

    #[inline(always)]
    fn push(&mut self, key: K, num: i32) {
        let slot = self.vacant;
        self.vacant = self.slots[slot as usize].newer;
        self.len += 1;
        self.link(slot, key, num);
    }

    #[inline(always)]
    fn replace_oldest(&mut self, key: K, num: i32) -> K {
        let slot = self.slots[ANCHOR as usize].newer;
        let oldest = self.unlink(slot);
        self.link(slot, key, num);
        oldest
    }

    #[inline(always)]
    fn remove(&mut self, key: K) -> bool {
        self.slot_of(key).map(|slot| self.vacate(slot)).is_some()
    }
}

/// The cards of a [`Memory`](crate::Memory), each with its number, oldest first.
#[derive(Clone, Debug)]
pub struct MemoryIter<'a, K> {
    slots: &'a [Slot<K>],
    latest: u32,
    left: usize,
}

impl<K: Copy> Iterator for MemoryIter<'_, K> {
    type Item = (K, i32);

    fn next(&mut self) -> Option<(K, i32)> {
        self.left = self.left.checked_sub(1)?;
        self.latest = self.slots[self.latest as usize].newer;
        let Slot { key, num, .. } = self.slots[self.latest as usize];
        Some((key, num))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<K: Copy> ExactSizeIterator for MemoryIter<'_, K> {}
