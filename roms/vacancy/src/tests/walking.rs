//! How the stick and the dash feel.

use upright_board::{Controls, Dice, Point, SECOND};

use super::{floor_numbers, lobby, quiet, setup};
use crate::cells::{Cell, PIXEL};
use crate::ghost::Kind;
use crate::soup::Puddle;
use crate::watchman::RECHARGE;

/// The lobby's bottom row runs left from here, with a way up at `OPENING` and none in between.
const CORRIDOR: Cell = Cell::new(3, 8);
const OPENING: Cell = Cell::new(1, 8);

#[test]
fn a_turn_that_is_held_early_is_taken_at_the_next_opening() {
    for held in [Controls::UP, Controls::UP | Controls::LEFT] {
        let mut game = lobby(&[CORRIDOR]);
        game.hold(Controls::LEFT, 2);
        game.hold(held, 48);
        assert_eq!(game.cell(), Cell::new(1, 7), "{held:?}");
    }
}

#[test]
fn a_turn_is_taken_from_anywhere_in_the_opening_s_cell() {
    for offset in -10..=10 {
        let mut game = lobby(&[OPENING]);
        game.world.watchmen[0].at += Point::new(offset * PIXEL, 0);
        game.hold(Controls::UP, 14);
        assert_eq!(game.cell(), Cell::new(1, 7), "{offset} pixels off");
    }
}

#[test]
fn a_turn_that_is_tapped_just_before_the_opening_is_remembered() {
    let mut game = lobby(&[Cell::new(2, 8)]);
    game.hold(Controls::LEFT, 5);
    game.hold(Controls::UP, 1);
    game.hold(Controls::NONE, 12);
    assert!(game.world.watchmen[0].at.y < OPENING.centre().y);
}

#[test]
fn letting_go_stops_him_at_once_except_on_the_wet_floor() {
    for (floor, stops) in [(1, true), (13, false)] {
        let mut game = quiet(&setup(1).at_chapter(floor));
        game.hold(Controls::LEFT, 3);
        let at = game.world.watchmen[0].at;
        game.hold(Controls::NONE, 3);
        assert_eq!(game.world.watchmen[0].at == at, stops);
    }
}

#[test]
fn no_controls_take_him_through_a_wall() {
    for floor in floor_numbers() {
        let (mut game, mut dice) = (quiet(&setup(1).at_chapter(floor)), Dice::new(floor.into()));
        game.world.ghosts.clear();
        for _ in 0..150 {
            let held = Controls::from_bits(dice.roll() as u16) & Controls::PLAY;
            for _ in 0..dice.below(16) {
                let (before, lives) = (game.cell(), game.world.watchmen[0].lives);
                game.hold(held, 1);
                let has_restarted = game.world.number != floor || game.world.watchmen[0].lives != lives;
                let ways = game.world.plan.ways;
                assert!(has_restarted || ways.spread(before.into()).has(game.cell()), "floor {floor}");
            }
        }
    }
}

#[test]
fn a_dash_passes_through_a_line_of_ghosts_and_walking_does_not() {
    for (button, survives) in [(Controls::B, true), (Controls::NONE, false)] {
        let line = [3, 2, 1].map(|column| Cell::new(column, 8));
        let mut game =
            line.into_iter().fold(lobby(&[Cell::new(4, 8)]), |game, cell| game.with(Kind::Sleepwalker, cell));
        game.hold(Controls::LEFT | button, 45);
        assert_eq!(game.world.watchmen[0].is_walking(), survives);
    }
}

#[test]
fn a_second_dash_waits_for_the_first_to_recharge() {
    let mut game = lobby(&[CORRIDOR]);
    for _ in 0..RECHARGE / 2 + SECOND {
        game.hold(Controls::B, 1);
        game.hold(Controls::NONE, 1);
    }
    assert_eq!(game.world.watchmen[0].deeds.dashes, 2);
}

#[test]
fn soup_slows_a_walk_and_not_a_dash() {
    let distance = |has_soup: bool, button| {
        let mut game = lobby(&[CORRIDOR]);
        if has_soup {
            game.world.puddles.push(Puddle { cell: CORRIDOR, left: SECOND });
        }
        game.hold(Controls::LEFT | button, 10);
        CORRIDOR.centre().x - game.world.watchmen[0].at.x
    };
    assert!(distance(true, Controls::NONE) * 3 < distance(false, Controls::NONE) * 2);
    assert_eq!(distance(true, Controls::B), distance(false, Controls::B));
}
