//! The volume control.

/// The highest volume. The lowest, 0, is mute.
pub const LOUDEST: u8 = 10;

const DECIBELS_PER_STEP: f32 = 3.0;
/// From full volume to none: slow enough not to click.
const CHANGE_SECONDS: f32 = 0.02;

/// Scales the voice's samples, and moves between volumes without a click.
#[derive(Clone, Debug)]
pub struct Volume {
    gain: f32,
    wanted_gain: f32,
    step_per_sample: f32,
}

impl Volume {
    /// A control set to `volume`, for `rate` samples a second.
    pub fn new(rate: u32, volume: u8) -> Self {
        let gain = gain_at(volume);
        Self { gain, wanted_gain: gain, step_per_sample: 1.0 / (CHANGE_SECONDS * rate as f32) }
    }

    /// Moves towards `volume`, in steps of 3 dB up to [`LOUDEST`]. More counts as that.
    pub fn set(&mut self, volume: u8) {
        self.wanted_gain = gain_at(volume);
    }

    /// Whether it has come to the volume that was set.
    pub fn is_steady(&self) -> bool {
        self.gain == self.wanted_gain
    }

    /// Scales the next samples.
    pub fn apply(&mut self, samples: &mut [f32]) {
        // With one gain for all, many samples are scaled at once.
        if self.is_steady() {
            samples.iter_mut().for_each(|sample| *sample *= self.gain);
            return;
        }
        for sample in samples {
            let (least, most) = (self.gain - self.step_per_sample, self.gain + self.step_per_sample);
            self.gain = self.wanted_gain.clamp(least, most);
            *sample *= self.gain;
        }
    }
}

fn gain_at(volume: u8) -> f32 {
    if volume == 0 {
        return 0.0;
    }
    let steps_down = LOUDEST.saturating_sub(volume);
    10f32.powf(-DECIBELS_PER_STEP * f32::from(steps_down) / 20.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RATE: u32 = 48_000;

    fn gains(knob: &mut Volume) -> Vec<f32> {
        let mut samples = vec![1.0; RATE as usize / 10];
        knob.apply(&mut samples);
        samples
    }

    #[test]
    fn each_step_is_three_decibels_and_the_last_is_silence() {
        let gain = |volume| gains(&mut Volume::new(RATE, volume))[0];
        for volume in 1..LOUDEST {
            assert!((gain(volume + 1) / gain(volume) - 1.4125).abs() < 0.001);
        }
        assert_eq!([0, LOUDEST, u8::MAX].map(gain), [0.0, 1.0, 1.0]);
    }

    #[test]
    fn muting_takes_a_fiftieth_of_a_second() {
        let mut knob = Volume::new(RATE, LOUDEST);
        knob.set(0);
        let gains = gains(&mut knob);
        assert!(gains[0] > 0.99 && (gains[480] - 0.5).abs() < 0.01);
        assert!(gains[962..].iter().all(|&gain| gain == 0.0));
    }
}
