//! The one error type, and its messages.

use std::fmt;

use crate::board::Size;
use crate::limits::{MAX_MOVES, MAX_PLAN_STATES, MAX_SEATS, MAX_STATES, SAVE_FORMAT};
use crate::strategy::Strategy;
use crate::support::width::write_padded;

/// Why a call was refused. A refused call changes nothing.
///
/// `Display` gives one line with the cause and the offending values.
///
/// ```
/// let error = cardmatch::Size::new(0, 4).unwrap_err();
/// assert_eq!(error.to_string(), "rows and columns must be positive, not 0 x 4");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A side of the board is zero or negative.
    SizeNotPositive {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The board would have an odd number of cards.
    OddCardCount {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The board would have more than [`Size::MAX_CARDS`] cards.
    TooManyCards {
        /// The rows asked for.
        rows: i32,
        /// The columns asked for.
        cols: i32,
    },
    /// The given numbers are too few or too many for the board.
    WrongNumberCount {
        /// How many numbers were given.
        given: usize,
        /// The board that they were to fill.
        size: Size,
    },
    /// A given number is out of range, or appears a third time.
    BadNumber {
        /// The first such number.
        num: i32,
        /// The board that it was meant for.
        size: Size,
    },
    /// A position is not on the board.
    OffBoard {
        /// The row asked for.
        row: i32,
        /// The column asked for.
        col: i32,
        /// The board's size.
        size: Size,
    },
    /// A game would have no seats, or more than [`Game::MAX_SEATS`](crate::Game::MAX_SEATS).
    SeatCount {
        /// How many seats were given.
        given: usize,
    },
    /// The game has no seat with this number.
    NoSuchSeat {
        /// The seat asked for.
        seat: usize,
        /// How many seats the game has.
        seats: usize,
    },
    /// The card is matched, or is the first card of this move.
    FaceUp {
        /// The card's row.
        row: i32,
        /// The card's column.
        col: i32,
    },
    /// A mismatch must be concealed before the next flip.
    MismatchWaiting,
    /// There is no mismatch to conceal.
    NoMismatch,
    /// It is a person's turn, so the call must be [`Game::flip`](crate::Game::flip).
    HumansTurn {
        /// That person's seat.
        seat: usize,
    },
    /// It is a computer's turn, so the call must be [`Game::step`](crate::Game::step).
    ComputersTurn {
        /// That computer's seat.
        seat: usize,
    },
    /// It is a custom seat's turn, so the call must be [`Game::step_with`](crate::Game::step_with).
    CustomTurn {
        /// That seat.
        seat: usize,
    },
    /// Every pair is found.
    GameOver,
    /// A simulation or a contest was asked to play no games.
    NoGames,
    /// A simulation or a contest would take more than [`Simulation::MAX_MOVES`](crate::Simulation::MAX_MOVES) moves.
    TooManyMoves {
        /// The games asked for.
        games: u64,
        /// The estimate for each.
        moves_per_game: u64,
    },
    /// An exact answer would take too long.
    TooManyStates {
        /// The work that it would take: pairs × min(k, pairs).
        states: u64,
    },
    /// The plan of [`Strategy::Expert`] would have more than 10⁷ entries.
    TableTooLarge {
        /// Those entries: pairs × k.
        states: u64,
    },
    /// No formula gives this strategy's expected moves.
    NoExactAnswer {
        /// The strategy asked for.
        strategy: Strategy,
    },
    /// The text names none of [`Strategy::ALL`].
    UnknownStrategy,
    /// A player in a contest picked a position that is off the board, or a face-up card.
    IllegalPick {
        /// The game's number.
        game: u64,
        /// The player's place among those given.
        player: usize,
        /// The row that it picked.
        row: i32,
        /// The column that it picked.
        col: i32,
        /// The board's size.
        size: Size,
    },
    /// A game in a contest went 100 × cards × players moves without a pair.
    Stalled {
        /// The game's number.
        game: u64,
        /// Those moves.
        moves: u64,
    },
    /// The text does not start as a saved game does.
    NotASave,
    /// The save is in a format of a later release.
    NewerSave {
        /// That format's version.
        version: u64,
    },
    /// The save was cut short or changed: its checksum is missing or wrong.
    DamagedSave,
    /// The save has the right checksum, but is not a game that could have been played.
    IllegalSave {
        /// The line where that shows. The line with the save's first word is line 1.
        line: usize,
        /// What is wrong there. The wording may change.
        cause: &'static str,
    },
    /// An allocation failed.
    OutOfMemory {
        /// About how much was asked for.
        bytes: usize,
    },
    /// The operating system gave no random seed.
    NoEntropy,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_padded(f, format_args!("{}", Message(*self)))
    }
}

