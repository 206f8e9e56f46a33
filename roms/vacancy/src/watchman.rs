//! A night watchman: he walks, dashes, spins doors, and faints at a ghost's touch.

use upright_board::{Controls, Direction, Events, Point, SECOND};

use crate::cells::{Cell, Cells, PIXEL, apart, approach, on_screen};
use crate::floors::Twist;
use crate::inks::DUST;
use crate::sounds::Sfx;
use crate::walk::{self, Stick};
use crate::world::World;
use crate::{door, fright, lamp, soup, tip};

/// Speeds, in hundredths of a pixel a frame.
pub const WALK: i32 = 135;
const WADE: i32 = 70;
const DASH: i32 = 320;
const SHOWN_OUT: i32 = 250;

/// Frames that a dash lasts, that ghosts cannot touch him from its start, and until he can dash again.
pub const DASH_FRAMES: u32 = 15;
const DASH_SAFETY: u32 = 26;
pub const RECHARGE: u32 = 3 * SECOND;
/// A dash does not leave him inside a ghost: his safety lasts until he is clear, up to this long from its start.
const LONGEST_SAFETY: u32 = SECOND;
/// Frames for which he is safe after he gets up, joins or is let out of a room.
pub const GRACE: u32 = 2 * SECOND;
/// Frames for which a press of a button waits for a door or a dash to be ready.
const BUFFER: u32 = 6;
/// Frames that a partner and a rival stay in a room that is shut on them.
const PARTNER_HELD: u32 = 20;
const RIVAL_HELD: u32 = 3 * SECOND;
/// He takes a step in this distance.
pub const STRIDE: u32 = 7 * PIXEL as u32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    /// Nobody has taken this seat.
    #[default]
    Absent,
    Walking,
    Fainted {
        frames: u32,
    },
    /// In a room that the other watchman shut. After the wait he is shown out to the doorstep.
    ShutIn {
        wait: u32,
        doorstep: Cell,
    },
    /// He has no lives left.
    Out,
}

/// What he has done in this game, for the summary and the hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deeds {
    pub lamps: u32,
    pub guests: u32,
    pub best_room: u32,
    pub spins: u32,
    pub dashes: u32,
    pub rescues: u32,
    pub deaths: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watchman {
    pub seat: usize,
    pub state: State,
    pub at: Point,
    pub facing: Direction,
    pub is_moving: bool,
    /// The distance that he has walked, which moves his legs.
    pub walked: u32,
    /// Frames left of his dash, until the next, and in which ghosts cannot touch him.
    pub dash: u32,
    pub recharge: u32,
    pub safe: u32,
    pub score: u32,
    /// These include the one that he is on.
    pub lives: u32,
    pub lives_won: u32,
    /// His place in a run of lamps, and the frame at which he lit the last.
    pub run: u32,
    pub last_lamp: u32,
    /// His partner can save each of his lives once on a floor.
    pub was_rescued: bool,
    pub deeds: Deeds,
    stick: Stick,
    held: Controls,
    /// Frames left for presses of A and B that are waiting.
    presses: [u32; 2],
}

impl Watchman {
    pub fn new(seat: usize) -> Self {
        Self {
            seat,
            state: State::Absent,
            at: Point::default(),
            facing: Direction::Down,
            is_moving: false,
            walked: 0,
            dash: 0,
            recharge: 0,
            safe: 0,
            score: 0,
            lives: 0,
            lives_won: 0,
            run: 0,
            last_lamp: 0,
            was_rescued: false,
            deeds: Deeds::default(),
            stick: Stick::default(),
            held: Controls::NONE,
            presses: [0; 2],
        }
    }

    /// Stands him in a cell, ready to go.
    pub fn start_at(&mut self, cell: Cell) {
        let Self { seat, score, lives, lives_won, deeds, .. } = *self;
        *self = Self {
            state: State::Walking,
            at: cell.centre(),
            score,
            lives,
            lives_won,
            deeds,
            ..Self::new(seat)
        };
    }

    pub fn cell(&self) -> Cell {
        Cell::containing(self.at)
    }

    pub fn is_walking(&self) -> bool {
        self.state == State::Walking
    }

    pub fn has_fainted(&self) -> bool {
        matches!(self.state, State::Fainted { .. })
    }

    pub fn is_on_floor(&self) -> bool {
        !matches!(self.state, State::Absent | State::Out)
    }

    pub fn earn(&mut self, points: u32) {
        self.score = self.score.saturating_add(points);
    }

