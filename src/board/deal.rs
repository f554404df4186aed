//! The one deal, for Rust's boards and for C's tables.

use super::figure::Figure;
use crate::rng::{Draw, deal_stream};

/// Numbers the cards by an inside-out Fisher-Yates shuffle, a pair at a time.
///
/// Users keep seeds: the result for a seed must never change.
pub(crate) fn deal(cards: &mut [Figure], seed: u64) {
    let mut rng = deal_stream(seed);
    for pair in 0..cards.len() / 2 {
        let dealt = 2 * pair;
        let targets = rng.two_below(dealt + 1, dealt + 2);
        for (end, target) in (dealt..).zip(targets) {
            cards[end].num = cards[target].num;
            cards[target].num = pair as i32 + 1;
        }
    }
}
