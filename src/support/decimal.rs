//! Reads a number from bytes, without the sign that `str::parse` would let in.

/// `None` unless the text is one or more digits, and nothing else, that fit.
pub(crate) fn number_in(text: &[u8]) -> Option<u64> {
    text.first()?;
    text.iter().try_fold(0_u64, |number, &byte| {
        number
            .checked_mul(10)?
            .checked_add(char::from(byte).to_digit(10)?.into())
    })
}
