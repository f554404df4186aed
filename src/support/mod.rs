//! Tools that know nothing of the game. Every other folder may use them.

pub(crate) mod decimal;
pub(crate) mod fallible;
pub(crate) mod hash;
pub(crate) mod width;
