//! Draws the ship, acting out the last operation and the end of the mission.

use upright_board::{Ink, Point, Screen, Sprite};

use super::effects::{self, FIRE, ICE};
use super::grid::Grid;
use crate::game::{DOCKING, Deed};
use crate::machine::{Mission, Report};
use crate::{Starbase, art};

/// Frames that a move, a bounce or half of a warp takes.
const GLIDE: u32 = 8;
/// Frames from a loss to the ship's breaking up.
const BREAK_UP: u32 = 28;
/// Sixteenths: a sprite at its own size.
const WHOLE: i32 = 16;

pub fn draw(game: &Starbase, screen: &mut Screen) {
    let grid = Grid::of(game);
    let at = grid.centre(game.machine.ship());
    let arriving = game.last.is_none() && game.voyage.as_ref().is_some_and(|voyage| voyage.age < 30);
    let thrusting =
        arriving || game.last.is_some_and(|deed| deed.report == Report::Moved && deed.age < 2 * GLIDE);
    let sprite = art::ship(game.heading, thrusting, game.frame);
    match (game.mission(), game.last) {
        (Mission::Won, _) if game.aftermath >= GLIDE => dock(game, sprite, at, screen),
        (Mission::Lost, _) if game.aftermath >= BREAK_UP => {
            explode(sprite, at, game.aftermath - BREAK_UP, screen)
        }
        (Mission::Lost, _) if game.aftermath >= 2 * GLIDE => {
            let shudder = Point::new((game.aftermath % 3) as i32 - 1, 0);
            screen.recolored(sprite, sprite.centred_on(at + shudder), |_| Ink::RED);
        }
        (_, Some(deed)) => act(grid, deed, sprite, screen),
        (_, None) => screen.put(sprite, at),
    }
}

fn act(grid: Grid, Deed { report, from, target, age }: Deed, sprite: &Sprite, screen: &mut Screen) {
    let (from, to) = (grid.centre(from), grid.centre(target));
    let there_and_back = age.min(GLIDE.saturating_sub(age));
    match report {
        Report::Moved => {
            let left = GLIDE.saturating_sub(age + 1);
            screen.put(sprite, to.toward(from, left * left, GLIDE * GLIDE));
        }
        Report::OutOfBounds => screen.put(sprite, from.toward(to, there_and_back, 3 * GLIDE)),
        Report::InsufficientPower => screen.put(sprite, from + Point::new((there_and_back % 2) as i32, 0)),
        Report::AsteroidHit => {
            screen.put(sprite, from.toward(to, there_and_back, GLIDE));
            if let Some(age) = age.checked_sub(GLIDE / 2) {
                effects::burst(screen, from.toward(to, 2, 3), age, 26, 34, FIRE);
            }
        }
        Report::Warped => warp(sprite, [from, to, to], age, screen),
        Report::AsteroidPresent => {
            warp(sprite, [from, to, from], age, screen);
            if let Some(age) = age.checked_sub(GLIDE) {
                effects::burst(screen, to, age, 26, 30, FIRE);
            }
        }
    }
}

/// The ship comes apart in rows, crosses as a beam, and closes up where it lands.
fn warp(sprite: &Sprite, [from, target, landing]: [Point; 3], age: u32, screen: &mut Screen) {
    if age < GLIDE {
        effects::stretched(
            screen,
            sprite,
            from,
            (WHOLE - age as i32, WHOLE + 12 * age as i32),
            Some(Ink::CYAN),
        );
        let (tail, head) =
            (from.toward(target, age.saturating_sub(3), GLIDE), from.toward(target, age + 1, GLIDE));
        for (offset, ink) in [(-1, Ink::BLUE), (1, Ink::BLUE), (0, Ink::WHITE)] {
            screen.line(tail + Point::new(offset, offset), head + Point::new(offset, offset), ink);
        }
    } else {
        let left = (2 * GLIDE).saturating_sub(age) as i32;
        effects::stretched(
            screen,
            sprite,
            landing,
            (WHOLE, WHOLE + 10 * left),
            (left > 2).then_some(Ink::CYAN),
        );
        effects::burst(screen, landing, age - GLIDE, 18, 22, ICE);
    }
}

/// The ship sinks into the hub while rings spread; at the end of the game there are fireworks.
fn dock(game: &Starbase, sprite: &Sprite, at: Point, screen: &mut Screen) {
    let age = game.aftermath - GLIDE;
    let size = WHOLE - age as i32;
    if size > 2 {
        effects::stretched(screen, sprite, at, (size, size), None);
    }
    for (lag, ink) in [(0, Ink::WHITE), (3, Ink::CYAN), (6, Ink::BLUE)] {
        if let Some(age) = age.checked_sub(lag).filter(|&age| age < DOCKING) {
            screen.circle(at, 11 + 3 * age as i32, ink);
        }
    }
    if !game.is_between_sectors() {
        for (rocket, offset) in (0..).zip([(-52, -30), (48, 24), (36, -38), (-40, 34), (0, -20)]) {
            if let Some(age) = age.checked_sub(8 + 11 * rocket) {
                effects::burst(screen, at + offset.into(), age, 38, 36, [FIRE, ICE][rocket as usize % 2]);
            }
        }
    }
}

fn explode(sprite: &Sprite, at: Point, age: u32, screen: &mut Screen) {
    effects::burst(screen, at, age, 64, 90, FIRE);
    if age < 24 {
        let spread = WHOLE + 7 * age as i32;
        effects::stretched(screen, sprite, at, (spread, spread), None);
        screen.circle(at, 4 + 5 * age as i32, FIRE[age as usize / 5]);
    } else {
        screen.recolored(sprite, sprite.centred_on(at), |ink| {
            if ink == Ink::WHITE { Ink::SLATE } else { Ink::BLACK }
        });
    }
}
