//! The real pads, speaker and monitor, and what the cabinet is told about them.

use std::sync::Arc;

use upright_board::{Music, Sound, Tune};
use upright_cabinet::{Cabinet, Check};
use upright_monitor::Monitor;
use upright_pads::Pads;
use upright_panel::PadName;
use upright_speaker::{Speaker, State};
use upright_store::{Settings, SettingsChange};

use super::Outputs;

pub struct Devices {
    pub pads: Pads,
    /// None until the window has opened.
    pub monitor: Option<Monitor>,
    speaker: Speaker,
    volume: Option<u8>,
}

impl Devices {
    pub fn open(settings: &Settings) -> Self {
        let speaker = Speaker::new(settings.sound.output.clone());
        speaker.set_music_volume(settings.sound.music);
        Self { pads: Pads::open(), monitor: None, speaker, volume: None }
    }

    pub fn set_volume(&mut self, volume: u8) {
        if self.volume.replace(volume) != Some(volume) {
            self.speaker.set_volume(volume);
        }
    }

    /// Brings the cabinet's view of the pads and the speaker up to date.
    pub fn describe(&self, cabinet: &mut Cabinet) {
        let controls = self.check_controls(cabinet.panel().pads().len());
        let status = cabinet.host_status();
        status.controls = controls;
        status.outputs = self.speaker.outputs();
        status.sound = match self.speaker.state() {
            State::Opening => Ok("opening".into()),
            State::Playing { description } => Ok(description),
            State::Missing { reason } => Err(reason),
        };
    }

    fn check_controls(&self, pads: usize) -> Check {
        match (self.pads.error(), pads) {
            (Some(error), _) => Err(format!("pads cannot be read: {error}")),
            (None, 0) => Ok("keyboard, no pad".into()),
            (None, 1) => Ok("keyboard, 1 pad".into()),
            (None, pads) => Ok(format!("keyboard, {pads} pads")),
        }
    }
}

impl Outputs for Devices {
    fn play(&mut self, sound: Arc<Sound>) {
        self.speaker.play(sound);
    }

    fn silence(&mut self) {
        self.speaker.stop();
    }

    fn play_music(&mut self, tune: Arc<Tune>, music: Music) {
        self.speaker.follow_music(tune, music);
    }

    fn stop_music(&mut self) {
        self.speaker.stop_music();
    }

    fn rumble(&mut self, pads: &[PadName]) {
        self.pads.rumble(pads);
    }

    fn apply(&mut self, SettingsChange { before, after }: &SettingsChange) {
        self.speaker.set_music_volume(after.sound.music);
        if before.sound.output != after.sound.output {
            self.speaker.choose(after.sound.output.clone());
        }
        if let Some(monitor) = &mut self.monitor {
            monitor.apply(&after.picture);
        }
    }
}
