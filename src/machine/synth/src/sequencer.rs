//! Reads a [`Sound`] a millisecond at a time, and brings every figure in it into range.

use std::sync::Arc;

use upright_board::{Part, Sound, Tone};

const LONGEST_MS: u32 = 10_000;
const MAX_PARTS: usize = 64;
const LOWEST_HZ: f32 = 1.0;
/// Past hearing. It also bounds the work, which grows with the pitch.
const HIGHEST_HZ: f32 = 24_000.0;

/// What the generator does for one millisecond.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setting {
    pub tone: Tone,
    pub hz: f32,
    /// From 0 to 1.
    pub level: f32,
    /// The part of its period for which a pulse is high.
    pub width: f32,
}

impl Setting {
    pub const SILENCE: Self = Self { tone: Tone::Sine, hz: LOWEST_HZ, level: 0.0, width: 0.5 };
}

/// A sound, and how far it has been played.
#[derive(Clone, Debug)]
pub(crate) struct Sequencer {
    sound: Arc<Sound>,
    length_ms: u32,
    played_ms: u32,
    part: usize,
    /// Counts every sweep of the part so far, echoes included.
    part_played_ms: u32,
}

impl Sequencer {
    pub fn new(sound: Arc<Sound>) -> Self {
        let length_ms = sound.parts.iter().take(MAX_PARTS).map(part_ms).sum::<u32>().min(LONGEST_MS);
        Self { sound, length_ms, played_ms: 0, part: 0, part_played_ms: 0 }
    }

    pub fn is_over(&self) -> bool {
        self.played_ms >= self.length_ms
    }

    /// Whether a sound of `priority` has to stay out.
    pub fn outranks(&self, priority: u8) -> bool {
        let hold_ms = self.sound.hold_ms.map_or(self.length_ms, u32::from).min(LONGEST_MS);
        priority < self.sound.priority && self.played_ms < hold_ms
    }

    /// Moves on by a millisecond. Time goes on past the end, since a hold may outlast its sound.
    pub fn tick(&mut self) -> Setting {
        let is_over = self.is_over();
        self.played_ms = self.played_ms.saturating_add(1);
        if is_over {
            return Setting::SILENCE;
        }
        while self.part_played_ms >= part_ms(&self.sound.parts[self.part]) {
            self.part += 1;
            self.part_played_ms = 0;
        }
        self.part_played_ms += 1;
        setting_at(&self.sound.parts[self.part], self.part_played_ms - 1)
    }
}

fn part_ms(part: &Part) -> u32 {
    u32::from(part.ms) * (u32::from(part.echoes) + 1)
}

fn setting_at(part: &Part, ms: u32) -> Setting {
    let sweep_ms = u32::from(part.ms);
    let (echo, ms) = ((ms / sweep_ms) as i32, ms % sweep_ms);
    let progress = ms as f32 / (sweep_ms - 1).max(1) as f32;
    let pitch_progress = match u32::from(part.stairs) {
        0 | 1 => progress,
        stairs => (ms * stairs / sweep_ms) as f32 / (stairs - 1) as f32,
    };

    let [from_hz, to_hz] = part.hz.map(|hz| f32::from(hz).max(LOWEST_HZ));
    let echo_pitch = (f32::from(part.echo_pitch) / 100.0).powi(echo);
    Setting {
        tone: part.tone,
        hz: (from_hz * (to_hz / from_hz).powf(pitch_progress) * echo_pitch).clamp(LOWEST_HZ, HIGHEST_HZ),
        level: sweep(part.level, progress) * fraction(part.echo_level).powi(echo),
        width: pulse_width(part.tone, progress),
    }
}

fn fraction(percent: u8) -> f32 {
    f32::from(percent.min(100)) / 100.0
}

/// The fraction that lies `progress` of the way between two percentages.
pub(crate) fn sweep([from, to]: [u8; 2], progress: f32) -> f32 {
    fraction(from) + (fraction(to) - fraction(from)) * progress
}

pub(crate) fn pulse_width(tone: Tone, progress: f32) -> f32 {
    match tone {
        Tone::Pulse(from, to) => sweep([from, to].map(|percent| percent.clamp(1, 99)), progress),
        _ => 0.5,
    }
}
