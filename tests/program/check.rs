//! `upright check`, on cartridges that each have one thing wrong.

use serde_json::json;
use upright_testkit::program::Desk;

use crate::cartridge::{PIXELS, Wat, add_to_score, get, set};

/// A word of memory, past the port of version 1, in which each step counts the frames.
const FRAME: u32 = 512;
const SPARE: u32 = 516;

fn count(offset: u32) -> String {
    set(offset, &format!("(i32.add {} (i32.const 1))", get(offset)))
}

fn in_frame(frame: u32, code: &str) -> String {
    format!("(if (i32.eq {} (i32.const {frame})) (then {code}))", get(FRAME))
}

fn stepping(code: &str) -> Wat {
    let mut wat = Wat::new("it").with("step", &(count(FRAME) + code));
    wat.info["modes"] = json!([{"name": "one", "scored": true}]);
    wat
}

fn drawing(wat: Wat, code: &str) -> Wat {
    wat.with("draw", &format!("{code} (i32.const {PIXELS})"))
}

/// Fills the picture with black and white by turns.
fn strobe() -> String {
    let ink = format!("(i32.mul (i32.const 9) (i32.and {} (i32.const 1)))", get(FRAME));
    format!("(memory.fill (i32.const {PIXELS}) {ink} (i32.const 70080))")
}

/// Burns sixteen million units of fuel, in little time.
fn heavy_work() -> String {
    let next = "(local.tee $n (i32.add (local.get $n) (i32.const 1)))";
    let fill = format!("(memory.fill (i32.const {PIXELS}) (i32.const 0) (i32.const 64000))");
    format!("(loop {fill} (br_if 0 (i32.lt_u {next} (i32.const 4000))))")
}

/// Whether it passes, and the lines of the report that are findings.
fn check_in(desk: &Desk, wat: &Wat) -> (bool, Vec<String>) {
    let output = desk.write("it.wasm", wat.bytes()).run("check it.wasm --seconds 2");
    let report = String::from_utf8(output.stdout).unwrap();
    let findings = report.lines().filter(|line| line.starts_with("problem") || line.starts_with("note"));
    (output.status.success(), findings.map(String::from).collect())
}

#[track_caller]
fn assert_finds(wat: &Wat, start: &str) {
    let (passes, findings) = check_in(&Desk::new(), wat);
    assert!(matches!(&findings[..], [only] if only.starts_with(start)), "{findings:?}");
    assert_eq!(passes, start.starts_with("note"));
}

