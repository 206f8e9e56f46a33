//! The simulation that both modes run: robots, lights and stations on a floor.

mod floor;
mod robot;
#[cfg(test)]
mod tests;
mod trail;

use upright_board::{Dice, Direction, Point, Rect};

pub use floor::BRIGHTEST;
use floor::Floor;
pub use robot::{Doing, Kind, Robot};
use trail::Trails;

/// Robots start with up to this much more than a full tank.
pub const MOST_EXTRA_FUEL: u32 = 24;

/// A floor of up to this many squares stays in the processor's cache, in whatever order it is read.
const CACHED_SQUARES: i32 = 1 << 16;

/// How robots behave.
#[derive(Clone, Copy, Debug)]
pub struct Rules {
    /// Fuel at or under which a robot is low.
    pub threshold: u32,
    pub capacity: u32,
    /// Fuel gained in a step at a station.
    pub pump: u32,
    pub trail_length: usize,
    pub undead: bool,
    pub only_fuel_direct: bool,
}

/// What a world starts with: no more things than squares.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub width: i32,
    pub height: i32,
    pub robots: u32,
    /// How many of the robots love light; if not given, a coin is tossed for each.
    pub lovers: Option<u32>,
    pub stations: u32,
    pub lights: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Light,
    Station,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: ItemKind,
    pub at: Point,
    /// In the air: it takes no square and gives no fuel, but still shines or draws the hungry.
    pub lifted: bool,
}

/// The living, counted. Arrays are indexed by [`Kind`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Census {
    pub alive: [u32; 2],
    /// The sum of the light under them.
    pub light: [u32; 2],
    pub refuelling: u32,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct World {
    rules: Rules,
    floor: Floor,
    items: Vec<Item>,
    /// The living, in the order of their turns.
    robots: Vec<Robot>,
    trails: Trails,
    dice: Dice,
}

impl World {
    pub fn new(plan: Plan, rules: Rules, seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        let mut floor = Floor::new(plan.width, plan.height);
        // A shuffle that stops early: as quick on a full map as on an empty one.
        let mut free: Vec<i32> = (0..plan.width * plan.height).collect();
        let mut place = |dice: &mut Dice| {
            let square = free.swap_remove(dice.below(free.len() as u32) as usize);
            let at = Point::new(square % plan.width, square / plan.width);
            floor.take(at);
            at
        };
        let kinds =
            (0..plan.stations).map(|_| ItemKind::Station).chain((0..plan.lights).map(|_| ItemKind::Light));
        let items = kinds.map(|kind| Item { kind, at: place(&mut dice), lifted: false }).collect();
        let trails = Trails::new(plan.robots, rules.trail_length);
        let robot = |number| Robot {
            kind: Kind::BOTH
                [usize::from(plan.lovers.map_or_else(|| dice.chance(1, 2), |lovers| number >= lovers))],
            at: place(&mut dice),
            heading: dice.pick(&Direction::ALL),
            fuel: rules.capacity + dice.below(MOST_EXTRA_FUEL + 1),
            doing: Doing::Waiting,
            trail: trails.issue(number),
        };
        let mut robots: Vec<_> = (0..plan.robots).map(robot).collect();
        if plan.width * plan.height > CACHED_SQUARES {
            // Turns in reading order go through the floor and the trails in the order of memory.
            robots.sort_unstable_by_key(|robot| (robot.at.y, robot.at.x));
            (0..).zip(&mut robots).for_each(|(number, robot)| robot.trail = trails.issue(number));
        }
        let mut world = Self { rules, floor, items, robots, trails, dice };
        world.bake(ItemKind::Light);
        world.bake(ItemKind::Station);
        world
    }

    fn bake(&mut self, kind: ItemKind) {
        let items = self.items.iter().filter(|item| item.kind == kind);
        let places = items.clone().map(|item| item.at);
        if kind == ItemKind::Light {
            return self.floor.bake_light(places);
        }
        self.floor.bake_distances(places);
        let sides: &[_] = if self.rules.only_fuel_direct { &Direction::STRAIGHT } else { &Direction::ALL };
        self.floor.bake_berths(items.filter(|item| !item.lifted).map(|item| item.at), sides);
    }

    /// Gives each robot a turn, and tells of those that die.
    pub fn step(&mut self, mut died: impl FnMut(&Robot)) {
        self.robots.retain_mut(|robot| {
            robot.take_turn(&self.rules, &mut self.floor, &mut self.trails, &mut self.dice);
            if robot.doing == Doing::Dead {
                died(robot);
            }
            robot.doing != Doing::Dead
        });
    }

    /// Destroys every robot in `zone`, and tells of each.
    pub fn strike(&mut self, zone: Rect, mut died: impl FnMut(&Robot)) {
        for robot in self.robots.extract_if(.., |robot| zone.contains(robot.at)) {
            self.floor.vacate(robot.at);
            died(&robot);
        }
    }

    /// Holds an item in the air over a square.
    pub fn carry(&mut self, item: usize, over: Point) {
        let Item { kind, at, lifted } = self.items[item];
        if !lifted {
            self.floor.vacate(at);
        }
        self.items[item] = Item { kind, at: over, lifted: true };
        self.bake(kind);
    }

    /// Puts a lifted item on the free square that is nearest to it.
    pub fn put_down(&mut self, item: usize) {
        let Item { kind, at: over, .. } = self.items[item];
        let free = squares(self.bounds()).filter(|&square| self.floor.is_free(square));
        let at =
            free.min_by_key(|&square| distance_squared(square, over)).expect("the item left a square free");
        self.floor.take(at);
        self.items[item] = Item { kind, at, lifted: false };
        self.bake(kind);
    }

    /// A copy that breaks ties its own way: a guess at the future, with no peeking at the dice.
    pub fn imagined(&self, seed: u64) -> Self {
        Self { dice: Dice::new(seed), ..self.clone() }
    }

    pub fn census(&self) -> Census {
        let mut census = Census::default();
        for robot in &self.robots {
            census.alive[robot.kind as usize] += 1;
            census.light[robot.kind as usize] += u32::from(self.floor.light(robot.at));
            census.refuelling += u32::from(robot.doing == Doing::Refuelling);
        }
        census
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn heap_bytes(&self) -> usize {
        let things = size_of_val(self.items.as_slice()) + size_of_val(self.robots.as_slice());
        things + self.floor.heap_bytes() + self.trails.heap_bytes()
    }

    pub fn bounds(&self) -> Rect {
        self.floor.bounds()
    }

    pub fn light(&self, at: Point) -> u8 {
        self.floor.light(at)
    }

    /// Whether a station gives fuel on this square.
    pub fn is_berth(&self, at: Point) -> bool {
        self.floor.is_berth(at)
    }

    /// The stations, then the lights.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn robots(&self) -> &[Robot] {
        &self.robots
    }

    /// The squares that a robot has lately left, oldest first.
    pub fn trail(&self, robot: &Robot) -> impl Iterator<Item = Point> {
        self.trails.squares(robot.trail)
    }
}

/// Every square of an area, row by row.
pub fn squares(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

pub fn distance_squared(a: Point, b: Point) -> i32 {
    (a.x - b.x).pow(2) + (a.y - b.y).pow(2)
}
