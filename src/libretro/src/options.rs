//! The core options. Like the desktop's flags, they override the cabinet's settings and are never stored there.

use upright_board::{OptionKind, OptionSpec, Values};
use upright_cabinet::{Cabinet, stored_setup};
use upright_rack::{Rom, show_value};
use upright_store::{Settings, SettingsChange};

use crate::front_end::{CoreOption, FrontEnd, MAX_OPTION_VALUES};

/// Every option's default, which overrides nothing. No value of a cartridge's has a space.
const UNSET: &str = "as in the cabinet";
/// How many values in a row a long range begins with. There are 57 round numbers to follow, at most.
const LOWEST_VALUES: usize = 64;
const REDUCED_FLASHING: &str = "upright_reduced_flashing";
const FREE_PLAY: &str = "upright_free_play";

/// The options of a cabinet with these cartridges.
pub fn all(cartridges: &[&Rom]) -> Vec<CoreOption> {
    let own = |key: &str, name: &str, help: &str, values: &[&str]| CoreOption {
        key: key.into(),
        category: None,
        name: name.into(),
        help: help.into(),
        values: values.iter().map(|&value| value.into()).collect(),
    };
    let mut options = vec![
        // It has no "off", which would undo a player's LESS FLASHING at the next start.
        own(
            REDUCED_FLASHING,
            "Reduced flashing",
            "Calmer colours, and no fast flashes. The games play the same.",
            &[UNSET, "on"],
        ),
        own(
            FREE_PLAY,
            "Free play",
            "When it is off, each player needs a credit. Select is the coin.",
            &[UNSET, "on", "off"],
        ),
    ];
    for rom in cartridges {
        options.extend(rom.info().options.iter().map(|spec| game_option(rom, spec)));
    }
    options
}

fn game_option(rom: &Rom, spec: &OptionSpec) -> CoreOption {
    let ranking = match spec.kind {
        OptionKind::Rule => " A game with changed rules has its own score table, and is not uploaded.",
        _ => "",
    };
    let default = show_value(spec, spec.default);
    let values = values_of(spec).into_iter().map(|value| show_value(spec, value));
    CoreOption {
        key: key_of(rom, spec),
        category: Some((rom.info().id.clone(), in_sentence_case(&rom.info().title))),
        name: in_sentence_case(&spec.key.replace('_', " ")),
        help: format!("{} (usually {default}). It applies from the next game.{ranking}", spec.help)
            .trim()
            .into(),
        values: [UNSET.into()].into_iter().chain(values).collect(),
    }
}

/// No id has an underscore, so two cartridges never share a key.
fn key_of(rom: &Rom, spec: &OptionSpec) -> String {
    format!("upright_game_{}_{}", rom.info().id, spec.key)
}

/// Every value. Of too many for a list: the lowest, the round numbers, the highest and the default.
fn values_of(spec: &OptionSpec) -> Vec<i64> {
    let bounds = spec.bounds();
    let step = match spec.values {
        Values::Range { step, .. } => step,
        _ => 1,
    };
    let steps = std::iter::successors(Some(*bounds.start()), |value| value.checked_add(step));
    let mut values = Vec::from_iter(steps.take_while(|value| bounds.contains(value)).take(MAX_OPTION_VALUES));
    // The list also needs room for UNSET, the highest and the default.
    if values.len() + 3 > MAX_OPTION_VALUES {
        values.truncate(LOWEST_VALUES);
        let round = (0..=18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i64.pow(power)));
        values.extend(round.filter(|value| bounds.contains(value)));
    }
    values.extend([*bounds.end(), spec.default]);
    values.sort_unstable();
    values.dedup();
    values
}

/// The cabinet's labels are in capitals, and a front end's menus are not.
pub fn in_sentence_case(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters.flat_map(char::to_lowercase)).collect()
}

/// The cabinet's own values of the settings that an option can override.
pub struct StoredSwitches {
    reduced_flashing: bool,
    free_play: bool,
}

impl StoredSwitches {
    pub fn of(settings: &Settings) -> Self {
        Self { reduced_flashing: settings.flashing.reduced, free_play: settings.coins.free_play }
    }

    /// Only what differs is stored: the rest may be an option's.
    pub fn follow(&mut self, SettingsChange { before, after }: &SettingsChange) {
        if before.flashing.reduced != after.flashing.reduced {
            self.reduced_flashing = after.flashing.reduced;
        }
        if before.coins.free_play != after.coins.free_play {
            self.free_play = after.coins.free_play;
        }
    }
}

/// The options that are set.
#[derive(Default)]
pub struct Choices {
    reduces_flashing: bool,
    free_play: Option<bool>,
    /// For each cartridge, its keys and their values.
    games: Vec<Vec<(String, String)>>,
}

impl Choices {
    pub fn read(front_end: &FrontEnd, cartridges: &[&Rom]) -> Self {
        let chosen = |key: &str| front_end.option(key).filter(|value| value != UNSET);
        let of_game = |rom: &&Rom| -> Vec<_> {
            let specs = rom.info().options.iter();
            specs.filter_map(|spec| Some((spec.key.clone(), chosen(&key_of(rom, spec))?))).collect()
        };
        Self {
            reduces_flashing: chosen(REDUCED_FLASHING).is_some(),
            free_play: chosen(FREE_PLAY).map(|value| value == "on"),
            games: cartridges.iter().map(of_game).collect(),
        }
    }

    /// Applies what differs from `before`, so that a player's later choice in the cabinet stands.
    pub fn change_settings(&self, before: &Self, stored: &StoredSwitches, settings: &mut Settings) {
        if self.reduces_flashing != before.reduces_flashing {
            settings.flashing.reduced = self.reduces_flashing || stored.reduced_flashing;
        }
        if self.free_play != before.free_play {
            settings.coins.free_play = self.free_play.unwrap_or(stored.free_play);
        }
    }

    /// The same for each cartridge. A value that it refuses is left out, and the player is told why.
    pub fn change_games(
        &self,
        before: &Self,
        cartridges: &[&Rom],
        cabinet: &mut Cabinet,
        front_end: &FrontEnd,
    ) {
        for (place, (rom, values)) in cartridges.iter().zip(&self.games).enumerate() {
            if before.games.get(place).map_or(values.is_empty(), |old| old == values) {
                continue;
            }
            let mut choices = upright_rack::Choices::default();
            values.iter().for_each(|(key, value)| choices.add(key, value, "core options".into()));
            let stored = stored_setup(rom, cabinet.settings().options_of(&rom.info().id));
            let (setup, skipped) = choices.apply_leniently(rom, stored);
            if let Some(first) = skipped.first() {
                front_end.tell(&first.error.to_string());
            }
            cabinet.play_by(place, &setup);
        }
    }
}
