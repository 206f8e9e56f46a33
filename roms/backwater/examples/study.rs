//! Shows that Backwater plays, from many seeds, and times a frame beside Deadweight's.
//!
//! `cargo run --release -p upright-backwater --example study [SEEDS]`

#[path = "../tests/games/study.rs"]
mod study;

use upright_backwater::Backwater;
use upright_board::{Cartridge, Setup};
use upright_deadweight::Deadweight;
use upright_testkit::FrameTime;

fn main() {
    let seeds = std::env::args().nth(1).map_or(100, |seeds| seeds.parse().expect("SEEDS is a number"));
    println!("{}", study::of(seeds).run());
    for stage in [1, 15] {
        let time = FrameTime::of::<Backwater>(&Setup::new(&Backwater::info(), 1).at_chapter(stage));
        println!("Backwater, stage {stage}: {time}");
    }
    let time = FrameTime::of::<Deadweight>(&Setup::new(&Deadweight::info(), 1).at_chapter(12));
    println!("Deadweight, sector 12: {time}");
}
