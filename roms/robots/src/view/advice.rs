//! What Keeper tells the player to do next: a line of words, and a place to take the claw to.

use upright_board::{Point, Rect};

use crate::keeper::{Keeper, Phase};
use crate::world::{Doing, Item, ItemKind, Kind, distance_squared};

/// The rounds in which every step is explained.
const LESSONS: u32 = 2;
/// Squares outside the zone at which a lamp or a station draws robots clear of it.
const CLEARANCE: i32 = 5;
/// A robot with this much fuel or less is worth a warning.
const NEARLY_EMPTY: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Take the empty claw to the goal.
    Fetch(ItemKind),
    Lift,
    LeadReds,
    ChaseBlues,
    MoveStation,
    Drop,
    ClearZone,
    ZoneIsClear,
    LowFuel,
}

#[derive(Clone, Copy, Debug)]
pub struct Advice {
    pub step: Step,
    /// The square to take the claw to.
    pub goal: Option<Point>,
}

impl Step {
    pub fn words(self) -> &'static str {
        match self {
            Self::Fetch(ItemKind::Light) => "MOVE THE CLAW TO THE LAMP",
            Self::Fetch(ItemKind::Station) => "MOVE THE CLAW TO THE FUEL STATION",
            Self::Lift => "PRESS LIFT TO PICK IT UP",
            Self::LeadReds => "LEAD THE RED ROBOTS OUT OF THE BOX",
            Self::ChaseBlues => "USE THE LAMP TO CHASE THE BLUE ROBOTS OUT",
            Self::MoveStation => "TAKE THE FUEL AWAY FROM THE BOX",
            Self::Drop => "PRESS DROP TO PUT IT DOWN",
            Self::ClearZone => "GET THE ROBOTS OUT OF THE BOX",
            Self::ZoneIsClear => "THE BOX IS EMPTY. KEEP IT THAT WAY",
            Self::LowFuel => "A ROBOT IS LOW ON FUEL. BRING IT A STATION",
        }
    }
}

impl Advice {
    pub fn now(keeper: &Keeper) -> Option<Self> {
        let plain = |step| Some(Self { step, goal: None });
        let (world, zone) = (&keeper.world, keeper.zone.filter(|_| keeper.phase == Phase::Playing)?);
        let inside = |kind| {
            world.robots().iter().filter(|robot| robot.kind == kind && zone.contains(robot.at)).count()
        };
        let [reds, blues] = Kind::BOTH.map(inside);
        let is_starving =
            world.robots().iter().any(|robot| robot.fuel <= NEARLY_EMPTY && robot.doing != Doing::Refuelling);
        match (reds + blues, keeper.number <= LESSONS) {
            (0, true) if keeper.claw.load.is_some() => plain(Step::Drop),
            (0, _) if is_starving => plain(Step::LowFuel),
            (0, _) => plain(Step::ZoneIsClear),
            (_, true) => Self::lesson(keeper, zone, reds >= blues).or(plain(Step::ClearZone)),
            (_, false) => plain(Step::ClearZone),
        }
    }

    /// Fuel is taken out of the zone first. Then a lamp goes out for red robots, or in for blue ones.
    fn lesson(keeper: &Keeper, zone: Rect, mostly_red: bool) -> Option<Self> {
        let (world, claw) = (&keeper.world, &keeper.claw);
        let outside = way_out(zone, world.bounds());
        let errand = |item: &Item| match item.kind {
            ItemKind::Station => (Step::MoveStation, outside),
            ItemKind::Light if mostly_red => (Step::LeadReds, outside),
            ItemKind::Light => (Step::ChaseBlues, zone.centre()),
        };
        if let Some(load) = claw.load {
            let (step, goal) = errand(&world.items()[load]);
            let has_arrived = distance_squared(claw.at, goal) <= 2;
            return Some(if has_arrived {
                Self { step: Step::Drop, goal: None }
            } else {
                Self { step, goal: Some(goal) }
            });
        }
        let is_misplaced = |item: &Item| match item.kind {
            ItemKind::Station => zone.inset(-1).contains(item.at),
            ItemKind::Light if mostly_red => {
                zone.inset(1 - CLEARANCE).contains(item.at) && distance_squared(item.at, outside) > 8
            }
            ItemKind::Light => {
                !world.items().iter().any(|other| other.kind == item.kind && zone.contains(other.at))
            }
        };
        let misplaced = world.items().iter().enumerate().filter(|(_, item)| is_misplaced(item));
        let (place, item) = misplaced.min_by_key(|(_, item)| {
            (item.kind == ItemKind::Light, distance_squared(item.at, zone.centre()))
        })?;
        let step = if claw.in_reach(world) == Some(place) { Step::Lift } else { Step::Fetch(item.kind) };
        Some(Self { step, goal: Some(item.at) })
    }
}

/// A square well clear of the zone, on the side that has more floor.
fn way_out(zone: Rect, floor: Rect) -> Point {
    let x =
        if zone.centre().x < floor.centre().x { zone.right() - 1 + CLEARANCE } else { zone.x - CLEARANCE };
    floor.inset(2).clamp(Point::new(x, zone.centre().y))
}

#[cfg(test)]
mod tests {
    use upright_board::{Cartridge, Controls, Direction, Events, SECOND, Setup};

    use super::*;
    use crate::Robots;

    /// The robots left after round 1, for a player who does as told a third of a second late, or does nothing.
    fn survivors(seed: u64, follows: bool) -> u32 {
        let mut keeper = Keeper::new(&Setup::new(&Robots::info(), seed));
        let mut advice = None;
        for frame in 0.. {
            if !matches!(keeper.phase, Phase::Briefing | Phase::Playing) {
                break;
            }
            let looks = frame % (SECOND / 3) == 0;
            if looks {
                advice = Advice::now(&keeper).filter(|_| follows);
            }
            let controls = match advice {
                Some(Advice { step: Step::Lift | Step::Drop, .. }) if looks => Controls::A,
                Some(Advice { goal: Some(goal), .. }) => {
                    let way = goal - keeper.claw.at;
                    Direction::of(way.x, way.y).map_or(Controls::NONE, Controls::moving)
                }
                _ => Controls::NONE,
            };
            keeper.step(controls, &mut Events::default());
        }
        keeper.record.alive()
    }

    #[test]
    fn following_the_advice_halves_the_losses_of_round_1() {
        let lost = |follows| (1..=40).map(|seed| 20 - survivors(seed, follows)).sum::<u32>();
        let (following, idle) = (lost(true), lost(false));
        println!("of 800 robots, {following} are lost by following the advice, and {idle} by doing nothing");
        assert!(2 * following < idle, "{following} against {idle}");
    }
}
