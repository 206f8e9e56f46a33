//! Holds a cartridge's `Info` to the limits that its documentation gives, since it may be a stranger's.

use std::collections::BTreeSet;

use upright_board::{
    Chapters, HouseGame, Info, Logo, Mode, OptionSpec, Page, Panel, SECOND, Screen, Seating, Sound, Summary,
    Tune, Values,
};

use crate::mistakes::Mistakes;
use crate::text::{one_line, quoted};

const MAX_MODES: usize = 8;
const MAX_OPTIONS: usize = 32;
const MAX_NAMES: usize = 32;
const MAX_PAGES: usize = 8;
const MAX_PAGE_FRAMES: u32 = 60 * SECOND;
const MAX_SOUNDS: usize = 64;
const MAX_PARTS: usize = 64;
const MAX_TUNES: usize = 16;
const MAX_CHAPTER: u32 = 999;
const MAX_HOUSE_GAMES: usize = 10;
const MAX_SUMMARY_LINES: usize = 6;
const MAX_SUMMARY_LABEL: usize = 14;
const MAX_SUMMARY_VALUE: usize = 7;
/// Those above are the cabinet's.
const MAX_PRIORITY: u8 = 249;

/// Notes every limit that the label breaks.
pub(crate) fn check(info: &Info, found: &mut Mistakes) {
    found.check("id", id(&info.id));
    found.check("title", text("title", &info.title, 16));
    found.require("title", !info.title.trim().is_empty(), || "it has no title".into());
    found.check("tagline", text("tagline", &info.tagline, 44));
    if let Some(each) = &info.logo {
        found.within("logo", |found| logo(info, each, found));
    }
    found.check("author", text("author", &info.author, 24));
    found.check("version", text("version", &info.version, 12));
    found.require("players", (1..=2).contains(&info.players), || "it must be for 1 or 2 players".into());
    found.require("oldest_revision", !info.revisions().is_empty(), || {
        "its oldest revision is newer than its revision".into()
    });
    found.require(
        "scores_compare_since",
        info.scores_compare_since.is_none_or(|oldest| oldest <= info.revision),
        || "its scores compare since a revision that is newer than its own".into(),
    );
    found.within("panel", |found| panel(&info.panel, found));

    found.require("modes", !info.modes.is_empty(), || "it has no mode".into());
    list(found, "modes", &info.modes, MAX_MODES, |each, found| mode(info, each, found));
    no_repeats(found, "modes", ".name", info.modes.iter().map(|mode| &mode.name));
    if let Some(lead) = &info.leads_with {
        found.require("leads_with", info.mode(lead).is_some(), || {
            format!("it leads with {}, which is no mode", quoted(lead))
        });
    }
    list(found, "house_games", &info.house_games, MAX_MODES * MAX_HOUSE_GAMES, |each, found| {
        house_game(info, each, found);
    });
    for mode in info.modes.iter().take(MAX_MODES) {
        let games = info.house_games.iter().filter(|game| game.mode == mode.name);
        found.check("house_games", at_most("house games in a mode", games.count(), MAX_HOUSE_GAMES));
    }

    list(found, "options", &info.options, MAX_OPTIONS, option);
    no_repeats(found, "options", ".key", info.options.iter().map(|spec| &spec.key));
    list(found, "pages", &info.pages, MAX_PAGES, |each, found| page(info, each, found));
    list(found, "sounds", &info.sounds, MAX_SOUNDS, sound);
    list(found, "tunes", &info.tunes, MAX_TUNES, tune);
}

/// A summary comes too late to be refused. With two players, a line may hold a value for each.
pub(crate) fn cut_summary(summary: &Summary, two_players: bool) -> Summary {
    let most_value = if two_players { 2 * MAX_SUMMARY_VALUE + " / ".len() } else { MAX_SUMMARY_VALUE };
    let cut = |text: &str, letters| one_line(text).chars().take(letters).collect();
    let lines = summary.iter().take(MAX_SUMMARY_LINES);
    lines.map(|(label, value)| (cut(label, MAX_SUMMARY_LABEL), cut(value, most_value))).collect()
}

pub(crate) fn id(id: &str) -> Result<(), String> {
    name("id", id, 24, '-')
}

pub(crate) fn mode_name(mode: &str) -> Result<(), String> {
    name("mode", mode, 12, '-')
}

pub(crate) fn option_key(key: &str) -> Result<(), String> {
    name("option", key, 24, '_')
}

pub(crate) fn hash(hash: &str) -> Result<(), String> {
    let fits = hash.len() == 64 && hash.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    require(fits, || format!("the hash {} is not a SHA-256", quoted(hash)))
}

fn logo(info: &Info, &Logo { area, frame, .. }: &Logo, found: &mut Mistakes) {
    found.require("", !info.pages.is_empty(), || "it has a logo, and no title page to cut it from".into());
    let fits = (1..=Logo::MAX_WIDTH).contains(&area.width) && (1..=Logo::MAX_HEIGHT).contains(&area.height);
    found.require("area", fits, || {
        format!("the logo must be 1 by 1 to {} by {} pixels", Logo::MAX_WIDTH, Logo::MAX_HEIGHT)
    });
    if fits {
        let on_screen = (0..=Screen::BOUNDS.width - area.width).contains(&area.x)
            && (0..=Screen::BOUNDS.height - area.height).contains(&area.y);
        found.require("area", on_screen, || "the logo must be on the screen".into());
    }
    found.require("frame", frame <= Logo::MENU_FRAME, || {
        format!("the logo's frame must be {} at most", Logo::MENU_FRAME)
    });
}

