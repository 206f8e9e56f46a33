//! Peers and a room, on a simulated network.

mod links;
mod playing;
mod rough_games;
mod rules;
mod toy;
mod world;

use rough_games::{Mishaps, modes, play_roughly, play_steadily};
use world::Wire;

#[test]
fn every_mode_ends_with_the_sites_replay_whatever_the_network_does() {
    let (modes, mut mishaps) = (modes(), Mishaps::default());
    assert!(modes.len() >= 8);
    for (seed, mode) in (1..=24).zip(modes.iter().cycle()) {
        play_roughly(mode, seed, 15, &mut mishaps);
    }
    let Mishaps { stalls, cuts, reloads, restarts, pauses } = mishaps;
    assert!([stalls, cuts, reloads, restarts, pauses].iter().all(|&count| count > 0), "{mishaps:?}");
}

#[test]
fn few_frames_stall_on_a_long_wire() {
    for round_trip_ms in [150, 300] {
        let (figures, frames) = play_steadily(&modes()[0], Wire { round_trip_ms, jitter_ms: 30 }, 1, 20);
        for figures in figures {
            assert!(
                figures.rollbacks > 0 && 100 * figures.stalled_frames < frames,
                "{figures:?} in {frames}"
            );
        }
    }
}
