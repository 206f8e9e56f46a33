//! What the machine does, with no I/O: self-test, attract loop, menus, play, scores and service.
//!
//! A host makes a [`Cabinet`] from a [`Startup`], and hands its panel whatever the devices do. Sixty
//! times a second it calls [`Cabinet::frame`], shows the picture and carries out each [`Effect`].
//! [`Solo`] does the same for one game with no cabinet round it.
//!
//! Imports point one way: `screens`, `nav`, `game`, `ui`, `context`. `.ci/imports.py` checks that.
//!
//! ```
//! use upright_cabinet::{Cabinet, Effect, Installed, Startup};
//! use upright_rack::Rack;
//!
//! let cartridges = Rack::built_in().roms().cloned().map(Installed::new).collect();
//! let mut startup = Startup::new(cartridges, || 1982);
//! startup.settings.flashing.notice = false;
//! let mut cabinet = Cabinet::new(startup);
//!
//! let controls = cabinet.read_panel();
//! let mut output = cabinet.frame(&controls);
//! assert_eq!(output.picture.colors().len(), 292 * 240);
//! assert!(output.effects.any(|effect| matches!(effect, Effect::Sound(_))));
//! ```

mod cabinet;
mod context;
mod effect;
mod game;
mod nav;
mod screens;
mod solo;
mod startup;
#[cfg(test)]
mod tests;
mod ui;

pub use cabinet::Cabinet;
pub use cabinet::light::Light;
pub use cabinet::web::Destination;
pub use context::{Check, HostStatus, Installed, Venue, stored_setup};
pub use effect::{Effect, Output, SignInForm};
pub use game::order::Challenge;
pub use solo::Solo;
pub use startup::{Opening, Startup};
