//! Why there is no picture, and the way out.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

const WITHOUT_A_WINDOW: &str =
    "`upright capture` needs neither display nor driver: it writes pictures and sound to files.";

/// Why there is no picture. Each message says what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// No window could be opened.
    #[error(
        "there is no display to open a window on ({0}).\n\
         Start upright from a desktop. On a bare Debian or Ubuntu, install xinit, openbox and \
         libxkbcommon-x11-0, and start it with startx. Under RetroArch, RetroPie or Batocera, use \
         the libretro core, which needs no display server.\n{WITHOUT_A_WINDOW}"
    )]
    NoDisplay(String),
    /// Nothing can draw in the window.
    #[error(
        "there is no graphics driver that can draw the picture ({0}).\n\
         Install a Vulkan or OpenGL ES 3 driver: on Debian or Ubuntu, mesa-vulkan-drivers and libvulkan1.\n\
         {WITHOUT_A_WINDOW}"
    )]
    NoDriver(String),
    /// The driver failed, and went on failing when it was started afresh.
    #[error(
        "the graphics driver keeps failing ({0}).\nTry --no-crt, or another driver with WGPU_BACKEND=gl or vulkan."
    )]
    DriverFailed(String),
}

thread_local! {
    /// Whether a panic on this thread would be caught by `guarded`.
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `attempt`, and makes a message of its error or its panic: winit and wgpu panic at a missing
/// library, a driver's refusal and a lost device.
pub(crate) fn guarded<T, E: ToString>(attempt: impl FnOnce() -> Result<T, E>) -> Result<T, String> {
    silence_guarded_panics();
    let was_guarded = IS_GUARDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(attempt));
    IS_GUARDED.set(was_guarded);
    match outcome {
        Ok(result) => result.map_err(|error| cause(&error.to_string())),
        Err(panic) => Err(cause(panic.downcast_ref::<String>().map_or("a library gave up", String::as_str))),
    }
}

/// A panic that becomes an error is not also printed as if it were a crash.
fn silence_guarded_panics() {
    static HUSHED: Once = Once::new();
    HUSHED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_GUARDED.get() {
                report(panic);
            }
        }));
    });
}

/// winit opens its messages with the place in its own source where they arose.
fn cause(message: &str) -> String {
    let without_place = message.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
    without_place.map_or(message, |(_, cause)| cause).trim_end_matches('.').to_owned()
}
