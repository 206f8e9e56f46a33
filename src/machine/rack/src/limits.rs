//! Holds a cartridge's `Info` to the limits that its documentation gives, since it may be a stranger's.

use std::collections::BTreeSet;

use upright_board::{
    Chapters, HouseGame, Info, Logo, Mode, OptionSpec, Panel, SECOND, Screen, Seating, Summary, Tune, Values,
};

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

pub(crate) fn check(info: &Info) -> Result<(), String> {
    id(&info.id)?;
    text("title", &info.title, 16)?;
    require(!info.title.trim().is_empty(), || "it has no title".into())?;
    text("tagline", &info.tagline, 44)?;
    info.logo.iter().try_for_each(|each| logo(info, each))?;
    text("author", &info.author, 24)?;
    text("version", &info.version, 12)?;
    require((1..=2).contains(&info.players), || "it must be for 1 or 2 players".into())?;
    require(!info.revisions().is_empty(), || "its oldest revision is newer than its revision".into())?;
    require(info.scores_compare_since.is_none_or(|oldest| oldest <= info.revision), || {
        "its scores compare since a revision that is newer than its own".into()
    })?;
    panel(&info.panel)?;

    require(!info.modes.is_empty(), || "it has no mode".into())?;
    list("modes", info.modes.iter().map(|mode| &mode.name), MAX_MODES)?;
    info.modes.iter().try_for_each(|each| mode(info, each))?;
    if let Some(lead) = &info.leads_with {
        require(info.mode(lead).is_some(), || format!("it leads with {}, which is no mode", quoted(lead)))?;
    }
    info.house_games.iter().try_for_each(|game| house_game(info, game))?;

    list("options", info.options.iter().map(|spec| &spec.key), MAX_OPTIONS)?;
    info.options.iter().try_for_each(option)?;

    at_most("pages", info.pages.len(), MAX_PAGES)?;
    for page in &info.pages {
        text("page name", &page.name, 24)?;
        require(page.frames > 0, || "a page has no frames".into())?;
        at_most("frames on a page", page.frames as usize, MAX_PAGE_FRAMES as usize)?;
        require(page.cue.is_none_or(|cue| usize::from(cue.0) < info.sounds.len()), || {
            format!("the cue of the page {} is no sound", quoted(&page.name))
        })?;
    }

    at_most("sounds", info.sounds.len(), MAX_SOUNDS)?;
    for sound in &info.sounds {
        text("sound name", &sound.name, 24)?;
        at_most("parts in a sound", sound.parts.len(), MAX_PARTS)?;
        require(sound.priority <= MAX_PRIORITY, || format!("a sound's priority is over {MAX_PRIORITY}"))?;
    }

    at_most("tunes", info.tunes.len(), MAX_TUNES)?;
    for tune in &info.tunes {
        text("tune name", &tune.name, 24)?;
        at_most("voices in a tune", tune.voices.len(), Tune::MOST_VOICES)?;
        require(tune.step_ms > 0, || "a tune's steps take no time".into())?;
    }
    Ok(())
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

fn logo(info: &Info, &Logo { area, frame, .. }: &Logo) -> Result<(), String> {
    require(!info.pages.is_empty(), || "it has a logo, and no title page to cut it from".into())?;
    let fits = (1..=Logo::MAX_WIDTH).contains(&area.width) && (1..=Logo::MAX_HEIGHT).contains(&area.height);
    require(fits, || {
        format!("the logo must be 1 by 1 to {} by {} pixels", Logo::MAX_WIDTH, Logo::MAX_HEIGHT)
    })?;
    let on_screen = (0..=Screen::BOUNDS.width - area.width).contains(&area.x)
        && (0..=Screen::BOUNDS.height - area.height).contains(&area.y);
    require(on_screen, || "the logo must be on the screen".into())?;
    require(frame <= Logo::MENU_FRAME, || format!("the logo's frame must be {} at most", Logo::MENU_FRAME))
}

fn panel(panel: &Panel) -> Result<(), String> {
    let mut labels = [&panel.aim, &panel.a, &panel.b].into_iter().flatten().chain([&panel.stick]);
    labels.try_for_each(|label| text("control label", label, 12))
}

fn mode(info: &Info, mode: &Mode) -> Result<(), String> {
    mode_name(&mode.name)?;
    text("blurb", &mode.blurb, 44)?;
    mode.panel.iter().try_for_each(panel)?;
    mode.chapters.iter().try_for_each(chapters)?;
    let house_games = info.house_games.iter().filter(|game| game.mode == mode.name);
    at_most("house games in a mode", house_games.count(), MAX_HOUSE_GAMES)?;
    require(!mode.rivals || mode.seating == Some(Seating::Together), || {
        format!("the mode {} has rivals, and does not seat two together", mode.name)
    })?;
    let keys = mode.options.as_deref().unwrap_or_default();
    list("options in a mode", keys.iter(), MAX_OPTIONS)?;
    for key in keys {
        require(info.options.iter().any(|spec| spec.key == *key), || {
            format!("the mode {} heeds {}, which is no option", mode.name, quoted(key))
        })?;
    }
    Ok(())
}

fn chapters(chapters: &Chapters) -> Result<(), String> {
    text("chapter name", &chapters.name, 8)?;
    require((1..=MAX_CHAPTER).contains(&chapters.last), || {
        format!("the last chapter must be 1 to {MAX_CHAPTER}")
    })?;
    require(chapters.showcase <= chapters.last, || "the showcase is past the last chapter".into())
}

fn house_game(info: &Info, game: &HouseGame) -> Result<(), String> {
    require(info.mode(&game.mode).is_some_and(|mode| mode.scored), || {
        format!("a house game is in {}, which is no scored mode", quoted(&game.mode))
    })?;
    require(game.limit != Some(0), || "a house game has no frames".into())
}

fn option(spec: &OptionSpec) -> Result<(), String> {
    option_key(&spec.key)?;
    text("help", &spec.help, 64)?;
    require(spec.key != "mode", || "the option `mode` is declared through the modes".into())?;
    require(spec.bounds().contains(&spec.default), || {
        format!("the default of {} is out of range", spec.key)
    })?;
    match &spec.values {
        Values::Range { step, .. } => require(*step > 0, || format!("the step of {} is under 1", spec.key)),
        Values::Names(names) => {
            list("values", names.iter(), MAX_NAMES)?;
            names.iter().try_for_each(|value| name("value", value, 12, '-'))
        }
        _ => Ok(()),
    }
}

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn at_most(what: &str, count: usize, limit: usize) -> Result<(), String> {
    require(count <= limit, || format!("it has {count} {what}, and the limit is {limit}"))
}

fn list<'a>(
    what: &str,
    names: impl ExactSizeIterator<Item = &'a String>,
    limit: usize,
) -> Result<(), String> {
    let count = names.len();
    at_most(what, count, limit)?;
    require(names.collect::<BTreeSet<_>>().len() == count, || format!("two of its {what} have one name"))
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
