//! The cabinet in a web page. This crate joins the machine to the scripts in ../page, which have the devices.
//!
//! A [`Machine`] is the whole cabinet, a [`Viewer`] is one replay on a score's page, and a [`LiveGame`] is
//! the game on an event's page. All take their games from [`Cartridges`].

mod audio;
mod backups;
mod cartridges;
mod devices;
mod engine;
mod events;
mod live;
mod machine;
mod online;
mod site_log_in;
mod store;
mod viewer;
mod visit;

pub use cartridges::{Cartridges, OpenReplay};
pub use engine::CompiledFile;
pub use live::LiveGame;
pub use machine::Machine;
pub use viewer::Viewer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn log_panics() {
    std::panic::set_hook(Box::new(|panic| devices::log_error(&panic.to_string())));
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("it is plain data")
}
