//! The rule of every memory: first in, first out.

/// Cards in order of age, each with a number. There must be room for what is added.
pub(super) trait Queue {
    type Key: Copy;

    fn len(&self) -> usize;
    fn number_of(&self, key: Self::Key) -> Option<i32>;
    fn push(&mut self, key: Self::Key, num: i32);
    /// Adds a card as the newest and takes out the oldest, which it returns. There must be one.
    fn replace_oldest(&mut self, key: Self::Key, num: i32) -> Self::Key;
    /// Returns whether the card was remembered.
    fn remove(&mut self, key: Self::Key) -> bool;
}

/// Remembers a card in a memory of `k`, and returns the card forgotten to make room.
#[inline(always)]
pub(super) fn insert<Q: Queue>(queue: &mut Q, k: usize, key: Q::Key, num: i32) -> Option<Q::Key> {
    match queue.number_of(key) {
        Some(stored) if stored == num => return None,
        Some(_) => _ = queue.remove(key),
        None => {}
    }
    if queue.len() < k {
        queue.push(key, num);
        None
    } else if k == 0 {
        Some(key)
    } else {
        Some(queue.replace_oldest(key, num))
    }
}
