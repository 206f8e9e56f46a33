//! Nothing is lost: the data folder under kills, damage, a second cabinet and a disk that takes nothing.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use upright_board::Dice;
use upright_testkit::program::{self, CLASSIC_STARBASE, Desk, NO_NOTICE, TO_MENU, starbase_game};

const COIN_OPERATED: &str = "[coins]\nfree_play = false\n";

fn desk_with(settings: &str) -> Desk {
    let desk = Desk::new();
    desk.write("data/settings.toml", format!("{NO_NOTICE}{CLASSIC_STARBASE}{settings}"));
    desk
}

fn desk_with_a_score() -> Desk {
    let desk = desk_with("");
    assert_eq!(desk.cabinet(&starbase_game("up a a a"), "").0["screen"], "scores");
    desk
}

fn all_time(desk: &Desk) -> Vec<serde_json::Value> {
    desk.records()["tables"]["starbase/classic"]["all_time"].as_array().cloned().unwrap_or_default()
}

#[test]
fn a_score_is_stored_with_a_replay_that_verifies() {
    let desk = desk_with_a_score();
    let entry = &all_time(&desk)[0];
    assert_eq!((&entry["initials"], &entry["score"]), (&json!("BAA"), &json!(180)));
    assert_eq!(
        desk.json(&format!("verify data/replays/{}", entry["replay"].as_str().unwrap()))["score"],
        180
    );
}

#[test]
fn today_is_the_local_day() {
    let day_in = |zone: &str| {
        let desk = desk_with("");
        desk.write("script", program::script(&starbase_game("")));
        desk.command("capture --data-dir data --script script").env("TZ", zone).output().unwrap();
        all_time(&desk)[0]["date"].as_str().unwrap().to_owned()
    };
    assert!(day_in("WEST+12") < day_in("EAST-13"));
}

#[test]
fn an_idle_cabinet_writes_nothing() {
    let desk = desk_with_a_score();
    let stamps = || {
        let stamp =
            |name: String| (desk.path("data").join(&name).metadata().unwrap().modified().unwrap(), name);
        desk.names("data").into_iter().chain([".".into()]).map(stamp).collect::<Vec<_>>()
    };
    let before = stamps();
    desk.cabinet("20000", "");
    assert_eq!(stamps(), before);
}

#[test]
fn the_cabinet_deletes_a_replay_that_it_wrote_but_none_of_the_owners() {
    let desk = desk_with_a_score();
    let written = desk.names("data/replays").remove(0);
    let owners = ["mine.replay", "mine.replay.new", "notes.txt", "starbase-180-0123456789ab.replay"];
    for name in owners {
        desk.write(&format!("data/replays/{name}"), desk.read(&format!("data/replays/{written}")));
    }
    // As another cabinet does when the scores are cleared.
    let mut records = desk.records();
    records["tables"] = json!({});
    desk.write("data/records.json", records.to_string()).cabinet("coin", "");
    assert_eq!(desk.names("data/replays"), owners);
}

/// A cabinet that stands still between the frames that the test lets it play.
struct Held {
    process: Child,
    pictures: ChildStdout,
}

impl Held {
    fn start(desk: &Desk, steps: &str) -> Self {
        desk.write("held", program::script(steps));
        let mut command = desk.command("capture --data-dir data --script held --seed 7 --rgb /dev/stdout");
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        Self { pictures: process.stdout.take().unwrap(), process }
    }

    fn play(&mut self, frames: u64) {
        let bytes = frames * 292 * 240 * 3;
        assert_eq!(io::copy(&mut (&mut self.pictures).take(bytes), &mut io::sink()).unwrap(), bytes);
    }

