//! Each enemy's answer works, and the wrong one does not.

use upright_board::{Cartridge, Controls, Point, SECOND};

use super::{B, NONE, Site};
use crate::enemies::gull;
use crate::enemy::{Action, Kind};
use crate::game::Phase;
use crate::rigger::Rigger;
use crate::sounds::Sfx;

fn facing(kind: Kind, across: i32) -> Site {
    let mut site = Site::on_the_ground(&[100]);
    site.add(kind, across);
    site
}

#[test]
fn whatever_can_reach_a_rigger_who_stands_still_fells_him() {
    for kind in [Kind::Gremlin, Kind::Jumper, Kind::Tinhead, Kind::Stoker, Kind::LiveWire] {
        assert!(facing(kind, 70).hold(NONE, 9 * SECOND).life_lost(), "{kind:?}");
    }
}

#[test]
fn boots_beat_a_gremlin_but_not_a_spike() {
    for (kind, sound) in [(Kind::Gremlin, Sfx::Stomp), (Kind::Tinhead, Sfx::Fall)] {
        let mut site = facing(kind, 4);
        let Rigger { at, footing, .. } = &mut site.world().riggers[0];
        (*at, *footing) = (*at - Point::new(0, 24).into(), None);
        assert!(site.hold(NONE, 20).has(sound), "{kind:?}");
    }
}

#[test]
fn a_tinhead_stops_the_bag_from_the_front_only() {
    let mut site = facing(Kind::Tinhead, 60);
    assert!(site.hold(B, 45).has(Sfx::Clang) && site.rigger(0).score == 0);
    site.world().enemies[0].facing = 1;
    site.hold(NONE, 1);
    site.hold(B, 40);
    assert_eq!(site.rigger(0).score, 300);
}

#[test]
fn a_live_wire_shocks_through_the_rope() {
    let mut site = facing(Kind::LiveWire, 70);
    assert!(site.hold(B, 15).has(Sfx::Shock));
    site.hold(Controls::LEFT, 10);
    assert_eq!(site.rigger(0).feet().x, 100);
}

#[test]
fn a_gull_passes_over_a_rigger_who_ducks() {
    for (controls, is_hit) in [(NONE, true), (Controls::DOWN, false)] {
        let mut site = Site::on_the_ground(&[100]);
        let gull = gull::after(&site.rigger(0));
        site.world().enemies.push(gull);
        assert_eq!(site.hold(controls, 5 * SECOND).life_lost(), is_hit);
    }
}

#[test]
fn steam_sputters_for_half_a_second_before_it_hurts() {
    let mut site = facing(Kind::Vent, 0);
    site.world().enemies[0].age = 50;
    while site.world().enemies[0].action != Action::Warning {
        assert!(!site.hold(NONE, 1).life_lost());
    }
    assert!(!site.hold(NONE, SECOND / 2).life_lost() && site.hold(NONE, 5).life_lost());
}

#[test]
fn the_gaffer_is_hurt_only_while_dazed_and_three_hits_win_the_first_bout() {
    let base = Site::new(5, &[Point::default()]).0.world.tower.base;
    let mut site = Site::new(5, &[Point::new(60, base)]);
    for (action, hits) in [(Action::Waiting, 0), (Action::Dazed, 1), (Action::Dazed, 2), (Action::Dazed, 3)] {
        assert_eq!(site.0.phase, Phase::Climbing);
        let enemies = &mut site.world().enemies;
        enemies.retain(|enemy| enemy.kind == Kind::Gaffer);
        enemies[0].feet = Point::new(120, base).into();
        enemies[0].begin(action);
        site.hold(B, 1);
        site.hold(NONE, 48);
        assert_eq!(site.rigger(0).deeds.deaths, 0);
        assert_eq!(site.world().enemies.first().map_or(3, |gaffer| gaffer.hits), hits);
    }
    assert_eq!(site.0.status()["phase"], "cleared");
}
