//! The sound and the rumble of each frame.

use std::sync::Arc;

use upright_board::{Music, SECOND, Sound, Tune};
use upright_host::Outputs;
use upright_panel::PadName;
use upright_store::{Settings, SettingsChange};
use upright_synth::Mixer;

use crate::front_end::{FrontEnd, PORTS};
use crate::options::StoredSwitches;
use crate::pads;

pub const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_FRAME: usize = (SAMPLE_RATE / SECOND) as usize;
/// As long as a jolt on the desktop.
const RUMBLE_FRAMES: u32 = 2 * SECOND / 5;

pub struct RetroOutputs {
    /// What a core option goes back to.
    pub stored: StoredSwitches,
    mixer: Mixer,
    music_volume: u8,
    motors: [Motor; PORTS],
}

#[derive(Default)]
struct Motor {
    frames_left: u32,
    is_running: bool,
}

impl RetroOutputs {
    pub fn new(settings: &Settings) -> Self {
        Self {
            stored: StoredSwitches::of(settings),
            // The first frame turns it up, so a muted cabinet makes no sound at all.
            mixer: Mixer::new(SAMPLE_RATE, 0, settings.sound.music),
            music_volume: settings.sound.music,
            motors: Default::default(),
        }
    }

    /// Gives the front end one frame of each.
    pub fn send(&mut self, volume: u8, front_end: &FrontEnd) {
        let mut samples = [0.0; SAMPLES_PER_FRAME];
        self.mixer.set_volume(volume, self.music_volume);
        self.mixer.render(&mut samples);
        front_end.sound(&samples.map(|sample| [(sample * f32::from(i16::MAX)) as i16; 2]));
        self.drive_the_motors(front_end);
    }

    pub fn stop_the_motors(&mut self, front_end: &FrontEnd) {
        self.motors.iter_mut().for_each(|motor| motor.frames_left = 0);
        self.drive_the_motors(front_end);
    }

    fn drive_the_motors(&mut self, front_end: &FrontEnd) {
        for (port, motor) in self.motors.iter_mut().enumerate() {
            let runs = motor.frames_left > 0;
            if std::mem::replace(&mut motor.is_running, runs) != runs {
                front_end.set_motors(port, if runs { u16::MAX } else { 0 });
            }
            motor.frames_left = motor.frames_left.saturating_sub(1);
        }
    }
}

impl Outputs for RetroOutputs {
    fn play(&mut self, sound: Arc<Sound>) {
        self.mixer.play(sound);
    }

    fn silence(&mut self) {
        self.mixer.stop_sound();
    }

    fn play_music(&mut self, tune: Arc<Tune>, music: Music) {
        self.mixer.follow_music(tune, music);
    }

    fn stop_music(&mut self) {
        self.mixer.stop_music();
    }

    fn rumble(&mut self, names: &[PadName]) {
        for port in (0..PORTS).filter(|&port| names.contains(&pads::name_of(port))) {
            self.motors[port].frames_left = RUMBLE_FRAMES;
        }
    }

    fn apply(&mut self, change: &SettingsChange) {
        self.music_volume = change.after.sound.music;
        self.stored.follow(change);
    }
}