fn panel(panel: &Panel, found: &mut Mistakes) {
    let labels = [
        ("stick", Some(&panel.stick)),
        ("aim", panel.aim.as_ref()),
        ("a", panel.a.as_ref()),
        ("b", panel.b.as_ref()),
    ];
    for (key, label) in labels {
        found.check(key, label.map_or(Ok(()), |label| text("control label", label, 12)));
    }
}

fn mode(info: &Info, mode: &Mode, found: &mut Mistakes) {
    found.check("name", mode_name(&mode.name));
    found.check("blurb", text("blurb", &mode.blurb, 44));
    if let Some(own) = &mode.panel {
        found.within("panel", |found| panel(own, found));
    }
    if let Some(own) = &mode.chapters {
        found.within("chapters", |found| chapters(own, found));
    }
    found.require("rivals", !mode.rivals || mode.seating == Some(Seating::Together), || {
        "the mode has rivals, and does not seat two together".into()
    });
    let keys = mode.options.as_deref().unwrap_or_default();
    list(found, "options", keys, MAX_OPTIONS, |key, found| {
        found.require("", info.options.iter().any(|spec| spec.key == *key), || {
            format!("the mode heeds {}, which is no option", quoted(key))
        });
    });
    no_repeats(found, "options", "", keys.iter());
}

fn chapters(chapters: &Chapters, found: &mut Mistakes) {
    found.check("name", text("chapter name", &chapters.name, 8));
    found.require("last", (1..=MAX_CHAPTER).contains(&chapters.last), || {
        format!("the last chapter must be 1 to {MAX_CHAPTER}")
    });
    found.require("showcase", chapters.showcase <= chapters.last, || {
        "the showcase is past the last chapter".into()
    });
}

fn house_game(info: &Info, game: &HouseGame, found: &mut Mistakes) {
    found.require("mode", info.mode(&game.mode).is_some_and(|mode| mode.scored), || {
        format!("a house game is in {}, which is no scored mode", quoted(&game.mode))
    });
    found.require("limit", game.limit != Some(0), || "a house game has no frames".into());
}

fn option(spec: &OptionSpec, found: &mut Mistakes) {
    found.check("key", option_key(&spec.key));
    found.require("key", spec.key != "mode", || "the option `mode` is declared through the modes".into());
    found.check("help", text("help", &spec.help, 64));
    found.require("default", spec.bounds().contains(&spec.default), || "the default is out of range".into());
    found.within("values", |found| match &spec.values {
        Values::Range { step, .. } => found.require("range.step", *step > 0, || "the step is under 1".into()),
        Values::Names(names) => {
            list(found, "names", names, MAX_NAMES, |value, found| {
                found.check("", name("value", value, 12, '-'))
            });
            no_repeats(found, "names", "", names.iter());
        }
        _ => {}
    });
}

fn page(info: &Info, page: &Page, found: &mut Mistakes) {
    found.check("name", text("page name", &page.name, 24));
    found.require("frames", page.frames > 0, || "a page has no frames".into());
    found.check("frames", at_most("frames on a page", page.frames as usize, MAX_PAGE_FRAMES as usize));
    found.require("cue", page.cue.is_none_or(|cue| usize::from(cue.0) < info.sounds.len()), || {
        format!("the cue of the page {} is no sound", quoted(&page.name))
    });
}

fn sound(sound: &Sound, found: &mut Mistakes) {
    found.check("name", text("sound name", &sound.name, 24));
    found.check("parts", at_most("parts in a sound", sound.parts.len(), MAX_PARTS));
    found.require("priority", sound.priority <= MAX_PRIORITY, || {
        format!("a sound's priority is over {MAX_PRIORITY}")
    });
}

fn tune(tune: &Tune, found: &mut Mistakes) {
    found.check("name", text("tune name", &tune.name, 24));
    found.check("voices", at_most("voices in a tune", tune.voices.len(), Tune::MOST_VOICES));
    found.require("step_ms", tune.step_ms > 0, || "a tune's steps take no time".into());
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn at_most(what: &str, count: usize, limit: usize) -> Result<(), String> {
    require(count <= limit, || format!("it has {count} {what}, and the limit is {limit}"))
}

/// Checks a list's length, and each item up to the limit.
fn list<T>(found: &mut Mistakes, key: &str, items: &[T], limit: usize, check: impl Fn(&T, &mut Mistakes)) {
    found.check(key, at_most(&key.replace('_', " "), items.len(), limit));
    for (place, item) in items.iter().take(limit).enumerate() {
        found.within(&format!("{key}.{place}"), |found| check(item, found));
    }
}

/// `field` follows an item's place in the key of its name.
fn no_repeats<'a>(found: &mut Mistakes, key: &str, field: &str, names: impl Iterator<Item = &'a String>) {
    let mut seen = BTreeSet::new();
    for (place, name) in names.enumerate() {
        found.require(&format!("{key}.{place}{field}"), seen.insert(name), || {
            format!("two of its {key} have one name")
        });
    }
}

fn text(what: &str, text: &str, limit: usize) -> Result<(), String> {
    let fits = text.chars().count() <= limit && !text.contains(char::is_control);
    require(fits, || format!("the {what} {} must be one line of up to {limit} letters", quoted(text)))
}

fn name(what: &str, name: &str, limit: usize, joiner: char) -> Result<(), String> {
    let plain = name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == joiner);
    let fits = plain && (1..=limit).contains(&name.len());
    require(fits, || format!("the {what} {} must be 1 to {limit} of a-z, 0-9 and {joiner}", quoted(name)))
}
