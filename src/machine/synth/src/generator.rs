//! The tones. As on the 1982 board, each is a run of levels, and pitch comes from how long each is held.

use upright_board::{Dice, Tone};

use crate::dac::Dac;
use crate::sequencer::Setting;

// One cycle each. They sum to zero, so that no tone carries DC.
const SINE: [i8; 16] = [0, 49, 90, 117, 127, 117, 90, 49, 0, -49, -90, -117, -127, -117, -90, -49];
const SQUARE: [i8; 2] = [127, -127];
const SAW: [i8; 16] = [8, 25, 42, 59, 76, 93, 110, 127, -127, -110, -93, -76, -59, -42, -25, -8];
/// The first, second and fifth harmonics.
const BUZZ: [i8; 16] = [0, 118, 75, 90, 126, 7, -44, 34, 0, -34, 44, -7, -126, -90, -75, -118];
const JAGGED: [i8; 16] = [127, 20, 96, -40, 112, -8, 60, -100, 30, -127, 10, -90, -20, -110, 70, -30];
/// The number of set bits in a three-bit counter, which is the sum of three squares an octave apart.
const ORGAN: [i8; 8] = [-127, -42, -42, 42, -42, 42, 42, 127];

/// How often a rumble moves towards its target.
const RUMBLE_CLOCK_HZ: f32 = 30_000.0;
/// How far a rumble can move in one period of its pitch, full scale being from −1 to 1.
const RUMBLE_SLOPE: f32 = 2.2;
/// A rumble is overdriven, or an explosion would be half as loud as a shot.
const RUMBLE_DRIVE: f32 = 2.5;

#[derive(Clone, Debug)]
pub(crate) struct Generator {
    dac: Dac,
    dice: Dice,
    /// The next place in the table, or the next half of a pulse.
    step: usize,
    /// For how many more cycles the present level is held.
    held_cycles: f32,
    rumble: f32,
    rumble_target: f32,
}

impl Generator {
    pub fn new() -> Self {
        Self {
            dac: Dac::default(),
            dice: Dice::new(0),
            step: 0,
            held_cycles: 0.0,
            rumble: 0.0,
            rumble_target: 0.0,
        }
    }

    /// Goes back to the start of a cycle. The dice roll on, so no two explosions are alike.
    pub fn restart(&mut self) {
        *self = Self { dice: self.dice.clone(), ..Self::new() };
    }

    /// The next sample, which lasts `seconds`, at full level.
    pub fn sample(&mut self, setting: &Setting, seconds: f32) -> f32 {
        let clock_hz = if setting.tone == Tone::Rumble { RUMBLE_CLOCK_HZ } else { setting.hz };
        let cycles = clock_hz * seconds;
        while self.held_cycles < cycles {
            let (level, held_cycles) = self.next_level(setting);
            self.dac.write(level, self.held_cycles / cycles);
            self.held_cycles += held_cycles;
        }
        self.held_cycles -= cycles;
        self.dac.read()
    }

    /// A level from −1 to 1, and for how many cycles to hold it.
    fn next_level(&mut self, setting: &Setting) -> (f32, f32) {
        match setting.tone {
            Tone::Sine => self.next_in(&SINE),
            Tone::Saw => self.next_in(&SAW),
            Tone::Buzz => self.next_in(&BUZZ),
            Tone::Jagged => self.next_in(&JAGGED),
            Tone::Organ => self.next_in(&ORGAN),
            Tone::Pulse(..) => self.next_pulse_half(setting.width),
            Tone::Noise => (self.dice.pick(&[-1.0, 1.0]), 1.0),
            Tone::Rumble => (self.next_rumble(setting.hz), 1.0),
            // `Tone::Square`, and any tone that the board gains before the synthesizer does.
            _ => self.next_in(&SQUARE),
        }
    }

    fn next_in(&mut self, table: &[i8]) -> (f32, f32) {
        let level = f32::from(table[self.step]) / f32::from(i8::MAX);
        self.step = (self.step + 1) % table.len();
        (level, 1.0 / table.len() as f32)
    }

    /// The longer half lies nearer to zero, so that the two cancel at any width.
    fn next_pulse_half(&mut self, width: f32) -> (f32, f32) {
        self.step ^= 1;
        let (sign, share) = if self.step == 1 { (1.0, width) } else { (-1.0, 1.0 - width) };
        (sign * ((1.0 - share) / share).min(1.0), share)
    }

    fn next_rumble(&mut self, hz: f32) -> f32 {
        if self.rumble == self.rumble_target {
            self.rumble_target = self.dice.range(-127..=127) as f32 / 127.0;
        }
        let reach = RUMBLE_SLOPE * hz / RUMBLE_CLOCK_HZ;
        self.rumble = self.rumble_target.clamp(self.rumble - reach, self.rumble + reach);
        (self.rumble * RUMBLE_DRIVE).tanh()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_table_sums_to_zero() {
        for table in [&SINE[..], &SQUARE, &SAW, &BUZZ, &JAGGED, &ORGAN] {
            assert_eq!(table.iter().copied().map(i32::from).sum::<i32>(), 0, "{table:?}");
        }
    }
}
