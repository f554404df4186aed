//! The C interface, and the crate's only `unsafe` code. It translates and holds no rules.
//!
//! The doc comments of `pub` items here become `func1.h`, so they are written for C programmers.
//! `func1.h.in` has the text around them, and says which file's items go where.

// Each of these uses only `boundary` and the safe core, and `boundary` uses neither.
mod assignment;
mod boundary;
mod error_codes;
mod game;
