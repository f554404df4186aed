//! A strategy written in C, and how the library calls it.

use std::ffi::{c_int, c_void};
use std::ptr;

use super::handle::{CardmatchGame, game_mut, while_picking};
use super::play::flip_to_c;
use super::view::CardmatchView;
use crate::board::Figure;
use crate::ffi::boundary::guard::{guard_code, null};
use crate::ffi::boundary::output::write_unless_null;
use crate::ffi::boundary::system::uncancelled;
use crate::strategy::View;

/// A strategy of yours: sets *row and *col to the card to flip next. Both start
/// at -1, so a pick that sets nothing is refused as off the board. `user` is
/// your own pointer, passed through.
///
/// A pick may call the library, but calls on the game that called it fail. It
/// must return: it must not throw, longjmp out or end its thread.
pub type CardmatchPick = Option<
    unsafe extern "C" fn(
        view: *const CardmatchView<'_>,
        user: *mut c_void,
        row: *mut c_int,
        col: *mut c_int,
    ),
>;

/// cardmatch_game_step for a CARDMATCH_CUSTOM seat: calls your `pick` once,
/// with `user`, and flips the card that it names.
///
/// Fails without calling it with the first that applies of CARDMATCH_ERROR_NULL,
/// _GAME_OVER, _MISMATCH_WAITING, _HUMANS_TURN and _COMPUTERS_TURN; and with
/// _OFF_BOARD or _FACE_UP for the card named.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_step_with(
    game: *mut CardmatchGame,
    pick: CardmatchPick,
    user: *mut c_void,
    flipped: *mut Figure,
) -> c_int {
    // SAFETY: the caller passes NULL or a live game, NULL or a pick that takes `user`, and NULL or
    // room for a `Figure`.
    guard_code(|| unsafe {
        let playing = game_mut(game)?;
        let pick = strategy_of(pick, user).ok_or_else(|| null("pick"))?;
        let (card, flip) =
            playing.step_with(|view| uncancelled(|| while_picking(game, || pick(view))))?;
        write_unless_null(flipped, card);
        Ok(flip_to_c(flip))
    })
}

/// The caller's pointer, which the library only hands back.
#[derive(Clone, Copy)]
struct User(*mut c_void);

// SAFETY: a caller who asks for threads vouches that its pick may use the pointer on them.
unsafe impl Sync for User {}

/// A C strategy as a Rust one, or `None` if it is NULL.
///
/// # Safety
/// `pick` may be called with `user`, on any thread that calls the result.
pub(super) unsafe fn strategy_of(
    pick: CardmatchPick,
    user: *mut c_void,
) -> Option<impl Fn(&View<'_>) -> (i32, i32) + Copy + Sync> {
    let (pick, user) = (pick?, User(user));
    Some(move |view: &View<'_>| {
        // Named whole, so that the closure holds the wrapper and not the bare pointer.
        let user: &User = &user;
        let (mut row, mut col) = (-1, -1);
        // SAFETY: by the contract above; the view and the two numbers outlive the call.
        unsafe {
            pick(
                ptr::from_ref(&CardmatchView(*view)),
                user.0,
                &mut row,
                &mut col,
            )
        };
        (row, col)
    })
}
