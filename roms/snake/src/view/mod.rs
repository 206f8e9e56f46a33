//! Draws what every mode has: the field, a crash, and a meal.

pub mod duel;
mod hints;
mod hud;
pub mod solo;

use std::fmt::Display;

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, Screen};

use crate::art::{self, Breed, DARK_GREEN, KRAIT, KRAIT_DARK, LIME, TILE, WALL, WALL_DARK, WALL_LIGHT};
use crate::field::{self, Maze, SIDE, Segment, squares};
use crate::game::{CRASH_FRAMES, Meal};
use crate::serpent::{self, Face};

/// The squares, in pixels. With its wall it ends above the line that the cabinet writes in a demo.
const FLOOR: Rect = Rect::new(5, 5, SIDE * TILE, SIDE * TILE);
const WALL_PIXELS: i32 = 5;
const SHAKE_FRAMES: u32 = 14;
const CRUMB_FRAMES: u32 = 12;
const POINTS_FRAMES: u32 = 45;
/// Frames for the pallor of a crash to run from head to tail.
const PALING_FRAMES: u32 = CRASH_FRAMES * 2 / 3;

/// Where square (0, 0) is drawn. It shakes for the first frames after a crash.
fn shaken_origin(since_crash: Option<u32>, screen: &Screen) -> Point {
    match since_crash {
        Some(frame) if frame < SHAKE_FRAMES && !screen.calm => {
            FLOOR.corner() + Point::new([1, 0, -1, 0][frame as usize % 4], 0)
        }
        _ => FLOOR.corner(),
    }
}

fn walls(maze: Maze, origin: Point, screen: &mut Screen) {
    let floor = Rect { x: origin.x, ..FLOOR };
    for (margin, thickness, ink) in [(WALL_PIXELS, WALL_PIXELS, WALL_DARK), (4, 3, WALL), (3, 1, WALL_LIGHT)]
    {
        screen.outline(floor.inset(-margin), thickness, ink);
    }
    screen.palette[art::LAWN] = art::LAWN_COLOR;
    for at in squares() {
        if field::is_wall(maze, at) {
            screen.sprite(art::brick(), origin + at * TILE);
        } else if (at.x + at.y) % 2 == 0 {
            screen.fill(Rect::around(middle(origin, at), TILE, TILE), art::LAWN);
        }
    }
}

/// A snake, `frame` frames after it ran into the square `struck`.
fn crashed(breed: Breed, snake: &[Segment], struck: Point, frame: u32, origin: Point, screen: &mut Screen) {
    let pale = 1 + snake.len() * frame.min(PALING_FRAMES) as usize / PALING_FRAMES as usize;
    let tint = |index, ink| if index < pale { ashen(ink) } else { ink };
    serpent::draw(screen, origin, breed, snake, Face::DAZED, tint);
    let impact = middle(origin, snake[0].at) + field::side(snake[0].at, struck).step() * (TILE / 2);
    stars(impact, frame, screen);
}

fn ashen(ink: Ink) -> Ink {
    match ink {
        LIME | Ink::YELLOW => Ink::WHITE,
        Ink::GREEN | Ink::ORANGE | KRAIT => Ink::GREY,
        DARK_GREEN | KRAIT_DARK => WALL_DARK,
        other => other,
    }
}

/// A burst where the snake hit, then stars that circle there.
fn stars(impact: Point, frame: u32, screen: &mut Screen) {
    for (turn, way) in (0..).zip(Direction::ALL) {
        let ray = |pixels: u32| impact + way.step() * (pixels as i32 * (3 - turn % 2) / 3);
        if frame < SHAKE_FRAMES {
            screen.line(ray(frame), ray(frame + 5), if turn % 2 == 0 { Ink::WHITE } else { Ink::YELLOW });
        } else if (turn as u32 + frame / 5).is_multiple_of(4) {
            screen.fill(Rect::around(ray(8), 3, 1), Ink::YELLOW);
            screen.fill(Rect::around(ray(8), 1, 3), Ink::YELLOW);
        }
    }
}

fn crumbs(meal: Meal, age: u32, screen: &mut Screen) {
    let centre = middle(FLOOR.corner(), meal.at);
    if age < CRUMB_FRAMES {
        for (turn, way) in (0..).zip(Direction::ALL) {
            let at = centre + way.step() * ((6 + age as i32) * (3 - turn % 2) / 3);
            let size = if age < CRUMB_FRAMES / 2 { 2 } else { 1 };
            screen.fill(Rect::around(at, size, size), if turn % 2 == 0 { Ink::RED } else { Ink::YELLOW });
        }
    }
    if meal.points > 0 && age < POINTS_FRAMES {
        let at = FLOOR.inset(10).clamp(centre - Point::new(0, 12 + age as i32 / 4));
        call(at, Font::Bold, Ink::WHITE, format_args!("+{}", meal.points), screen);
    }
}

/// Centred words with a black edge, to be read over anything.
fn call(at: Point, font: Font, ink: Ink, text: impl Display, screen: &mut Screen) {
    for way in Direction::ALL {
        screen.text(at + way.step(), Pen::new(font, Ink::BLACK).centred(), &text);
    }
    screen.text(at, Pen::new(font, ink).centred(), text);
}

/// A framed black ground for words over the field.
fn plate(area: Rect, ink: Ink, screen: &mut Screen) {
    screen.fill(area.inset(-1), Ink::BLACK);
    screen.outline(area, 1, ink);
}

fn middle(origin: Point, square: Point) -> Point {
    origin + square * TILE + Point::new(TILE / 2, TILE / 2)
}

#[cfg(test)]
mod tests {
    use upright_board::{Cartridge, Controls, SECOND, Setup};
    use upright_testkit::{Player, Run, assert_picture};

    use super::*;
    use crate::Snake;

    fn start(mode: &str, player: Player) -> Run<Snake> {
        Run::new(&Setup::new(&Snake::info(), 2).in_mode(mode), player)
    }

    #[test]
    fn a_beginner_is_warned_of_a_wall_half_a_second_before_hitting_it() {
        let mut run = start("arcade", Player::Idle);
        run.hold(Controls::RIGHT, 1);
        let on_the_wall = Point::new(FLOOR.right() + 2, middle(FLOOR.corner(), field::START).y);
        let mut warned_for = 0;
        while !run.step().1.life_lost() {
            warned_for += u32::from(run.picture().ink_at(on_the_wall) == Ink::RED);
        }
        assert!((SECOND / 2..SECOND).contains(&warned_for), "{warned_for}");
    }

    #[test]
    fn the_manuals_pictures_are_current() {
        for (name, mode, frames) in
            [("start", "arcade", 20), ("arcade", "arcade", 1940), ("duel", "duel", 800)]
        {
            let path = format!("{}/../../docs/pictures/snake-{name}.png", env!("CARGO_MANIFEST_DIR"));
            assert_picture(&start(mode, Player::Pilot).play(frames).picture(), path);
        }
    }
}
