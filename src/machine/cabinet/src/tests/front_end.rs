//! Under a front end: leaving, the options that are its own, and save states.

use upright_panel::Command;
use upright_rack::Replay;

use super::bench::Bench;
use crate::nav::Kind;
use crate::{Effect, Venue};

fn in_the_menu(venue: Venue) -> Bench {
    let mut bench = Bench::starting(|startup| startup.venue = venue);
    bench.tap("start start");
    bench
}

/// A game that stands at 200.
fn state() -> Replay {
    in_the_menu(Venue::FrontEnd).tap("start up up").cabinet.game_in_play().unwrap().clone()
}

#[test]
fn select_and_start_leave_only_the_desktop_at_home() {
    for venue in [Venue::Home, Venue::Kiosk, Venue::Web, Venue::FrontEnd] {
        let mut bench = in_the_menu(venue);
        assert_eq!(
            bench.tap("start up").command(Command::Leave).switched_off(),
            venue == Venue::Home,
            "{venue:?}"
        );
    }
}

#[test]
fn the_options_leave_out_what_the_front_end_owns() {
    let mut bench = in_the_menu(Venue::FrontEnd);
    bench.choose("OPTIONS");
    let rows = Vec::from_iter((0..7).map(|_| bench.tap("down").status()["row"].as_str().unwrap().to_owned()));
    assert_eq!(rows[..6], ["VOLUME", "MUSIC", "DEMO SOUND", "COCKTAIL TABLE", "DEAD ZONES", "TALLY RULES"]);
}

#[test]
fn a_paused_game_is_in_play_and_a_menu_is_not() {
    let mut bench = in_the_menu(Venue::FrontEnd);
    assert!(bench.cabinet.game_in_play().is_none());
    assert_eq!(bench.tap("start up").command(Command::Pause).kind(), Kind::Pause);
    assert_eq!(bench.cabinet.game_in_play().unwrap().scores[0], 100);
}

#[test]
fn a_state_plays_on_as_practice_in_either_seat_and_the_game_that_it_replaces_stays_saved() {
    let mut bench = in_the_menu(Venue::FrontEnd);
    bench.seats_two = true;
    bench.tap("start up").cabinet.practise_from(&state()).unwrap();
    let status = bench.wait(4).tap("p2-up").status();
    assert_eq!((&status["score"], &status["practice"]), (&300.into(), &true.into()));
    bench.tap("p2-down").cabinet.leave_the_game();
    assert_eq!(bench.kind(), Kind::Attract);
    assert!(bench.table().is_empty());
    assert_eq!(bench.cabinet.records().saved.games[0].score, 100);
}

#[test]
fn a_state_waits_under_the_notice_about_flashing() {
    let mut bench = Bench::power_on(|settings| settings.flashing.notice = true);
    bench.cabinet.practise_from(&state()).unwrap();
    assert_eq!(bench.wait(1).kind(), Kind::Notice);
    assert_eq!(bench.tap("start").status()["score"], 200);
}

#[test]
fn a_state_that_is_false_unpaid_or_not_allowed_changes_nothing() {
    let (mut false_claim, mut of_another_game) = (state(), state());
    false_claim.scores[0] = 900;
    of_another_game.game = "other".into();
    let mut bench = in_the_menu(Venue::FrontEnd);
    bench.tap("start up");
    let mut refusal = |replay: &Replay, free_play, practice| {
        bench.cabinet.adjust_for_this_run(|settings| {
            (settings.coins.free_play, settings.practice.enabled) = (free_play, practice);
        });
        bench.cabinet.practise_from(replay).unwrap_err()
    };
    assert!(refusal(&false_claim, true, true).contains("claims a score of 900"));
    assert!(refusal(&of_another_game, true, true).contains("a game of other"));
    assert!(refusal(&state(), false, true).contains("INSERT 1 COIN"));
    assert!(refusal(&state(), true, false).contains("PRACTICE OFF"));
    assert_eq!(bench.tap("up").status()["score"], 200);
    assert!(!bench.cabinet.game_in_play().unwrap().practice);
    assert!(!bench.effects.iter().any(|effect| matches!(effect, Effect::Settings(_))));
}
