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

/// The type of a strategy of yours. The function must set *row and *col to the
/// position of the card to flip next. Both are -1 at first, so if it sets
/// nothing, the pick is refused as off the board. `user` is the pointer that you
/// gave the library along with the function. Use it for data of your own.
///
/// The function may call this library, but any call on the game that it is
/// playing fails. It must end by returning: it must not throw an exception, call
/// longjmp or end its thread.
pub type CardmatchPick = Option<
    unsafe extern "C" fn(
        view: *const CardmatchView<'_>,
        user: *mut c_void,
        row: *mut c_int,
        col: *mut c_int,
    ),
>;

/// Does what cardmatch_game_step does, for a seat of the kind CARDMATCH_CUSTOM.
/// It calls your function `pick` once, passes `user` on to it, and flips the
/// card that your function chooses.
///
/// Before it calls your function, it checks for these errors in this order:
/// - CARDMATCH_ERROR_NULL
/// - CARDMATCH_ERROR_GAME_OVER
/// - CARDMATCH_ERROR_MISMATCH_WAITING
/// - CARDMATCH_ERROR_HUMANS_TURN or CARDMATCH_ERROR_COMPUTERS_TURN
///
/// If your function chooses a card that cannot be flipped, the call fails with
/// CARDMATCH_ERROR_OFF_BOARD or CARDMATCH_ERROR_FACE_UP.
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
