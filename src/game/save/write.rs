//! The fields of a save, as they are written.

use std::fmt::{self, Display};

use super::text::{Sink, Writer};
use crate::Error;
use crate::board::Card;
use crate::game::Game;
use crate::game::engine::Engine;
use crate::strategy::{Mind, Seat};

/// It allocates nothing, and fails only if the sink does.
pub(crate) fn write(game: &Game, sink: Sink<'_>) -> Result<(), Error> {
    let Engine {
        rules,
        minds,
        picks,
        seed,
    } = &game.engine;
    let size = rules.size();
    let mut out = Writer::open(sink)?;
    out.field("size", [size.rows(), size.cols()])?;
    out.field("seats", [minds.len()])?;
    out.field("seed", [seed])?;
    out.field("picks", picks.0)?;
    out.field(
        "board",
        (0..size.cards() as Card).map(|card| rules.hidden_number(card)),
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
    for (mind, &score) in minds.iter().zip(rules.scores()) {
        write_seat(&mut out, mind, score)?;
    }
    out.close()
}

fn write_seat(out: &mut Writer<'_>, mind: &Mind, score: usize) -> Result<(), Error> {
    let kind = match mind.seat {
        Seat::Human => "human",
        Seat::Custom { .. } => "custom",
        Seat::Computer { strategy, .. } => strategy.name(),
    };
    out.field("seat", [kind])?;
    out.field("score", [score])?;
    if mind.seat == Seat::Human {
        return Ok(());
    }
    out.field("k", [mind.seat.k()])?;
    out.field("memory", mind.known.memory.iter().map(Held))?;
    out.field("guesses", mind.known.guesses.members())?;
    out.field("pairs", mind.pairs())?;
    out.field("passed", [u8::from(mind.has_passed())])
}

struct Held((Card, i32));

impl Display for Held {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self((card, num)) = self;
        write!(f, "{card}:{num}")
    }
}
