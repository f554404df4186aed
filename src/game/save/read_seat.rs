//! A seat of a save, checked against the board. Its strategy checks what only it relies on.

use std::mem;

use super::text::Reader;
use crate::Error;
use crate::board::{Place, Seen};
use crate::game::rules::{Phase, Rules};
use crate::memory::BoardMemory;
use crate::strategy::{SavedSeat, Seat, Strategy, guesses_remembered_cards};
use crate::support::fallible;

/// Its scratch is cleared card by card, so that a seat costs only what its own text does.
pub(super) struct SeatReader<'a> {
    rules: &'a Rules,
    remembered: BoardMemory,
    is_guess: Vec<bool>,
}

impl<'a> SeatReader<'a> {
    pub(super) fn new(rules: &'a Rules) -> Result<Self, Error> {
        let cards = rules.size().cards();
        Ok(Self {
            rules,
            remembered: BoardMemory::new(cards, cards)?,
            is_guess: fallible::filled(false, cards)?,
        })
    }

    pub(super) fn read(
        &mut self,
        text: &mut Reader<'_>,
        index: usize,
    ) -> Result<(Seat, SavedSeat), Error> {
        let kind = text.field("seat")?.word();
        let strategy = Strategy::ALL
            .iter()
            .copied()
            .find(|strategy| strategy.name().as_bytes() == kind);
        text.require(
            strategy.is_some() || matches!(kind, b"human" | b"custom"),
            "the kind of seat is unknown",
        )?;
        let score: usize = text.field("score")?.number()?;
        text.require(
            score == self.rules.scores()[index],
            "the score is not the number of pairs that \"owners\" gives this seat",
        )?;
        if kind == b"human" {
            return Ok((Seat::Human, SavedSeat::default()));
        }

        // Any k from the number of cards on plays alike, so a 32-bit system may take a smaller one.
        let k = text
            .field("k")?
            .number::<u64>()?
            .try_into()
            .unwrap_or(usize::MAX);
        let seat = strategy.map_or(Seat::Custom { k }, |strategy| Seat::Computer {
            strategy,
            k,
        });
        let played = seat.strategy_among(self.rules.scores().len());
        let mut saved = SavedSeat {
            memory: self.memory(text.field("memory")?, k)?,
            guesses: self.guesses(text.field("guesses")?, !guesses_remembered_cards(played))?,
            pairs: text
                .field("pairs")?
                .list(|text, word| unmatched_place(text, word, self.rules))?,
            passed: false,
        };
        saved
            .check_pairs(played, &self.remembered, self.mismatches_since_own(index))
            .map_err(|cause| text.flaw(cause))?;
        let passed: u64 = text.field("passed")?.number()?;
        text.require(
            passed <= (played == Some(Strategy::Expert)).into(),
            "\"passed\" must be 0, or 1 for an expert in a game with two seats",
        )?;
        saved.passed = passed == 1;
        let own_first = self.rules.first().filter(|_| index == self.rules.turn());
        text.require(
            own_first.is_none_or(|first| saved.could_start_with(played, first)),
            "this seat's strategy would not have flipped the card that is showing",
        )?;

        for seen in &saved.memory {
            self.remembered.forget(seen.place);
        }
        for &place in &saved.guesses {
            self.is_guess[place as usize] = false;
        }
        Ok((seat, saved))
    }

    fn memory(&mut self, text: &mut Reader<'_>, k: usize) -> Result<Vec<Seen>, Error> {
        let memory = text.list(|text, word| {
            let mut halves = word.splitn(2, |&byte| byte == b':');
            let place = unmatched_place(text, halves.next().unwrap_or_default(), self.rules)?;
            let num = text.parse(halves.next().unwrap_or_default())?;
            text.require(
                num == self.rules.hidden_number(place),
                "a remembered card has a different number on the board",
            )?;
            text.require(
                !self.remembered.contains(place),
                "the memory lists a card twice",
            )?;
            self.remembered.insert(place, num);
            Ok(Seen { place, num })
        })?;
        text.require(memory.len() <= k, "the memory lists more than k cards")?;
        Ok(memory)
    }

    fn guesses(
        &mut self,
        text: &mut Reader<'_>,
        omits_remembered: bool,
    ) -> Result<Vec<Place>, Error> {
        let guesses = text.list(|text, word| {
            let place = unmatched_place(text, word, self.rules)?;
            text.require(
                !(omits_remembered && self.remembered.contains(place)),
                "\"guesses\" lists a remembered card, which this strategy never guesses",
            )?;
            let is_repeated = mem::replace(&mut self.is_guess[place as usize], true);
            text.require(!is_repeated, "\"guesses\" lists a card twice")?;
            Ok(place)
        })?;
        let omitted = if omits_remembered {
            self.remembered.iter().len()
        } else {
            0
        };
        text.require(
            guesses.len() + omitted == 2 * self.rules.pairs_left(),
            "\"guesses\" leaves out a card that this seat could guess",
        )?;
        Ok(guesses)
    }

    /// The mismatches of all seats since this seat's latest one, that one included.
    fn mismatches_since_own(&self, seat: usize) -> usize {
        let (turn, seats) = (self.rules.turn(), self.rules.scores().len());
        let last_to_miss = turn + seats - usize::from(self.rules.phase() != Phase::Mismatch);
        (last_to_miss + seats - seat) % seats + 1
    }
}

pub(super) fn unmatched_place(
    text: &Reader<'_>,
    word: &[u8],
    rules: &Rules,
) -> Result<Place, Error> {
    let place: Place = text.parse(word)?;
    text.require(
        (place as usize) < rules.size().cards(),
        "a card is off the board",
    )?;
    text.require(rules.owner(place).is_none(), "a card is already matched")?;
    Ok(place)
}
