//! The state that the assignment's functions share, behind one lock that survives `fork`.

use super::address::Address;
use super::registry::Registry;
use super::seeds::Seeds;
use crate::ffi::boundary::lock::Lock;
use crate::memory::Memory;

pub(super) struct Globals {
    pub(super) tables: Registry,
    pub(super) memory: Option<Memory<Address>>,
    pub(super) seeds: Option<Seeds>,
}

// SAFETY: the pointers inside are heap blocks that the registry owns, and addresses that the
// memory compares but never follows. Neither is tied to a thread.
unsafe impl Send for Globals {}

/// Work that runs under this lock must not come back to it. So it never calls an exported function,
/// and never runs a caller's code.
pub(super) static GLOBALS: Lock<Globals> = Lock::new(Globals {
    tables: Registry::new(),
    memory: None,
    seeds: None,
});

/// Registers the fork handlers when the library is loaded: before any thread can hold the lock, and
/// before the program's own handlers, which may therefore call the library. Priority 100 comes
/// before any that a program's constructor may have.
///
/// It must stay in the module of `GLOBALS`, since a static link drops object files nobody names.
#[cfg(unix)]
#[used]
#[cfg_attr(
    target_vendor = "apple",
    unsafe(link_section = "__DATA,__mod_init_func,mod_init_funcs")
)]
#[cfg_attr(
    not(target_vendor = "apple"),
    unsafe(link_section = ".init_array.00100")
)]
static AT_LOAD: extern "C" fn() = fork::register_handlers;

/// Holds the lock across `fork`, so that the child never inherits it from a thread that is gone.
#[cfg(unix)]
mod fork {
    use super::GLOBALS;

    pub(super) extern "C" fn register_handlers() {
        // SAFETY: the handlers do not unwind, and the C library calls them in the order they need.
        unsafe { libc::pthread_atfork(Some(hold), Some(release), Some(in_child)) };
    }

    extern "C" fn hold() {
        GLOBALS.hold_for_fork();
    }

    /// # Safety
    /// It follows `hold` on the same thread.
    unsafe extern "C" fn release() {
        // SAFETY: by the contract above.
        unsafe { GLOBALS.release_after_fork() };
    }

    /// # Safety
    /// As for `release`.
    unsafe extern "C" fn in_child() {
        // SAFETY: by the contract above, and the work only drops the seeds.
        unsafe {
            release();
            GLOBALS.with(|globals| globals.seeds.take_if(|seeds| seeds.is_fresh()));
        }
    }
}
