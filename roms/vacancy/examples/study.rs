//! Prints how the game plays on 100 seeds, or as many as the first argument says. With `time`, prints how
//! long a frame takes, beside Deadweight's.

use upright_board::{Cartridge, Setup};
use upright_deadweight::Deadweight;
use upright_testkit::FrameTime;
use upright_vacancy::Vacancy;

#[path = "../src/tests/study.rs"]
mod study;

fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("time") => print_times(),
        seeds => {
            let seeds = seeds.map_or(100, |seeds| seeds.parse().expect("give a number of seeds, or `time`"));
            println!("{}", study::study(seeds, 4 * seeds).run());
        }
    }
}

fn print_times() {
    let setup = Setup::new(&Vacancy::info(), 1).for_players(2);
    println!("No Vacancy, floor 1: {}", FrameTime::of::<Vacancy>(&setup));
    println!("No Vacancy, floor 15: {}", FrameTime::of::<Vacancy>(&setup.clone().at_chapter(15)));
    println!("No Vacancy, versus: {}", FrameTime::of::<Vacancy>(&setup.in_mode("versus")));
    let setup = Setup::new(&Deadweight::info(), 1).in_mode("together").for_players(2).at_chapter(14);
    println!("Deadweight, sector 14: {}", FrameTime::of::<Deadweight>(&setup));
}
