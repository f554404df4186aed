//! Where the threads of a C program's simulations and contests come from.

#[cfg(not(unix))]
pub(super) use crate::simulation::RustThreads as CThreads;

#[cfg(unix)]
pub(super) struct CThreads;

#[cfg(unix)]
impl crate::simulation::Threads for CThreads {
    fn cores() -> usize {
        crate::ffi::boundary::threads::cores()
    }

    fn beside<T: Send>(helper: impl Fn() -> T + Sync, own: impl FnOnce() -> T) -> (Option<T>, T) {
        crate::ffi::boundary::threads::beside(helper, own)
    }
}
