//! Who can enter a contest.

use std::fmt;

use crate::Error;
use crate::strategy::{Seat, Strategy, View};
use crate::support::fallible;

/// A computer in a [`Contest`](crate::Contest), with a built-in strategy or one of yours.
#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub(super) seat: Seat,
    original: Option<&'a dyn Original>,
}

impl<'a> Player<'a> {
    /// A built-in strategy with a memory of `k` cards.
    pub fn computer(strategy: Strategy, k: usize) -> Self {
        Self {
            seat: Seat::Computer { strategy, k },
            original: None,
        }
    }

    /// A strategy of yours, with a memory of `k` cards that the game keeps for it. `pick` gives the
    /// row and column of each flip, as for [`Game::step_with`](crate::Game::step_with).
    ///
    /// Each game is played by a fresh clone of `pick`. So it may borrow, and what it captures by
    /// value is state that lasts for one game.
    ///
    /// ```
    /// use cardmatch::{Contest, Player, Size, View};
    ///
    /// // Goes round the face-down cards, and counts its flips to know where it is.
    /// let mut flips = 0;
    /// let in_turn = move |view: &View| {
    ///     flips += 1;
    ///     let next = view.nth_face_down(flips % view.face_down().len());
    ///     view.partner().or(next).unwrap()
    /// };
    /// let players = [Player::custom(16, &in_turn)];
    /// let standings = Contest::new(Size::new(4, 4)?, &players, 1).run(0..100)?;
    /// assert_eq!(standings.players[0].pairs.mean(), 8.0);
    /// # Ok::<(), cardmatch::Error>(())
    /// ```
    ///
    /// A player only borrows its closure. So to try a range of parameters, collect the closures
    /// first, and then make the players:
    ///
    /// ```
    /// # use cardmatch::{Player, View};
    /// let skipping = |n| move |view: &View| view.nth_face_down(n % view.face_down().len()).unwrap();
    /// let picks: Vec<_> = (0..5).map(skipping).collect();
    /// let players: Vec<_> = picks.iter().map(|pick| Player::custom(16, pick)).collect();
    /// ```
    pub fn custom(
        k: usize,
        pick: &'a (impl FnMut(&View<'_>) -> (i32, i32) + Clone + Sync),
    ) -> Self {
        Self {
            seat: Seat::Custom { k },
            original: Some(pick),
        }
    }

    pub(super) fn copy(&self) -> Result<Option<Box<dyn StrategyCopy + 'a>>, Error> {
        self.original.map(Original::copy).transpose()
    }
}

impl fmt::Debug for Player<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Player").field(&self.seat).finish()
    }
}

/// A caller's strategy, whatever its type.
trait Original: Sync {
    fn copy(&self) -> Result<Box<dyn StrategyCopy + '_>, Error>;
}

/// One thread's copy of such a strategy.
pub(super) trait StrategyCopy {
    fn start_again(&mut self);
    fn pick(&mut self, view: &View<'_>) -> (i32, i32);
}

impl<F: FnMut(&View<'_>) -> (i32, i32) + Clone + Sync> Original for F {
    fn copy(&self) -> Result<Box<dyn StrategyCopy + '_>, Error> {
        Ok(fallible::boxed((self, self.clone()))?)
    }
}

impl<F: FnMut(&View<'_>) -> (i32, i32) + Clone> StrategyCopy for [(&F, F); 1] {
    fn start_again(&mut self) {
        let [(original, copy)] = self;
        copy.clone_from(original);
    }

    fn pick(&mut self, view: &View<'_>) -> (i32, i32) {
        let [(_, copy)] = self;
        copy(view)
    }
}
