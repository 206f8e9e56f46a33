//! All that touches the system: window, devices, files and network.

mod awake;
mod bezel;
pub mod capture_files;
pub mod devices;
mod effect_runner;
pub mod files;
mod reload;
pub mod roms;
pub mod script;
mod signals;
pub mod site;
pub mod store;
pub mod window;

pub use effect_runner::{EffectRunner, Outputs};
pub use reload::Watcher;
