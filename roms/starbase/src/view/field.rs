//! Draws space: the grid, the dark, what the scanner shows, the route and the cursor.

use upright_board::{Direction, Ink, Point, Rect, Screen};

use super::grid::Grid;
use super::{advice, effects, ship};
use crate::Starbase;
use crate::art::{self, BEACON, STARBASE};
use crate::chart::Square;
use crate::machine::{Mission, Report, WARP_COST};

/// Frames that the stars streak for at the start of a sector.
const HYPERSPACE: u32 = 30;
/// Frames into the ending at which the dark lifts.
const REVEAL: u32 = 30;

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
    let grid = Grid::of(game);
    draw_frame(game, screen);
    screen.clipped(grid.area, |screen| {
        let jump = game.voyage.as_ref().map_or(0, |voyage| HYPERSPACE.saturating_sub(voyage.age));
        let jump = if game.mission() == Mission::NotOver { jump } else { 0 };
        let travel = game.frame / 2 + HYPERSPACE.pow(2) * 2 - jump.pow(2) * 2;
        if let Some(voyage) = &game.voyage {
            effects::dust(screen, grid.area, voyage.sector.number);
            let lit = Square::all().filter(|&square| sight(game, square) == Sight::Lit);
            lit.filter(|&square| game.knows(square))
                .for_each(|square| screen.fill(grid.cell(square), Ink::NAVY));
        }
        effects::stars(screen, grid.area, game.frame, travel, jump as i32 / 2);
        Square::all().for_each(|square| draw_grid(game, square, screen));
        draw_route(grid, game.machine.route(), screen);
        let searching = game.voyage.as_ref().filter(|_| game.mission() == Mission::NotOver && jump == 0);
        if searching.is_some() && !game.knows(game.machine.chart().starbase) {
            draw_range_line(game, screen);
        }
        Square::all().for_each(|square| draw_contents(game, square, screen));
        ship::draw(game, screen);
        if let Some(voyage) = searching {
            advice::point_the_way(game, voyage, screen);
        }
        if let Some(cursor) = game.cursor {
            draw_cursor(game, cursor, screen);
        }
    });
}

/// The border, which reddens when it is flown into.
fn draw_frame(game: &Starbase, screen: &mut Screen) {
    let grid = Grid::of(game);
    let alarmed = |report| matches!(report, Report::OutOfBounds | Report::AsteroidHit);
    let alarm = game.last.is_some_and(|deed| alarmed(deed.report) && deed.age < 14);
    screen.outline(grid.area.inset(-1), 1, if alarm { Ink::RED } else { Ink::BLUE });
    screen.outline(grid.area.inset(-2), 1, Ink::NAVY);
}

fn draw_grid(game: &Starbase, square: Square, screen: &mut Screen) {
    let area = Grid::of(game).cell(square);
    if sight(game, square) != Sight::Lit {
        return screen.plot(area.corner(), Ink::BLUE);
    }
    let lines = if game.voyage.is_some() { Ink::BLACK } else { Ink::NAVY };
    screen.outline(Rect { width: area.width + 1, height: area.height + 1, ..area }, 1, lines);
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

/// Joins the squares that are as many moves from the ship as the base is. The base is one of them.
fn draw_range_line(game: &Starbase, screen: &mut Screen) {
    let grid = Grid::of(game);
    let reach = game.range() as i32 * grid.pitch.x;
    let corners = Direction::STRAIGHT.map(|way| grid.centre(game.machine.ship()) + way.step() * reach);
    effects::dashed_loop(screen, &corners, game.frame);
}

fn draw_route(grid: Grid, route: &[Square], screen: &mut Screen) {
    for leg in route.windows(2) {
        let (from, to) = (grid.centre(leg[0]), grid.centre(leg[1]));
        let dots = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y)) / 3;
        let ink = if leg[0].range_to(leg[1]) == 1 { Ink::GREEN } else { Ink::CYAN };
        (0..dots).for_each(|dot| screen.plot(from.toward(to, dot, dots), ink));
        screen.fill(Rect::around(from, 3, 3), ink);
    }
    screen.outline(Rect::around(grid.centre(route[0]), 7, 7), 1, Ink::GREEN);
}

fn draw_contents(game: &Starbase, square: Square, screen: &mut Screen) {
    let (chart, at) = (game.machine.chart(), Grid::of(game).centre(square));
    let echoes = game.voyage.as_ref().is_some_and(|voyage| voyage.sector.echoes.contains(square));
    match sight(game, square) {
        Sight::Dark if echoes && game.is_ruled_out(square) => draw_false_signal(game, square, screen),
        Sight::Dark if echoes => effects::echo(screen, at, game.frame),
        Sight::Dark => {}
        _ if square == chart.starbase => screen.put(STARBASE.sprite(0, game.frame as usize / 7), at),
        seen if chart.asteroids.contains(square) => {
            if seen == Sight::Lit {
                let hit = game.last.filter(|deed| deed.target == square && (4..20).contains(&deed.age));
                let shake = hit.map_or(0, |deed| (deed.age / 2 % 2) as i32 * 2 - 1);
                screen.put(art::asteroid(rock_kind(square), game.frame), at + Point::new(shake, 0));
            } else {
                effects::dim_rock(screen, rock_kind(square), at);
            }
        }
        _ => {}
    }
}

fn rock_kind(square: Square) -> u32 {
    (square.x * 5 + square.y * 11) as u32
}

/// A signal that has left the line is a rock. It bursts on the move that shows this.
fn draw_false_signal(game: &Starbase, square: Square, screen: &mut Screen) {
    let (at, base) = (Grid::of(game).centre(square), game.machine.chart().starbase);
    effects::dim_rock(screen, rock_kind(square), at);
    let first_misfit =
        game.machine.route().iter().position(|from| from.range_to(square) != from.range_to(base));
    let moved = game.last.filter(|deed| matches!(deed.report, Report::Moved | Report::Warped));
    if let Some(deed) = moved.filter(|_| first_misfit == Some(game.machine.route().len() - 1)) {
        effects::burst(screen, at, deed.age, 24, 20, effects::FIZZLE);
    }
}

fn draw_cursor(game: &Starbase, cursor: Square, screen: &mut Screen) {
    let grid = Grid::of(game);
    let (from, to) = (grid.centre(game.machine.ship()), grid.centre(cursor));
    let blocked = game.knows_of_a_rock(cursor);
    let ink = if blocked || game.machine.power() < WARP_COST { Ink::RED } else { Ink::YELLOW };
    // In a voyage, the colour of the signals is kept for the line that they lie on.
    let beam = if game.voyage.is_some() { ink } else { BEACON };
    let length = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    for dot in (10 + game.frame / 2 % 5..length.saturating_sub(9)).step_by(5) {
        screen.fill(Rect::around(from.toward(to, dot, length), 2, 2), beam);
    }
    effects::brackets(screen, to, 10 + i32::from(screen.blink(game.frame, 10)), ink);
}
