//! The card game Memory (Concentration).

mod board;
mod error;
mod fallible;
#[cfg(feature = "capi")]
#[allow(unsafe_code)]
mod ffi;
mod figure;
mod hash;
mod memory;
mod rng;
mod size;

pub use board::Board;
pub use error::Error;
pub use figure::Figure;
pub use memory::Memory;
pub use size::Size;
