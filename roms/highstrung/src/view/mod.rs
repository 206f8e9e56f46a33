//! The picture of a game. It reads the model and never changes it.

mod air;
pub mod art;
pub mod backdrop;
pub mod crew;
pub mod foes;
pub mod hints;
pub mod light;
pub mod signs;
pub mod steel;

use upright_board::{Point, Screen, WIDTH};

use self::light::Hour;
use crate::enemy::{Action, Enemy};
use crate::game::{Highstrung, Phase};
use crate::stages::{CELL, TOWER_WIDTH};

/// The tower shakes for this long when the Gaffer lands.
const SHAKE_FRAMES: i32 = 14;

pub fn draw(game: &Highstrung, screen: &mut Screen) {
    let (world, frame) = (&game.world, game.frames);
    let hour = Hour::of_stage(world.number);
    light::set(hour, screen);
    let has_landed = |enemy: &&Enemy| enemy.action == Action::Dazed && enemy.timer < SHAKE_FRAMES;
    let jolt = world.enemies.iter().find(has_landed).filter(|_| !screen.calm);
    let shake = jolt.map_or(0, |gaffer| [2, -1][gaffer.timer as usize / 2 % 2]);
    let camera = world.camera.round();
    let origin = Point::new((WIDTH - TOWER_WIDTH) / 2, Screen::SCORE_LINE.height - camera + shake);
    let cleared_for = matches!(game.phase, Phase::Cleared(_)).then_some(game.phase_frames);

    backdrop::draw_sky(hour, world.lowest_camera() - camera, frame, screen);
    backdrop::draw_frame(origin.y + CELL, screen);
    steel::draw(world, origin, frame, screen);
    if let Some(foot) = world.bell {
        steel::draw_bell(origin + foot, cleared_for, frame, screen);
    }
    foes::draw(world, origin, frame, screen);
    air::draw_fog(origin.y + world.fog.top.round(), frame, screen);
    crew::draw(world, origin, cleared_for.is_some(), frame, screen);
    world.particles.draw(screen, origin);
    if game.phase == Phase::Climbing {
        if let Some(gust) = world.gust() {
            air::draw_gust(gust, world.tower.frames, screen);
        }
        hints::draw(world, origin, frame, screen);
    }
    signs::draw(game, screen);
}
