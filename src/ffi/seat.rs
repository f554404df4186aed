//! Seats and strategies as C writes them. They arrive as plain integers, since C can pass any.

use std::ffi::c_int;

use super::error::{Failure, non_negative};
use crate::{Game, Seat, Strategy};

/// The most seats that a game can have.
#[allow(dead_code, reason = "it is for the header")]
pub const CARDMATCH_MAX_SEATS: c_int = 64;
const _: () = assert!(CARDMATCH_MAX_SEATS as usize == Game::MAX_SEATS);

/// Kind of seat: a person.
pub const CARDMATCH_HUMAN: c_int = 0;
/// Kind of seat, and strategy: the assignment's computer. It flips any
/// face-down card, then the partner if it remembers it, else any other.
pub const CARDMATCH_BASIC: c_int = 1;
/// Kind of seat, and strategy: a computer that takes any pair it remembers, and
/// otherwise plays as CARDMATCH_BASIC but guesses only among unremembered cards.
pub const CARDMATCH_GREEDY: c_int = 2;

/// Who sits in a seat. A computer watches all seats: it remembers both cards of
/// a mismatch, first in first out, and forgets those of a match.
#[repr(C)]
pub struct CardmatchSeat {
    /// CARDMATCH_HUMAN, CARDMATCH_BASIC or CARDMATCH_GREEDY.
    pub kind: c_int,
    /// The most cards that a computer remembers, from 0. Ignored for a person.
    pub k: c_int,
}

pub(super) fn strategy_from_c(name: &str, kind: c_int) -> Result<Strategy, Failure> {
    match kind {
        CARDMATCH_BASIC => Ok(Strategy::Basic),
        CARDMATCH_GREEDY => Ok(Strategy::Greedy),
        _ => Err(Failure::new(format_args!(
            "{name} is {kind}, which is neither CARDMATCH_BASIC nor CARDMATCH_GREEDY"
        ))),
    }
}

/// # Safety
/// `seat` has a readable `kind`, and a readable `k` unless it is a person's.
pub(super) unsafe fn seat_from_c(seat: *const CardmatchSeat) -> Result<Seat, Failure> {
    // SAFETY: by the contract above. Each read is of one field, and makes no reference.
    let kind = unsafe { (*seat).kind };
    if kind == CARDMATCH_HUMAN {
        return Ok(Seat::Human);
    }
    // SAFETY: as above.
    let k = unsafe { (*seat).k };
    Ok(Seat::Computer {
        strategy: strategy_from_c("the kind of a seat that is not CARDMATCH_HUMAN", kind)?,
        k: non_negative("a computer's k", k)?,
    })
}

pub(super) fn seat_to_c(seat: Seat) -> CardmatchSeat {
    let (kind, k) = match seat {
        // C cannot make a custom seat.
        Seat::Human | Seat::Custom { .. } => (CARDMATCH_HUMAN, 0),
        Seat::Computer { strategy, k } => match strategy {
            Strategy::Basic => (CARDMATCH_BASIC, k as c_int),
            Strategy::Greedy => (CARDMATCH_GREEDY, k as c_int),
        },
    };
    CardmatchSeat { kind, k }
}
