//! Options as people type them, on a command line or in a file, applied to a setup.

use std::collections::{BTreeMap, BTreeSet};

use upright_board::{Objection, OptionSpec, Setup};

use crate::options::parse_value;
use crate::text::{one_line, place, quoted};
use crate::{Rom, allowed};

/// The key that chooses among a cartridge's modes.
const MODE: &str = "mode";

/// An option was refused. The text says where it was set, and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(String);

/// A choice that [`Choices::apply_leniently`] left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Its key, as it was given.
    pub key: String,
    /// The kind of reason.
    pub because: SkippedBecause,
    /// The reason in words.
    pub error: OptionError,
}

/// Why a choice was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SkippedBecause {
    /// The cartridge has no such option, or no longer has it.
    UnknownKey,
    /// The option cannot take the value.
    BadValue,
    /// The cartridge objects to it, beside the other options.
    Objection,
}

/// Options as typed, each with where it came from. A later choice overrides an earlier one.
#[derive(Clone, Debug, Default)]
pub struct Choices(Vec<Choice>);

#[derive(Clone, Debug)]
struct Choice {
    key: String,
    value: String,
    origin: String,
}

impl Choice {
    fn skipped(&self, because: SkippedBecause, error: OptionError) -> Skipped {
        Skipped { key: self.key.clone(), because, error }
    }
}

/// The last choice that was made of an option, and the number that it comes to.
struct Number<'a> {
    key: String,
    value: i64,
    choice: &'a Choice,
}

impl Choices {
    /// Adds one choice. `origin` opens any message about it.
    pub fn add(&mut self, key: &str, value: &str, origin: String) {
        self.0.push(Choice { key: key.trim().into(), value: value.trim().into(), origin: place(&origin) });
    }

    /// Adds the `KEY: value` lines of a file called `name`, in which `#` starts a comment.
    pub fn add_config(&mut self, name: &str, text: &str) -> Result<(), OptionError> {
        let name = place(name);
        let mut first_lines = BTreeMap::new();
        for (number, line) in (1..).zip(text.lines()) {
            let line = line.split('#').next().unwrap_or_default().trim();
            if line.is_empty() {
                continue;
            }
            let origin = format!("{name}, line {number}");
            let Some((key, value)) = line.split_once([':', '=']) else {
                return Err(OptionError(format!("{origin}: expected `KEY: value`, found {}", quoted(line))));
            };
            if let Some(first) = first_lines.insert(plain_key(key), number) {
                let key = one_line(key);
                return Err(OptionError(format!(
                    "{origin}: {key} is already set on line {first}; set each key once"
                )));
            }
            self.add(key, value, origin);
        }
        Ok(())
    }

    /// Whether nothing was chosen.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `setup` with these choices made, if the cartridge takes the result. An option that the mode ignores is
    /// refused if no mode was chosen, since another mode was probably meant.
    pub fn apply(&self, rom: &Rom, setup: Setup) -> Result<Setup, OptionError> {
        let (numbers, skipped) = self.numbers(rom);
        if let Some(first) = skipped.into_iter().next() {
            return Err(first.error);
        }
        let setup = with_numbers(rom, setup, &numbers);
        match (rom.check(&setup), self.ignored(rom, &setup)) {
            (Err(objection), _) => Err(explain(rom, &objection, &numbers)),
            (Ok(()), Some(ignored)) if !self.names_a_mode() => Err(ignored),
            (Ok(()), _) => Ok(setup),
        }
    }

    /// Whether the mode is among the choices.
    pub fn names_a_mode(&self) -> bool {
        self.0.iter().any(|choice| plain_key(&choice.key) == MODE)
    }

    /// A message about the first of these choices that `setup`'s mode ignores, which names the right mode.
    pub fn ignored(&self, rom: &Rom, setup: &Setup) -> Option<OptionError> {
        let (numbers, _) = self.numbers(rom);
        let mut ignored = numbers.iter().filter(|number| is_ignored(rom, setup, &number.key));
        let Number { key, choice: Choice { origin, key: typed, .. }, .. } = ignored.next()?;
        let others = match ignored.count() {
            0 => String::new(),
            1 => " and one more option".into(),
            count => format!(" and {count} more options"),
        };
        let modes: Vec<_> = rom.info().modes_heeding(key).map(|mode| format!("mode={}", mode.name)).collect();
        let advice = if modes.is_empty() {
            "no mode uses it".into()
        } else {
            format!("it needs {}", modes.join(" or "))
        };
        Some(OptionError(format!("{origin}: mode {} ignores {typed}{others}; {advice}", setup.mode)))
    }

