//! How failure reaches C: a message for the calling thread, and a guard around every call.

use std::any::type_name;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int};
use std::fmt;
use std::io::{Cursor, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};

use super::system::{Errno, with_variable, write_to_stderr};

// The error codes that any C interface needs.
pub(crate) const NULL_POINTER: c_int = -1;
pub(crate) const BAD_ARGUMENT: c_int = -2;
pub(crate) const INTERNAL: c_int = -13;

const MESSAGE_BYTES: usize = 256;

// Neither has a destructor, so both still work inside an `atexit` handler, and neither allocates.
thread_local! {
    static FAILED: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// Tells how this thread's latest call of the library went. Returns NULL if that
/// call succeeded. Otherwise returns one line of text that says what was wrong.
///
/// The text stays valid until this thread calls another function of the library,
/// so copy it if you need it for longer. Do not free it. A call that frees
/// something counts too, and so does a C++ destructor that makes such a call.
///
/// If you run your program with CARDMATCH_DEBUG=1 in its environment, each call
/// that fails also writes its name and this text to stderr. If that variable is
/// unset, empty or 0, nothing is written.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_last_error() -> *const c_char {
    if FAILED.get() {
        MESSAGE.with(|message| message.as_ptr().cast_const().cast())
    } else {
        ptr::null()
    }
}

/// An error code, and proof that the thread's message has been written.
pub(crate) struct Failure(c_int);

impl Failure {
    pub(crate) fn new(cause: impl fmt::Display) -> Self {
        Self::with_code(BAD_ARGUMENT, &cause)
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn with_code(code: c_int, cause: &dyn fmt::Display) -> Self {
        let mut text = [0; MESSAGE_BYTES];
        // A message that is too long is cut short, and the last byte stays its terminator.
        let _ = write!(&mut text[..MESSAGE_BYTES - 1], "{cause}");
        MESSAGE.set(text);
        Self(code)
    }
}

/// Runs the body of an exported function: records how it went, lets no panic reach C, and leaves
/// `errno` alone on success.
#[inline(always)]
fn record<T, Body: FnOnce() -> Result<T, Failure>>(body: Body) -> Result<T, Failure> {
    let errno = Errno::save();
    let bug = || {
        Failure::with_code(
            INTERNAL,
            &"cardmatch has a bug: your call was correct, but the library failed",
        )
    };
    let result = catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|_| Err(bug()));
    FAILED.set(result.is_err());
    match result {
        Ok(_) => errno.restore(),
        Err(_) => report_if_asked(type_name::<Body>()),
    }
    result
}

/// A closure's type is named after where it is written: `cardmatch::any::modules::FUNCTION::{{closure}}`.
fn function_of(body_type: &str) -> &str {
    let mut names = body_type.rsplit("::");
    names
        .find(|name| !name.starts_with('{'))
        .unwrap_or(body_type)
}

#[cold]
fn report_if_asked(body_type: &str) {
    if with_variable(c"CARDMATCH_DEBUG", |value| matches!(value, b"" | b"0")) {
        return;
    }
    let function = function_of(body_type);
    let message = MESSAGE.get();
    let message = CStr::from_bytes_until_nul(&message).map_or(Ok(""), CStr::to_str);
    let mut line = Cursor::new([0; 2 * MESSAGE_BYTES]);
    let _ = writeln!(
        line,
        "cardmatch: {function}: {}",
        message.unwrap_or_default()
    );
    write_to_stderr(&line.get_ref()[..line.position() as usize]);
}

/// The guard of a function that has one value for every failure.
#[inline(always)]
pub(crate) fn guard<T>(on_failure: T, body: impl FnOnce() -> Result<T, Failure>) -> T {
    record(body).unwrap_or(on_failure)
}

/// Records the success of a shortcut past the guard, which must neither panic nor change `errno`.
#[inline(always)]
pub(crate) fn succeeded<T>(value: T) -> T {
    FAILED.set(false);
    value
}

/// The guard of a function that returns an error code.
#[inline(always)]
pub(crate) fn guard_code<T: From<c_int>>(body: impl FnOnce() -> Result<T, Failure>) -> T {
    record(body).unwrap_or_else(|Failure(code)| code.into())
}

#[inline]
pub(crate) fn non_null<T>(name: &str, pointer: *const T) -> Result<NonNull<T>, Failure> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| null(name))
}

#[cold]
pub(crate) fn null(name: impl fmt::Display) -> Failure {
    Failure::with_code(NULL_POINTER, &format_args!("{name} is NULL"))
}

pub(crate) fn non_negative<T: Copy + fmt::Display, U: TryFrom<T>>(
    name: &str,
    value: T,
) -> Result<U, Failure> {
    U::try_from(value)
        .map_err(|_| Failure::new(format_args!("{name} must not be negative, but is {value}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_is_named_at_any_depth() {
        fn inner() -> [&'static str; 2] {
            let nested = || std::any::type_name_of_val(&|| ());
            [std::any::type_name_of_val(&nested), nested()]
        }
        assert_eq!(inner().map(function_of), ["inner"; 2]);
        assert_eq!(function_of("cardmatch::shallow::{{closure}}"), "shallow");
    }

    #[test]
    fn a_panic_becomes_an_error() {
        let code: c_int = guard_code(|| panic!("a planted bug"));
        assert_eq!(code, INTERNAL);
        assert!(!cardmatch_last_error().is_null());
        assert_eq!(guard(7, || panic!("a planted bug")), 7);
    }
}
