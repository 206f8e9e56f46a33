//! The real program in a real window, played through gilrs with simulated pads. The tests wait on
//! what the display shows, never on a clock.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};

use upright_board::{Controls, Direction, HEIGHT, Rect, Seats, WIDTH};
use upright_rack::{Rack, Replay};

use crate::rig::{Desk, eventually};
use crate::sight;

pub const FAKE_PAD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/rig/fake_pad.py");
const SETTINGS: &str = "flashing.notice = false\n[picture]\ncrt = false\nscaling = 'integer'\n";
/// A stick pushed all the way.
const FULL: i32 = 32767;

/// A cabinet with USB ports. It is off until told to `start`.
pub struct Cabinet {
    ports: Child,
    /// What the pads' motors do, and what the program prints.
    output: Receiver<String>,
    desk: Desk,
}

impl Cabinet {
    fn new(args: &str) -> Self {
        Self::on_display(WIDTH as u32, HEIGHT as u32, args)
    }

    fn on_display(width: u32, height: u32, args: &str) -> Self {
        // With no sound server ALSA probes for cards, which umockdev does not survive.
        let desk = Desk::with_sound(width, height);
        desk.write_settings(SETTINGS);
        let upright = desk.upright(args);
        let mut ports = desk.command(FAKE_PAD);
        ports.arg("-").arg(upright.get_program()).args(upright.get_args());
        Self::through(ports, desk)
    }

    /// `ports` runs `fake_pad.py`, which reads its steps from standard input.
    pub fn through(mut ports: Command, desk: Desk) -> Self {
        let mut ports = ports.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(ports.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(line)));
        Self { ports, output, desk }
    }

    /// Steps of `fake_pad.py`.
    pub fn send(&self, steps: &str) -> &Self {
        let mut ports = self.ports.stdin.as_ref().unwrap();
        writeln!(ports, "{}", steps.replace(';', "\n")).expect("fake_pad.py runs; is umockdev installed?");
        self
    }

    /// Waits for the program to end by itself, and without an error.
    #[track_caller]
    pub fn ends(&mut self) {
        drop(self.ports.stdin.take());
        assert!(eventually("the program to end", || self.ports.try_wait().unwrap()).success());
    }

    fn tap(&self, port: u8, button: &str) -> &Self {
        self.send(&format!("{port} {button} 1; {port} {button} 0"))
    }

    fn flick(&self, port: u8, axis: &str, [to, rest]: [i32; 2]) -> &Self {
        self.send(&format!("{port} {axis} {to}; wait 0.1; {port} {axis} {rest}; wait 0.2"))
    }

    #[track_caller]
    pub fn until(&self, what: &str, mut is_so: impl FnMut() -> bool) -> &Self {
        eventually(what, || is_so().then_some(self))
    }

    pub fn shows(&self, text: &str) -> bool {
        sight::reads(&self.desk.screenshot(), text)
    }

    #[track_caller]
    pub fn sees(&self, text: &str) -> &Self {
        self.until(text, || self.shows(text))
    }

    #[track_caller]
    fn leaves(&self, text: &str) -> &Self {
        self.until(&format!("the end of {text}"), || !self.shows(text))
    }

    /// From the attract loop into a game.
    #[track_caller]
    fn starts_game(&self, port: u8, start: &str) -> &Self {
        self.sees("PRESS START TO PLAY").tap(port, start).sees("PRACTICE");
        self.tap(port, start).leaves("PRACTICE")
    }

    /// Has these pads stand and fire all round until the game is over, and gives the ports that were
    /// shaken, in order. In a full wave that scores, and is soon over.
    #[track_caller]
    pub fn fights_to_the_end(&self, ports: &[u8]) -> Vec<u8> {
        let mut pushes = Direction::ALL.map(|way| way.step() * FULL).into_iter().cycle();
        self.until("the end of the game", || {
            let push = pushes.next().unwrap();
            for port in ports {
                self.send(&format!("{port} RX {}; {port} RY {}", push.x, push.y));
            }
            self.replay().is_some()
        });
        for port in ports {
            self.send(&format!("{port} RX 0; {port} RY 0"));
        }
        self.sees("LETTER");
        self.output.try_iter().filter_map(|line| line.strip_prefix("rumble ")?.parse().ok()).collect()
    }

    /// That of the one game that has been played, once it is over and stored.
    pub fn replay(&self) -> Option<Replay> {
        let mut files = fs::read_dir(self.desk.data().join("replays")).ok()?.flatten();
        files.find_map(|file| {
            Replay::from_bytes(&fs::read(file.path()).ok()?).ok().filter(|replay| replay.over)
        })
    }

    fn stored(&self, name: &str) -> Vec<u8> {
        fs::read(self.desk.data().join(name)).unwrap()
    }

    pub fn records(&self) -> serde_json::Value {
        serde_json::from_slice(&self.stored("records.json")).unwrap()
    }

    fn control_setting(&self, key: &str) -> Option<toml::Value> {
        let settings: toml::Table = toml::from_slice(&self.stored("settings.toml")).unwrap();
        settings.get("controls")?.get(key).cloned()
    }
}

