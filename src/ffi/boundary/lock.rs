//! A lock that a program with one thread does not pay for.

use std::cell::UnsafeCell;

#[cfg(unix)]
use super::mutex::Mutex;
/// Elsewhere Rust's own mutex allocates nothing.
#[cfg(not(unix))]
type Mutex = std::sync::Mutex<()>;

pub(crate) struct Lock<T> {
    mutex: Mutex,
    value: UnsafeCell<T>,
}

// SAFETY: the value is reached only with the mutex held, or while there is no other thread.
unsafe impl<T: Send> Sync for Lock<T> {}

impl<T> Lock<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self {
            #[cfg(unix)]
            mutex: Mutex::new(),
            #[cfg(not(unix))]
            mutex: Mutex::new(()),
            value: UnsafeCell::new(value),
        }
    }

    /// # Safety
    /// `work` neither uses this lock again nor starts a thread that does. Either would make a second
    /// `&mut`, since a program with one thread never takes the mutex.
    #[inline(always)]
    pub(crate) unsafe fn with<R>(&'static self, work: impl FnOnce(&mut T) -> R) -> R {
        let _held = (!is_only_thread()).then(|| self.hold());
        // SAFETY: no other thread can be here, and by the contract above neither is this one.
        work(unsafe { &mut *self.value.get() })
    }

    /// [`with`](Self::with), or `None` if that would take the mutex.
    ///
    /// # Safety
    /// As for [`with`](Self::with).
    #[inline(always)]
    pub(crate) unsafe fn if_only_thread<R>(
        &self,
        work: impl FnOnce(&mut T) -> Option<R>,
    ) -> Option<R> {
        // SAFETY: there is no other thread, and by the contract above this one is not here.
        is_only_thread().then(|| work(unsafe { &mut *self.value.get() }))?
    }

    /// The result unlocks the mutex when it is dropped.
    #[inline(never)]
    fn hold(&'static self) -> impl Sized {
        self.mutex.lock()
    }

    /// Keeps every other thread out until [`release_after_fork`](Self::release_after_fork).
    #[cfg(unix)]
    pub(crate) fn hold_for_fork(&'static self) {
        std::mem::forget(self.hold());
    }

    /// # Safety
    /// It follows one call of [`hold_for_fork`](Self::hold_for_fork) on the calling thread.
    #[cfg(unix)]
    pub(crate) unsafe fn release_after_fork(&self) {
        // SAFETY: by the contract above.
        unsafe { self.mutex.unlock() };
    }
}

/// Reads the flag that glibc has from 2.32 on. Without it, the mutex is always taken.
#[inline(always)]
fn is_only_thread() -> bool {
    #[cfg(all(
        target_os = "linux",
        target_env = "gnu",
        any(
            target_arch = "x86_64",
            target_arch = "x86",
            target_arch = "aarch64",
            target_arch = "s390x"
        )
    ))]
    {
        use std::sync::atomic::{AtomicU8, Ordering};

        // A weak reference, which is null under an older glibc. Stable Rust cannot write one.
        mod weak {
            std::arch::global_asm!(
                ".weak __libc_single_threaded",
                ".pushsection .data.rel.ro.cardmatch_only_thread, \"aw\"",
                ".globl cardmatch_only_thread",
                ".hidden cardmatch_only_thread",
                ".balign 8",
                "cardmatch_only_thread: .dc.a __libc_single_threaded",
                ".popsection",
            );
        }
        unsafe extern "C" {
            safe static cardmatch_only_thread: Option<&'static AtomicU8>;
        }
        if let Some(flag) = cardmatch_only_thread {
            return flag.load(Ordering::Relaxed) != 0;
        }
    }
    false
}
