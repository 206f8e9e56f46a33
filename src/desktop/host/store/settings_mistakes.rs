//! What is wrong in `settings.toml`, by its line and in words that say what to type.

use toml_edit::{Document, Item};
use upright_board::Setup;
use upright_rack::{Choices, Rack};
use upright_store::Settings;

use super::settings_file::NAME;

/// Past this many of a kind, they are only counted.
const MOST_NAMED: usize = 10;
const MAX_QUOTED_LETTERS: usize = 300;
const CURLY_QUOTES: [char; 4] = ['“', '”', '‘', '’'];
const NUMBER_KEYS: [&str; 11] = [
    "dim_after",
    "minutes",
    "music",
    "overscan_x",
    "overscan_y",
    "per_credit",
    "position_x",
    "position_y",
    "rotation",
    "version",
    "volume",
];

/// Finds the line of any byte without counting from the start each time.
struct Lines(Vec<usize>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    fn index(&self, at: usize) -> usize {
        self.0.partition_point(|&end| end < at)
    }

    fn place(&self, at: usize) -> String {
        format!("{NAME}, line {}", self.index(at) + 1)
    }
}

pub fn first_mistake(text: &str, error: &toml::de::Error) -> String {
    let (lines, at) = (Lines::of(text), error.span().map_or(0, |span| span.start).min(text.trim_end().len()));
    if let Some(bracket) = unclosed_list(text, at) {
        return format!("{}: the list that begins here needs a ] at its end", lines.place(bracket));
    }
    let line = text.split('\n').nth(lines.index(at)).unwrap_or_default();
    let cause = unquoted_value(line).unwrap_or_else(|| error.message().into());
    format!("{}: {cause:.MAX_QUOTED_LETTERS$}", lines.place(at))
}

/// Where the list begins that is still open at the start of the line with a mistake, if closing it there
/// mends all before. TOML lets a list run on, and so blames the next table or key.
fn unclosed_list(text: &str, mistake: usize) -> Option<usize> {
    let (before, line) = text.split_at(text.get(..mistake)?.rfind('\n')? + 1);
    if line.trim_start().starts_with(['"', '\'']) {
        return None;
    }
    // After a comma, the next table's heading passes for one more item.
    let before_the_heading = before.rfind("\n[").map(|end| &before[..=end]);
    let mut beginnings = before_the_heading.into_iter().chain([before]);
    let closed = beginnings.find_map(|beginning| Document::parse(format!("{beginning}]")).ok())?;
    last_value_in(closed.as_item())
}

/// Where the value begins that comes last in the file.
fn last_value_in(item: &Item) -> Option<usize> {
    match item.as_table() {
        Some(table) => table.iter().filter_map(|(_, item)| last_value_in(item)).max(),
        None => Some(item.span()?.start),
    }
}

/// What to type in place of a bare word, which TOML takes for a broken number.
fn unquoted_value(line: &str) -> Option<String> {
    let (key, value) = line.split('#').next()?.split_once('=')?;
    let (key, value) = (key.trim(), value.trim());
    let is_bare = !value.is_empty() && !value.contains(['"', '\'', '[', ']', '{', '}', '=']);
    if !is_bare || value.parse::<toml::Value>().is_ok() {
        return None;
    }
    let wanted = match value.to_ascii_lowercase().as_str() {
        "yes" | "on" | "true" => "true".into(),
        "no" | "off" | "false" => "false".into(),
        _ => toml::Value::from(value.trim_matches(CURLY_QUOTES)).to_string(),
    };
    // A number that is mistyped does not want quotes.
    Some(if NUMBER_KEYS.contains(&key) {
        format!("{key} takes a whole number, not {value}")
    } else {
        format!("write {key} = {wanted}")
    })
}

/// The stored options that their cartridges do not take, and the cartridges that are not plugged in.
/// Neither keeps the file from being used or written to.
pub fn check_games(text: &str, settings: &Settings, rack: &Rack) -> (Vec<String>, Vec<String>) {
    let (mut mistakes, mut strays) = (Vec::new(), Vec::new());
    let Ok(document) = Document::parse(text) else { return (mistakes, strays) };
    let lines = Lines::of(text);
    let place_of = |item: &Item| lines.place(item.span().map_or(0, |span| span.start));
    for (id, options) in &settings.games {
        let table = &document["games"][id];
        let Ok(rom) = rack.find(id) else {
            strays.push(format!("{}: there is no cartridge \"{id:.40}\"", place_of(table)));
            continue;
        };
        let mut choices = Choices::default();
        for (key, value) in options {
            let typed = value.as_str().map_or_else(|| value.to_string(), String::from);
            choices.add(key, &typed, place_of(&table[key]));
        }
        let (_, skipped) = choices.apply_leniently(rom, Setup::new(rom.info(), 0));
        mistakes.extend(skipped.iter().map(|skipped| format!("{}; it is passed over", skipped.error)));
    }
    (first_few(mistakes), first_few(strays))
}

fn first_few(mut messages: Vec<String>) -> Vec<String> {
    if messages.len() > MOST_NAMED {
        let more = messages.split_off(MOST_NAMED).len();
        messages.push(format!("{NAME} has {more} more like those"));
    }
    messages
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mistake_in(text: &str) -> String {
        first_mistake(text, &toml::from_str::<Settings>(text).unwrap_err())
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_what_to_type() {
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
            ("[sound]\nvolume = 11", "line 2: expected 0 to 10, found 11"),
            ("[coins]\nfree_ply = true", "line 2: unknown field `free_ply`"),
        ] {
            let mistake = mistake_in(text);
            assert!(mistake.starts_with(&format!("settings.toml, {expected}")), "{mistake}");
        }
    }

    #[test]
    fn options_that_a_cartridge_does_not_take_are_named_but_only_the_first_few() {
        let junk: String = (0..40_000).map(|number| format!("z{number} = 1\n")).collect();
        let text = format!("[games.Robostorm]\nLIVES = 0\nwave = 9\n{junk}");
        let (mistakes, _) = check_games(&text, &toml::from_str(&text).unwrap(), &Rack::built_in());
        assert!(mistakes[0].starts_with("settings.toml, line 2: LIVES must be 1 to"), "{mistakes:?}");
        assert!(mistakes.len() <= MOST_NAMED + 1);
    }
}
