//! Draws a duel: the two snakes in their maze.

mod calls;
mod hud;

use upright_board::{Ink, Point, Screen};

use super::{FLOOR, WALL_PIXELS, crashed, crumbs, shaken_origin, walls};
use crate::art::{self, Breed, TILE};
use crate::duel::{APPLES_PER_ROUND, Duel, Phase};
use crate::field::Segment;
use crate::serpent::{self, Face};

/// Each seat's snake.
const BREEDS: [Breed; 2] = [Breed::Adder, Breed::Krait];
/// Each seat's ink for words.
pub const INKS: [Ink; 2] = [Ink::GREEN, art::KRAIT];
/// The second snake blinks and flicks its tongue this many frames after the first.
const OUT_OF_STEP_FRAMES: u32 = 37;

pub fn draw(duel: &Duel, screen: &mut Screen) {
    screen.palette = art::duel_palette(duel.round_number - 1);
    let round = &duel.round;
    let has_crash = round.snakes.iter().any(|snake| snake.fate.is_crash());
    let origin = shaken_origin(has_crash.then(|| frames_since_stop(duel)), screen);
    walls(round.maze(), origin, screen);
    calls::on_the_floor(duel, screen);
    screen.clipped(FLOOR.inset(-WALL_PIXELS), |screen| {
        if round.snakes.iter().all(|snake| snake.apples < APPLES_PER_ROUND.into()) {
            screen.sprite(art::apple(duel.frames), origin + round.apple * TILE);
        }
        // A crashed snake comes last, so that its stars are on top.
        let order = if round.snakes[0].fate.is_crash() { [1, 0] } else { [0, 1] };
        for seat in order {
            snake(duel, seat, origin, screen);
        }
        if let Some(meal) = duel.last_meal {
            crumbs(meal, duel.frames - meal.frame, screen);
        }
    });
    hud::draw(duel, screen);
    calls::over_the_field(duel, screen);
}

/// Of a round that has ended.
fn frames_since_stop(duel: &Duel) -> u32 {
    duel.frames - duel.stopped_at
}

fn snake(duel: &Duel, seat: usize, origin: Point, screen: &mut Screen) {
    let snake = &duel.round.snakes[seat];
    let body: Vec<Segment> = snake.body.iter().copied().collect();
    if snake.fate.is_crash() {
        return crashed(BREEDS[seat], &body, snake.aim, frames_since_stop(duel), origin, screen);
    }
    let sees_apple = (1..=2).any(|ahead| snake.head() + snake.heading().step() * ahead == duel.round.apple);
    let frame = duel.frames + seat as u32 * OUT_OF_STEP_FRAMES;
    let face = Face::alive(frame, sees_apple && duel.phase == Phase::Playing);
    serpent::draw(screen, origin, BREEDS[seat], &body, face, |_, ink| ink);
}

/// What a seat is called.
fn name(duel: &Duel, seat: usize) -> &'static str {
    if duel.is_player(seat) { ["PLAYER 1", "PLAYER 2"][seat] } else { "CPU" }
}

/// The same in three letters.
fn tag(duel: &Duel, seat: usize) -> &'static str {
    if duel.is_player(seat) { ["1UP", "2UP"][seat] } else { "CPU" }
}

/// Draws a seat's snake, `length` squares long and facing right, with its middle at `centre`.
fn portrait(seat: usize, length: i32, centre: Point, frame: u32, screen: &mut Screen) {
    let body: Vec<_> = (0..length).rev().map(|x| Segment { at: Point::new(x, 0), full: false }).collect();
    let face = Face::alive(frame + seat as u32 * OUT_OF_STEP_FRAMES, false);
    let origin = centre - Point::new(length * TILE / 2, TILE / 2);
    serpent::draw(screen, origin, BREEDS[seat], &body, face, |_, ink| ink);
}
