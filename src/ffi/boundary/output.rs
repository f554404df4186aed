//! Hands results to C, in storage that the caller owns.

use std::ffi::c_int;

use super::guard::{Failure, non_negative, non_null};

/// Writes `value` to the argument called `name`, and returns the code for success.
///
/// # Safety
/// `out` is NULL or has room for a value. It need not be initialised.
pub(crate) unsafe fn write_value<T>(name: &str, out: *mut T, value: T) -> Result<c_int, Failure> {
    // SAFETY: by the contract above.
    unsafe { non_null(name, out)?.write(value) };
    Ok(0)
}

/// Writes the first `capacity` items to `out`, and returns how many there were.
///
/// # Safety
/// `out` is NULL or has room for `capacity` values. They need not be initialised.
pub(crate) unsafe fn write_list<T>(
    items: impl Iterator<Item = T>,
    out: *mut T,
    capacity: c_int,
) -> Result<c_int, Failure> {
    let capacity: usize = non_negative("capacity", capacity)?;
    if capacity > 0 {
        non_null("out", out)?;
    }
    let mut written = 0;
    for item in items.take(capacity) {
        // SAFETY: `out` is not NULL and `written` is below `capacity`.
        unsafe { out.add(written).write(item) };
        written += 1;
    }
    Ok(written as c_int)
}

/// # Safety
/// As for [`write_value`].
pub(crate) unsafe fn write_unless_null<T>(out: *mut T, value: T) {
    if !out.is_null() {
        // SAFETY: by the contract above.
        unsafe { out.write(value) };
    }
}
