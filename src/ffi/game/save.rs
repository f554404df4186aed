//! Keeping a game: cloning, saving and loading.

use std::ffi::{CStr, c_char};
use std::ptr;

use super::handle::{CardmatchGame, game_ref, into_handle};
use crate::ffi::boundary::guard::{guard, guard_code, non_negative, non_null};
use crate::game::{Game, save};

/// Returns a copy that goes on as the game would, or NULL if memory runs out.
/// You own it. It has the hidden board and makes the same picks, so whoever
/// holds it can see ahead.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_clone(game: *const CardmatchGame) -> *mut CardmatchGame {
    guard(ptr::null_mut(), || {
        // SAFETY: the caller passes NULL or a live game.
        into_handle(unsafe { game_ref(game)? }.try_clone()?)
    })
}

/// Writes a game, in any phase, to your buffer `out` as a string of printable
/// ASCII. Returns its length without the terminator, as snprintf does; if that
/// is `capacity` or more, the buffer gets an empty string. To learn the length,
/// pass NULL and 0.
///
/// The text is the same on every platform, and every later release loads it.
/// It shows the hidden board to whoever reads it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_save(
    game: *const CardmatchGame,
    out: *mut c_char,
    capacity: i64,
) -> i64 {
    guard_code(|| {
        // SAFETY: the caller passes NULL or a live game.
        let game = unsafe { game_ref(game)? };
        let capacity: u64 = non_negative("capacity", capacity)?;
        if capacity > 0 {
            non_null("out", out)?;
        }
        let mut len = 0;
        save::write(game, &mut |piece| {
            let start = len as usize;
            len += piece.len() as u64;
            if len < capacity {
                // SAFETY: the piece ends within the room that the caller passes.
                unsafe {
                    out.add(start)
                        .copy_from_nonoverlapping(piece.as_ptr().cast(), piece.len())
                };
            }
            Ok(())
        })?;
        if capacity > 0 {
            // SAFETY: either place is within that room.
            unsafe {
                out.add(if len < capacity { len as usize } else { 0 })
                    .write(0)
            };
        }
        Ok(len as i64)
    })
}

/// Returns the game of a string from cardmatch_game_save. It goes on exactly as
/// the saved one would have, and you own it. A byte order mark, CRLF, and white
/// space around the text or its lines do no harm.
///
/// Returns NULL, and the message says which, for text that is no save, a save
/// from a newer release, one cut short or changed, or one that is no legal game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_load(text: *const c_char) -> *mut CardmatchGame {
    guard(ptr::null_mut(), || {
        // SAFETY: the caller passes NULL or a C string.
        let text = unsafe { CStr::from_ptr(non_null("text", text)?.as_ptr()) };
        into_handle(Game::load(text.to_bytes())?)
    })
}
