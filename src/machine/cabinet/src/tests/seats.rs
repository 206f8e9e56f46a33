//! Whose game it is, and games for two.

use serde_json::json;
use upright_board::{Controls, Seats};
use upright_panel::{Command, Event, Pad};
use upright_rack::Rom;

use super::bench::Bench;
use super::fake_site::{entry, ok};
use super::tally::Pair;
use crate::nav::Kind;
use crate::{Effect, Installed, Opening, Venue};

fn in_menu() -> Bench {
    let mut bench = Bench::attracting(|_| {});
    bench.seats_two = true;
    bench.tap("start");
    bench
}

#[test]
fn a_game_for_one_heeds_only_the_seat_that_started_it() {
    for (own, others) in [("", "p2-"), ("p2-", "")] {
        let mut bench = in_menu();
        bench.tap(&format!("{own}a {own}up {others}up {others}down {others}start"));
        assert_eq!((bench.kind(), bench.status()["score"].clone()), (Kind::Game, json!(100)));
        assert_eq!(bench.command(Command::PadLost(others.len().min(1) as u8)).kind(), Kind::Game);

        bench.tap(&format!("{own}start {others}start {others}b {others}down {others}down {others}a"));
        assert_eq!(bench.kind(), Kind::Pause);
        bench.tap(&format!("{own}start {own}down")).wait(3).tap(&format!("{others}up {others}a {own}down"));
        assert_eq!(bench.status()["initials"], " AA");
    }
}

#[test]
fn the_two_player_start_never_pauses_a_game_for_one() {
    assert_eq!(Bench::attracting(|_| {}).tap("start start start2").kind(), Kind::Game);
}

#[test]
fn a_game_that_begins_at_power_on_goes_to_the_first_seat_that_is_touched() {
    let mut bench = Bench::starting(|startup| startup.opening = Opening::Game);
    bench.seats_two = true;
    assert_eq!(bench.wait(1).tap("coin p2-up up up").status()["score"], 100);
}

#[test]
fn the_other_seat_does_not_keep_an_abandoned_game_alive() {
    let mut bench = in_menu();
    assert_eq!(bench.tap("start").wait(100).tap("p2-up").wait(21).kind(), Kind::Attract);
}

#[test]
fn in_turns_the_waiting_seat_is_not_heeded_and_the_winner_is_named() {
    let mut bench = in_menu();
    bench.tap("p2-start start up p2-up p2-start down up p2-up p2-up p2-down");
    assert_eq!((bench.status()["scores"].clone(), bench.kind()), (json!([100, 200]), Kind::GameOver));
    assert_eq!(bench.status()["verdict"], "PLAYER 2 WINS");

    bench.wait(5).tap("up p2-down").hold_seats([Controls::A; 2], 1).wait(1).tap("a p2-a p2-a");
    assert_eq!(bench.table(), [" AA 200", "??? 100"]);
    assert_eq!(bench.status()["initials"], "BAA+ AA");
}

#[test]
fn one_press_of_either_start_is_a_rematch_that_begins_at_once() {
    for start in ["start", "p2-start"] {
        let mut bench = in_menu();
        bench.tap("p2-start start down p2-down").wait(5).tap(start).tap("up");
        assert_eq!(bench.status()["scores"], json!([100, 0]));
    }
}

#[test]
fn the_two_player_start_begins_the_marked_game_for_two_or_else_the_best() {
    for (row, mode) in [("1 PLAYER", "team"), ("VERSUS", "duel"), ("OPTIONS", "team")] {
        let mut bench = Bench::for_two(|_| {});
        bench.point_at(row).tap("p2-start start down").until(Kind::GameOver);
        let setup = &bench.cabinet.last_game().unwrap().setup;
        assert_eq!((setup.mode.as_str(), setup.players), (mode, 2));
    }
}

#[test]
fn a_second_player_joins_with_a_credit_and_then_can_pause() {
    let mut bench = Bench::for_two(|settings| settings.coins.free_play = false);
    bench.tap("coin start up p2-up p2-start");
    assert_eq!((bench.kind(), bench.status()["scores"].clone()), (Kind::Game, json!([100])));
    assert_eq!(bench.tap("p2-coin p2-start p2-up p2-up").status()["scores"], json!([100, 200]));
    assert_eq!(bench.status()["credits"], 0);
    assert_eq!(bench.tap("p2-start").kind(), Kind::Pause);
}

#[test]
fn the_second_seat_can_join_a_game_that_nobody_has_touched() {
    let mut bench = Bench::starting(|startup| {
        startup.cartridges = vec![Installed::new(Rom::native::<Pair>().unwrap())];
        startup.opening = Opening::Game;
    });
    bench.seats_two = true;
    assert_eq!(bench.wait(1).tap("p2-start up p2-up p2-up").status()["scores"], json!([100, 200]));
}

