//! Each enemy asks for its own answer.

use upright_board::{Controls, Fixed, Point};

use super::{ROW, alone};
use crate::bug::{Kind, State};
use crate::flagship::Flagship;
use crate::flotsam::{Flotsam, Junk};
use crate::river;
use crate::shell::Flight;
use crate::sounds::Sfx;
use crate::stages::{STAGES, stage};
use crate::sting;

#[test]
fn a_beetle_takes_a_ball_and_a_spider_takes_a_shot() {
    for (kind, is_ball, left, shell) in [
        (Kind::Beetle, false, 1, Some(Flight::Lob)),
        (Kind::Beetle, true, 0, Some(Flight::Ball)),
        (Kind::Spider, false, 0, None),
        (Kind::Spider, true, 1, None),
    ] {
        let mut game = alone();
        game.put(kind, 140, ROW);
        if is_ball {
            game.serve(0, 1, ROW);
        }
        game.hold(if is_ball { Controls::NONE } else { Controls::A }, 1);
        game.wait(40);
        assert_eq!((game.count(kind), game.world.shells.first().map(|shell| shell.flight)), (left, shell));
    }
}

#[test]
fn fireflies_set_each_other_off_and_a_moth_leaves_two_midges() {
    let mut game = alone();
    game.put(Kind::Firefly, 140, ROW);
    game.put(Kind::Firefly, 157, ROW - 17);
    game.put(Kind::Moth, 157, ROW - 34);
    game.put(Kind::Wasp, 140, ROW + 34);
    game.hold(Controls::A, 1);
    game.wait(45);
    assert_eq!(
        [Kind::Firefly, Kind::Moth, Kind::Midge, Kind::Wasp].map(|kind| game.count(kind)),
        [0, 0, 2, 1]
    );
}

#[test]
fn the_bat_swats_a_bug_for_four_times_its_points_but_does_not_stop_a_sting() {
    let mut game = alone();
    game.put(Kind::Beetle, 50, ROW);
    game.hold(Controls::B, 1);
    assert_eq!(game.world.boats[0].score, 600);
    sting::fan(&mut game.world, Point::new(90, ROW).into(), 0, 1);
    game.wait(24);
    assert!(game.hold(Controls::B, 14).life_lost());
}

#[test]
fn a_darter_hits_a_boat_that_stays_on_its_line_and_misses_one_that_leaves() {
    for (controls, is_hit) in [(Controls::NONE, true), (Controls::UP, false)] {
        let mut game = alone();
        game.put(Kind::Darter, 140, ROW);
        game.world.bugs[1].enter(State::Hovering);
        assert!(game.wait(70).has(Sfx::Aim));
        game.hold(controls, 10);
        assert_eq!(game.wait(50).life_lost(), is_hit);
    }
}

#[test]
fn a_mine_sinks_a_boat_unless_it_is_batted_into_a_ball() {
    for (controls, heat) in [(Controls::NONE, None), (Controls::B, Some(2))] {
        let mut game = alone();
        let at = river::in_front(0, 5, Fixed::whole(ROW - 32));
        game.world.flotsam.push(Flotsam { kind: Junk::Mine, at, is_gone: false });
        assert_eq!(game.hold(controls, 40).life_lost(), heat.is_none());
        assert_eq!(game.world.best_ball().map(|ball| ball.heat()), heat);
    }
}

#[test]
fn a_log_returns_a_ball() {
    let mut game = alone();
    game.world.flotsam.push(Flotsam { kind: Junk::Log, at: Point::new(89, ROW).into(), is_gone: false });
    game.serve(0, 1, ROW);
    game.wait(16);
    assert!(game.world.shells[0].arrival(0).is_some());
}

#[test]
fn a_flagships_plate_turns_back_a_ball_that_is_too_cool_and_is_cut_by_a_hotter() {
    for (returns, plates) in [(2, 8), (4, 7)] {
        let mut game = alone();
        let ship = Flagship::new(stage(16).flagship.unwrap(), game.world.swarm.column);
        game.world.flagship = Some(Flagship { at: Point::new(170, 60).into(), reload: 999, ..ship });
        game.wait(60);
        game.serve(0, returns, game.world.flagship.unwrap().at.y.round() + 44);
        game.wait(45);
        assert_eq!(game.world.flagship.unwrap().plates.len(), plates);
        assert_eq!(game.world.shells[0].is_outbound(), plates == 7);
    }
}

#[test]
fn every_formation_is_the_same_from_both_sides() {
    for row in STAGES.iter().flat_map(|stage| stage.picture.split_whitespace()) {
        assert!(row.len() % 2 == 1 && row.bytes().eq(row.bytes().rev()), "{row}");
        assert!(row.bytes().all(|letter| b".mWBFDSO".contains(&letter)), "{row}");
    }
}
