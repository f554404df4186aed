//! The state that the assignment's functions share, behind one lock that survives `fork`.

mod address;
mod registry;
mod seeds;

pub(super) use address::{Address, forget_cards};
pub(super) use registry::{Handle, Table};
pub(super) use seeds::Seeds;

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Memory;
use registry::Registry;

pub(super) struct Globals {
    pub(super) tables: Registry,
    pub(super) memory: Option<Memory<Address>>,
    pub(super) seeds: Option<Seeds>,
}

// SAFETY: the pointers inside are heap blocks that the registry owns, and addresses that the
// memory compares but never follows. Neither is tied to a thread.
unsafe impl Send for Globals {}

static GLOBALS: Mutex<Globals> = Mutex::new(Globals {
    tables: Registry::new(),
    memory: None,
    seeds: None,
});

#[inline]
pub(super) fn lock() -> MutexGuard<'static, Globals> {
    GLOBALS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Registers the fork handlers when the library is loaded: before any thread can hold the lock, and
/// before the program's own handlers, which may therefore call the library.
///
/// It must stay in the module of `GLOBALS`, since a static link drops object files nobody names.
#[cfg(unix)]
#[used]
#[cfg_attr(
    target_vendor = "apple",
    unsafe(link_section = "__DATA,__mod_init_func")
)]
#[cfg_attr(not(target_vendor = "apple"), unsafe(link_section = ".init_array"))]
static AT_LOAD: extern "C" fn() = fork::register_handlers;

/// Holds the lock across `fork`, so that the child never inherits it from a thread that is gone.
#[cfg(unix)]
mod fork {
    use std::cell::Cell;
    use std::mem::ManuallyDrop;

    use super::{Globals, MutexGuard, lock};

    type Guard = MutexGuard<'static, Globals>;

    thread_local! {
        // `ManuallyDrop` keeps a destructor away, which would make `fork` in `atexit` abort.
        static HELD: Cell<Option<ManuallyDrop<Guard>>> = const { Cell::new(None) };
    }

    pub(super) extern "C" fn register_handlers() {
        // SAFETY: the handlers take no arguments and do not unwind.
        unsafe { libc::pthread_atfork(Some(before), Some(in_parent), Some(in_child)) };
    }

    fn take_guard() -> Option<Guard> {
        HELD.take().map(ManuallyDrop::into_inner)
    }

    extern "C" fn before() {
        HELD.set(Some(ManuallyDrop::new(lock())));
    }

    extern "C" fn in_parent() {
        drop(take_guard());
    }

    extern "C" fn in_child() {
        if let Some(mut globals) = take_guard() {
            globals.seeds.take_if(|seeds| seeds.is_fresh());
        }
    }
}
