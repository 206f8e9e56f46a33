//! Whole games and attract pages, through nothing but the `Cartridge` trait.

use upright_board::{Cartridge, Controls, Dice, Direction, SECOND, Screen, Setup};
use upright_testkit::{FlashChecker, Player, Run, assert_pages, median};

use crate::Deadweight;

const MINUTE: u32 = 60 * SECOND;

fn setup(seed: u64) -> Setup {
    Setup::new(&Deadweight::info(), seed)
}

#[track_caller]
fn whole_game(setup: &Setup, player: Player) -> Run<Deadweight> {
    let mut run = Run::new(setup, player);
    assert!(run.play(40 * MINUTE).over(), "{player:?} ends {setup:?}");
    run
}

#[test]
fn the_pilot_scores_five_times_what_random_play_does_and_every_game_ends() {
    let scores = |player| Vec::from_iter((0..7).map(|seed| whole_game(&setup(seed), player).score()));
    let (pilot, random) = (scores(Player::Pilot), scores(Player::Random));
    assert!(median(&pilot) / 5 >= *median(&random), "{pilot:?} {random:?}");
}

#[test]
fn every_house_game_gives_the_score_that_it_declares() {
    for game in Deadweight::info().house_games {
        let mut run = Run::<Deadweight>::new(&setup(game.seed).in_mode(&game.mode), Player::Pilot);
        assert_eq!(run.play(game.limit.unwrap_or(u32::MAX)).score(), game.score, "{game:?}");
    }
}

#[test]
fn the_pilot_flies_with_either_steering_and_with_a_partner() {
    for setup in [setup(1).with("steering", 1), setup(1).in_mode("together").for_players(2)] {
        assert!(whole_game(&setup, Player::Pilot).game.chapter() > 3, "{setup:?}");
    }
}

#[test]
fn the_pilot_can_clear_every_sector() {
    for sector in 1..=20 {
        let mut run = Run::<Deadweight>::new(&setup(1).at_chapter(sector).with("lives", 30), Player::Pilot);
        while run.game.chapter() == sector {
            assert!(!run.play(SECOND).over(), "sector {sector}");
        }
    }
}

#[test]
fn a_player_who_does_nothing_is_out_within_three_minutes() {
    for sector in 1..=20 {
        assert!(whole_game(&setup(sector.into()).at_chapter(sector), Player::Idle).frames < 3 * MINUTE);
    }
}

/// Looks up about twice a second, pushes roughly toward the arrow, leans on the buttons, and never dodges.
/// Gives the frames to the first points and to the end, and the sector reached.
fn stranger(seed: u64) -> [u32; 3] {
    let (mut run, mut dice) = (Run::<Deadweight>::new(&setup(seed), Player::Idle), Dice::new(!seed));
    let mut first_points = u32::MAX;
    while !run.over() {
        let goal = &run.game.status()["tugs"][0]["to_fortress"];
        let [x, y] = ["x", "y"].map(|axis| goal[axis].as_i64().unwrap_or(0) as i32);
        let way = Direction::nearest(x, y).map(|way| way.turned(dice.pick(&[0, 0, 0, 0, 1, -1, 2, 4])));
        let stick = way.filter(|_| dice.chance(3, 4)).map_or(Controls::NONE, Controls::moving);
        let button = dice.pick(&[Controls::A, Controls::A, Controls::A, Controls::B, Controls::NONE]);
        run.hold(stick | button, 20 + dice.below(25));
        if run.score() > 0 {
            first_points = first_points.min(run.frames);
        }
    }
    [first_points, run.frames, run.game.chapter()]
}

#[test]
fn a_clumsy_stranger_scores_within_ten_seconds_and_lasts_a_minute() {
    let games = Vec::from_iter((0..100).map(stranger));
    let [first_points, frames, sectors] = [0, 1, 2].map(|column| {
        let mut figures = Vec::from_iter(games.iter().map(|game| game[column]));
        figures.sort();
        [0, 5, 50, 99].map(|place| figures[place])
    });
    println!(
        "least, 5%, median and most: first points {first_points:?}, frames {frames:?}, sector {sectors:?}"
    );
    assert!(first_points[3] < 10 * SECOND && frames[0] > MINUTE && sectors[2] > 1);
}

#[test]
fn random_play_in_every_sector_draws_and_runs_again_to_the_same_game() {
    for sector in (1..=20).chain([99]) {
        let setup = setup(sector.into()).in_mode("together").for_players(2).at_chapter(sector);
        let [mut played, mut again] =
            [Player::Random, Player::Idle].map(|player| Run::<Deadweight>::new(&setup, player));
        while !played.over() {
            again.hold_seats(played.step_seats().0, 1);
            if played.frames % 31 == 0 {
                assert!(played.picture() == again.picture());
            }
        }
        assert!(again.game == played.game, "sector {sector}");
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Deadweight>();
}

#[test]
fn reduced_flashing_keeps_the_rule_through_the_title_a_warp_and_the_fall_of_a_fortress() {
    let mut screen = Screen::default();
    screen.calm = true;
    let (mut run, mut checker) = (Run::<Deadweight>::new(&setup(1), Player::Pilot), FlashChecker::default());
    for frame in 0..18 * SECOND {
        screen.clear();
        if frame < 4 * SECOND {
            run.game.draw_page(0, frame, &mut screen);
        } else {
            run.play(1).game.draw(&mut screen);
        }
        assert_eq!(checker.check(&screen.to_rgb()), Ok(()));
    }
    assert!(run.game.status()["tugs"][0]["fortresses"].as_u64() > Some(0));
}
