//! A voyage's display: score and clock above space; power, the distance to the base and advice below.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, SECOND, Screen, WIDTH};

use super::advice::Advice;
use super::effects;
use super::grid::Grid;
use crate::Starbase;
use crate::art::{self, BEACON, STARBASE};
use crate::game::{HURRY, LOW_POWER};
use crate::machine::{CRASH_COST, MOST_POWER, MOVE_COST, Mission, Report, WARP_COST};
use crate::sector::{self, SECTORS};
use crate::voyage::{Tally, Voyage};

const FIELD: Rect = Grid::VOYAGE.area;
/// The top rows of the gauges, and of the line under them.
const GAUGES_Y: i32 = FIELD.bottom() + 4;
const ADVICE_Y: i32 = GAUGES_Y + 25;
/// Frames into a sector for which its number shows, and the last docking's points.
const CALL_FRAMES: u32 = 36;
const TALLY_FRAMES: u32 = 2 * SECOND;
/// Frames for which the cost of a crash or a warp floats over the ship.
const COST_FRAMES: u32 = 45;
/// Power under which the gauge is yellow.
const FAIR_POWER: u32 = 50;

pub fn draw(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    draw_top(game, voyage, screen);
    draw_power(game, screen);
    draw_range(game, screen);
    let is_new_sector = game.mission() == Mission::NotOver && voyage.age < TALLY_FRAMES;
    match (Advice::now(game, voyage), voyage.tally.filter(|_| is_new_sector && game.cursor.is_none())) {
        (_, Some(tally)) => draw_tally(tally, voyage.age, screen),
        (Some(advice), _) => {
            let ink = if advice.is_urgent() { Ink::YELLOW } else { Ink::CYAN };
            screen.caption(ADVICE_Y, Font::Normal, ink, advice.words());
        }
        (None, None) => draw_way_home(voyage.sector.number, screen),
    }
    screen.clipped(FIELD, |screen| draw_calls(game, voyage, screen));
}

fn draw_top(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    const CLOCK: Rect = Rect::new(62, 12, FIELD.right() - 62, 7);
    screen.text((FIELD.x, 2), Pen::new(Font::Bold, Ink::YELLOW), format_args!("{:06}", game.dials[0]));
    screen.caption(2, Font::Bold, Ink::WHITE, format_args!("SECTOR {}", voyage.sector.number));
    screen.show_record((FIELD.right(), 2), Pen::new(Font::Bold, Ink::GREY).right(), game.dials[0]);

    let ink = match voyage.clock {
        ..=HURRY if screen.blink(game.frame, 15) => Ink::RED,
        ..=HURRY => Ink::YELLOW,
        _ => Ink::CYAN,
    };
    let seconds = voyage.clock.div_ceil(SECOND);
    screen.text((FIELD.x, CLOCK.y), Pen::new(Font::Bold, ink), format_args!("TIME {seconds:2}"));
    let width = (voyage.clock * CLOCK.width as u32).div_ceil(sector::clock(voyage.sector.number)) as i32;
    screen.fill(CLOCK, Ink::NAVY);
    screen.fill(Rect { width, ..CLOCK }, ink);
    screen.fill(Rect { width, height: 1, ..CLOCK }, Ink::WHITE);
}

/// One bar for each move's worth. Those that were just gained or spent are white.
fn draw_power(game: &Starbase, screen: &mut Screen) {
    let power = game.machine.power();
    let ink = match power {
        ..LOW_POWER if screen.blink(game.frame, 15) => Ink::RED,
        ..FAIR_POWER => Ink::YELLOW,
        _ => Ink::GREEN,
    };
    screen.text((FIELD.x, GAUGES_Y), Pen::new(Font::Bold, ink), format_args!("POWER {power}"));
    for bar in 0..MOST_POWER / MOVE_COST {
        let level = (bar + 1) * MOVE_COST;
        let ink = match (level <= power, level <= game.dials[1]) {
            (true, true) if level <= LOW_POWER => Ink::RED,
            (true, true) if level <= FAIR_POWER => Ink::YELLOW,
            (true, true) => Ink::GREEN,
            (false, false) => Ink::NAVY,
            _ => Ink::WHITE,
        };
        screen.fill(Rect::new(FIELD.x + 4 * bar as i32, GAUGES_Y + 9, 3, 10), ink);
    }
}

