//! Draws the instruments: score and clock above space; power, position, report and route below.

use std::fmt::Display;

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, WIDTH};

use super::field::FIELD;
use crate::Starbase;
use crate::art::BEACON;
use crate::chart::Square;
use crate::game::{HURRY, LOW_POWER};
use crate::machine::{MOST_POWER, MOVE_COST, Mission, Report, WARP_COST};
use crate::sector::{self, SECTORS};
use crate::voyage::{Tally, Voyage};

/// The top row of each line under the field.
const DIALS_Y: i32 = 182;
const REPORT_Y: i32 = 200;
const ROUTE_Y: i32 = 211;
/// Three lines of this many places hold the label and the longest route, which has 41 squares.
const PLACES_A_LINE: i32 = 14;
/// Frames into a sector for which the last one's tally stands.
const TALLY_FRAMES: u32 = 3 * SECOND;

const LABEL: Pen = Pen::new(Font::Small, Ink::GREY);

pub fn draw(game: &Starbase, screen: &mut Screen) {
    dial(screen, (FIELD.x, 4), "SCORE", Ink::YELLOW, format_args!("{:06}", game.dials[0]));
    match &game.voyage {
        Some(voyage) => draw_voyage(game, voyage, screen),
        None => screen.text(
            (FIELD.right(), 11),
            Pen::new(Font::Normal, Ink::CYAN).right(),
            "DOCK AT THE STARBASE",
        ),
    }
    draw_power(game, screen);
    let (machine, ship) = (&game.machine, game.machine.ship());
    dial(screen, (162, DIALS_Y), "POSITION", Ink::WHITE, ship);
    let ink = if machine.collisions() == 0 { Ink::WHITE } else { Ink::RED };
    dial(screen, (207, DIALS_Y), "COLLISIONS", ink, machine.collisions());
    dial(screen, (260, DIALS_Y), "RANGE", BEACON, ship.range_to(machine.chart().starbase));
    draw_report(game, screen);
    draw_route(machine.route(), screen);
    if game.aftermath > 12 && !game.is_between_sectors() {
        draw_ending(game, screen);
    }
}

fn dial(screen: &mut Screen, (x, y): (i32, i32), label: &str, ink: Ink, value: impl Display) {
    screen.text((x, y), LABEL, label);
    screen.text((x, y + 7), Pen::new(Font::Bold, ink), value);
}

fn draw_voyage(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    let number = voyage.sector.number;
    dial(screen, (76, 4), "SECTOR", Ink::WHITE, number);
    screen.text(
        (76 + Font::Bold.width(1 + usize::from(number > 9)) + 2, 13),
        LABEL,
        format_args!("/{SECTORS}"),
    );
    let ink = if voyage.streak == 0 { Ink::SLATE } else { Ink::GREEN };
    dial(screen, (116, 4), "CLEAN", ink, format_args!("×{}", voyage.streak));

    let hurried = voyage.clock <= HURRY;
    let ink = if hurried && screen.blink(game.frame, 15) {
        Ink::RED
    } else if hurried {
        Ink::YELLOW
    } else {
        Ink::CYAN
    };
    dial(screen, (150, 4), "TIME", ink, format_args!("{:02}", voyage.clock.div_ceil(SECOND)));
    let bar = Rect::new(170, 11, FIELD.right() - 170, 7);
    screen.fill(bar, Ink::NAVY);
    let width = (voyage.clock * bar.width as u32).div_ceil(sector::clock(number)) as i32;
    screen.fill(Rect { width, ..bar }, ink);
    screen.fill(Rect { width, height: 1, ..bar }, Ink::WHITE);

    if let Some(tally) =
        voyage.tally.filter(|_| voyage.age < TALLY_FRAMES && game.mission() == Mission::NotOver)
    {
        draw_tally(tally, voyage.age, screen);
    }
}

/// The last docking's points, under the route, which is still short.
fn draw_tally(tally: Tally, age: u32, screen: &mut Screen) {
    let lines = [
        ("SECTOR", tally.sector),
        ("POWER", tally.power),
        ("CLEAN", tally.clean),
        ("NO WARP", tally.warpless),
    ];
    for (column, (name, points)) in (0..).zip(lines).take(1 + age as usize / 8) {
        let (x, ink) = (FIELD.x + 66 * column, if points == 0 { Ink::SLATE } else { Ink::YELLOW });
        screen.text((x, ROUTE_Y + 12), LABEL, name);
        screen.text(
            (x + Font::Small.width(name.len()) + 4, ROUTE_Y + 10),
            Pen::new(Font::Normal, ink),
            format_args!("+{points}"),
        );
    }
}

