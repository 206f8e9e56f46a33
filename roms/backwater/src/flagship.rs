//! The flagship: a giant dragonfly. Each plate of its tail shows the multiplier of the ball that will cut it,
//! and its head can be hurt once the tail is gone.

use upright_board::{Angle, Events, Fixed, Pool, Rect, SECOND, Vector};

use crate::bug::{self, State};
use crate::effect::Sight;
use crate::river::{MIDDLE, RIVER};
use crate::shell::{Flight, Shell};
use crate::sounds::Sfx;
use crate::stages::Armour;
use crate::world::World;
use crate::{sting, swarm};

const HEAD: (i32, i32) = (23, 35);
const PLATE: (i32, i32) = (17, 13);
/// From the middle of the head to the first plate.
const NECK: i32 = 24;
const MOST_PLATES: usize = 8;

const SPEED: Fixed = Fixed::ratio(3, 2);
/// Frames that it takes to fly up the river and back.
const PATROL: i32 = 600;
const FIRST_VOLLEY: u32 = 4 * SECOND;
/// Frames between volleys: at no threat, fewer for each point of it, and at the least.
const VOLLEY_GAP: i32 = 190;
const VOLLEY_GAP_A_THREAT: i32 = 5;
const LEAST_VOLLEY_GAP: i32 = 45;
/// Its jaws open this many frames before a volley.
pub const VOLLEY_WARNING: u32 = 30;
/// Frames between two calls for a new escort.
const ESCORT_GAP: u32 = 4 * SECOND;

/// Frames after a wound in which it takes no other, so that one crossing is one wound.
const HURT: u32 = 24;
const DYING: u32 = 90;
const PLATE_POINTS: u32 = 250;
const HEAD_POINTS: u32 = 500;
const SUNK_POINTS: u32 = 5000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Plate {
    /// The heat of the ball that cuts it.
    pub heat: u32,
    /// Pixels below the head. The tail closes up after a cut.
    drop: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flagship {
    pub at: Vector,
    pub plates: Pool<Plate, MOST_PLATES>,
    pub armour: Armour,
    /// The wounds that it can still take.
    pub health: u32,
    pub age: u32,
    /// Frames left of a wound or of its death, and until the next volley.
    pub hurt: u32,
    pub reload: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    Nothing,
    TooWeak,
    Cut,
}

impl Flagship {
    /// Below the picture, ready to fly up into it.
    pub fn new(armour: Armour, column: Fixed) -> Self {
        let mut plates = Pool::default();
        for (place, &heat) in (0..).zip(armour.plates) {
            plates.push(Plate { heat, drop: NECK + place * PLATE.1 });
        }
        let at = Vector::new(column, Fixed::whole(RIVER.bottom() + 60));
        Self { at, plates, armour, health: armour.wounds, age: 0, hurt: 0, reload: FIRST_VOLLEY }
    }

    /// The tail swings more toward its tip.
    pub fn place_of(&self, plate: &Plate) -> Vector {
        let wave = Angle::turns((self.age % 110) as i32 - plate.drop, 110).sin();
        self.at + Vector::new(wave * (plate.drop - NECK / 2) / 9, Fixed::whole(plate.drop))
    }

    fn patrol(&mut self, column: Fixed) {
        let tail = self.plates.len() as i32 * PLATE.1;
        let range = (RIVER.height - HEAD.1 - tail) / 2 - 14;
        let turn = Angle::turns((self.age % PATROL as u32) as i32, PATROL);
        let goal = Vector::new(column, Fixed::whole(MIDDLE.y - tail / 2) + turn.sin() * range);
        self.at += (goal - self.at).capped(SPEED);
        for (place, plate) in (0..).zip(self.plates.iter_mut()) {
            plate.drop = (plate.drop - 1).max(NECK + place * PLATE.1);
        }
    }
}

pub fn step(world: &mut World, events: &mut Events) {
    let Some(mut ship) = world.flagship else { return };
    ship.age += 1;
    ship.hurt = ship.hurt.saturating_sub(1);
    if ship.health == 0 {
        return go_down(ship, world);
    }
    ship.patrol(world.swarm.column);
    ship.reload -= 1;
    if ship.reload == 0 {
        for side in 0..2 {
            sting::fan(world, ship.at, side, ship.armour.stings);
        }
        ship.reload = (VOLLEY_GAP - VOLLEY_GAP_A_THREAT * world.threat()).max(LEAST_VOLLEY_GAP) as u32;
        events.play(Sfx::Volley);
    }
    if ship.age.is_multiple_of(ESCORT_GAP) {
        swarm::refill(world, 1);
    }
    world.flagship = Some(ship);
}

fn go_down(ship: Flagship, world: &mut World) {
    if ship.hurt.is_multiple_of(9) {
        let round = Angle::turns(ship.hurt as i32, 23).vector(Fixed::whole(ship.hurt as i32 / 4));
        world.effects.show(if ship.hurt == 0 { Sight::Wreck } else { Sight::Blast }, ship.at + round);
    }
    world.flagship = (ship.hurt > 0).then_some(ship);
}

/// Lets a shell hit the flagship, if there is one where it is.
pub fn hit(world: &mut World, shell: &Shell, events: &mut Events) -> Hit {
    let Some(mut ship) = world.flagship.filter(|ship| ship.health > 0 && shell.flight != Flight::Lob) else {
        return Hit::Nothing;
    };
    let touches =
        |at: Vector, (width, height)| Rect::around(at.round(), width, height).overlaps(shell.area());
    if let Some(&plate) = ship.plates.iter().find(|plate| touches(ship.place_of(plate), PLATE)) {
        if shell.heat() < plate.heat {
            return Hit::TooWeak;
        }
        if ship.hurt > 0 {
            return Hit::Nothing;
        }
        world.effects.show(Sight::Blast, ship.place_of(&plate));
        world.pay(shell.owner, PLATE_POINTS * shell.multiplier(), ship.place_of(&plate));
        ship.plates.retain(|other| *other != plate);
        events.play(Sfx::Cut);
    } else if !touches(ship.at, HEAD) || ship.hurt > 0 {
        return Hit::Nothing;
    } else if !ship.plates.is_empty() || shell.heat() < ship.armour.head {
        return Hit::TooWeak;
    } else {
        ship.health -= 1;
        world.effects.show(Sight::Blast, shell.at);
        let bonus = if ship.health == 0 { SUNK_POINTS } else { 0 };
        world.pay(shell.owner, HEAD_POINTS * shell.multiplier() + bonus, ship.at);
        events.play(Sfx::Wound);
    }
    ship.hurt = HURT;
    if ship.health == 0 {
        ship.hurt = DYING;
        clear_river(world, shell.owner, events);
    }
    world.flagship = Some(ship);
    Hit::Cut
}

/// The escort dies with the flagship.
fn clear_river(world: &mut World, side: usize, events: &mut Events) {
    for place in 0..world.bugs.len() {
        if world.bugs[place].is_solid() {
            bug::kill(world, place, side, 1, events);
        }
    }
    world.bugs.iter_mut().for_each(|bug| bug.state = State::Gone);
    world.stings.clear();
    world.flagships_sunk += 1;
    events.play(Sfx::FlagshipDies);
    events.rumble();
}
