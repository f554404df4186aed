//! Seats and strategies as C writes them. They arrive as plain integers, since C can pass any.

use std::ffi::c_int;

use crate::ffi::boundary::guard::{Failure, non_negative, non_null};
use crate::game::{Game, check_seat_count};
use crate::strategy::{Seat, Strategy};
use crate::support::fallible;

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
/// Kind of seat, and strategy: CARDMATCH_GREEDY, except that against a single
/// opponent it shows only as many new cards, two, one or none, as give it the
/// best expected lead. For that, a game or a contest for two solves a table of
/// pairs * min(k, pairs) bytes, and is refused if that is above 1e7.
pub const CARDMATCH_EXPERT: c_int = 3;
/// Kind of seat: a computer with a strategy of yours, a CardmatchPick. The game
/// keeps its memory of k cards for it.
pub const CARDMATCH_CUSTOM: c_int = 4;

/// Who sits in a seat. A computer watches all seats: it remembers both cards of
/// a mismatch, first in first out, and forgets those of a match.
#[repr(C)]
pub struct CardmatchSeat {
    /// CARDMATCH_HUMAN, a built-in strategy, or CARDMATCH_CUSTOM.
    pub kind: c_int,
    /// The most cards that a computer remembers, from 0. Not read for a person.
    pub k: c_int,
}

fn kind_of(strategy: Strategy) -> c_int {
    match strategy {
        Strategy::Basic => CARDMATCH_BASIC,
        Strategy::Greedy => CARDMATCH_GREEDY,
        Strategy::Expert => CARDMATCH_EXPERT,
    }
}

pub(super) fn strategy_from_c(name: &str, kind: c_int) -> Result<Strategy, Failure> {
    let found = Strategy::ALL
        .iter()
        .find(|&&strategy| kind_of(strategy) == kind);
    found.copied().ok_or_else(|| {
        Failure::new(format_args!(
            "{name} is {kind}, which is not a built-in strategy such as CARDMATCH_GREEDY"
        ))
    })
}

/// # Safety
/// `kind` is readable, and so is `k` unless that is a person's.
pub(super) unsafe fn seat_from_c(kind: *const c_int, k: *const c_int) -> Result<Seat, Failure> {
    // SAFETY: by the contract above.
    let k = || non_negative("a computer's k", unsafe { k.read() });
    // SAFETY: by the contract above.
    Ok(match unsafe { kind.read() } {
        CARDMATCH_HUMAN => Seat::Human,
        CARDMATCH_CUSTOM => Seat::Custom { k: k()? },
        kind => Seat::Computer {
            strategy: strategy_from_c(
                "a kind other than CARDMATCH_HUMAN and CARDMATCH_CUSTOM",
                kind,
            )?,
            k: k()?,
        },
    })
}

/// Checks a named array with an entry for each seat, and calls `read` with the address of each.
pub(super) fn read_seats<C, T>(
    (name, first): (&str, *const C),
    (count_name, count): (&str, c_int),
    read: impl Fn(*const C) -> Result<T, Failure>,
) -> Result<Vec<T>, Failure> {
    let count = non_negative(count_name, count)?;
    check_seat_count(count)?;
    non_null(name, first)?;
    fallible::try_collect((0..count).map(|index| read(first.wrapping_add(index))))
}

pub(super) fn seat_to_c(seat: Seat) -> CardmatchSeat {
    let kind = match seat {
        Seat::Human => CARDMATCH_HUMAN,
        Seat::Computer { strategy, .. } => kind_of(strategy),
        Seat::Custom { .. } => CARDMATCH_CUSTOM,
    };
    let k = seat.k().try_into().unwrap_or(c_int::MAX);
    CardmatchSeat { kind, k }
}
