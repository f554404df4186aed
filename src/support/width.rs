//! Lets a `Display` that is made of several parts obey a width, as in `{:12}`.

use std::fmt::{self, Alignment, Write};

/// Without a width it allocates nothing, which the messages for C rely on.
///
/// `Formatter::pad` would cut the text to a precision, and a part of a size or a card is a wrong one.
pub(crate) fn write_padded(f: &mut fmt::Formatter<'_>, text: fmt::Arguments<'_>) -> fmt::Result {
    let Some(width) = f.width() else {
        return f.write_fmt(text);
    };
    let text = text.to_string();
    let spare = width.saturating_sub(text.chars().count());
    let before = match f.align() {
        Some(Alignment::Right) => spare,
        Some(Alignment::Center) => spare / 2,
        Some(Alignment::Left) | None => 0,
    };
    let fill = f.fill();
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_str(&text)?;
    (before..spare).try_for_each(|_| f.write_char(fill))
}