/// The base, and the moves to it, in the colour of the line that they make on the field.
fn draw_range(game: &Starbase, screen: &mut Screen) {
    const CASE: Rect = Rect::new(FIELD.right() - 119, GAUGES_Y - 2, 120, 23);
    screen.put(STARBASE.sprite(0, game.frame as usize / 7), (CASE.x + 14, CASE.y + 11));
    screen.text((CASE.x + 60, CASE.y + 5), Pen::new(Font::Large, BEACON).right(), game.range());
    let (unit, pen) = (if game.range() == 1 { "MOVE" } else { "MOVES" }, Pen::new(Font::Bold, Ink::WHITE));
    screen.text((CASE.x + 65, CASE.y + 4), pen, unit);
    screen.text((CASE.x + 65, CASE.y + 13), pen, "AWAY");
}

/// The power that the last docking gave, and its points, one kind after another.
fn draw_tally(tally: Tally, age: u32, screen: &mut Screen) {
    let kinds = [
        ("DOCKED", tally.sector),
        ("POWER LEFT", tally.power),
        ("NO CRASH", tally.clean),
        ("NO WARP", tally.warpless),
    ];
    if tally.top_up > 0 {
        screen.text(
            (FIELD.x + 80, GAUGES_Y),
            Pen::new(Font::Bold, Ink::WHITE),
            format_args!("+{}", tally.top_up),
        );
    }
    for (place, (name, points)) in (0..).zip(kinds).take(1 + age as usize / 8) {
        let x = WIDTH / 8 + WIDTH / 4 * place;
        let [label, figure] = if points == 0 { [Ink::SLATE; 2] } else { [Ink::WHITE, Ink::YELLOW] };
        screen.text((x, ADVICE_Y - 3), Pen::new(Font::Small, label).centred(), name);
        screen.text((x, ADVICE_Y + 4), Pen::new(Font::Bold, figure).centred(), format_args!("+{points}"));
    }
}

/// A lamp for each sector of the voyage, and the ship's place among them.
fn draw_way_home(sector: u32, screen: &mut Screen) {
    let lamp = |number: u32| Point::new(FIELD.x - 5 + 10 * number as i32, ADVICE_Y + 3);
    screen.line(lamp(1), lamp(SECTORS), Ink::NAVY);
    for number in 1..=SECTORS {
        screen.fill(Rect::around(lamp(number), 3, 3), if number < sector { Ink::GREEN } else { Ink::BLUE });
    }
    effects::arrow(screen, lamp(sector), Direction::Right, Ink::WHITE);
    screen.text((FIELD.right(), ADVICE_Y), Pen::new(Font::Bold, art::TAN).right(), "HOME");
}

/// What is written over space: a new sector's number, and what the ship has just won or spent.
fn draw_calls(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    let ship = game.machine.ship();
    let over_the_ship = |age: u32| {
        let rise = Point::new(0, 20 + age as i32 / 6);
        let at = Grid::VOYAGE.centre(ship);
        FIELD.inset(4).clamp(if ship.y > 5 { at + rise - Point::new(0, 7) } else { at - rise })
    };
    let mut float = |age, ink, text: std::fmt::Arguments<'_>| {
        let at = over_the_ship(age);
        effects::call(screen, Point::new(at.x.clamp(42, WIDTH - 42), at.y), Font::Bold, ink, text);
    };
    match (game.mission(), game.last, voyage.tally) {
        (Mission::Won, _, Some(tally)) if game.is_between_sectors() => {
            float(game.aftermath, Ink::YELLOW, format_args!("+{}", tally.points()));
        }
        (Mission::NotOver, Some(deed), _) if deed.age < COST_FRAMES => match deed.report {
            Report::AsteroidHit => float(deed.age, Ink::RED, format_args!("POWER -{CRASH_COST}")),
            Report::AsteroidPresent => float(deed.age, Ink::RED, format_args!("POWER -{WARP_COST}")),
            Report::Warped => float(deed.age, Ink::CYAN, format_args!("POWER -{WARP_COST}")),
            Report::Moved | Report::OutOfBounds | Report::InsufficientPower => {}
        },
        (Mission::NotOver, None, _) if voyage.age < CALL_FRAMES && game.cursor.is_none() => {
            let at = Point::new(WIDTH / 2, if ship.y > 3 { FIELD.bottom() - 30 } else { FIELD.y + 16 });
            effects::call(
                screen,
                at,
                Font::Large,
                Ink::WHITE,
                format_args!("SECTOR {}", voyage.sector.number),
            );
        }
        _ => {}
    }
}
