//! Many games of one computer playing alone, spread over threads.

mod summary;
mod threads;

pub use summary::Summary;
pub(crate) use threads::{RustThreads, Threads};

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::engine::Engine;
use crate::rng::nth_seed;
use crate::{Board, Error, Seat, Size, Strategy, limits};

/// Threads take games in batches of about this many moves: enough to be worth starting a thread.
const BATCH_MOVES: u64 = 20_000;

/// An endless series of games, numbered from 0, in each of which one computer clears a board.
///
/// A game depends only on the seed and its number. So the threads never change a result, every
/// strategy and k meet the same deals, and ranges that were run apart can be
/// [merged](Summary::merge). Game 0 is that of [`Game::from_seed`](crate::Game::from_seed).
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
        let moves_per_game = self.estimated_moves();
        if games == 0 {
            Err(Error::NoGames)
        } else if games.saturating_mul(moves_per_game) > Self::MAX_MOVES {
            Err(Error::TooManyMoves {
                games,
                moves_per_game,
            })
        } else {
            Ok(())
        }
    }

    /// Plays the games with these numbers. Each thread allocates one game, and nothing after that.
    ///
    /// # Errors
    /// Those of [`check`](Self::check), at once; [`Error::OutOfMemory`].
    pub fn run(&self, games: Range<u64>) -> Result<Summary, Error> {
        self.run_on::<RustThreads>(games)
    }

    pub(crate) fn run_on<Source: Threads>(&self, games: Range<u64>) -> Result<Summary, Error> {
        let count = games.end.saturating_sub(games.start);
        self.check(count)?;
        let batch_len = BATCH_MOVES.div_ceil(self.estimated_moves());
        let threads = threads::count::<Source>(self.threads, count.div_ceil(batch_len));
        let taken = AtomicU64::new(0);
        let work = |engine: &mut Engine| {
            let batches = std::iter::from_fn(|| {
                let offset = taken.fetch_add(batch_len, Ordering::Relaxed);
                (offset < count).then(|| offset..count.min(offset + batch_len))
            });
            self.play(engine, batches.flatten().map(|offset| games.start + offset))
        };
        let Self { strategy, k, .. } = *self;
        let new_engine = || {
            Engine::new(
                Board::blank(self.size)?,
                &[Seat::Computer { strategy, k }],
                0,
            )
        };
        let mut own = new_engine()?;
        // A helper that finds no room for a game takes none, like one that could not start.
        let help = || new_engine().map_or(Ok(Summary::default()), |mut engine| work(&mut engine));
        threads::spread::<Source, _>(threads, &mut || work(&mut own), &help, |total, part| {
            Ok(total?.merge(part?))
        })
    }

    fn play(
        &self,
        engine: &mut Engine,
        games: impl Iterator<Item = u64>,
    ) -> Result<Summary, Error> {
        let mut summary = Summary::default();
        for number in games {
            engine.deal_again(nth_seed(self.seed, number));
            engine.play_out()?;
            summary = summary.merge(Summary::of_game(engine.rules.moves()));
        }
        Ok(summary)
    }

    fn estimated_moves(&self) -> u64 {
        let pairs = self.size.pairs() as u64;
        pairs * pairs / (self.k as u64).saturating_add(1) + 2 * pairs
    }
}
