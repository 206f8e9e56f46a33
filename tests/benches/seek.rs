//! Jumps in a long replay that has been read through, beside the re-run that each would otherwise take,
//! a rollback early and late in a game, and what the rack adds to a cartridge's own steps. A frame's time is 16.7 ms.

use std::hint::black_box;
use std::time::{Duration, Instant};

use upright_board::{Cartridge, Dice, Events, SECOND, Setup};
use upright_rack::{Rack, Replay, Rom, Session, Snapshot, Terms};
use upright_robostorm::Robostorm;
use upright_testkit::median;

const HOUR: u32 = 60 * 60 * SECOND;
const JUMPS: u32 = 2000;
const RUNS: u32 = 7;

fn timed(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn an_hour_of(rom: &Rom, setup: Setup) -> Replay {
    let terms = Terms { bot: true, practice: false, limit: Some(HOUR) };
    let mut session = Session::start(rom, setup, terms).unwrap();
    while !session.ended() {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
    }
    assert_eq!(session.replay().frames(), HOUR, "the pilot lasts the hour");
    session.replay().clone()
}

fn jumps(rack: &Rack, replay: &Replay) {
    let rerun = median((0..3).map(|_| timed(|| _ = rack.verify(replay).unwrap())));
    let mut times = Vec::with_capacity(JUMPS as usize);
    let mut dice = Dice::new(1);
    let heap = allocation_counter::measure(|| {
        let mut playback = rack.play_back(replay).unwrap();
        while playback.step().unwrap().is_some() {}
        times.extend((0..JUMPS).map(|_| timed(|| playback.seek(dice.below(replay.frames())).unwrap())));
    });
    let slowest = times.iter().copied().max().unwrap();
    println!(
        "{} {}, {} frames: re-run {rerun:.2?}; jump {:.2?}, at worst {slowest:.2?}; peak heap {:.1} MiB",
        replay.game,
        replay.setup.mode,
        replay.frames(),
        median(times),
        heap.bytes_max as f64 / f64::from(1 << 20),
    );
}

fn overhead(rack: &Rack, replay: &Replay) {
    let controls = Vec::from_iter(replay.controls());
    let step = || {
        let mut game = Robostorm::new(&replay.setup);
        for seats in &controls {
            game.step(seats[0], &mut Events::default());
            black_box(game.progress());
        }
    };
    let record = || {
        let rom = rack.find_for(replay).unwrap();
        let mut session = Session::start(rom, replay.setup.clone(), Terms::default()).unwrap();
        controls.iter().for_each(|&seats| _ = session.step(seats.into()).unwrap());
    };
    let runs = Vec::from_iter(
        (0..RUNS).map(|_| [timed(step), timed(record), timed(|| _ = rack.verify(replay).unwrap())]),
    );
    let [steps, session, verifying] = [0, 1, 2].map(|column| median(runs.iter().map(|run| run[column])));
    println!("robostorm: its steps alone {steps:.2?}; session {session:.2?}; verifying {verifying:.2?}");
}

/// Rolls back again and again in the first second of wave 39's fight, in a game that began at `first_wave`.
fn rollback(rom: &Rom, long_lived: Setup, first_wave: i64) {
    let mut session = rom.start(&long_lived.with("wave", first_wave)).unwrap();
    let pilot_one_frame = |session: &mut Session| {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
        tick
    };
    while session.chapter() != 39 || session.status().unwrap()["phase"] != "fight" {
        assert!(!session.ended(), "the pilot reaches wave 39");
        pilot_one_frame(&mut session);
    }
    let (mut snapshot, mut times) = (Snapshot::default(), Vec::new());
    for _ in 0..SECOND / 8 {
        session.snapshot(&mut snapshot).unwrap();
        let ticks = [(); 8].map(|()| pilot_one_frame(&mut session));
        times.extend((0..JUMPS).map(|_| {
            timed(|| {
                session.restore(&snapshot).unwrap();
                ticks.iter().for_each(|&tick| _ = session.step(tick).unwrap());
            })
        }));
    }
    times.sort();
    let [least, middle, most] = [1, 50, 99].map(|percent| times[times.len() * percent / 100]);
    println!(
        "robostorm wave 39 after {} frames: back 8 frames and again {middle:.2?} ({least:.2?} to {most:.2?})",
        session.frame()
    );
}

fn main() {
    let rack = Rack::built_in();
    let [robostorm, robots] = ["robostorm", "robots"].map(|id| rack.find(id).unwrap());
    let long_lived = Setup::new(robostorm.info(), 1).with("lives", 99).with("extra_life", 2000);
    for first_wave in [39, 1] {
        rollback(robostorm, long_lived.clone(), first_wave);
    }
    let robostorm = an_hour_of(robostorm, long_lived);
    let robots = an_hour_of(robots, Setup::new(robots.info(), 1).in_mode("watch").with("undead", 1));
    jumps(&rack, &robostorm);
    jumps(&rack, &robots);
    overhead(&rack, &robostorm);
}
