//! Writing a cartridge and releasing another build of it, through the command line.

use serde_json::json;
use upright_cabinet::{Cabinet, Effect, Installed, Opening, Startup};
use upright_panel::{Command, Frame};
use upright_rack::Replay;
use upright_testkit::program::{Desk, NO_NOTICE, TO_LAST_GAME, script};

use crate::cartridge::{PIXELS, Wat, add_to_score, set};

/// Scores `points` in each frame, and does `on_a_touch` when any control is held.
fn build(version: &str, points: u32, on_a_touch: &str) -> Vec<u8> {
    let step =
        format!("{} (if (local.get 0) (then {on_a_touch}))", add_to_score(&format!("(i32.const {points})")));
    let mut wat = Wat::version_2("it").with("step", &step);
    wat.info["version"] = version.into();
    wat.info["author"] = "Ada".into();
    wat.bytes()
}

fn ends_at_a_touch(version: &str, points: u32) -> Vec<u8> {
    build(version, points, &set(296, "(i32.const 1)"))
}

#[test]
fn a_logged_line_shows_with_its_frame_only_under_game_file() {
    let wat = Wat::version_2("it")
        .with_preamble(r#"(import "upright" "log_line" (func $log (param i32 i32)))"#)
        .with_text(3000, "hello")
        .with("step", "(call $log (i32.const 3000) (i32.const 5))");
    let desk = Desk::new();
    let (result, log) =
        desk.write("roms/it.wasm", wat.bytes()).succeeds("capture --game roms/it.wasm --frames 2");
    assert_eq!(log, "upright: frame 1: hello\nupright: frame 2: hello\n");
    assert_eq!(desk.succeeds("capture --game it --roms roms --frames 2"), (result, String::new()));
}

#[test]
fn a_held_frame_logs_its_step_and_its_picture_once() {
    let wat = Wat::version_2("it")
        .with_preamble(r#"(import "upright" "log_line" (func $log (param i32 i32)))"#)
        .with_text(3000, "stepdraw")
        .with("step", "(call $log (i32.const 3000) (i32.const 4))")
        .with("draw", &format!("(call $log (i32.const 3004) (i32.const 4)) (i32.const {PIXELS})"));
    let mut startup = Startup::new(vec![Installed::new(wat.load().unwrap())], || 1);
    (startup.is_for_an_author, startup.opening, startup.settings.flashing.notice) =
        (true, Opening::Game, false);
    let (mut cabinet, mut log) = (Cabinet::new(startup), Vec::new());
    for frame in 0..300 {
        let commands = Vec::from_iter((frame % 100 == 1).then_some(Command::StepOne));
        for effect in cabinet.frame(&Frame { commands, ..Frame::default() }).effects {
            if let Effect::Log(line) = effect {
                log.push(line);
            }
        }
    }
    let expected = (1..=3).flat_map(|frame| ["step", "draw"].map(|call| format!("frame {frame}: {call}")));
    assert_eq!(log, Vec::from_iter(expected));
}

#[test]
fn a_fault_saves_the_game_up_to_it_which_plays_on_a_mended_build() {
    let desk = Desk::new();
    desk.write("bad.wasm", build("1", 1, "unreachable"))
        .write("good.wasm", build("2", 2, ""))
        .write("s", script("9 up"));
    desk.refuses("capture --game bad.wasm --script s --record r", &["ROM ERROR", "frame 10"]);
    desk.refuses("capture --game bad.wasm --replay r", &["ROM ERROR", "frame 10"]);
    let mended = desk.json("capture --game good.wasm --replay r");
    assert_eq!((&mended["frames"], &mended["score"]), (&json!(10), &json!(20)));
}

#[test]
fn the_cabinet_keeps_a_game_that_broke_down_and_its_build() {
    let desk = Desk::new();
    desk.write("data/roms/it.wasm", build("1", 1, "unreachable")).write("data/settings.toml", NO_NOTICE);
    let (status, stderr) = desk.cabinet(&format!("{TO_LAST_GAME} start 30 up"), "");
    let saved = format!("data/faults/{}", desk.names("data/faults")[0]);
    assert!(status["screen"] == "rom-error" && stderr.contains(&saved), "{status} {stderr}");
    let frame = format!("frame {}", Replay::from_bytes(&desk.read(&saved)).unwrap().frames());
    desk.write("data/roms/it.wasm", "gone").refuses(&format!("verify {saved} --data-dir data"), &[&frame]);
}

#[test]
fn the_newest_build_plays_and_a_score_on_a_replaced_one_is_still_watched_and_verified() {
    let desk = Desk::new();
    desk.write("data/roms/it.wasm", ends_at_a_touch("1.9", 1)).write("data/settings.toml", NO_NOTICE);
    let to_it = TO_LAST_GAME;
    desk.cabinet(&format!("{to_it} start 200 up 300 a a a"), "");
    let replay = format!("data/replays/{}", desk.names("data/replays")[0]);

    desk.write("data/roms/it.wasm", ends_at_a_touch("1.10", 5))
        .write("data/roms/z.wasm", ends_at_a_touch("1.2", 7));
    assert_eq!(desk.cabinet(to_it, "").0["byline"], "version 1.10 by Ada");
    let result = desk.json(&format!("verify {replay} --data-dir data"));
    assert_eq!(result["score"], result["frames"]);
    let (watching, _) = desk.cabinet(&format!("{to_it} down down down start start 60"), "");
    assert_eq!((&watching["screen"], &watching["score"]), (&json!("replay"), &watching["frame"]));
}

#[test]
fn the_cabinet_deletes_its_copy_of_a_build_that_no_replay_needs_but_none_of_the_owners() {
    let desk = Desk::new();
    desk.write("data/roms/it.wasm", ends_at_a_touch("1", 1)).write("data/settings.toml", NO_NOTICE);
    let owners = format!("{}.wasm", "f".repeat(64));
    let play = format!("{TO_LAST_GAME} start 20 up 300");
    desk.write(&format!("data/builds/{owners}"), "mine").cabinet(&play, "");

    let mut records = desk.records();
    records["tables"] = json!({});
    desk.write("data/records.json", records.to_string());
    desk.write("data/roms/it.wasm", ends_at_a_touch("2.0", 2)).cabinet(&play, "");
    let builds = Vec::from_iter(
        desk.names("data/builds").iter().map(|name| desk.read(&format!("data/builds/{name}"))),
    );
    assert!(builds == [desk.read("data/roms/it.wasm"), "mine".into()], "{:?}", desk.names("data/builds"));
}

#[test]
fn a_rules_revision_has_its_own_tables_unless_its_label_says_that_scores_compare() {
    let desk = Desk::new();
    desk.write("data/settings.toml", NO_NOTICE);
    for (revision, compares_since) in [(1, None), (2, None), (3, Some(2))] {
        let step =
            format!("{} {}", add_to_score(&format!("(i32.const {revision})")), set(296, "(i32.const 1)"));
        let mut wat = Wat::version_2("it").with("step", &step);
        wat.info["version"] = "1".repeat(revision).into();
        wat.info["revision"] = revision.into();
        wat.info["scores_compare_since"] = compares_since.into();
        desk.write("data/roms/it.wasm", wat.bytes()).cabinet(&format!("{TO_LAST_GAME} start 300"), "");
    }
    let mut records = desk.records();
    let tables = records["tables"].take();
    let sizes = tables
        .as_object()
        .unwrap()
        .iter()
        .map(|(key, table)| (key.ends_with("/revision-2"), table["all_time"].as_array().unwrap().len()));
    assert_eq!(Vec::from_iter(sizes), [(false, 1), (true, 2)]);

    // Format 1 had them all on one table.
    let all = tables.as_object().unwrap().values().flat_map(|table| table["all_time"].as_array().unwrap());
    let all = Vec::from_iter(all);
    let first_key = tables.as_object().unwrap().keys().next().unwrap();
    records["tables"] = json!({first_key: {"all_time": all, "days": [all]}});
    records["version"] = 1.into();
    desk.write("data/records.json", records.to_string()).cabinet("coin", "");
    assert_eq!(desk.records()["tables"], tables);
}
