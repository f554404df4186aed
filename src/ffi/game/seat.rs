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

/// A kind of seat: a person.
pub const CARDMATCH_HUMAN: c_int = 0;
/// A kind of seat: the assignment's computer player. It flips a random face-down
/// card. If it remembers that card's partner, it flips the partner next.
/// Otherwise it flips another random card.
pub const CARDMATCH_BASIC: c_int = 1;
/// A kind of seat: a computer that takes a pair whenever it remembers both
/// cards. Otherwise it plays like CARDMATCH_BASIC, except that its random picks
/// are only among the cards that it does not remember.
pub const CARDMATCH_GREEDY: c_int = 2;
/// A kind of seat: a computer that plays like CARDMATCH_GREEDY, but flips a card
/// that it already remembers when a new card would help its opponent more than
/// itself. It does that only in a game with exactly two seats. docs/game.md
/// tells whom it beats, and who beats it.
///
/// For two seats it first works out a plan. The plan takes as many bytes as the
/// pairs on the board, multiplied by k. If that is more than 10 million, the game
/// or the contest is refused. A k above the number of pairs needs no plan.
pub const CARDMATCH_EXPERT: c_int = 3;
/// A kind of seat: a computer whose picks are made by a function of yours (see
/// part 4). The game keeps a memory of k cards for it.
pub const CARDMATCH_CUSTOM: c_int = 4;

/// Who sits in a seat. Each computer has its own memory, and watches the moves
/// of all seats. It remembers both cards of a mismatch, and forgets both cards
/// of a match.
#[repr(C)]
pub struct CardmatchSeat {
    /// One of the five kinds of seat above.
    pub kind: c_int,
    /// The most cards that a computer remembers: 0 or more. Ignored for a person.
    pub k: c_int,
}

fn kind_of(strategy: Strategy) -> c_int {
    match strategy {
        Strategy::Basic => CARDMATCH_BASIC,
        Strategy::Greedy => CARDMATCH_GREEDY,
        Strategy::Expert => CARDMATCH_EXPERT,
    }
}

fn strategy_of_kind(kind: c_int) -> Option<Strategy> {
    let mut all = Strategy::ALL.iter().copied();
    all.find(|&strategy| kind_of(strategy) == kind)
}

pub(super) fn strategy_from_c(kind: c_int) -> Result<Strategy, Failure> {
    let cause = "which is not a built-in strategy such as CARDMATCH_GREEDY";
    strategy_of_kind(kind).ok_or_else(|| Failure::new(format_args!("strategy is {kind}, {cause}")))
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
        kind => {
            let cause = "which is not a kind of seat such as CARDMATCH_HUMAN or CARDMATCH_GREEDY";
            let unknown = || Failure::new(format_args!("kind is {kind}, {cause}"));
            let strategy = strategy_of_kind(kind).ok_or_else(unknown)?;
            Seat::Computer { strategy, k: k()? }
        }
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
