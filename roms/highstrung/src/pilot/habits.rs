//! What the pilot does when it sees no danger: climb, box the Gaffer, or chase prizes.

use upright_board::{Controls, Fixed, Point};

use super::route::Route;
use super::{climb, rope_work};
use crate::enemy::{Action, Kind};
use crate::motion::{AIR_GRIP, JUMP};
use crate::rigger::Rigger;
use crate::stages::{self, Goal, TOWER_WIDTH};
use crate::world::World;

/// It stands this far from where the Gaffer lands.
const GAFFER_DISTANCE: i32 = 44;

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// The cell that it means to come down on.
    goal: Option<Point>,
}

impl Habits {
    /// What to hold in this frame: `instead`, if that is given.
    pub fn controls(
        &mut self,
        rigger: &Rigger,
        instead: Option<Controls>,
        world: &World,
        route: &Route,
    ) -> Controls {
        if !rigger.is_working() {
            return Controls::NONE;
        }
        let wanted = if let Some(controls) = instead {
            self.goal = None;
            controls
        } else {
            let moves = match world.stage().goal {
                Goal::Bell => climb(rigger, world, route, &mut self.goal),
                Goal::Gaffer { .. } => box_gaffer(rigger, world),
                Goal::Break => chase_prizes(rigger, world),
            };
            let work_rope =
                if world.is_roped_together() { rope_work::with_partner } else { rope_work::with_bag };
            work_rope(moves, rigger, world, route)
        };
        // A must be let go before it can be pressed again, and held for the whole rise.
        if rigger.is_jumping { wanted | Controls::A } else { wanted.without(rigger.held & Controls::A) }
    }
}

fn climb(rigger: &Rigger, world: &World, route: &Route, goal: &mut Option<Point>) -> Controls {
    if !rigger.is_in_the_air() {
        let controls;
        (controls, *goal) = climb::on_foot(rigger, world, route);
        let must_shelter =
            world.gust().is_some_and(|gust| gust.age > -20) && rigger.safe_spot.y == rigger.level;
        return if must_shelter && world.fog.top.round() > rigger.level + 24 {
            Controls::DOWN
        } else {
            controls
        };
    }
    let is_on_course = rigger.is_jumping || goal.is_some_and(|cell| rigger.feet().y <= stages::top(cell).y);
    if rigger.is_flying() || !is_on_course || goal.is_none() || rigger.speed.y < -JUMP {
        *goal = climb::landing(rigger.at, rigger.speed, world, route);
    }
    goal.map_or(Controls::NONE, |cell| toward(rigger, climb::aim(cell, world, 8)))
}

fn box_gaffer(rigger: &Rigger, world: &World) -> Controls {
    let Some(gaffer) = world.enemies.iter().find(|enemy| enemy.kind == Kind::Gaffer) else {
        return Controls::NONE;
    };
    let inward = |x: i32| if x < TOWER_WIDTH / 2 { 1 } else { -1 };
    let (feet, his) = (rigger.feet(), gaffer.feet.round());
    match gaffer.action {
        Action::Leaping(leap) => toward(rigger, leap.to.x + inward(leap.to.x) * GAFFER_DISTANCE),
        // With no bag to throw, it jumps on him.
        Action::Dazed if world.is_roped_together() || his.y != rigger.level => {
            let is_near = (his.x - feet.x).abs() < GAFFER_DISTANCE && his.y <= feet.y;
            toward(rigger, his.x) | if is_near { Controls::A } else { Controls::NONE }
        }
        Action::Dazed => toward(rigger, his.x + inward(his.x) * GAFFER_DISTANCE),
        _ if world.fog.top.round() < rigger.level + 8 => toward(rigger, TOWER_WIDTH / 2) | Controls::A,
        _ if (feet.x - TOWER_WIDTH / 2).abs() > TOWER_WIDTH / 4 => push(inward(feet.x)),
        _ => Controls::NONE,
    }
}

fn chase_prizes(rigger: &Rigger, world: &World) -> Controls {
    let middle = rigger.at.round();
    if rigger.footing.is_some() {
        // The nets are on either side.
        return push(rigger.facing);
    }
    let nearest =
        world.prizes.iter().min_by_key(|prize| (prize.at.x - middle.x).abs() + (prize.at.y - middle.y).abs());
    nearest.map_or(Controls::NONE, |prize| toward(rigger, prize.at.x))
}

pub fn push(way: i32) -> Controls {
    [Controls::LEFT, Controls::NONE, Controls::RIGHT][(way.signum() + 1) as usize]
}

/// The stick that brings him to a stop at `x`.
pub fn toward(rigger: &Rigger, x: i32) -> Controls {
    let skid = rigger.speed.x * rigger.speed.x.abs() / (AIR_GRIP * 2);
    let left = Fixed::whole(x) - rigger.at.x - skid;
    if left.abs() < Fixed::whole(2) { Controls::NONE } else { push(left.round()) }
}
