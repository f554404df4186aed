//! What any Rust library needs in order to be called from C. Start with `guard`.
//!
//! This folder imports nothing from the rest of the crate.

pub(super) mod guard;
pub(super) mod lock;
#[cfg(unix)]
mod mutex;
pub(super) mod output;
pub(super) mod system;
#[cfg(unix)]
pub(super) mod threads;
