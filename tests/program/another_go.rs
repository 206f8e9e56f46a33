//! Taking a replay over, watching the tables' games, and going on after a kill, in the real program.

use std::io::Read;
use std::path::Path;
use std::process::Stdio;

use serde_json::json;
use upright_rack::Replay;
use upright_testkit::program::{self, CLASSIC_STARBASE, Desk, NO_NOTICE, TO_MENU, starbase_game, to_game};

/// From power-on, by way of the offer, into the saved game.
const RESUME: &str = "400 start 120 start";

/// From 1 PLAYER, past TAKE TURNS, MORE MODES and PRACTICE.
const TO_SCORES: &str = "down down down down";
const KILLED_AT: u64 = 1400;

fn desk_with_a_replay() -> Desk {
    let desk = Desk::new();
    desk.json("capture --game robostorm --bot --frames 900 --record original");
    desk
}

#[test]
fn a_script_takes_over_and_the_replay_is_the_original_up_to_there_and_practice() {
    let desk = desk_with_a_replay();
    let played = desk
        .write("script", "120 left")
        .json("capture --replay original --take-over 400 --script script --record r");
    assert_eq!(played["frames"], 520);
    assert_eq!(desk.json("verify r"), played);
    let status_at =
        |file, frames| desk.json(&format!("capture --replay {file} --frames {frames}"))["status"].take();
    assert_eq!(status_at("r", 400), status_at("original", 400));
    assert_ne!(status_at("r", 520), status_at("original", 520));
    assert!(Replay::from_bytes(&desk.read("r")).unwrap().practice);
}

#[test]
fn the_pilot_takes_over_and_frames_count_from_the_games_start() {
    let desk = Desk::new();
    desk.json("capture --game robostorm --frames 60 --record idle");
    let played = desk.json("capture --replay idle --take-over 60 --bot --frames 700 --record r");
    assert!(played["frames"] == 700 && played["score"] != 0, "{played}");
    let replay = Replay::from_bytes(&desk.read("r")).unwrap();
    assert!(replay.practice && replay.bot);
}

#[test]
fn taking_over_needs_a_frame_of_the_replay_and_somebody_to_play() {
    let desk = desk_with_a_replay();
    desk.refuses("capture --replay original --take-over 901 --bot", &["only 900 frames"]);
    for args in ["--take-over 5 --bot", "--replay original --take-over 5", "--replay original --bot"] {
        assert_eq!(desk.run(&format!("capture {args}")).status.code(), Some(2), "{args}");
    }
}

#[test]
fn a_score_of_an_earlier_run_is_watched_from_its_table() {
    let desk = Desk::new();
    desk.write("data/settings.toml", format!("{NO_NOTICE}{CLASSIC_STARBASE}"))
        .cabinet(&starbase_game("up a a a"), "");
    let (status, _) = desk.cabinet(&format!("{} {TO_SCORES} start left start 600", to_game("starbase")), "");
    assert_eq!(
        [&status["screen"], &status["initials"], &status["score"]],
        [&json!("replay"), &json!("BAA"), &json!(180)]
    );
}

#[test]
fn a_killed_game_goes_on_from_its_last_save_and_reaches_the_table() {
    let desk = Desk::new();
    desk.write("data/settings.toml", format!("{NO_NOTICE}[games.robostorm]\nlives = 9\n"));
    desk.write("long", program::script(&format!("{TO_MENU} start")) + "900 aim-left\n900 aim-up");
    // Nobody reads its pictures past the last frame that is wanted, so it is still in play at the kill.
    let mut cabinet = desk.command("capture --data-dir data --script long --rgb /dev/stdout");
    let mut cabinet = cabinet.stdout(Stdio::piped()).spawn().unwrap();
    let mut pictures = cabinet.stdout.take().unwrap().take(KILLED_AT * 292 * 240 * 3);
    std::io::copy(&mut pictures, &mut std::io::sink()).unwrap();
    assert!(cabinet.try_wait().unwrap().is_none());
    cabinet.kill().unwrap();
    cabinet.wait().unwrap();

    let kept = desk.records()["kept"]["games"][0].take();
    assert!(KILLED_AT - kept["frames"].as_u64().unwrap() <= 600 && kept["score"] != 0, "{kept}");
    assert_eq!(desk.cabinet(RESUME, "").0["score"], kept["score"]);
    desk.cabinet(&format!("{RESUME} {}", "up 600 ".repeat(12)), "");
    let mut records = desk.records();
    let entry = records["tables"]["robostorm/standard/lives=9"]["all_time"][0].take();
    assert_eq!(
        desk.json(&format!("verify data/replays/{}", entry["replay"].as_str().unwrap()))["score"],
        entry["score"]
    );
    assert_eq!((&records["kept"]["games"], desk.names("data/replays").len()), (&json!([]), 1));
}

#[test]
fn a_store_with_a_kept_game_opens_whole() {
    let (desk, stored) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores/2/kept"));
    desk.copy_store(&stored).write("data/settings.toml", NO_NOTICE);
    let score = desk.records()["kept"]["games"][0]["score"].take();
    let (status, stderr) = desk.cabinet(RESUME, "");
    assert_eq!((&status["screen"], &status["score"], stderr.as_str()), (&json!("game"), &score, ""));
}

#[test]
fn the_menu_and_the_command_line_both_lead_with_arcade_and_keeper() {
    let desk = Desk::new();
    desk.write("data/settings.toml", NO_NOTICE);
    for (game, mode) in [("snake", "arcade"), ("robots", "keeper")] {
        assert_eq!(desk.cabinet(&to_game(game), "").0["mode"], mode);
        desk.json(&format!("capture --game {game} --frames 1 --record r"));
        assert_eq!(Replay::from_bytes(&desk.read("r")).unwrap().setup.mode, mode);
    }
}

#[test]
fn on_the_cabinet_robots_watch_is_free_and_starts_slowly() {
    let desk = Desk::new();
    desk.write("data/settings.toml", format!("{NO_NOTICE}[coins]\nfree_play = false\n"));
    let steps =
        desk.cabinet(&format!("{} down down start start 117", to_game("robots")), "").0["game"]["steps"]
            .as_u64()
            .unwrap();
    let at_full_speed =
        desk.json("capture --game robots --set mode=watch --frames 120")["status"]["steps"].as_u64().unwrap();
    assert!(steps > 0 && 3 * steps <= at_full_speed, "{steps} against {at_full_speed}");
}
