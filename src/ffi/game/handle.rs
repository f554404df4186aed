//! A game as C holds it.

use std::ptr::NonNull;

use crate::ffi::boundary::guard::{Failure, non_null};
use crate::game::Game;
use crate::support::fallible;

/// A game. You only ever hold a pointer to it, and pass that to the functions
/// below.
pub struct CardmatchGame {
    game: Game,
    /// A pick of the caller's is running, and Rust has the game borrowed.
    picking: bool,
}

pub(super) fn into_handle(game: Game) -> Result<*mut CardmatchGame, Failure> {
    let picking = false;
    Ok(Box::into_raw(fallible::boxed(CardmatchGame { game, picking })?).cast())
}

/// # Safety
/// `game` is a live game, which is not used again.
pub(super) unsafe fn free(game: *mut CardmatchGame) -> Result<(), Failure> {
    // SAFETY: it came from `into_handle`, and a slice of one has its element's layout.
    drop(unsafe { Box::from_raw(idle(game)?.as_ptr()) });
    Ok(())
}

/// # Safety
/// `game` is NULL, or a live game that nothing changes during `'a`.
pub(super) unsafe fn game_ref<'a>(game: *const CardmatchGame) -> Result<&'a Game, Failure> {
    // SAFETY: by the contract above.
    Ok(unsafe { &(*idle(game)?.as_ptr()).game })
}

/// # Safety
/// `game` is NULL, or a live game that nothing else uses during `'a`.
pub(super) unsafe fn game_mut<'a>(game: *mut CardmatchGame) -> Result<&'a mut Game, Failure> {
    // SAFETY: by the contract above.
    Ok(unsafe { &mut (*idle(game)?.as_ptr()).game })
}

/// Runs a caller's pick, during which every call on `game` fails.
///
/// # Safety
/// `game` is a live game.
pub(super) unsafe fn while_picking<T>(game: *mut CardmatchGame, pick: impl FnOnce() -> T) -> T {
    // SAFETY: by the contract above. This field lies outside what `game_mut` lends.
    let set = |picking| unsafe { (*game).picking = picking };
    set(true);
    let picked = pick();
    set(false);
    picked
}

/// # Safety
/// `game` is NULL or a live game.
unsafe fn idle(game: *const CardmatchGame) -> Result<NonNull<CardmatchGame>, Failure> {
    let handle = non_null("game", game)?;
    // SAFETY: by the contract above. This reads the one field and makes no reference.
    if unsafe { (*game).picking } {
        return Err(Failure::new(
            "a strategy must not call the game that it is playing: use the cardmatch_view functions instead",
        ));
    }
    Ok(handle)
}
