//! Properties of the simulation over seeded worlds, against the rules worked out the slow way.

use std::collections::{BTreeSet, VecDeque};

use upright_board::{Cartridge, Setup};

use super::*;
use crate::{Robots, options};

/// A world of any shape, from empty to full, under any rules.
fn any_world(seed: u64) -> World {
    let mut dice = Dice::new(seed);
    let (width, height) = (dice.range(1..=36), dice.range(1..=24));
    let mut room = (width * height) as u32;
    let [stations, lights, robots] = [dice.pick(&[0, 1, 4, 30]), 6, dice.pick(&[5, 40, 900])].map(|most| {
        let amount = dice.below(most + 1).min(room);
        room -= amount;
        amount
    });
    let rules = Rules {
        threshold: dice.below(40),
        capacity: 1 + dice.below(50),
        pump: 1,
        trail_length: dice.pick(&[0, 1, 3, 20]),
        undead: dice.chance(1, 4),
        only_fuel_direct: dice.chance(1, 2),
    };
    World::new(Plan { width, height, robots, lovers: None, stations, lights }, rules, seed)
}

fn default_world(seed: u64) -> World {
    let setup = Setup::new(&Robots::info(), seed);
    World::new(options::plan(&setup), options::rules(&setup), seed)
}

fn squared_distances(world: &World, kind: ItemKind, at: Point) -> impl Iterator<Item = i32> {
    world.items.iter().filter(move |item| item.kind == kind).map(move |item| distance_squared(item.at, at))
}

fn slow_light(world: &World, at: Point) -> i32 {
    squared_distances(world, ItemKind::Light, at).map(|d| (10 - d.isqrt()).max(0)).sum::<i32>().min(10)
}

fn slow_distance(world: &World, at: Point) -> Option<i32> {
    squared_distances(world, ItemKind::Station, at).min().map(i32::isqrt)
}

fn slow_berth(world: &World, at: Point) -> bool {
    squared_distances(world, ItemKind::Station, at).any(|d| d == 1 || d == 2 && !world.rules.only_fuel_direct)
}

#[track_caller]
fn assert_no_square_is_shared(world: &World) {
    let items = world.items.iter().filter(|item| !item.lifted).map(|item| item.at);
    let things: Vec<_> = items.chain(world.robots.iter().map(|robot| robot.at)).collect();
    let taken = squares(world.bounds()).filter(|&square| !world.floor.is_free(square));
    assert_eq!(BTreeSet::from_iter(&things).len(), things.len());
    assert_eq!(BTreeSet::from_iter(things), BTreeSet::from_iter(taken));
}

#[test]
fn baked_light_and_distance_are_those_of_the_rules() {
    for world in (0..200).map(any_world) {
        for at in squares(world.bounds()) {
            assert_eq!(i32::from(world.light(at)), slow_light(&world, at));
            assert_eq!(world.is_berth(at), slow_berth(&world, at));
            let above = world.floor.distances_around(at).map(|around| i32::from(around[0]));
            assert_eq!(above, slow_distance(&world, at + Direction::Up.step()));
        }
    }
}

#[test]
fn distance_is_exact_across_the_largest_map() {
    let plan = Plan { width: 1000, height: 1000, robots: 0, lovers: None, stations: 2, lights: 0 };
    let world = World::new(plan, default_world(1).rules, 1);
    for at in squares(world.bounds()).step_by(97) {
        let above = world.floor.distances_around(at).map(|around| i32::from(around[0]));
        assert_eq!(above, slow_distance(&world, at + Direction::Up.step()));
    }
}

#[test]
fn no_two_things_share_a_square_and_fuel_stays_in_range() {
    for mut world in (0..100).map(any_world) {
        let (rules, mut alive) = (world.rules, world.robots.len());
        assert!(world.robots.iter().all(|robot| robot.fuel >= rules.capacity));
        for _ in 0..150 {
            assert_no_square_is_shared(&world);
            for robot in &world.robots {
                assert!(robot.fuel <= rules.capacity + 24);
                assert!(robot.fuel > 0 || rules.undead || world.is_berth(robot.at));
            }
            world.step(|dead| {
                assert!(dead.fuel == 0 && !rules.undead);
                alive -= 1;
            });
            assert_eq!(world.robots.len(), alive);
        }
    }
}

