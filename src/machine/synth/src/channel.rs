//! A generator, with the fades that keep it from clicking.

use std::mem::discriminant;

use crate::generator::Generator;
use crate::sequencer::Setting;

/// From full level to silence, or back: long enough not to click, short enough to keep the attack.
const FADE_SECONDS: f32 = 0.003;
/// Under the last bit of a 16-bit sample.
pub(crate) const INAUDIBLE: f32 = 1e-5;

#[derive(Clone, Debug)]
pub(crate) struct Channel {
    /// What is heard. Its level follows the wanted one by fading, and its tone changes only in silence.
    sounding: Setting,
    generator: Generator,
}

impl Channel {
    pub fn new() -> Self {
        Self { sounding: Setting::SILENCE, generator: Generator::new() }
    }

    pub fn is_silent(&self) -> bool {
        self.sounding.level == 0.0
    }

    /// The next sample, which lasts `seconds`.
    pub fn sample(&mut self, wanted: Setting, seconds: f32) -> f32 {
        let (level, fade) = (self.sounding.level, seconds / FADE_SECONDS);
        let is_same_tone = discriminant(&wanted.tone) == discriminant(&self.sounding.tone);
        if wanted.level > INAUDIBLE && (is_same_tone || level == 0.0) {
            if level == 0.0 {
                self.generator.restart();
            }
            self.sounding = Setting { level: wanted.level.clamp(level - fade, level + fade), ..wanted };
        } else {
            self.sounding.level = (level - fade).max(0.0);
        }
        if self.is_silent() {
            0.0
        } else {
            self.generator.sample(&self.sounding, seconds) * self.sounding.level
        }
    }
}
