//! Practice from the menu: where it starts, rewinding, trying again, and what it costs.

use serde_json::json;
use upright_board::{Controls, Point, SECOND, WIDTH};
use upright_panel::{Command, Pad};
use upright_rack::Rack;

use super::bench::Bench;
use super::ladder::LEVEL_FRAMES;
use super::seats::plug_in;
use crate::nav::Kind;
use crate::{Effect, Installed};

#[test]
fn it_starts_at_any_chapter_changes_no_rule_and_reaches_no_table_or_site() {
    let mut bench =
        Bench::on_the_ladder(|settings| settings.site.server = "http://site.invalid".parse().ok());
    let rules = bench.sign_in("ADA").choose("PRACTICE").context().ledger.settings().clone();
    let status = bench.tap("down down start up").status();
    assert_eq!((&status["chapter"], &status["practice"]), (&json!(8), &json!(true)));
    assert_eq!(bench.wait(9).tap("down down down start").kind(), Kind::Practice);

    let replay = bench.cabinet.last_game().unwrap().clone();
    assert_eq!((replay.practice, replay.setup.chapter, replay.scores[0]), (true, 8, 100));
    assert!(bench.wait(1).uploads_nothing() && bench.context().ledger.records().replays().is_empty());
    assert_eq!(*bench.context().ledger.settings(), rules);
}

#[test]
fn holding_start_rewinds_in_small_steps_as_far_as_the_start() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.choose("PRACTICE").tap("start up down").wait(6);
    let frames: Vec<_> =
        (0..4 * SECOND).map(|_| bench.hold(Controls::START, 1).status()["frame"].as_i64().unwrap()).collect();
    assert!(frames.windows(2).all(|pair| (0..=8).contains(&(pair[0] - pair[1]))), "{frames:?}");
    assert_eq!(bench.status()["game"], json!({"frames": 0, "falls": 0}));
    assert_eq!(bench.wait(1).tap("up up").status()["score"], 200);
}

#[test]
fn after_a_death_a_tap_of_start_tries_that_chapter_again_and_otherwise_pauses() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.choose("PRACTICE").tap("start up").wait(7);
    for falls in ["down", "down down"] {
        let status = bench.wait(1).tap(&format!("up {falls} start")).status();
        assert_eq!(
            (&status["game"], &status["score"]),
            (&json!({"frames": LEVEL_FRAMES, "falls": 0}), &json!(100))
        );
    }
    assert_eq!(bench.wait(2).tap("start").kind(), Kind::Pause);
    assert_eq!(bench.tap("down a").status()["frame"], LEVEL_FRAMES);
}

#[test]
fn where_coins_count_a_credit_buys_a_set_time() {
    let mut bench = Bench::on_the_ladder(|settings| {
        settings.coins.free_play = false;
        settings.practice.minutes = 1;
    });
    assert_eq!(bench.choose("PRACTICE").tap("start").kind(), Kind::Practice);
    assert_eq!(bench.tap("coin start").status()["credits"], 0);
    assert_eq!(bench.wait(30).hold(Controls::START, 29 * SECOND).status()["seconds_left"], 1);
    assert_eq!(bench.wait(5).kind(), Kind::Practice);
}

#[test]
fn a_friend_joins_with_their_start_and_a_rewind_to_before_that_leaves_one_again() {
    let mut bench = Bench::for_two(|_| {});
    bench.choose("PRACTICE").tap("start up").wait(1);
    assert_eq!(bench.tap("p2-start p2-up p2-up").status()["scores"], json!([100, 200]));
    assert_eq!(bench.hold(Controls::START, SECOND).wait(1).status()["game"]["joined"], false);
}

#[test]
fn the_owner_can_turn_it_off() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.command(Command::Service).choose("ADJUSTMENTS").choose("PRACTICE").tap("b b");
    assert_eq!(bench.menu_rows()[..3], ["1 PLAYER", "MORE MODES", "SCORES"]);
}

#[test]
fn a_rumble_is_not_taken_for_a_death() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(bench.choose("PRACTICE").tap("start up left start").kind(), Kind::Pause);
}

#[test]
fn the_second_players_pad_rumbles() {
    let mut bench = Bench::for_two(|_| {});
    let pads = [0, 1].map(|index| Pad::from_gamepad_api("pad", index, true));
    pads.iter().for_each(|pad| plug_in(&mut bench, pad.clone()));
    bench.choose("PRACTICE").tap("start up p2-start").cabinet.read_panel();
    bench.tap("p2-left");
    let shaken =
        bench.effects.iter().filter_map(|it| if let Effect::Rumble(pads) = it { Some(pads) } else { None });
    assert_eq!(shaken.flatten().collect::<Vec<_>>(), [pads[1].name()]);
}

#[test]
fn a_cocktail_table_turns_over_in_a_game_for_two_that_is_taken_over() {
    let mut bench = Bench::attracting(|settings| settings.picture.cocktail = true);
    bench.tap("start start2 start up").wait(2).tap("down up down").wait(5).command(Command::Back);
    bench.tap("right start").until(Kind::Replay).tap("a").wait(4);
    let corner = Point::new(0, 0);
    assert_eq!(bench.cabinet.picture().to_screen(corner), corner);
    assert_ne!(bench.tap("down").cabinet.picture().to_screen(corner), corner);
    assert_eq!(bench.tap("up up").status()["scores"][1], 200);
}

#[test]
fn the_status_bar_names_the_controls_of_a_game_with_a_footer() {
    let status_bars = |id: &str| {
        let rom = Rack::built_in().find(id).unwrap().clone();
        let has_footer = rom.info().panel_in(&rom.info().lead_mode().name).footer;
        let mut bench = Bench::starting(|startup| startup.cartridges = vec![Installed::new(rom)]);
        bench.tap("start start").choose("PRACTICE").tap("start");
        let lit = |bench: &mut Bench| {
            let screen = bench.screen();
            let paper = screen.ink_at((WIDTH - 1, 239));
            (60..WIDTH).filter(|&x| screen.ink_at((x, 235)) != paper).count()
        };
        (has_footer, lit(bench.wait(1)) != lit(bench.wait(3)))
    };
    assert_eq!(["robots", "robostorm"].map(status_bars), [(true, true), (false, false)]);
}
