//! `list`, `capture`, `verify` and the rest, as a user types them.

use serde_json::json;
use upright_rack::Replay;
use upright_testkit::program::{self, Desk};

const GAMES: [&str; 4] = ["robostorm", "snake", "starbase", "robots"];

#[test]
fn list_shows_every_cartridge_with_its_options() {
    let (list, _) = Desk::new().succeeds("list");
    for wanted in GAMES.into_iter().chain(["mode=arcade", "(1 to 255; default 1)"]) {
        assert!(list.contains(wanted), "{wanted}");
    }
}

#[test]
fn a_capture_of_the_cabinet_names_its_top_screen_and_stores_nothing() {
    let desk = Desk::new();
    let outcome =
        desk.write("script", program::script("coin start start start")).json("capture --script script");
    assert_eq!((&outcome["game"], &outcome["frames"]), (&json!(null), &json!(16)));
    assert_eq!(outcome["status"]["screen"], "game");
    assert_eq!(desk.names(""), ["script"]);
}

#[test]
fn every_cartridge_records_verifies_and_replays_to_the_same_picture() {
    let desk = Desk::new();
    for game in GAMES {
        let played =
            desk.json(&format!("capture --game {game} --bot --seed 9 --frames 900 --record r --png one.png"));
        assert_eq!(played["game"], game);
        assert_eq!(desk.json("verify r"), played);
        assert_eq!(desk.json("capture --replay r --png two.png --record again"), played);
        assert!(
            desk.read("one.png") == desk.read("two.png") && desk.read("r") == desk.read("again"),
            "{game}"
        );
    }
}

#[test]
fn ten_minutes_of_robostorm_fit_in_a_hundred_kilobytes() {
    let desk = Desk::new();
    assert_eq!(
        desk.json("capture --game robostorm --bot --set lives=99 --frames 36000 --record r")["frames"],
        36_000
    );
    assert!(desk.read("r").len() < 100_000);
}

#[test]
fn the_outputs_hold_what_was_played() {
    let desk = Desk::new();
    desk.json("capture --frames 90 --png last.png --gif all.gif --wav all.wav --rgb all.rgb");
    let last = image::open(desk.path("last.png")).unwrap().into_rgb8();
    assert_eq!(last.dimensions(), (292, 240));
    let frames = desk.read("all.rgb");
    assert!(frames.len() == 90 * last.len() && frames.ends_with(&last));
    assert!(desk.read("all.gif").starts_with(b"GIF89a"));

    let samples: Vec<i16> =
        hound::WavReader::open(desk.path("all.wav")).unwrap().samples().map(Result::unwrap).collect();
    assert_eq!(samples.len(), 90 * 800);
    assert!((3000..30_000).contains(&samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()));
}

#[test]
fn set_wins_over_config_which_wins_over_stored_settings() {
    let desk = Desk::new();
    desk.write("data/settings.toml", "[games.Robostorm]\nwave = 2\nLIVES = 7\n").write("cfg", "Wave: 3");
    let wave_and_lives = |args: &str| {
        let status = desk.json(&format!("capture --game ROBOSTORM --frames 0 {args}"))["status"].take();
        (status["wave"].as_u64().unwrap(), status["lives"].as_u64().unwrap())
    };
    assert_eq!(wave_and_lives(""), (1, 3));
    assert_eq!(wave_and_lives("--data-dir data"), (2, 7));
    assert_eq!(wave_and_lives("--data-dir data --config cfg"), (3, 7));
    assert_eq!(wave_and_lives("--set WAVE=4 --data-dir data --config cfg"), (4, 7));
}

