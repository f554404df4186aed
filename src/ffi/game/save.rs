//! Keeping a game: cloning, saving and loading.

use std::ffi::{CStr, c_char};
use std::ptr;

use super::handle::{CardmatchGame, game_ref, into_handle};
use crate::ffi::boundary::guard::{guard, guard_code, non_negative, non_null};
use crate::game::{Game, save};

/// Returns a copy of a game, or NULL if the heap is full. Free the copy with
/// cardmatch_game_free.
///
/// The copy has the same hidden board, and its computers make the same picks. So
/// a player who can play on a copy can find out what is coming.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_clone(game: *const CardmatchGame) -> *mut CardmatchGame {
    guard(ptr::null_mut(), || {
        // SAFETY: the caller passes NULL or a live game.
        into_handle(unsafe { game_ref(game)? }.try_clone()?)
    })
}

/// Writes a game, in any phase, to your array `out` as a string of printable
/// ASCII. `capacity` is the length of that array. Returns the length of the
/// text, not counting the '\0' at its end.
///
/// If that length is `capacity` or more, the text did not fit, and out is set to
/// an empty string. To learn the length first, pass NULL for out and 0 for
/// capacity.
///
/// The text is the same on every platform, and every later release can load it.
/// Anyone who reads it can see the hidden board.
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

/// Makes a game from a string that cardmatch_game_save wrote. The game goes on
/// exactly as the saved one would have. Free it with cardmatch_game_free.
///
/// It does no harm if an editor has changed the line ends, added a byte order
/// mark, or added white space around the lines.
///
/// Returns NULL if the text is not a save, comes from a newer release, was cut
/// short or changed, or describes a game that cannot happen. It also returns
/// NULL if the heap is full. cardmatch_last_error tells which of these it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cardmatch_game_load(text: *const c_char) -> *mut CardmatchGame {
    guard(ptr::null_mut(), || {
        // SAFETY: the caller passes NULL or a C string.
        let text = unsafe { CStr::from_ptr(non_null("text", text)?.as_ptr()) };
        into_handle(Game::load(text.to_bytes())?)
    })
}
