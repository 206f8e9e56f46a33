//! The picture of a game. It reads the model and never changes it.

pub mod actors;
pub mod art;
mod calls;
mod carpet;
mod doors;
pub mod hints;
pub mod hud;
mod lift;
mod things;
mod walls;

use upright_board::{HEIGHT, Rect, Screen, WIDTH};

use crate::game::{Phase, Vacancy};
use crate::world::World;

/// The cabinet names the controls in the bottom rows.
const ABOVE_FOOTER: Rect = Rect::new(0, 0, WIDTH, HEIGHT - 8);

pub fn draw(game: &Vacancy, screen: &mut Screen) {
    // Loading the sheets on the first frame keeps that cost out of play.
    art::load_all();
    art::light(screen, game.world.place, game.world.is_versus);
    draw_floor(&game.world, game.phase, screen);
    if game.world.number == 1 {
        hints::draw_trails(&game.world, screen);
    }
    hud::draw_clock(hud::CLOCK, game.world.clock, game.frames, screen);
    screen.clipped(ABOVE_FOOTER, |screen| actors::draw_all(&game.world, game.phase, screen));
    if game.phase == Phase::Play {
        hints::draw(game, screen);
    }
    calls::draw(game, screen);
    lift::draw(game, screen);
    hud::draw(game, screen);
}

/// All but the ghosts and the watchmen.
pub fn draw_floor(world: &World, phase: Phase, screen: &mut Screen) {
    let light = carpet::Light::of(world);
    carpet::draw(world, &light, screen);
    walls::draw(world, light.cells, matches!(phase, Phase::Tally { .. }), screen);
    things::draw(world, light.cells, screen);
    doors::draw(world, phase == Phase::Play, screen);
}
