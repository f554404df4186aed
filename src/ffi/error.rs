//! How failure reaches C: a message for the calling thread, and a guard around every call.

use std::cell::Cell;
use std::ffi::{c_char, c_int};
use std::fmt;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};

use crate::Error;

const MESSAGE_BYTES: usize = 256;

// Neither has a destructor, so both still work inside an `atexit` handler, and neither allocates.
thread_local! {
    static FAILED: Cell<bool> = const { Cell::new(false) };
    static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) };
}

/// Describes the calling thread's latest library call: NULL if it succeeded,
/// otherwise one line with the cause and the offending values.
///
/// Reading does not clear it. The library owns the text, which is valid until
/// this thread's next call of any other function here; copy it to keep it.
#[unsafe(no_mangle)]
pub extern "C" fn cardmatch_last_error() -> *const c_char {
    if FAILED.get() {
        MESSAGE.with(|message| message.as_ptr().cast_const().cast())
    } else {
        ptr::null()
    }
}

/// Proof that the thread's message has been written.
pub(super) struct Failure;

impl Failure {
    #[cold]
    pub(super) fn new(cause: fmt::Arguments<'_>) -> Self {
        let mut text = [0; MESSAGE_BYTES];
        // A message that is too long is cut short, and the last byte stays its terminator.
        let _ = (&mut text[..MESSAGE_BYTES - 1]).write_fmt(cause);
        MESSAGE.set(text);
        Self
    }
}

impl From<Error> for Failure {
    #[cold]
    fn from(error: Error) -> Self {
        Self::new(format_args!("{error}"))
    }
}

/// Runs the body of an exported function: records how it went, and lets no panic reach C.
#[inline(always)]
pub(super) fn guard<T>(on_failure: T, body: impl FnOnce() -> Result<T, Failure>) -> T {
    let result = catch_unwind(AssertUnwindSafe(body))
        .unwrap_or_else(|_| Err(Failure::new(format_args!("a bug in cardmatch"))));
    FAILED.set(result.is_err());
    result.unwrap_or(on_failure)
}

#[inline]
pub(super) fn non_null<T>(name: &str, pointer: *const T) -> Result<NonNull<T>, Failure> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| Failure::new(format_args!("{name} is NULL")))
}

pub(super) fn non_negative(name: &str, value: c_int) -> Result<usize, Failure> {
    usize::try_from(value)
        .map_err(|_| Failure::new(format_args!("{name} must not be negative, but is {value}")))
}
