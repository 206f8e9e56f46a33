//! Whole games and attract pages.

use upright_board::{Cartridge, Controls, SECOND, Screen};
use upright_testkit::{Hands, Limited, Player, Run, assert_pages};

use super::{floor_numbers, setup, study};
use crate::Vacancy;
use crate::cells::Cell;
use crate::game::VERSUS;

const MINUTE: u32 = 60 * SECOND;

#[test]
fn skill_pays_tricks_do_not_and_every_floor_can_be_finished() {
    study::study(3, 4).run().assert_plays();
}

#[test]
fn the_study_s_own_tricks_get_to_their_places() {
    for (trick, place) in
        [(study::hide_in_a_room as fn(&_, &mut _) -> Controls, (3, 7)), (study::wait_at_a_door, (2, 5))]
    {
        let (mut game, mut hands) = (Vacancy::new(&setup(1)), Hands::new(1));
        for _ in 0..8 * SECOND {
            let held = hands.play(trick, &game);
            game.hold(held, 1);
        }
        assert_eq!(game.cell().point(), Cell::new(place.0, place.1).point());
    }
}

#[test]
fn each_of_the_pilot_s_scores_is_what_it_scores() {
    for game in Vacancy::info().house_games {
        let mut run = Run::<Vacancy>::new(&setup(game.seed).in_mode(&game.mode), Player::Pilot);
        assert_eq!(run.play(game.limit.unwrap_or(u32::MAX)).score(), game.score, "{game:?}");
    }
}

#[test]
fn two_pilots_get_past_the_first_dance_and_their_game_ends() {
    let mut run = Run::<Vacancy>::new(&setup(1).for_players(2), Player::Pilot);
    assert!(run.play(60 * MINUTE).over() && run.game.chapter() > 4, "floor {}", run.game.chapter());
}

#[test]
fn random_play_on_every_floor_draws_and_runs_again_to_the_same_game() {
    let floors = floor_numbers().chain([99]).map(|floor| setup(floor.into()).at_chapter(floor));
    for setup in floors.chain([setup(1).in_mode(VERSUS)]) {
        let [mut played, mut again] = [Player::Random, Player::Idle]
            .map(|player| Run::<Vacancy>::new(&setup.clone().for_players(2), player));
        while !played.over() {
            again.hold_seats(played.step_seats().0, 1);
            if played.frames % 97 == 0 {
                assert!(played.picture() == again.picture());
            }
        }
        assert!(again.game == played.game, "{setup:?}");
    }
}

#[test]
fn piloting_stepping_and_drawing_allocate_nothing_after_the_first_frame() {
    let mut screen = Screen::default();
    for setup in [setup(1).at_chapter(15).with("lives", 30), setup(1).in_mode(VERSUS)] {
        let mut run = Run::<Vacancy>::new(&setup, Player::Pilot);
        run.game.draw(&mut screen);
        let (first, mut last) = (run.game.chapter(), 0);
        let allocations = allocation_counter::measure(|| {
            while last <= first && !run.over() {
                if run.frames == 9 * SECOND {
                    run.join();
                }
                run.play(3).game.draw(&mut screen);
                last = run.game.chapter();
            }
        });
        assert!(allocations.count_total == 0 && last > first && run.scores()[1] > 0);
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Vacancy>();
}

#[test]
fn the_calm_form_needs_little_of_the_limiter() {
    let mut run = Run::<Vacancy>::new(&setup(1).for_players(2).at_chapter(12), Player::Pilot);
    let title = Limited::over(3 * SECOND, |frame, screen| run.game.draw_page(0, frame, screen));
    let play = Limited::over(20 * SECOND, |_, screen| run.play(1).game.draw(screen));
    println!("title {title:?}, play {play:?}");
    assert!([title, play].iter().all(|limited| limited.mean_percent < 0.25 && limited.worst_percent < 4.0));
}