#[test]
fn the_first_seat_can_join_the_seconds_game() {
    let mut bench = Bench::for_two(|_| {});
    assert_eq!(bench.tap("p2-a p2-up start up up").status()["scores"], json!([100, 200]));
}

#[test]
fn a_team_has_one_entry_on_tables_of_its_own_and_goes_to_the_site() {
    let mut bench = Bench::for_two(|settings| settings.site.server = "http://site.invalid".parse().ok());
    bench.sign_in("ADA").tap("start up p2-start p2-up p2-up down").wait(5).tap("up a p2-a a p2-a a p2-a");
    assert_eq!(bench.table(), ["BAA+AAA 300"]);
    assert_eq!(Vec::from_iter(bench.context().ledger.records().tables.keys()), ["pair/team/two"]);
    assert_eq!(bench.answer_upload(ok(entry("ADA", 2, 300))).0, "ADA");
    assert_eq!(bench.status()["verdict"], "PLAYER 2 SCORED MORE");
}

#[test]
fn rivals_have_an_entry_each_and_do_not_go_to_the_site() {
    let mut bench = Bench::for_two(|settings| settings.site.server = "http://site.invalid".parse().ok());
    bench.sign_in("ADA").choose("VERSUS").tap("start up p2-up down").wait(5).command(Command::Back);
    assert_eq!(
        (bench.table(), bench.status()["verdict"].clone()),
        (vec!["AAA 100".into(); 2], json!("A DRAW"))
    );
    assert!(bench.uploads_nothing());
}

pub fn plug_in(bench: &mut Bench, pad: Pad) {
    bench.cabinet.panel().handle(Event::Plugged(vec![pad]));
}

#[test]
fn only_the_pad_of_the_one_who_died_rumbles_and_a_lost_pad_is_named() {
    let mut bench = Bench::for_two(|_| {});
    let pads = [0, 1].map(|index| Pad::from_gamepad_api("pad", index, true));
    pads.iter().for_each(|pad| plug_in(&mut bench, pad.clone()));
    bench.tap("p2-start start").cabinet.read_panel();
    bench.hold_seats(Seats::default(), 1).tap("p2-left");
    let shaken =
        bench.effects.iter().filter_map(|it| if let Effect::Rumble(pads) = it { Some(pads) } else { None });
    assert_eq!(shaken.flatten().collect::<Vec<_>>(), [pads[1].name()]);
    assert_eq!(bench.command(Command::PadLost(1)).status()["cause"], "PAD 2 UNPLUGGED");
}

#[test]
fn a_cocktail_table_turns_over_for_the_second_players_turn_and_pause() {
    for cocktail in [true, false] {
        let mut bench = Bench::attracting(|settings| settings.picture.cocktail = cocktail);
        let corner = upright_board::Point::new(0, 0);
        let mut is_turned_after = |taps| bench.tap(taps).cabinet.picture().to_screen(corner) != corner;
        let turned = ["start start2 start", "down", "start", "start down"].map(&mut is_turned_after);
        assert_eq!(turned, [false, cocktail, cocktail, false]);
    }
}

#[test]
fn the_attract_loop_has_two_pilots_play_together() {
    let mut bench = Bench::for_two(|_| {});
    bench.tap("b right").wait(1);
    assert_eq!(bench.status()["page"], "demo");
    let demo = bench.screen().clone();
    let game = bench.tap("start p2-start start").wait(4).screen();
    assert!(demo.slots()[..292 * 100] == game.slots()[..292 * 100]);
}

#[test]
fn the_wizard_is_a_screen_in_which_f11_works() {
    let mut bench = in_menu();
    bench.choose("OPTIONS").choose("CONTROLS").choose("SET UP A CONTROL PANEL");
    for (key, kind) in [("F11", Kind::Wizard), ("Escape", Kind::Controls)] {
        bench.cabinet.panel().handle(Event::key_down(key, key, false));
        for _ in 0..120 {
            let frame = bench.cabinet.read_panel();
            bench.frame(frame);
        }
        assert_eq!(bench.kind(), kind);
    }
    assert!(!bench.context().ledger.settings().picture.fullscreen);
}

#[test]
fn a_kiosk_offers_an_unknown_pad_the_wizard_only_while_nothing_is_bound() {
    let bound = "[bindings]\nup = 'key t'";
    for (venue, controls, is_offered) in
        [(Venue::Kiosk, "", true), (Venue::Kiosk, bound, false), (Venue::Home, bound, true)]
    {
        let mut bench = Bench::attracting(|settings| settings.controls = toml::from_str(controls).unwrap());
        bench.context().policy.venue = venue;
        plug_in(&mut bench, Pad::from_gamepad_api("encoder", 0, false));
        assert_eq!(bench.wait(1).kind() == Kind::Wizard, is_offered);
    }
}
