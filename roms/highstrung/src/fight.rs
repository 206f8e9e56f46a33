//! What happens when the rope or a rigger meets an enemy.

use upright_board::{Controls, Events, Fixed, Point, Rect};

use crate::bag::Flight;
use crate::enemies::gaffer;
use crate::enemy::{Action, Enemy, Kind};
use crate::motion;
use crate::sounds::{SWEEPS, Sfx};
use crate::view::art;
use crate::world::{Tumbler, World};

/// Each enemy of a sweep is worth twice the one before, up to this many doublings.
pub const MOST_DOUBLINGS: u32 = 4;
pub const STOMP: u32 = 50;
const STOMP_BOUNCE: Fixed = Fixed::ratio(44, 10);
/// Boots count as a stomp if they were no deeper than this in an enemy a frame ago.
const STOMP_DEPTH: i32 = 5;
/// The rope hits what comes this near to it.
const ROPE_WIDTH: i32 = 3;
/// A tinhead's lid covers riggers within this height of him.
const LID_COVER: i32 = 24;
const SHOCK: u32 = 36;
/// What a hit on the Gaffer is worth: with boots, with the rope, and by a flung rigger, which counts as two.
const GAFFER_STOMPED: u32 = 500;
const GAFFER_SWEPT: u32 = 1000;
const GAFFER_RAMMED: u32 = 3000;

pub fn step(world: &mut World, events: &mut Events) {
    let rope = world.rope_ends().filter(|_| world.is_rope_taut);
    for place in 0..world.enemies.len() {
        let enemy = world.enemies[place];
        if !world.shows(enemy.feet.round()) {
            continue;
        }
        for seat in 0..2 {
            if world.riggers[seat].is_working() && !world.enemies[place].is_gone {
                meet_rigger(world, place, seat, events);
            }
        }
        let is_crossed = rope.is_some_and(|ends| crosses(ends, enemy.body().inset(-ROPE_WIDTH)));
        if is_crossed && !world.enemies[place].is_gone {
            meet_rope(world, place, events);
        }
    }
    let is_airborne = world.working().any(|rigger| rigger.is_in_the_air());
    if !world.is_rope_taut && !is_airborne {
        world.sweep = 0;
    }
}

/// Whether the line between two points passes through an area.
fn crosses([from, to]: [Point; 2], area: Rect) -> bool {
    let span = to - from;
    let bounds = Rect::new(from.x.min(to.x), from.y.min(to.y), span.x.abs() + 1, span.y.abs() + 1);
    let side = |x: i32, y: i32| (span.x * (y - from.y) - span.y * (x - from.x)).signum();
    let corners = [area.x, area.right()].map(|x| side(x, area.y) + side(x, area.bottom()));
    bounds.overlaps(area) && (corners[0] + corners[1]).abs() < 4
}

fn meet_rigger(world: &mut World, place: usize, seat: usize, events: &mut Events) {
    let (enemy, rigger) = (world.enemies[place], world.riggers[seat]);
    let (body, is_dazed) = (enemy.body(), enemy.action == Action::Dazed);
    // What helps the player reaches further than what hurts.
    if rigger.body().overlaps(body.inset(-2)) {
        let depth = rigger.feet().y - rigger.speed.y.ceil() - body.y;
        let is_stomp = rigger.is_in_the_air() && rigger.speed.y > Fixed::ZERO && depth <= STOMP_DEPTH;
        if rigger.is_flying() && is_dazed {
            return hit_gaffer(world, place, seat, GAFFER_RAMMED, events);
        } else if rigger.is_flying() && enemy.kind.worth().is_some() {
            return sweep(world, place, seat, events);
        } else if is_stomp && (is_dazed || enemy.kind.can_be_stomped()) {
            return stomp(world, place, seat, events);
        }
    }
    // A haul cannot be steered, so nothing hurts during one.
    let is_safe = rigger.shield > 0 || rigger.haul.is_some();
    if !is_safe && enemy.is_harmful() && body.overlaps(rigger.body()) {
        world.fell(seat, events);
    }
}

