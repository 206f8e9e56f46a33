//! `settings.toml`, and the last good copy of it, on which the cabinet runs while the file has a mistake.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use upright_rack::Rack;
use upright_store::{Settings, SettingsChange};

use super::durable::Lock;
use super::settings_edit::edited;
use super::settings_mistakes::{check_games, first_mistake};
use super::{Newer, explain};
use crate::host::files::{self, MAX_CONFIG_BYTES};

pub const NAME: &str = "settings.toml";
const COPY_NAME: &str = "settings.last-good.toml";
const VERSION: i64 = 1;
const TEMPLATE: &str = include_str!("../../../../assets/settings.toml");
const NOT_UTF_8: &str = "settings.toml is not UTF-8, so it is never rewritten; save it as UTF-8";

#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    pub mistakes: Vec<String>,
    /// Such as a table for a cartridge that is not plugged in: a slip, or only unplugged for now.
    pub remarks: Vec<String>,
    /// The file's text, if it is good and the last good copy differs.
    pub text_to_copy: Option<String>,
}

struct File {
    text: String,
    is_utf_8: bool,
}

/// None if there is no such file.
fn read(folder: &Path, name: &str) -> Result<Option<File>> {
    let bytes = match files::read_bytes(&folder.join(name), MAX_CONFIG_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes.with_context(|| format!("cannot read {name}"))?,
    };
    Ok(Some(File { text: files::decode(&bytes), is_utf_8: str::from_utf8(&bytes).is_ok() }))
}

fn parse(text: &str) -> Result<Settings> {
    let parsed = toml::from_str::<Settings>(text);
    let version = match &parsed {
        Ok(settings) => settings.version.map(i64::from),
        Err(_) => text.parse::<toml::Table>().ok().and_then(|file| file.get("version")?.as_integer()),
    };
    if let Some(version) = version.filter(|&version| version > VERSION) {
        bail!(Newer { name: NAME.into(), version: version.unsigned_abs() });
    }
    parsed.map_err(|error| anyhow::Error::msg(first_mistake(text, &error)))
}

/// Fails only for a file from a newer version.
pub fn load(folder: &Path, rack: &Rack) -> Result<Loaded> {
    let copy = read(folder, COPY_NAME).ok().flatten().map(|copy| copy.text);
    let error = match load_file(folder, rack) {
        Ok(mut loaded) => {
            loaded.text_to_copy.take_if(|text| Some(&*text) == copy.as_ref());
            return Ok(loaded);
        }
        Err(error) if error.is::<Newer>() => return Err(error),
        Err(error) => explain(&error, folder),
    };
    let (settings, in_use) = match copy.and_then(|text| parse(&text).ok()) {
        Some(settings) => (settings, "the last good settings"),
        None => (Settings::default(), "the defaults"),
    };
    let mistakes = vec![format!("{error}. Until it is mended, {in_use} are in use")];
    Ok(Loaded { settings, mistakes, ..Loaded::default() })
}

fn load_file(folder: &Path, rack: &Rack) -> Result<Loaded> {
    let Some(file) = read(folder, NAME)? else { return Ok(Loaded::default()) };
    let settings = match parse(&file.text) {
        Err(error) if !file.is_utf_8 => return Err(error.context(NOT_UTF_8)),
        settings => settings?,
    };
    let (mut mistakes, remarks) = check_games(&file.text, &settings, rack);
    mistakes.extend((!file.is_utf_8).then(|| NOT_UTF_8.into()));
    Ok(Loaded { settings, mistakes, remarks, text_to_copy: Some(file.text) })
}

pub fn keep_copy(lock: &Lock, folder: &Path, text: &str) -> io::Result<()> {
    lock.write(&folder.join(COPY_NAME), text.as_bytes())
}

/// Writes only what has changed, so that command-line flags are never stored, and what the owner or
/// another cabinet has changed meanwhile stays.
pub fn save(lock: &Lock, folder: &Path, change: &SettingsChange) -> Result<()> {
    let file = read(folder, NAME)?.unwrap_or(File { text: TEMPLATE.into(), is_utf_8: true });
    ensure!(file.is_utf_8, NOT_UTF_8);
    parse(&file.text).with_context(|| format!("{NAME} is kept as it is until it is mended"))?;
    let text = edited(&file.text, &change.before, &change.after)?;
    // Through a link, if the owner keeps the file elsewhere.
    let path = folder.join(NAME);
    lock.write(&path.canonicalize().unwrap_or(path), text.as_bytes())?;
    Ok(keep_copy(lock, folder, &text)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_holds_the_defaults() {
        assert_eq!(parse(TEMPLATE).unwrap(), Settings { version: Some(1), ..Settings::default() });
    }

    #[test]
    fn any_damage_to_the_file_is_read_or_named_by_its_line() {
        let (mut dice, rack) = (upright_board::Dice::new(1), Rack::built_in());
        let whole: Vec<char> =
            format!("{TEMPLATE}[games]\nsnake.mode = 'é'\nrobostorm = {{ lives = 2 }}").chars().collect();
        for _ in 0..300 {
            let mut text = whole.clone();
            for _ in 0..2 {
                text[dice.below(whole.len() as u32) as usize] =
                    dice.pick(&['é', '\n', '"', '[', '=', '\r', '.', '{']);
            }
            let text = String::from_iter(text);
            let mistakes = match parse(&text) {
                Ok(settings) => check_games(&text, &settings, &rack).0,
                Err(error) => vec![error.to_string()],
            };
            assert!(
                mistakes.iter().all(|mistake| mistake.starts_with("settings.toml, line ")),
                "{mistakes:?}"
            );
        }
    }
}
