//! The first-in, first-out memory.

mod support;

use cardmatch::Memory;
use proptest::prelude::*;
use support::seeded;

fn insert(memory: &mut Memory<char>, cards: &str) {
    for card in cards.chars() {
        memory.insert(card, card as i32).unwrap();
    }
}

fn memory_of(k: usize, cards: &str) -> Memory<char> {
    let mut memory = Memory::new(k);
    insert(&mut memory, cards);
    memory
}

fn held(memory: &Memory<char>) -> String {
    memory.iter().map(|(card, _)| card).collect()
}

#[test]
fn inserting_a_held_card_evicts_nothing_and_keeps_its_place() {
    assert_eq!(held(&memory_of(2, "ABB")), "AB");
    assert_eq!(held(&memory_of(2, "ABAC")), "BC");
}

#[test]
fn finding_a_card_does_not_renew_it() {
    let mut memory = memory_of(2, "AB");
    assert_eq!(memory.find('A' as i32), Some('A'));
    insert(&mut memory, "C");
    assert_eq!(held(&memory), "BC");
}

#[test]
fn removing_from_the_middle_frees_a_place() {
    let mut memory = memory_of(3, "ABC");
    memory.remove('B');
    insert(&mut memory, "D");
    assert_eq!(held(&memory), "ACD");
    insert(&mut memory, "E");
    assert_eq!(held(&memory), "CDE");
}

#[test]
fn a_removed_card_comes_back_as_new() {
    let mut memory = memory_of(2, "AB");
    memory.remove('A');
    insert(&mut memory, "AC");
    assert_eq!(held(&memory), "AC");
}

#[test]
fn a_cleared_memory_is_as_new() {
    let mut memory = memory_of(3, "abcd");
    memory.clear();
    assert_eq!(memory, Memory::new(3));
    insert(&mut memory, "cb");
    assert!((&memory).into_iter().map(|(key, _)| key).eq(['c', 'b']));
}

#[test]
fn equality_is_k_and_order_whatever_the_history() {
    assert_eq!(memory_of(2, "ABC"), memory_of(2, "BC"));
    assert_ne!(memory_of(2, "BC"), memory_of(2, "CB"));
    assert_ne!(memory_of(2, "BC"), memory_of(3, "BC"));
}

#[test]
fn storage_follows_the_cards_held_and_not_k() {
    let bytes = |k, cards| allocation_counter::measure(|| drop(memory_of(k, cards))).bytes_total;
    assert_eq!(bytes(usize::MAX, ""), 0);
    assert_eq!(bytes(0, "ABC"), 0);
    assert!(bytes(usize::MAX, "ABC") < 2048);
}

#[test]
fn a_full_memory_allocates_no_more() {
    let mut memory = Memory::new(100);
    let mut churn = |cards: std::ops::Range<i32>| {
        for card in cards {
            memory.insert(card, card / 2).unwrap();
            memory.remove(card - card % 50 - 1);
        }
    };
    churn(0..200);
    assert_eq!(
        allocation_counter::measure(|| churn(200..20_000)).count_total,
        0
    );
}

#[derive(Clone, Debug)]
enum Call {
    Insert(u64, i32),
    Remove(u64),
    KeepOddKeys,
}

/// Few keys and fewer numbers, so that they repeat; scattered, so that they share hash chains.
fn keys() -> Vec<u64> {
    (0..40_u64).map(|key| key.pow(11)).collect()
}

fn numbers() -> Vec<i32> {
    (-6..6_i32).map(|num| num.wrapping_pow(17)).collect()
}

fn call() -> impl Strategy<Value = Call> {
    let key = || prop::sample::select(keys());
    let num = prop::sample::select(numbers());
    prop_oneof![
        30 => (key(), num).prop_map(|(key, num)| Call::Insert(key, num)),
        10 => key().prop_map(Call::Remove),
        1 => Just(Call::KeepOddKeys),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn it_agrees_with_a_plain_list(
        k in prop_oneof![0..5_usize, 5..40_usize, Just(usize::MAX)],
        calls in prop::collection::vec(call(), 0..200),
    ) {
        let mut memory = Memory::new(k);
        let mut list: Vec<(u64, i32)> = Vec::new();
        for call in calls {
            match call {
                Call::Insert(key, num) => {
                    if !list.contains(&(key, num)) {
                        list.retain(|card| card.0 != key);
                        list.push((key, num));
                    }
                    let evicted = (list.len() > k).then(|| list.remove(0).0);
                    prop_assert_eq!(memory.insert(key, num), Ok(evicted));
                }
                Call::Remove(key) => {
                    let place = list.iter().position(|card| card.0 == key);
                    prop_assert_eq!(memory.remove(key), place.map(|at| list.remove(at)).is_some());
                }
                Call::KeepOddKeys => {
                    list.retain(|card| card.0 % 2 == 1);
                    memory.retain(|key, _| key % 2 == 1);
                }
            }
            prop_assert_eq!(&memory.iter().collect::<Vec<_>>(), &list);
            prop_assert_eq!(memory.len(), list.len());
            prop_assert_eq!(memory.iter().size_hint(), (list.len(), Some(list.len())));
            // Every key and number in use, so that those evicted or removed must miss.
            for key in keys() {
                prop_assert_eq!(memory.contains(key), list.iter().any(|card| card.0 == key));
            }
            for num in numbers() {
                let oldest = list.iter().find(|card| card.1 == num).map(|card| card.0);
                prop_assert_eq!(memory.find(num), oldest);
            }
            for &(key, num) in &list {
                let mut alike = list.iter().filter(|card| card.1 == num).map(|card| card.0);
                prop_assert_eq!(memory.find_partner(key, num), alike.find(|&other| other != key));
            }
        }
    }
}
