//! Telling which library was loaded.

use std::ffi::c_char;

use super::error::succeeded;

/// Returns the version of the library in use as "major.minor.patch". The
/// library owns the text, which never changes.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_version() -> *const c_char {
    succeeded(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast())
}