#[test]
fn a_config_as_any_editor_saves_it_is_the_clean_one() {
    let desk = Desk::new();
    let expected = desk
        .write("clean", "width: 12\nheight: 9\n")
        .json("capture --game robots --set mode=watch --frames 50 --config clean");
    let typed = "\u{feff}# Größe\r\n\r\nWIDTH:\t12 # squares\r\n  Height : 9";
    desk.write("utf8", typed)
        .write("utf16", typed.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    desk.write("ansi", b"# Gr\xf6\xdfe\r\nWIDTH: 12\r\nHEIGHT: 9\r\n");
    desk.write("mac", "# size\rWIDTH: \"12\"\rHEIGHT: 9\r");
    for file in ["utf8", "utf16", "ansi", "mac"] {
        assert_eq!(
            desk.json(&format!("capture --game robots --set mode=watch --frames 50 --config {file}")),
            expected,
            "{file}"
        );
    }
    assert_ne!(desk.json("capture --game robots --set mode=watch --frames 50"), expected);
}

#[test]
fn capture_and_list_agree_on_the_default_mode() {
    let desk = Desk::new();
    let (list, _) = desk.succeeds("list");
    for (game, mode) in [("snake", "arcade"), ("robots", "keeper"), ("starbase", "voyage")] {
        let capture = format!("capture --game {game} --bot --frames 200");
        assert_eq!(desk.json(&capture), desk.json(&format!("{capture} --set mode={mode}")));
        let line = list.lines().find(|line| line.trim_start().starts_with(&format!("mode={mode} "))).unwrap();
        assert!(line.contains("(default)"), "{line}");
    }
}

#[test]
fn an_option_that_the_named_mode_ignores_brings_a_warning() {
    let (_, stderr) =
        Desk::new().succeeds("capture --game robots --set mode=keeper --set delay=150 --frames 1");
    assert!(stderr.contains("it needs mode=watch"), "{stderr}");
}

#[test]
fn a_bad_config_is_refused_with_its_line_and_what_is_allowed() {
    let desk = Desk::new();
    for (config, words) in [
        ("\nSPEED: 3", &["line 2", "SPEED", "amount_of_robots"][..]),
        ("WIDTH: 9\n\nwidth: 9", &["line 3", "line 1"]),
        ("WIDTH: wide", &["line 1", "to 1000", "\"wide\""]),
        ("WIDTH 9", &["line 1", "KEY: value"]),
        ("# tiny\nWIDTH: 5\nHEIGHT: 5", &["line 2", "line 3", "25"]),
    ] {
        desk.write("cfg", config).refuses("capture --game robots --set mode=watch --config cfg", words);
    }
}

#[test]
fn what_is_refused_exits_with_one_and_says_the_way_out() {
    let desk = Desk::new();
    desk.write("script", "30 up\n5 fire");
    for (args, words) in [
        ("capture --game pong", &["pong", "robostorm, deadweight"][..]),
        ("capture --game robostorm --set wave=0", &["1 to 255"]),
        ("capture --game snake --set mode=fast", &["classic", "arcade"]),
        ("capture --game snake --set mode", &["KEY=VALUE"]),
        ("capture --game robots --set delay=150", &["keeper ignores delay", "mode=watch"]),
        ("capture --set wave=2", &["--game"]),
        ("capture --script script", &["line 2", "aim-left"]),
        ("capture --script nowhere", &["nowhere"]),
        ("capture --png no/folder.png", &["no/folder.png"]),
        ("capture --roms nowhere", &["nowhere"]),
        ("--server ftp://host", &["HOST:PORT"]),
        ("watch script", &["not an Upright replay"]),
    ] {
        desk.refuses(args, words);
    }
}

#[test]
fn a_command_line_that_does_not_parse_exits_with_two() {
    for args in ["--start", "capture --bot --script s", "capture --frames many", "--kiosk list", "verify"] {
        assert_eq!(Desk::new().run(args).status.code(), Some(2), "{args}");
    }
}

#[test]
fn a_replay_that_is_not_whole_and_true_is_refused_with_the_cause() {
    let desk = Desk::new();
    desk.json("capture --game robostorm --bot --frames 600 --record good");
    let good = desk.read("good");
    let changed = |at: usize, bytes: &[u8]| [&good[..at], bytes, &good[at + bytes.len()..]].concat();
    let forged = |forge: fn(&mut Replay)| {
        let mut replay = Replay::from_bytes(&good).unwrap();
        forge(&mut replay);
        replay.to_bytes()
    };
    for (bytes, cause) in [
        (good[..good.len() - 9].to_vec(), "truncated"),
        (changed(good.len() - 9, &[!good[good.len() - 9]]), "checksum"),
        (b"PK\x03\x04".to_vec(), "not an Upright replay"),
        (changed(8, &[3]), "format version 3"),
        (changed(14, &[0xff; 4]), "24 hours"),
        (forged(|replay| replay.scores[0] += 100), "re-run gives"),
        (forged(|replay| replay.over = true), "re-run gives"),
        (forged(|replay| replay.revision = 99), "revision 99"),
        (forged(|replay| replay.game = "pong".into()), "no cartridge"),
        (forged(|replay| replay.setup.players = 3), "3 players"),
        (forged(|replay| _ = replay.setup.options.insert("lives".into(), -1)), "lives must be"),
    ] {
        desk.write("bad", bytes).refuses("verify bad", &[cause]);
        desk.refuses("capture --replay bad", &[cause]);
    }
}

#[test]
fn no_cut_or_changed_byte_of_a_replay_is_accepted() {
    let desk = Desk::new();
    desk.json("capture --game snake --bot --frames 300 --record good");
    let good = desk.read("good");
    for at in 0..good.len() {
        let mut changed = good.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(
            Replay::from_bytes(&changed).is_err() && Replay::from_bytes(&good[..at]).is_err(),
            "byte {at}"
        );
    }
}

#[test]
fn outside_text_reaches_the_terminal_spelled_out_and_short() {
    let desk = Desk::new();
    desk.write("hash.replay", include_bytes!("../faults/escape-hash.replay"))
        .write("roms/\x1b[2J.wasm", "junk")
        .write("config", "\x1b]0;title\x07: 1")
        .write("data/settings.toml", "[games.\"\\u001b[2J\"]\nlives = 1")
        .write("script", "\u{1}".repeat(10 << 20));
    for args in [
        "verify hash.replay",
        "verify \x1b[2J",
        "list --roms roms",
        "doctor --roms roms --data-dir data",
        "capture --frames 1 --roms roms --data-dir data",
        "capture --game snake --config config",
        "capture --script script",
    ] {
        let output = desk.run(args);
        let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "{args}: {shown:?}");
        assert!((1..10_000).contains(&shown.len()), "{args}");
    }
}

#[test]
fn the_doctor_says_what_is_missing_and_how_to_fix_it() {
    let desk = Desk::new();
    let (report, _) = desk.write("data/settings.toml", "\nvolume = 3").succeeds("doctor --data-dir data");
    for wanted in
        ["Display", "no display", "install", "Sound", "Pads", "settings.toml, line 2", "nothing is contacted"]
    {
        assert!(report.contains(wanted), "{wanted}: {report}");
    }
    assert_eq!(desk.names("data"), ["settings.toml"]);
}

#[test]
fn the_man_page_and_completions_know_every_command() {
    for args in ["man", "completions bash", "completions zsh", "completions fish"] {
        let text = Desk::new().succeeds(args).0.to_lowercase();
        assert!(
            ["capture", "verify", "doctor", "kiosk", "script"].iter().all(|word| text.contains(word)),
            "{args}"
        );
    }
}
