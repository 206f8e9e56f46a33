//! Going on with an hour of Robostorm: from the press of Start to the paused game, and what one save costs.

use std::time::{Duration, Instant};

use upright_board::{Controls, SECOND, Setup};
use upright_cabinet::{Cabinet, Effect, Installed, Startup};
use upright_panel::Frame;
use upright_rack::{Rack, Replay, Rom, Session, Terms};
use upright_testkit::median;

const HOUR: u32 = 60 * 60 * SECOND;
const RUNS: u32 = 5;

fn an_hour_of(rom: &Rom) -> Replay {
    let setup = Setup::new(rom.info(), 1).with("lives", 99).with("extra_life", 2000);
    let mut session = Session::start(rom, setup, Terms::default()).unwrap();
    for _ in 0..HOUR {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
    }
    assert!(!session.ended(), "the pilot lasts the hour");
    session.replay().clone()
}

/// A cabinet that shows its offer to go on with `replay`.
fn offering(rom: &Rom, replay: &Replay) -> Cabinet {
    let mut startup = Startup::new(vec![Installed::new(rom.clone())], || 1);
    startup.settings.flashing.notice = false;
    let game = serde_json::json!({
        "bookmark": 1, "replay": "kept", "game": replay.game, "mode": replay.setup.mode, "score": replay.scores[0],
        "frames": HOUR, "date": "2026-06-01", "first_seat": 0, "was_a_try": false, "was_offered": false,
    });
    startup.records.saved.games.push(serde_json::from_value(game).unwrap());
    let mut cabinet = Cabinet::new(startup);
    while cabinet.outcome().status["screen"] != "go-on" {
        cabinet.frame(&Frame::default());
    }
    cabinet.frame(&Frame::default());
    cabinet
}

/// The wait on a display of 60 Hz, on which no frame takes less than its sixtieth of a second.
fn resume(cabinet: &mut Cabinet, file: &[u8]) -> Duration {
    let mut controls = Frame { seats: [Controls::START, Controls::NONE], ..Frame::default() };
    let mut wait = Duration::ZERO;
    loop {
        let began = Instant::now();
        if cabinet.frame(&std::mem::take(&mut controls)).effects.any(|it| matches!(it, Effect::ReadReplay(_)))
        {
            cabinet.take_replay("kept", Ok(file.into()));
        }
        wait += began.elapsed().max(Duration::from_secs(1) / SECOND);
        match cabinet.outcome().status["screen"].as_str().unwrap() {
            "pause" => return wait,
            screen => assert!(screen == "loading" || screen == "game", "{screen}"),
        }
    }
}

fn main() {
    let rack = Rack::built_in();
    let rom = rack.find("robostorm").unwrap();
    let replay = an_hour_of(rom);
    let began = Instant::now();
    let file = replay.to_bytes();
    println!("one save: {} KiB, packed in {:.2?}", file.len() / 1024, began.elapsed());
    println!("resuming: {:.2?}", median((0..RUNS).map(|_| resume(&mut offering(rom, &replay), &file))));
}
