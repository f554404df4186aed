//! The C library's mutex. Rust's own allocates on its first lock on macOS, and aborts if it cannot.

use std::cell::UnsafeCell;
use std::marker::PhantomData;

pub(super) struct Mutex(UnsafeCell<libc::pthread_mutex_t>);

/// Unlocks when it is dropped. The pointer keeps it on the thread that locked.
pub(super) struct Held(&'static Mutex, PhantomData<*const ()>);

impl Mutex {
    pub(super) const fn new() -> Self {
        Self(UnsafeCell::new(libc::PTHREAD_MUTEX_INITIALIZER))
    }

    pub(super) fn lock(&'static self) -> Held {
        // SAFETY: the mutex is initialised, and being static it never moves.
        unsafe { libc::pthread_mutex_lock(self.0.get()) };
        Held(self, PhantomData)
    }

    /// # Safety
    /// The calling thread locked it, and has forgotten its [`Held`].
    pub(super) unsafe fn unlock(&self) {
        // SAFETY: by the contract above.
        unsafe { libc::pthread_mutex_unlock(self.0.get()) };
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        // SAFETY: this thread locked it, and this `Held` ends here.
        unsafe { self.0.unlock() };
    }
}
