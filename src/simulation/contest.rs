//! Many games between the same players.

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use super::player::Player;
use super::referee::Referee;
use super::runner;
use super::seating::Seating;
use super::standings::Standings;
use super::threads::{RustThreads, Threads};
use crate::Error;
use crate::board::Size;
use crate::game::{check_seat_count, check_seats};
use crate::limits::MAX_MOVES;
use crate::strategy::{Plans, Seat};
use crate::support::fallible;

/// Threads take games in batches of about this many moves: enough to be worth starting a thread.
const BATCH_MOVES: u64 = 20_000;
/// A caller's strategy may think for much longer than a built-in one.
const CUSTOM_BATCH_MOVES: u64 = 500;

/// An endless series of games between 1 to 64 computers, numbered from 0.
///
/// Game i is the ordinary [`Game`](crate::Game) of [`nth_seed`](crate::nth_seed)`(seed, i)`. Two
/// players take turns to start, with player i mod 2 in seat 0. Three or more sit in a random order,
/// which [`shuffled_seats`](Self::shuffled_seats) tells. So any game can be replayed, and ranges
/// that were run apart can be [merged](Standings::merge). Threads never change a result, as long
/// as each pick depends only on the views of its own game.
///
/// A player's k limits only the memory that the game keeps for it. A strategy of yours can keep
/// notes of its own, and so remember more.
///
/// ```
/// use cardmatch::{Contest, Player, Size, Strategy, View};
///
/// fn forgetful(view: &View) -> (i32, i32) {
///     let index = view.random(view.face_down().len()).unwrap();
///     view.nth_face_down(index).unwrap()
/// }
///
/// let players = [Player::custom(0, &forgetful), Player::computer(Strategy::Greedy, 5)];
/// let contest = Contest::new(Size::new(4, 4)?, &players, 1).threads(2);
/// let standings = contest.run(0..1000)?;
/// assert!(standings.players[1].wins > 900);
/// assert_eq!(contest.run(0..300)?.merge(contest.run(300..1000)?), standings);
/// # Ok::<(), cardmatch::Error>(())
/// ```
#[derive(Clone)]
pub struct Contest<'a> {
    size: Size,
    players: &'a [Player<'a>],
    seed: u64,
    seating: Seating,
    threads: usize,
    /// Solved by the first run, for all later ones too.
    plans: OnceLock<Plans>,
}

impl<'a> Contest<'a> {
    /// The series of this seed. It runs on the calling thread unless you ask for more
    /// [`threads`](Self::threads).
    pub fn new(size: Size, players: &'a [Player<'a>], seed: u64) -> Self {
        Self {
            size,
            players,
            seed,
            seating: Seating::Fair,
            threads: 1,
            plans: OnceLock::new(),
        }
    }

    /// Seats two players in a random order, instead of by turns. No other contest changes.
    #[must_use]
    pub fn shuffled(self) -> Self {
        self.seating(Seating::Shuffled)
    }

    pub(crate) fn seating(self, seating: Seating) -> Self {
        Self { seating, ..self }
    }

    /// Which player sits in each seat, from seat 0 on, in one game of a contest of three or more,
    /// or of a [`shuffled`](Self::shuffled) one. The order depends only on these arguments, and is
    /// the same on every platform and in every release. It is independent of the deal and the picks.
    ///
    /// ```
    /// use cardmatch::{Contest, Game, Seat, Size, Strategy, nth_seed};
    ///
    /// // Replays game 17 of a contest with seed 42.
    /// let players = [0, 4, 8].map(|k| Seat::Computer { strategy: Strategy::Greedy, k });
    /// let seats: Vec<Seat> = Contest::shuffled_seats(42, 17, 3)?.map(|i| players[i]).collect();
    /// let game = Game::from_seed(Size::new(6, 6)?, &seats, nth_seed(42, 17))?;
    /// # Ok::<(), cardmatch::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::SeatCount`].
    pub fn shuffled_seats(
        seed: u64,
        game: u64,
        player_count: usize,
    ) -> Result<impl ExactSizeIterator<Item = usize>, Error> {
        check_seat_count(player_count)?;
        let order = Seating::Shuffled.order(seed, game, player_count);
        Ok(order.into_iter().take(player_count).map(usize::from))
    }

    /// Runs on up to this many threads, as [`Simulation::threads`](crate::Simulation::threads) does.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Checks that a run of this many games would be accepted. A game is estimated at
    /// players × (pairs² / (k + 1) + 2 × pairs) moves, for the largest k.
    ///
    /// # Errors
    /// [`Error::SeatCount`], [`Error::TableTooLarge`], [`Error::NoGames`], or
    /// [`Error::TooManyMoves`] past [`Simulation::MAX_MOVES`](crate::Simulation::MAX_MOVES).
    pub fn check(&self, games: u64) -> Result<(), Error> {
        check_seats(self.size, self.seats())?;
        let moves_per_game = self.estimated_moves();
        if games == 0 {
            Err(Error::NoGames)
        } else if games.saturating_mul(moves_per_game) > MAX_MOVES {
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
    /// Those of [`check`](Self::check), at once; [`Error::OutOfMemory`]; [`Error::IllegalPick`] or
    /// [`Error::Stalled`] for the lowest game that fails.
    ///
    /// # Panics
    /// With a strategy's own panic, if that is how the lowest such game fails. Every thread has
    /// ended by then.
    pub fn run(&self, games: Range<u64>) -> Result<Standings, Error> {
        self.run_on::<RustThreads>(games)
    }

    pub(crate) fn run_on<Source: Threads>(&self, games: Range<u64>) -> Result<Standings, Error> {
        self.check(games.end.saturating_sub(games.start))?;
        let seats = fallible::collect(self.seats())?;
        let plans = match self.plans.get() {
            Some(plans) => plans,
            None => {
                let solved = Plans::solve(self.size, &seats)?;
                self.plans.get_or_init(|| solved)
            }
        };
        let is_custom = |seat| matches!(seat, Seat::Custom { .. });
        let batch_moves = if self.seats().any(is_custom) {
            CUSTOM_BATCH_MOVES
        } else {
            BATCH_MOVES
        };
        let batch_len = batch_moves.div_ceil(self.estimated_moves());
        runner::run::<Source>(games, batch_len, self.threads, || {
            Referee::new(
                self.size,
                self.players,
                &seats,
                plans,
                self.seating,
                self.seed,
            )
        })
    }

    fn seats(&self) -> impl ExactSizeIterator<Item = Seat> {
        self.players.iter().map(|player| player.seat)
    }

    /// The best memory would clear the board alone, and each of its mismatches waits for all others.
    fn estimated_moves(&self) -> u64 {
        let (pairs, k) = (
            self.size.pairs() as u64,
            self.seats().map(Seat::k).fold(0, usize::max),
        );
        self.players.len() as u64 * (pairs * pairs / (k as u64).saturating_add(1) + 2 * pairs)
    }
}

impl fmt::Debug for Contest<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Contest")
            .field("size", &self.size)
            .field("players", &self.players)
            .field("seed", &self.seed)
            .field("seating", &self.seating)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
