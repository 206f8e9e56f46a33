//! Changing a cartridge's mode and options, and storing the change.

use std::collections::BTreeMap;

use upright_board::{Objection, OptionSpec, Setup, Values};

use super::catalogue::Catalogue;
use super::installed;
use super::ledger::Ledger;
use super::library::Library;

pub fn set_mode(
    library: &mut Library,
    ledger: &mut Ledger,
    cartridge: usize,
    mode: &str,
) -> Result<(), Objection> {
    let setup = Catalogue { library, ledger }.setup(cartridge).in_mode(mode);
    set(library, ledger, cartridge, &setup, "mode", mode.into())
}

pub fn set_option(
    library: &mut Library,
    ledger: &mut Ledger,
    cartridge: usize,
    spec: &OptionSpec,
    value: i64,
) -> Result<(), Objection> {
    let setup = Catalogue { library, ledger }.setup(cartridge).with(&spec.key, value);
    let stored = if matches!(spec.values, Values::Names(_)) {
        upright_rack::show_value(spec, value).into()
    } else {
        value.into()
    };
    set(library, ledger, cartridge, &setup, &spec.key, stored)
}

pub fn restore_defaults(library: &mut Library, ledger: &mut Ledger, cartridge: usize) {
    let rom = library.rom(cartridge);
    ledger.adjust(|settings| settings.games.retain(|id, _| !id.eq_ignore_ascii_case(&rom.info().id)));
    let defaults = installed::stored_setup(rom, &BTreeMap::new());
    library.use_for_this_run(cartridge, &defaults, ledger.settings());
}

/// Switches to `setup`, in which `key` has changed. If the value is valid only together with this run's
/// flags, it lasts until the program ends and is not stored, since the next run would refuse it.
fn set(
    library: &mut Library,
    ledger: &mut Ledger,
    cartridge: usize,
    setup: &Setup,
    key: &str,
    value: toml::Value,
) -> Result<(), Objection> {
    let rom = library.rom(cartridge);
    rom.check(setup)?;
    let id = &rom.info().id;
    let mut options = ledger.settings().options_of(id).clone();
    let stored = installed::stored_setup(rom, &options);
    let without_flags = match setup.options.get(key) {
        Some(&number) => stored.with(key, number),
        None => stored.in_mode(&setup.mode),
    };
    // The stored mode may ignore the option, and so take any value.
    if rom.check(&without_flags).is_ok() && rom.check(&without_flags.in_mode(&setup.mode)).is_ok() {
        options.insert(as_spelled(&options, key), value);
        ledger.adjust(|settings| {
            settings.games.insert(as_spelled(&settings.games, id), options);
        });
    }
    library.use_for_this_run(cartridge, setup, ledger.settings());
    Ok(())
}

/// `key` in the letter case that the owner's file has it in.
fn as_spelled<T>(table: &BTreeMap<String, T>, key: &str) -> String {
    table.keys().find(|spelled| spelled.eq_ignore_ascii_case(key)).map_or(key, String::as_str).to_owned()
}
