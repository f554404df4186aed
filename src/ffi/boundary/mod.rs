//! What any Rust library needs in order to be called from C. Start with `guard`.

pub(super) mod error_codes;
pub(super) mod guard;
pub(super) mod lock;
#[cfg(unix)]
mod mutex;
pub(super) mod output;
pub(super) mod system;
#[cfg(unix)]
mod threads;

#[cfg(not(unix))]
pub(super) use crate::simulation::RustThreads as CThreads;
#[cfg(unix)]
pub(super) use threads::CThreads;
