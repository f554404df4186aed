//! The key of C's memory.

use std::hash::{Hash, Hasher};

use crate::board::Figure;
use crate::memory::Memory;

/// A card as the memory knows it. It is compared and handed back, never followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Address(pub(super) *mut Figure);

impl Hash for Address {
    /// Neighbouring cards hash as consecutive integers, which collide least.
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_usize(self.0.addr() / size_of::<Figure>());
    }
}

/// Removes a table's cards by walking the smaller of the table and the memory.
pub(super) fn forget_cards(memory: &mut Memory<Address>, cards: *mut [Figure]) {
    let first = cards.cast::<Figure>();
    if cards.len() < memory.len() {
        for index in 0..cards.len() {
            memory.remove(Address(first.wrapping_add(index)));
        }
    } else {
        let table = first..first.wrapping_add(cards.len());
        memory.retain(|card, _| !table.contains(&card.0));
    }
}

#[test]
fn neighbouring_cards_hash_as_consecutive_integers() {
    use crate::support::hash::spread;
    let card = std::ptr::null_mut::<Figure>().wrapping_add(5);
    assert_eq!(spread(Address(card)), spread(5_usize));
}
