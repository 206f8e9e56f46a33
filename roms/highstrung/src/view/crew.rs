//! The riggers, their rope and the bag.

use upright_board::{Angle, Fixed, Flip, Ink, Point, Pose, Rect, Screen, Sprite, Vector};

use super::art::{self, Stance, Thing};
use super::light::RUST;
use crate::bag::Flight;
use crate::rigger::{Rigger, State};
use crate::rope::SLACK_LENGTH;
use crate::world::World;

const ROPE_PIECES: usize = 12;
const THROW_FRAMES: u32 = 14;
/// A rigger who is hit hangs in the air for this long, and then drops out of sight.
const HIT_PAUSE: i32 = 20;

/// `is_cheering` once the stage is won.
pub fn draw(world: &World, origin: Point, is_cheering: bool, frame: u32, screen: &mut Screen) {
    if let Some(ends) = world.rope_ends().filter(|_| world.is_roped_together() || world.bag.is_out()) {
        let length = Vector::from(ends[1] - ends[0]).length();
        let sag = if world.is_rope_taut { 0 } else { ((SLACK_LENGTH - length).round() / 7).max(3) };
        draw_rope(ends.map(|end| origin + end + Point::new(0, 1)), sag, world.is_rope_taut, frame, screen);
    }
    for rigger in world.riggers.iter().rev() {
        match rigger.state {
            State::Working => draw_working(rigger, world, origin, is_cheering, frame, screen),
            State::Down { frames } => {
                draw_falling(rigger.seat, origin + rigger.feet(), frames as i32, screen)
            }
            State::Absent | State::Out => {}
        }
    }
    if world.bag.is_out() {
        let spin = if matches!(world.bag.flight, Flight::Hooked | Flight::Reeling) {
            0
        } else {
            frame as i32 / 3 % 4
        };
        screen.rotated(art::thing(Thing::Bag), origin + world.bag.at.round(), Angle::turns(spin, 4));
    }
}

/// A taut rope is bright, and hums.
pub fn draw_rope([from, to]: [Point; 2], sag: i32, is_taut: bool, frame: u32, screen: &mut Screen) {
    let whole = ROPE_PIECES as i32;
    let hum = if is_taut && !screen.calm { [2, 0, -2, 0][frame as usize % 4] } else { 0 };
    let is_steep = (to.y - from.y).abs() > (to.x - from.x).abs();
    let across = if is_steep { Point::new(1, 0) } else { Point::new(0, 1) };
    let points: [Point; ROPE_PIECES + 1] = std::array::from_fn(|piece| {
        let belly = |depth: i32| 4 * depth * piece as i32 * (whole - piece as i32) / (whole * whole);
        from.toward(to, piece as u32, whole as u32) + Point::new(0, belly(sag)) + across * belly(hum)
    });
    let strands: &[(i32, Ink)] = if is_taut {
        &[(-1, Ink::BLACK), (2, Ink::BLACK), (0, Ink::WHITE), (1, Ink::YELLOW)]
    } else {
        &[(1, RUST), (0, Ink::YELLOW)]
    };
    for &(offset, ink) in strands {
        for piece in points.windows(2) {
            screen.line(piece[0] + across * offset, piece[1] + across * offset, ink);
        }
    }
}

fn stance(rigger: &Rigger, world: &World, frame: u32) -> Stance {
    let has_thrown = world.bag.flight == Flight::Thrown && world.bag.frames < THROW_FRAMES;
    match rigger.footing {
        _ if rigger.stunned > 0 || rigger.is_in_fog => [Stance::Flail, Stance::Fall][frame as usize / 5 % 2],
        _ if has_thrown => Stance::Throw,
        None if rigger.haul.is_some() || rigger.is_clamped() => Stance::Hang,
        None if rigger.flying > 0 && rigger.speed.y < Fixed::whole(2) => Stance::Tuck,
        None if rigger.is_swinging => Stance::Hang,
        None if rigger.speed.y < Fixed::ONE => Stance::Jump,
        None => Stance::Fall,
        Some(_) if rigger.is_clamped() => Stance::Clamp,
        Some(_) if rigger.is_ducking() => Stance::Duck,
        Some(_) if rigger.strain > 0 => [Stance::Flail, Stance::Land][frame as usize / 4 % 2],
        Some(_) if rigger.speed.x != Fixed::ZERO => Stance::running(frame),
        Some(_) if rigger.landing > 0 => Stance::Land,
        Some(_) if (frame + 70 * rigger.seat as u32) % 170 < 8 => Stance::Blink,
        Some(_) => Stance::Stand,
    }
}

fn draw_working(
    rigger: &Rigger,
    world: &World,
    origin: Point,
    is_cheering: bool,
    frame: u32,
    screen: &mut Screen,
) {
    let mut feet = origin + rigger.feet();
    let mut stance = stance(rigger, world, frame);
    if is_cheering && rigger.footing.is_some() {
        let hop = ((Angle::turns((frame % 30) as i32 + 15 * rigger.seat as i32, 30)).sin() * 7).round();
        (stance, feet.y) = (if hop > 0 { Stance::Cheer } else { Stance::Land }, feet.y - hop.max(0));
    }
    if rigger.landing > 0 {
        for side in [-1, 1] {
            let puff = feet + Point::new(side * (12 - rigger.landing as i32), -2);
            screen.fill(Rect::around(puff, 2, 2), Ink::WHITE);
        }
    }
    for behind in 1..=if rigger.is_flying() && rigger.speed.y < Fixed::ZERO { 3 } else { 0 } {
        screen.put(art::thing(Thing::Star), origin + (rigger.at - rigger.speed * (behind * 2 + 1)).round());
    }
    if !world.is_roped_together() && !world.bag.is_out() && stance != Stance::Tuck {
        screen.put(art::thing(Thing::Bag), feet + Point::new(-6 * rigger.facing, -7));
    }
    let sprite = art::rigger(rigger.seat, stance);
    if stance == Stance::Tuck {
        let spin = Angle::turns(rigger.facing * (frame as i32 / 2 % 8), 8);
        screen.posed(sprite, origin + rigger.at.round(), facing(rigger.facing).rotated(spin));
    } else if rigger.shield > 0 && screen.blink(frame, 4) || rigger.stunned > 0 && screen.blink(frame, 3) {
        stand(sprite, feet, facing(rigger.facing).swapping(Ink::BLACK, Ink::WHITE), screen);
    } else {
        stand(sprite, feet, facing(rigger.facing), screen);
    }
}

fn draw_falling(seat: usize, feet: Point, frames: i32, screen: &mut Screen) {
    let flown = (frames - HIT_PAUSE).max(0);
    let at = feet + Point::new(0, flown * flown / 9 - 3 * flown - 10);
    screen.burst(feet - Point::new(0, 8), art::STARS, frames);
    screen.rotated(art::rigger(seat, Stance::Flail), at, Angle::turns(flown / 4, 8));
}

/// Sprites are painted facing right.
pub fn facing(way: i32) -> Pose {
    Pose::PLAIN.flipped(if way < 0 { Flip::X } else { Flip::NONE })
}

/// Draws a sprite whose last row is the black edge under its feet.
pub fn stand(sprite: &Sprite, feet: Point, pose: Pose, screen: &mut Screen) {
    screen.posed(sprite, feet - Point::new(0, sprite.height() / 2), pose);
}
