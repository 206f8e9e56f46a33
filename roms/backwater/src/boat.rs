//! A player's gunboat: it moves along its lane, fires, is dazed, sinks and comes back.

use upright_board::{Controls, Events, Fixed, Rect, SECOND, Vector};

use crate::bat::Bat;
use crate::effect::Sight;
use crate::river::{self, MIDDLE, RIVER};
use crate::shell::{Flight, Shell};
use crate::sounds::Sfx;
use crate::world::World;

/// Pixels a frame. A dazed boat goes half as fast.
pub const SPEED: Fixed = Fixed::ratio(9, 4);
pub const HIGHEST: i32 = RIVER.y + 12;
pub const LOWEST: i32 = RIVER.bottom() - 12;
/// What can be hit is smaller than what is drawn.
const HULL: (i32, i32) = (9, 17);
/// Each boat starts this far from the middle row, so that the two do not open fire on each other.
const START_OFFSET: i32 = 26;

pub const RELOAD: u32 = 13;
const MOST_SHOTS: usize = 2;
const MUZZLE: i32 = 10;

/// Frames for which a dazed boat cannot fire or bat, and frames after that in which it cannot be dazed again.
pub const DAZE: u32 = 36;
const DAZE_GRACE: u32 = 40;
pub const SINKING: u32 = 100;
const SHIELD: u32 = 5 * SECOND / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Nobody has taken the seat.
    #[default]
    Absent,
    Afloat,
    Sinking {
        left: u32,
    },
    /// The player has no boat left.
    Out,
}

/// What a player has done, for the summary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub bugs: u32,
    pub swats: u32,
    pub returns: u32,
    pub longest_rally: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Boat {
    pub side: usize,
    pub state: State,
    pub row: Fixed,
    /// −1 while the stick is up, and 1 while it is down.
    pub steering: i32,
    pub bat: Bat,
    /// These three count frames down to 0.
    pub reload: u32,
    pub daze: u32,
    pub shield: u32,
    /// Counting the one that is afloat.
    pub lives: u32,
    pub lives_won: u32,
    pub score: u32,
    pub deeds: Deeds,
}

impl Boat {
    pub fn new(side: usize) -> Self {
        Self { side, row: Fixed::whole(MIDDLE.y + river::facing(side) * START_OFFSET), ..Self::default() }
    }

    /// Puts it on the water with this many lives.
    pub fn launch(&mut self, lives: u32) {
        (self.state, self.lives, self.shield) = (State::Afloat, lives, SHIELD);
        (self.bat, self.daze) = (Bat::default(), 0);
    }

    pub fn at(&self) -> Vector {
        river::in_front(self.side, 0, self.row)
    }

    pub fn is_afloat(&self) -> bool {
        self.state == State::Afloat
    }

    pub fn is_in_play(&self) -> bool {
        matches!(self.state, State::Afloat | State::Sinking { .. })
    }

    pub fn is_dazed(&self) -> bool {
        self.daze > DAZE_GRACE
    }

    /// Whether something in `area` hits it.
    pub fn is_hit_by(&self, area: Rect) -> bool {
        self.is_afloat() && self.shield == 0 && Rect::around(self.at().round(), HULL.0, HULL.1).overlaps(area)
    }

    pub fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }
}

pub fn step(world: &mut World, side: usize, controls: Controls, events: &mut Events) {
    let boat = &mut world.boats[side];
    match boat.state {
        State::Absent | State::Out => {}
        State::Sinking { left: 0 } if boat.lives == 0 => boat.state = State::Out,
        State::Sinking { left: 0 } => {
            boat.launch(boat.lives);
            events.play(Sfx::Launch);
        }
        State::Sinking { left } => boat.state = State::Sinking { left: left - 1 },
        State::Afloat => {
            for timer in [&mut boat.reload, &mut boat.daze, &mut boat.shield] {
                *timer = timer.saturating_sub(1);
            }
            steer(boat, controls);
            boat.bat.step(controls.has(Controls::B), !boat.is_dazed(), events);
            if controls.has(Controls::A) {
                fire(world, side, events);
            }
        }
    }
}

fn steer(boat: &mut Boat, controls: Controls) {
    boat.steering = controls.movement().map_or(0, |way| way.step().y);
    let speed = if boat.is_dazed() { SPEED / 2 } else { SPEED };
    boat.row = (boat.row + speed * boat.steering).clamp(Fixed::whole(HIGHEST), Fixed::whole(LOWEST));
}

fn fire(world: &mut World, side: usize, events: &mut Events) {
    let shots =
        world.shells.iter().filter(|shell| shell.owner == side && shell.flight == Flight::Shot).count();
    let boat = &mut world.boats[side];
    let is_ready = boat.reload == 0 && shots < MOST_SHOTS && !boat.is_dazed() && !boat.bat.is_up();
    if is_ready && world.shells.push(Shell::shot(side, river::in_front(side, MUZZLE, boat.row))) {
        boat.reload = RELOAD;
        events.play([Sfx::Shot, Sfx::SecondShot][side]);
    }
}

pub fn daze(world: &mut World, side: usize, events: &mut Events) {
    let boat = &mut world.boats[side];
    if boat.daze == 0 {
        (boat.daze, boat.bat) = (DAZE + DAZE_GRACE, boat.bat.lowered());
        events.play(Sfx::Dazed);
        events.rumble_seat(side);
    }
}

pub fn sink(world: &mut World, side: usize, events: &mut Events) {
    let boat = &mut world.boats[side];
    (boat.state, boat.lives) = (State::Sinking { left: SINKING }, boat.lives - 1);
    let at = boat.at();
    world.effects.show(Sight::Wreck, at);
    world.swarm.give_respite();
    events.play(Sfx::Sunk);
    events.rumble_seat(side);
    if world.is_human(side) {
        events.lose_life();
    }
}

/// Sinks each boat that `area` hits, and says whether there was one.
pub fn sink_any(world: &mut World, area: Rect, events: &mut Events) -> bool {
    let hit = world.boats.iter().position(|boat| boat.is_hit_by(area));
    hit.inspect(|&side| sink(world, side, events)).is_some()
}
