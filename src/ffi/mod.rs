//! The C interface, and the crate's only `unsafe` code. It translates and holds no rules.
//!
//! The doc comments of `pub` items here become `func1.h`, so they are written for C programmers.
//! The header lists the functions in the order of these modules; blank lines keep rustfmt from
//! sorting them.

mod table;

mod memory;

mod seed;

mod error;

mod version;

mod seat;

mod handle;

mod game;

mod game_state;

mod save;

mod view;

mod simulation;

mod contest;

mod error_codes;

mod output;
mod shared;
mod system;
#[cfg(unix)]
mod threads;

#[cfg(not(unix))]
use crate::simulation::RustThreads as CThreads;
#[cfg(unix)]
use threads::CThreads;
