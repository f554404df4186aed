//! The numbers by which C tells errors apart. Programs compile them in, so they never change.

use std::ffi::c_int;

use super::boundary::guard::{BAD_ARGUMENT, Failure, INTERNAL, NULL_POINTER};
use crate::Error;

/// A pointer that the call needs is NULL.
#[allow(dead_code, reason = "it is for the header")]
pub const CARDMATCH_ERROR_NULL: c_int = -1;
/// An argument is wrong, such as a size, a seat, a strategy, a k or a count.
pub const CARDMATCH_ERROR_ARGUMENT: c_int = -2;
/// The heap is full.
pub const CARDMATCH_ERROR_OUT_OF_MEMORY: c_int = -3;
/// The position is off the board.
pub const CARDMATCH_ERROR_OFF_BOARD: c_int = -4;
/// The card is already face up.
pub const CARDMATCH_ERROR_FACE_UP: c_int = -5;
/// A mismatch is face up: call cardmatch_game_conceal before the next flip.
pub const CARDMATCH_ERROR_MISMATCH_WAITING: c_int = -6;
/// There is no mismatch to conceal.
pub const CARDMATCH_ERROR_NO_MISMATCH: c_int = -7;
/// It is a computer's turn: call cardmatch_game_step.
pub const CARDMATCH_ERROR_COMPUTERS_TURN: c_int = -8;
/// It is a person's turn: call cardmatch_game_flip.
pub const CARDMATCH_ERROR_HUMANS_TURN: c_int = -9;
/// Every pair is found.
pub const CARDMATCH_ERROR_GAME_OVER: c_int = -10;
/// The call would take too long, so it was not started.
pub const CARDMATCH_ERROR_TOO_MUCH_WORK: c_int = -11;
/// There is no formula for this strategy's mean number of moves.
pub const CARDMATCH_ERROR_NO_EXACT_ANSWER: c_int = -12;
/// Something went wrong in the library or in the system. Your call was correct.
pub const CARDMATCH_ERROR_INTERNAL: c_int = -13;
/// It is a custom seat's turn: call cardmatch_game_step_with.
pub const CARDMATCH_ERROR_CUSTOM_TURN: c_int = -14;
/// In a contest, the players of one game stopped finding pairs.
pub const CARDMATCH_ERROR_STALLED: c_int = -15;

const _: () = assert!(
    CARDMATCH_ERROR_NULL == NULL_POINTER
        && CARDMATCH_ERROR_ARGUMENT == BAD_ARGUMENT
        && CARDMATCH_ERROR_INTERNAL == INTERNAL
);

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        Self::with_code(code_of(error), &error)
    }
}

fn code_of(error: Error) -> c_int {
    match error {
        Error::SizeNotPositive { .. }
        | Error::OddCardCount { .. }
        | Error::TooManyCards { .. }
        | Error::WrongNumberCount { .. }
        | Error::BadNumber { .. }
        | Error::SeatCount { .. }
        | Error::NoSuchSeat { .. }
        | Error::UnknownStrategy
        | Error::NotASave
        | Error::NewerSave { .. }
        | Error::DamagedSave
        | Error::IllegalSave { .. }
        | Error::NoGames => CARDMATCH_ERROR_ARGUMENT,
        Error::OutOfMemory { .. } => CARDMATCH_ERROR_OUT_OF_MEMORY,
        Error::OffBoard { .. } => CARDMATCH_ERROR_OFF_BOARD,
        Error::FaceUp { .. } => CARDMATCH_ERROR_FACE_UP,
        Error::MismatchWaiting => CARDMATCH_ERROR_MISMATCH_WAITING,
        Error::NoMismatch => CARDMATCH_ERROR_NO_MISMATCH,
        Error::ComputersTurn { .. } => CARDMATCH_ERROR_COMPUTERS_TURN,
        Error::CustomTurn { .. } => CARDMATCH_ERROR_CUSTOM_TURN,
        Error::IllegalPick { row, col, size, .. } => size
            .index(row, col)
            .map_or_else(code_of, |_| CARDMATCH_ERROR_FACE_UP),
        Error::Stalled { .. } => CARDMATCH_ERROR_STALLED,
        Error::HumansTurn { .. } => CARDMATCH_ERROR_HUMANS_TURN,
        Error::GameOver => CARDMATCH_ERROR_GAME_OVER,
        Error::TooManyMoves { .. } | Error::TooManyStates { .. } | Error::TableTooLarge { .. } => {
            CARDMATCH_ERROR_TOO_MUCH_WORK
        }
        Error::NoExactAnswer { .. } => CARDMATCH_ERROR_NO_EXACT_ANSWER,
        Error::NoEntropy => CARDMATCH_ERROR_INTERNAL,
    }
}
