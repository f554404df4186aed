//! Shares numbered games among threads, so that their number changes neither a result nor an error.

use std::any::Any;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::referee::Referee;
use super::standings::Standings;
use super::threads;
use super::threads::Threads;
use crate::Error;

/// Why a game failed.
enum Cause {
    Error(Error),
    Panic(Box<dyn Any + Send>),
}

/// What some threads played, or the lowest game that failed there.
type Part = Result<Standings, (u64, Cause)>;

/// Hands out games in rising order, so every game below one that fails is still played.
struct Batches {
    first: u64,
    len: u64,
    /// These two count from `first`. A failure brings `end` down to the failed game.
    taken: AtomicU64,
    end: AtomicU64,
}

/// Plays the games, `batch_len` at a time on each thread.
pub(super) fn run<'a, Source: Threads>(
    games: Range<u64>,
    batch_len: u64,
    threads: usize,
    new_referee: impl Fn() -> Result<Referee<'a>, Error> + Sync,
) -> Result<Standings, Error> {
    let count = games.end - games.start;
    let batches = Batches {
        first: games.start,
        len: batch_len,
        taken: AtomicU64::new(0),
        end: AtomicU64::new(count),
    };
    let mut own = new_referee()?;
    let total = threads::spread::<Source, Part>(
        threads::count::<Source>(threads, count.div_ceil(batch_len)),
        &mut || batches.play(&mut own),
        // A helper that finds no room for a game takes none, like one that could not start.
        &|| {
            new_referee().map_or(Ok(Standings::default()), |mut helper| {
                batches.play(&mut helper)
            })
        },
        merge,
    );
    total.map_err(|(_, cause)| match cause {
        Cause::Error(error) => error,
        Cause::Panic(panic) => resume_unwind(panic),
    })
}

impl Batches {
    fn play(&self, referee: &mut Referee<'_>) -> Part {
        loop {
            let start = self.taken.fetch_add(self.len, Relaxed);
            for offset in start..start + self.len {
                if offset >= self.end.load(Relaxed) {
                    return Ok(std::mem::take(&mut referee.standings));
                }
                let cause =
                    match catch_unwind(AssertUnwindSafe(|| referee.play(self.first + offset))) {
                        Ok(Ok(())) => continue,
                        Ok(Err(error)) => Cause::Error(error),
                        Err(panic) => Cause::Panic(panic),
                    };
                self.end.fetch_min(offset, Relaxed);
                return Err((offset, cause));
            }
        }
    }
}

fn merge(one: Part, other: Part) -> Part {
    match (one, other) {
        (Ok(one), Ok(other)) => Ok(one.merge(other)),
        (Err(one), Err(other)) => Err(if one.0 < other.0 { one } else { other }),
        (Err(failure), Ok(_)) | (Ok(_), Err(failure)) => Err(failure),
    }
}
