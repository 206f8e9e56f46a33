//! Real keyboards, mice and pads, as the panel's events.
//!
//! Give the panel whatever [`window_event`] makes of the window's events, and before each frame whatever
//! [`Pads::poll`] reports.

mod gamepads;
mod identity;
mod sdl;
mod unusable;
mod window;

use upright_panel::{Event, PadName};

use crate::gamepads::Gamepads;
pub use crate::unusable::Unusable;
pub use crate::window::window_event;

/// The pads that are plugged in, now or later.
pub struct Pads(Result<Gamepads, String>);

impl Pads {
    /// Looks for pads. If they cannot be read, there are none, and [`Self::error`] says why.
    pub fn open() -> Self {
        Self(Gamepads::open())
    }

    /// Why no pad can be read, if none can.
    pub fn error(&self) -> Option<&str> {
        self.0.as_ref().err().map(String::as_str)
    }

    /// The devices that look like pads and were not found. Only Linux tells of any.
    pub fn unusable(&self) -> Vec<Unusable> {
        let Ok(gamepads) = &self.0 else { return Vec::new() };
        unusable::pad_like_devices().into_iter().filter(|device| !gamepads.has_node(device.node())).collect()
    }

    /// Reports all that has happened since the last call. The first call reports the pads that are there.
    pub fn poll(&mut self, report: &mut impl FnMut(Event)) {
        if let Ok(gamepads) = &mut self.0 {
            gamepads.poll(report);
        }
    }

    /// Gives one jolt to those of `pads` that have a motor.
    pub fn rumble(&mut self, pads: &[PadName]) {
        if let Ok(gamepads) = &mut self.0 {
            gamepads.rumble(pads);
        }
    }
}
