//! The assignment's nine functions, their helpers, and the state that they share.

mod address;
mod globals;
mod helpers;
mod memory;
mod registry;
mod seeds;
mod table;
