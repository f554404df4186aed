//! Many games, spread over threads: contests, and simulations of one computer playing alone.

mod contest;
mod player;
mod referee;
mod runner;
mod seating;
mod standings;
mod summary;
mod threads;

pub use contest::Contest;
pub use player::Player;
#[cfg(feature = "capi")]
pub(crate) use seating::Seating;
pub use standings::{Standing, Standings};
pub use summary::Summary;
pub(crate) use threads::{RustThreads, Threads};

use std::ops::Range;

use crate::Error;
use crate::board::Size;
use crate::limits;
use crate::strategy::Strategy;

/// An endless series of games, numbered from 0, in each of which one computer clears a board.
///
/// A game depends only on the seed and its number. So the threads never change a result, every
/// strategy and k meet the same deals, and ranges that were run apart can be
/// [merged](Summary::merge). It is a [`Contest`] of one.
///
/// ```
/// use cardmatch::{Simulation, Size, Strategy, expected_moves};
///
/// let (size, k, seed) = (Size::new(4, 4)?, 5, 1);
/// let simulation = Simulation::new(size, Strategy::Greedy, k, seed);
/// let summary = simulation.run(0..1000)?;
/// let exact = expected_moves(size, Strategy::Greedy, k)?;
/// assert!((summary.mean() - exact).abs() < 4.0 * summary.std_error());
///
/// let (early, late) = (simulation.run(0..300)?, simulation.threads(2).run(300..1000)?);
/// assert_eq!(early.merge(late), summary);
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simulation {
    size: Size,
    strategy: Strategy,
    k: usize,
    seed: u64,
    threads: usize,
}

impl Simulation {
    /// The most moves that one run may be estimated to take: 10¹¹.
    pub const MAX_MOVES: u64 = limits::MAX_MOVES;

    /// The series of this seed, for a computer that remembers `k` cards. It runs on the calling
    /// thread unless you ask for more [`threads`](Self::threads).
    pub fn new(size: Size, strategy: Strategy, k: usize, seed: u64) -> Self {
        Self {
            size,
            strategy,
            k,
            seed,
            threads: 1,
        }
    }

    /// Runs on up to this many threads, the calling one among them; 0 means one for each core.
    ///
    /// Fewer are used if there is little work or little memory, and never more than 256.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Checks that a run of this many games would be accepted, so that a job which you run in
    /// parts can be refused whole. A game is estimated at pairs² / (k + 1) + 2 × pairs moves.
    ///
    /// # Errors
    /// [`Error::NoGames`], or [`Error::TooManyMoves`] past [`MAX_MOVES`](Self::MAX_MOVES).
    pub fn check(&self, games: u64) -> Result<(), Error> {
        self.as_contest(|contest| contest.check(games))
    }

    /// Plays the games with these numbers. Each thread allocates one game, and nothing after that.
    ///
    /// # Errors
    /// Those of [`check`](Self::check), at once; [`Error::OutOfMemory`].
    pub fn run(&self, games: Range<u64>) -> Result<Summary, Error> {
        self.run_on::<RustThreads>(games)
    }

    pub(crate) fn run_on<Source: Threads>(&self, games: Range<u64>) -> Result<Summary, Error> {
        Ok(self
            .as_contest(|contest| contest.run_on::<Source>(games))?
            .moves)
    }

    fn as_contest<T>(&self, work: impl FnOnce(Contest<'_>) -> T) -> T {
        let alone = [Player::computer(self.strategy, self.k)];
        work(Contest::new(self.size, &alone, self.seed).threads(self.threads))
    }
}
