//! The cabinet's sounds, music and volume, in the form that the page's speaker takes.

use std::sync::Arc;

use upright_board::{Music, Sound, Tune};

use crate::devices::Speaker;
use crate::to_json;

/// It remembers what the speaker has been told, since that is on another thread.
pub struct Audio {
    speaker: Speaker,
    tune: Option<Arc<Tune>>,
    volumes: Option<(u8, u8)>,
}

impl Audio {
    pub fn new(speaker: Speaker) -> Self {
        Self { speaker, tune: None, volumes: None }
    }

    pub fn play(&self, sound: &Sound) {
        self.speaker.play(to_json(sound).into_bytes());
    }

    pub fn silence(&self) {
        self.speaker.stop();
    }

    pub fn play_music(&mut self, tune: Arc<Tune>, music: Music) {
        if self.tune.as_ref().is_none_or(|known| !Arc::ptr_eq(known, &tune)) {
            self.speaker.set_tune(to_json(tune.as_ref()).into_bytes());
            self.tune = Some(tune);
        }
        self.speaker.follow_music(music.pace, music.position);
    }

    pub fn stop_music(&self) {
        self.speaker.follow_music(0, 0);
    }

    pub fn set_volume(&mut self, volume: u8, music: u8) {
        if self.volumes.replace((volume, music)) != Some((volume, music)) {
            self.speaker.set_volume(volume, music);
        }
    }
}
