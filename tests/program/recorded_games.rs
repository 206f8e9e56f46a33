//! The games in tests/games, each with the result and the last picture that it must always give.
//! A released rules revision keeps replaying to the same score, so the replays are never made anew.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Map, Value};
use upright_testkit::program::Desk;

#[test]
fn every_recorded_game_gives_its_result_and_its_picture() {
    let (desk, folder) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games"));
    let mut names = desk.names(folder.to_str().unwrap());
    names.retain(|name| name.ends_with(".replay"));
    assert!(names.len() >= 6);
    for replay in names.iter().map(|name| folder.join(name)) {
        let outcome =
            desk.write("r", std::fs::read(&replay).unwrap()).succeeds("capture --replay r --png last.png").0;
        if upright_testkit::is_rerecording() {
            std::fs::copy(desk.path("last.png"), replay.with_extension("png")).unwrap();
        }
        let outcome: Value = serde_json::from_str(&outcome).unwrap();
        let recorded: Map<_, _> =
            serde_json::from_slice(&std::fs::read(replay.with_extension("json")).unwrap()).unwrap();
        // A later version may add keys.
        for (key, value) in recorded {
            assert_eq!(outcome[&key], value, "{key} of {}", replay.display());
        }
        let pixels = |path| image::open(path).unwrap().into_rgb8();
        assert!(
            pixels(desk.path("last.png")) == pixels(replay.with_extension("png")),
            "{}",
            replay.display()
        );
    }
}

/// What `tools/package-check` and `tools/archive` do with the cabinet that they have built.
fn check_as_a_release_does(desk: &Desk, games: &Path) -> Output {
    let script =
        "source tools/rig/needs.sh; source tools/rig/recorded_games.sh; verify_recorded_games \"$@\"";
    Command::new("bash")
        .args(["-euo", "pipefail", "-c", script, "check"])
        .arg(games)
        .args([env!("CARGO_BIN_EXE_upright"), "verify", "--data-dir"])
        .arg(desk.path("data"))
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap()
}

#[test]
#[ignore = "needs jq"]
fn the_check_of_a_release_allows_added_keys_and_refuses_a_changed_score() {
    let (desk, folder) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/games"));
    let passed = check_as_a_release_does(&desk, &folder);
    assert!(passed.status.success(), "{passed:?}");

    desk.write("game.replay", std::fs::read(folder.join("snake-classic.replay")).unwrap());
    desk.write("game.json", r#"{"game":"snake","score":999999}"#);
    let refused = check_as_a_release_does(&desk, &desk.path(""));
    assert!(!refused.status.success());
    assert!(
        String::from_utf8_lossy(&refused.stderr).contains("game.replay plays differently"),
        "{refused:?}"
    );
}
