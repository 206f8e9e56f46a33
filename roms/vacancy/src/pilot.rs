//! The demo pilot, who is also the CPU rival in versus: changing it changes those games.
//!
//! It goes for the best prize that it can reach before a ghost does. One prize is a doorstep to which the
//! ghosts will come through the room.

use upright_board::{Controls, Dice, Direction, Pool, SECOND};

use crate::cells::{CELL_COUNT, Cell, Cells, PIXEL, SIDE, apart, main_way};
use crate::floors::Goal;
use crate::ghost::{Ghost, Kind, State};
use crate::tip::{self, Tip};
use crate::watchman::WALK;
use crate::world::World;
use crate::{door, fright, hunts, lamp, room};

/// Frames between two looks at the floor.
const REACTION: u32 = 6;
/// What each prize is worth, and what a step costs.
const LAMP: i32 = 200;
const SHUT_DOOR: i32 = 190;
const TIP: i32 = 250;
const AMBUSH: i32 = 230;
const AMBUSH_A_GUEST: i32 = 12;
const PARTNER: i32 = 400;
const STEP: i32 = 10;
const WHIM: u32 = 8;
/// Any prize is worth this much more than safety alone, and the one that it has chosen this much more again.
const ANY_PRIZE: i32 = 200;
const CHOSEN: i32 = 25;
/// It waits at a doorstep for ghosts that are up to this many steps away, while there is this much time.
const PATIENCE: u8 = 11;
const HURRY: u32 = 25 * SECOND;
/// With this little time left, it goes straight for the lamps and trusts to its dash.
const LAST_CHANCE: u32 = 12 * SECOND;
/// It slams a door, or dashes, when a ghost is this near.
const SLAM_AT: i32 = 27 * PIXEL;
const DASH_AT: i32 = 22 * PIXEL;
const PANIC_AT: i32 = 13 * PIXEL;
/// With fewer safe cells than this to go to, it is cornered.
const CORNERED: usize = 4;
const DASH_STEPS: i32 = 4;

type Distances = [u8; CELL_COUNT];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pilot {
    /// Frames until it looks again.
    wait: u32,
    /// The way that it is going. With none, it stands in the middle of its cell.
    way: Option<Direction>,
    /// The cell that it is going to, and the same if that is a doorstep at which it means to wait.
    goal: Cell,
    ambush: Option<Cell>,
}

/// A cell that the pilot can get to first, and how.
#[derive(Clone, Copy, Default)]
struct Route {
    cell: Cell,
    steps: i32,
    first: Option<Direction>,
}

impl Pilot {
    pub fn controls(&mut self, world: &World, seat: usize) -> Controls {
        let me = &world.watchmen[seat];
        if !me.is_walking() {
            return Controls::NONE;
        }
        self.wait = (self.wait + REACTION - 1) % REACTION;
        let buttons = if self.wait == 0 { self.look(world, seat) } else { Controls::NONE };
        let to_middle =
            main_way(me.cell().centre() - me.at).filter(|_| apart(me.cell().centre(), me.at) > 2 * PIXEL);
        buttons | self.way.or(to_middle).map_or(Controls::NONE, Controls::moving)
    }

