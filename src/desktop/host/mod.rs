//! All that touches the system: window and devices here, and files and network in `upright_host`.

mod awake;
mod bezel;
pub mod capture_files;
pub mod devices;
mod folder_watch;
mod memory;
mod reload;
pub mod script;
mod signals;
pub mod window;

pub use reload::Watcher;
pub use upright_host::{EffectRunner, Outputs, files, network, roms, site, store};
