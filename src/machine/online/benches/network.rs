//! Online games on a simulated network: how many frames stall, and whether any game goes out of step.

#[path = "../tests/online/rough_games.rs"]
mod rough_games;
#[path = "../tests/online/world.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod world;

use rough_games::{Mishaps, modes, play_roughly, play_steadily};
use world::Wire;

const SECONDS: u32 = 30;

fn main() {
    // `cargo test --bench network` runs a fiftieth of the games.
    let games = if std::env::args().any(|argument| argument == "--bench") { 1000 } else { 20 };
    let modes = modes();
    for (round_trip_ms, jitter_ms) in [(0, 0), (150, 30), (300, 30), (600, 30), (900, 30)] {
        let (mut stalled, mut rollbacks) = (Vec::new(), Vec::new());
        for (seed, mode) in (1..).zip(&modes) {
            let (figures, frames) = play_steadily(mode, Wire { round_trip_ms, jitter_ms }, seed, SECONDS);
            stalled.extend(figures.map(|it| 100.0 * f64::from(it.stalled_frames) / f64::from(frames)));
            rollbacks.extend(figures.map(|it| 60.0 * f64::from(it.rollbacks) / f64::from(frames)));
        }
        let [stalled, rollbacks] = [stalled, rollbacks].map(median_and_range);
        println!(
            "{round_trip_ms} ms ± {jitter_ms}: {stalled} % of frames stall, {rollbacks} rollbacks a second"
        );
    }
    let mut mishaps = Mishaps::default();
    let played = (1..=games)
        .zip(modes.iter().cycle())
        .map(|(seed, mode)| play_roughly(mode, seed, SECONDS, &mut mishaps));
    let frames: u32 = played.sum();
    println!("{games} games in {} modes, {frames} frames, no desync: {mishaps:?}", modes.len());
}

fn median_and_range(mut samples: Vec<f64>) -> String {
    samples.sort_by(f64::total_cmp);
    format!("{:.2} ({:.2} to {:.2})", samples[samples.len() / 2], samples[0], samples[samples.len() - 1])
}
