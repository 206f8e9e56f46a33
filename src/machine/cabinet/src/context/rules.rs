//! Changing a cartridge's options, and storing the change.

use std::collections::BTreeMap;

use upright_board::{Objection, OptionSpec, Setup, Values};

use super::catalogue::Catalogue;
use super::installed;
use super::ledger::Ledger;
use super::library::Library;

/// If the value is valid only together with this run's flags, it lasts until the program ends and is not
/// stored, since the next run would refuse it.
pub fn set_option(
    library: &mut Library,
    ledger: &mut Ledger,
    cartridge: usize,
    spec: &OptionSpec,
    value: i64,
) -> Result<(), Objection> {
    let setup = Catalogue { library, ledger }.setup(cartridge).with(&spec.key, value);
    let rom = library.rom(cartridge);
    let (id, mut options) = (&rom.info().id, ledger.settings().options_of(&rom.info().id).clone());
    // The default mode may ignore the option, and so take any value.
    let check_every_mode = |setup: Setup| {
        let mut heeding = rom
            .info()
            .modes
            .iter()
            .filter(|mode| rom.info().options_in(&mode.name).any(|heeded| heeded.key == spec.key));
        heeding.try_for_each(|mode| rom.check(&setup.clone().in_mode(&mode.name)))
    };
    check_every_mode(setup.clone())?;
    if check_every_mode(installed::stored_setup(rom, &options).with(&spec.key, value)).is_ok() {
        let is_named = matches!(spec.values, Values::Names(_));
        let stored = if is_named { upright_rack::show_value(spec, value).into() } else { value.into() };
        options.insert(as_spelled(&options, &spec.key), stored);
        ledger.adjust(|settings| {
            settings.games.insert(as_spelled(&settings.games, id), options);
        });
    }
    library.use_for_this_run(cartridge, &setup, ledger.settings());
    Ok(())
}

pub fn restore_defaults(library: &mut Library, ledger: &mut Ledger, cartridge: usize) {
    let rom = library.rom(cartridge);
    ledger.adjust(|settings| settings.games.retain(|id, _| !id.eq_ignore_ascii_case(&rom.info().id)));
    let defaults = installed::stored_setup(rom, &BTreeMap::new());
    library.use_for_this_run(cartridge, &defaults, ledger.settings());
}

/// `key` in the letter case that the owner's file has it in.
fn as_spelled<T>(table: &BTreeMap<String, T>, key: &str) -> String {
    table.keys().find(|spelled| spelled.eq_ignore_ascii_case(key)).map_or(key, String::as_str).to_owned()
}
