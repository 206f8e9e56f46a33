//! The stages, whole games, and the attract pages.

use upright_board::{Cartridge, SECOND};
use upright_testkit::{Limited, Player, Run, Study, assert_pages};

use super::setup;
use crate::Highstrung;
use crate::pilot::route::Route;
use crate::stages::{self, COLUMNS, Goal, MOST_ROWS, STAGES};
use crate::tower::Floor;

const LAST: u32 = STAGES.len() as u32;

#[test]
fn every_plan_is_well_formed_and_all_of_it_is_built() {
    for number in 1..=2 * LAST {
        let stage = stages::stage(number);
        let count =
            |wanted: &[u8]| stages::letters(number).filter(|(_, letter)| wanted.contains(letter)).count();
        assert!(stage.rows() <= MOST_ROWS && stage.name.len() <= 13, "{number}");
        assert_eq!(count(b".=#-<>^~o*LFSgjtswvbG"), (stage.rows() * COLUMNS) as usize, "{number}");
        let world = Highstrung::new(&setup(0).at_chapter(number)).world;
        let built = [world.enemies.len(), world.prizes.len(), world.tower.rings.len(), 1];
        assert_eq!(built, [count(b"gjtswvbG"), count(b"*L"), count(b"o"), count(b"S")], "{number}");
        assert!(world.enemies.iter().all(|enemy| world.tower.is_firm_at(enemy.home)), "{number}");
    }
}

/// The fog never lets a rigger go back, and two riggers have no bag.
#[test]
fn plain_jumps_lead_from_the_start_to_the_bell_and_a_dead_end_always_has_a_way_down() {
    for number in (1..=2 * LAST).filter(|&number| stages::stage(number).goal == Goal::Bell) {
        let route = Route::new(number);
        for (cell, letter) in stages::letters(number) {
            let floors_below =
                (0..=4).flat_map(|down| (-5..=5).map(move |across| cell + (across, down).into()));
            let has_way_on = floors_below.into_iter().any(|cell| route.cost(cell).is_some());
            assert!(has_way_on || Floor::of_letter(letter).is_none(), "stage {number}, {cell:?}");
            assert!(letter != b'S' || route.cost(cell + (0, 1).into()).is_some(), "stage {number}");
        }
    }
}

#[test]
fn skill_pays_tricks_do_not_and_every_stage_can_be_finished() {
    let report = Study::<Highstrung>::new(2).stages(LAST, |setup| setup.with("lives", 99)).run();
    // Two seeds are too few to show how deaths rise. The example `study` has a hundred.
    assert!(report.faults().iter().all(|fault| fault.starts_with("deaths")), "{report}");
}

#[test]
fn two_pilots_finish_the_tower_and_go_on_to_the_next() {
    let mut run = Run::<Highstrung>::new(&setup(1).for_players(2).with("lives", 99), Player::Pilot);
    while run.game.chapter() <= LAST + 1 {
        assert!(!run.play(SECOND).over(), "stage {}", run.game.chapter());
    }
}

#[test]
fn a_player_who_does_nothing_is_out_within_five_minutes_from_any_stage() {
    for stage in 1..=LAST {
        let mut run = Run::<Highstrung>::new(&setup(0).at_chapter(stage), Player::Idle);
        assert!(run.play(5 * 60 * SECOND).over(), "stage {stage}");
    }
}

#[test]
fn every_score_to_beat_is_what_the_pilot_gets() {
    for game in Highstrung::info().house_games {
        let mut run = Run::<Highstrung>::new(&setup(game.seed), Player::Pilot);
        assert_eq!(run.play(game.limit.unwrap_or(u32::MAX)).score(), game.score, "{game:?}");
    }
}

#[test]
fn random_play_with_a_join_draws_and_runs_again_to_the_same_game() {
    for stage in (1..=LAST).chain([2 * LAST - 1]) {
        let setup = setup(stage.into()).at_chapter(stage);
        let [mut played, mut again] =
            [Player::Random, Player::Idle].map(|player| Run::<Highstrung>::new(&setup, player));
        while !played.over() {
            if played.frames == 15 * stage {
                played.join();
                again.join();
            }
            again.hold_seats(played.step_seats().0, 1);
            if played.frames % 211 == 0 {
                assert!(played.picture() == again.picture());
            }
        }
        assert!(again.game == played.game, "stage {stage}");
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Highstrung>();
}

#[test]
fn the_calm_form_needs_little_of_the_limiter() {
    for stage in [2, 17] {
        let mut run = Run::<Highstrung>::new(&setup(1).at_chapter(stage), Player::Pilot);
        let limited = Limited::over(10 * SECOND, |_, screen| run.play(1).game.draw(screen));
        assert!(limited.mean_percent < 0.25 && limited.worst_percent < 2.5, "stage {stage}: {limited:?}");
    }
}
