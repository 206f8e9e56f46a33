//! What the machine does, with no I/O: self-test, attract loop, menus, play, scores and service.
//!
//! A host makes a [`Cabinet`] from a [`Startup`], and hands its panel whatever the devices do. Sixty
//! times a second it calls [`Cabinet::frame`], shows the picture and carries out each [`Effect`].
//!
//! ```
//! use upright_cabinet::{Cabinet, Effect, Plugged, Startup};
//! use upright_rack::Rack;
//!
//! let cartridges = Rack::built_in().roms().cloned().map(Plugged::new).collect();
//! let mut startup = Startup::new(cartridges, || 1982);
//! startup.settings.flashing.notice = false;
//! let mut cabinet = Cabinet::new(startup);
//!
//! let controls = cabinet.read_panel();
//! let mut output = cabinet.frame(&controls);
//! assert_eq!(output.picture.colors().len(), 292 * 240);
//! assert!(output.effects.any(|effect| matches!(effect, Effect::Sound(_))));
//! ```

mod ambience;
mod autosave;
mod cabinet;
mod champion;
mod chase;
mod demo;
mod effect;
mod fetch;
mod finished;
mod footer;
mod host_status;
mod input;
mod list;
mod outbox;
mod plugged;
mod scene;
mod scenes;
mod shared;
mod small_letters;
mod sounds;
mod stack;
mod standings;
mod startup;
mod strip;
#[cfg(test)]
mod tests;
mod ticket;
mod transport;
mod web;
mod widgets;
mod workbench;

pub use ambience::Light;
pub use cabinet::{Cabinet, Output};
pub use effect::{Effect, SignInForm};
pub use host_status::{Check, HostStatus};
pub use plugged::{Plugged, stored_setup};
pub use scenes::BareGame;
pub use startup::{Opening, Startup, Venue};
pub use web::Destination;
