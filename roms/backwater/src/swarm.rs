//! The formation: how it comes in, how it moves, and when it sends divers.

use upright_board::{Angle, Events, Fixed, Point, Pool, SECOND, Vector};

use crate::bug::{Bug, Kind, State};
use crate::river::{self, MIDDLE};
use crate::sounds::Sfx;
use crate::stages::Motion;
use crate::world::{MOST_BUGS, World};

/// Pixels from one place in a formation to the next.
const PITCH: i32 = 17;
/// Facing one boat, the formation keeps this much farther off.
const STAND_OFF: i32 = 24;
const DRIFT: Fixed = Fixed::ratio(1, 2);

/// The frame of a stage in which the first bug comes in, and the frames between two in one stream.
const FIRST_ENTRY: u32 = SECOND;
const ENTRY_GAP: u32 = 8;
const FIRST_DIVE: u32 = 4 * SECOND;
/// After a boat sinks there is no dive for this long.
const RESPITE: u32 = 5 * SECOND;

/// Reserves fill the gaps in a formation: one for each stage that has gone before, up to a limit, and more
/// against two boats. They come in squads.
const MOST_RESERVES: u32 = 18;
const RESERVES_FOR_TWO: u32 = 12;
const SQUAD: u32 = 6;
const FIRST_SQUAD: u32 = 6 * SECOND;
const SQUAD_GAP: u32 = 2 * SECOND;

/// Frames between dives at no threat, the threat that halves that, and the least.
const DIVE_GAP: i32 = 400;
const HALVING_THREAT: i32 = 2;
const LEAST_DIVE_GAP: i32 = 24;
/// With this few left, they dive twice as often.
const STRAGGLERS: usize = 5;
/// Points of threat for each wingman that a diver takes along, and the most.
const THREAT_A_WINGMAN: i32 = 4;
const MOST_WINGMEN: i32 = 4;
const WINGMAN_RANGE: Fixed = Fixed::whole(26);

pub const MAYFLIES: u32 = 40;
const MAYFLIES_A_STREAM: u32 = 8;
const MAYFLY_GAP: u32 = 19;
const STREAM_GAP: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swarm {
    /// The column of the formation's middle.
    pub column: Fixed,
    motion: Motion,
    frames: u32,
    next_dive: u32,
    pub reserves: u32,
}

impl Swarm {
    pub fn new(column: Fixed, motion: Motion) -> Self {
        Self { column, motion, frames: 0, next_dive: FIRST_DIVE, reserves: 0 }
    }

    /// The formation as it is in the middle of the current run of `hold` frames.
    pub fn held_for(self, hold: u32) -> Self {
        Self { frames: self.frames / hold * hold + hold / 2, ..self }
    }

    pub fn give_respite(&mut self) {
        self.next_dive = self.frames + RESPITE;
    }

    /// Where a slot of the formation is now.
    pub fn place(&self, slot: Point) -> Vector {
        let turn = |period: u32| Angle::turns((self.frames % period) as i32, period as i32);
        let down = |pixels: Fixed| Vector::new(Fixed::ZERO, pixels);
        let rest = Vector::from(slot);
        let moved = match self.motion {
            Motion::Sway => rest + down(turn(360).sin() * 26),
            Motion::Breathe => rest * (Fixed::ratio(9, 8) + turn(200).sin() / 8) + down(turn(520).sin() * 10),
            Motion::Shuttle => rest + down(turn(240).sin() * if slot.x / PITCH % 2 == 0 { 22 } else { -22 }),
            Motion::Ripple => {
                let across = (turn(150) + Angle::turns(slot.y, 170)).sin() * 14;
                rest + Vector::new(across, turn(400).sin() * 18)
            }
            Motion::Wheel => rest.rotated(turn(540)) + down(turn(420).sin() * 34),
        };
        Vector::new(self.column, Fixed::whole(MIDDLE.y)) + moved
    }
}

/// The column that the formation makes for.
pub fn wanted_column(world: &World) -> Fixed {
    let away = |side: usize| i32::from(world.boats[side].is_in_play()) * river::facing(side) * STAND_OFF;
    Fixed::whole(MIDDLE.x + away(0) + away(1))
}

