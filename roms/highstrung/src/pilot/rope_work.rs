//! When the pilot presses B: to throw the bag, or to clamp for a partner.

use std::ops::Range;

use upright_board::{Controls, Fixed, Point};

use super::climb;
use super::habits::push;
use super::route::Route;
use crate::bag;
use crate::enemy::{Action, Enemy, Kind};
use crate::rigger::Rigger;
use crate::rope::SLACK_LENGTH;
use crate::stages::Goal;
use crate::world::World;

/// It throws at an enemy that is this near across, and this near in height.
const THROW_RANGE: i32 = 56;
const THROW_HEIGHT: i32 = 9;
/// A throw reaches this far, so no live wire may be that near.
const BAG_REACH: i32 = 92;
/// It hauls up a partner who is this far below.
const HAUL_DEPTH: i32 = 46;
/// It catapults a partner who is at least this far behind, over an enemy who is so far ahead.
const VAULT_GAP: i32 = 17;
const VAULT_RANGE: Range<i32> = 26..60;

pub fn with_bag(wanted: Controls, rigger: &Rigger, world: &World, route: &Route) -> Controls {
    let throw = Controls::B.without(rigger.held);

    if bag::can_rescue(rigger) {
        return wanted | throw;
    } else if world.bag.is_out() {
        return wanted;
    } else if world.stage().goal == Goal::Break {
        let is_due = rigger.speed.y > -Fixed::ONE && bag::ring_in_range(rigger, &world.tower, 0).is_some();
        return if is_due { Controls::UP | throw } else { wanted };
    }
    let span = |enemy: &Enemy| enemy.body().centre() - rigger.at.round();
    let level = || world.enemies.iter().filter(|enemy| span(enemy).y.abs() <= THROW_HEIGHT);
    let is_open = |enemy: &&Enemy| match enemy.kind {
        Kind::Tinhead => span(enemy).x * enemy.facing > 0,
        Kind::Gaffer => enemy.action == Action::Dazed,
        kind => kind.worth().is_some(),
    };
    let range = |enemy: &Enemy| if enemy.action == Action::Dazed { BAG_REACH - 20 } else { THROW_RANGE };
    let prey = level().filter(is_open).filter(|enemy| span(enemy).x.abs() <= range(enemy));
    if let Some(across) = prey.map(|enemy| span(enemy).x).min_by_key(|across| across.abs()) {
        let is_wired = |enemy: &Enemy| {
            enemy.kind == Kind::LiveWire && (0..BAG_REACH).contains(&(span(enemy).x * across.signum()))
        };
        if !rigger.is_in_the_air() && !level().any(is_wired) {
            return push(across) | throw;
        }
    }
    let is_climbing = world.stage().goal == Goal::Bell && !rigger.is_in_the_air();
    if is_climbing && climb::is_ring_worth_it(rigger, climb::cell_under(rigger, route), world, route) {
        return Controls::UP | throw;
    }
    wanted
}

pub fn with_partner(wanted: Controls, rigger: &Rigger, world: &World, route: &Route) -> Controls {
    let partner = &world.riggers[1 - rigger.seat];
    let (mine, his) = (rigger.feet(), partner.feet());
    if rigger.is_in_the_air() {
        return wanted;
    }
    let prey =
        || world.enemies.iter().filter(|enemy| enemy.kind.worth().is_some() || enemy.action == Action::Dazed);
    let on_my_floor = || prey().map(|enemy| enemy.feet.round()).filter(|feet| feet.y == mine.y);
    let is_level = his.y == mine.y && !partner.is_in_the_air();
    let can_sweep = is_level && on_my_floor().any(|feet| (feet.x - mine.x) * (feet.x - his.x) < 0);
    // Whether the one in front can catapult the one behind over an enemy, and on to the same floor.
    let can_vault = |front: i32, back: i32| {
        let way = (front - back).signum();
        is_level
            && (front - back).abs() >= VAULT_GAP
            && on_my_floor().any(|feet| VAULT_RANGE.contains(&((feet.x - front) * way)))
            && world.tower.is_firm_at(Point::new(front + way * VAULT_RANGE.end, mine.y))
    };
    let is_flight_on = rigger.is_clamped() && partner.is_flying() && partner.level == mine.y;
    if can_sweep || is_flight_on || can_vault(mine.x, his.x) {
        return Controls::B.without(if rigger.has_let_go { rigger.held } else { Controls::NONE });
    }
    if partner.is_clamped() && can_vault(his.x, mine.x) {
        return Controls::A;
    }
    let cost = |rigger| route.cost(climb::cell_under(rigger, route));
    let is_ahead = cost(rigger).zip(cost(partner)).is_some_and(|(mine, his)| mine < his);
    let is_needed = his.y - mine.y > HAUL_DEPTH && !partner.is_flying() && !partner.is_jumping;
    if is_needed {
        return Controls::B.without(rigger.held);
    }
    // A jump from a stretched rope falls short, so whoever is ahead catapults the other over.
    if (partner.at - rigger.at).length() > SLACK_LENGTH && !partner.is_flying() {
        if is_ahead {
            return Controls::B;
        } else if partner.is_clamped() {
            return Controls::A;
        }
    }
    // The second seat keeps a step behind, so that there is a rope between them to work with.
    let is_crowding = rigger.seat == 1 && is_level && (his.x - mine.x).abs() < VAULT_GAP + 4;
    if is_crowding && !wanted.has(Controls::A) && partner.speed.x * (his.x - mine.x) > Fixed::ZERO {
        return Controls::NONE;
    }
    wanted
}
