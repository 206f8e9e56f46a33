//! The boats with their bats, and the gators that stand in for a partner.

use upright_board::{Angle, Fixed, Ink, Point, Rect, Screen};

use super::art::{self, ART, DEEP, SHALLOW, SIDE_INKS};
use crate::bat::{self, HALF_SPAN, REACH};
use crate::boat::{Boat, RELOAD};
use crate::effect::{Effect, Sight};
use crate::river::{self, LANES, RIVER};

/// The bat's sweep: frames that it takes, and degrees to each side of straight ahead.
const SWEEP: u32 = 6;
const SWEEP_DEGREES: i32 = 70;
const RECOIL: u32 = 4;

const GATORS: i32 = 6;
const GATOR_PITCH: i32 = RIVER.height / GATORS;

pub fn draw_boat(boat: &Boat, frame: u32, screen: &mut Screen) {
    let (mut at, facing) = (boat.at().round(), river::facing(boat.side));
    draw_wake(at, frame, screen);
    let mut pose = art::livery(boat.side);
    if boat.is_dazed() {
        pose = pose.rotated(Angle::degrees((Angle::turns(boat.daze as i32, 18).sin() * 22).round()));
    }
    let has_fired = boat.reload + RECOIL > RELOAD;
    if has_fired {
        at.x -= facing;
    }
    let sprite = ART.boat.sprite(has_fired.into(), art::beat(screen, frame, 4) as usize);
    screen.posed(sprite, at + Point::new(2, 2), pose.all_in(DEEP));
    screen.posed(sprite, at, pose);
    if has_fired && !screen.calm {
        screen.put(ART.burst.sprite(0, 0), at + Point::new(facing * 13, 0));
    }
    draw_bat(boat, screen);
    if boat.is_dazed() {
        for star in 0..3 {
            let round = (Angle::turns(boat.daze as i32, 24) + Angle::turns(star, 3)).vector(Fixed::whole(13));
            screen.fill(Rect::around(at + round.round(), 5, 1), Ink::YELLOW);
            screen.fill(Rect::around(at + round.round(), 1, 5), Ink::YELLOW);
        }
    } else if boat.shield > 2 && (boat.shield > 40 || screen.blink(frame, 4)) {
        screen.dotted_circle(at, 18, 3, SIDE_INKS[boat.side]);
    }
}

/// Foam from the bow and from the paddle wheel.
fn draw_wake(at: Point, frame: u32, screen: &mut Screen) {
    let flow = if screen.calm { 0 } else { (frame % 8) as i32 / 2 };
    for step in 0..6 {
        let back = step * 4 + flow;
        let ink = [Ink::WHITE, Ink::CYAN, SHALLOW][step as usize / 2];
        for way in [-1, 1] {
            screen.fill(Rect::around(at + Point::new(way * (4 + back / 3), back - 13), 1, 2), ink);
            screen.fill(Rect::around(at + Point::new(way * (2 + back / 5), back + 15), 3 - step / 2, 1), ink);
        }
    }
}

/// The bat is held back when it is ready. While it is up, an arc shows all that it covers.
fn draw_bat(boat: &Boat, screen: &mut Screen) {
    let swing = boat.bat.swing.unwrap_or(0);
    let (at, facing) = (boat.at().round(), river::facing(boat.side));
    let swept = SWEEP_DEGREES * (2 * swing.min(SWEEP) as i32 - SWEEP as i32) / SWEEP as i32;
    if boat.bat.is_up() {
        let thickness = if swing + 4 < bat::UP { 4 } else { 2 };
        for row in -HALF_SPAN..=HALF_SPAN {
            let edge = REACH - row * row / 26;
            for depth in 0..(thickness - row.abs() / 6).max(1) {
                let ink = if depth == 0 || boat.bat.has_hit { Ink::WHITE } else { SIDE_INKS[boat.side] };
                screen.plot(at + Point::new(facing * (edge - depth), row), ink);
            }
        }
    }
    let angle = if boat.side == 0 { Angle::degrees(swept) } else { Angle::HALF - Angle::degrees(swept) };
    let pose = art::livery(0).swapping(SIDE_INKS[0], SIDE_INKS[boat.side]).rotated(angle);
    screen.posed(&ART.bat, at + angle.vector(Fixed::whole(12)).round(), pose);
}

/// A line of gators in a side's lane. The nearest answers each shell among the `effects`.
pub fn draw_gators(side: usize, effects: &[Effect], frame: u32, screen: &mut Screen) {
    for number in 0..GATORS {
        let stroke = art::beat(screen, frame + number as u32 * 13, 9) as usize;
        let stagger = if number % 2 == 0 { 1 } else { -3 } * river::facing(side);
        let at = Point::new(LANES[side] + stagger, RIVER.y + GATOR_PITCH / 2 + number * GATOR_PITCH + 2);
        let is_near = |effect: &&Effect| {
            (effect.at.x - at.x).abs() < 20
                && ((effect.at.y - RIVER.y) / GATOR_PITCH).min(GATORS - 1) == number
        };
        let answer = effects.iter().filter(is_near).find_map(|effect| match effect.sight {
            Sight::Slap => Some(usize::from(effect.age > 8)),
            Sight::Gulp => Some(2 + usize::from(effect.age > 10)),
            _ => None,
        });
        let sprite = answer.map_or(ART.gator.sprite(0, stroke), |column| ART.gator.sprite(1, column));
        screen.posed(sprite, at, art::mirrored(side));
    }
}
