//! The whole sound board: effects, with music under them, through the volume control.

use std::sync::Arc;

use upright_board::{Music, Sound, Tune};

use crate::volume::Volume;
use crate::{MusicPlayer, Voice};

/// Makes the samples that a host plays or writes. It never allocates, so it may run in a device's callback.
#[derive(Clone, Debug)]
pub struct Mixer {
    voice: Voice,
    music: MusicPlayer,
    volume: Volume,
}

impl Mixer {
    /// A silent mixer for `rate` samples a second. The volumes are as in [`Self::set_volume`].
    pub fn new(rate: u32, volume: u8, music_volume: u8) -> Self {
        Self {
            voice: Voice::new(rate),
            music: MusicPlayer::new(rate, music_volume),
            volume: Volume::new(rate, volume),
        }
    }

    /// Starts a sound, unless one of a higher priority is playing.
    pub fn play(&mut self, sound: Arc<Sound>) {
        self.voice.play(sound);
    }

    /// Fades out the sound. The music goes on.
    pub fn stop_sound(&mut self) {
        self.voice.stop();
    }

    /// Takes this frame's place in a tune. With no further call, the music stops in a quarter of a second.
    pub fn follow_music(&mut self, tune: Arc<Tune>, music: Music) {
        self.music.follow(tune, music);
    }

    /// Fades out the music.
    pub fn stop_music(&mut self) {
        self.music.stop();
    }

    /// Sets the volume of everything, and the music's own, each from 0 to [`LOUDEST`](crate::LOUDEST).
    pub fn set_volume(&mut self, volume: u8, music_volume: u8) {
        self.volume.set(volume);
        self.music.set_volume(music_volume);
    }

    /// Overwrites `samples` with the next ones, all between −1 and 1.
    pub fn render(&mut self, samples: &mut [f32]) {
        self.voice.render(samples);
        self.music.mix(samples);
        self.volume.apply(samples);
    }
}
