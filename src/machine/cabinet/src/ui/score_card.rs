//! The score tables as pages: today's beside all time's, and the world's.

use upright_board::{Font, Ink, Pen, Rect, Screen, WIDTH};
use upright_store::{PLACES, TableId};

use super::input::Input;
use super::widgets::{self, GLOW};
use crate::context::Context;
use crate::context::standings::Standing;

const FIRST_ROW: i32 = 66;
const ROW_HEIGHT: i32 = 12;
const FRAMES_PER_ROW: u32 = 3;
const PLACE_INKS: [Ink; PLACES] = {
    let (gold, podium, middle, foot) = (Ink::YELLOW, Ink::ORANGE, Ink::GREEN, Ink::CYAN);
    [gold, podium, podium, middle, middle, middle, foot, foot, foot, foot]
};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Today,
    AllTime,
    World,
}

impl Column {
    pub fn title(self) -> &'static str {
        match self {
            Self::Today => "TODAY",
            Self::AllTime => "ALL TIME",
            Self::World => "WORLD TOP TEN",
        }
    }
}

/// What stands out on a page.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// The replay of the game that has just been played.
    pub fresh: Option<&'a str>,
    /// The same game, by its id on the site.
    pub fresh_on_the_site: Option<i64>,
    /// The column and the place that the stick has chosen.
    pub cursor: Option<(Column, usize)>,
}

pub fn draw_local(
    context: &Context,
    cartridge: usize,
    table: &TableId,
    marks: Marks,
    frame: u32,
    screen: &mut Screen,
) {
    draw_heading(context, cartridge, table, screen);
    let (today, all_time) =
        (context.standings().today(table), context.standings().all_time(cartridge, table));
    for (x, column, standings) in [(12, Column::Today, today), (150, Column::AllTime, all_time)] {
        screen.text((x + 65, 50), Pen::new(Font::Bold, Ink::WHITE).centred(), column.title());
        screen.fill(Rect::new(x, 60, 130, 1), GLOW);
        for (place, y) in rows(frame) {
            let (row, area) = (standings.get(place), Rect::new(x, y - 2, 130, ROW_HEIGHT - 1));
            let is_fresh = row.zip(marks.fresh).is_some_and(|(row, fresh)| row.is_from(fresh));
            let is_chosen = marks.cursor == Some((column, place));
            if is_fresh || is_chosen {
                screen.fill(area, Ink::NAVY);
            }
            let ink = match row {
                Some(_) if is_chosen || (is_fresh && screen.blink(frame, 16)) => Ink::WHITE,
                Some(_) if is_fresh => Ink::YELLOW,
                Some(row) if row.is_the_pilots() => Ink::GREY,
                Some(_) => PLACE_INKS[place],
                None => Ink::SLATE,
            };
            draw_row(screen, (x, y), place, row, ink);
            if is_chosen {
                screen.outline(area.inset(-1), 1, GLOW);
            }
        }
    }
}

fn draw_row(screen: &mut Screen, (x, y): (i32, i32), place: usize, row: Option<&Standing>, ink: Ink) {
    screen.text((x + 14, y), Pen::new(Font::Normal, ink).right(), place + 1);
    let initials = row.map_or("---", |row| &row.initials);
    screen.text(
        (x + 22, y),
        Pen::new(if initials.len() > 3 { Font::Normal } else { Font::Bold }, ink),
        initials,
    );
    screen.text((x + 128, y), Pen::new(Font::Bold, ink).right(), row.map_or(0, |row| row.score));
}

pub fn draw_world(
    context: &Context,
    cartridge: usize,
    table: &TableId,
    marks: Marks,
    frame: u32,
    screen: &mut Screen,
) {
    draw_heading(context, cartridge, table, screen);
    let entries = context.site.top_ten(table).unwrap_or_default();
    screen.caption(50, Font::Bold, Ink::WHITE, Column::World.title());
    screen.fill(Rect::new(20, 60, WIDTH - 40, 1), GLOW);
    draw_site_rows(entries, marks, frame, screen);
}

/// Ten rows of one of the site's tables.
pub fn draw_site_rows(entries: &[upright_protocol::Entry], marks: Marks, frame: u32, screen: &mut Screen) {
    let cursor = marks.cursor.map(|(_, place)| place);
    for (place, y) in rows(frame) {
        let area = Rect::new(20, y - 2, WIDTH - 40, ROW_HEIGHT - 1);
        let mut ink = if place < entries.len() { PLACE_INKS[place] } else { Ink::SLATE };
        if cursor == Some(place) {
            screen.fill(area, Ink::NAVY);
            screen.outline(area.inset(-1), 1, GLOW);
            ink = Ink::WHITE;
        } else if entries.get(place).is_some_and(|entry| Some(entry.id) == marks.fresh_on_the_site) {
            screen.fill(area, Ink::NAVY);
        }
        screen.text((34, y), Pen::new(Font::Normal, ink).right(), place + 1);
        let entry = entries.get(place);
        screen.text(
            (44, y),
            Pen::new(Font::Bold, ink),
            format_args!("{:.3}", entry.map_or("---", |e| &e.initials)),
        );
        screen.text(
            (80, y),
            Pen::new(Font::Normal, ink),
            format_args!("{:.16}", entry.filter(|entry| !entry.guest).map_or("", |entry| &entry.name)),
        );
        screen.text((WIDTH - 22, y), Pen::new(Font::Bold, ink).right(), entry.map_or(0, |entry| entry.score));
    }
}

fn draw_heading(context: &Context, cartridge: usize, table: &TableId, screen: &mut Screen) {
    let info = context.library.info(cartridge);
    widgets::heading(screen, &info.title);
    let mode = if info.modes.len() > 1 { format!("{} ", table.mode) } else { String::new() };
    let scores = match info.mode(&table.mode) {
        Some(mode) if table.is_for_two && mode.rivals => "VERSUS SCORES",
        _ if table.is_for_two => "TEAM SCORES",
        _ => "HIGH SCORES",
    };
    let revision = (table.revision != info.table_revision(info.revision))
        .then(|| format!("REVISION {}", table.revision));
    match revision
        .into_iter()
        .chain(table.rules_in_words())
        .reduce(|first, second| format!("{first}, {second}"))
    {
        Some(rules) => {
            let name = format!("{mode}{scores}: {rules}");
            let font = if name.chars().count() <= widgets::COLUMNS { Font::Normal } else { Font::Small };
            screen.caption(35, font, Ink::ORANGE, widgets::fitted(&name, widgets::COLUMNS * 3 / 2));
        }
        None => screen.caption(35, Font::Normal, Ink::CYAN, format_args!("{mode}{scores}")),
    }
}

/// The place on a table that is tapped, and whether the tap is on the right half of the screen.
pub fn tapped(input: &Input) -> Option<(usize, bool)> {
    let place = input.tapped_row(Rect::new(0, FIRST_ROW - 2, WIDTH, ROW_HEIGHT), PLACES)?;
    Some((place, input.tap?.x >= WIDTH / 2))
}

/// The places that have appeared by `frame`, each with its height on the screen.
fn rows(frame: u32) -> impl Iterator<Item = (usize, i32)> {
    (0..PLACES).zip((FIRST_ROW..).step_by(ROW_HEIGHT as usize)).take(1 + (frame / FRAMES_PER_ROW) as usize)
}
