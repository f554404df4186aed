//! Expert's best move in every position, by the recurrence that `docs/game.md` derives.

use super::odds;
use super::odds::Odds;
use super::seat::{Seat, Strategy};
use crate::Error;
use crate::board::Size;
use crate::limits::MAX_PLAN_STATES;
use crate::support::fallible;

/// Leads this close are equal, and the move with more new cards is made.
const TIE: f64 = 1e-9;

/// The best move, by its new cards. Where that is a pass, the better of the other two follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Advice {
    TwoNew,
    OneNew,
    PassOrTwo,
    PassOrOne,
}

/// The plans of a game's Experts. They never change, so all games of a contest share them.
#[derive(Clone, Default)]
pub(crate) struct Plans([Plan; 2]);

/// The advice for one k: a row for each number of pairs left, by cards remembered. Both count from
/// 1. It has no rows if k is above the number of pairs, since a rule then gives the same advice.
#[derive(Clone, Default)]
struct Plan {
    k: usize,
    row_len: usize,
    advice: Vec<Advice>,
}

/// The k of each seat that needs a plan.
fn needed(seats: impl ExactSizeIterator<Item = Seat>) -> impl Iterator<Item = usize> {
    let count = seats.len();
    let experts = seats.filter(move |seat| seat.strategy_among(count) == Some(Strategy::Expert));
    experts.map(Seat::k).filter(|&k| k > 0)
}

impl Plans {
    pub(crate) fn check(
        size: Size,
        seats: impl ExactSizeIterator<Item = Seat>,
    ) -> Result<(), Error> {
        let solved = needed(seats).filter(|&k| k <= size.pairs());
        match solved.map(|k| odds::states(size.pairs(), k)).max() {
            Some(states) if states > MAX_PLAN_STATES => Err(Error::TableTooLarge { states }),
            _ => Ok(()),
        }
    }

    pub(crate) fn solve(size: Size, seats: &[Seat]) -> Result<Self, Error> {
        let mut plans = Self::default();
        for (index, k) in needed(seats.iter().copied()).enumerate() {
            if k > size.pairs() {
                plans.0[index].k = k;
            } else if plans.0[0].k != k {
                plans.0[index] = solve(size.pairs(), k)?.0;
            }
        }
        Ok(plans)
    }

    pub(crate) fn try_clone(&self) -> Result<Self, Error> {
        let copy =
            |plan: &Plan| fallible::copy(&plan.advice).map(|advice| Plan { advice, ..*plan });
        Ok(Self([copy(&self.0[0])?, copy(&self.0[1])?]))
    }

    /// `remembered` cards are in a memory of `k`, and no two of them are a pair.
    pub(super) fn advice(&self, k: usize, pairs: usize, remembered: usize) -> Advice {
        let plan = &self.0[usize::from(self.0[0].k != k)];
        match remembered {
            0 => Advice::TwoNew,
            _ if plan.advice.is_empty() => advice_with_ample_memory(pairs, remembered),
            _ => plan.advice[(pairs - 1) * plan.row_len + remembered - 1],
        }
    }
}

/// The rule of Zwick and Paterson, "The memory game", Theoretical Computer Science 110(1), 1993.
fn advice_with_ample_memory(pairs: usize, remembered: usize) -> Advice {
    if remembered == pairs {
        Advice::TwoNew
    } else if (pairs + remembered) % 2 == 0 || (pairs, remembered) == (6, 1) {
        Advice::OneNew
    } else if 3 * remembered >= 2 * (pairs + 1) {
        Advice::PassOrTwo
    } else {
        Advice::TwoNew
    }
}

/// The plan, and the expected lead of the seat that starts.
fn solve(all_pairs: usize, k: usize) -> Result<(Plan, f64), Error> {
    let row_len = k.min(all_pairs);
    let mut advice = fallible::filled(Advice::TwoNew, all_pairs * row_len)?;
    // The lead of the seat to move, by the cards remembered. The two spare entries only ever have
    // weight 0.
    let mut leads = fallible::filled(0.0, row_len + 3)?;
    for pairs in 1..=all_pairs {
        for remembered in (1..=k.min(pairs)).rev() {
            let two = lead_of(
                Odds::of_two_new_cards(pairs, remembered, k),
                remembered,
                &leads,
            );
            let one = lead_of(
                Odds::of_one_new_card(pairs, remembered, k),
                remembered,
                &leads,
            );
            let is_one = one > two + TIE;
            let better = if is_one { one } else { two };
            let passes = remembered >= 2 && better < -TIE;
            leads[remembered] = if passes { 0.0 } else { better };
            advice[(pairs - 1) * row_len + remembered - 1] = match (passes, is_one) {
                (false, false) => Advice::TwoNew,
                (false, true) => Advice::OneNew,
                (true, false) => Advice::PassOrTwo,
                (true, true) => Advice::PassOrOne,
            };
        }
        leads[0] = lead_of(Odds::of_two_new_cards(pairs, 0, k), 0, &leads);
    }
    Ok((Plan { k, row_len, advice }, leads[0]))
}

/// The expected lead of the seat that makes this move. A mismatch hands the position to the other.
///
/// Entries of `leads` above `remembered` are for as many pairs, and the others for one pair fewer.
#[inline(always)]
fn lead_of(odds: Odds, remembered: usize, leads: &[f64]) -> f64 {
    let weighted = odds.first_is_known * (1.0 + leads[remembered.saturating_sub(1)])
        + odds.lucky_match * (1.0 + leads[remembered])
        - odds.second_is_known * (1.0 + leads[odds.survivors]);
    let mismatches = odds.all - odds.progress();
    if odds.remembered_after_mismatch == remembered {
        // With a full memory the other seat faces this very position.
        weighted / (odds.all + mismatches)
    } else {
        (weighted - mismatches * leads[odds.remembered_after_mismatch]) / odds.all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Seeds depend on this, so it covers every board on which a plan may be solved for any k.
    #[test]
    fn with_ample_memory_the_recurrence_gives_the_published_rule() {
        let most = MAX_PLAN_STATES.isqrt() as usize;
        for (all_pairs, k) in (1..40)
            .map(|pairs| (pairs, pairs + 1))
            .chain([(most, most + 1)])
        {
            let solved = Plans([solve(all_pairs, k).unwrap().0, Plan::default()]);
            for pairs in 1..=all_pairs {
                for remembered in 1..=pairs {
                    let rule = advice_with_ample_memory(pairs, remembered);
                    assert_eq!(
                        solved.advice(k, pairs, remembered),
                        rule,
                        "{pairs} {remembered}"
                    );
                }
            }
        }
    }

    #[test]
    fn with_ample_memory_the_starter_trails_slightly() {
        for (pairs, lead) in [(8, -0.033460), (10, -0.037798)] {
            assert!((solve(pairs, usize::MAX).unwrap().1 - lead).abs() < 1e-6);
        }
    }
}
