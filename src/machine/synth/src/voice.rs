//! The one voice: which sound has it, and the filter between its channel and the output.

use std::f32::consts::TAU;
use std::sync::Arc;

use upright_board::Sound;

use crate::channel::{Channel, INAUDIBLE};
use crate::sequencer::{Sequencer, Setting};

/// A square's height at full level. The rest is room for the overshoot of the two filters.
const FULL_LEVEL: f32 = 0.35;
/// What is slower than this is DC, and is taken out.
const DC_HZ: f32 = 10.0;
/// Slower rates are raised to this one, at which a sample is a millisecond.
pub(crate) const LOWEST_RATE_HZ: u32 = 1000;

/// One mono voice. It never allocates, so it may run in a device's callback.
#[derive(Clone, Debug)]
pub struct Voice {
    rate: u32,
    sequencer: Option<Sequencer>,
    /// What is left of the sequencer's millisecond, in thousandths of a sample.
    until_tick: i64,
    /// What the sequencer asks for.
    wanted: Setting,
    channel: Channel,
    dc: f32,
}

impl Voice {
    /// A silent voice that renders `rate` samples a second, 1000 at the least.
    pub fn new(rate: u32) -> Self {
        Self {
            rate: rate.max(LOWEST_RATE_HZ),
            sequencer: None,
            until_tick: 0,
            wanted: Setting::SILENCE,
            channel: Channel::new(),
            dc: 0.0,
        }
    }

    /// Starts `sound` and cuts off the one before, unless that has a higher priority and still holds
    /// the voice. Then `sound` is dropped.
    pub fn play(&mut self, sound: Arc<Sound>) {
        if !self.sequencer.as_ref().is_some_and(|sequencer| sequencer.outranks(sound.priority)) {
            self.sequencer = Some(Sequencer::new(sound));
            self.until_tick = 0;
        }
    }

    /// Fades out at once, and frees the voice for any priority.
    pub fn stop(&mut self) {
        self.sequencer = None;
        self.until_tick = 0;
    }

    /// Whether every sample will be zero until the next sound.
    pub fn is_silent(&self) -> bool {
        self.sequencer.as_ref().is_none_or(Sequencer::is_over)
            && self.channel.is_silent()
            && [self.wanted.level, self.dc] == [0.0; 2]
    }

    /// Overwrites `samples` with the next ones, all between −1 and 1. How a stretch of time is split
    /// between calls makes no difference.
    pub fn render(&mut self, samples: &mut [f32]) {
        let seconds = 1.0 / self.rate as f32;
        let dc_pull = TAU * DC_HZ * seconds;
        for sample in samples {
            if self.until_tick <= 0 {
                self.until_tick += i64::from(self.rate);
                self.wanted = self.sequencer.as_mut().map_or(Setting::SILENCE, Sequencer::tick);
            }
            self.until_tick -= 1000;

            let raw = self.channel.sample(self.wanted, seconds) * FULL_LEVEL;
            if self.channel.is_silent() && self.dc.abs() < INAUDIBLE {
                self.dc = 0.0;
            }
            *sample = raw - self.dc;
            self.dc += *sample * dc_pull;
        }
    }
}

/// The whole of `sound` at `rate` samples a second, until it has died away.
pub fn render(sound: &Sound, rate: u32) -> Vec<f32> {
    let mut voice = Voice::new(rate);
    voice.play(Arc::new(sound.clone()));
    let mut samples = Vec::new();
    while !voice.is_silent() {
        let mut sample = [0.0];
        voice.render(&mut sample);
        samples.extend(sample);
    }
    samples
}
