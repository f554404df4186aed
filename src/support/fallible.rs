//! Allocation that reports failure, where `vec!` and `collect` would abort.

use crate::Error;

/// The error for `count` values of `T` that could not be allocated.
pub(crate) fn no_room_for<T>(count: usize) -> Error {
    Error::OutOfMemory {
        bytes: count.saturating_mul(size_of::<T>()),
    }
}

/// An empty vector that takes exactly `capacity` values without allocating again.
pub(crate) fn with_capacity<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut values = Vec::new();
    values
        .try_reserve_exact(capacity)
        .map_err(|_| no_room_for::<T>(capacity))?;
    Ok(values)
}

pub(crate) fn collect<T>(items: impl ExactSizeIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut values = with_capacity(items.len())?;
    values.extend(items);
    Ok(values)
}

pub(crate) fn try_collect<T, E: From<Error>>(
    items: impl ExactSizeIterator<Item = Result<T, E>>,
) -> Result<Vec<T>, E> {
    let mut values = with_capacity(items.len())?;
    for item in items {
        values.push(item?);
    }
    Ok(values)
}

/// An array of one, since a vector is the only way to a box that can report failure.
pub(crate) fn boxed<T>(value: T) -> Result<Box<[T; 1]>, Error> {
    collect(std::iter::once(value))?
        .try_into()
        .map_err(|_| no_room_for::<T>(1))
}

pub(crate) fn filled<T: Copy>(value: T, len: usize) -> Result<Vec<T>, Error> {
    collect(std::iter::repeat_n(value, len))
}

pub(crate) fn copy<T: Copy>(values: &[T]) -> Result<Vec<T>, Error> {
    collect(values.iter().copied())
}

pub(crate) fn push<T>(values: &mut Vec<T>, value: T) -> Result<(), Error> {
    values
        .try_reserve(1)
        .map_err(|_| no_room_for::<T>(2 * values.len() + 1))?;
    values.push(value);
    Ok(())
}