struct Message(Error);

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Error::SizeNotPositive { rows, cols } => {
                write!(f, "rows and columns must be positive, not {rows} x {cols}")
            }
            Error::OddCardCount { rows, cols } => write!(
                f,
                "a {rows} x {cols} board has an odd number of cards, so they cannot all pair up"
            ),
            Error::TooManyCards { rows, cols } => write!(
                f,
                "a {rows} x {cols} board is too large: the limit is {} cards",
                Size::MAX_CARDS
            ),
            Error::WrongNumberCount { given, size } => write!(
                f,
                "a {size} board takes {} numbers, not {given}",
                size.cards()
            ),
            Error::BadNumber { num, size } => write!(
                f,
                "the number {num} is out of range or appears too often: a {size} board needs each \
                 number from 1 to {} exactly twice",
                size.pairs()
            ),
            Error::OffBoard { row, col, size } => write!(
                f,
                "({row}, {col}) is off the {size} board: rows are 0 to {}, columns 0 to {}",
                size.rows() - 1,
                size.cols() - 1
            ),
            Error::SeatCount { given } => {
                write!(f, "a game has 1 to {MAX_SEATS} seats, not {given}")
            }
            Error::NoSuchSeat { seat, seats } => write!(
                f,
                "there is no seat {seat}: the seats are 0 to {}",
                seats.saturating_sub(1)
            ),
            Error::FaceUp { row, col } => {
                write!(f, "the card at ({row}, {col}) is already face up")
            }
            Error::MismatchWaiting => f.write_str("a mismatch is face up: conceal it first"),
            Error::NoMismatch => f.write_str("there is no mismatch to conceal"),
            Error::HumansTurn { seat } => {
                write!(f, "it is the turn of the person in seat {seat}: call flip")
            }
            Error::ComputersTurn { seat } => {
                write!(
                    f,
                    "it is the turn of the computer in seat {seat}: call step"
                )
            }
            Error::CustomTurn { seat } => {
                write!(
                    f,
                    "it is the turn of the custom seat {seat}: call step_with"
                )
            }
            Error::GameOver => f.write_str("the game is over"),
            Error::NoGames => {
                f.write_str("a simulation or a contest needs at least one game, not 0")
            }
            Error::TooManyMoves {
                games,
                moves_per_game,
            } => write!(
                f,
                "too much work: one game takes about {moves_per_game} moves, so {games} of them \
                 would pass the limit of {MAX_MOVES} moves; use fewer games, a smaller board or \
                 a larger k"
            ),
            Error::TooManyStates { states } => write!(
                f,
                "too much work for an exact answer: it would take {states} steps, and the limit \
                 is {MAX_STATES}; use a smaller board or a smaller k"
            ),
            Error::TableTooLarge { states } => write!(
                f,
                "too much work for the expert strategy: its plan would take {states} bytes, and \
                 the limit is {MAX_PLAN_STATES}; use a smaller board, a smaller k, or a k above \
                 the number of pairs"
            ),
            Error::NoExactAnswer { strategy } => write!(
                f,
                "there is no formula for the moves of the {strategy} strategy: simulate it instead"
            ),
            Error::UnknownStrategy => {
                f.write_str("no strategy has that name: choose from")?;
                let mut names = Strategy::ALL.iter().enumerate();
                names.try_for_each(|(index, name)| {
                    write!(f, "{} {name}", if index > 0 { "," } else { "" })
                })
            }
            Error::IllegalPick {
                game,
                player,
                row,
                col,
                size,
            } => {
                let cause = size
                    .index(row, col)
                    .err()
                    .unwrap_or(Error::FaceUp { row, col });
                write!(
                    f,
                    "in game {game}, player {player} made an illegal pick: {cause}"
                )
            }
            Error::Stalled { game, moves } => {
                write!(
                    f,
                    "game {game} stalled: {moves} moves in a row found no pair"
                )
            }
            Error::NotASave => f.write_str(
                "the text is not a saved game: it does not start with \"cardmatch\" and a version",
            ),
            Error::NewerSave { version } => write!(
                f,
                "the save has format {version}, but this release reads no format newer than \
                 {SAVE_FORMAT}: use a newer cardmatch"
            ),
            Error::DamagedSave => {
                f.write_str("the save was cut short or changed: its checksum is missing or wrong")
            }
            Error::IllegalSave { line, cause } => {
                write!(
                    f,
                    "the save describes a game that cannot happen: on line {line}, {cause}"
                )
            }
            Error::OutOfMemory { bytes } => {
                write!(f, "out of memory: could not allocate {bytes} bytes")
            }
            Error::NoEntropy => {
                f.write_str("the operating system gave no random seed; pass a seed of your own")
            }
        }
    }
}

impl std::error::Error for Error {}
