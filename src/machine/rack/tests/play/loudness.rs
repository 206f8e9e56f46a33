//! No built-in game is much louder than another, so one setting of the volume suits them all.

use std::sync::Arc;

use upright_board::{SECOND, Setup};
use upright_rack::{Rack, Rom};
use upright_synth::Voice;

const RATE: u32 = 48_000;
const SEEDS: u64 = 3;
const FRAMES: u32 = 60 * SECOND;
const MOST_SPREAD_DB: f64 = 3.0;

/// What is heard of the pilot's games in the mode that the menu leads with.
fn hear(rom: &Rom) -> Vec<f64> {
    let info = rom.info();
    let sounds: Vec<_> = info.sounds.iter().cloned().map(Arc::new).collect();
    let mut samples = Vec::new();
    for seed in 1..=SEEDS {
        let mut game = rom.start(&Setup::new(info, seed)).unwrap();
        let (mut voice, mut frame) = (Voice::new(RATE), [0.0; (RATE / SECOND) as usize]);
        for _ in 0..FRAMES {
            if game.progress().over {
                break;
            }
            let tick = game.pilot().unwrap();
            game.step(tick)
                .unwrap()
                .events
                .cues()
                .for_each(|cue| voice.play(sounds[usize::from(cue.0)].clone()));
            voice.render(&mut frame);
            samples.extend(frame.map(f64::from));
        }
    }
    samples
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn power(samples: &[f64]) -> f64 {
    mean(samples.iter().map(|sample| sample * sample))
}

fn decibels(power: f64) -> f64 {
    10.0 * power.log10()
}

/// The level of the stretches of 0.4 s that are not 10 dB under the average: a game is not quiet for
/// having pauses.
fn level_while_sounding(samples: &[f64]) -> f64 {
    let stretches: Vec<_> = samples.chunks(RATE as usize * 2 / 5).map(power).collect();
    let gate = power(samples) / 10.0;
    decibels(mean(stretches.into_iter().filter(|&stretch| stretch > gate)))
}

fn assert_level(mut levels: Vec<f64>) {
    levels.sort_by(f64::total_cmp);
    assert!(levels[levels.len() - 1] - levels[0] <= MOST_SPREAD_DB, "{levels:?}");
}

#[test]
fn the_games_are_level_in_loudness() {
    let mut levels = [Vec::new(), Vec::new()];
    for rom in Rack::built_in().roms() {
        let samples = hear(rom);
        let (overall, sounding) = (decibels(power(&samples)), level_while_sounding(&samples));
        println!("{:10} {overall:.1} dB overall, {sounding:.1} dB while sounding", rom.info().id);
        levels[0].push(overall);
        levels[1].push(sounding);
    }
    levels.into_iter().for_each(assert_level);
}

#[test]
fn every_title_has_a_jingle_that_ends_before_its_page_and_is_as_loud_as_the_others() {
    let mut levels = Vec::new();
    for rom in Rack::built_in().roms() {
        let (info, title) = (rom.info(), &rom.info().pages[0]);
        let jingle = upright_synth::render(&info.sounds[usize::from(title.cue.unwrap().0)], RATE);
        let frames = jingle.len() as u32 / (RATE / SECOND);
        assert!((2 * SECOND..title.frames).contains(&frames), "{}: {frames} frames", info.id);
        levels.push(decibels(mean(jingle.iter().map(|&sample| f64::from(sample).powi(2)))));
    }
    assert_level(levels);
}
