//! What a strategy written in C may know.

use std::ffi::c_int;

use crate::board::Figure;
use crate::ffi::boundary::guard::{Failure, guard_code, non_negative, non_null};
use crate::ffi::boundary::output::write_list;
use crate::strategy::View;

/// What a computer knows when it has to pick: which cards are face down, what it
/// remembers, and the scores. A view tells neither a hidden number nor the seed.
/// You may use a view only until the function that received it returns.
pub struct CardmatchView<'a>(pub(super) View<'a>);

/// If the first card of this move is already flipped, copies it to *card and
/// returns 1. If you are to pick the first card now, returns 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_first(
    view: *const CardmatchView<'_>,
    card: *mut Figure,
) -> c_int {
    // SAFETY: the caller passes NULL or a live view, and NULL or room for a `Figure`.
    guard_code(|| unsafe { write_if_any(card, view_ref(view)?.first()) })
}

/// If the first card of this move is flipped and the seat remembers its partner,
/// copies the partner to *card and returns 1. Otherwise returns 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_partner(
    view: *const CardmatchView<'_>,
    card: *mut Figure,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live view.
        let view = unsafe { view_ref(view)? };
        let partner = view.partner().zip(view.first());
        // SAFETY: the caller passes NULL or room for a `Figure`.
        unsafe { write_if_any(card, partner.map(|(at, first)| face_down(at, first.num))) }
    })
}

/// The view has a list of the face-down cards, in an order that tells nothing
/// about their numbers. This copies the card at `index` in that list to *card,
/// and returns 1. The first index is 0, and the copy's num is 0.
///
/// Returns 0 if index is past the end of the list. Fails with
/// CARDMATCH_ERROR_ARGUMENT if index is negative.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_face_down(
    view: *const CardmatchView<'_>,
    index: c_int,
    card: *mut Figure,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live view.
        let position = unsafe { view_ref(view)? }.nth_face_down(non_negative("index", index)?);
        // SAFETY: the caller passes NULL or room for a `Figure`.
        unsafe { write_if_any(card, position.map(|at| face_down(at, 0))) }
    })
}

/// Returns how many cards are face down, which is at least 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_face_down_count(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.face_down().len() as c_int))
}

/// Returns 1 if the seat remembers the card at a position, and otherwise 0.
/// Fails with CARDMATCH_ERROR_OFF_BOARD if there is no such position.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_remembers(
    view: *const CardmatchView<'_>,
    row: c_int,
    col: c_int,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live view.
        let view = unsafe { view_ref(view)? };
        view.size().index(row, col)?;
        Ok(view.remembers(row, col).into())
    })
}

/// Returns how many cards the seat remembers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_memory_count(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.remembered().len() as c_int))
}

/// Does what cardmatch_game_memory_list does, for the seat that has to pick.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_memory_list(
    view: *const CardmatchView<'_>,
    out: *mut Figure,
    capacity: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live view, and NULL or room for `capacity` cards.
    guard_code(|| unsafe { write_list(view_ref(view)?.remembered(), out, capacity) })
}

/// Returns a random number from 0 to bound - 1, with each equally likely. Use it
/// instead of rand: its numbers follow from the game's seed, so the game can be
/// replayed. Fails with CARDMATCH_ERROR_ARGUMENT if bound is less than 1.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_random(
    view: *const CardmatchView<'_>,
    bound: c_int,
) -> c_int {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live view.
        let draw = unsafe { view_ref(view)? }.random(bound.max(0) as usize);
        let no_draw = || Failure::new(format_args!("bound must be positive, but is {bound}"));
        Ok(draw.ok_or_else(no_draw)? as c_int)
    })
}

/// Returns the number of rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_rows(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.size().rows()))
}

/// Returns the number of columns.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_cols(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.size().cols()))
}

/// Returns the seat that has to pick. In a contest, a player's seat changes from
/// game to game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_seat(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.seat() as c_int))
}

/// Returns the number of seats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_seat_count(view: *const CardmatchView<'_>) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.seat_count() as c_int))
}

/// Returns the pairs that a seat has found. Fails with CARDMATCH_ERROR_ARGUMENT
/// if the game does not have that seat.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_score(
    view: *const CardmatchView<'_>,
    seat: c_int,
) -> c_int {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.score(non_negative("seat", seat)?)? as c_int))
}

/// Returns how many moves all seats together have made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_view_moves(view: *const CardmatchView<'_>) -> i64 {
    // SAFETY: the caller passes NULL or a live view.
    guard_code(|| Ok(unsafe { view_ref(view)? }.moves() as i64))
}

fn face_down((row, col): (i32, i32), num: i32) -> Figure {
    let revealed = 0;
    Figure {
        row,
        col,
        num,
        revealed,
    }
}

/// # Safety
/// `card` is NULL or has room for a `Figure`.
unsafe fn write_if_any(card: *mut Figure, found: Option<Figure>) -> Result<c_int, Failure> {
    non_null("card", card)?;
    if let Some(found) = found {
        // SAFETY: by the contract above.
        unsafe { card.write(found) };
    }
    Ok(found.is_some().into())
}

/// # Safety
/// `view` is NULL, or a view whose pick has not returned.
unsafe fn view_ref<'a>(view: *const CardmatchView<'a>) -> Result<&'a View<'a>, Failure> {
    // SAFETY: by the contract above.
    Ok(unsafe { &non_null("view", view)?.as_ref().0 })
}
