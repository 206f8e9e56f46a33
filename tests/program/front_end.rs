//! What the program does for a front end: its folder, its list, and opening a file.

use serde_json::json;
use upright_testkit::program::{BUILT_IN, Desk};

use crate::cartridge::Wat;

/// The text of each element with this tag.
fn texts<'a>(xml: &'a str, tag: &str) -> Vec<&'a str> {
    let (open, close) = (format!("<{tag}>"), format!("</{tag}>"));
    xml.split(&open).skip(1).map(|rest| rest.split_once(&close).unwrap().0).collect()
}

#[test]
fn the_folder_has_each_game_with_its_pictures_and_leaves_out_one_that_breaks() {
    let (desk, mut own) = (Desk::new(), Wat::new("own"));
    own.info["title"] = "R&D <2>".into();
    desk.write("roms/own.wasm", own.bytes())
        .write("roms/bad.wasm", Wat::new("bad").with("step", "unreachable").bytes());
    let (_, warnings) = desk.succeeds("front-end out --roms roms --for RetroPie");
    assert!(warnings.contains("skipped bad"), "{warnings}");

    let list = String::from_utf8(desk.read("out/gamelist.xml")).unwrap();
    let paths = texts(&list, "path");
    assert_eq!((paths.len(), texts(&list, "name").pop()), (BUILT_IN.len() + 2, Some("R&amp;D &lt;2&gt;")));
    for (path, line) in paths.iter().zip(["*"].into_iter().chain(BUILT_IN)) {
        assert_eq!(desk.read(&format!("out/{path}")), format!("{line}\n").as_bytes());
    }
    assert_eq!(desk.read("out/own.wasm"), own.bytes());
    for (tag, size) in [("image", (1280, 960)), ("thumbnail", (1280, 960)), ("marquee", (1152, 288))] {
        let files = texts(&list, tag).into_iter().map(|path| format!("out/{path}"));
        let files = Vec::from_iter(
            files.inspect(|file| assert_eq!(image::image_dimensions(desk.path(file)).unwrap(), size)),
        );
        let different = std::collections::BTreeSet::from_iter(files.iter().map(|file| desk.read(file)));
        assert_eq!(different.len(), paths.len(), "{tag}");
    }
    let system = String::from_utf8(desk.read("out/es_systems_upright.cfg")).unwrap();
    assert_eq!(texts(&system, "path"), ["~/RetroPie/roms/upright"]);
    assert!(texts(&system, "command")[0].ends_with("runcommand.sh 0 _SYS_ upright %ROM%"));

    desk.refuses("front-end out", &["out is there already"]);
    assert_eq!(desk.read("out/gamelist.xml"), list.as_bytes());
}

#[test]
fn the_list_in_json_has_the_games_their_modes_and_options_and_the_skipped_files() {
    let desk = Desk::new();
    desk.write("roms/own.wasm", Wat::new("own").bytes()).write("roms/junk.wasm", "junk");
    let list = desk.json("list --json --roms roms");
    let games = list["games"].as_array().unwrap();
    assert!(games.iter().map(|game| game["id"].as_str().unwrap()).eq(BUILT_IN.into_iter().chain(["own"])));
    let (robostorm, own) = (&games[0], games.last().unwrap());
    assert_eq!((&robostorm["title"], &robostorm["sha256"]), (&json!("ROBOSTORM"), &json!(null)));
    assert_eq!(robostorm["options"][1]["values"], json!({"range": {"min": 1, "max": 99, "step": 1}}));
    assert_eq!(
        own["modes"][0],
        json!({"name": "one", "blurb": "", "scored": true, "seating": "alone", "options": ["z", "a"]})
    );
    assert_eq!((own["sha256"].as_str().unwrap().len(), &own["default_mode"]), (64, &json!("one")));
    assert_eq!(list["skipped"][0]["file"], "roms/junk.wasm");
}

#[test]
fn a_file_that_cannot_be_opened_is_refused_before_any_window() {
    let desk = Desk::new();
    desk.write("two.upright", "snake\nrobots\n")
        .write("pong.upright", "pong")
        .write("snake.upright", "snake");
    desk.write("junk.wasm", "junk").write("junk.replay", "junk");
    desk.refuses("two.upright", &["two.upright must have one line"]);
    desk.refuses("pong.upright", &["pong.upright", "no cartridge", "robostorm"]);
    desk.refuses("snake.upright --set wave=3", &["snake has no option"]);
    desk.refuses("junk.wasm", &["ROM ERROR in junk.wasm"]);
    desk.refuses("junk.replay", &["not an Upright replay"]);
    desk.refuses("junk.replay --kiosk", &["only the flags of `upright watch`"]);
    for args in ["lsit", "snake.upright --game robots", "snake.upright list"] {
        assert_eq!(desk.run(args).status.code(), Some(2), "{args}");
    }
}