#[test]
fn a_sound_cartridge_passes_and_every_mode_and_page_is_tried() {
    let mut wat = stepping(&add_to_score("(local.get 0)"));
    wat.info["modes"] =
        json!([{"name": "one", "scored": true}, {"name": "two", "scored": true, "seating": "turns"}]);
    wat.info["pages"] = json!([{"name": "title", "frames": 30}]);
    let (report, _) = Desk::new().write("it.wasm", wat.bytes()).succeeds("check it.wasm --seconds 1");
    for line in ["one, pilot", "one, random", "two, pilot", "two for two, random", "page title", "no problem"]
    {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn a_fault_in_any_one_frame_is_named_and_its_replay_shows_it_again() {
    let desk = Desk::new();
    let (passes, findings) = check_in(&desk, &drawing(stepping(""), &in_frame(7, "unreachable")));
    assert_eq!(findings, ["problem: one, pilot, frame 7: ROM ERROR: trap in draw: unreachable code"]);
    assert!(!passes);
    desk.refuses("capture --game it.wasm --replay it.fault-1.replay", &["frame 7", "trap in draw"]);
}

#[test]
fn the_command_to_see_a_fault_again_shows_it_whichever_call_it_is_in() {
    let cartridge = || {
        let mut wat = Wat::version_2("it");
        wat.info["modes"] =
            json!([{"name": "one", "scored": true}, {"name": "two", "scored": true, "seating": "together"}]);
        wat.info["pages"] = json!([{"name": "it's $ON", "frames": 3}]);
        wat.with("step_together", "")
    };
    let when_calm = format!("(if (local.get 0) (then unreachable)) (i32.const {PIXELS})");
    let calls = [
        "check",
        "start",
        "step",
        "step_together",
        "join",
        "page",
        "pilot",
        "pilot_together",
        "status",
        "summary",
    ];
    for (call, code) in calls.map(|call| (call, "unreachable")).into_iter().chain([("draw", &*when_calm)]) {
        let desk = Desk::new();
        let output = desk
            .write("it.wasm", cartridge().with(call, code).bytes())
            .run("check it.wasm --seconds 3 --seed 7");
        let report = String::from_utf8(output.stdout).unwrap();
        let problem = report.lines().find(|line| line.contains(&format!("trap in {call}:"))).expect(&report);
        let command =
            report.lines().find_map(|line| line.strip_prefix("  see it again: upright ")).expect(&report);
        let again = desk.command("").args(shlex::split(command).unwrap()).output().unwrap();
        assert!(
            !again.status.success() && String::from_utf8_lossy(&again.stdout).contains(problem),
            "{again:?}"
        );
    }
}

#[test]
fn every_mistake_in_the_label_is_a_problem() {
    let mut wat = stepping("");
    wat.info["title"] = json!(7);
    wat.info["modes"][0] = json!({"name": "ONE", "scored": true, "blurp": "Oops"});
    let (passes, findings) = check_in(&Desk::new(), &wat);
    let starts = ["title: invalid type", "modes.0.name: the mode", "the key `modes.0.blurp`"];
    assert!(!passes && findings.len() == starts.len(), "{findings:?}");
    for (finding, start) in findings.iter().zip(starts) {
        assert!(finding.starts_with(&format!("problem: label: {start}")), "{finding}");
    }
}

#[test]
fn a_fault_that_needs_a_press_or_a_page_or_reduced_flashing_is_found() {
    assert_finds(
        &stepping("(if (i32.and (local.get 0) (i32.const 512)) (then unreachable))"),
        "problem: one, random",
    );
    assert_finds(
        &drawing(stepping(""), "(if (local.get 0) (then unreachable))"),
        "problem: one, pilot, frame 1:",
    );
    let page = format!("(if (i32.eq (local.get 1) (i32.const 29)) (then unreachable)) (i32.const {PIXELS})");
    let mut wat = stepping("").with("page", &page);
    wat.info["pages"] = json!([{"name": "story", "frames": 30}]);
    assert_finds(&wat, "problem: page story, frame 30: ROM ERROR");
}

#[test]
fn a_game_that_is_over_at_once_is_a_problem() {
    let wat = stepping(&in_frame(10, &set(296, "(i32.const 1)")));
    assert_finds(&wat, "problem: one, pilot, frame 10: the game is over");
}

#[test]
fn a_misspelt_key_is_a_problem() {
    let mut wat = stepping("");
    wat.info["modes"][0]["blurp"] = json!("Oops");
    assert_finds(&wat, "problem: label: the key `modes.0.blurp`");
}

#[test]
fn drawing_or_a_pilot_that_changes_the_game_is_blamed_for_it() {
    let heeding = || stepping(&add_to_score(&get(SPARE)));
    assert_finds(
        &drawing(heeding(), &count(SPARE)),
        "problem: one, pilot, frame 2: drawing changes the game",
    );
    let wat = heeding().with("pilot", &(count(SPARE) + "(i32.const 0)"));
    assert_finds(&wat, "problem: one, pilot, frame 1: the pilot changes the game");
    let trail = format!("(i32.store8 (i32.add (i32.const {PIXELS}) {}) (i32.const 9))", get(FRAME));
    assert_finds(
        &drawing(stepping(""), &trail),
        "note: one, pilot, frame 60: the picture depends on earlier",
    );
}

#[test]
fn flashing_is_a_problem_unless_it_stops_when_asked() {
    assert_finds(&drawing(stepping(""), &strobe()), "problem: one, pilot, frame 8:");
    let black = format!("(memory.fill (i32.const {PIXELS}) (i32.const 0) (i32.const 70080))");
    let heeding = format!("(if (local.get 0) (then {black}) (else {}))", strobe());
    assert_finds(&drawing(stepping(""), &heeding), "note: one, pilot, frame 8:");
}

#[test]
fn one_slow_frame_is_a_note_and_many_are_a_problem() {
    assert_finds(&stepping(&in_frame(20, &heavy_work())), "note: one, pilot, frame 20: slow");
    let early = format!("(if (i32.lt_u {} (i32.const 10)) (then {}))", get(FRAME), heavy_work());
    assert_finds(&drawing(stepping(""), &early), "problem: one, pilot, frame 2: slow");
}

#[test]
fn a_file_that_is_no_cartridge_is_refused() {
    Desk::new().write("it.wasm", "junk").refuses("check it.wasm", &["it.wasm", "not WebAssembly"]);
    Desk::new()
        .write("it.wasm", stepping("").bytes())
        .refuses("check it.wasm --only x", &["no game or page"]);
    Desk::new().refuses("check gone.wasm", &["gone.wasm", "cannot be read"]);
}

#[test]
fn the_report_says_how_long_a_game_a_site_accepts() {
    let report = |wat: Wat| Desk::new().write("it.wasm", wat.bytes()).succeeds("check it.wasm --seconds 1").0;
    assert!(report(stepping("")).contains("accepts games of up to 6 hours"));
    let heavy = report(stepping(&heavy_work().replace("const 4000", "const 725")));
    assert!(heavy.contains("at 2907") && heavy.contains("accepts games of up to 22 minutes"), "{heavy}");
}
