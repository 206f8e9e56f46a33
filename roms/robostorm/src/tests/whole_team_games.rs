//! Whole games for two at once, through nothing but the `Cartridge` trait.

use std::collections::BTreeSet;

use upright_board::{Cartridge, SECOND, Screen, Setup};
use upright_testkit::{FlashChecker, Player, Run, median};

use crate::Robostorm;

const MINUTE: u32 = 60 * SECOND;

fn setup(seed: u64, players: u8) -> Setup {
    Setup::new(&Robostorm::info(), seed).in_mode("together").for_players(players)
}

#[track_caller]
fn finish(setup: &Setup, players: [Player; 2]) -> Run<Robostorm> {
    let mut run = Run::seated(setup, players);
    assert!(run.play(30 * MINUTE).over(), "{setup:?} ends");
    run
}

#[test]
fn every_game_ends_and_two_pilots_get_further_than_one_beside_an_idle_partner() {
    let endings = |partner| {
        Vec::from_iter((0..20).map(|seed| finish(&setup(seed, 2), [Player::Pilot, partner]).game.status()))
    };
    let (pairs, singles) = (endings(Player::Pilot), endings(Player::Idle));
    let [pair, single] =
        [&pairs, &singles].map(|endings| median(endings.iter().map(|end| end["wave"].as_u64())));
    assert!(pair > single, "waves {pair:?} and {single:?}");
    for seat in 0..2 {
        assert!(pairs.iter().all(|end| end["heroes"][seat]["revivals"].as_u64() > Some(0)));
        assert!(
            pairs.iter().filter(|end| end["leader"] == seat + 1).count() >= 5,
            "seat {seat} leads its share"
        );
    }
}

#[test]
fn two_who_stand_still_are_out_within_three_minutes() {
    for wave in 1..=40 {
        assert!(
            finish(&setup(1, 2).with("wave", wave), [Player::Idle; 2]).frames < 3 * MINUTE,
            "wave {wave}"
        );
    }
}

#[test]
fn random_play_in_both_seats_on_every_wave_ends_and_runs_again_to_the_same_game() {
    for wave in 1..=40 {
        let setup = setup(wave as u64, 2).with("wave", wave);
        let mut played = Run::<Robostorm>::new(&setup, Player::Random);
        let mut again = Run::<Robostorm>::new(&setup, Player::Idle);
        while !played.over() {
            again.hold_seats(played.step_seats().0, 1);
            assert!(played.frames < 10 * MINUTE, "wave {wave} ends");
        }
        assert!(again.game == played.game, "wave {wave}");
    }
}

#[test]
fn until_the_second_joins_it_plays_as_the_standard_mode() {
    let together = finish(&setup(1, 1), [Player::Pilot; 2]);
    let standard = finish(&setup(1, 1).in_mode("standard"), [Player::Pilot; 2]);
    assert_eq!((together.frames, together.scores()), (standard.frames, standard.scores()));
    assert!(standard.game.status().get("heroes").is_none());
}

#[test]
fn the_second_can_join_at_any_moment_and_always_gets_to_play() {
    let setup = setup(1, 1).with("lives", 1).with("extra_life", 0).with("difficulty", 10);
    let (mut phases, length) = (BTreeSet::new(), finish(&setup, [Player::Pilot; 2]).frames);
    // The first wave and its end, and then the last death up to its last frame.
    for moment in (0..15 * SECOND).step_by(17).chain((length - 2 * SECOND..length).rev().step_by(17)) {
        let mut run = Run::<Robostorm>::new(&setup, Player::Pilot);
        phases.insert(run.play(moment).game.status()["phase"].to_string());
        run.join().picture();
        let stands = (0..4 * SECOND).any(|_| {
            let status = run.play(1).game.status();
            status["phase"] == "fight" && status["heroes"][1]["state"] == "standing"
        });
        assert!(stands, "joining at frame {moment}");
    }
    assert_eq!(phases.len(), 5, "{phases:?}");
}

/// Plays on under reduced flashing, and holds each frame to the flash rule.
fn play_calmly(run: &mut Run<Robostorm>, frames: u32, checker: &mut FlashChecker) {
    let mut screen = Screen::default();
    screen.calm = true;
    for _ in 0..frames {
        screen.clear();
        run.play(1).game.draw(&mut screen);
        assert_eq!(checker.check(&screen.to_rgb()), Ok(()));
    }
}

#[test]
fn reduced_flashing_keeps_the_rule_as_two_pilots_arrive_and_fight() {
    let mut run = Run::<Robostorm>::new(&setup(1, 2).with("wave", 3), Player::Pilot);
    play_calmly(&mut run, 8 * SECOND, &mut FlashChecker::default());
}

#[test]
fn reduced_flashing_keeps_the_rule_through_a_join_falls_revivals_and_the_tally() {
    // A horde on the march is left to the limiter, so this wave is a thin one.
    let setup = setup(1, 1).with("wave", 2).with("lives", 1).with("extra_life", 0);
    let mut run = Run::<Robostorm>::seated(&setup, [Player::Idle, Player::Pilot]);
    let mut checker = FlashChecker::default();
    play_calmly(&mut run, 2 * SECOND, &mut checker);
    run.join();
    while !run.over() {
        play_calmly(&mut run, 1, &mut checker);
    }
    assert_ne!(run.game.status()["heroes"][1]["revivals"], 0);
}
