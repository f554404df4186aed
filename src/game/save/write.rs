//! The fields of a save, as they are written.

use std::fmt::{self, Display};

use super::text::{Sink, Writer};
use crate::Error;
use crate::board::Place;
use crate::game::Game;
use crate::strategy::{Seat, SeatState};

/// It allocates nothing, and fails only if the sink does.
pub(crate) fn write(game: &Game, sink: Sink<'_>) -> Result<(), Error> {
    let (rules, seats) = (game.rules(), game.engine.seats());
    let size = rules.size();
    let mut out = Writer::open(sink)?;
    out.field("size", [size.rows(), size.cols()])?;
    out.field("seats", [seats.len()])?;
    out.field("seed", [game.seed()])?;
    out.field("picks", game.engine.rng().0)?;
    out.field(
        "board",
        (0..size.cards() as Place).map(|place| rules.hidden_number(place)),
    )?;
    out.field(
        "owners",
        rules.takers().iter().map(|taker| match taker {
            Some(seat) => seat as &dyn Display,
            None => &'-',
        }),
    )?;
    out.field("showing", rules.showing())?;
    out.field("moves", [rules.moves()])?;
    out.field("turn", [rules.turn()])?;
    for (seat_state, &score) in seats.iter().zip(rules.scores()) {
        write_seat(&mut out, seat_state, score)?;
    }
    out.close()
}

fn write_seat(out: &mut Writer<'_>, seat_state: &SeatState, score: usize) -> Result<(), Error> {
    let kind = match seat_state.seat() {
        Seat::Human => "human",
        Seat::Custom { .. } => "custom",
        Seat::Computer { strategy, .. } => strategy.name(),
    };
    out.field("seat", [kind])?;
    out.field("score", [score])?;
    if seat_state.seat() == Seat::Human {
        return Ok(());
    }
    out.field("k", [seat_state.seat().k()])?;
    out.field("memory", seat_state.remembered().map(Remembered))?;
    out.field("guesses", seat_state.guesses())?;
    out.field("pairs", seat_state.pairs())?;
    out.field("passed", [u8::from(seat_state.has_passed())])
}

struct Remembered((Place, i32));

impl Display for Remembered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self((place, num)) = self;
        write!(f, "{place}:{num}")
    }
}
