//! The limits that errors name. The public types offer those that callers need.

pub(crate) const MAX_SEATS: usize = 64;

/// The most moves that a simulation or a contest may be estimated to take.
pub(crate) const MAX_MOVES: u64 = 100_000_000_000;

/// The most states that an exact mean may be solved for.
pub(crate) const MAX_STATES: u64 = 10_000_000_000;

/// The most states that Expert's plan may have, at a byte each.
pub(crate) const MAX_PLAN_STATES: u64 = 10_000_000;

/// A contest's game has stalled after this many moves without a pair, for each card and seat. Blind
/// guessing gets that far with a chance below e⁻¹⁰⁰.
pub(crate) const STALL_ROUNDS: u64 = 100;

/// The newest format of a save. Every earlier one must still load.
pub(crate) const SAVE_FORMAT: u64 = 1;
