//! A folder of Lua on the command line.

use std::fs;

use upright_lua::Folder;
use upright_testkit::program::{Desk, NO_NOTICE, TO_LAST_GAME};

use super::games::{self, in_repository};

/// The tutorial's whole cartridge.
const SMALLEST: &str = "local frames = 0
function step(pad)
  frames = frames + 1
  if pad.a then game.score = game.score + 1 end
  game.over = frames == 600
end
function draw() text(8, 8, game.score) end
";

/// One that shares the other tests' compiled code.
fn desk() -> Desk {
    let desk = Desk::new();
    #[cfg(unix)]
    {
        [games::cache(), desk.path(".cache/upright")]
            .iter()
            .for_each(|folder| fs::create_dir_all(folder).unwrap());
        std::os::unix::fs::symlink(games::cache(), desk.path(".cache/upright/compiled")).unwrap();
    }
    desk
}

#[test]
fn one_file_is_a_whole_cartridge_and_its_demo_is_its_best_game() {
    let desk = desk();
    desk.write("My Game!/main.lua", SMALLEST)
        .write("data/settings.toml", NO_NOTICE)
        .write("data/roms/.keep", "");
    let output = desk.command("pack --out data/roms/it.wasm").arg("My Game!").output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let result = desk.write("moves", "25 a\n600").json("capture --game data/roms/it.wasm --script moves");
    assert_eq!(
        (&result["game"], &result["frames"], &result["score"]),
        (&"my-game".into(), &600.into(), &25.into())
    );

    let page_after = |frames: u32| desk.cabinet(&format!("start left {frames}"), "").0["page"].clone();
    assert_eq!([page_after(10), page_after(500)], ["title", "demo"]);
    assert_eq!(desk.cabinet(&format!("{TO_LAST_GAME} start 9 a a 1100 a 60 a a a"), "").0["score"], 2);
    // The title, the game, the controls, and the game again.
    assert_eq!([page_after(500), page_after(1200), page_after(1400)], ["champion", "controls", "champion"]);
}

#[test]
fn a_new_game_passes_its_check_and_unpacks_to_the_same_files_and_bytes() {
    let desk = desk();
    assert!(desk.succeeds("new moon-run --lang lua").0.contains("upright pack ."));
    let report = desk.succeeds("check moon-run --seconds 5").0;
    assert!(report.ends_with("no problem was found\n") && !report.contains("note:"), "{report}");
    let result = desk.json("capture --game moon-run --bot --players 2");
    assert!(result["over"] == true && result["score"].as_u64() > Some(3000), "{result}");

    desk.succeeds("capture --game moon-run --chapter 4 --frames 9 --record four.replay --png game.png");
    assert_eq!(upright_rack::Replay::from_bytes(&desk.read("four.replay")).unwrap().setup.chapter, 4);
    desk.succeeds("capture --game moon-run --page Title --frames 9 --png page.png");
    assert!(desk.read("page.png") != desk.read("game.png"));
    desk.refuses("capture --game moon-run --page help", &["--page help", "title"]);
    desk.refuses("capture --game moon-run --chapter 10", &["cannot start at chapter 10"]);

    desk.write("moon-run/.env", "secret").write("moon-run/art/hero.aseprite", "secret");
    assert!(desk.succeeds("pack moon-run").0.ends_with("Left out: art/hero.aseprite\n"));
    let packed = desk.read("moon-run.wasm");
    assert!(!packed.windows(6).any(|bytes| bytes == b"secret"));
    desk.refuses("unpack moon-run.wasm", &["moon-run is there already"]);
    desk.succeeds("unpack moon-run.wasm again/moon-run");
    desk.succeeds("pack again/moon-run/main.lua --out again.wasm");
    assert!(desk.read("again.wasm") == packed);
    assert_eq!(desk.read("again/moon-run/upright.d.lua"), desk.read("moon-run/upright.d.lua"));
}

