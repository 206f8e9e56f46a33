//! The column beside the field: the score, then the length or, in arcade mode, the level, apples and fruit.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};

use crate::arcade::{APPLES_PER_LEVEL, FRUIT_STEPS, Level};
use crate::art::{self, TILE, WALL_DARK};
use crate::field::SIDE;
use crate::game::{Game, HURRY_STEPS};
use crate::rules::Chained;

pub const COLUMN: Rect = Rect::new(233, 0, 57, 230);
pub const MIDDLE_X: i32 = COLUMN.centre().x;
const APPLES_PER_ROW: i32 = 5;

pub fn draw(game: &Game<Chained>, screen: &mut Screen) {
    screen.put(&art::BADGE, (MIDDLE_X, 14));
    figure(screen, 29, "SCORE", game.score().into(), Ink::YELLOW);
    screen.show_record((MIDDLE_X, 58), Pen::new(Font::Normal, Ink::WHITE).centred(), game.score());
    match game.level {
        Some(level) => arcade(level, game.cells.length, screen),
        None => {
            figure(screen, 72, "LENGTH", game.cells.length, Ink::WHITE);
            fullness(game.field.snake.len() as i32, screen);
        }
    }
}

pub fn figure(screen: &mut Screen, y: i32, name: &str, value: i64, ink: Ink) {
    label(screen, y, name);
    let font = if value < 1000 { Font::Large } else { Font::Bold };
    screen.text((MIDDLE_X, y + 11), Pen::new(font, ink).centred(), value);
}

fn label(screen: &mut Screen, y: i32, name: &str) {
    screen.text((MIDDLE_X, y), Pen::new(Font::Bold, Ink::CYAN).centred(), name);
}

/// A gauge of how much of the field the snake fills, which is how near it is to winning.
fn fullness(length: i32, screen: &mut Screen) {
    const GAUGE: Rect = Rect::new(MIDDLE_X - 6, 120, 13, 100);
    label(screen, 106, "FILLED");
    screen.outline(GAUGE.inset(-2), 1, art::WALL);
    let height = (length * GAUGE.height / (SIDE * SIDE)).clamp(1, GAUGE.height);
    let filled = Rect { y: GAUGE.bottom() - height, height, ..GAUGE };
    screen.fill(filled, Ink::GREEN);
    screen.fill(Rect { x: filled.x + 2, width: 2, ..filled }, art::LIME);
    for quarter in 1..=4 {
        let y = GAUGE.bottom() - quarter * GAUGE.height / 4;
        screen.fill(Rect::new(GAUGE.x - 5, y, 3, 1), art::WALL_LIGHT);
        screen.text(
            (GAUGE.right() + 4, y - 2),
            Pen::new(Font::Small, Ink::GREY),
            format_args!("{}%", quarter * 25),
        );
    }
}

/// Rows of the apples that are `wanted`, with those `eaten` filled in.
pub fn tally(eaten: u32, wanted: u32, y: i32, screen: &mut Screen) {
    for apple in 0..wanted as i32 {
        let place = Point::new(apple % APPLES_PER_ROW, apple / APPLES_PER_ROW);
        screen.sprite(art::pip(apple < eaten as i32), Point::new(COLUMN.x + 1, y) + place * TILE);
    }
}

fn arcade(level: Level, length: i64, screen: &mut Screen) {
    figure(screen, 76, "LEVEL", (level.number + 1).into(), Ink::WHITE);
    label(screen, 114, "APPLES");
    tally(level.apples, APPLES_PER_LEVEL, 124, screen);
    let to_go = APPLES_PER_LEVEL - level.apples;
    screen.text((MIDDLE_X, 150), Pen::new(Font::Normal, Ink::WHITE).centred(), format_args!("{to_go} TO GO"));
    // The bonus shows only while there is a fruit to catch.
    let Some(fruit) = level.fruit else { return figure(screen, 172, "LENGTH", length, Ink::WHITE) };
    label(screen, 172, "BONUS");
    screen.enlarged(art::fruit(level.fruit_kind()), (MIDDLE_X - TILE, 182), 2);
    screen.text(
        (MIDDLE_X, 207),
        Pen::new(Font::Bold, Ink::WHITE).centred(),
        format_args!("+{}", level.fruit_worth()),
    );
    let bar = Rect::new(COLUMN.x + 4, 218, COLUMN.width - 8, 5);
    let width = bar.width * fruit.steps_left as i32 / FRUIT_STEPS as i32;
    screen.fill(bar, WALL_DARK);
    screen.fill(Rect { width, ..bar }, if fruit.steps_left > HURRY_STEPS { Ink::YELLOW } else { Ink::RED });
}
