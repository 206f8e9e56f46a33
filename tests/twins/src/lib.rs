//! The built-in cartridges as `.wasm` files, to prove and to time the WebAssembly interface.
//!
//! Each example exports the [`Twin`] of one cartridge; the tests and the benchmark [`build`] them.

mod layers;

use std::path::{Path, PathBuf};
use std::process::Command;

use upright_board::{
    Cartridge, Controls, Events, Info, Music, Objection, Progress, Screen, Seats, Setup, Status, Summary,
};

pub use self::layers::Layers;

/// Builds these examples and the starter for WebAssembly, and gives the folder that has
/// `upright_starter.wasm` and `examples/NAME.wasm`.
///
/// # Panics
/// If the build fails.
pub fn build() -> PathBuf {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let built = Command::new(root.join("tests/twins/build.sh")).status();
    assert!(built.expect("the script runs").success(), "the cartridges do not build for WebAssembly");
    root.join("target/cross/wasm32-unknown-unknown/release")
}

/// A cartridge with `-twin` after its id, so that both fit in one rack.
#[derive(Clone)]
pub struct Twin<C>(C);

impl<C: Cartridge> Cartridge for Twin<C> {
    type Pilot = C::Pilot;

    fn info() -> Info {
        let mut info = C::info();
        info.id += "-twin";
        info
    }

    fn check(setup: &Setup) -> Result<(), Objection> {
        C::check(setup)
    }

    fn new(setup: &Setup) -> Self {
        Self(C::new(setup))
    }

    fn step(&mut self, controls: Controls, events: &mut Events) {
        self.0.step(controls, events);
    }

    fn step_together(&mut self, seats: Seats, events: &mut Events) {
        self.0.step_together(seats, events);
    }

    fn join(&mut self) {
        self.0.join();
    }

    fn music(&self) -> Option<Music> {
        self.0.music()
    }

    fn draw(&self, screen: &mut Screen) {
        self.0.draw(screen);
    }

    fn progress(&self) -> Progress {
        self.0.progress()
    }

    fn status(&self) -> Status {
        self.0.status()
    }

    fn chapter(&self) -> u32 {
        self.0.chapter()
    }

    fn summary(&self) -> Summary {
        self.0.summary()
    }

    fn pilot(&self, memory: &mut Self::Pilot) -> Controls {
        self.0.pilot(memory)
    }

    fn pilot_together(&self, seat: usize, memory: &mut Self::Pilot) -> Controls {
        self.0.pilot_together(seat, memory)
    }

    fn draw_page(&self, page: usize, frame: u32, screen: &mut Screen) {
        self.0.draw_page(page, frame, screen);
    }
}