    /// Chooses a way to go, and gives the buttons to press.
    fn look(&mut self, world: &World, seat: usize) -> Controls {
        let me = &world.watchmen[seat];
        let threat = world.ways.distances(threatened(world));
        let reach = world.ways.reach(me.cell().into());
        let ambushes = ambushes(world, self.ambush);
        let prizes = prizes(world, seat, reach, &ambushes);
        let to_prize =
            world.ways.distances(Cells::ALL.iter().filter(|cell| prizes[cell.index()] > 0).collect());

        if me.dash > 0 {
            self.steer_dash(world, seat, &threat);
            return Controls::NONE;
        }
        let has_lamps_to_light = world.floor.goal == Goal::Lamps && !world.is_versus;
        let is_reckless = has_lamps_to_light && world.clock.left < LAST_CHANCE && me.recharge == 0;
        let safe = routes(world, seat, Some(&threat).filter(|_| me.safe < SECOND / 2 && !is_reckless));
        let worth = |route: &&Route| match prizes[route.cell.index()] {
            0 => {
                i32::from(threat[route.cell.index()].min(8)) * 6 - i32::from(to_prize[route.cell.index()]) * 2
            }
            prize => {
                ANY_PRIZE + prize - route.steps * STEP + if route.cell == self.goal { CHOSEN } else { 0 }
            }
        };
        let best = safe.iter().rev().max_by_key(worth).copied().unwrap_or_default();
        (self.way, self.goal) = (best.first, best.cell);
        self.ambush = Some(best.cell).filter(|&cell| ambushes.iter().any(|&(doorstep, _)| doorstep == cell));

        let awake = world.ghosts.iter().filter(|ghost| ghost.is_dangerous());
        let near = awake.filter(|ghost| world.ways.spread(ghost.goal.into()).has(me.cell()));
        let danger = near.map(|ghost| apart(ghost.at, me.at)).min().unwrap_or(i32::MAX);
        if self.wants_door(world, seat, reach, danger) {
            return Controls::A;
        }
        let is_cornered = safe.len() < CORNERED || self.way.is_none() || is_reckless;
        if me.recharge == 0 && danger < if is_cornered { DASH_AT } else { PANIC_AT } {
            self.steer_dash(world, seat, &threat);
            return Controls::B;
        }
        Controls::NONE
    }

    /// Heads for the place, a dash away, that is furthest from the ghosts.
    fn steer_dash(&mut self, world: &World, seat: usize, threat: &Distances) {
        let open = routes(world, seat, None);
        if world.watchmen[seat].dash == 0 {
            let ends = open.iter().filter(|route| route.steps == DASH_STEPS);
            self.goal =
                ends.max_by_key(|route| threat[route.cell.index()]).map_or(self.goal, |route| route.cell);
        }
        self.way = open.iter().find(|route| route.cell == self.goal).and_then(|route| route.first);
    }

    fn wants_door(&self, world: &World, seat: usize, reach: Cells, danger: i32) -> bool {
        let Some(number) = door::in_reach(world, seat) else { return false };
        let (door, me) = (world.plan.doors[number], &world.watchmen[seat]);
        if room::would_shut_in(world, seat, number) == 0 {
            // Two pilots at one door would each undo the other's spin.
            return door.spin == 0 && door.cells().has(me.cell()) && !door.cells().without(reach).is_empty();
        }
        let Some(room) = room::closed_by(world, number) else { return false };
        let is_outside = |ghost: &&Ghost| ghost.is_awake() && !room.cells.has(ghost.cell());
        let mut outside = world.ghosts.iter().filter(is_outside);
        if matches!(world.floor.goal, Goal::Manager(_))
            && outside.clone().any(|ghost| ghost.kind == Kind::Manager)
        {
            return danger < SLAM_AT;
        }
        let more_to_come = outside.any(|ghost| apart(ghost.at, door.place()) < 3 * SIDE);
        danger < SLAM_AT || !more_to_come || self.ambush != Some(me.cell())
    }
}

/// The cells that ghosts are in, or are about to be in.
fn threatened(world: &World) -> Cells {
    let mut cells = Cells::NONE;
    for ghost in world.ghosts.iter().filter(|ghost| ghost.is_awake()) {
        cells |= ghost.cell();
        if ghost.kind == Kind::Colonel && matches!(ghost.state, State::Busy | State::Charging) {
            let line =
                std::iter::successors(Some(ghost.cell()), |&cell| world.ways.step(cell, ghost.heading));
            cells |= line.take(4).collect::<Cells>();
        } else if hunts::ways_of(world, ghost.kind) != world.ways {
            cells |= ghost.goal;
        }
    }
    cells
}