    /// `setup` with as many of these choices made as the cartridge takes, and those that were left out.
    /// This is for stored choices, which a cartridge may have outgrown.
    pub fn apply_leniently(&self, rom: &Rom, setup: Setup) -> (Setup, Vec<Skipped>) {
        let (mut numbers, mut skipped) = self.numbers(rom);
        while !numbers.is_empty() {
            let chosen = with_numbers(rom, setup.clone(), &numbers);
            let Err(objection) = check_wherever_heeded(rom, &chosen, &numbers) else {
                return (chosen, skipped);
            };
            let error = explain(rom, &objection, &numbers);
            let blames_any = numbers.iter().any(|number| objection.keys.contains(&number.key));
            numbers.retain(|Number { key, choice, .. }| {
                let stays = blames_any && !objection.keys.contains(key);
                if !stays {
                    skipped.push(choice.skipped(SkippedBecause::Objection, error.clone()));
                }
                stays
            });
        }
        (setup, skipped)
    }

    /// The choices that name an option and one of its values, and the rest.
    fn numbers(&self, rom: &Rom) -> (Vec<Number<'_>>, Vec<Skipped>) {
        let info = rom.info();
        let mode_names: Vec<_> = info.modes.iter().map(|mode| mode.name.as_str()).collect();
        let mode = OptionSpec::names(MODE, &mode_names, "");
        let specs = || [&mode].into_iter().chain(&info.options);
        let known = specs().map(|spec| spec.key.as_str()).collect::<Vec<_>>().join(", ");

        let mut numbers: Vec<Number> = Vec::new();
        let mut skipped = Vec::new();
        for choice @ Choice { key, value, origin } in &self.0 {
            let plain = plain_key(key);
            let Some(spec) = specs().find(|spec| spec.key == plain) else {
                let message = format!("{origin}: {} has no option {}; it has: {known}", info.id, quoted(key));
                skipped.push(choice.skipped(SkippedBecause::UnknownKey, OptionError(message)));
                continue;
            };
            let Some(number) = parse_value(spec, value) else {
                let message = format!("{origin}: {key} must be {}, not {}", allowed(spec), quoted(value));
                skipped.push(choice.skipped(SkippedBecause::BadValue, OptionError(message)));
                continue;
            };
            numbers.retain(|earlier| earlier.key != plain);
            numbers.push(Number { key: plain, value: number, choice });
        }
        (numbers, skipped)
    }
}

fn is_ignored(rom: &Rom, setup: &Setup, key: &str) -> bool {
    key != MODE && rom.info().options_in(&setup.mode).all(|spec| spec.key != key)
}

/// Also checks an option that this mode ignores in a mode that heeds it, so that a stored value does not
/// make that mode unplayable.
fn check_wherever_heeded(rom: &Rom, setup: &Setup, numbers: &[Number]) -> Result<(), Objection> {
    rom.check(setup)?;
    let ignored = numbers.iter().filter(|number| is_ignored(rom, setup, &number.key));
    let modes: BTreeSet<_> =
        ignored.filter_map(|number| Some(&rom.info().modes_heeding(&number.key).next()?.name)).collect();
    modes.into_iter().try_for_each(|mode| rom.check(&setup.clone().in_mode(mode)))
}

fn with_numbers(rom: &Rom, mut setup: Setup, numbers: &[Number]) -> Setup {
    for Number { key, value, .. } in numbers {
        setup = if key == MODE {
            setup.in_mode(&rom.info().modes[*value as usize].name)
        } else {
            setup.with(key, *value)
        };
    }
    setup
}

/// An objection, after the places where the options that it blames were set.
fn explain(rom: &Rom, objection: &Objection, numbers: &[Number]) -> OptionError {
    let blamed = numbers.iter().filter(|number| objection.keys.contains(&number.key));
    let origins: Vec<_> =
        blamed.map(|Number { choice, .. }| format!("{} ({})", choice.origin, choice.key)).collect();
    let origins = if origins.is_empty() { rom.info().id.clone() } else { origins.join("; ") };
    OptionError(format!("{origins}: {objection}"))
}

fn plain_key(key: &str) -> String {
    key.trim().to_ascii_lowercase().replace('-', "_")
}
