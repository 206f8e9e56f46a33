//! `settings.toml`, and the last good copy of it, which fills in for any line that has a mistake.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use upright_rack::Rack;
use upright_store::{SETTINGS_VERSION, Settings, SettingsChange};

use super::durable::Lock;
use super::settings_edit::edited;
use super::settings_mistakes::{check_games, name_refused_keys, syntax_mistake, without_unreadable_lines};
use super::{Newer, explain};
use crate::files::{self, MAX_CONFIG_BYTES};

pub const NAME: &str = "settings.toml";
const COPY_NAME: &str = "settings.last-good.toml";
const TEMPLATE: &str = include_str!("../../../../assets/settings.toml");
const NOT_UTF_8: &str = "settings.toml is not UTF-8, so it is never rewritten; save it as UTF-8";

#[derive(Default)]
pub struct Loaded {
    pub settings: Settings,
    pub mistakes: Vec<String>,
    /// Such as a table for a cartridge that is not plugged in: it may be misspelt, or only unplugged for now.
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

/// Refuses a file from a newer version.
fn check_version(table: &toml::Table) -> Result<()> {
    match table.get("version").and_then(toml::Value::as_integer) {
        Some(version) if version > SETTINGS_VERSION.into() => {
            bail!(Newer { name: NAME.into(), version: version.unsigned_abs() })
        }
        _ => Ok(()),
    }
}

/// Fails only for a file from a newer version.
pub fn load(folder: &Path, rack: &Rack) -> Result<Loaded> {
    let copy = read(folder, COPY_NAME).ok().flatten().map(|copy| copy.text);
    let (fallback, fallback_name) = match copy.as_ref().and_then(|text| toml::from_str(text).ok()) {
        Some(settings) => (settings, "the last good settings"),
        None => (Settings::default(), "the defaults"),
    };
    let loaded = read(folder, NAME).and_then(|file| match file {
        Some(file) => parse(file, &fallback, fallback_name, rack),
        None => Ok(Loaded::default()),
    });
    match loaded {
        Ok(mut loaded) => {
            loaded.text_to_copy.take_if(|text| Some(&*text) == copy.as_ref());
            Ok(loaded)
        }
        Err(error) if error.is::<Newer>() => Err(error),
        Err(error) => {
            let mistake =
                format!("{}. Until it is fixed, {fallback_name} are in use", explain(&error, folder));
            Ok(Loaded { settings: fallback, mistakes: vec![mistake], ..Loaded::default() })
        }
    }
}

/// A file with mistakes has its good keys laid over `fallback`. So a key that is misspelt, or has a bad value,
/// stays as it last was.
fn parse(file: File, fallback: &Settings, fallback_name: &str, rack: &Rack) -> Result<Loaded> {
    let (text, table, mut mistakes) = match without_unreadable_lines(&file.text) {
        Ok(readable) => readable,
        Err(mistake) if file.is_utf_8 => bail!(mistake),
        Err(mistake) => bail!("{NOT_UTF_8}: {mistake}"),
    };
    check_version(&table)?;
    let settings = match toml::from_str(&file.text) {
        Ok(settings) => settings,
        Err(_) => {
            let (settings, refused) = fallback.clone().overlaid(table);
            mistakes.extend(name_refused_keys(&text, &refused));
            settings
        }
    };
    let text_to_copy = mistakes.is_empty().then_some(file.text);
    for mistake in &mut mistakes {
        *mistake += &format!(". It is ignored, and {fallback_name} fill the gap");
    }
    let (refused_options, remarks) = check_games(&text, &settings, rack);
    mistakes.extend(refused_options);
    mistakes.extend((!file.is_utf_8).then(|| NOT_UTF_8.into()));
    Ok(Loaded { settings, mistakes, remarks, text_to_copy })
}

pub fn keep_copy(lock: &Lock, folder: &Path, text: &str) -> io::Result<()> {
    lock.write(&folder.join(COPY_NAME), text.as_bytes())
}

/// Writes only what has changed, so that command-line flags are never stored, and what the owner or
/// another cabinet has changed meanwhile stays.
pub fn save(lock: &Lock, folder: &Path, change: &SettingsChange) -> Result<()> {
    let file = read(folder, NAME)?.unwrap_or(File { text: TEMPLATE.into(), is_utf_8: true });
    ensure!(file.is_utf_8, NOT_UTF_8);
    match file.text.parse() {
        Ok(table) => check_version(&table)?,
        Err(error) => {
            bail!("{NAME} is kept as it is until it is fixed: {}", syntax_mistake(&file.text, &error).1)
        }
    }
    let text = edited(&file.text, &change.before, &change.after)?;
    // Through a link, if the owner keeps the file elsewhere.
    let path = folder.join(NAME);
    lock.write(&path.canonicalize().unwrap_or(path), text.as_bytes())?;
    if toml::from_str::<Settings>(&text).is_ok() {
        keep_copy(lock, folder, &text)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse_text(text: &str, rack: &Rack) -> Result<Loaded> {
        parse(File { text: text.into(), is_utf_8: true }, &Settings::default(), "the defaults", rack)
    }

    #[test]
    fn the_template_holds_the_defaults() {
        let loaded = parse_text(TEMPLATE, &Rack::default()).unwrap();
        assert_eq!(loaded.settings, Settings { version: Some(1), ..Settings::default() });
        assert_eq!(loaded.mistakes, [""; 0]);
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_what_to_type_and_costs_no_other_key() {
        for (text, expected) in [
            ("[coins]\nfree_play = no", "line 2: write free_play = false"),
            ("[coins]\n\nfree_play = True # for now", "line 3: write free_play = true"),
            ("[site]\nserver = pi.local:8082", "line 2: write server = \"pi.local:8082\""),
            ("[site]\nserver = 192.168.1.5:8082", "line 2: write server = \"192.168.1.5:8082\""),
            ("[picture]\nscaling = 4:3", "line 2: write scaling = \"4:3\""),
            ("[owner]\nname = “Tap”", "line 2: write name = \"Tap\""),
            ("[attract]\nskip = ['a' # or [b]\n\n[site]", "line 2: the list that begins here needs a ]"),
            ("[menu]\nhide = [\n'a',\n[coins]\nfree_play = true", "line 2: the list that begins here"),
            ("[attract]\nskip = ['a'\nsound = true", "line 2: the list that begins here"),
            ("[menu]\nhide = [\n'a'\n'b']", "line 4: missing comma"),
            ("[sound]\nvolume = loud", "line 2: volume takes a whole number, not loud"),
            ("[sound]\nvolume\u{a0}= 1", "line 2: it has a no-break space"),
            ("[sound]\nvolume = 11", "line 2: expected 0 to 10, found 11"),
            ("[coins]\nfree_ply = true", "line 2: unknown field `free_ply`"),
        ] {
            let loaded = parse_text(&format!("{text}\n[practice]\nminutes = 7"), &Rack::default()).unwrap();
            assert!(
                loaded.mistakes[0].starts_with(&format!("settings.toml, {expected}")),
                "{:?}",
                loaded.mistakes
            );
            assert_eq!(loaded.settings.practice.minutes, 7, "{text}");
        }
    }

    #[test]
    fn a_broken_heading_moves_no_key_into_the_table_above() {
        for heading in ["[attract", "attract]"] {
            assert!(
                parse_text(&format!("[sound]\n{heading}\nvolume = 1"), &Rack::default()).is_err(),
                "{heading}"
            );
        }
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
            let mistakes = match parse_text(&text, &rack) {
                Ok(loaded) => loaded.mistakes,
                Err(error) => vec![error.to_string()],
            };
            assert!(
                mistakes.iter().all(|mistake| mistake.starts_with("settings.toml, line ")),
                "{mistakes:?}"
            );
        }
    }
}
