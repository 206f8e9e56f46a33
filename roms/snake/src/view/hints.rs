//! What a game for one shows a beginner: how to set off, what to eat, and what ended the game.

use std::fmt::Display;

use upright_board::{Direction, Font, Ink, Pen, Point, Rect, SECOND, Screen};

use super::{FLOOR, call, middle, plate};
use crate::arcade::APPLES_PER_LEVEL;
use crate::art::TILE;
use crate::field::{self, SIDE, SQUARES};
use crate::game::{Game, Phase};
use crate::rules::Chained;
use crate::serpent;

/// The hints stop once the snake has eaten this many apples.
const LESSON_APPLES: u32 = 3;
/// Squares ahead in which a wall brings a warning.
const WARNING_SQUARES: i32 = 4;
/// Frames from a crash to its explanation.
const CRASH_WAIT: u32 = SECOND / 4;

fn is_learning(game: &Game<Chained>) -> bool {
    game.apples < LESSON_APPLES && game.phase == Phase::Playing
}

fn centre(square: Point) -> Point {
    middle(FLOOR.corner(), square)
}

/// What lies under the snake: dots along the apple's row and column, to line up with.
pub fn on_the_floor(game: &Game<Chained>, screen: &mut Screen) {
    let Some(apple) = game.cells.apple.filter(|_| is_learning(game)) else { return };
    let cross = (0..SIDE).flat_map(|along| [Point::new(along, apple.y), Point::new(apple.x, along)]);
    for square in cross.filter(|&square| !game.field.is_wall(square)) {
        screen.fill(Rect::around(centre(square), 1, 1), Ink::ORANGE);
    }
}

pub fn over_the_field(game: &Game<Chained>, screen: &mut Screen) {
    let bob = if screen.calm { 0 } else { (game.frames / 8 % 3) as i32 };
    if let Some(apple) = game.cells.apple.filter(|_| is_learning(game)) {
        screen.circle(centre(apple), 9 + bob, Ink::YELLOW);
        if game.apples == 0 {
            tag(apple, Ink::YELLOW, "EAT", screen);
        }
    }
    if let (Some(level), Some(fruit)) = (game.level, game.fruit())
        && level.number == 0
        && game.phase == Phase::Playing
    {
        tag(fruit.at, Ink::WHITE, format_args!("+{}", level.fruit_worth()), screen);
    }
    match game.phase {
        Phase::Playing if game.field.resting => ready(game, bob, screen),
        Phase::Playing if is_learning(game) => warn_of_a_wall(game, screen),
        Phase::Crashed if game.phase_frames >= CRASH_WAIT => explain_crash(game, screen),
        _ => {}
    }
}

/// Arrows round the waiting snake, and the aim of the game on the far side from the apple.
fn ready(game: &Game<Chained>, bob: i32, screen: &mut Screen) {
    let head = centre(game.field.head());
    for way in Direction::STRAIGHT {
        let squares = if way == Direction::Left { field::START_LENGTH } else { 1 };
        arrow(head + way.step() * (squares * TILE + 3 + bob), way, screen);
    }
    let is_apple_above = game.cells.apple.is_some_and(|apple| apple.y < SIDE / 2);
    // Along the edge, where it hides little of the maze.
    let area = Rect::new(
        FLOOR.x + 12,
        if is_apple_above { FLOOR.bottom() - 22 } else { FLOOR.y - 4 },
        FLOOR.width - 24,
        26,
    );
    plate(area, Ink::YELLOW, screen);
    let (at, pen) = (Point::new(area.centre().x, area.y + 4), Pen::new(Font::Bold, Ink::YELLOW).centred());
    match game.level {
        Some(level) => {
            screen.text(at, pen, format_args!("LEVEL {}: EAT {APPLES_PER_LEVEL} APPLES", level.number + 1))
        }
        None => screen.text(at, pen, "EAT THE APPLES"),
    }
    screen.text(
        at + Point::new(0, 11),
        Pen::new(Font::Normal, Ink::WHITE).centred(),
        "PUSH ANY WAY TO START",
    );
}

/// Marks the wall that the snake is about to hit, and the ways to turn.
fn warn_of_a_wall(game: &Game<Chained>, screen: &mut Screen) {
    let (head, way) = (game.field.head(), serpent::heading(&[game.field.snake[0], game.field.snake[1]]));
    let mut ahead = (1..=WARNING_SQUARES).map(|squares| head + way.step() * squares);
    // The snake must not turn away from an apple that comes first.
    let first = ahead.find(|&square| game.field.is_wall(square) || game.cells.apple == Some(square));
    let Some(wall) = first.filter(|&square| game.field.is_wall(square)) else { return };
    let face = centre(wall) - way.step() * if SQUARES.contains(wall) { 0 } else { 6 };
    screen.disc(face, 5, Ink::RED);
    screen.text(face - Point::new(0, 3), Pen::new(Font::Normal, Ink::WHITE).centred(), "!");
    for turn in [way.turned(2), way.turned(-2)] {
        if !game.field.is_wall(head + turn.step()) {
            arrow(centre(head + turn.step()), turn, screen);
        }
    }
}

/// The words keep to the half of the field where the crash is not.
fn explain_crash(game: &Game<Chained>, screen: &mut Screen) {
    let words = if game.field.is_wall(game.cells.head) { "YOU HIT A WALL" } else { "YOU BIT YOURSELF" };
    let y = if game.field.head().y < SIDE / 4 { FLOOR.bottom() - 16 } else { FLOOR.y + 16 };
    let area = Rect::around(Point::new(FLOOR.centre().x, y), Font::Bold.width(words.len()) + 16, 17);
    plate(area, Ink::RED, screen);
    screen.text((area.centre().x, area.y + 5), Pen::new(Font::Bold, Ink::WHITE).centred(), words);
}

/// Three letters at most, above a square or else below it.
fn tag(square: Point, ink: Ink, text: impl Display, screen: &mut Screen) {
    let at = centre(square) + Point::new(0, if square.y < 2 { 14 } else { -20 });
    let x = at.x.clamp(FLOOR.x + 12, FLOOR.right() - 12);
    call(Point::new(x, at.y), Font::Bold, ink, text, screen);
}

fn arrow(centre: Point, way: Direction, screen: &mut Screen) {
    for row in 0..5 {
        let (middle, half) = (centre + way.step() * (2 - row), way.turned(2).step() * row);
        screen.line(middle - half, middle + half, Ink::YELLOW);
    }
}