#[test]
fn the_examples_are_short_and_pass_their_checks() {
    let (desk, examples) = (desk(), Vec::from_iter(in_repository("examples").read_dir().unwrap().flatten()));
    assert_eq!(examples.len(), 2);
    for example in examples {
        assert!(fs::read_to_string(example.path().join("main.lua")).unwrap().lines().count() < 300);
        let output = desk.command("check --seconds 5").arg(example.path()).output().unwrap();
        let report = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && !report.contains("note:"), "{report}");
    }
}

#[test]
fn check_passes_70_000_instructions_a_frame_and_notes_what_draw_changes() {
    let desk = desk();
    let busy = desk.command("check --seconds 1").arg(in_repository("tests/lua/busy")).output().unwrap();
    let report = String::from_utf8_lossy(&busy.stdout);
    assert!(busy.status.success() && !report.contains("slow"), "{report}");

    let source = "local ship = { x = 0 } function step() game.scroe, game.lives = 1, 3 end
        function draw() ship.x, lives = 1, 3 play 'coin' put(image '1', 0, 0, { rotate = 3 }) print 'drawn' end";
    let report = desk.write("it/main.lua", source).succeeds("check it --seconds 1").0;
    assert!(
        report.contains("note: arcade, pilot, frame 1: draw changes lives, ship.x, and that is undone"),
        "{report}"
    );
    assert!(report.contains("draw calls play, which does nothing there"), "{report}");
    assert!(report.contains("the cabinet ignores game.scroe; did you mean game.score?"), "{report}");
    assert!(report.contains("a pose has the key rotate"), "{report}");
    assert_eq!(desk.succeeds("capture --game it --frames 5 --png it.png").1, "upright: frame 5: drawn\n");

    let output = desk.write("it/main.lua", "function step() error 'no' end").run("check it");
    assert!(!output.status.success() && desk.names("it").contains(&"fault-1.replay".into()));
    desk.refuses(
        "capture --game it --replay it/fault-1.replay",
        &["frame 1: main.lua:1: no\n  main.lua:1 in step"],
    );
}

#[test]
fn a_file_as_any_editor_saves_it_is_the_same_game() {
    let (desk, source) = (desk(), "-- café\nfunction step()\n\tgame.score = #[[é\n]]\nend\n");
    let utf_16 = [0xfeff].into_iter().chain(source.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 4] = [
        source.into(),
        format!("\u{feff}{}", source.replace('\n', "\r\n")).into(),
        source.replace('\n', "\r").into(),
        utf_16,
    ];
    for bytes in saved {
        assert_eq!(desk.write("it/Main.LUA", bytes).json("capture --game it --frames 1")["score"], 3);
    }
}

#[test]
fn what_cannot_be_packed_or_unpacked_is_refused_with_its_cause() {
    let desk = desk();
    desk.write("empty/notes.txt", "").refuses("pack empty", &["it has no main.lua"]);
    desk.write("snake/main.lua", SMALLEST).refuses("pack snake", &["in use by a built-in"]);
    desk.write("it/main.lua", "function step(").refuses("pack it", &["main.lua:1:"]);
    desk.write("it/big.txt", vec![b' '; 5 << 20]).refuses("pack it", &["big.txt", "4 MiB"]);
    desk.write("plain.wasm", crate::cartridge::Wat::new("plain").bytes())
        .refuses("unpack plain.wasm", &["no source"]);
    for path in ["../out.lua", "/out.lua", "a\\..\\out.lua", ".luarc.json", "run.sh", "MAIN.lua"] {
        let mut game = games::of_source(SMALLEST);
        game.files.insert(path.into(), Vec::new());
        assert!(Folder::unpack(&games::pack(&game)).is_err(), "{path}");
    }
    assert_eq!(desk.names("").iter().filter(|name| name.ends_with(".wasm")).count(), 1);
}

#[test]
fn with_no_runtime_it_says_how_to_get_one_and_plays_a_packed_game() {
    let desk = desk();
    desk.write("it/main.lua", SMALLEST).succeeds("pack it");
    let run = |args: &str| desk.command(args).env_remove("UPRIGHT_LUA").output().unwrap();
    assert!(String::from_utf8_lossy(&run("check it").stderr).contains("run tools/lua"));
    assert!(run("capture --game it.wasm").status.success() && run("unpack it.wasm again").status.success());
}
