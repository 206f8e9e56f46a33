//! Shots, the bat and the gators.

use upright_board::{Cartridge, Controls, Fixed};

use super::{ROW, alone, scene};
use crate::boat::State;
use crate::bug::Kind;
use crate::shell::Flight;
use crate::sounds::Sfx;

#[test]
fn a_shot_kills_one_bug_and_a_ball_kills_a_row_for_double_with_each_return() {
    for (returns, left, points) in
        [(0, 2, 50), (1, 0, 300), (2, 0, 600), (3, 0, 1200), (4, 0, 2400), (9, 0, 2400)]
    {
        let mut game = alone();
        [100, 120, 140].into_iter().for_each(|x| game.put(Kind::Midge, x, ROW));
        if returns > 0 {
            game.serve(0, returns, ROW);
        }
        game.hold(if returns > 0 { Controls::NONE } else { Controls::A }, 1);
        game.wait(40);
        assert_eq!((game.count(Kind::Midge), game.world.boats[0].score), (left, points), "{returns}");
    }
}

#[test]
fn the_gators_lob_one_miss_back_and_eat_the_next() {
    let mut game = alone();
    game.hold(Controls::A, 20);
    let events = game.wait(55);
    assert!(events.has(Sfx::Slap) && events.has(Sfx::Gulp));
    assert_eq!(Vec::from_iter(game.world.shells.iter().map(|shell| shell.flight)), [Flight::Lob]);
}

#[test]
fn a_rally_with_the_gators_is_faster_with_every_return() {
    let (mut game, mut speed) = (alone(), Fixed::ZERO);
    game.hold(Controls::A, 1);
    for returns in 1..=8 {
        game.meet(0, 10);
        game.hold(Controls::B, 12);
        let ball = game.world.shells[0];
        assert!(ball.returns == returns && ball.velocity.x > speed, "{ball:?}");
        speed = ball.velocity.x;
    }
}

#[test]
fn a_swing_returns_a_ball_if_it_is_made_within_a_quarter_of_a_second() {
    let returns_from = |frames: &i32| {
        let mut game = scene("standard", 2);
        game.serve(1, 4, ROW);
        game.meet(0, *frames);
        game.hold(Controls::B, 40);
        game.world.boats[0].deeds.returns == 1
    };
    let in_time = Vec::from_iter((3..30).filter(returns_from));
    assert!(in_time.starts_with(&Vec::from_iter(3..=18)) && in_time.len() < 20, "{in_time:?}");
}

#[test]
fn a_ball_that_is_not_batted_dazes_until_it_burns_and_then_sinks() {
    for (returns, sinks) in [(2, false), (3, true)] {
        let mut game = scene("standard", 2);
        game.serve(1, returns, ROW);
        let events = game.wait(70);
        assert_eq!((events.life_lost(), game.world.boats[0].is_dazed()), (sinks, !sinks));
    }
}

#[test]
fn the_bat_only_blocks_a_shot_while_two_balls_are_in_the_air() {
    let mut game = scene("standard", 2);
    game.hold_seats([Controls::NONE, Controls::A], 1);
    game.meet(0, 10);
    [40, 60].into_iter().for_each(|row| game.serve(0, 1, row));
    assert!(game.hold(Controls::B, 14).has(Sfx::Clink));
    assert!(game.world.shells.len() == 2 && !game.world.boats[0].is_dazed());
}

#[test]
fn a_partner_who_joins_takes_over_the_rally_from_the_gators() {
    let mut game = alone();
    game.serve(0, 2, ROW);
    game.wait(10);
    game.join();
    game.meet(1, 10);
    assert!(game.hold_seats([Controls::NONE, Controls::B], 12).has(Sfx::Bat8));
    assert_eq!(game.world.shells[0].owner, 1);
}

#[test]
fn a_partner_who_is_out_leaves_the_lane_to_the_gators_until_a_flagship_is_sunk() {
    let mut game = scene("standard", 2);
    (game.world.boats[1].state, game.world.boats[1].lives, game.world.number) = (State::Out, 0, 4);
    game.serve(0, 1, ROW);
    assert!(game.wait(80).has(Sfx::Slap));
    game.world.bugs.clear();
    game.wait(1);
    assert_eq!((game.world.boats[1].state, game.world.boats[1].lives), (State::Afloat, 1));
}

#[test]
fn each_extra_boat_takes_twice_the_score_of_the_last() {
    let mut game = alone();
    for (score, lives) in [(29_999, 3), (30_000, 4), (60_000, 5), (119_999, 5), (120_000, 6)] {
        game.world.boats[0].score = score;
        game.wait(2);
        assert_eq!(game.world.boats[0].lives, lives);
    }
}
