//! How a jump feels, and what each floor does.

use upright_board::{Controls, Point};

use super::{A, NONE, Site};
use crate::rigger::Footing;
use crate::sounds::Sfx;
use crate::tower::{Floor, PLANK_DROPS, PLANK_RETURNS};

/// The lowest girder of the first stage reaches from 224 to 272, two rows above the ground.
fn on_the_first_girder(x: i32) -> Site {
    let level = Site::on_the_ground(&[0]).rigger(0).level - 32;
    Site::new(1, &[Point::new(x, level)])
}

/// The first rigger stands on the first floor of this kind in a stage.
fn on_a(stage: u32, floor: Floor) -> Site {
    let tower = Site::new(stage, &[Point::default()]).0.world.tower;
    let (top, _) = tower.floors_in(tower.floors.bounds()).find(|&(_, kind)| kind == floor).unwrap();
    Site::new(stage, &[top])
}

#[test]
fn the_longer_a_is_held_the_higher_the_jump() {
    let heights = [1, 6, 12, 30].map(|held| {
        let mut site = Site::on_the_ground(&[40]);
        let ground = site.rigger(0).level;
        ground - site.peak(0, [A, NONE], held).min(site.peak(0, [NONE; 2], 30))
    });
    assert_eq!(heights, [18, 29, 37, 42]);
}

#[test]
fn a_jump_counts_for_six_frames_after_an_edge() {
    let jumps = |late: u32| {
        let mut site = on_the_first_girder(230);
        while !site.rigger(0).is_in_the_air() {
            site.hold(Controls::LEFT, 1);
        }
        site.hold(Controls::LEFT, late - 1);
        site.hold(A, 1).has(Sfx::Jump)
    };
    assert_eq!([1, 6, 7].map(jumps), [true, true, false]);
}

#[test]
fn a_press_just_before_a_landing_jumps_again() {
    let jumps = |early: u32| {
        let mut site = Site::on_the_ground(&[40]);
        site.hold(A, 1);
        let mut ahead = Site(site.0.clone());
        let to_landing = (1..100u32).find(|_| ahead.hold(NONE, 1).has(Sfx::Land)).unwrap();
        site.hold(NONE, to_landing - early);
        site.hold(A, 12).has(Sfx::Jump)
    };
    assert_eq!([1, 7, 8].map(jumps), [true, true, false]);
}

#[test]
fn he_jumps_up_through_a_girder_and_drops_back_with_down_and_a() {
    let mut site = Site::on_the_ground(&[240]);
    let ground = site.rigger(0).level;
    site.hold(A, 40);
    assert_eq!(site.rigger(0).level, ground - 32);
    site.hold(NONE, 1);
    site.hold(Controls::DOWN | A, 60);
    assert_eq!(site.rigger(0).feet().y, ground);
}

#[test]
fn a_plank_drops_and_comes_back() {
    let mut site = on_a(3, Floor::Plank);
    let top = site.rigger(0).feet();
    site.hold(NONE, PLANK_DROPS + 4);
    assert!(site.rigger(0).is_in_the_air());
    site.world().riggers[0].shield = PLANK_RETURNS;
    site.hold(NONE, PLANK_RETURNS - PLANK_DROPS);
    assert_eq!(site.world().tower.floor_at(top), Some(Floor::Plank));
}

#[test]
fn a_net_throws_him_three_floors_and_a_belt_carries_him() {
    let mut site = on_a(7, Floor::Net);
    assert!(site.rigger(0).level - site.peak(0, [NONE; 2], 50) > 3 * 32);
    let mut site = on_a(11, Floor::BeltRight);
    let start = site.rigger(0).feet();
    site.hold(NONE, 20);
    assert_eq!(site.rigger(0).feet() - start, Point::new(10, 0));
}

#[test]
fn he_rides_a_trolley_to_and_fro() {
    let trolley = Site::new(9, &[Point::default()]).0.world.tower.trolleys[0];
    let mut site = Site::new(9, &[trolley.at(1)]);
    site.hold(NONE, 300);
    assert_eq!((site.rigger(0).footing, site.rigger(0).feet()), (Some(Footing::Trolley(0)), trolley.at(300)));
}

#[test]
fn a_gust_moves_him_unless_he_ducks() {
    let blown = |controls| {
        let base = Site::new(13, &[Point::default()]).0.world.tower.base;
        let mut site = Site::new(13, &[Point::new(200, base)]);
        site.world().tower.frames = 280;
        site.hold(controls, 30);
        site.rigger(0).feet().x - 200
    };
    assert_eq!([NONE, Controls::DOWN].map(blown), [-21, 0]);
}
