//! Buttons that appear over a rigger when one would help, until he has shown that he knows it.

use upright_board::{Font, Ink, Pen, Point, Rect, Screen};

use crate::bag;
use crate::enemy::Enemy;
use crate::rigger::Rigger;
use crate::stages::CELL;
use crate::world::World;

/// A hint stops once he has done the thing this often.
const ENOUGH: u32 = 2;
/// Past this stage only a player who has just joined, and made no more jumps than this, gets hints.
const LAST_STAGE: u32 = 3;
const NEWCOMERS_JUMPS: u32 = 15;
const NEAR: i32 = 76;
const ABOVE_THE_HEAD: Point = Point::new(0, -30);

pub fn draw(world: &World, origin: Point, frame: u32, screen: &mut Screen) {
    for rigger in world.working() {
        let hint = match world.is_roped_together() {
            _ if must_catch(rigger, world) => Some("B"),
            _ if world.number > LAST_STAGE && rigger.deeds.jumps > NEWCOMERS_JUMPS => None,
            true => for_pair(rigger, world).or_else(|| for_anyone(rigger, world)),
            false => for_one(rigger, world).or_else(|| for_anyone(rigger, world)),
        };
        if let Some(buttons) = hint {
            draw_buttons(buttons, origin + rigger.feet() + ABOVE_THE_HEAD, screen.blink(frame, 14), screen);
        }
    }
}

fn level_with<'a>(rigger: &Rigger, world: &'a World) -> impl Iterator<Item = &'a Enemy> {
    let feet = rigger.feet();
    world.enemies.iter().filter(move |enemy| enemy.kind.worth().is_some() && enemy.feet.round().y == feet.y)
}

fn for_one(rigger: &Rigger, world: &World) -> Option<&'static str> {
    let is_ahead = |enemy: &Enemy| (0..NEAR).contains(&((enemy.feet - rigger.at).x.round() * rigger.facing));
    if rigger.deeds.swept < ENOUGH && level_with(rigger, world).any(is_ahead) {
        return Some("B");
    }
    let has_ring = rigger.footing.is_some() && bag::ring_in_range(rigger, &world.tower, 0).is_some();
    (has_ring && rigger.deeds.flights < ENOUGH).then_some("↑B")
}

fn for_pair(rigger: &Rigger, world: &World) -> Option<&'static str> {
    let partner = &world.riggers[1 - rigger.seat];
    let span = partner.feet() - rigger.feet();
    let is_between = |enemy: &Enemy| (enemy.feet.x < rigger.at.x) != (enemy.feet.x < partner.at.x);
    let can_sweep = rigger.deeds.swept < ENOUGH && span.y == 0 && level_with(rigger, world).any(is_between);
    let can_haul = partner.deeds.flights < ENOUGH && span.y >= 3 * CELL && rigger.footing.is_some();

    if rigger.is_clamped() {
        None
    } else if partner.is_clamped() && rigger.deeds.flights < ENOUGH && !rigger.is_flying() {
        Some("A")
    } else {
        (can_sweep || can_haul).then_some("B")
    }
}

fn must_catch(rigger: &Rigger, world: &World) -> bool {
    if !world.is_roped_together() {
        return bag::can_rescue(rigger);
    }
    let is_partner_sinking = world.riggers[1 - rigger.seat].is_in_fog;
    !rigger.is_clamped() && (rigger.strain > 0 || is_partner_sinking)
}

fn for_anyone(rigger: &Rigger, world: &World) -> Option<&'static str> {
    let has_floor_above = world.tower.floor_at(rigger.feet() - Point::new(0, 2 * CELL)).is_some();
    (rigger.deeds.jumps < ENOUGH && rigger.footing.is_some() && has_floor_above).then_some("A")
}

/// A row of arcade buttons round `centre`, each with one letter.
pub fn draw_buttons(letters: &str, centre: Point, is_pressed: bool, screen: &mut Screen) {
    const PITCH: i32 = 14;
    let left = centre.x - PITCH * (letters.chars().count() as i32 - 1) / 2;
    for (place, letter) in (0..).zip(letters.chars()) {
        let base = Point::new(left + place * PITCH, centre.y);
        let top = base - Point::new(0, if is_pressed { 0 } else { 2 });
        for at in [base, top] {
            screen.disc(at, 7, Ink::BLACK);
        }
        screen.fill(Rect::around(base + Point::new(0, 4), 7, 4), Ink::GREY);
        screen.disc(top, 6, Ink::WHITE);
        screen.text(top - Point::new(2, 3), Pen::new(Font::Normal, Ink::BLACK), letter);
    }
}
