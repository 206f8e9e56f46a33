//! Joins cartridges and stored data into a cabinet that is ready to be switched on.

use std::path::Path;

use upright_board::Setup;
use upright_cabinet::{HostStatus, Installed, Startup};
use upright_rack::{Rack, Rom};

use crate::EffectRunner;
use crate::store::{Store, Stored};

/// A cabinet with the chosen cartridge alone, or else with them all. With no `data` folder, nothing is stored.
pub fn assemble(
    rack: &Rack,
    chosen: Option<(Rom, Setup)>,
    data: Option<&Path>,
    stored: Stored,
    seeds: impl FnMut() -> u64 + 'static,
) -> (Startup, EffectRunner) {
    let store = data.map(|data| Store::new(data, &stored, rack));
    let Stored { settings, records, problems, .. } = stored;
    let has_every_game = chosen.is_none();
    let cartridges = match chosen {
        Some((rom, setup)) => vec![Installed::from_rack(rack, &rom).playing_by(&setup, &settings)],
        None => rack.roms().map(|rom| Installed::from_rack(rack, rom)).collect(),
    };
    let mut startup = Startup { settings, records, ..Startup::new(cartridges, seeds) };
    read_clock(&mut startup.host);
    startup.host.takes_cartridges = has_every_game;
    startup.host.rejects = rack.rejects().into();
    if !problems.is_empty() {
        startup.host.stored_data = Err(problems.join("\n"));
    } else if store.is_some() {
        let scores: usize = startup.records.tables.values().map(|tables| tables.all_time().len()).sum();
        startup.host.stored_data = Ok(format!("{scores} scores"));
    }
    (startup, EffectRunner::new(store))
}

/// Sets the local date and time.
pub fn read_clock(status: &mut HostStatus) {
    let now = jiff::ZonedDateTime::now();
    status.today = now.date();
    status.time = now.time();
}

/// A seed that nobody can foresee.
pub fn system_seed() -> u64 {
    getrandom::u64().expect("the system has random numbers")
}