/// The bugs of a stage's picture, waiting to come in by four streams. The first frame of the stage is 0.
pub fn formation(picture: &str) -> Pool<Bug, MOST_BUGS> {
    let (mut bugs, mut streams) = (Pool::default(), [[0; 2]; 2]);
    let rows = picture.split_whitespace().count() as i32;
    for (row, letters) in (0..).zip(picture.split_whitespace()) {
        for (column, kind) in (0..).zip(letters.bytes().map(kind_of)) {
            let Some(kind) = kind else { continue };
            let slot = Point::new(column - letters.len() as i32 / 2, row - rows / 2) * PITCH;
            let side = if slot.x == 0 { row as usize % 2 } else { usize::from(slot.x > 0) };
            let mut bug = Bug { kind, slot, side, ..Bug::default() };
            let sent = &mut streams[usize::from(bug.is_from_top())][side];
            bug.state =
                State::Waiting(FIRST_ENTRY + *sent * ENTRY_GAP + u32::from(!bug.is_from_top()) * SECOND);
            *sent += 1;
            bugs.push(bug);
        }
    }
    bugs
}

fn kind_of(letter: u8) -> Option<Kind> {
    Some(match letter {
        b'm' => Kind::Midge,
        b'W' => Kind::Wasp,
        b'B' => Kind::Beetle,
        b'F' => Kind::Firefly,
        b'D' => Kind::Darter,
        b'S' => Kind::Spider,
        b'O' => Kind::Moth,
        _ => return None,
    })
}

/// The streams of a bonus stage, which swing up to `width` pixels to each side.
pub fn mayflies(width: i32) -> Pool<Bug, MOST_BUGS> {
    let mut bugs = Pool::default();
    for number in 0..MAYFLIES {
        let (stream, place) = (number / MAYFLIES_A_STREAM, number % MAYFLIES_A_STREAM);
        let way = if stream.is_multiple_of(2) { -1 } else { 1 };
        let slot = Point::new(way * width * (stream as i32 + 3) / 7, way);
        let state = State::Waiting(2 * FIRST_ENTRY + stream * STREAM_GAP + place * MAYFLY_GAP);
        bugs.push(Bug { kind: Kind::Mayfly, state, slot, ..Bug::default() });
    }
    bugs
}

/// The reserves with which a stage begins. A flagship calls for its own.
pub fn reserves(world: &World) -> u32 {
    if world.stage().flagship.is_some() || world.stage().mayflies.is_some() {
        return 0;
    }
    (world.number - 1).min(MOST_RESERVES) + u32::from(world.has_two_boats()) * RESERVES_FOR_TWO
}

/// Sends up to `most` bugs to empty places of the formation, and says how many it sent.
pub fn refill(world: &mut World, most: u32) -> u32 {
    let mut empty = formation(world.stage().picture);
    let shares_place = |a: Point, b: Point| a.x == b.x && (a.y - b.y).abs() < PITCH / 2;
    empty.retain(|new| !world.bugs.iter().any(|bug| shares_place(bug.slot, new.slot)));
    world.dice.shuffle(&mut empty);
    for (place, &bug) in (0..most).zip(empty.iter()) {
        world.bugs.push(Bug { state: State::Waiting(world.frames + place * ENTRY_GAP), ..bug });
    }
    most.min(empty.len() as u32)
}

pub fn step(world: &mut World, events: &mut Events) {
    if world.swarm.reserves > 0 && world.frames >= FIRST_SQUAD && world.frames.is_multiple_of(SQUAD_GAP) {
        world.swarm.reserves -= refill(world, world.swarm.reserves.min(SQUAD));
    }
    let wanted = wanted_column(world);
    let swarm = &mut world.swarm;
    swarm.column += (wanted - swarm.column).clamp(-DRIFT, DRIFT);
    swarm.frames += 1;
    if swarm.frames >= swarm.next_dive {
        send_divers(world, events);
        let mut gap =
            (DIVE_GAP * HALVING_THREAT / (HALVING_THREAT + world.threat())).max(LEAST_DIVE_GAP) as u32;
        if world.bugs.len() <= STRAGGLERS && world.flagship.is_none() {
            gap /= 2;
        }
        if world.has_two_boats() {
            gap = gap * 2 / 3;
        }
        world.swarm.next_dive = world.swarm.frames + gap;
    }
}

/// Sends one bug, and those of its kind that are next to it.
fn send_divers(world: &mut World, events: &mut Events) {
    let Some(side) = world.pick_target() else { return };
    let at_home = || world.bugs.iter().filter(|bug| bug.state == State::Home);
    let Some(&leader) = at_home().nth(world.dice.below(at_home().count() as u32) as usize) else { return };
    let wingmen = (world.threat() / THREAT_A_WINGMAN).clamp(0, MOST_WINGMEN) as usize;
    let squad = world.bugs.iter_mut().filter(|bug| {
        bug.state == State::Home && bug.kind == leader.kind && (bug.at - leader.at).length() <= WINGMAN_RANGE
    });
    for bug in squad.take(1 + wingmen) {
        bug.side = side;
        bug.enter(State::Peeling);
    }
    events.play(Sfx::Dive);
}
