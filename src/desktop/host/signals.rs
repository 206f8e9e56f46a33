//! The signals that ask a program to end. The cabinet then shuts down as it does when its window is closed.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::flag;

#[cfg(unix)]
const SIGNALS: &[c_int] = &[SIGTERM, SIGINT, signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const SIGNALS: &[c_int] = &[SIGTERM, SIGINT];

pub struct StopSignal(Arc<AtomicBool>);

impl StopSignal {
    pub fn catch() -> io::Result<Self> {
        let has_come = Arc::new(AtomicBool::new(false));
        for &signal in SIGNALS.iter().filter(|&&signal| !is_ignored(signal)) {
            // A second Ctrl+C ends a program that hangs. The others come in pairs: systemd sends both.
            if signal == SIGINT {
                flag::register_conditional_default(signal, has_come.clone())?;
            }
            flag::register(signal, has_come.clone())?;
        }
        Ok(Self(has_come))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Whether the program was started with this signal ignored, as `nohup` does.
#[cfg(unix)]
#[expect(unsafe_code, reason = "only libc can read how a signal is handled")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: c_int) -> bool {
    false
}
