//! The monitor, through its public interface.

mod pacing;
#[cfg(target_os = "linux")]
mod window;