    fn kill(mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn a_kill_at_game_over_leaves_either_the_saved_game_or_its_score() {
    let desk = desk_with("");
    desk.write("script", program::script(&starbase_game("")));
    for seed in 0..10 {
        let _ = std::fs::remove_file(desk.path("data/records.json"));
        let _ = std::fs::remove_file(desk.path("data/records.backup.json"));
        let mut cabinet = desk.command(&format!("capture --data-dir data --script script --seed {seed}"));
        let mut cabinet = cabinet.stdout(Stdio::null()).spawn().unwrap();
        let has_the_score = || desk.path("data/records.json").exists() && !all_time(&desk).is_empty();
        while cabinet.try_wait().unwrap().is_none() && !has_the_score() {}
        cabinet.kill().unwrap();
        cabinet.wait().unwrap();
        assert_eq!((all_time(&desk).len(), &desk.records()["kept"]["games"][0]), (1, &json!(null)));
    }
}

#[test]
fn a_credit_that_two_cabinets_show_buys_one_game() {
    let desk = desk_with(COIN_OPERATED);
    desk.cabinet("coin", "");
    let mut second = Held::start(&desk, &format!("{TO_MENU} 10 start 10"));
    second.play(1);
    assert_eq!(desk.cabinet(&format!("{TO_MENU} start 10"), "").0["screen"], "game");

    let mut output = Vec::new();
    second.pictures.read_to_end(&mut output).unwrap();
    assert!(second.process.wait().unwrap().success());
    let status = String::from_utf8_lossy(&output[output.len() - 1000..]);
    assert!(status.contains(r#""credits":0"#) && !status.contains(r#""screen":"game""#), "{status}");
    let records = desk.records();
    assert_eq!(records["books"]["games"]["robostorm"]["plays"], 1);
    assert_eq!(records["kept"]["games"].as_array().unwrap().len(), 1);
}

#[test]
fn a_game_that_is_killed_at_the_two_player_card_is_in_the_books_and_can_be_resumed() {
    let desk = desk_with(COIN_OPERATED);
    let mut cabinet = Held::start(&desk, &format!("coin coin {TO_MENU} start2 600"));
    cabinet.play(30);
    cabinet.kill();
    let records = desk.records();
    assert_eq!((&records["till"]["credits"], &records["kept"]["games"][0]["frames"]), (&json!(0), &json!(0)));
    assert_eq!(records["books"]["games"]["robostorm"]["plays"], 2);

    let (status, _) = desk.cabinet("400 start 120 start", "");
    assert_eq!((&status["screen"], &status["scores"]), (&json!("game"), &json!([0, 0])));
    assert_eq!(desk.records()["books"]["games"]["robostorm"]["plays"], 2);
}

#[cfg(target_os = "linux")]
#[test]
fn standard_error_on_a_full_disk_or_a_closed_pipe_stops_nothing() {
    let desk = desk_with("[sound]\nvolume = 99");
    let full = || Stdio::from(std::fs::File::create("/dev/full").unwrap());
    let closed = || Stdio::from(io::pipe().unwrap().1);
    for (args, code) in [("capture --data-dir data --frames 9", 0), ("verify missing", 1), ("--nonsense", 2)]
    {
        for stderr in [full(), closed()] {
            assert_eq!(
                desk.command(args).stderr(stderr).output().unwrap().status.code(),
                Some(code),
                "{args}"
            );
        }
    }
}

#[test]
fn two_hundred_kills_lose_nothing() {
    let desk = desk_with(COIN_OPERATED);
    desk.cabinet(&format!("coin {}", starbase_game("a a a")), "");
    let again = format!("{} {} a a a ", "coin ".repeat(6), program::STARBASE_WIN);
    desk.write("long", program::script(&format!("{} {}", program::to_game("starbase"), again.repeat(300))));
    let (mut dice, mut coins, mut scores) = (Dice::new(1), 1, 1);
    for kill in 0..200 {
        let mut cabinet = desk.command(&format!("capture --data-dir data --script long --seed {kill}"));
        let mut cabinet = cabinet.stdout(Stdio::null()).spawn().unwrap();
        // The kill falls among the writes, however slowly this machine starts a program.
        while desk.records()["books"]["coins"] == coins {
            assert!(cabinet.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(1));
        }
        let seen = desk.records()["books"]["coins"].as_u64().unwrap();
        sleep(Duration::from_micros(dice.below(80_000).into()));
        cabinet.kill().unwrap();
        cabinet.wait().unwrap();

        let records = desk.records();
        coins = records["books"]["coins"].as_u64().unwrap();
        assert!(
            coins >= seen && records["books"]["paid_credits"] == coins && all_time(&desk).len() >= scores
        );
        scores = all_time(&desk).len();
        for entry in all_time(&desk) {
            upright_rack::Replay::from_bytes(
                &desk.read(&format!("data/replays/{}", entry["replay"].as_str().unwrap())),
            )
            .unwrap();
        }
    }
    assert_eq!(desk.cabinet("300", "").0["failed"], json!([]));
}

#[test]
fn two_cabinets_on_one_folder_lose_nothing_of_each_others() {
    let desk = desk_with(COIN_OPERATED);
    desk.write("script", program::script(&format!("{} {}", "coin ".repeat(40), starbase_game("a a a"))));
    let start = |seed| {
        desk.command(&format!("capture --data-dir data --script script --seed {seed}"))
            .stdout(Stdio::null())
            .spawn()
    };
    for mut cabinet in [start(1).unwrap(), start(2).unwrap()] {
        assert!(cabinet.wait().unwrap().success());
    }
    assert_eq!(desk.records()["till"]["credits"], 78);
    assert_eq!((all_time(&desk).len(), desk.names("data/replays").len()), (2, 2));
}

#[test]
fn damaged_records_are_set_aside_and_the_last_good_copy_is_used() {
    let desk = desk_with_a_score();
    let (scores, torn) = (all_time(&desk), desk.read("data/records.json")[..99].to_vec());
    let (status, stderr) = desk.write("data/records.json", &torn).cabinet("coin 300", "");
    assert_eq!(status["failed"], json!(["STORED DATA"]));
    assert!(stderr.contains("last good copy"), "{stderr}");
    assert_eq!((all_time(&desk), desk.read("data/records.json.damaged-1")), (scores, torn));
    assert_eq!(desk.cabinet("300", "").0["failed"], json!([]));
}

#[test]
fn with_no_good_copy_both_files_and_the_replays_are_set_aside() {
    let desk = desk_with_a_score();
    desk.write("data/records.json.damaged-1", "earlier")
        .write("data/records.json", "")
        .write("data/records.backup.json", "{}");
    desk.cabinet("coin", "");
    assert_eq!(desk.read("data/records.json.damaged-1"), b"earlier");
    assert_eq!(desk.read("data/records.json.damaged-2"), b"");
    assert_eq!(desk.read("data/records.backup.json.damaged-1"), b"{}");
    assert_eq!(desk.names("data/replays.damaged-1").len(), 1);
}

#[test]
fn a_store_from_a_newer_version_is_left_untouched() {
    for (name, text) in
        [("records.json", r#"{"version": 3, "tables": 5}"#), ("settings.toml", "version = 2\nshiny = true\n")]
    {
        let (desk, path) = (Desk::new(), format!("data/{name}"));
        let (status, stderr) = desk.write(&path, text).cabinet("a start coin start start", "");
        assert_eq!(status["screen"], "game");
        assert!(stderr.contains("newer Upright"), "{stderr}");
        assert_eq!((desk.names("data"), desk.read(&path)), (vec![name.into()], text.into()));
    }
}

#[test]
fn a_damaged_backup_is_set_aside_too() {
    let desk = desk_with_a_score();
    desk.write("data/records.backup.json", "torn").cabinet("coin", "");
    assert_eq!(desk.read("data/records.backup.json.damaged-1"), b"torn");
    assert_eq!((all_time(&desk).len(), desk.names("data/replays").len()), (1, 1));
}

#[test]
fn a_store_of_format_one_opens_whole() {
    let desk = Desk::new();
    let records = include_str!("../stores/1/records.json");
    desk.write("data/records.json", records)
        .write("data/settings.toml", include_str!("../stores/1/settings.toml"));
    let (status, stderr) = desk.cabinet(&format!("coin {}", program::to_game("snake")), "");
    assert_eq!((&status["mode"], &status["credits"], stderr.as_str()), (&json!("arcade"), &json!(3), ""));
    let before: serde_json::Value = serde_json::from_str(records).unwrap();
    for part in ["/tables", "/site", "/books/games"] {
        assert_eq!(desk.records().pointer(part), before.pointer(part), "{part}");
    }
}

#[test]
fn records_of_either_format_are_written_whole_as_format_two() {
    for folder in ["tests/stores/2/kept", "tests/stores/3"] {
        let desk = desk_with("");
        let before = desk.copy_store(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).records();
        let replays = desk.names("data/replays");
        assert_eq!(desk.cabinet("coin", "").1, "");
        let after = desk.records();
        assert_eq!((&after["version"], desk.names("data/replays")), (&json!(2), replays));
        for part in ["/tables", "/site", "/books/games", "/kept/automatic", "/kept/games/0/bookmark"] {
            assert_eq!(after.pointer(part), before.pointer(part), "{part} of {folder}");
        }
    }
}

#[test]
fn entries_that_the_first_release_mixed_go_to_the_tables_of_their_own_rules() {
    let (desk, kept) =
        (desk_with(""), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stores/1/mixed-rules"));
    let replays = desk.copy_store(&kept).names("data/replays");
    desk.cabinet("coin", "");
    let tables = desk.records()["tables"].take();
    let scores = |key: &str| {
        let all_time = tables[key]["all_time"].as_array().unwrap();
        assert_eq!(tables[key]["days"], json!([all_time]));
        all_time.iter().map(|entry| entry["score"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(scores("robostorm/standard"), [500]);
    assert_eq!(scores("robostorm/standard/lives=2/wave=20"), [2000]);
    assert_eq!(desk.names("data/replays"), replays);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_announced_and_play_goes_on() {
    let desk = desk_with_a_score();
    let before = desk.read("data/records.json");
    let script = format!("{} start", starbase_game("a a a"));
    // A limit of no bytes on a file's size fails every write, as a full disk does, even for root.
    let run = format!(
        "trap '' XFSZ; ulimit -f 0; exec {} capture --data-dir data --script script --seed 2",
        env!("CARGO_BIN_EXE_upright")
    );
    desk.write("script", program::script(&script));
    let output =
        std::process::Command::new("sh").args(["-c", &run]).current_dir(desk.path("")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains(r#""screen":"game""#));
    assert!(String::from_utf8_lossy(&output.stderr).contains("not being saved"));
    assert_eq!(desk.read("data/records.json"), before);
}
