//! Expert is Greedy, except that it shows its opponent no more new cards than its plan advises.

use super::SavedSeat;
use super::greedy::{self, Greedy};
use super::knowledge::Knowledge;
use super::plan::{Advice, Plans};
use crate::Error;
use crate::board::{Place, Seen};
use crate::rng::ComputerRng;

/// The pairs left and the cards remembered. A game never returns to a position that it has left.
type Position = (usize, usize);

#[derive(Clone)]
pub(super) struct Expert {
    pub(super) greedy: Greedy,
    /// It passes only once in a position, or two Experts would never finish.
    passed_in: Option<Position>,
}

fn position(known: &Knowledge) -> Position {
    let remembered = known.memory.iter().len();
    ((known.guesses.count(None) + remembered) / 2, remembered)
}

impl Expert {
    pub(super) fn new(greedy: Greedy) -> Self {
        Self {
            greedy,
            passed_in: None,
        }
    }

    pub(super) fn try_clone(&self) -> Result<Self, Error> {
        let greedy = self.greedy.try_clone()?;
        Ok(Self { greedy, ..*self })
    }

    pub(super) fn has_passed(&self, known: &Knowledge) -> bool {
        self.passed_in == Some(position(known))
    }

    pub(super) fn set_passed(&mut self, known: &Knowledge, passed: bool) {
        self.passed_in = passed.then(|| position(known));
    }

    pub(super) fn start_again(&mut self) {
        self.greedy.start_again();
        self.passed_in = None;
    }

    #[inline(never)]
    pub(super) fn pick(
        &mut self,
        known: &Knowledge,
        first: Option<Seen>,
        rng: &mut ComputerRng,
        plans: &Plans,
    ) -> Place {
        let (pairs, remembered) = position(known);
        let advice = || plans.advice(known.memory.k(), pairs, remembered);
        let Some(first) = first else {
            if let Some(place) = self.greedy.remembered_pair(known) {
                return place;
            }
            let passes = matches!(advice(), Advice::PassOrTwo | Advice::PassOrOne);
            if passes && !self.has_passed(known) {
                self.set_passed(known, true);
                return known.memory.newest(1);
            }
            return known.guesses.draw(rng, None);
        };
        if let Some(partner) = known.partner(first) {
            return partner;
        }
        let is_passing = known.memory.contains(first.place);
        if is_passing || matches!(advice(), Advice::OneNew | Advice::PassOrOne) {
            return known.memory.newest(0);
        }
        known.guesses.draw(rng, Some(first.place))
    }
}

/// It begins a move as Greedy does, or passes with the second newest card that it remembers.
pub(super) fn could_start_with(first: Seen, saved: &SavedSeat) -> bool {
    let could_pass = saved.passed && saved.pairs.is_empty();
    greedy::could_start_with(first, saved)
        || could_pass && saved.memory.iter().nth_back(1) == Some(&first)
}
