//! The games of one strategy and one k.

use std::thread;
use std::time::{Duration, Instant};

use cardmatch::{
    Contest, Error, Player, Size, Standing, Standings, Strategy, Summary, expected_moves,
};
use indicatif::ProgressBar;

use crate::{Failure, Options, note};

pub struct Job {
    size: Size,
    pub strategy: Strategy,
    pub k: u32,
    pub opponent: Option<(Strategy, u32)>,
}

/// A job's results.
pub struct Row {
    pub job: Job,
    pub moves: Summary,
    pub standing: Standing,
    /// The exact mean moves, of a computer alone.
    pub exact: Option<f64>,
}

impl Job {
    /// The jobs that the options ask for, if the library accepts them all.
    pub fn all(size: Size, options: &Options) -> Result<Vec<Self>, Failure> {
        let mut jobs = Vec::new();
        for strategy in options.strategies() {
            for &k in &options.memory.0 {
                let opponent = options
                    .versus
                    .map(|other| (other.strategy, other.k.unwrap_or(k)));
                let job = Self {
                    size,
                    strategy,
                    k,
                    opponent,
                };
                Contest::new(size, &job.players(), options.seed)
                    .check(options.games)
                    .map_err(|error| format!("with k = {k}, {error}"))?;
                jobs.push(job);
            }
        }
        Ok(jobs)
    }

    fn players(&self) -> Vec<Player<'static>> {
        let sides = [(self.strategy, self.k)].into_iter().chain(self.opponent);
        sides
            .map(|(strategy, k)| Player::computer(strategy, k as usize))
            .collect()
    }

    /// Roughly the moves of a game, so that the time left allows for quick jobs and slow ones.
    pub fn effort(&self) -> u64 {
        let k = self.k.max(self.opponent.map_or(0, |(_, k)| k));
        let pairs = self.size.pairs() as u64;
        pairs * pairs / (u64::from(k) + 1) + 2 * pairs
    }

    /// Plays in parts that are short enough to keep the bar moving.
    pub fn run(self, options: &Options, progress: &ProgressBar) -> Result<Row, Error> {
        let players = self.players();
        let contest = Contest::new(self.size, &players, options.seed).threads(options.threads);
        let mut total = Standings::default();
        let mut part_len = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
        while total.moves.games < options.games {
            let (started, played) = (Instant::now(), total.moves.games);
            let part = contest.run(played..options.games.min(played + part_len))?;
            if started.elapsed() < Duration::from_millis(100) {
                part_len *= 2;
            }
            progress.inc(part.moves.games * self.effort());
            total = total.merge(part);
        }
        Ok(Row {
            moves: total.moves,
            standing: total.players[0],
            exact: self.exact(progress)?,
            job: self,
        })
    }

    fn exact(&self, progress: &ProgressBar) -> Result<Option<f64>, Error> {
        if self.opponent.is_some() {
            return Ok(None);
        }
        match expected_moves(self.size, self.strategy, self.k as usize) {
            Err(Error::NoExactAnswer { .. }) => Ok(None),
            Err(error @ Error::TooManyStates { .. }) => {
                progress.suspend(|| note(format_args!("note: with k = {}, {error}", self.k)));
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}

impl Row {
    /// Its wins, ties and losses.
    pub fn outcomes(&self) -> [u64; 3] {
        [self.standing.wins, self.standing.ties, self.standing.losses]
    }

    pub fn percent(&self, games: u64) -> f64 {
        100.0 * games as f64 / self.moves.games as f64
    }

    /// The mean of its pairs less the opponent's, and the standard error of that.
    pub fn lead(&self) -> [f64; 2] {
        let pairs = self.standing.pairs;
        [
            2.0 * pairs.mean() - self.job.size.pairs() as f64,
            2.0 * pairs.std_error(),
        ]
    }
}
