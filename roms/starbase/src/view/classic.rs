//! The read-outs of `mode=classic`: the score above space; power, position, report and route below.

use std::fmt::Display;

use upright_board::{Font, Ink, Pen, Rect, Screen};

use super::grid::Grid;
use crate::Starbase;
use crate::art::BEACON;
use crate::chart::{COLUMNS, ROWS, Square};
use crate::game::LOW_POWER;
use crate::machine::{MOST_POWER, MOVE_COST, Report, WARP_COST};

const FIELD: Rect = Grid::CLASSIC.area;
/// The top row of each line under the field.
const DIALS_Y: i32 = 182;
const REPORT_Y: i32 = 200;
const ROUTE_Y: i32 = 211;
const COSTS: &str = "MOVE 5  CRASH 10  WARP 20";

const LABEL: Pen = Pen::new(Font::Small, Ink::GREY);

pub fn draw(game: &Starbase, screen: &mut Screen) {
    let machine = &game.machine;
    dial(screen, (FIELD.x, 4), "SCORE", Ink::YELLOW, format_args!("{:06}", game.dials[0]));
    screen.text((FIELD.right(), 11), Pen::new(Font::Normal, Ink::CYAN).right(), "DOCK AT THE STARBASE");
    screen.show_record((FIELD.right(), 2), Pen::new(Font::Normal, Ink::YELLOW).right(), game.dials[0]);
    draw_axes(game.cursor.unwrap_or(machine.ship()), screen);
    draw_power(game, screen);
    dial(screen, (162, DIALS_Y), "POSITION", Ink::WHITE, machine.ship());
    let ink = if machine.collisions() == 0 { Ink::WHITE } else { Ink::RED };
    dial(screen, (207, DIALS_Y), "COLLISIONS", ink, machine.collisions());
    dial(screen, (260, DIALS_Y), "RANGE", BEACON, game.range());
    draw_report(game, screen);
    match game.cursor {
        Some(cursor) => {
            let pen = Pen::new(Font::Normal, Ink::YELLOW).right();
            screen.text((FIELD.right(), REPORT_Y), pen, format_args!("WARP TO {cursor}?"));
        }
        None => screen.text((FIELD.right(), REPORT_Y + 1), Pen::new(Font::Small, Ink::SLATE).right(), COSTS),
    }
    draw_route(machine.route(), screen);
}

fn dial(screen: &mut Screen, (x, y): (i32, i32), label: &str, ink: Ink, value: impl Display) {
    screen.text((x, y), LABEL, label);
    screen.text((x, y + 7), Pen::new(Font::Bold, ink), value);
}

/// The numbers of the rows and columns.
fn draw_axes(marked: Square, screen: &mut Screen) {
    let pen = |marked| Pen::new(Font::Small, if marked { Ink::YELLOW } else { Ink::BLUE }).centred();
    for x in 1..=COLUMNS {
        screen.text((Grid::CLASSIC.centre(Square::new(x, 1)).x, FIELD.bottom() + 3), pen(x == marked.x), x);
    }
    for y in 1..=ROWS {
        screen.text((FIELD.x - 6, Grid::CLASSIC.centre(Square::new(1, y)).y - 2), pen(y == marked.y), y);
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
    let (ink, words) = game.last.map_or((Ink::CYAN, "READY"), |deed| {
        let ink = match deed.report {
            _ if deed.age < 3 => Ink::WHITE,
            Report::Moved => Ink::GREEN,
            Report::Warped => Ink::CYAN,
            Report::OutOfBounds | Report::InsufficientPower => Ink::YELLOW,
            Report::AsteroidHit | Report::AsteroidPresent => Ink::RED,
        };
        (ink, deed.report.words())
    });
    screen.text((FIELD.x, REPORT_Y), Pen::new(Font::Bold, ink), words);
}

/// The longest route has 41 squares, and takes four lines.
fn draw_route(route: &[Square], screen: &mut Screen) {
    screen.text((FIELD.x, ROUTE_Y), LABEL, "ROUTE");
    let (mut x, mut y) = (FIELD.x + 24, ROUTE_Y);
    for square in route {
        let width = Font::Small.width(if square.x > 9 { 4 } else { 3 });
        if x + width > FIELD.right() + 4 {
            (x, y) = (FIELD.x, y + Font::Small.line_height());
        }
        screen.text((x, y), Pen::new(Font::Small, Ink::GREEN), square);
        x += width + 4;
    }
}
