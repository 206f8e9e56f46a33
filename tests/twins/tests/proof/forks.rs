//! A game that is forked at random frames gives the same pictures, sounds and scores as straight play.

use upright_board::{Dice, Screen, Setup};
use upright_engine::Wasmtime;
use upright_rack::{Rack, Rom, Session, Snapshot, Tick};

use crate::{every_setup, example, random_seats, starter};

/// A fork is made in one frame of this many, and a picture is compared in one of this many.
const FORK_ODDS: u32 = 40;
const PICTURE_ODDS: u32 = 10;

/// Plays one game straight through, beside another that is time and again rolled back or replaced by its own fork.
fn assert_forks_agree(rom: &Rom, setup: &Setup, frames: u32) {
    let mut games: [Session; 2] = [rom.start(setup).unwrap(), rom.start(setup).unwrap()];
    let mut dice = Dice::new(setup.seed);
    let mut snapshot = Snapshot::default();
    let joins_at = dice.below(frames);
    for frame in 0..frames {
        let place = format!("frame {frame} of {} with {setup:?}", rom.info().id);
        if dice.chance(1, FORK_ODDS) {
            games[1].snapshot(&mut snapshot).unwrap();
            games[1].step(Tick { seats: random_seats(&mut dice), joins: true }).unwrap();
            games[1].restore(&snapshot).unwrap();
        }
        let is_forked = dice.chance(1, FORK_ODDS);
        if is_forked {
            let fork = games[1].fork().unwrap();
            // What the original goes on to do must not reach its fork.
            let mut original = std::mem::replace(&mut games[1], fork);
            original.step(random_seats(&mut dice).into()).unwrap();
        }

        let [piloted, forks] = games.each_mut().map(|game| game.pilot().unwrap());
        assert_eq!(piloted, forks, "the pilot in {place}");
        let seats = if frame < frames * 3 / 4 { piloted.seats } else { random_seats(&mut dice) };
        let tick = Tick { seats, joins: frame == joins_at };
        let [straight, forked] = games.each_mut().map(|game| (game.step(tick).unwrap(), game.progress()));
        assert_eq!(straight, forked, "{place}");

        if is_forked || dice.chance(1, PICTURE_ODDS) {
            let [straight, forked] = games.each_mut().map(|game| {
                let mut screen = Screen::default();
                game.draw(&mut screen).unwrap();
                (screen, game.status().unwrap(), game.work())
            });
            assert!(straight == forked, "the picture, status or work in {place}");
        }
    }
}

fn assert_every_mode_forks(rom: &Rom, frames: u32) {
    for setup in every_setup(rom) {
        assert_forks_agree(rom, &setup, frames);
    }
}

#[test]
fn every_built_in_cartridge_forks() {
    for rom in Rack::built_in().roms().chain([&Rom::native::<upright_starter::CaveRun>().unwrap()]) {
        assert_every_mode_forks(rom, 3000);
    }
}

#[test]
fn the_starter_of_the_first_release_forks() {
    assert_every_mode_forks(
        &Rom::from_wasm(include_bytes!("../../../stores/1/cave-run.wasm"), &Wasmtime::UNCACHED).unwrap(),
        600,
    );
}

#[test]
#[ignore = "needs the wasm32 target"]
fn every_twin_forks_by_a_copy() {
    let twins = Vec::from_iter(Rack::built_in().roms().map(|rom| example(&rom.info().id)));
    for rom in twins.iter().chain([&starter()]) {
        assert!(rom.start(&Setup::new(rom.info(), 1)).unwrap().snapshot_bytes().is_some());
        assert_every_mode_forks(rom, 600);
    }
}