/// The doorsteps to which ghosts would come through a room, each with their number. A doorstep that the
/// pilot has chosen is not given up lightly.
fn ambushes(world: &World, chosen: Option<Cell>) -> Pool<(Cell, i32), 24> {
    let mut found = Pool::default();
    let must_catch = world.floor.goal != Goal::Lamps;
    if world.clock.left < HURRY && !must_catch && !world.is_versus {
        return found;
    }
    for (number, door) in world.plan.doors.iter().enumerate() {
        let Some(room) = room::closed_by(world, number) else { continue };
        for doorstep in door.cells().without(room.cells).iter() {
            let steps = world.ways.distances(doorstep.into());
            let steps_round = world.ways.within(Cells::ALL.without(room.cells)).distances(doorstep.into());
            let patience = if must_catch || chosen == Some(doorstep) { 2 * PATIENCE } else { PATIENCE };
            let comes_through = |ghost: &&Ghost| {
                let cell = ghost.cell().index();
                ghost.is_awake() && steps[cell] < steps_round[cell] && steps[cell] <= patience
            };
            let coming = world.ghosts.iter().filter(comes_through);
            let has_manager = coming.clone().any(|ghost| ghost.kind == Kind::Manager);
            let guests = coming.count() as i32;
            let is_worth_it = match world.floor.goal {
                Goal::Lamps => guests >= 3 || guests >= 2 && chosen == Some(doorstep),
                Goal::Dance => guests >= 1,
                Goal::Manager(_) => has_manager,
            };
            if is_worth_it {
                found.push((doorstep, guests + if chosen == Some(doorstep) { 3 } else { 0 }));
            }
        }
    }
    found
}

/// What it is worth to get to each cell.
fn prizes(world: &World, seat: usize, reach: Cells, ambushes: &[(Cell, i32)]) -> [i32; CELL_COUNT] {
    let mut prizes = [0; CELL_COUNT];
    let mut offer = |cell: Cell, worth: i32| prizes[cell.index()] = worth.max(prizes[cell.index()]);
    let (other, deaths) = (&world.watchmen[1 - seat], world.watchmen[seat].deeds.deaths);
    for lamp in world.plan.lamps.iter().filter(|lamp| lamp::is_wanted(world, lamp, seat)) {
        // It leaves a lamp to the other watchman if he is much nearer.
        let mine = apart(world.watchmen[seat].at, lamp.cell.centre());
        let is_others =
            other.is_walking() && apart(other.at, lamp.cell.centre()) < (mine - SIDE).min(3 * SIDE);
        // After each death it likes other lamps, so as not to die the same way again.
        let whim =
            Dice::new(u64::from(deaths) << 8 | lamp.cell.index() as u64).below(deaths.min(4) * WHIM) as i32;
        offer(lamp.cell, whim + if is_others { LAMP / 2 } else { LAMP });
    }
    for door in world.plan.doors.iter().filter(|door| !door::is_locked(world, **door)) {
        if !door.cells().without(reach).is_empty() {
            (door.cells() & reach).iter().for_each(|cell| offer(cell, SHUT_DOOR));
        }
    }
    ambushes.iter().for_each(|&(cell, guests)| offer(cell, AMBUSH + guests * AMBUSH_A_GUEST));
    if matches!(world.tip, Tip::Lying { .. }) {
        offer(tip::CELL, TIP);
    }
    if fright::can_be_rescued(world, other.seat) {
        offer(other.cell(), PARTNER);
    }
    prizes
}

/// The cells that a watchman can get to before a ghost at these distances does, the nearest first.
fn routes(world: &World, seat: usize, threat: Option<&Distances>) -> Pool<Route, CELL_COUNT> {
    let start = world.watchmen[seat].cell();
    let (mut routes, mut seen) = (Pool::default(), Cells::from(start));
    routes.push(Route { cell: start, steps: 0, first: None });
    let mut next = 0;
    while let Some(&from) = routes.get(next) {
        next += 1;
        for way in Direction::STRAIGHT {
            // The second seat tries left and right the other way round, as its half of the floor is mirrored.
            let way = if seat == 1 && way.step().y == 0 { way.turned(4) } else { way };
            let Some(cell) = world.ways.step(from.cell, way).filter(|&cell| !seen.has(cell)) else {
                continue;
            };
            let steps = from.steps + 1;
            let ghost_steps = threat.map_or(i32::from(u8::MAX), |threat| threat[cell.index()].into());
            if (2 * ghost_steps - 1) * WALK > 2 * steps * world.pace {
                seen |= cell;
                routes.push(Route { cell, steps, first: from.first.or(Some(way)) });
            }
        }
    }
    routes
}
