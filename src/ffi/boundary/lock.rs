//! A lock that a program with one thread does not pay for.

use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicBool, Ordering};

#[cfg(unix)]
use super::mutex::Mutex;
/// Elsewhere Rust's own mutex allocates nothing.
#[cfg(not(unix))]
type Mutex = std::sync::Mutex<()>;

pub(crate) struct Lock<T> {
    mutex: Mutex,
    /// Without the mutex, this is what stops a second `&mut`: from a nested call, or from a thread
    /// that the work has started.
    is_lent: AtomicBool,
    value: UnsafeCell<T>,
}

// SAFETY: the value is reached only through `lend`, by one thread at a time.
unsafe impl<T: Send> Sync for Lock<T> {}

impl<T> Lock<T> {
    pub(crate) const fn new(value: T) -> Self {
        Self {
            #[cfg(unix)]
            mutex: Mutex::new(),
            #[cfg(not(unix))]
            mutex: Mutex::new(()),
            is_lent: AtomicBool::new(false),
            value: UnsafeCell::new(value),
        }
    }

    /// Runs `work` with the value to itself. If `work` calls this again, that call panics or
    /// deadlocks, as it would on a `Mutex`.
    #[inline(always)]
    pub(crate) fn with<R>(&'static self, work: impl FnOnce(&mut T) -> R) -> R {
        let _held = (!is_only_thread()).then(|| self.hold());
        // SAFETY: this thread holds the mutex, or is the only one.
        unsafe { self.lend(work) }.expect("the lock is not used from inside its own work")
    }

    /// [`with`](Self::with), or `None` if that would take the mutex or panic.
    #[inline(always)]
    pub(crate) fn if_only_thread<R>(&self, work: impl FnOnce(&mut T) -> Option<R>) -> Option<R> {
        // SAFETY: there is no other thread.
        is_only_thread().then(|| unsafe { self.lend(work) })??
    }

    /// # Safety
    /// The calling thread holds the mutex, or is the only thread.
    #[inline(always)]
    unsafe fn lend<R>(&self, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        // By the contract above, no other thread comes between this load and the store.
        if self.is_lent.load(Ordering::Acquire) {
            return None;
        }
        self.is_lent.store(true, Ordering::Relaxed);
        let _loan = Loan(&self.is_lent);
        // SAFETY: the flag was clear, so there is no other reference until `_loan` is dropped.
        Some(work(unsafe { &mut *self.value.get() }))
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

/// Clears the flag, after a panic too.
struct Loan<'a>(&'a AtomicBool);

impl Drop for Loan<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.0.store(false, Ordering::Release);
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
        use std::sync::atomic::AtomicU8;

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

#[cfg(test)]
mod tests {
    use super::*;

    /// Tests run on threads, so this calls `lend` as `with` does in a program that has none.
    #[test]
    fn a_value_that_is_lent_is_not_lent_again() {
        static LOCK: Lock<i32> = Lock::new(7);
        // SAFETY: no other thread uses this lock.
        let lend = |work: &dyn Fn(&mut i32) -> Option<i32>| unsafe { LOCK.lend(work) };
        assert_eq!(lend(&|_| lend(&|inner| Some(*inner))?), Some(None));
        assert!(std::panic::catch_unwind(|| LOCK.with(|_| panic!("a planted bug"))).is_err());
        assert_eq!(lend(&|value| Some(*value)), Some(Some(7)));
    }
}
