//! The cabinet's control panel: keys, buttons and axes become one `Controls` value for each seat.
//!
//! Make a [`Panel`], hand it every [`Event`], and call [`Panel::frame`] once for each frame of the
//! cabinet. Save whatever [`Panel::take_changed_settings`] returns. The panel says whose each control
//! is; the cabinet decides who is heeded.

mod axis;
mod control;
mod event;
mod firing;
mod frame;
mod hat;
mod input;
mod keyboard;
mod keys;
mod leaving;
mod legend;
mod offer;
mod pad;
mod panel;
mod plan;
mod reading;
mod seats;
mod settings;
mod sharing;
mod station;
mod switches;
mod table;
#[cfg(test)]
mod tests;
mod wiring;
mod wizard;

pub use event::{Event, Stroke};
pub use firing::Aiming;
pub use frame::{Command, Frame, PadInfo, PanelContext, Players, Typed};
pub use input::{MouseButton, PadName, Switch};
pub use keyboard_types::Code;
pub use legend::Legend;
pub use pad::{Make, Pad, Role};
pub use panel::Panel;
pub use settings::{DEAD_ZONES, Preset, Settings};