/// Every switch that each seat closed during a game.
fn ever_held(replay: &Replay) -> Seats {
    replay.controls().fold(Seats::default(), |all, now| [all[0] | now[0], all[1] | now[1]])
}

impl Drop for Cabinet {
    fn drop(&mut self) {
        if let Some(mut ports) = self.ports.stdin.take() {
            // The rig may have ended already, and then there is nothing to stop.
            let _ = writeln!(ports, "stop");
        }
        let _ = self.ports.wait();
    }
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn a_pad_alone_plays_from_power_on_to_a_signed_score() {
    let cabinet = Cabinet::new("--set lives=1 --set wave=19 --game robostorm");
    cabinet.send("plug 1; start").starts_game(1, "START");
    cabinet.flick(1, "LX", [-FULL, 0]).flick(1, "DY", [1, 0]).flick(1, "Y", [1, 0]);
    assert_eq!(cabinet.fights_to_the_end(&[1]), [1]);
    cabinet
        .flick(1, "LY", [-FULL, 0])
        .send("wait 0.5")
        .tap(1, "A")
        .tap(1, "A")
        .tap(1, "A")
        .sees("HIGH SCORES");

    let entry = || {
        let records = cabinet.records();
        let only_table = records["tables"].as_object().unwrap().values().next().unwrap();
        only_table["all_time"][0].clone()
    };
    cabinet.until("signed score", || entry()["initials"] != "???").send("stop");
    assert_eq!(entry()["initials"], "BAA");
    let replay = cabinet.replay().unwrap();
    assert_eq!(entry()["score"], replay.scores[0]);
    assert_eq!(ever_held(&replay), [Controls::LEFT | Controls::DOWN | Controls::AIM, Controls::NONE]);
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn the_second_pad_cannot_steer_pause_or_quit_a_game_for_one() {
    let cabinet = Cabinet::new("--set lives=2 --set wave=19 --game robostorm");
    cabinet.send("plug 1; plug 2; start").starts_game(1, "START");
    cabinet.flick(1, "LX", [-FULL, 0]).flick(2, "LX", [FULL, 0]).tap(1, "START").sees("PAUSED");
    // On the first pad this would choose QUIT GAME.
    cabinet.flick(2, "DY", [1, 0]).flick(2, "DY", [1, 0]).tap(2, "A").send("wait 0.2");
    cabinet.tap(1, "START").leaves("PAUSED");
    // If either of these paused it, the game would never end.
    cabinet.tap(2, "START").send("2 LY 32767; wait 0.2; unplug 2");
    assert_eq!(cabinet.fights_to_the_end(&[1]), [1, 1]);
    let replay = cabinet.replay().unwrap();
    assert_eq!((replay.players(), ever_held(&replay)), (1, [Controls::LEFT | Controls::AIM, Controls::NONE]));
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn a_second_pad_joins_and_each_death_shakes_the_pad_of_the_one_who_died() {
    let cabinet = Cabinet::new("--set mode=together --set lives=2 --set wave=19 --game robostorm");
    cabinet.send("plug 1; plug 2; start").starts_game(1, "START");
    cabinet.tap(2, "START").flick(1, "LX", [-FULL, 0]).flick(2, "LX", [FULL, 0]);
    let shaken = cabinet.fights_to_the_end(&[1, 2]);

    let replay = cabinet.replay().unwrap();
    assert!(replay.setup.players == 1 && replay.joined().is_some());
    assert_eq!(ever_held(&replay).map(|held| held & Controls::MOVE), [Controls::LEFT, Controls::RIGHT]);
    let mut playback = Rack::built_in().play_back(&replay).unwrap();
    let mut died = Vec::new();
    while let Some(step) = playback.step().unwrap() {
        died.extend([1, 2].into_iter().filter(|port| step.events.rumbles_seat(usize::from(*port) - 1)));
    }
    // Two deaths in quick succession are one jolt.
    for port in [1, 2] {
        let count = |ports: &[u8]| ports.iter().filter(|&&each| each == port).count();
        assert!((1..=count(&died)).contains(&count(&shaken)), "{died:?} died, and {shaken:?} shook");
    }
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn either_pad_that_is_pulled_out_of_a_game_for_two_pauses_it_and_is_named() {
    let cabinet = Cabinet::new("--set mode=together --set lives=9 --game robostorm");
    cabinet.send("plug 1; plug 2; start").starts_game(2, "START").sees("GET READY").leaves("GET READY");
    for (port, other_port, notice) in [(2, 5, "PAD 2 UNPLUGGED"), (1, 6, "PAD 1 UNPLUGGED")] {
        cabinet.send(&format!("unplug {port}")).sees(notice);
        cabinet.send(&format!("plug {other_port}")).tap(other_port, "START").leaves(notice);
    }
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn the_keyboard_joins_a_pad_and_a_moved_esc_pauses() {
    let cabinet = Cabinet::new("--set mode=together --set lives=2 --set wave=19 --game robostorm");
    cabinet.send("plug 1; start").desk.focus("Upright");
    cabinet.desk.output("setxkbmap", &["-option", "caps:swapescape"]);
    cabinet.starts_game(1, "START").flick(1, "LX", [-FULL, 0]);
    // 66 is where Caps Lock is.
    for key in ["Return", "d", "66"] {
        cabinet.desk.press(key);
    }
    cabinet.sees("PAUSED").tap(1, "START").fights_to_the_end(&[1]);
    let moved = ever_held(&cabinet.replay().unwrap()).map(|held| held & Controls::MOVE);
    assert_eq!(moved, [Controls::LEFT, Controls::RIGHT]);
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn f11_works_in_the_wizard() {
    let cabinet = Cabinet::on_display(1168, 960, "");
    let desk = &cabinet.desk;
    let asks = || {
        let picture = sight::picture_in(&desk.screenshot(), Rect::new(0, 0, 1168, 960), 0);
        sight::reads(&picture, "CONTROL PANEL SET-UP")
    };
    cabinet.send("plug 1 encoder; start");
    desk.focus("Upright");
    cabinet.until("the wizard", asks).tap(1, "B1");
    let is_whole =
        || desk.xdotool(&format!("getwindowgeometry {}", desk.window("Upright"))).ends_with("1168x960");
    desk.press("F11");
    cabinet.until("a window", || !is_whole());
    desk.press("F11");
    cabinet.until("the wizard on the whole screen", asks);
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn doctor_gives_the_rule_for_an_encoder_that_udev_does_not_tag() {
    let cabinet = Cabinet::new("doctor");
    cabinet.send("plug 1 untagged; start");
    eventually("the rule", || cabinet.output.try_iter().find(|line| line.contains(r#"=="1209""#)));
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn a_pad_plugged_in_late_plays_and_pauses_the_game_when_pulled_out() {
    let cabinet = Cabinet::new("--set lives=9 --game robostorm");
    cabinet.send("start").sees("PRESS ENTER").send("plug 1").starts_game(1, "START");
    cabinet.send("unplug 1").sees("PAD UNPLUGGED");
    cabinet.send("plug 4").tap(4, "START").leaves("PAD UNPLUGGED");
    cabinet.tap(4, "START").sees("PAUSED");
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn twins_keep_their_seats_over_a_power_cut() {
    let cabinet = Cabinet::new("--set lives=1 --game robostorm");
    let seats = || cabinet.control_setting("seats").map_or(0, |seats| seats.as_array().unwrap().len());
    cabinet.send("plug 7; start").until("first seat", || seats() == 1);
    cabinet.send("plug 3").until("second seat", || seats() == 2);
    cabinet.send("stop; unplug 3; unplug 7; plug 3; plug 7; start");
    // Only the second seat's Start begins a game for two, in which each death shakes its own pad.
    cabinet.starts_game(3, "START");
    let mut shaken = std::collections::BTreeSet::new();
    cabinet.until("a jolt for each", || {
        shaken.extend(cabinet.output.try_iter().filter(|line| line.starts_with("rumble")));
        shaken.len() == 2
    });
    assert_eq!(Vec::from_iter(shaken), ["rumble 3", "rumble 7"]);
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn pads_that_come_all_at_once_are_all_found_and_a_coin_counts_during_the_offer() {
    let cabinet = Cabinet::new("");
    cabinet.send("start").sees("PRESS ENTER");
    cabinet.send("plug 1; plug 2; plug 3; plug 4; plug 5; plug 6 encoder").sees("NEW CONTROLS");
    cabinet.tap(5, "BACK").until("the coin's record", || cabinet.desk.data().join("records.json").exists());
    assert_eq!(cabinet.records()["books"]["coins"], 1);
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn the_wizard_maps_two_encoders_with_no_keyboard_and_the_cabinet_remembers() {
    let cabinet = Cabinet::new("");
    cabinet.send("plug 1 encoder; plug 2 encoder; start").sees("NEW CONTROLS");
    cabinet.tap(1, "B3").sees("MOVE UP");
    cabinet.send("2 B12 1").sees("IGNORING STUCK PAD 2 BUTTON 12");
    // This stick is mounted a quarter turn round.
    for (order, axis, to) in [("UP", "X", 0), ("DOWN", "X", 255), ("LEFT", "Y", 255), ("RIGHT", "Y", 0)] {
        cabinet.sees(&format!("MOVE {order}")).flick(1, axis, [to, 127]);
    }
    cabinet.sees("PRESS START").tap(1, "B5");
    for (order, axis, to) in [("UP", "DY", -1), ("DOWN", "DY", 1), ("LEFT", "DX", -1), ("RIGHT", "DX", 1)] {
        cabinet.sees(&format!("AIM {order}")).flick(2, axis, [to, 0]);
    }
    for (order, button) in
        [("PRESS BUTTON A", "B1"), ("PRESS BUTTON B", "B5"), ("PRESS 2P START", "B5"), ("INSERT COIN", "B7")]
    {
        cabinet.sees(order).tap(1, button);
    }
    let chord = "1 B7 1; 2 B8 1; wait 0.2; 1 B7 0; 2 B8 0";
    cabinet.sees("PRESS SERVICE").send(chord).sees("PLAYER 2").tap(1, "B5");
    cabinet.sees("TRY THEM OUT").send("1 B5 1");
    cabinet.until("saved bindings", || cabinet.control_setting("bindings").is_some()).send("1 B5 0");

    let expected = toml::toml! {
        up = "pad 1 axis 0 minus"
        down = "pad 1 axis 0 plus"
        left = "pad 1 axis 1 plus"
        right = "pad 1 axis 1 minus"
        aim-up = "pad 2 hat 1 up"
        aim-down = "pad 2 hat 1 down"
        aim-left = "pad 2 hat 1 left"
        aim-right = "pad 2 hat 1 right"
        a = "pad 1 button 1"
        start = "pad 1 button 5"
        coin = "pad 1 button 7"
        service = "pad 1 button 7 + pad 2 button 8"
    };
    assert_eq!(cabinet.control_setting("bindings"), Some(expected.into()));

    cabinet.send("stop; unplug 1; unplug 2; plug 2 encoder; plug 1 encoder; start");
    cabinet.sees("UPRIGHT SELF-TEST").starts_game(1, "B5").send(chord).sees("SERVICE MENU");
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn a_front_ends_file_opens_its_game_and_select_with_start_saves_it_and_leaves() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.upright");
    fs::write(&file, "robostorm\r\n").unwrap();
    let mut cabinet = Cabinet::new(&format!("{} --set lives=99", file.display()));
    cabinet.send("plug 1; start").starts_game(1, "START").send("1 BACK 1; 1 START 1");
    cabinet.ends();
    assert_eq!(cabinet.records()["kept"]["games"][0]["game"], "robostorm");
}

#[test]
#[ignore = "needs a display, a sound server and umockdev"]
fn a_cartridge_file_opens_for_a_player_and_a_replay_to_be_watched() {
    let stores = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stores/2");
    let mut cabinet = Cabinet::new(&format!("{stores}/tug.wasm --start"));
    // An author's game would not be saved.
    cabinet.send("plug 1; start").until("a saved game", || cabinet.desk.data().join("records.json").exists());
    cabinet.send("1 BACK 1; 1 START 1");
    cabinet.ends();
    assert_eq!(cabinet.desk.data().join("builds").read_dir().unwrap().count(), 1);

    Cabinet::new(&format!("{stores}/starbase-turns.replay")).send("start").sees("PLAY FROM HERE");
}
