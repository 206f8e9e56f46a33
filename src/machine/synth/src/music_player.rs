//! The three voices of music. They keep time by the sample, and follow what the game reports.

use std::array;
use std::sync::Arc;

use upright_board::{Melody, Music, SECOND, Tune};

use crate::channel::Channel;
use crate::sequencer::{Setting, pulse_width, sweep};
use crate::voice::LOWEST_RATE_HZ;
use crate::volume::Volume;

/// A square's height at full level. All three together are a little under one effect.
const FULL_LEVEL: f32 = 0.11;
/// The silence at the end of a note, which parts it from the next.
const GAP_MS: f64 = 8.0;
/// Reports come early or late by a frame and a device's buffer. One that is further out is a seek.
const SEEK_MS: f64 = 120.0;
/// Lesser differences are made up by playing this much faster or slower, which keeps two clocks together.
const CATCH_UP: f64 = 0.02;
/// With no report for this long the game has stalled, and the music waits for it.
const STALL_MS: u32 = 250;

/// Plays a game's music. It never allocates, so it may run in a device's callback.
#[derive(Clone, Debug)]
pub struct MusicPlayer {
    rate: u32,
    place: Option<Place>,
    /// What is left of this millisecond, in thousandths of a sample.
    until_tick: i64,
    wanted: [Setting; Tune::MOST_VOICES],
    channels: [Channel; Tune::MOST_VOICES],
    volume: Volume,
}

#[derive(Clone, Debug)]
struct Place {
    tune: Arc<Tune>,
    /// Milliseconds of the tune in one of the clock.
    pace: f64,
    /// In milliseconds of the tune at its written pace, as is `behind`.
    at: f64,
    behind: f64,
    unreported_ms: u32,
}

impl MusicPlayer {
    /// A silent player that renders `rate` samples a second, 1000 at the least, at `volume`.
    pub fn new(rate: u32, volume: u8) -> Self {
        let rate = rate.max(LOWEST_RATE_HZ);
        Self {
            rate,
            place: None,
            until_tick: 0,
            wanted: [Setting::SILENCE; _],
            channels: array::from_fn(|_| Channel::new()),
            volume: Volume::new(rate, volume),
        }
    }

    /// Sets the music's own volume.
    pub fn set_volume(&mut self, volume: u8) {
        self.volume.set(volume);
    }

    /// Takes this frame's report of the music, and the tune that it names. Without further reports the
    /// music falls silent in a quarter of a second.
    pub fn follow(&mut self, tune: Arc<Tune>, music: Music) {
        let pace = f64::from(music.pace) / f64::from(Music::WRITTEN_PACE);
        let reported =
            f64::from(music.position) / f64::from(Music::WRITTEN_PACE) * 1000.0 / f64::from(SECOND);
        let at = match &self.place {
            Some(place) if (reported - place.at).abs() < SEEK_MS * pace => place.at,
            _ => reported,
        };
        self.place =
            (music.pace > 0).then_some(Place { tune, pace, at, behind: reported - at, unreported_ms: 0 });
    }

    /// Fades out at once, as for a frame that reports no music.
    pub fn stop(&mut self) {
        self.place = None;
    }

    /// Adds the next samples to `samples`, and keeps the sums between −1 and 1. How a stretch of time is
    /// split between calls makes no difference.
    pub fn mix(&mut self, samples: &mut [f32]) {
        let (seconds, is_idle) = (1.0 / self.rate as f32, self.is_idle());
        for sample in samples {
            if self.until_tick <= 0 {
                self.until_tick += i64::from(self.rate);
                self.tick();
            }
            self.until_tick -= 1000;
            if is_idle {
                *sample = sample.clamp(-1.0, 1.0);
                continue;
            }
            let voices = self.channels.iter_mut().zip(self.wanted);
            let mut music = [voices.map(|(channel, wanted)| channel.sample(wanted, seconds)).sum::<f32>()];
            self.volume.apply(&mut music);
            *sample = (*sample + music[0] * FULL_LEVEL).clamp(-1.0, 1.0);
        }
    }

    /// Whether it adds nothing until the next tune.
    fn is_idle(&self) -> bool {
        self.place.is_none()
            && self.volume.is_steady()
            && self.wanted.iter().all(|wanted| wanted.level == 0.0)
            && self.channels.iter().all(Channel::is_silent)
    }

    fn tick(&mut self) {
        self.wanted = [Setting::SILENCE; _];
        self.place.take_if(|place| place.unreported_ms >= STALL_MS);
        let Some(place) = &mut self.place else { return };
        for (wanted, melody) in self.wanted.iter_mut().zip(&place.tune.voices) {
            *wanted = setting_at(melody, place.tune.step_ms.max(1).into(), place.at);
        }
        let made_up = place.behind.clamp(-CATCH_UP * place.pace, CATCH_UP * place.pace);
        place.at += place.pace + made_up;
        place.behind -= made_up;
        place.unreported_ms += 1;
    }
}

/// What a voice does `ms` into its tune. Nothing else counts, so a seek may land in the middle of a note.
fn setting_at(melody: &Melody, step_ms: f64, ms: f64) -> Setting {
    let steps = melody.notes.steps();
    let step = ms / step_ms % steps.len() as f64;
    let Some(note) = steps[step as usize] else { return Setting::SILENCE };
    let length_ms = f64::from(note.steps) * step_ms;
    let progress = (step - f64::from(note.start)) * step_ms / (length_ms - GAP_MS).max(length_ms / 2.0);
    if progress > 1.0 {
        return Setting::SILENCE;
    }
    Setting {
        tone: melody.tone,
        hz: 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2(),
        level: sweep(melody.level, progress as f32),
        width: pulse_width(melody.tone, progress as f32),
    }
}