fn meet_rope(world: &mut World, place: usize, events: &mut Events) {
    let enemy = world.enemies[place];
    // The rope's points go to the rigger who clamped it, or else to the nearer.
    let distance = |seat: usize| (world.riggers[seat].at - enemy.feet).length();
    let working = world.working().map(|rigger| (!rigger.is_clamped(), distance(rigger.seat), rigger.seat));
    let Some((_, _, seat)) = working.min() else { return };
    match enemy.kind {
        Kind::Tinhead if is_behind_lid(world, &enemy) => clang(world, &enemy, events),
        Kind::LiveWire => {
            let rigger = &mut world.riggers[seat];
            let has_pulled = rigger.is_clamped() || world.bag.flight == Flight::Thrown;
            if has_pulled && rigger.stunned == 0 && rigger.shield == 0 {
                (rigger.stunned, rigger.held) = (SHOCK, Controls::NONE);
                world.bag.rebound();
                world.particles.burst(enemy.body().centre(), art::SPARKS);
                events.play(Sfx::Shock);
                events.rumble_seat(seat);
            }
        }
        // A rigger on his way to ram him must not be robbed by his own rope.
        Kind::Gaffer if world.working().any(|rigger| rigger.haul.is_some()) => {}
        Kind::Gaffer if enemy.action == Action::Dazed => hit_gaffer(world, place, seat, GAFFER_SWEPT, events),
        Kind::Gaffer => clang(world, &enemy, events),
        kind if kind.worth().is_some() => sweep(world, place, seat, events),
        _ => {}
    }
}

fn clang(world: &mut World, enemy: &Enemy, events: &mut Events) {
    if world.bag.rebound() {
        world.particles.burst(enemy.body().centre(), art::SPARKS);
        events.play(Sfx::Clang);
    }
}

fn is_behind_lid(world: &World, tinhead: &Enemy) -> bool {
    let mut spans = world.working().map(|rigger| rigger.feet() - tinhead.feet.round());
    spans.all(|span| span.x * tinhead.facing > 0 && span.y.abs() < LID_COVER)
}

fn sweep(world: &mut World, place: usize, seat: usize, events: &mut Events) {
    let doublings = world.sweep.min(MOST_DOUBLINGS);
    let points = world.enemies[place].kind.worth().unwrap_or(0) << doublings;
    world.sweep += 1;
    let deeds = &mut world.riggers[seat].deeds;
    (deeds.swept, deeds.best_sweep) = (deeds.swept + 1, deeds.best_sweep.max(world.sweep));
    award(world, place, seat, points);
    knock_off(world, place, seat);
    events.play(SWEEPS[doublings as usize]);
}

fn stomp(world: &mut World, place: usize, seat: usize, events: &mut Events) {
    motion::launch(&mut world.riggers[seat], STOMP_BOUNCE);
    // The bounce is a jump, so holding A makes it a high one.
    world.riggers[seat].is_jumping = true;
    if world.enemies[place].kind == Kind::Gaffer {
        return hit_gaffer(world, place, seat, GAFFER_STOMPED, events);
    }
    award(world, place, seat, STOMP);
    knock_off(world, place, seat);
    events.play(Sfx::Stomp);
}

fn hit_gaffer(world: &mut World, place: usize, seat: usize, points: u32, events: &mut Events) {
    let hits_to_win = gaffer::hits_to_win(world.bout());
    let gaffer = &mut world.enemies[place];
    gaffer.hits += if points == GAFFER_RAMMED { 2 } else { 1 };
    gaffer.begin(Action::Recovering);
    let is_beaten = gaffer.hits >= hits_to_win;
    award(world, place, seat, points);
    if is_beaten {
        knock_off(world, place, seat);
    }
    events.play(if is_beaten { Sfx::GafferFalls } else { Sfx::GafferHit });
    events.rumble_seat(seat);
}

fn award(world: &mut World, place: usize, seat: usize, points: u32) {
    let at = world.enemies[place].body().centre();
    world.bag.has_hit = true;
    world.riggers[seat].earn(points);
    world.particles.burst(at, art::STARS);
    // The scores of one sweep stand in a stair, so that none hides another.
    let stair = Point::new(0, -6 - 7 * (world.sweep.saturating_sub(1) % 4) as i32);
    world.particles.score(at + stair, points, art::ink_of(seat));
}

fn knock_off(world: &mut World, place: usize, seat: usize) {
    let enemy = &mut world.enemies[place];
    enemy.is_gone = true;
    let way = if enemy.feet.x < world.riggers[seat].at.x { -1 } else { 1 };
    world.tumblers.push(Tumbler { kind: enemy.kind, from: enemy.body().centre(), way, age: 0 });
}
