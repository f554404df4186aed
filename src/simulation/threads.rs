//! Runs a job on several threads, or on fewer if the system cannot spare them.

use std::thread::{self, JoinHandle};
use std::{hint, panic};

use crate::{Error, fallible};

const MAX_THREADS: usize = 256;

/// A starting thread aborts if it cannot allocate, so one is started only while a block of this size
/// can be had. It is never touched, and is too large for an allocator to serve from what it holds.
const HEADROOM_BYTES: usize = 40 << 20;

/// How many threads to try for, when 0 means one for each core.
pub(super) fn count(asked: usize) -> usize {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    if asked == 0 { cores() } else { asked }.min(MAX_THREADS)
}

/// Runs `work` on the calling thread and on up to `helpers` others, and merges the results.
pub(super) fn run<T: Send + 'static>(
    helpers: usize,
    work: impl FnOnce() -> T + Clone + Send + 'static,
    merge: impl Fn(T, T) -> T,
) -> Result<T, Error> {
    // Not `thread::scope`, which leaves a block allocated when the caller is C's main thread.
    let mut started = fallible::with_capacity(helpers)?;
    started.extend((0..helpers).map_while(|_| try_spawn(work.clone())));
    let join = |helper: JoinHandle<T>| {
        helper
            .join()
            .unwrap_or_else(|bug| panic::resume_unwind(bug))
    };
    Ok(started.into_iter().map(join).fold(work(), merge))
}

fn try_spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<JoinHandle<T>> {
    let headroom: Vec<u8> = fallible::with_capacity(HEADROOM_BYTES).ok()?;
    drop(hint::black_box(headroom));
    thread::Builder::new().spawn(work).ok()
}
