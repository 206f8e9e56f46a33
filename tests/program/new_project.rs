//! `upright new`, with each project built outside the checkout by the commands in its README.

use std::path::Path;
use std::process::Command;

use upright_testkit::program::Desk;

/// The three commands of a project's README, less the program's name where that is `upright`.
fn readme_commands(desk: &Desk, project: &str) -> [String; 3] {
    let readme = String::from_utf8(desk.read(&format!("{project}/README.md"))).unwrap();
    let block = readme.split("```").nth(1).unwrap();
    let commands = block.lines().skip(1).map(|line| line.trim_start_matches("upright ").to_owned());
    commands.collect::<Vec<_>>().try_into().unwrap()
}

/// The README's second command as a capture, and its third, in the project's folder. Gives the capture's
/// JSON and what it logged.
fn play_and_check(desk: &Desk, project: &str, seconds: u32) -> (serde_json::Value, String) {
    let [_, play, check] = readme_commands(desk, project);
    let run = |args: String| {
        let output = desk.command(&args).current_dir(desk.path(project)).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert!(output.status.success(), "upright {args}: {stdout}{stderr}");
        (stdout, stderr)
    };
    let (report, _) = run(format!("{check} --seconds {seconds}"));
    assert!(report.contains("no problem"), "{report}");
    let (json, log) = run(format!("capture {} --bot --png shot.png", play.replace("--windowed --start", "")));
    (serde_json::from_str(&json).unwrap(), log)
}

#[test]
fn a_name_becomes_an_id_a_title_and_a_crate() {
    let desk = Desk::new();
    for (name, label, crate_name) in [
        ("Moon_Run", r#""moon-run", "MOON RUN""#, "moon_run"),
        ("games/1942", r#""1942", "1942""#, "game_1942"),
        ("loop", r#""loop", "LOOP""#, "game_loop"),
        ("a-long-way-from-home", r#""a-long-way-from-home", "A LONG WAY FROM""#, "a_long_way_from_home"),
    ] {
        let (advice, _) = desk.succeeds(&format!("new {name}"));
        assert!(advice.contains(&format!("/{crate_name}.wasm")), "{advice}");
        let text = |file| String::from_utf8(desk.read(&format!("{name}/{file}"))).unwrap();
        assert!(text("src/lib.rs").contains(label) && text("src/lib.rs").contains(r#".author("YOU")"#));
        assert!(text("tests/play.rs").contains(&format!("use {crate_name}::")));
        assert!(
            text("Cargo.toml").contains("overflow-checks = true") && text(".gitignore").contains("/target")
        );
        assert!(!text("board/Cargo.toml").contains("workspace"));
    }
}

#[test]
fn a_bad_name_or_a_folder_in_use_is_refused_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("mine/notes.txt", "mine");
    desk.refuses("new mine", &["mine", "not an empty folder"]);
    desk.refuses("new snake", &["built-in"]);
    for name in ["café", "a.b", "_a", "abcdefghijklmnopqrstuvwxyz"] {
        desk.refuses(&format!("new {name} --lang c"), &["1 to 24 of a-z"]);
    }
    assert_eq!((desk.names(""), desk.names("mine")), (vec!["mine".to_owned()], vec!["notes.txt".to_owned()]));
}

#[test]
#[ignore = "needs make, clang and lld"]
fn the_c_project_builds_with_no_warning_and_plays_and_logs_and_traps_an_overflow() {
    let desk = Desk::new();
    desk.succeeds("new gems --lang C");
    let [build, ..] = readme_commands(&desk, "gems");
    let make = || {
        let output =
            Command::new(&build).arg("--always-make").current_dir(desk.path("gems")).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    };
    make();
    let (result, log) = play_and_check(&desk, "gems", 2);
    assert!(
        result["game"] == "gems" && result["over"] == true && result["score"].as_u64() > Some(1000),
        "{result}"
    );
    assert_eq!(log.matches("dropped a gem at x = ").count(), 3, "{log}");

    let source = String::from_utf8(desk.read("gems/game.c")).unwrap();
    desk.write("gems/game.c", source.replace("game.frame++;", "game.frame += 1 << 29;"));
    desk.write("gems/second.c", "#include \"upright.h\"\nvoid chime(void) { up_play(0); }\n");
    make();
    desk.refuses("capture --game gems/gems.wasm --frames 9", &["frame 4", "trap in step"]);

    let stepping = |code: &str| {
        desk.write("gems/game.c", source.replace("game.frame++;", code));
        make();
    };
    stepping("static volatile int64_t wide = 3; wide *= wide;");
    desk.refuses("capture --game gems/gems.wasm --frames 9", &["frame 6", "trap in step"]);
    stepping("volatile char deep[66000]; deep[game.caught] = 1;");
    desk.refuses("capture --game gems/gems.wasm --frames 9", &["frame 1", "bad pointer in step"]);

    let arithmetic = include_str!("../faults/arithmetic.c");
    desk.write("gems/second.c", arithmetic);
    stepping("void log_arithmetic(int frame); log_arithmetic(game.frame++);");
    let (_, log) = desk.succeeds("capture --game gems/gems.wasm --frames 3");
    let results: Vec<_> =
        log.lines().filter_map(|line| line.split_once("got ")?.1.split_once(" for ")).collect();
    assert_eq!(results.len(), 19, "{log}");
    assert!(results.iter().all(|(got, expected)| got == expected), "{log}");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_rust_project_builds_and_plays_and_traps_an_overflow() {
    let (desk, checkout) = (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    desk.succeeds("new moon-run");
    let [build, play, _] = readme_commands(&desk, "moon-run");
    let file = play.split(' ').nth(1).unwrap();
    // The script finds a toolchain that has the target, and the twins' folder has the board's libraries built.
    let arguments = build.strip_prefix("cargo ").unwrap().replace("--target wasm32-unknown-unknown", "");
    let build = || {
        let built = Command::new(checkout.join("tools/rig/wasm_cargo.sh"))
            .args(arguments.split_whitespace())
            .current_dir(desk.path("moon-run"))
            .env("CARGO_TARGET_DIR", checkout.join("target/cross"))
            .status();
        assert!(built.unwrap().success());
        let wasm = std::fs::read(checkout.join(file.replace("target/", "target/cross/"))).unwrap();
        desk.write(&format!("moon-run/{file}"), wasm);
    };
    build();
    let (result, log) = play_and_check(&desk, "moon-run", 2);
    assert!(
        result["game"] == "moon-run" && result["over"] == true && result["score"].as_u64() > Some(500),
        "{result}"
    );
    assert_eq!(log.matches("crashed").count(), 3, "{log}");

    let source = String::from_utf8(desk.read("moon-run/src/lib.rs")).unwrap();
    desk.write("moon-run/src/lib.rs", source.replace("self.frames_flown += 1;", "self.gems -= 1;"));
    build();
    desk.refuses(&format!("capture --game moon-run/{file}"), &["frame 61", "overflow (lib.rs:"]);
}
