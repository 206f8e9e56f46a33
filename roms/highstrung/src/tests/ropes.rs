//! The bag, the clamp, and the falls that they save.

use upright_board::{Cartridge, Controls, Fixed, Point, SECOND};

use super::{A, B, NONE, Site};
use crate::enemy::Kind;
use crate::rigger::State;
use crate::rope::MOST_STRAIN;
use crate::sounds::Sfx;

/// A lone rigger stands 72 pixels under the lowest ring of the second stage that has a floor there.
fn under_a_ring() -> (Site, Point) {
    let tower = Site::new(2, &[Point::default()]).0.world.tower;
    let ring = *tower.rings.iter().rfind(|&&ring| tower.is_firm_at(ring + Point::new(0, 72))).unwrap();
    (Site::new(2, &[ring + Point::new(0, 72)]), ring)
}

/// The first rigger stands on the top girder of the first stage, and the last falls beside him.
fn falling(players: usize) -> Site {
    let mut site = Site::new(1, &[Point::new(150, 16); 2][..players]);
    let world = site.world();
    world.tower.floors.clear();
    world.tower.floors.set((9, 2), upright_board::Tile::new(0));
    world.tower.rings.clear();
    world.bell = None;
    world.riggers[players - 1].stand_at(Point::new(170, 30), 1);
    world.fog.top = Fixed::whole(if players == 1 { 100 } else { 120 });
    site
}

#[test]
fn each_gremlin_of_a_sweep_pays_double_and_the_next_sweep_starts_again() {
    let mut site = Site::on_the_ground(&[40]);
    for across in [30, 44, 58, 72] {
        site.add(Kind::Gremlin, across);
    }
    site.hold(B, 50);
    assert_eq!(site.rigger(0).score, 100 + 200 + 400 + 800);
    site.hold(NONE, 1);
    site.add(Kind::Gremlin, 40);
    site.hold(B, 50);
    assert_eq!(site.rigger(0).score, 1600);
}

#[test]
fn a_miss_keeps_the_bag_away_for_longer_than_a_hit() {
    let away = |hits: bool| {
        let mut site = Site::on_the_ground(&[40]);
        if hits {
            site.add(Kind::Gremlin, 40);
        }
        (1..100)
            .find(|_| {
                site.hold(B, 1);
                !site.0.world.bag.is_out()
            })
            .unwrap()
    };
    assert!(away(true) < 34 && away(false) > 50, "{} and {}", away(true), away(false));
}

#[test]
fn a_tap_at_a_ring_flings_him_past_it_but_only_with_the_stick_up() {
    let (mut site, ring) = under_a_ring();
    assert!(!site.hold(B, 70).has(Sfx::Twang));
    site.hold(NONE, 1);
    site.hold(Controls::UP | B, 1);
    assert!(site.peak(0, [NONE; 2], 60) < ring.y - 40);
}

#[test]
fn while_b_is_held_he_swings_from_the_ring() {
    let (mut site, ring) = under_a_ring();
    site.hold(Controls::UP | B, 12);
    site.world().tower.floors.clear();
    site.hold(B, 4 * SECOND);
    assert!((56..84).contains(&(site.rigger(0).at.round().y - ring.y)));
}

#[test]
fn a_clamp_sweeps_what_is_between_the_two_and_a_slack_rope_does_not() {
    let mut site = Site::on_the_ground(&[40, 120]);
    site.add(Kind::Gremlin, 35);
    site.add(Kind::Tinhead, 50);
    site.hold(NONE, 5);
    assert_eq!(site.world().enemies.len(), 2);
    site.hold_seats([NONE, B], 1);
    assert_eq!(site.0.progress().scores, [0, 100 + 2 * 300]);
}

#[test]
fn a_jump_while_the_partner_clamps_catapults_him_past() {
    let mut site = Site::on_the_ground(&[100, 50]);
    site.hold_seats([B, NONE], 5);
    assert_eq!(site.rigger(1).feet().x, 50);
    site.hold_seats([B, A], 2);
    site.hold(NONE, SECOND);
    assert!(site.rigger(1).feet().x > 190, "{:?}", site.rigger(1).feet());
}

#[test]
fn two_who_run_apart_are_held_by_the_rope() {
    let mut site = Site::on_the_ground(&[140, 150]);
    site.hold_seats([Controls::LEFT, Controls::RIGHT], 5 * SECOND);
    assert!((100..130).contains(&(site.rigger(1).feet().x - site.rigger(0).feet().x)));
}

#[test]
fn a_fall_is_survived_if_the_partner_clamps_in_time_and_takes_both_if_not() {
    let mut caught = falling(2);
    caught.hold(NONE, 50);
    caught.hold(B, 2);
    assert!(caught.peak(1, [B, NONE], 50) < 16 && caught.rigger(1).is_working());
    let mut dropped = falling(2);
    assert!(dropped.hold(NONE, MOST_STRAIN + SECOND).has(Sfx::Slip));
    dropped.hold(NONE, 90);
    assert_eq!(dropped.0.status()["deaths"], 2);
}

#[test]
fn a_lone_rigger_in_the_fog_saves_himself_with_b_but_only_once() {
    for (controls, is_second_fall, lives) in [(NONE, false, false), (B, false, true), (B, true, false)] {
        let mut site = falling(1);
        site.world().riggers[0].has_been_rescued = is_second_fall;
        while !site.hold(NONE, 1).has(Sfx::Help) {}
        site.hold(NONE, SECOND / 2);
        site.hold(controls, 1);
        assert_eq!(!site.hold(NONE, SECOND).life_lost(), lives);
    }
}

#[test]
fn a_friend_joins_with_lives_for_the_crew_and_the_last_one_working_gets_the_bag() {
    let mut site = Site::on_the_ground(&[40]);
    site.0.join();
    assert!(site.0.spares == 6 && site.world().is_roped_together());
    site.0.spares = 0;
    site.0.world.fell(0, &mut Default::default());
    site.hold(NONE, 2 * SECOND);
    assert_eq!(site.rigger(0).state, State::Out);
    assert!(site.hold_seats([NONE, B], 1).has(Sfx::Throw));
    site.world().riggers[1].earn(20_000);
    site.hold(NONE, 1);
    assert!(site.world().is_roped_together(), "an extra life brings him back");
}
