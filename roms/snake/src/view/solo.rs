//! Draws a game for one snake.

use upright_board::{Color, Cycle, Font, Ink, Pen, Point, Rect, Screen};

use super::{FLOOR, WALL_PIXELS, crashed, crumbs, hints, hud, plate, shaken_origin, walls};
use crate::arcade::Level;
use crate::art::{self, Breed, TILE, WALL_LIGHT};
use crate::field::Segment;
use crate::game::{Game, HURRY_STEPS, Phase};
use crate::rules::Chained;
use crate::serpent::{self, Face};

const SHIMMER: Cycle =
    Cycle::new(&[Color::new(0, 6, 0), Color::new(4, 7, 0), Color::new(7, 7, 0), Color::new(0, 7, 2)], 6);

pub fn draw(game: &Game<Chained>, screen: &mut Screen) {
    screen.palette = art::palette(game.level.map_or(0, |level| level.number));
    let origin = shaken_origin((game.phase == Phase::Crashed).then_some(game.phase_frames), screen);
    walls(game.field.maze, origin, screen);
    hints::on_the_floor(game, screen);
    screen.clipped(FLOOR.inset(-WALL_PIXELS), |screen| {
        food(game, origin, screen);
        snake(game, origin, screen);
        if let Some(meal) = game.last_meal {
            crumbs(meal, game.frames.wrapping_sub(meal.frame), screen);
        }
        hints::over_the_field(game, screen);
    });
    hud::draw(game, screen);
    match game.phase {
        Phase::Cleared => banner("LEVEL CLEAR!", "ON TO THE NEXT MAZE", game.phase_frames, screen),
        Phase::Won => banner("YOU WIN!", "YOU FILLED THE FIELD", game.phase_frames, screen),
        Phase::Playing | Phase::Crashed => {}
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
        return crashed(Breed::Adder, &snake, game.cells.head, game.phase_frames, origin, screen);
    }
    if game.phase != Phase::Playing {
        screen.cycle(Ink::GREEN, SHIMMER, if screen.calm { 0 } else { game.phase_frames });
    }
    let way = serpent::heading(&snake).step();
    let is_food = |at| game.cells.apple == Some(at) || game.fruit().is_some_and(|fruit| fruit.at == at);
    let hungry = game.phase == Phase::Playing && (1..=2).any(|ahead| is_food(snake[0].at + way * ahead));
    serpent::draw(screen, origin, Breed::Adder, &snake, Face::alive(game.frames, hungry), |_, ink| ink);
}

fn banner(headline: &str, detail: &str, frame: u32, screen: &mut Screen) {
    // The walls' highlight, so that they celebrate too.
    let ink = WALL_LIGHT;
    screen.cycle(ink, Cycle::RAINBOW, frame);
    let area = Rect::around(Point::new(FLOOR.centre().x, 62), 204, 40);
    plate(area, ink, screen);
    screen.text((area.centre().x, area.y + 7), Pen::new(Font::Large, ink).centred(), headline);
    screen.text((area.centre().x, area.y + 26), Pen::new(Font::Normal, Ink::WHITE).centred(), detail);
}
