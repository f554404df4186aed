//! Threads from the C library. Rust's own abort if they cannot allocate, and leave blocks behind.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::{ptr, thread};

/// How many threads this process can run at once.
pub(crate) fn cores() -> usize {
    #[cfg(target_os = "linux")]
    // SAFETY: a set is plain bits, and the size given is its own.
    unsafe {
        let mut allowed: libc::cpu_set_t = std::mem::zeroed();
        if libc::sched_getaffinity(0, size_of_val(&allowed), &mut allowed) == 0 {
            return libc::CPU_COUNT(&allowed) as usize;
        }
    }
    // SAFETY: it only reads a setting.
    unsafe { libc::sysconf(libc::_SC_NPROCESSORS_ONLN) }.max(1) as usize
}

/// Runs `own` here and `helper` on a new thread. The helper gives `None` if no thread could start.
pub(crate) fn beside<T: Send>(
    helper: impl Fn() -> T + Sync,
    own: impl FnOnce() -> T,
) -> (Option<T>, T) {
    let mut job = Job {
        work: &helper,
        result: None,
    };
    let (mut id, argument) = (MaybeUninit::uninit(), (&raw mut job).cast());
    // SAFETY: `start` gets a job of its type, which is left alone until the join below.
    let refusal =
        unsafe { libc::pthread_create(id.as_mut_ptr(), ptr::null(), start::<T>, argument) };
    let own = catch_unwind(AssertUnwindSafe(own));
    if refusal == 0 {
        // SAFETY: the thread was started, and is joined once.
        unsafe { libc::pthread_join(id.assume_init(), ptr::null_mut()) };
    }
    let finish = |result: thread::Result<T>| result.unwrap_or_else(|bug| resume_unwind(bug));
    (job.result.map(finish), finish(own))
}

struct Job<'a, T> {
    work: &'a (dyn Fn() -> T + Sync),
    result: Option<thread::Result<T>>,
}

extern "C" fn start<T: Send>(job: *mut c_void) -> *mut c_void {
    // SAFETY: `beside` passed a `Job<T>`, and waits for this thread before it uses it again.
    let job = unsafe { &mut *job.cast::<Job<'_, T>>() };
    job.result = Some(catch_unwind(AssertUnwindSafe(job.work)));
    ptr::null_mut()
}
