//! The clock at the top of every floor. The ghosts come out of it, and when it strikes midnight they pass
//! through walls and grow ever faster.

use upright_board::{Dice, Events, SECOND};

use crate::cells::{COLUMNS, Cell};
use crate::floors::Goal;
use crate::ghost::{Ghost, Kind};
use crate::sounds::Sfx;
use crate::world::World;

/// The cell under the clock.
pub const CELL: Cell = Cell::new(COLUMNS / 2, 0);
/// Frames before the first ghost, and between two ghosts.
const FIRST_WAIT: u32 = 2 * SECOND;
const BETWEEN: u32 = 28;
const BETWEEN_DANCERS: u32 = 12;
/// After a room is shut it sends none for this long, and a second more for each guest.
const REST: u32 = 2 * SECOND;
/// The very first ghost leaves time to learn the stick and the lamps.
const FIRST_FLOORS_WAIT: u32 = 5 * SECOND;
/// On the first floors, a lost life makes the next one easier: the ghosts are later, slower, and one fewer.
const GENTLE_FLOORS: u32 = 2;
const GENTLE_WAIT: u32 = 7 * SECOND;
const GENTLE_PACE_DROP: i32 = 10;
const GENTLEST_PACE: i32 = 40;
/// Each further life lost on a floor delays the ghosts by another second, up to this. It is long enough to
/// reach a lamp beside the clock.
const LONGEST_WAIT: u32 = 8 * SECOND;
/// It ticks aloud for this long before midnight.
pub const WARNING: u32 = 10 * SECOND;
/// A lost life leaves at least this long.
const LEAST_AFTER_DEATH: u32 = 40 * SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    /// Frames from the start of the floor to midnight, those that are left, and those since.
    pub whole: u32,
    pub left: u32,
    pub late: u32,
    /// Frames until it may send a ghost.
    wait: u32,
    /// The ghosts that it has sent on this floor.
    pub sent: usize,
    /// How many of the floor's cast it leaves out.
    spared: usize,
    /// The lives lost on this floor.
    deaths: u32,
}

impl Clock {
    /// The dice delay the first ghost by up to a second, so that no one route works in every game.
    pub fn new(time: u32, floor: u32, dice: &mut Dice) -> Self {
        let wait = dice.below(SECOND) + if floor == 1 { FIRST_FLOORS_WAIT } else { FIRST_WAIT };
        Self { whole: time, left: time, wait, ..Self::default() }
    }

    pub fn is_midnight(self) -> bool {
        self.left == 0
    }
}

pub fn rest(world: &mut World, guests: u32) {
    if world.floor.goal != Goal::Dance {
        world.clock.wait = REST + guests * SECOND;
    }
}

/// A life has been lost.
pub fn set_back(world: &mut World) {
    let clock = &mut world.clock;
    let wait = (FIRST_WAIT + clock.deaths * SECOND).min(LONGEST_WAIT);
    (clock.left, clock.late, clock.wait) = (clock.left.max(LEAST_AFTER_DEATH), 0, wait);
    clock.deaths += 1;
    if world.number <= GENTLE_FLOORS {
        clock.spared = (clock.spared + 1).min(world.floor.cast.len() - 1);
        (clock.wait, world.pace) = (GENTLE_WAIT, (world.pace - GENTLE_PACE_DROP).max(GENTLEST_PACE));
    }
}

pub fn step(world: &mut World, events: &mut Events) {
    let clock = &mut world.clock;
    match clock.left {
        0 => clock.late += 1,
        1 => events.play(Sfx::Midnight),
        left if left <= WARNING && left.is_multiple_of(SECOND) => events.play(Sfx::Tick),
        _ => {}
    }
    clock.left = clock.left.saturating_sub(1);
    clock.wait = clock.wait.saturating_sub(1);
    if clock.wait > 0 {
        return;
    }
    if let Some(kind) = next_ghost(world)
        && world.ghosts.push(Ghost::new(kind, CELL))
    {
        world.clock.wait = if kind == Kind::Dancer { BETWEEN_DANCERS } else { BETWEEN };
        world.clock.sent += 1;
        events.play(if kind == Kind::Manager { Sfx::Bellow } else { Sfx::Wail });
    }
}

/// The first of the floor's cast who is missing. Dancers are sent only once.
fn next_ghost(world: &World) -> Option<Kind> {
    let cast = &world.floor.cast[world.clock.spared..];
    if world.floor.goal == Goal::Dance {
        return cast.get(world.clock.sent).copied();
    }
    let counts = |ghost: &&Ghost| ghost.is_awake() || ghost.kind == Kind::Manager;
    let present = |kind| world.ghosts.iter().filter(counts).filter(|ghost| ghost.kind == kind).count();
    let wanted = |place: usize| cast[..=place].iter().filter(|&&kind| kind == cast[place]).count();
    (0..cast.len()).find(|&place| present(cast[place]) < wanted(place)).map(|place| cast[place])
}
