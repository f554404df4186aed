//! The card game Memory (Concentration): boards, rules, computer players and simulation.
//!
//! Cards lie face down, each number on exactly two. A move flips two cards, and a pair scores. The
//! computer players remember the last k cards that they saw, first in, first out.
//!
//! ```
//! use cardmatch::{Flip, Game, Seat, Size, Strategy};
//!
//! let seats = [
//!     Seat::Computer { strategy: Strategy::Basic, k: 3 },
//!     Seat::Computer { strategy: Strategy::Greedy, k: 8 },
//! ];
//! let mut game = Game::from_seed(Size::new(4, 4)?, &seats, 7)?;
//! while !game.is_over() {
//!     let (card, flip) = game.step()?;
//!     println!("seat {} flips {card}", game.turn());
//!     if flip == Flip::Mismatch {
//!         game.conceal()?;
//!     }
//! }
//! assert_eq!(game.score(0)? + game.score(1)?, 8);
//! println!("{:?} after {} moves", game.outcome(), game.moves());
//! # Ok::<(), cardmatch::Error>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | run a game for people and computers | [`Game`], [`Seat`] |
//! | keep a game, or undo a flip | [`Game::save`], [`Game::load`], [`Game::try_clone`] |
//! | play a strategy of your own | [`Game::step_with`], [`View`] |
//! | rank strategies against each other | [`Contest`], [`Player`] |
//! | learn how many moves a memory of k cards needs | [`Simulation`], [`expected_moves`] |
//! | deal cards, for rules of your own | [`Size`], [`Board`], [`Figure`] |
//! | remember the last k cards | [`Memory`] |
//!
//! Rows, columns and seats are counted from 0. Bad input gives an [`Error`], never a panic, and
//! changes nothing. A seed gives the same board, the same picks of the computers and the same
//! simulation results on every platform and in every release.
//!
//! # Features
//!
//! `capi`, on by default, exports the C functions of `func1.h` and generates that header. A Rust
//! program needs neither: with `default-features = false` the crate has no `unsafe` code, no
//! global state and no exported C symbols, and depends on `rand` alone.

// Each of these uses only those above it, and `Error`. Blank lines keep rustfmt from sorting them.
mod support;

mod limits;

mod rng;

mod board;

mod memory;

mod strategy;

mod game;

mod simulation;

#[cfg(feature = "capi")]
#[allow(unsafe_code)]
mod ffi;

mod error;

pub use board::{Board, Figure, Size};
pub use error::Error;
pub use game::{Flip, Game, Outcome, Phase};
pub use memory::{Memory, MemoryIter};
pub use rng::nth_seed;
pub use simulation::{Contest, Player, Simulation, Standing, Standings, Summary};
pub use strategy::{Seat, Strategy, View, expected_moves};

/// Makes `cargo test` run the README's Rust program.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
