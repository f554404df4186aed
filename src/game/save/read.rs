//! The one door from text to a game. All is checked before the seats, which cost the most, are
//! built.

use super::read_seat::{SeatReader, unmatched_place};
use super::text::Reader;
use crate::Error;
use crate::board::{Board, Size};
use crate::game::Game;
use crate::game::engine::check_seat_count;
use crate::game::rules::Rules;
use crate::rng::ComputerRng;
use crate::support::fallible;

/// More than any game has made, and far enough from overflow to play on.
const MOST_MOVES: u64 = 1_000_000_000_000_000_000;

pub(super) fn read(text: &mut Reader<'_>) -> Result<Game, Error> {
    let size = Size::new(text.field("size")?.number()?, text.number()?)?;
    let seat_count = text.field("seats")?.number()?;
    check_seat_count(seat_count)?;
    let seed = text.field("seed")?.number()?;
    text.field("picks")?;
    let rng = ComputerRng([
        text.number()?,
        text.number()?,
        text.number()?,
        text.number()?,
    ]);
    text.require(rng.0 != [0; 4], "all four numbers after \"picks\" are 0")?;
    let rules = read_rules(text, size, seat_count)?;

    let mut reader = SeatReader::new(&rules)?;
    let saved_seats = fallible::try_collect((0..seat_count).map(|seat| reader.read(text, seat)))?;
    let is_at_end = text.word().is_empty();
    text.require(is_at_end, "there is more text after the last seat")?;
    let seats = fallible::collect(saved_seats.iter().map(|&(seat, _)| seat))?;

    let mut game = Game::from_rules(rules, &seats, seed)?;
    game.engine
        .restore(rng, saved_seats.iter().map(|(_, saved)| saved));
    Ok(game)
}

fn read_rules(text: &mut Reader<'_>, size: Size, seats: usize) -> Result<Rules, Error> {
    let board = Board::from_numbers(size, &text.field("board")?.list(Reader::parse)?)?;
    let mut rules = Rules::new(board, seats)?;

    let takers = text.field("owners")?.list(|text, word| {
        let seat: Option<u8> = (word != b"-").then(|| text.parse(word)).transpose()?;
        text.require(
            seat < Some(seats as u8),
            "an owner is a seat that the game does not have",
        )?;
        Ok(seat)
    })?;
    text.require(
        takers.len() == size.pairs(),
        "\"owners\" does not have exactly one entry for each pair",
    )?;
    rules.resume_with(&takers);

    let showing = text
        .field("showing")?
        .list(|text, word| unmatched_place(text, word, &rules))?;
    let is_mismatch = match showing[..] {
        [] | [_] => false,
        [one, other] if rules.hidden_number(one) != rules.hidden_number(other) => true,
        _ => {
            return Err(
                text.flaw("the cards after \"showing\" are neither one card nor a mismatch")
            );
        }
    };

    let moves: u64 = text.field("moves")?.number()?;
    text.require(moves <= MOST_MOVES, "there are too many moves")?;
    let taken = size.pairs() - rules.pairs_left();
    let turns_passed = moves.checked_sub(taken as u64 + u64::from(is_mismatch));
    let turns_passed = turns_passed
        .ok_or(text.flaw("there are too few moves to have turned up the cards that are face up"))?;

    let turn: usize = text.field("turn")?.number()?;
    text.require(
        turn < seats,
        "the turn belongs to a seat that the game does not have",
    )?;
    text.require(
        turn as u64 == turns_passed % seats as u64,
        "after this many moves it would be another seat's turn",
    )?;
    rules.resume_at(&showing, moves, turn);
    Ok(rules)
}
