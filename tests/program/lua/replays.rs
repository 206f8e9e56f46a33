//! No Lua program can break a replay.

use serde_json::{Value, json};
use upright_board::{Events, Screen};
use upright_rack::{Rack, Session, Snapshot, Tick};
use upright_scoreboard::{Config, Server};

use super::games::{folder, load, of_source, played, start, ticks};

const FRAMES: u32 = 200;

/// All that a step gives, and what it cost.
fn step(game: &mut Session, tick: Tick) -> (Events, [u32; 2], bool, u64) {
    let before = game.work();
    let events = game.step(tick).unwrap().events;
    (events, game.progress().scores, game.ended(), game.work() - before)
}

#[test]
fn drawing_the_pilot_and_rollbacks_change_neither_a_game_nor_its_fuel() {
    let rom = load(&folder("tricky")).unwrap();
    let (mut plain, mut watched, ticks) = (start(&rom), start(&rom), ticks(FRAMES));
    let (mut screen, mut snapshot) = (Screen::default(), Snapshot::default());
    let mut scores = Vec::new();
    for (frame, &tick) in ticks.iter().enumerate() {
        screen.calm = frame % 2 == 0;
        watched.draw(&mut screen).unwrap();
        watched.pilot().unwrap();
        watched.status().unwrap();
        if frame % 7 == 0 {
            watched.snapshot(&mut snapshot).unwrap();
            ticks[..3].iter().for_each(|&wrong_guess| _ = watched.step(wrong_guess).unwrap());
            watched.restore(&snapshot).unwrap();
        }
        let expected = step(&mut plain, tick);
        assert_eq!(step(&mut watched, tick), expected, "frame {frame}");
        scores.push(expected.1);
    }
    scores.dedup();
    assert_eq!(scores.len(), FRAMES as usize);
}

#[test]
fn a_seek_gives_the_picture_and_the_score_of_that_frame() {
    let rom = load(&folder("tricky")).unwrap();
    let mut playback = rom.play_back(&played(&rom, 300)).unwrap();
    for frame in [300, 10, 250, 249] {
        let (mut fresh, mut screens) = (start(&rom), [Screen::default(), Screen::default()]);
        ticks(frame).into_iter().for_each(|tick| _ = fresh.step(tick).unwrap());
        playback.seek(frame).unwrap();
        playback.session().draw(&mut screens[0]).unwrap();
        fresh.draw(&mut screens[1]).unwrap();
        assert_eq!(playback.session().progress(), fresh.progress());
        assert!(screens[0] == screens[1], "frame {frame}");
    }
}

#[test]
fn other_art_and_other_drawing_leave_the_order_of_pairs_as_it_was() {
    let rules = "local set = {}
        function step()
            set[{}], set[game.frame .. 'th'] = game.frame, 1
            for _, value in pairs(set) do game.score = (game.score * 31 + value) % 1000003 end
        end";
    let mut redrawn =
        of_source(&format!("local stars = {{ {{}}, image '12 34' }} function draw() end {rules}"));
    redrawn.files.insert("more.png".into(), folder("gallery").files["tiles.png"].clone());
    let [first, second] = [of_source(rules), redrawn].map(|game| played(&load(&game).unwrap(), 60).scores);
    assert!(first == second && first[0] > 0);
}

#[test]
fn draw_has_new_dice_in_each_frame_and_the_pilot_remembers() {
    let source = "function step() end function draw() plot(dice(0, 291), dice(0, 239)) end
        function pilot(_, memory) memory.left = not memory.left return memory end";
    let mut game = start(&load(&of_source(source)).unwrap());
    let mut frame = || {
        let (tick, mut screen) = (game.pilot().unwrap(), Screen::default());
        game.step(tick).unwrap();
        game.draw(&mut screen).unwrap();
        (tick.seats[0].bits(), screen)
    };
    let [first, second, third] = [frame(), frame(), frame()];
    assert_eq!([first.0, second.0, third.0], [4, 0, 4]);
    assert!(first.1 != second.1 && second.1 != third.1);
}

#[test]
fn the_site_re_runs_a_game_that_was_drawn_to_its_score() {
    let (rom, mut rack) = (load(&folder("tricky")).unwrap(), Rack::default());
    let mut game = start(&rom);
    for tick in ticks(600) {
        game.step(Tick { joins: false, ..tick }).unwrap();
        if game.frame().is_multiple_of(10) {
            game.draw(&mut Screen::default()).unwrap();
        }
    }
    rack.insert(rom);
    let data = tempfile::tempdir().unwrap();
    let site = Server::start(Config::new(data.path().join("scores.db").display().to_string(), rack)).unwrap();
    let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().new_agent();
    let post = |path: &str| agent.post(format!("{}/api/v1/{path}", site.url()));
    let account = json!({ "name": "ada", "initials": "ADA", "password": "correct horse" });
    post("users").send_json(&account).unwrap();
    let account = json!({ "name": account["name"], "password": account["password"] });
    let account: Value = post("tokens").send_json(account).unwrap().body_mut().read_json().unwrap();
    let upload =
        post("scores").header("authorization", format!("Bearer {}", account["token"].as_str().unwrap()));
    let answer: Value = upload.send(game.replay().to_bytes()).unwrap().body_mut().read_json().unwrap();
    assert_eq!(answer["score"], game.progress().scores[0], "{answer}");
}
