//! What a seat knows from the moves that it watches, and how the strategies pick from that.
//!
//! Nothing here is ever handed the board or the rules, so peeking does not compile.

use super::card_set::{Card, CardSet};
use super::view::{Seen, View};
use crate::rng::Rng;
use crate::{Error, Flip, Game, Memory, Seat, Size, Strategy};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) seat: Seat,
    pub(super) memory: Memory<Card>,
    size: Size,
    /// What a random pick chooses from: the unmatched cards, less those that Greedy holds.
    guesses: CardSet,
    /// The pairs that Greedy has held since it last missed. It uses them up before it misses
    /// again, so there are at most two for each seat's mismatch.
    pairs: [[Card; 2]; 2 * Game::MAX_SEATS],
    pair_count: usize,
}

impl Player {
    /// Allocates all that the seat will ever need, so that no flip can run out of memory.
    pub(super) fn new(seat: Seat, size: Size) -> Result<Self, Error> {
        let (k, cards) = match seat {
            // A person's seat tracks no cards.
            Seat::Human => (0, 0),
            Seat::Computer { k, .. } | Seat::Custom { k } => (k, size.cards()),
        };
        let mut memory = Memory::new(k);
        memory.reserve(cards, 0)?;
        Ok(Self {
            seat,
            memory,
            size,
            guesses: CardSet::all(cards)?,
            pairs: [[0; 2]; 2 * Game::MAX_SEATS],
            pair_count: 0,
        })
    }

    /// Prepares for another game. The finished one has left the memory empty.
    pub(super) fn start_again(&mut self) {
        self.guesses.refill();
        self.pair_count = 0;
    }

    /// Takes in any seat's flip, and the move if the flip completed it.
    #[inline(always)]
    pub(super) fn watch(&mut self, flip: Flip, [first, second]: [Seen; 2]) {
        match flip {
            Flip::First => {}
            Flip::Match => self.watch_match(first, second),
            Flip::Mismatch => self.watch_mismatch(first, second),
        }
    }

    // These two stay out of line: inlined at both flips, they slow a simulation down.
    fn watch_match(&mut self, first: Seen, second: Seen) {
        self.forget(first.card);
        self.forget(second.card);
    }

    fn watch_mismatch(&mut self, first: Seen, second: Seen) {
        self.remember(first);
        self.remember(second);
    }

    #[inline(always)]
    fn forget(&mut self, card: Card) {
        self.memory.remove(card);
        self.guesses.remove(card);
    }

    #[inline(always)]
    fn remember(&mut self, Seen { card, num }: Seen) {
        if !matches!(
            self.seat,
            Seat::Computer {
                strategy: Strategy::Greedy,
                ..
            }
        ) {
            self.memory.insert_reserved(card, num);
            return;
        }
        if let Some(partner) = self.memory.find_partner(card, num) {
            self.pairs[self.pair_count] = [partner, card];
            self.pair_count += 1;
        }
        match self.memory.insert_reserved(card, num) {
            Some(forgotten) => self.guesses.replace(card, forgotten),
            None => self.guesses.remove(card),
        }
    }

    #[inline]
    pub(super) fn view(&self, first: Option<Seen>) -> View<'_> {
        View {
            size: self.size,
            guesses: &self.guesses,
            first,
            memory: &self.memory,
        }
    }

    /// The next flip of Basic or Greedy, which differ only in what `remember` notes.
    #[inline(always)]
    pub(super) fn pick(&mut self, first: Option<Seen>, rng: &mut Rng) -> Card {
        if first.is_none() {
            while self.pair_count > 0 {
                self.pair_count -= 1;
                let pair = self.pairs[self.pair_count];
                // Since then a card may have been evicted, or the pair taken.
                if pair.iter().all(|&card| self.memory.contains(card)) {
                    return pair[0];
                }
            }
        }
        let view = self.view(first);
        match view.held_partner() {
            Some(partner) => partner,
            None => view.guesses.pick(rng, view.first_card()),
        }
    }
}
