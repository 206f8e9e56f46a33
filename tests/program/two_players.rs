//! `capture` with two seats and with a time limit, and the replays that come of them.

use serde_json::{Value, json};
use upright_testkit::program::Desk;

/// Records a game, and gives its result and its replay's format once `verify` has agreed.
fn recorded(desk: &Desk, args: &str) -> (Value, u8) {
    let played = desk.json(&format!("capture {args} --record r"));
    assert_eq!(desk.json("verify r"), played, "{args}");
    (played, desk.read("r")[8])
}

#[test]
fn a_game_that_needs_nothing_new_is_written_in_the_first_format() {
    let desk = Desk::new();
    for (players, scores) in [(1, 1), (2, 2)] {
        let (played, format) =
            recorded(&desk, &format!("--game robostorm --bot --frames 600 --players {players}"));
        assert_eq!((played["scores"].as_array().unwrap().len(), format), (scores, 1));
    }
}

#[test]
fn each_seat_of_a_script_steers_its_own_player() {
    let desk = Desk::new();
    let heroes_after = |script: &str| {
        desk.write("script", script);
        let (played, format) =
            recorded(&desk, "--game robostorm --set mode=together --players 2 --script script");
        assert_eq!(format, 2);
        played["status"]["heroes"].clone()
    };
    let still = heroes_after("130");
    for (script, mover) in [("130 up", 0), ("130 p2-up", 1)] {
        let moved = heroes_after(script);
        assert!(moved[mover] != still[mover] && moved[1 - mover] == still[1 - mover], "{moved}");
    }
}

#[test]
fn the_second_seats_start_joins_and_the_replay_holds_when() {
    let desk = Desk::new();
    desk.write("script", "200\n1 p2-start\n200 p2-left");
    let (played, _) = recorded(&desk, "--game robostorm --set mode=together --script script");
    assert_eq!(played["scores"].as_array().unwrap().len(), 2);
    let scores_after = |frames| desk.json(&format!("capture --replay r --frames {frames}"))["scores"].take();
    assert_eq!([200, 201].map(|frames| scores_after(frames).as_array().unwrap().len()), [1, 2]);
}

#[test]
fn a_limit_ends_any_game_as_over() {
    let desk = Desk::new();
    for game in ["robostorm", "snake", "starbase", "robots"] {
        let (played, format) = recorded(&desk, &format!("--game {game} --bot --limit 2"));
        assert_eq!((&played["frames"], &played["over"], format), (&json!(120), &json!(true), 2), "{game}");
    }
}

#[test]
fn a_mode_for_one_refuses_two() {
    Desk::new().refuses("capture --game robots --set mode=watch --players 2", &["--players 2"]);
}
