//! What must hold of every cartridge, built in and as a `.wasm` file.

mod forks;
mod same_game;

use std::path::PathBuf;
use std::sync::LazyLock;

use upright_board::{Controls, Dice, Seats, Setup};
use upright_engine::Wasmtime;
use upright_rack::Rom;

static BUILT: LazyLock<PathBuf> = LazyLock::new(upright_twins::build);

fn built(file: &str) -> Rom {
    let engine = Wasmtime::with_cache(concat!(env!("CARGO_TARGET_TMPDIR"), "/compiled").into());
    Rom::from_wasm(&std::fs::read(BUILT.join(file)).unwrap(), &engine).unwrap()
}

fn example(name: &str) -> Rom {
    built(&format!("examples/{name}.wasm"))
}

fn starter() -> Rom {
    built("upright_starter.wasm")
}

/// Every mode, for one player and, where it can be, for two.
fn every_setup(rom: &Rom) -> Vec<Setup> {
    let modes = (u64::MAX - 8..).zip(&rom.info().modes);
    let setups = modes.map(|(seed, mode)| Setup::new(rom.info(), seed).in_mode(&mode.name));
    let for_both = setups.flat_map(|setup| [setup.clone(), setup.for_players(2)]);
    for_both.filter(|setup| rom.check(setup).is_ok()).collect()
}

fn random_seats(dice: &mut Dice) -> Seats {
    [dice.roll(), dice.roll()].map(|roll| Controls::from_bits(roll as u16))
}