    pub fn animate(&mut self) {
        if let State::Fainted { frames } = &mut self.state {
            *frames += 1;
        }
    }

    /// A ghost is touching him, and he is safe.
    pub fn pass_through(&mut self) {
        if self.recharge > RECHARGE - LONGEST_SAFETY {
            self.safe = self.safe.max(2);
        }
    }

    pub fn get_up(&mut self) {
        (self.state, self.safe) = (State::Walking, GRACE);
    }

    pub fn shut_in(&mut self, doorsteps: Cells, is_rival: bool) {
        let doorstep = doorsteps.iter().min_by_key(|cell| apart(cell.centre(), self.at)).unwrap_or_default();
        self.state = State::ShutIn { wait: if is_rival { RIVAL_HELD } else { PARTNER_HELD }, doorstep };
        (self.is_moving, self.dash) = (false, 0);
    }
}

pub fn step(world: &mut World, seat: usize, held: Controls, events: &mut Events) {
    let watchman = &mut world.watchmen[seat];
    let pressed = held.without(watchman.held);
    watchman.held = held;
    let wanted = watchman.stick.read(held, pressed);
    for (left, button) in watchman.presses.iter_mut().zip([Controls::A, Controls::B]) {
        *left = if pressed.has(button) { BUFFER } else { left.saturating_sub(1) };
    }
    if watchman.recharge == 1 && watchman.is_walking() {
        events.play(Sfx::DashReady);
    }
    for frames in [&mut watchman.dash, &mut watchman.recharge, &mut watchman.safe] {
        *frames = frames.saturating_sub(1);
    }
    match watchman.state {
        State::Walking => {
            use_buttons(world, seat, events);
            walk(world, seat, wanted, events);
            lamp::touch(world, seat, events);
            tip::touch(world, seat, events);
        }
        State::Fainted { frames } => fright::lie(world, seat, frames, events),
        State::ShutIn { wait: 0, doorstep } => {
            watchman.at = approach(watchman.at, doorstep.centre(), SHOWN_OUT);
            if watchman.at == doorstep.centre() {
                watchman.get_up();
            }
        }
        State::ShutIn { wait, doorstep } => watchman.state = State::ShutIn { wait: wait - 1, doorstep },
        State::Absent | State::Out => {}
    }
}

fn use_buttons(world: &mut World, seat: usize, events: &mut Events) {
    if world.watchmen[seat].presses[0] > 0 && door::spin(world, seat, events) {
        world.watchmen[seat].presses[0] = 0;
    }
    let watchman = &mut world.watchmen[seat];
    if watchman.presses[1] > 0 && watchman.recharge == 0 {
        (watchman.dash, watchman.recharge) = (DASH_FRAMES, RECHARGE);
        watchman.safe = watchman.safe.max(DASH_SAFETY);
        watchman.deeds.dashes += 1;
        world.particles.burst(on_screen(watchman.at), DUST);
        events.play(Sfx::Dash);
    }
}

fn walk(world: &mut World, seat: usize, wanted: [Option<Direction>; 2], events: &mut Events) {
    let is_wading = soup::covers(world, world.watchmen[seat].at);
    let (ways, watchman) = (world.ways, &mut world.watchmen[seat]);
    let speed = match watchman.dash {
        0 if is_wading => WADE,
        0 => WALK,
        _ => DASH,
    };
    let from = walk::off_walls(ways, watchman.at);
    let is_pushing = wanted != [None; 2];
    let is_sliding = is_pushing || world.floor.twist == Twist::Slippery;
    // Pushing at a wall keeps him going as he was, until an opening comes.
    let onward = (watchman.dash > 0 || watchman.is_moving && is_sliding).then_some(watchman.facing);
    let is_open = |&way: &Direction| ways.step(watchman.cell(), way).is_some();
    let turn = wanted.into_iter().flatten().find(is_open);
    let turn = turn.or(wanted.into_iter().flatten().find(|&way| walk::can_go(ways, from, way)));

    watchman.at = from;
    if let Some(way) = turn.or(onward) {
        let has_turned;
        (watchman.at, has_turned) = walk::advance(ways, from, way, speed);
        if has_turned {
            watchman.facing = way;
            watchman.stick.forget(way);
        }
    }
    watchman.is_moving = watchman.at != from;
    if watchman.is_moving {
        let before = watchman.walked / (2 * STRIDE);
        watchman.walked += speed as u32;
        if watchman.walked / (2 * STRIDE) != before {
            events.play(if speed == WADE { Sfx::Squelch } else { Sfx::Step });
        }
    }
}