/// One cell for each move's worth.
fn draw_power(game: &Starbase, screen: &mut Screen) {
    let power = game.machine.power();
    let ink = match power {
        ..LOW_POWER if screen.blink(game.frame, 15) => Ink::RED,
        ..50 => Ink::YELLOW,
        _ => Ink::GREEN,
    };
    dial(screen, (FIELD.x, DIALS_Y), "POWER", ink, power);
    let cells = MOST_POWER / MOVE_COST;
    for cell in 0..cells {
        let level = (cell + 1) * MOVE_COST;
        let ink = match (level <= power, level <= game.dials[1]) {
            (true, true) if level <= WARP_COST => Ink::RED,
            (true, true) if level <= 50 => Ink::YELLOW,
            (true, true) => Ink::GREEN,
            (false, false) => Ink::NAVY,
            _ => Ink::WHITE,
        };
        let (column, row) = ((cell / 2) as i32, (cell % 2) as i32);
        screen.fill(Rect::new(46 + 5 * column + column / 2, DIALS_Y + 8 - 7 * row, 4, 6), ink);
    }
}

fn draw_report(game: &Starbase, screen: &mut Screen) {
    let (at, pen) = ((FIELD.x, REPORT_Y), |ink| Pen::new(Font::Bold, ink));
    match (game.last, game.voyage.as_ref().map(|voyage| voyage.tally)) {
        (Some(deed), _) => {
            let ink = match deed.report {
                _ if deed.age < 3 => Ink::WHITE,
                Report::Moved => Ink::GREEN,
                Report::Warped => Ink::CYAN,
                Report::OutOfBounds | Report::InsufficientPower => Ink::YELLOW,
                Report::AsteroidHit | Report::AsteroidPresent => Ink::RED,
            };
            screen.text(at, pen(ink), deed.report.words());
        }
        (None, Some(Some(tally))) => {
            screen.text(at, pen(Ink::CYAN), format_args!("DOCKED  POWER +{}", tally.top_up))
        }
        (None, Some(None)) => screen.text(at, pen(Ink::CYAN), "FIND THE STARBASE"),
        (None, None) => screen.text(at, pen(Ink::CYAN), "READY"),
    }
    let hint = (FIELD.right(), REPORT_Y);
    match game.cursor {
        Some(cursor) => {
            screen.text(hint, Pen::new(Font::Normal, Ink::YELLOW).right(), format_args!("WARP TO {cursor}?"))
        }
        None => screen.text(
            (hint.0, hint.1 + 1),
            Pen::new(Font::Small, Ink::SLATE).right(),
            "MOVE 5  CRASH 10  WARP 20",
        ),
    }
}

fn draw_route(route: &[Square], screen: &mut Screen) {
    screen.text((FIELD.x, ROUTE_Y), LABEL, "ROUTE");
    let mut x = FIELD.x + 24;
    for (place, square) in (1..).zip(route) {
        if place % PLACES_A_LINE == 0 {
            x = FIELD.x;
        }
        screen.text((x, ROUTE_Y + 7 * (place / PLACES_A_LINE)), Pen::new(Font::Small, Ink::GREEN), square);
        x += if square.x > 9 { 19 } else { 17 };
    }
}

/// A banner on the far side of space from the ship, clear of the cabinet's GAME OVER.
fn draw_ending(game: &Starbase, screen: &mut Screen) {
    let (words, ink) = match (game.machine.mission(), &game.voyage) {
        (Mission::Won, Some(_)) => ("VOYAGE COMPLETE", Ink::GREEN),
        (Mission::Won, None) => ("MISSION WON", Ink::GREEN),
        (Mission::Lost, _) => ("OUT OF POWER", Ink::RED),
        (Mission::NotOver, _) => ("OUT OF TIME", Ink::RED),
    };
    let y = if game.machine.ship().y > 5 { FIELD.bottom() - 24 } else { FIELD.y + 2 };
    let width = (Font::Large.width(words.len()) + 14).min(20 * (game.aftermath as i32 - 12));
    let banner = Rect::new((WIDTH - width) / 2, y, width, 22);
    screen.fill(banner, Ink::BLACK);
    screen.outline(banner, 1, ink);
    screen.clipped(banner, |screen| screen.caption(y + 4, Font::Large, ink, words));
}
