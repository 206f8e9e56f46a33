//! The versus mode.

use upright_board::{Cartridge, Controls, SECOND};

use super::{ROW, scene};
use crate::sounds::Sfx;

#[test]
fn a_shot_dazes_a_rival_and_any_ball_sinks_them() {
    let mut game = scene("versus", 2);
    game.hold(Controls::A, 1);
    assert!(!game.wait(60).life_lost() && game.world.boats[1].is_dazed());
    game.serve(0, 1, ROW);
    assert!(game.wait(80).life_lost());
    assert_eq!(game.progress().scores, [5000, 0]);
}

#[test]
fn the_last_afloat_wins_however_far_behind_they_were() {
    let mut game = scene("versus", 2);
    (game.world.boats[1].lives, game.world.boats[1].score) = (1, 900_000);
    game.serve(0, 1, ROW);
    while !game.progress().over {
        game.wait(1);
    }
    assert_eq!(game.progress().scores, [915_000, 900_000]);
}

#[test]
fn the_computer_plays_the_empty_seat_until_somebody_joins() {
    let mut game = scene("versus", 1);
    assert!(game.wait(SECOND / 2).has(Sfx::SecondShot));
    game.world.boats[1].score = 700;
    assert_eq!(game.progress().scores[1], 0);
    game.join();
    assert!(!game.wait(2 * SECOND).has(Sfx::SecondShot));
    assert_eq!(game.progress().scores[1], 700);
}
