//! Lets a `Display` that is made of several parts obey a width, as in `{:12}`.

use std::fmt;

/// Without a width it allocates nothing, which the messages for C rely on.
pub(crate) fn write_padded(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    match f.width() {
        None => f.write_fmt(text),
        Some(_) => f.pad(&text.to_string()),
    }
}
