//! Draws the field and what happens on it.

mod hud;

use upright_board::{Color, Cycle, Direction, Font, Ink, Pen, Point, Rect, Screen};

use crate::arcade::Level;
use crate::art::{self, DARK_GREEN, LIME, TILE, WALL, WALL_DARK, WALL_LIGHT};
use crate::field::{SIDE, Segment, squares};
use crate::game::{CRASH_FRAMES, Game, HURRY_STEPS, Meal, Phase};
use crate::rules::Chained;
use crate::serpent::{self, Face};

/// The squares, in pixels. With its wall it ends above the line that the cabinet writes in a demo.
const FLOOR: Rect = Rect::new(5, 5, SIDE * TILE, SIDE * TILE);
const WALL_PIXELS: i32 = 5;
const SHAKE_FRAMES: u32 = 14;
const CRUMB_FRAMES: u32 = 12;
const POINTS_FRAMES: u32 = 45;
/// Frames for the pallor of a crash to run from head to tail.
const PALING_FRAMES: u32 = CRASH_FRAMES * 2 / 3;
const SHIMMER: Cycle =
    Cycle::new(&[Color::new(0, 6, 0), Color::new(4, 7, 0), Color::new(7, 7, 0), Color::new(0, 7, 2)], 6);

pub fn draw(game: &Game<Chained>, screen: &mut Screen) {
    screen.palette = art::palette(game.level.map_or(0, |level| level.number));
    let shaking = game.phase == Phase::Crashed && game.phase_frames < SHAKE_FRAMES && !screen.calm;
    let origin = FLOOR.corner()
        + Point::new(if shaking { [1, 0, -1, 0][game.phase_frames as usize % 4] } else { 0 }, 0);
    walls(game, origin, screen);
    if game.field.resting {
        ready(game.level, game.frames, screen);
    }
    screen.clipped(FLOOR.inset(-WALL_PIXELS), |screen| {
        food(game, origin, screen);
        snake(game, origin, screen);
        if let Some(meal) = game.last_meal {
            crumbs(meal, game.frames.wrapping_sub(meal.frame), screen);
        }
    });
    hud::draw(game, screen);
    match game.phase {
        Phase::Cleared => banner("LEVEL CLEAR!", "ON TO THE NEXT MAZE", game.phase_frames, screen),
        Phase::Won => banner("YOU WIN!", "THE ORCHARD IS FULL", game.phase_frames, screen),
        Phase::Playing | Phase::Crashed => {}
    }
}

fn walls(game: &Game<Chained>, origin: Point, screen: &mut Screen) {
    let floor = Rect { x: origin.x, ..FLOOR };
    for (margin, thickness, ink) in [(WALL_PIXELS, WALL_PIXELS, WALL_DARK), (4, 3, WALL), (3, 1, WALL_LIGHT)]
    {
        screen.outline(floor.inset(-margin), thickness, ink);
    }
    for at in squares() {
        if game.field.is_wall(at) {
            screen.sprite(art::brick(), origin + at * TILE);
        } else {
            screen.plot(middle(origin, at), WALL_DARK);
        }
    }
}

fn food(game: &Game<Chained>, origin: Point, screen: &mut Screen) {
    if let Some(apple) = game.cells.apple.filter(|_| game.phase != Phase::Cleared) {
        screen.sprite(art::apple(game.frames), origin + apple * TILE);
    }
    if let Some(level @ Level { fruit: Some(fruit), .. }) = game.level
        && (fruit.steps_left > HURRY_STEPS || game.phase != Phase::Playing || screen.blink(game.frames, 4))
    {
        let hop = Point::new(0, -i32::from(game.frames % 24 < 6));
        screen.sprite(art::fruit(level.fruit_kind()), origin + fruit.at * TILE + hop);
    }
}

fn snake(game: &Game<Chained>, origin: Point, screen: &mut Screen) {
    let snake: Vec<Segment> = game.field.snake.iter().copied().collect();
    if game.phase == Phase::Crashed {
        let pale = 1 + snake.len() * game.phase_frames.min(PALING_FRAMES) as usize / PALING_FRAMES as usize;
        serpent::draw(
            screen,
            origin,
            &snake,
            Face::DAZED,
            |index, ink| if index < pale { ashen(ink) } else { ink },
        );
        let impact =
            middle(origin, snake[0].at) + serpent::side(snake[0].at, game.cells.head).step() * (TILE / 2);
        return stars(impact, game.phase_frames, screen);
    }
    if game.phase != Phase::Playing {
        screen.cycle(Ink::GREEN, SHIMMER, if screen.calm { 0 } else { game.phase_frames });
    }
    let way = serpent::heading(&snake).step();
    let is_food = |at| game.cells.apple == Some(at) || game.fruit().is_some_and(|fruit| fruit.at == at);
    let hungry = game.phase == Phase::Playing && (1..=2).any(|ahead| is_food(snake[0].at + way * ahead));
    serpent::draw(screen, origin, &snake, Face::alive(game.frames, hungry), |_, ink| ink);
}

fn ashen(ink: Ink) -> Ink {
    match ink {
        LIME | Ink::YELLOW => Ink::WHITE,
        Ink::GREEN | Ink::ORANGE => Ink::GREY,
        DARK_GREEN => WALL_DARK,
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
    if meal.points > 1 && age < POINTS_FRAMES {
        let at = FLOOR.inset(10).clamp(centre - Point::new(0, 12 + age as i32 / 4));
        screen.text(at, Pen::new(Font::Bold, Ink::WHITE).centred(), format_args!("+{}", meal.points));
    }
}

/// The words go on the floor, under the first apple.
fn ready(level: Option<Level>, frame: u32, screen: &mut Screen) {
    let x = middle(FLOOR.corner(), Point::new(SIDE / 2, 0)).x - TILE / 2;
    let pen = Pen::new(Font::Bold, Ink::YELLOW).centred();
    match level {
        Some(level) => screen.text((x, 97), pen, format_args!("LEVEL {}", level.number + 1)),
        None => screen.text((x, 97), pen, "READY!"),
    }
    if screen.blink(frame, 30) {
        screen.text((x, 131), Pen::new(Font::Normal, Ink::WHITE).centred(), "PUSH ←↑↓→");
    }
}

fn banner(headline: &str, detail: &str, frame: u32, screen: &mut Screen) {
    // The walls' highlight, so that they celebrate too.
    let ink = WALL_LIGHT;
    screen.cycle(ink, Cycle::RAINBOW, frame);
    let plate = Rect::around(Point::new(FLOOR.centre().x, 62), 204, 40);
    screen.fill(plate.inset(-1), Ink::BLACK);
    screen.outline(plate, 1, ink);
    screen.text((plate.centre().x, plate.y + 7), Pen::new(Font::Large, ink).centred(), headline);
    screen.text((plate.centre().x, plate.y + 26), Pen::new(Font::Normal, Ink::WHITE).centred(), detail);
}

fn middle(origin: Point, square: Point) -> Point {
    origin + square * TILE + Point::new(TILE / 2, TILE / 2)
}
