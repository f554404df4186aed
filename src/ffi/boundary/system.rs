//! What a guest needs of the C library, used so that the host program notices nothing.

use std::ffi::{CStr, c_int};

unsafe extern "C" {
    #[cfg_attr(windows, link_name = "_errno")]
    #[cfg_attr(
        any(target_vendor = "apple", target_os = "freebsd"),
        link_name = "__error"
    )]
    #[cfg_attr(
        any(target_os = "android", target_os = "netbsd", target_os = "openbsd"),
        link_name = "__errno"
    )]
    #[cfg_attr(
        any(target_os = "illumos", target_os = "solaris"),
        link_name = "___errno"
    )]
    #[cfg_attr(target_os = "haiku", link_name = "_errnop")]
    safe fn __errno_location() -> *mut c_int;
}

/// The calling thread's `errno` as it was. Even a `malloc` or a lock that succeeds may change it.
pub(crate) struct Errno(*mut c_int, c_int);

impl Errno {
    #[inline(always)]
    pub(crate) fn save() -> Self {
        let place = __errno_location();
        // SAFETY: it is this thread's own `errno`.
        Self(place, unsafe { place.read() })
    }

    #[inline(always)]
    pub(crate) fn restore(self) {
        // SAFETY: `Self` is not `Send`, so it is still this thread's.
        unsafe { self.0.write(self.1) };
    }
}

/// Runs work that can reach a cancellation point, such as `printf`, a join or a caller's pick.
/// Acting on `pthread_cancel` there would unwind through Rust and abort.
pub(crate) fn uncancelled<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(all(unix, not(target_os = "android")))]
    let _hold = cancellation::Hold::new();
    work()
}

#[cfg(all(unix, not(target_os = "android")))]
mod cancellation {
    use std::ffi::c_int;

    const DISABLE: c_int = !cfg!(any(target_vendor = "apple", target_os = "hurd")) as c_int;

    unsafe extern "C" {
        safe fn pthread_setcancelstate(state: c_int, previous: &mut c_int) -> c_int;
    }

    pub(crate) struct Hold(c_int);

    impl Hold {
        pub(crate) fn new() -> Self {
            let mut previous = 0;
            pthread_setcancelstate(DISABLE, &mut previous);
            Self(previous)
        }
    }

    impl Drop for Hold {
        fn drop(&mut self) {
            pthread_setcancelstate(self.0, &mut 0);
        }
    }
}

/// Reads an environment variable, empty if it is unset. Unlike `std::env`, it allocates nothing.
pub(crate) fn with_variable<T>(name: &CStr, read: impl FnOnce(&[u8]) -> T) -> T {
    // SAFETY: the name is a C string.
    let value = unsafe { libc::getenv(name.as_ptr()) };
    if value.is_null() {
        return read(&[]);
    }
    // SAFETY: `getenv` gave a C string, and C forbids changing the environment during its use.
    read(unsafe { CStr::from_ptr(value) }.to_bytes())
}

/// One write, so that the lines of several threads do not mix.
pub(crate) fn write_to_stderr(line: &[u8]) {
    // SAFETY: the pointer and the length are a slice's.
    uncancelled(|| unsafe { libc::write(2, line.as_ptr().cast(), line.len() as _) });
}

/// Asks Linux directly: in a static program, rand would open `/dev/urandom` and never close it.
/// Other systems use `otherwise`.
pub(crate) fn random_word<E>(otherwise: impl FnOnce() -> Result<u64, E>) -> Result<u64, E> {
    #[cfg(target_os = "linux")]
    {
        let mut seed = 0_u64;
        // SAFETY: `seed` has room for the bytes asked for.
        if unsafe { libc::syscall(libc::SYS_getrandom, &raw mut seed, 8_usize, 0) } == 8 {
            return Ok(seed);
        }
    }
    uncancelled(otherwise)
}
