//! Draws space: the grid, the dark, what the scanner shows, the route and the cursor.

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, Screen};

use super::effects::{self};
use super::ship;
use crate::Starbase;
use crate::art::{self, BEACON, STARBASE};
use crate::chart::{COLUMNS, ROWS, Square};
use crate::machine::{Mission, Report, WARP_COST};
use crate::voyage::Voyage;

/// Pixels that a square takes.
const CELL: Point = Point::new(22, 21);
/// Where space is on the screen.
pub const FIELD: Rect = Rect::new(16, 23, COLUMNS * CELL.x, ROWS * CELL.y);
/// Frames that the stars streak for at the start of a sector.
const HYPERSPACE: u32 = 30;
/// Frames into the ending at which the dark lifts.
const REVEAL: u32 = 30;

fn cell(square: Square) -> Rect {
    Rect::new(FIELD.x + (square.x - 1) * CELL.x, FIELD.y + (ROWS - square.y) * CELL.y, CELL.x, CELL.y)
}

pub fn centre(square: Square) -> Point {
    cell(square).centre()
}

/// How well a square is seen.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sight {
    Dark,
    Remembered,
    Lit,
}

fn sight(game: &Starbase, square: Square) -> Sight {
    let Some(voyage) = &game.voyage else { return Sight::Lit };
    let ship = game.machine.ship();
    let struck =
        game.last.is_some_and(|deed| deed.report == Report::AsteroidPresent && deed.target == square);
    if game.last.is_none() && voyage.age < HYPERSPACE - 12 + 3 * ship.range_to(square) {
        Sight::Dark
    } else if voyage.in_scan(ship, square) || struck || game.aftermath > REVEAL + 2 * ship.range_to(square) {
        Sight::Lit
    } else if game.knows(square) {
        Sight::Remembered
    } else {
        Sight::Dark
    }
}

pub fn draw(game: &Starbase, screen: &mut Screen) {
    draw_frame(game, screen);
    screen.clipped(FIELD, |screen| {
        let jump = game.voyage.as_ref().map_or(0, |voyage| HYPERSPACE.saturating_sub(voyage.age));
        let jump = if game.mission() == Mission::NotOver { jump } else { 0 };
        let travel = game.frame / 2 + HYPERSPACE.pow(2) * 2 - jump.pow(2) * 2;
        effects::stars(screen, FIELD, game.frame, travel, jump as i32 / 2);
        Square::all().for_each(|square| draw_grid(game, square, screen));
        draw_route(game.machine.route(), screen);
        if let Some(voyage) = game.voyage.as_ref().filter(|_| game.mission() == Mission::NotOver && jump == 0)
        {
            draw_sweep(game, voyage, screen);
        }
        Square::all().for_each(|square| draw_contents(game, square, screen));
        ship::draw(game, screen);
        if let Some(cursor) = game.cursor {
            draw_cursor(game, cursor, screen);
        }
    });
}

/// The border, which reddens when it is flown into, and the numbers of the rows and columns.
fn draw_frame(game: &Starbase, screen: &mut Screen) {
    let alarmed = |report| matches!(report, Report::OutOfBounds | Report::AsteroidHit);
    let alarm = game.last.is_some_and(|deed| alarmed(deed.report) && deed.age < 14);
    screen.outline(FIELD.inset(-1), 1, if alarm { Ink::RED } else { Ink::BLUE });
    screen.outline(FIELD.inset(-2), 1, Ink::NAVY);
    let marked = game.cursor.unwrap_or(game.machine.ship());
    let pen = |marked| Pen::new(Font::Small, if marked { Ink::YELLOW } else { Ink::BLUE }).centred();
    for x in 1..=COLUMNS {
        screen.text((centre(Square::new(x, 1)).x, FIELD.bottom() + 3), pen(x == marked.x), x);
    }
    for y in 1..=ROWS {
        screen.text((FIELD.x - 6, centre(Square::new(1, y)).y - 2), pen(y == marked.y), y);
    }
}

