//! Whole games and attract pages, through nothing but the `Cartridge` trait.

mod pictures;
mod study;

use upright_backwater::Backwater;
use upright_board::{Cartridge, SECOND, Screen, Setup};
use upright_testkit::{Limited, Player, Run, assert_pages};

fn setup(seed: u64) -> Setup {
    Setup::new(&Backwater::info(), seed)
}

#[test]
fn skill_pays_and_tricks_do_not_and_every_stage_can_be_finished() {
    study::of(12).run().assert_plays();
}

#[test]
fn every_score_to_beat_is_what_the_pilot_scores() {
    for game in Backwater::info().house_games {
        let mut run = Run::<Backwater>::new(&setup(game.seed).in_mode(&game.mode), Player::Pilot);
        assert_eq!(run.play(game.limit.unwrap_or(u32::MAX)).score(), game.score, "{game:?}");
    }
}

#[test]
fn two_pilots_get_through_all_the_stages_and_round_again() {
    let mut run = Run::<Backwater>::new(&setup(1).for_players(2).with("lives", 99), Player::Pilot);
    while run.game.chapter() < 18 {
        assert!(!run.play(SECOND).over() && run.frames < 15 * 60 * SECOND);
    }
}

#[test]
fn random_play_in_every_stage_ends_and_runs_again_to_the_same_game() {
    for stage in (1..=16).chain([48]) {
        let mode = if stage % 3 == 0 { "versus" } else { "standard" };
        let setup = setup(stage.into()).in_mode(mode).for_players(2).at_chapter(stage);
        let [mut played, mut again] =
            [Player::Random, Player::Idle].map(|player| Run::<Backwater>::new(&setup, player));
        while !played.over() {
            again.hold_seats(played.step_seats().0, 1);
            if played.frames % 61 == 0 {
                assert!(played.picture() == again.picture() && played.frames < 10 * 60 * SECOND);
            }
        }
        assert!(again.game == played.game, "stage {stage}");
    }
}

#[test]
fn piloting_stepping_and_drawing_allocate_nothing() {
    let setup = setup(1).at_chapter(14).with("lives", 30);
    let (mut run, mut screen) = (Run::<Backwater>::new(&setup, Player::Pilot), Screen::default());
    run.play(1).game.draw(&mut screen);
    let allocations = allocation_counter::measure(|| {
        while run.game.chapter() < 17 && !run.over() {
            if run.frames == 25 * SECOND {
                run.join();
            }
            run.step();
            if run.frames % 3 == 0 {
                screen.clear();
                run.game.draw(&mut screen);
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(run.game.chapter() == 17 && run.scores()[1] > 0, "the play took in a join and a flagship");
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Backwater>();
}

#[test]
fn the_calm_form_needs_little_of_the_limiter() {
    for stage in [3, 4] {
        let mut run = Run::<Backwater>::new(&setup(1).for_players(2).at_chapter(stage), Player::Pilot);
        run.play(2 * SECOND);
        let limited = Limited::over(5 * SECOND, |_, screen| run.play(1).game.draw(screen));
        assert!(limited.mean_percent < 1.0, "stage {stage}: {limited:?}");
    }
}
