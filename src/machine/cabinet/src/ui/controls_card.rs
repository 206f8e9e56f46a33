//! A cartridge's controls, under the names of the player's real keys.

use upright_board::{Direction, Font, Ink, Panel, Pen, Point, Rect, Screen, WIDTH};
use upright_panel::{Aiming, Legend, PanelContext, Players};

use super::widgets;
use crate::context::Context;

/// Between two controls on a line.
pub const GAP: &str = "   ";
const DARK_RED: Ink = Ink::slot(11);

#[derive(Clone, Copy)]
pub enum Shape {
    Stick,
    Button,
}

/// One control that a mode uses.
pub struct Control<'a> {
    pub shape: Shape,
    pub does: &'a str,
    /// What it is called on the player's panel.
    pub key: String,
}

impl Control<'_> {
    /// Such as `FIRE: SPACE`.
    pub fn in_words(&self) -> String {
        format!("{}: {}", self.does, self.key)
    }
}

/// Controls [in words](Control::in_words), as many to a line as fit in `columns`.
pub fn in_lines(jobs: impl Iterator<Item = String>, columns: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for job in jobs {
        match lines.last_mut().filter(|line| line.len() + GAP.len() + job.len() <= columns) {
            Some(line) => *line += &format!("{GAP}{job}"),
            None => lines.push(job),
        }
    }
    lines
}

/// The controls of a mode with these `labels`, for one player.
pub fn controls<'a>(panel: &upright_panel::Panel, labels: &'a Panel) -> Vec<Control<'a>> {
    named(labels, panel.legend(PanelContext { twin_stick: labels.aim.is_some(), ..PanelContext::default() }))
}

/// The same as one seat has them.
pub fn controls_of_seat<'a>(
    panel: &upright_panel::Panel,
    labels: &'a Panel,
    players: Players,
    seat: u8,
) -> Vec<Control<'a>> {
    named(
        labels,
        panel.seat_legend(
            PanelContext { twin_stick: labels.aim.is_some(), players, ..PanelContext::default() },
            seat,
        ),
    )
}

fn named(panel: &Panel, legend: Legend) -> Vec<Control<'_>> {
    let (aim_shape, aim) = match legend.aiming {
        Aiming::Stick => (Shape::Stick, legend.aim),
        Aiming::Button => (Shape::Button, legend.aim.map(|button| format!("{button} (HOLD TO LOCK AIM)"))),
        Aiming::Automatic => (Shape::Button, Some("AUTOMATIC".into())),
    };
    let all = [
        (Shape::Stick, Some(&panel.stick), legend.stick, "STICK"),
        (aim_shape, panel.aim.as_ref(), aim, "AIM STICK"),
        (Shape::Button, panel.a.as_ref(), legend.a, "AIM UP"),
        (Shape::Button, panel.b.as_ref(), legend.b, "AIM DOWN"),
    ];
    let used = all.into_iter().filter_map(|(shape, does, key, otherwise)| {
        let does = does.filter(|does| !does.is_empty())?;
        Some(Control { shape, does, key: key.unwrap_or(otherwise.into()) })
    });
    used.collect()
}

pub fn draw(context: &Context, cartridge: usize, mode: &str, frame: u32, screen: &mut Screen) {
    screen.palette[DARK_RED] = upright_board::Color::new(4, 0, 0);
    widgets::heading(screen, &context.library.info(cartridge).title);
    let has_its_own = context.library.info(cartridge).mode(mode).is_some_and(|mode| mode.panel.is_some());
    let title = if has_its_own { format!("{mode} CONTROLS") } else { "CONTROLS".into() };
    screen.caption(40, Font::Bold, Ink::CYAN, title);
    let deck = Rect::new(14, 92, WIDTH - 28, 36);
    screen.fill(deck, Ink::NAVY);
    screen.fill(Rect { height: 1, ..deck }, Ink::BLUE);
    screen.fill(Rect { y: deck.bottom(), height: 4, ..deck }, Ink::BLUE);

    let controls = controls(&context.panel, context.library.info(cartridge).panel_in(mode));
    let width = deck.width / controls.len().max(1) as i32;
    for (place, Control { shape, does, key }) in (0..).zip(controls) {
        let base = Point::new(deck.x + width * place + width / 2, deck.centre().y + 2);
        let beat = frame / 24 + 3 * place as u32;
        match shape {
            Shape::Stick => draw_stick(screen, base, Direction::ALL[beat as usize % 8]),
            Shape::Button => draw_button(screen, base, beat.is_multiple_of(2)),
        }
        let font = if Font::Bold.width(does.chars().count()) < width { Font::Bold } else { Font::Normal };
        screen.text((base.x, 142), Pen::new(font, Ink::YELLOW).centred(), does);
        for (y, line) in (156..).step_by(10).zip(textwrap::wrap(&key, (width / 6 - 1) as usize)).take(3) {
            screen.text((base.x, y), Pen::new(Font::Normal, Ink::WHITE).centred(), line);
        }
    }
    widgets::hints(screen, 190, &[(context.legend().pause.as_deref(), "PAUSE")]);
}

fn oval(screen: &mut Screen, centre: Point, across: i32, down: i32, ink: Ink) {
    for y in -down..=down {
        let half = (across * across * (down * down + down - y * y) / (down * down + down)).isqrt();
        screen.fill(Rect::new(centre.x - half, centre.y + y, 2 * half + 1, 1), ink);
    }
}

pub fn draw_stick(screen: &mut Screen, base: Point, lean: Direction) {
    screen.palette[DARK_RED] = upright_board::Color::new(4, 0, 0);
    oval(screen, base, 17, 7, Ink::SLATE);
    oval(screen, base, 15, 6, Ink::BLACK);
    let ball = base + Point::new(lean.step().x * 9, lean.step().y * 5 - 30);
    for (offset, ink) in [(-2, Ink::GREY), (-1, Ink::WHITE), (0, Ink::GREY), (1, Ink::GREY), (2, Ink::SLATE)]
    {
        screen.line(base + Point::new(offset, 0), ball + Point::new(offset, 0), ink);
    }
    oval(screen, ball, 10, 10, DARK_RED);
    oval(screen, ball - Point::new(1, 1), 9, 9, Ink::RED);
    oval(screen, ball - Point::new(4, 4), 2, 2, Ink::WHITE);
}

fn draw_button(screen: &mut Screen, base: Point, pressed: bool) {
    oval(screen, base, 18, 8, Ink::GREY);
    oval(screen, base - Point::new(0, 1), 16, 7, Ink::SLATE);
    let height = if pressed { 2 } else { 7 };
    (1..height).for_each(|rise| oval(screen, base - Point::new(0, rise), 13, 5, DARK_RED));
    oval(screen, base - Point::new(0, height), 13, 5, if pressed { Ink::ORANGE } else { Ink::RED });
}
