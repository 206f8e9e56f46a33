//! Content, pads, picture, sound, the save folder and the site.

use serde_json::json;
use upright_board::{Controls, Direction};
use upright_rack::{Rack, Replay};
use upright_scoreboard::{Config, Server};
use upright_testkit::program::{CLASSIC_STARBASE, Desk, NO_NOTICE, STARBASE_WIN, TO_MENU, starbase_game};

use super::front_end::{FrontEnd, SETTINGS, in_the_project, mask, records, state_of};
use crate::cartridge::Wat;

#[test]
#[ignore = "needs gcc and libretro.h"]
fn with_no_content_the_notice_comes_first_and_then_the_whole_cabinet() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::new(desk.write("saves/upright/roms/own.wasm", Wat::new("own").bytes()));
    front_end.obeys("load; run 1").sees("FLASHING LIGHTS").works("start 260").sees("ALL TESTS PASSED");
    front_end.sees("9 FOUND").sees("2 RETROPADS");
    let ran = Vec::from_iter(front_end.said_after("ran ").pop().unwrap().split(' '));
    assert!(ran[1] == (260 * 800).to_string() && ran[2].parse::<i32>().unwrap() > 1000, "{ran:?}");

    front_end.works("start start right start");
    assert_eq!(front_end.game().unwrap().game, "deadweight");
    front_end.obeys("reset").works("200").sees("UPRIGHT SELF-TEST");
    assert_eq!(records(&desk)["kept"]["games"][0]["game"], "deadweight");

    front_end.works("start start up");
    assert!(!front_end.said.contains(&"shutdown".into()));
    assert!(front_end.works("a").said.contains(&"shutdown".into()));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn its_picture_is_the_desktops_to_the_pixel() {
    let desk = Desk::new();
    desk.write(SETTINGS, NO_NOTICE).succeeds("capture --frames 100 --png noise.png");
    let picture = FrontEnd::new(&desk).obeys("load; run 100").picture();
    assert!(picture == image::open(desk.path("noise.png")).unwrap().into_rgb8());
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_file_makes_a_cabinet_of_one_game_and_a_bad_one_is_refused_with_its_reason() {
    let desk = Desk::new();
    desk.write(SETTINGS, NO_NOTICE)
        .write("a.UPRIGHT", "\u{feff}\r\n Snake \r\n\r\n")
        .write("all.upright", "*\n");
    desk.write("own.wasm", Wat::new("own").bytes()).write("twin.wasm", Wat::new("snake").bytes());
    desk.write("junk.wasm", "junk")
        .write("empty.upright", "")
        .write("pong.upright", "pong")
        .write("a.nes", "NES");
    let mut front_end = FrontEnd::new(&desk);
    for (file, reason) in [
        ("junk.wasm", "ROM ERROR in junk.wasm"),
        ("twin.wasm", "in use"),
        ("empty.upright", "must have one line"),
        ("pong.upright", "the cartridges are: robostorm"),
        ("gone.upright", "cannot read gone.upright"),
        ("a.nes", "neither a .wasm nor a .upright"),
    ] {
        let message = front_end.refuses(&format!("load {file}"));
        assert!(message.contains(reason), "{file}: {message}");
    }
    for (file, id) in [("a.UPRIGHT", "snake"), ("own.wasm", "own"), ("all.upright", "robostorm")] {
        front_end.obeys(&format!("load {file}")).works("start start start");
        assert_eq!(front_end.game().unwrap().game, id);
        front_end.obeys("unload");
    }
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_cartridge_that_traps_or_never_returns_shows_rom_error_and_the_front_end_goes_on() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::new(desk.write(SETTINGS, NO_NOTICE));
    for step in ["(loop (br 0))", "(drop (i32.load (i32.const -4)))"] {
        desk.write("bad.wasm", Wat::new("bad").with("step", step).bytes());
        front_end.obeys("load bad.wasm").works("start");
        front_end.until("ROM ERROR", |front_end| front_end.works("start").shows("ROM ERROR")).obeys("unload");
    }
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_score_and_a_game_in_play_survive_a_kill_and_the_desktop_opens_them() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::new(desk.write(SETTINGS, format!("{NO_NOTICE}{CLASSIC_STARBASE}")));
    front_end.obeys("load").works(&starbase_game("up a a a")).obeys("reset").works("start start start 485");
    front_end.until("the save", |_| records(&desk)["kept"]["games"][0]["frames"] == 480);
    drop(front_end);

    let entry = records(&desk)["tables"]["starbase/classic"]["all_time"][0].take();
    assert_eq!((&entry["initials"], &entry["score"]), (&json!("BAA"), &json!(180)));
    let replay = format!("saves/upright/replays/{}", entry["replay"].as_str().unwrap());
    assert_eq!(desk.json(&format!("verify {replay}"))["score"], 180);
    assert_eq!(desk.json("capture --data-dir saves/upright --frames 400")["status"]["screen"], "go-on");

    let mut front_end = FrontEnd::playing(&desk, "robostorm");
    front_end.works("start start").works("up start").sees("RESUME A GAME?").works("start");
    let resumed = front_end.until("the game", |front_end| front_end.game().is_some()).game().unwrap();
    assert_eq!((resumed.frames(), resumed.practice), (480, false));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn with_no_save_folder_it_says_so_and_plays() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::saving_in(&desk, "");
    front_end.obeys("load").works("start 260").sees("DID NOT PASS: STORED DATA").works("start start start");
    assert!(front_end.game().is_some());
    front_end.obeys("unload");
    assert_eq!(desk.names(""), ["picture.rgb", "retro_front_end", "state"]);
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn the_controls_are_named_for_the_game_in_play_and_a_death_shakes_its_players_pad() {
    let desk = Desk::new();
    desk.write(SETTINGS, format!("{NO_NOTICE}[games.robostorm]\nwave = 19\nlives = 1"));
    let mut front_end = FrontEnd::playing(&desk, "robostorm");
    let names = |front_end: &FrontEnd, expected: &[&str]| {
        let said = front_end.said_after("control ");
        assert!(expected.iter().all(|line| said.contains(line)), "{said:?}");
    };
    names(&front_end, &["0 1 0 0 Choose", "1 1 0 8 Back", "0 1 0 2 Coin"]);
    front_end.works("start start").said.clear();
    names(front_end.works("p2-a"), &["0 1 0 0 Fire down", "1 1 0 6 Move left", "1 5 1 0 Fire X"]);
    front_end.until("game over", |front_end| front_end.works("120").game().is_none());
    assert_eq!(front_end.said_after("rumble "), ["1 65535", "1 0"]);
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn an_emptied_port_pauses_its_game_and_the_shoulders_open_the_service_menu() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "robostorm");
    front_end.works("start start p2-a 10").obeys("device 1 0; device 9 1; run 2").sees("PAD UNPLUGGED");
    front_end.obeys(&format!("pad 0 {} 0 0 0 0; run 121", mask("l+r"))).sees("SERVICE MENU");
}

/// The first player moves with the d-pad and the second with the left stick. Both aim with the right stick.
fn pad_command(port: usize, held: Controls, start: bool) -> String {
    let push = |way: Option<Direction>| {
        way.map_or("0 0".into(), |way| format!("{} {}", way.step().x * 32767, way.step().y * 32767))
    };
    let on_buttons = Controls::A | Controls::B | if port == 0 { Controls::MOVE } else { Controls::NONE };
    let named = Controls::NAMED.into_iter().filter(|(switch, _)| (held & on_buttons).has(*switch));
    let buttons: u32 = named.map(|(_, name)| mask(name)).chain(start.then(|| mask("start"))).sum();
    format!("pad {port} {buttons} {} {}", push(held.movement().filter(|_| port == 1)), push(held.aim()))
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn recorded_games_played_on_the_pads_come_to_their_scores() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "*");
    for name in ["robostorm-wave-39", "robostorm-together", "snake-duel", "starbase-classic"] {
        let file = std::fs::read(in_the_project(&format!("tests/games/{name}.replay"))).unwrap();
        let recorded = Replay::from_bytes(&file).unwrap();
        desk.write("start", state_of(Rack::built_in().play_back(&recorded).unwrap().session().replay()));
        front_end.obeys("pad 0 0 0 0 0 0; pad 1 0 0 0 0 0; restore start; run 180");
        for (frame, [first, second]) in (0..).zip(recorded.controls()) {
            let joins = recorded.joined() == Some(frame);
            front_end.obeys(&format!(
                "{}; {}; run 1",
                pad_command(0, first, false),
                pad_command(1, second, joins)
            ));
        }
        let played = front_end.game().unwrap();
        assert_eq!((played.frames(), played.scores), (recorded.frames(), recorded.scores), "{name}");
    }
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn with_a_server_in_its_settings_a_player_signs_up_and_their_score_reaches_the_site() {
    let desk = Desk::new();
    let database = desk.path("site.db").display().to_string();
    let site = Server::start(Config::new(database, Rack::built_in())).unwrap();
    desk.write(SETTINGS, format!("{NO_NOTICE}{CLASSIC_STARBASE}[site]\nserver = '{}'", site.url()));
    let mut front_end = FrontEnd::playing(&desk, "starbase");
    front_end.works(TO_MENU).works(crate::site::SIGN_UP);
    front_end.until("the account", |_| records(&desk)["site"]["signed_in"].is_object());

    let (start, moves) = STARBASE_WIN.split_once(' ').unwrap();
    front_end.obeys("reset").works(TO_MENU).works(start);
    front_end.until("the seed", |front_end| front_end.game().is_some()).works(moves).works("a a a");
    let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let score = || agent.get(format!("{}/api/v1/scores/1", site.url())).call().ok();
    front_end.until("the upload", |_| score().is_some());
    assert_eq!(score().unwrap().body_mut().read_json::<serde_json::Value>().unwrap()["score"], 180);
}
