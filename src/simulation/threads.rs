//! Runs a job on several threads, or on fewer if the system cannot spare them.

use std::{hint, panic, thread};

use crate::support::fallible;

const MAX_THREADS: usize = 256;

/// Where threads come from: the standard library for Rust, and the C library for C.
pub(crate) trait Threads {
    /// How many threads can run at once.
    fn cores() -> usize;

    /// Runs `own` here and `helper` on a new thread, and waits for both. The helper's result is
    /// `None` if no thread could be started.
    fn beside<T: Send>(helper: impl Fn() -> T + Sync, own: impl FnOnce() -> T) -> (Option<T>, T);
}

/// How many threads to use for this many pieces of work, when 0 asks for one for each core.
pub(super) fn count<Source: Threads>(asked: usize, pieces: u64) -> usize {
    let useful = pieces.min(MAX_THREADS as u64) as usize;
    match asked {
        0 if useful > 1 => Source::cores().min(useful),
        _ => asked.clamp(1, useful),
    }
}

/// Runs `own` here and `help` on up to `threads` - 1 others, and merges the results. Halving the
/// threads each time needs no list of them, and so no allocation.
pub(super) fn spread<Source: Threads, T: Send>(
    threads: usize,
    own: &mut dyn FnMut() -> T,
    help: &(dyn Fn() -> T + Sync),
    merge: fn(T, T) -> T,
) -> T {
    if threads == 1 {
        return own();
    }
    let away = threads / 2;
    match Source::beside(
        || spread::<Source, T>(away, &mut &help, help, merge),
        || spread::<Source, T>(threads - away, own, help, merge),
    ) {
        (Some(helpers), own) => merge(own, helpers),
        (None, own) => own,
    }
}

pub(crate) struct RustThreads;

impl Threads for RustThreads {
    fn cores() -> usize {
        let cores = has_headroom().then(thread::available_parallelism);
        cores.and_then(Result::ok).map_or(1, usize::from)
    }

    fn beside<T: Send>(helper: impl Fn() -> T + Sync, own: impl FnOnce() -> T) -> (Option<T>, T) {
        if !has_headroom() {
            return (None, own());
        }
        thread::scope(|scope| {
            let started = thread::Builder::new().spawn_scoped(scope, &helper);
            let own = own();
            let joined = started.ok().map(|helper| helper.join());
            let helpers =
                joined.map(|result| result.unwrap_or_else(|bug| panic::resume_unwind(bug)));
            (helpers, own)
        })
    }
}

/// The standard library aborts if it cannot allocate, so it is asked only while a large block can
/// be had. The block is never touched, and too large for an allocator to serve from what it holds.
fn has_headroom() -> bool {
    hint::black_box(fallible::with_capacity::<u8>(40 << 20)).is_ok()
}
