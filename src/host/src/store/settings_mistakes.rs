//! What is wrong in `settings.toml`, by its line and in words that say what to type.

use toml_edit::{Document, Item};
use upright_board::Setup;
use upright_rack::{Choices, Rack};
use upright_store::{RefusedKey, Settings};

use super::settings_file::NAME;

/// Past this many of a kind, they are only counted.
const MAX_NAMED: usize = 10;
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

/// The index of the line that is to blame for an error in the TOML itself, and a message that names it.
pub fn syntax_mistake(text: &str, error: &toml::de::Error) -> (usize, String) {
    let (lines, at) = (Lines::of(text), error.span().map_or(0, |span| span.start).min(text.trim_end().len()));
    let (at, cause) = match unclosed_list(text, at) {
        Some(bracket) => (bracket, "the list that begins here needs a ] at its end".into()),
        None => {
            let line = text.split('\n').nth(lines.index(at)).unwrap_or_default();
            (at, typing_advice(line).unwrap_or_else(|| error.message().into()))
        }
    };
    (lines.index(at), format!("{}: {cause:.MAX_QUOTED_LETTERS$}", lines.place(at)))
}

/// `text` with the lines that are not TOML left blank, what it then holds, and what was wrong with those lines.
/// It fails with the first mistake if there are many, or if one is in a heading: the keys under that would
/// otherwise fall into the table above.
pub fn without_unreadable_lines(text: &str) -> Result<(String, toml::Table, Vec<String>), String> {
    let (mut lines, mut mistakes) = (Vec::from_iter(text.split('\n')), Vec::new());
    loop {
        let text = lines.join("\n");
        let (index, mistake) = match text.parse() {
            Ok(table) => return Ok((text, table, mistakes)),
            Err(error) => syntax_mistake(&text, &error),
        };
        mistakes.push(mistake);
        let line = std::mem::take(&mut lines[index]).trim();
        let is_a_heading =
            line.starts_with('[') || (line.contains(']') && !line.contains(['=', '"', '\'']) && line != "]");
        if is_a_heading || mistakes.len() > MAX_NAMED {
            return Err(mistakes.swap_remove(0));
        }
    }
}

/// Each refused key of `text` with its line, in the order of the lines.
pub fn name_refused_keys(text: &str, refused: &[RefusedKey]) -> Vec<String> {
    let (lines, document) = (Lines::of(text), Document::parse(text).ok());
    let start_of = |path: &[String]| {
        let (key, tables) = path.split_last()?;
        let table = tables.iter().try_fold(document.as_ref()?.as_item(), |item, name| item.get(name))?;
        Some(table.as_table_like()?.key(key)?.span()?.start)
    };
    let mut found = Vec::from_iter(refused.iter().map(|key| (start_of(&key.path).unwrap_or(0), &key.cause)));
    found.sort();
    let name = |(at, cause)| format!("{}: {cause:.MAX_QUOTED_LETTERS$}", lines.place(at));
    first_few(found.into_iter().map(name).collect())
}

/// Where the list begins that is still open at the start of the line with a mistake, if closing it there
/// fixes all before. TOML lets a list run on, and so blames the next table or key.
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

/// What to type in place of a bare word or a pasted space, which TOML reports as something else.
fn typing_advice(line: &str) -> Option<String> {
    if line.contains('\u{a0}') {
        return Some("it has a no-break space; type an ordinary one".into());
    }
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
    let (mut mistakes, mut unplugged) = (Vec::new(), Vec::new());
    let Ok(document) = Document::parse(text) else { return (mistakes, unplugged) };
    let lines = Lines::of(text);
    let place_of = |item: &Item| lines.place(item.span().map_or(0, |span| span.start));
    for (id, options) in &settings.games {
        // The last good settings may have filled in what the file lacks.
        let Some(table) = document.get("games").and_then(|games| games.get(id)) else { continue };
        let Ok(rom) = rack.find(id) else {
            unplugged.push(format!("{}: there is no cartridge \"{id:.40}\"", place_of(table)));
            continue;
        };
        let mut choices = Choices::default();
        for (key, value) in options {
            let Some(item) = table.get(key) else { continue };
            let typed = value.as_str().map_or_else(|| value.to_string(), String::from);
            choices.add(key, &typed, place_of(item));
        }
        let (_, skipped) = choices.apply_leniently(rom, Setup::new(rom.info(), 0));
        mistakes.extend(skipped.iter().map(|skipped| format!("{}; it is passed over", skipped.error)));
    }
    (first_few(mistakes), first_few(unplugged))
}

fn first_few(mut messages: Vec<String>) -> Vec<String> {
    if messages.len() > MAX_NAMED {
        let more = messages.split_off(MAX_NAMED).len();
        messages.push(format!("{NAME} has {more} more like those"));
    }
    messages
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_that_a_cartridge_does_not_take_are_named_but_only_the_first_few() {
        let junk: String = (0..40_000).map(|number| format!("z{number} = 1\n")).collect();
        let text = format!("[games.Robostorm]\nLIVES = 0\nwave = 9\n{junk}");
        let (mistakes, _) = check_games(&text, &toml::from_str(&text).unwrap(), &Rack::built_in());
        assert!(mistakes[0].starts_with("settings.toml, line 2: LIVES must be 1 to"), "{mistakes:?}");
        assert!(mistakes.len() <= MAX_NAMED + 1);
    }
}