#[test]
fn carrying_items_about_and_striking_zones_shares_no_square_either() {
    for mut world in (0..60).map(any_world).filter(|world| !world.items.is_empty()) {
        let mut dice = Dice::new(1);
        for _ in 0..20 {
            let item = dice.below(world.items.len() as u32) as usize;
            let over = dice.pick(&Vec::from_iter(squares(world.bounds())));
            world.carry(item, over);
            world.step(|_| {});
            assert_no_square_is_shared(&world);
            world.put_down(item);
            world.strike(Rect::around(over, 2, 2), |_| {});
            assert_no_square_is_shared(&world);
            assert_eq!(i32::from(world.light(over)), slow_light(&world, over));
            assert_eq!(world.is_berth(over), slow_berth(&world, over));
        }
    }
}

/// The moves that score best for a robot.
fn best_moves(world: &World, robot: &Robot, trail: &VecDeque<Point>) -> Vec<Direction> {
    let score = |way: &Direction| {
        let to = robot.at + way.step();
        let light = if robot.kind == Kind::Lover { slow_light(world, to) } else { -slow_light(world, to) };
        match slow_distance(world, to) {
            Some(distance) if robot.fuel <= world.rules.threshold => -distance,
            _ => 10 + i32::from(!trail.contains(&to)) + light,
        }
    };
    let open = Direction::ALL.into_iter().filter(|way| world.floor.is_free(robot.at + way.step()));
    let best = open.clone().map(|way| score(&way)).max();
    open.filter(|way| Some(score(way)) == best).collect()
}

#[test]
fn every_turn_follows_the_rules() {
    let (mut waits, mut fills, mut tie_breaks) = (0, 0, BTreeSet::new());
    for mut world in (0..60).map(any_world) {
        let rules = world.rules;
        let mut trails = vec![VecDeque::new(); world.robots.len()];
        let mut stuck = vec![false; world.robots.len()];
        for number in (0..100).flat_map(|_| 0..stuck.len()).collect::<Vec<_>>() {
            let (before, trail) = (world.robots[number], &mut trails[number]);
            if before.doing == Doing::Dead {
                continue;
            }
            let best = best_moves(&world, &before, trail);
            stuck[number] |= before.fuel <= rules.threshold && slow_berth(&world, before.at);
            stuck[number] &= before.fuel < rules.capacity;
            world.robots[number].take_turn(&rules, &mut world.floor, &mut world.trails, &mut world.dice);
            let after = world.robots[number];
            if stuck[number] {
                assert_eq!((after.at, after.fuel), (before.at, before.fuel + 1));
                stuck[number] = after.fuel < rules.capacity;
                fills += 1;
            } else if best.is_empty() {
                assert_eq!((after.at, after.fuel), (before.at, before.fuel));
                waits += 1;
            } else {
                assert_eq!(
                    (after.at, after.fuel),
                    (before.at + after.heading.step(), before.fuel.max(1) - 1)
                );
                let place = best.iter().position(|&way| way == after.heading).expect("a best move");
                if best.contains(&before.heading) {
                    assert_eq!(after.heading, before.heading);
                } else {
                    tie_breaks.insert(place);
                }
                trail.push_back(before.at);
                trail.drain(..trail.len().saturating_sub(rules.trail_length));
            }
            let starved = after.fuel == 0 && !rules.undead && !slow_berth(&world, after.at);
            assert_eq!(after.doing == Doing::Dead, starved);
            assert!(world.trail(&after).eq(trail.iter().copied()));
        }
    }
    assert!(waits > 0 && fills > 0 && tie_breaks.len() >= 5, "{waits}, {fills}, {tie_breaks:?}");
}

#[test]
fn over_20_seeds_lovers_are_in_more_light_than_haters() {
    for seed in 1..=20 {
        let (mut world, mut light, mut alive) = (default_world(seed), [0; 2], [0; 2]);
        for _ in 0..300 {
            world.step(|_| {});
            let census = world.census();
            for kind in 0..2 {
                light[kind] += census.light[kind];
                alive[kind] += census.alive[kind];
            }
        }
        assert!(light[0] * alive[1] > light[1] * alive[0], "seed {seed}: {light:?} over {alive:?}");
    }
}

#[test]
fn on_a_large_floor_each_robot_still_has_its_own_square_and_trail() {
    let plan = Plan { width: 300, height: 300, robots: 2000, lovers: None, stations: 9, lights: 9 };
    let mut world = World::new(plan, default_world(1).rules, 1);
    let starts: Vec<_> = world.robots.iter().map(|robot| robot.at).collect();
    world.step(|_| {});
    assert_no_square_is_shared(&world);
    assert!(world.robots.iter().zip(starts).all(|(robot, start)| world.trail(robot).eq([start])));
}
