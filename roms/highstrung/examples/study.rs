//! Shows that the game plays, on 100 seeds or as many as are given: `cargo run --release -p upright-highstrung
//! --example study [SEEDS]`. With 0 seeds it only times a frame.

use upright_board::{Cartridge, Controls, SECOND, Setup};
use upright_deadweight::Deadweight;
use upright_highstrung::Highstrung;
use upright_testkit::{FrameTime, Limited, Player, Run, Study};

fn main() {
    let seeds = std::env::args().nth(1).map_or(100, |seeds| seeds.parse().expect("SEEDS is a number"));
    if seeds > 0 {
        let study = Study::<Highstrung>::new(seeds)
            .trick("run to and fro, mash", |_, hands| {
                let way = if (hands.frame / (3 * SECOND)).is_multiple_of(2) {
                    Controls::RIGHT
                } else {
                    Controls::LEFT
                };
                way | hands.tapping(Controls::A | Controls::B)
            })
            .stages(20, |setup| setup.with("lives", 99));
        println!("{}", study.run());
        for stage in [1, 4, 11, 17] {
            let mut run = Run::<Highstrung>::new(&at(stage), Player::Pilot);
            let limited = Limited::over(20 * SECOND, |_, screen| run.play(1).game.draw(screen));
            println!("Calm, from stage {stage}: {limited:.2?}");
        }
    }
    println!("Highstrung, stage 1: {}", FrameTime::of::<Highstrung>(&at(1)));
    println!("Highstrung, stage 19, CO-OP: {}", FrameTime::of::<Highstrung>(&at(19).for_players(2)));
    println!("Deadweight: {}", FrameTime::of::<Deadweight>(&Setup::new(&Deadweight::info(), 1)));
}

fn at(stage: u32) -> Setup {
    Setup::new(&Highstrung::info(), 1).at_chapter(stage)
}
