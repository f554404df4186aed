//! A game as text, in the format of `docs/saves.md`.

mod read;
mod read_seat;
mod text;
mod write;

pub(crate) use write::write;

use super::Game;
use crate::Error;
use crate::support::fallible;

/// Keeping a game.
impl Game {
    /// The game as printable ASCII, in any phase. The text is the same on every platform and from C,
    /// and every later release loads it. It shows the hidden board to whoever reads it.
    ///
    /// ```
    /// use cardmatch::{Game, Seat, Size};
    ///
    /// let mut game = Game::new(Size::new(4, 4)?, &[Seat::Human, Seat::Human])?;
    /// game.flip(0, 0)?;
    /// let text = game.save()?;
    /// assert!(text.starts_with("cardmatch 1\n"));
    /// assert_eq!(Game::load(&text)?, game);
    /// # Ok::<(), cardmatch::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn save(&self) -> Result<String, Error> {
        let mut saved = String::new();
        write(self, &mut |piece| {
            let no_room = fallible::no_room_for::<u8>(2 * saved.len() + piece.len());
            saved.try_reserve(piece.len()).map_err(|_| no_room)?;
            saved.push_str(piece);
            Ok(())
        })?;
        Ok(saved)
    }

    /// The game of a [`save`](Self::save). It equals the saved one, and goes on as that would have.
    ///
    /// A byte order mark, lines that end in CRLF or all in a bare CR, and white space around the
    /// text or its lines do no harm. Whatever loads can be played to its end, and a refusal costs
    /// time and memory in proportion to the text.
    ///
    /// # Errors
    /// [`Error::NotASave`], [`Error::NewerSave`], [`Error::DamagedSave`] or [`Error::OutOfMemory`].
    /// For a forged save, [`Error::IllegalSave`], or the error that its size, numbers or seats would
    /// get anywhere else.
    pub fn load(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        read::read(&mut text::Reader::open(text.as_ref())?)
    }
}
