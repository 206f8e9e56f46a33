//! Gives the system back the memory that starting up has used and freed.

/// A software driver that the monitor has closed leaves megabytes free, and glibc would keep them.
pub fn release_freed() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code, reason = "the standard library has no such call")]
    // SAFETY: it touches only memory that is free, and takes the allocator's locks.
    unsafe {
        libc::malloc_trim(0);
    }
}
