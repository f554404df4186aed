//! The first-in, first-out memory of k cards. `fifo` has its rule; `ring` stores any cards, and
//! `board_memory` those of one board.

mod board_memory;
mod fifo;
mod ring;

pub(crate) use board_memory::BoardMemory;
pub use ring::MemoryIter;

use std::fmt;
use std::hash::Hash;

use crate::Error;
use fifo::Queue;
use ring::Ring;

/// A first-in, first-out memory of at most k cards.
///
/// A card is known by a key of your choice, such as its position, and is remembered with the number
/// that it had when inserted. Looking never changes the order. Inserting, finding and removing take
/// expected amortised constant time, unless more than two remembered cards share a number. Storage
/// grows with the most cards remembered at once, so a huge k costs nothing by itself.
///
/// ```
/// use cardmatch::Memory;
///
/// let mut memory = Memory::new(2);
/// memory.insert((0, 0), 7)?;
/// memory.insert((0, 1), 3)?;
/// assert_eq!(memory.find(7), Some((0, 0)));
///
/// // A third card pushes out the oldest.
/// assert_eq!(memory.insert((2, 2), 5)?, Some((0, 0)));
/// assert_eq!(memory.find(7), None);
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone)]
pub struct Memory<K> {
    k: usize,
    ring: Ring<K>,
}

impl<K: Copy + Eq + Hash> Memory<K> {
    /// An empty memory of at most `k` cards. With `k` = 0 it remembers nothing.
    pub const fn new(k: usize) -> Self {
        Self {
            k,
            ring: Ring::new(),
        }
    }

    /// The most cards that it remembers.
    pub fn k(&self) -> usize {
        self.k
    }

    /// How many cards it remembers now.
    pub fn len(&self) -> usize {
        self.ring.len()
    }

    /// Whether it remembers no card.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether it remembers this card.
    pub fn contains(&self, key: K) -> bool {
        self.ring.number_of(key).is_some()
    }

    /// Remembers a card, and returns the card forgotten to make room: the oldest if the memory was
    /// full, or this very card if k is 0.
    ///
    /// A card already remembered does not become newer, unless its number differs from before.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    #[inline(always)]
    pub fn insert(&mut self, key: K, num: i32) -> Result<Option<K>, Error> {
        if self.len() == self.ring.capacity() && self.len() < self.k && !self.contains(key) {
            let capacity = (2 * self.len()).max(8).min(self.k);
            self.ring = self.ring.with_capacity(capacity, key)?;
        }
        Ok(fifo::insert(&mut self.ring, self.k, key, num))
    }

    /// The oldest card remembered with this number.
    ///
    /// That may be the very card whose partner you want: see [`find_partner`](Self::find_partner).
    #[inline(always)]
    pub fn find(&self, num: i32) -> Option<K> {
        self.ring.keys_with(num).next()
    }

    /// The oldest card remembered with this number, other than `key`.
    #[inline(always)]
    pub fn find_partner(&self, key: K, num: i32) -> Option<K> {
        self.ring.keys_with(num).find(|&stored| stored != key)
    }

    /// Forgets a card, which makes room for another at once. Returns whether it was remembered.
    #[inline(always)]
    pub fn remove(&mut self, key: K) -> bool {
        self.ring.remove(key)
    }

    /// Forgets every card that `keep` rejects.
    pub fn retain(&mut self, keep: impl FnMut(K, i32) -> bool) {
        self.ring.retain(keep);
    }

    /// Forgets every card, and keeps the storage.
    pub fn clear(&mut self) {
        self.retain(|_, _| false);
    }

    /// The cards remembered, each with its number, oldest first.
    pub fn iter(&self) -> MemoryIter<'_, K> {
        self.ring.iter()
    }
}

impl<'a, K: Copy + Eq + Hash> IntoIterator for &'a Memory<K> {
    type Item = (K, i32);
    type IntoIter = MemoryIter<'a, K>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Equal memories have the same k and remember the same cards in the same order.
impl<K: Copy + Eq + Hash> PartialEq for Memory<K> {
    fn eq(&self, other: &Self) -> bool {
        self.k == other.k && self.iter().eq(other.iter())
    }
}

impl<K: Copy + Eq + Hash> Eq for Memory<K> {}

impl<K: Copy + Eq + Hash + fmt::Debug> fmt::Debug for Memory<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Memory(k = {}) ", self.k)?;
        f.debug_map().entries(self.iter()).finish()
    }
}
