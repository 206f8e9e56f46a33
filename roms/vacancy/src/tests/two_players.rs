//! Co-op and versus.

use upright_board::{Cartridge, Controls, SECOND};

use super::{BACK_OF_ROOM, FAR_STEP, INSIDE, lobby, quiet, setup};
use crate::Vacancy;
use crate::cells::{Cell, Cells};
use crate::fright::{RESCUE_FRAMES, RIVALS_POINTS};
use crate::game::{Phase, VERSUS};
use crate::ghost::Kind::Sleepwalker;
use crate::lamp;
use crate::watchman::State;

const CORRIDOR: Cell = Cell::new(2, 8);

fn rivals(cells: [Cell; 2]) -> Vacancy {
    let mut game = quiet(&setup(1).in_mode(VERSUS).for_players(2));
    game.world.lay_out(1, 0);
    game.world.watchmen.iter_mut().zip(cells).for_each(|(watchman, cell)| watchman.start_at(cell));
    game
}

/// A ghost touches the second watchman, and vanishes.
fn scare_second(game: &mut Vacancy) {
    game.world.watchmen[1].safe = 0;
    *game = game.clone().with(Sleepwalker, game.world.watchmen[1].cell());
    game.hold(Controls::NONE, 1);
    game.world.ghosts.clear();
    assert!(game.world.watchmen[1].has_fainted());
}

#[test]
fn a_partner_who_is_the_bait_is_paid_too_and_shown_out() {
    let mut game = lobby(&[FAR_STEP, BACK_OF_ROOM]).with(Sleepwalker, INSIDE).with(Sleepwalker, INSIDE);
    game.hold(Controls::A, 1);
    assert_eq!(game.progress().scores, [800, 800]);
    game.wait_until(SECOND, |game| game.world.watchmen[1].is_walking());
    assert!(!game.world.plan.rooms[0].cells.has(game.world.watchmen[1].cell()));
}

#[test]
fn a_partner_saves_a_life_once() {
    let mut game = lobby(&[CORRIDOR, Cell::new(3, 8)]);
    scare_second(&mut game);
    game.hold(Controls::RIGHT, 14);
    game.hold(Controls::NONE, SECOND);
    assert!(game.world.watchmen[1].is_walking() && game.world.watchmen[1].lives == 4);

    game.world.watchmen[0].safe = SECOND;
    scare_second(&mut game);
    assert!(game.hold(Controls::NONE, RESCUE_FRAMES).life_lost());
    assert_eq!(game.world.watchmen[1].lives, 3);
}

#[test]
fn a_partner_who_is_out_comes_back_on_the_next_floor() {
    let mut game = lobby(&[CORRIDOR, FAR_STEP]);
    game.world.watchmen[1].lives = 1;
    scare_second(&mut game);
    game.hold(Controls::NONE, RESCUE_FRAMES);
    assert_eq!(game.world.watchmen[1].state, State::Out);
    game.light(Cells::ALL);
    game.wait_until(5 * SECOND, |game| game.chapter() == 2);
    assert!(game.world.watchmen[1].is_walking() && game.world.watchmen[1].lives == 1);
}

#[test]
fn a_friend_can_join_in_every_phase_until_the_game_is_over() {
    let mut alone = Vacancy::new(&setup(1).at_chapter(4).with("lives", 1));
    let mut phases = Vec::new();
    while alone.phase != Phase::Over {
        if !phases.contains(&std::mem::discriminant(&alone.phase)) {
            phases.push(std::mem::discriminant(&alone.phase));
            let mut game = alone.clone();
            game.join();
            game.wait_until(8 * SECOND, |game| game.phase == Phase::Play);
            let at = game.world.watchmen[1].at;
            game.hold_both([Controls::NONE, Controls::LEFT], 4);
            assert_ne!(game.world.watchmen[1].at, at, "{:?}", alone.phase);
        }
        alone.hold(Controls::NONE, 1);
    }
    assert_eq!(phases.len(), 5, "arrival, play, tally, fright and ending");
}

#[test]
fn a_rival_who_is_shut_in_counts_as_two_and_is_held_for_three_seconds() {
    let mut game = rivals([FAR_STEP, BACK_OF_ROOM]).with(Sleepwalker, INSIDE);
    game.hold(Controls::A, 1);
    assert_eq!(game.progress().scores, [1800, 0]);
    game.hold_both([Controls::NONE, Controls::DOWN | Controls::A], 3 * SECOND - 1);
    assert_eq!(game.world.watchmen[1].cell(), BACK_OF_ROOM);
    game.wait_until(SECOND, |game| game.world.watchmen[1].is_walking());
}

#[test]
fn a_rival_s_lamp_can_be_taken_once_he_has_left_it() {
    let lamp = Cell::new(4, 8);
    let mut game = rivals([lamp, Cell::new(3, 8)]);
    let held = |game: &Vacancy| [0, 1].map(|seat| lamp::count_lit_by(&game.world, seat));
    game.hold_both([Controls::NONE, Controls::RIGHT], 20);
    assert_eq!(held(&game), [1, 0]);
    game.hold(Controls::UP, 20);
    assert_eq!(held(&game), [0, 1]);
}

#[test]
fn a_faint_in_versus_pays_the_rival_and_costs_no_life() {
    let mut game = rivals([CORRIDOR, FAR_STEP]);
    scare_second(&mut game);
    assert!(!game.hold(Controls::NONE, 3 * SECOND).life_lost());
    assert!(game.world.watchmen[1].is_walking() && game.score() == RIVALS_POINTS);
}

#[test]
fn the_cpu_plays_versus_until_a_player_joins_and_then_the_match_starts_again() {
    let mut game = Vacancy::new(&setup(1).in_mode(VERSUS));
    game.hold(Controls::NONE, 70 * SECOND);
    assert!(game.chapter() == 2 && game.world.watchmen[1].score > 0 && game.progress().scores[1] == 0);
    game.join();
    game.hold(Controls::NONE, 5 * SECOND);
    assert_eq!((game.chapter(), game.progress().scores), (1, [0, 0]));
}
