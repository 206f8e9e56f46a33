//! Bugs, the flagship, stings and flotsam.

use upright_board::{Angle, Fixed, Font, Ink, Pen, Point, Pose, Rect, Screen, Vector};

use super::art::{self, ART, DEEP, HEAT_INKS, SHALLOW};
use crate::bug::{Bug, State, UPSTREAM};
use crate::flagship::{Flagship, VOLLEY_WARNING};
use crate::flotsam::{Flotsam, Junk};
use crate::river::RIVER;
use crate::sting::Sting;

/// From a flier to its shadow on the water.
const SHADOW: Point = Point::new(3, 5);
/// A bug is drawn in one of this many directions, so that it does not shimmer as it turns.
const DIRECTIONS: u16 = 16;
/// From the middle of the flagship's head to the root of its wings.
const SHOULDER: Point = Point::new(0, 6);

/// Under reduced flashing: the pixels of one of the flagship's steps, and the frames that its tail holds still.
const CALM_STEP: i32 = 7;
const CALM_HOLD: u32 = 30;

fn pose_of(bug: &Bug) -> Pose {
    let direction = (bug.heading - UPSTREAM).nearest_of(DIRECTIONS);
    Pose::PLAIN.rotated(Angle::turns(direction as i32, DIRECTIONS.into()))
}

/// A wave of wingbeats runs down the formation, and a bug that has left it beats faster.
fn wingbeat(bug: &Bug, frame: u32, screen: &Screen) -> u32 {
    match bug.state {
        State::Home if screen.calm => 0,
        State::Home => art::beat(screen, frame.wrapping_add((bug.slot.y / 4 + 40) as u32), 16),
        _ => art::beat(screen, frame, 4),
    }
}

pub fn draw_bugs(bugs: &[Bug], frame: u32, screen: &mut Screen) {
    let shown = || bugs.iter().filter(|bug| bug.is_shown());
    for bug in shown() {
        let sprite = ART.bug(bug.kind, wingbeat(bug, frame, screen));
        screen.posed(sprite, bug.at.round() + SHADOW, pose_of(bug).all_in(DEEP));
    }
    let is_home = |bug: &&Bug| bug.state == State::Home;
    for bug in shown().filter(is_home).chain(shown().filter(|bug| !is_home(bug))) {
        if bug.state == State::Aiming {
            draw_aim(bug, screen);
        }
        screen.posed(ART.bug(bug.kind, wingbeat(bug, frame, screen)), bug.at.round(), pose_of(bug));
    }
}

/// The line along which a darter is about to dash.
fn draw_aim(bug: &Bug, screen: &mut Screen) {
    let ink = if screen.blink(bug.age, 4) { Ink::WHITE } else { Ink::ORANGE };
    for dash in 2..(bug.age as i32 * 2).min(18) {
        let along = |pixels| (bug.at + bug.heading.vector(Fixed::whole(pixels))).round();
        screen.line(along(dash * 7), along(dash * 7 + 3), ink);
    }
}

/// A large pattern that glides is flashing, so under reduced flashing the flagship moves in steps.
fn stepwise(ship: &Flagship) -> Flagship {
    let row = (ship.at.y.round() + CALM_STEP / 2).div_euclid(CALM_STEP) * CALM_STEP;
    let at = Vector::new(ship.at.x, Fixed::whole(row));
    Flagship { at, age: ship.age / CALM_HOLD * CALM_HOLD, ..*ship }
}

pub fn draw_flagship(ship: &Flagship, screen: &mut Screen) {
    let ship = &if screen.calm { stepwise(ship) } else { *ship };
    let at = ship.at.round();
    let is_dying = ship.health == 0;
    let wings = ART.wings.sprite(0, if screen.calm || is_dying { 1 } else { ship.age as usize / 3 });
    let head = ART.flagship.sprite(0, usize::from(ship.reload < VOLLEY_WARNING || is_dying));
    screen.posed(head, at + SHADOW * 2, Pose::PLAIN.all_in(DEEP));
    for plate in ship.plates.iter() {
        screen.posed(&ART.plate, ship.place_of(plate).round() + SHADOW * 2, Pose::PLAIN.all_in(DEEP));
    }
    screen.posed(wings, at + SHOULDER, if screen.calm { Pose::PLAIN.all_in(SHALLOW) } else { Pose::PLAIN });
    if let Some(last) = ship.plates.last() {
        let tip = ship.place_of(last).round();
        for way in [-1, 1] {
            let spike = [(way * 6, 4), (way * 7, 17), (way, 4)].map(|corner| tip + corner.into());
            screen.polygon(&spike, Ink::WHITE);
        }
    }
    for plate in ship.plates.iter().rev() {
        draw_plate(ship.place_of(plate).round(), plate.heat, screen);
    }
    let is_lit = ship.hurt > 0 && ship.plates.is_empty() && !screen.calm && screen.blink(ship.hurt, 3);
    screen.posed(head, at, if is_lit { Pose::PLAIN.all_in(Ink::WHITE) } else { Pose::PLAIN });
    if ship.plates.is_empty() && !is_dying {
        draw_label(at + Point::new(0, 18), ship.armour.head, screen);
        for wound in 0..ship.health as i32 {
            let pip = at + Point::new(7 * wound - 7 * (ship.health as i32 - 1) / 2, -23);
            screen.disc(pip, 3, Ink::BLACK);
            screen.disc(pip, 2, Ink::RED);
        }
    }
}

fn draw_plate(at: Point, heat: u32, screen: &mut Screen) {
    screen.posed(&ART.plate, at, Pose::PLAIN.swapping(Ink::YELLOW, HEAT_INKS[heat as usize]));
    screen.text(
        at - Point::new(0, 2),
        Pen::new(Font::Small, Ink::WHITE).centred(),
        format_args!("×{}", 1 << heat),
    );
}

fn draw_label(at: Point, heat: u32, screen: &mut Screen) {
    screen.edged_text(
        at,
        Pen::new(Font::Bold, HEAT_INKS[heat as usize]).centred(),
        format_args!("×{}", 1 << heat),
    );
}

/// A dart, so that it is not taken for a ball.
pub fn draw_sting(sting: &Sting, screen: &mut Screen) {
    let along = |pixels: i32| (sting.at + sting.velocity.with_length(Fixed::ONE) * pixels).round();
    for (pixels, size) in [(-7, 3), (-4, 5), (0, 7), (4, 3)] {
        screen.fill(Rect::around(along(pixels), size, size), Ink::BLACK);
    }
    for (pixels, size) in [(-4, 3), (0, 5)] {
        screen.fill(Rect::around(along(pixels), size, size), Ink::PURPLE);
    }
    screen.fill(Rect::around(along(0), 3, 3), Ink::WHITE);
    screen.line(along(-7), along(4), Ink::WHITE);
}

pub fn draw_flotsam(junk: &Flotsam, frame: u32, screen: &mut Screen) {
    let at = junk.at.round();
    match junk.kind {
        Junk::Log => {
            screen.outline(junk.area().inset(-2), 1, SHALLOW);
            screen.put(&ART.log, at);
        }
        Junk::Mine if at.y < RIVER.y - 6 => {
            let ink = if screen.blink(frame, 6) { Ink::RED } else { Ink::WHITE };
            screen.edged_text((at.x, RIVER.y + 3), Pen::new(Font::Large, ink).centred(), "!");
        }
        Junk::Mine => {
            screen.dotted_circle(at, 8 + art::beat(screen, frame, 8) as i32 % 3, 2, Ink::CYAN);
            screen.put(ART.mine(art::beat(screen, frame, 10)), at);
        }
    }
}
