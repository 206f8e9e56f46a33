//! Puts a cartridge through all that a cabinet will ask of it, and collects what its author should know.
//! Every measure is in frames or fuel, so the findings are the same on any machine.

mod drawing;
mod finding;
mod log;
mod trial;

use std::sync::Mutex;
use std::thread;

use upright_board::{Seating, Setup};
use upright_rack::Rom;

pub use self::finding::{Finding, Kind};
pub use self::trial::Verdict;
use self::trial::{Driver, Players, Trial};

/// Plays each mode for up to `frames`, and shows each page. The verdicts come in a fixed order.
/// With `only`, it runs just the trials of that name.
pub fn inspect(rom: &Rom, seed: u64, frames: u32, only: Option<&str>) -> Vec<Verdict> {
    let mut trials = trials(rom, seed);
    trials.retain(|trial| only.is_none_or(|name| trial.name(rom) == name));
    let queue = Mutex::new(trials.iter().enumerate());
    let next = || queue.lock().expect("nothing panics with the lock").next();
    let work =
        || Vec::from_iter(std::iter::from_fn(next).map(|(place, trial)| (place, trial.run(rom, frames))));
    let mut verdicts: Vec<_> = thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let workers = Vec::from_iter((0..cores).map(|_| scope.spawn(work)));
        workers.into_iter().flat_map(|worker| worker.join().expect("a trial does not panic")).collect()
    });
    verdicts.sort_by_key(|&(place, _)| place);
    verdicts.into_iter().map(|(_, verdict)| verdict).collect()
}

fn trials(rom: &Rom, seed: u64) -> Vec<Trial> {
    let info = rom.info();
    let mut trials = Vec::new();
    for mode in &info.modes {
        let mut games = vec![(Players::One, Driver::Pilot), (Players::One, Driver::Random)];
        match rom.seating(&mode.name) {
            Seating::Alone => {}
            Seating::Together => {
                games.extend([(Players::Two, Driver::Pilot), (Players::Joined, Driver::Random)])
            }
            _ => games.push((Players::Two, Driver::Random)),
        }
        for (players, driver) in games {
            let setup = Setup::new(info, seed.wrapping_add(trials.len() as u64)).in_mode(&mode.name);
            trials.push(Trial::Game { setup, players, driver });
        }
        if let Some(chapters) = mode.chapters.as_ref().filter(|chapters| chapters.last > 1) {
            let setup = Setup::new(info, seed).in_mode(&mode.name).at_chapter(chapters.last);
            trials.push(Trial::Game { setup, players: Players::One, driver: Driver::Pilot });
        }
    }
    trials.extend((0..info.pages.len()).map(|page| Trial::Page { setup: Setup::new(info, seed), page }));
    trials
}
