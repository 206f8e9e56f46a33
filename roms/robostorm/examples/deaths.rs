//! Charts how hard each wave is, by letting the demo pilot play it from many seeds.
//!
//! `cargo run --release -p upright-robostorm --example deaths [SEEDS]`

use upright_board::{Cartridge, SECOND, Setup};
use upright_robostorm::Robostorm;
use upright_testkit::{Player, Run, median};

const LIVES: i64 = 99;

fn main() {
    let seeds: u32 = std::env::args().nth(1).map_or(100, |seeds| seeds.parse().expect("SEEDS is a number"));
    let info = Robostorm::info();
    let fact = |run: &Run<Robostorm>, key: &str| run.game.status()[key].as_i64().unwrap_or_default();
    println!("wave  seconds  points  deaths");
    for wave in 1..=40 {
        let (mut deaths, mut frames, mut points) = (0, 0, 0);
        for seed in 0..seeds {
            let setup =
                Setup::new(&info, seed.into()).with("wave", wave).with("lives", LIVES).with("extra_life", 0);
            let mut run = Run::<Robostorm>::new(&setup, Player::Pilot);
            while fact(&run, "wave") == wave && !run.over() {
                run.play(SECOND);
            }
            (deaths, frames, points) =
                (deaths + LIVES - fact(&run, "lives"), frames + run.frames, points + run.score());
        }
        let deaths = deaths as f64 / f64::from(seeds);
        let bar = "#".repeat((deaths * 10.0).round() as usize);
        println!("{wave:4} {:8} {:7} {deaths:7.2} {bar}", frames / seeds / SECOND, points / seeds);
    }
    let mut reached = Vec::from_iter((0..seeds).map(|seed| {
        fact(Run::<Robostorm>::new(&Setup::new(&info, seed.into()), Player::Pilot).play(u32::MAX), "wave")
    }));
    reached.sort();
    let (least, most) = (reached[0], reached[reached.len() - 1]);
    let early = reached.iter().filter(|&&wave| wave < 5).count();
    println!("whole games end on waves {least} to {most}, median {}; {early} before wave 5", median(reached));
}
