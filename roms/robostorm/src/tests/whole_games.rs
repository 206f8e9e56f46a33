//! Whole games and attract pages, through nothing but the `Cartridge` trait.

use upright_board::{Cartridge, Controls, Point, SECOND, Screen, Setup, status};
use upright_testkit::{FlashChecker, Player, Run, assert_pages, median};

use crate::Robostorm;

const MINUTE: u32 = 60 * SECOND;

fn setup(seed: u64) -> Setup {
    Setup::new(&Robostorm::info(), seed)
}

fn start(setup: &Setup, player: Player) -> Run<Robostorm> {
    Run::new(setup, player)
}

#[test]
fn the_status_is_full_from_the_first_frame() {
    let game = Robostorm::new(&setup(1).with("wave", 3).with("lives", 7));
    let status = game.status();
    assert_eq!(
        [&status["wave"], &status["lives"], &status["player"]],
        [&status!(3), &status!(7), &status!({"x": 146, "y": 122})]
    );
    let counts = ["grunts", "electrodes", "hulks", "humans", "hives", "wasps"]
        .map(|key| status["counts"][key].as_u64());
    assert_eq!(counts, [22, 14, 4, 6, 3, 0].map(Some));
    assert_eq!(game.progress().aim_from, Some(Point::new(146, 122)));
}

#[test]
fn the_pilot_gets_past_wave_5_with_steady_hands_and_every_game_ends() {
    let waves = (0..20).map(|seed| {
        let (mut run, mut held, mut changes) = (start(&setup(seed), Player::Pilot), Controls::NONE, 0);
        while !run.over() {
            let (controls, _) = run.step();
            changes += u32::from(std::mem::replace(&mut held, controls) != controls);
            assert!(run.frames < 30 * MINUTE, "seed {seed} ends");
        }
        assert!(changes * SECOND / run.frames < 6, "under six moves of the sticks a second");
        run.game.status()["wave"].as_u64()
    });
    assert!(median(waves) >= Some(8));
}

#[test]
fn a_player_who_stands_still_loses_three_lives_within_two_minutes() {
    for (seed, wave) in (0..).zip([1; 20].into_iter().chain(2..=40)) {
        assert!(start(&setup(seed).with("wave", wave), Player::Idle).play(2 * MINUTE).over(), "wave {wave}");
    }
}

#[test]
fn random_play_on_every_wave_runs_again_to_the_same_game() {
    for wave in 1..=40 {
        let setup = setup(wave as u64).with("wave", wave);
        let (mut played, mut again) = (start(&setup, Player::Random), start(&setup, Player::Idle));
        let record = Vec::from_iter(std::iter::from_fn(|| (!played.over()).then(|| played.step().0)));
        for controls in record {
            again.hold(controls, 1);
        }
        assert!(again.game == played.game, "wave {wave}");
    }
}

#[test]
fn the_attract_pages_move_and_leave_the_cabinet_its_slot() {
    assert_pages::<Robostorm>();
}

#[test]
fn reduced_flashing_keeps_the_rule_through_the_title_a_tunnel_a_fight_and_a_death() {
    let mut screen = Screen::default();
    screen.calm = true;
    let (mut run, mut checker) = (start(&setup(1).with("wave", 3), Player::Idle), FlashChecker::default());
    for frame in 0..14 * SECOND {
        screen.clear();
        if frame < 4 * SECOND {
            run.game.draw_page(0, frame, &mut screen);
        } else {
            run.play(1).game.draw(&mut screen);
        }
        assert!(checker.check(&screen.to_rgb()).is_ok(), "frame {frame}");
    }
    assert!(run.game.status()["lives"].as_u64() < Some(3));
}
