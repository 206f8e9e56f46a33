//! The picture of a game. It reads the model and never changes it.

pub mod actors;
pub mod art;
pub mod colors;
pub mod effects;
mod hud;
pub mod stamp;
mod tally;
pub mod team;
mod tunnel;

use upright_board::{Direction, Font, Ink, Point, Screen};

use self::colors::{GLOW, PLASMA};
use crate::actor::{Actor, FIELD};
use crate::game::{DEATH, DEATH_BURST, Phase, Robostorm, VERDICT};
use crate::hero::Hero;
use crate::waves::Wave;

/// Frames for which the floor is white as the hero dies.
const DEATH_FLASH: u32 = 3;

pub fn draw(game: &Robostorm, screen: &mut Screen) {
    // Loading the sheets on the first frame keeps that cost out of the fight.
    art::load_all();
    colors::light_actors(screen, game.player().wave, game.frames);
    hud::draw_wall(game, screen);
    hud::draw(game, screen);
    screen.clipped(FIELD, |screen| match game.phase {
        Phase::Tunnel => draw_tunnel(game, screen),
        Phase::Handover => draw_handover(game, screen),
        Phase::Arrival => effects::draw_arrival(&game.arena, game.phase_frames, game.frames, screen),
        Phase::Fight | Phase::Victory => draw_fight(game, screen),
        Phase::Death(killer) => draw_death(game, &killer, screen),
        Phase::Tally => tally::draw(game, game.phase_frames, screen),
        Phase::Over if game.is_team() => tally::draw(game, VERDICT, screen),
        Phase::Over => {
            actors::draw_cast(&game.arena, game.frames, screen);
            colors::redden(screen, 4);
        }
    });
}

fn draw_tunnel(game: &Robostorm, screen: &mut Screen) {
    let (wave, middle) = (game.player().wave, FIELD.centre().y);
    let hole = tunnel::draw(wave, game.phase_frames, screen);
    screen.clipped(hole, |screen| {
        screen.caption(middle - 14, Font::Large, Ink::WHITE, format_args!("WAVE {wave}"));
        screen.caption(middle + 6, Font::Bold, Ink::YELLOW, Wave::numbered(wave).title);
    });
}

fn draw_handover(game: &Robostorm, screen: &mut Screen) {
    let middle = FIELD.centre().y;
    screen.caption(middle - 14, Font::Large, PLASMA, format_args!("PLAYER {}", game.turn + 1));
    screen.caption(middle + 8, Font::Bold, Ink::WHITE, "GET READY");
    let other = 1 - game.turn;
    if game.players[other].lives == 0 {
        screen.caption(middle - 50, Font::Bold, Ink::RED, format_args!("PLAYER {} IS OUT", other + 1));
    }
}

/// The cast between what is under it and what is over it.
fn draw_scene(game: &Robostorm, screen: &mut Screen) {
    let sights = game.arena.effects.all();
    sights.iter().for_each(|effect| effects::draw_under(effect, screen));
    actors::draw_cast(&game.arena, game.frames, screen);
    sights.iter().for_each(|effect| effects::draw_over(effect, game.is_team(), screen));
}

fn draw_fight(game: &Robostorm, screen: &mut Screen) {
    draw_scene(game, screen);
    if game.is_team() {
        team::draw_heroes(&game.arena, game.frames, screen);
    } else {
        actors::draw_lone_hero(&game.arena, screen);
    }
}

/// The world freezes and turns red, but for the hero and what caught him. Then he flies apart.
fn draw_death(game: &Robostorm, killer: &Actor, screen: &mut Screen) {
    let since = game.phase_frames;
    if since < DEATH_FLASH && !screen.calm {
        screen.fill(FIELD, Ink::WHITE);
    }
    draw_scene(game, screen);
    colors::redden(screen, 4 * since / DEATH);
    if since < DEATH_BURST {
        art::pose(killer, game.frames).tinted(Ink::WHITE).draw(screen, killer.at.round());
    }
    for hero in game.arena.heroes.iter().filter(|hero| hero.is_wounded()) {
        draw_dying(hero, since, screen);
    }
}

fn draw_dying(hero: &Hero, since: u32, screen: &mut Screen) {
    let (stamp, at) = (art::hero(hero.seat, hero.facing, hero.stride), hero.at.round());
    match since.checked_sub(DEATH_BURST) {
        None => {
            stamp.tinted(PLASMA).draw(screen, at);
            screen.circle(at, 10 + (DEATH_BURST - since).pow(2) as i32 / 24, PLASMA);
        }
        Some(age) => {
            let age = age as i32;
            for (speed, ink) in [(8, Ink::WHITE), (5, PLASMA), (2, GLOW)] {
                let gap = age * (160 - age) * speed / 400;
                for thickness in [0, 1] {
                    stamp.tinted(ink).draw_pixels(
                        screen,
                        at + Point::new(thickness, 0),
                        Point::new(gap, gap),
                    );
                }
            }
            for way in Direction::ALL {
                screen.line(at + way.step() * (age * 4), at + way.step() * (age * 6), PLASMA);
            }
        }
    }
}
