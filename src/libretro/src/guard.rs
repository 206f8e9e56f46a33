//! The one core, and the wall that keeps a panic from crossing into the front end.

#![expect(unsafe_code, reason = "a front end may call from another thread each time")]

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;

use crate::retro_core::Core;

struct Movable(Core);

// SAFETY: the cabinet's `Rc`s are all inside it, and it is reached only under the lock, so they move together.
unsafe impl Send for Movable {}

static CORE: Mutex<Movable> = Mutex::new(Movable(Core::new()));

/// Gives what `call` makes of the core. None if it panics, which also stops the cabinet, or if the front end
/// has called the core from inside one of its own callbacks.
pub fn with_core<T>(call: impl FnOnce(&mut Core) -> T) -> Option<T> {
    let mut locked = CORE.try_lock().ok()?;
    let core = &mut locked.0;
    let result = catch_unwind(AssertUnwindSafe(|| call(core))).ok();
    if result.is_none() {
        // A second panic has nowhere to be reported.
        let _ = catch_unwind(AssertUnwindSafe(|| core.break_down()));
    }
    result
}