fn draw_grid(game: &Starbase, square: Square, screen: &mut Screen) {
    let area = cell(square);
    if sight(game, square) != Sight::Lit {
        return screen.plot(area.corner(), Ink::BLUE);
    }
    screen.outline(Rect { width: area.width + 1, height: area.height + 1, ..area }, 1, Ink::NAVY);
    screen.plot(area.corner(), Ink::BLUE);
    // The scanner's rim.
    for (direction, edge) in [
        (Direction::Up, Rect { height: 1, ..area }),
        (Direction::Down, Rect { y: area.bottom(), height: 1, ..area }),
        (Direction::Left, Rect { width: 1, ..area }),
        (Direction::Right, Rect { x: area.right(), width: 1, ..area }),
    ] {
        let next = square.toward(direction);
        if next.in_space() && sight(game, next) != Sight::Lit {
            screen.fill(edge, Ink::BLUE);
        }
    }
}

/// A ping that spreads from the ship to the scanner's rim.
fn draw_sweep(game: &Starbase, voyage: &Voyage, screen: &mut Screen) {
    let reach = (crate::sector::scanner(voyage.sector.number) * CELL.x * CELL.x).isqrt();
    let radius = 12 + (voyage.age % 80) as i32;
    if radius < reach {
        screen.dotted_circle(centre(game.machine.ship()), radius, 3, Ink::BLUE);
    }
}

fn draw_route(route: &[Square], screen: &mut Screen) {
    for leg in route.windows(2) {
        let (from, to) = (centre(leg[0]), centre(leg[1]));
        let dots = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) / 3;
        let ink = if leg[0].range_to(leg[1]) == 1 { Ink::GREEN } else { Ink::CYAN };
        (0..dots).for_each(|dot| screen.plot(from.toward(to, dot, dots), ink));
        screen.fill(Rect::around(from, 3, 3), ink);
    }
    screen.outline(Rect::around(centre(route[0]), 7, 7), 1, Ink::GREEN);
}

fn draw_contents(game: &Starbase, square: Square, screen: &mut Screen) {
    let (chart, at) = (game.machine.chart(), centre(square));
    let echoes = game.voyage.as_ref().is_some_and(|voyage| voyage.sector.echoes.contains(square));
    match sight(game, square) {
        Sight::Dark if echoes => effects::echo(screen, at, game.frame),
        Sight::Dark => {}
        _ if square == chart.starbase => screen.put(STARBASE.sprite(0, game.frame as usize / 7), at),
        seen if chart.asteroids.contains(square) => {
            let kind = (square.x * 5 + square.y * 11) as u32;
            if seen == Sight::Lit {
                let hit = game.last.filter(|deed| deed.target == square && (4..20).contains(&deed.age));
                let shake = hit.map_or(0, |deed| (deed.age / 2 % 2) as i32 * 2 - 1);
                screen.put(art::asteroid(kind, game.frame), at + Point::new(shake, 0));
            } else {
                let ghost = art::asteroid(kind, 0);
                screen.recolored(ghost, ghost.centred_on(at), |ink| {
                    if ink == art::TAN { Ink::SLATE } else { Ink::NAVY }
                });
            }
        }
        _ => {}
    }
}

fn draw_cursor(game: &Starbase, cursor: Square, screen: &mut Screen) {
    let (from, to) = (centre(game.machine.ship()), centre(cursor));
    let blocked = game.knows(cursor) && game.machine.chart().asteroids.contains(cursor);
    let ink = if blocked || game.machine.power() < WARP_COST { Ink::RED } else { Ink::YELLOW };
    let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    for dot in (10 + game.frame / 2 % 5..length.saturating_sub(9)).step_by(5) {
        screen.fill(Rect::around(from.toward(to, dot, length), 2, 2), BEACON);
    }
    effects::brackets(screen, to, 10 + i32::from(screen.blink(game.frame, 10)), ink);
}
