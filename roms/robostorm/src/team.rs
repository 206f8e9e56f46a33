//! What two heroes mean to each other: one who is caught lies wounded until the other revives them, or
//! until their time runs out and takes a life with it.

use upright_board::{Events, Point, SECOND, Vector};

use crate::actor::{FIELD, due, inside, overlap};
use crate::arena::Arena;
use crate::effect::Sight;
use crate::hero::{self, Hero, State};
use crate::player::Player;
use crate::sounds::Sfx;

/// Pixels between the heroes as a wave begins, and as one comes in beside the other.
pub const APART: i32 = 28;
/// Seconds that a hero can lie wounded, by the revivals that they have had. One more fall is fatal.
const WOUNDED_SECONDS: [u16; 3] = [7, 5, 3];
/// The box round a wounded hero in which their partner's centre must be, and for how many frames in all.
const REACH: Point = Point::new(36, 36);
pub const REVIVAL: u16 = 24;
/// Frames between the sounds of a revival.
const PULSE: u16 = 6;
pub const REVIVAL_POINTS: u32 = 1000;
/// Frames that a hero takes to come into a fight that is under way.
pub const RETURN: u16 = 50;
/// Frames for which nothing can kill a hero who is back on their feet, and the one who revived them.
const FRESH_SHIELD: u32 = 100;
const HELPER_SHIELD: u32 = 40;

/// Frames that this hero can lie wounded.
pub fn time_to_revive(hero: &Hero) -> u16 {
    WOUNDED_SECONDS.get(usize::from(hero.revivals)).map_or(0, |seconds| seconds * SECOND as u16)
}

/// Where a hero comes in: beside their partner, on the side that has more room.
pub fn beside(partner: &Hero) -> Vector {
    let side = if partner.at.round().x > FIELD.centre().x { -APART } else { APART };
    inside(partner.at + Point::new(side, 0).into(), hero::SIZE)
}

/// Plays one frame of the heroes who are not on their feet. At least one is, or is on the way in.
pub fn step(arena: &mut Arena, players: &mut [Player; 2], events: &mut Events) {
    for (seat, player) in players.iter_mut().enumerate() {
        match arena.heroes[seat].state {
            State::Wounded { left, helped } => lie_wounded(seat, left, helped, player, arena, events),
            State::Returning { mut left } => {
                if due(&mut left) {
                    stand_up(seat, arena);
                    events.play(Sfx::HeroReturns);
                } else {
                    arena.heroes[seat].state = State::Returning { left };
                }
            }
            State::Standing | State::Out => {}
        }
    }
}

fn lie_wounded(
    seat: usize,
    left: u16,
    helped: u16,
    player: &mut Player,
    arena: &mut Arena,
    events: &mut Events,
) {
    let partner = &arena.heroes[1 - seat];
    let is_tended = partner.is_standing() && overlap(partner.at, arena.heroes[seat].at, REACH);
    if left == 0 {
        lose_a_life(seat, player, arena, events);
    } else if !is_tended {
        if left.is_multiple_of(SECOND as u16 / 2) {
            events.play(if left > 2 * SECOND as u16 { Sfx::Mayday } else { Sfx::LastMayday });
        }
        arena.heroes[seat].state = State::Wounded { left: left - 1, helped };
    } else if helped + 1 < REVIVAL {
        if helped.is_multiple_of(PULSE) {
            events.play(Sfx::Reviving);
        }
        arena.heroes[seat].state = State::Wounded { left, helped: helped + 1 };
    } else {
        revive(seat, arena, events);
    }
}

fn revive(seat: usize, arena: &mut Arena, events: &mut Events) {
    stand_up(seat, arena);
    arena.heroes[seat].revivals += 1;
    let helper = &mut arena.heroes[1 - seat];
    helper.points += REVIVAL_POINTS;
    helper.deeds.revivals += 1;
    helper.shielded_until = helper.shielded_until.max(arena.frames.saturating_add(HELPER_SHIELD));
    arena.effects.add(Sight::Points(REVIVAL_POINTS, 1 - seat), arena.heroes[seat].at.round());
    events.play(Sfx::Revived);
}

fn stand_up(seat: usize, arena: &mut Arena) {
    let hero = &mut arena.heroes[seat];
    hero.state = State::Standing;
    hero.shielded_until = arena.frames.saturating_add(FRESH_SHIELD);
    arena.effects.add(Sight::Halo, hero.at.round());
}

fn lose_a_life(seat: usize, player: &mut Player, arena: &mut Arena, events: &mut Events) {
    player.lose_a_life();
    events.play(Sfx::HeroFades);
    events.lose_life();
    events.rumble_seat(seat);
    arena.effects.add(Sight::HeroBursts(seat), arena.heroes[seat].at.round());
    let place = beside(&arena.heroes[1 - seat]);
    let hero = &mut arena.heroes[seat];
    hero.revivals = 0;
    if player.lives == 0 {
        hero.state = State::Out;
    } else {
        hero.at = place;
        hero.state = State::Returning { left: RETURN };
    }
}
