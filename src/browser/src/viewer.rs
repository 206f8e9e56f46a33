//! One replay and nothing else, for a score's page.

use upright_cabinet::{Effect, Solo};
use upright_rack::{Playback, Tick};
use upright_store::Settings;
use wasm_bindgen::prelude::*;

use crate::OpenReplay;
use crate::audio::Audio;
use crate::devices::{Monitor, Pixels, Speaker};

/// How far one call of [`Viewer::seek_towards`] goes into frames that have not been played yet.
const SEEK_FRAMES: u32 = 30;

/// A replay that can be played, drawn and sought in. It starts with flashing reduced.
#[wasm_bindgen]
pub struct Viewer {
    solo: Solo,
    audio: Audio,
    pixels: Pixels,
    /// Up to here the playback has checkpoints, so a seek is quick.
    furthest_frame: u32,
}

#[wasm_bindgen]
impl Viewer {
    /// At the first frame.
    #[wasm_bindgen(constructor)]
    pub fn new(OpenReplay { playback, .. }: OpenReplay, speaker: Speaker) -> Self {
        let (mut solo, mut audio, sound) =
            (Solo::replayed(playback), Audio::new(speaker), Settings::default().sound);
        solo.calm = true;
        audio.set_volume(sound.volume, sound.music);
        Self { solo, audio, pixels: Pixels::default(), furthest_frame: 0 }
    }

    fn playback(&mut self) -> Result<&mut Playback, JsError> {
        self.solo.session()?;
        Ok(self.solo.playback().expect("only a fault takes the playback away"))
    }

    /// Plays one frame, with its sounds.
    pub fn step(&mut self) -> Result<(), JsError> {
        for effect in self.solo.frame(Tick::default()).effects {
            match effect {
                Effect::Sound(sound) => self.audio.play(&sound),
                Effect::Silence => self.audio.silence(),
                Effect::Music(tune, music) => self.audio.play_music(tune, music),
                Effect::MusicOff => self.audio.stop_music(),
                // Nothing is stored or asked for here, and a fault comes with the next picture.
                Effect::Rumble(_)
                | Effect::Record(..)
                | Effect::ReadReplay(_)
                | Effect::Settings(_)
                | Effect::Ask(_)
                | Effect::Net(_)
                | Effect::Install(..)
                | Effect::SignInForm(_)
                | Effect::Screenshot(_)
                | Effect::Fault(..)
                | Effect::Log(_)
                | Effect::SwitchOff => {}
            }
        }
        self.furthest_frame = self.furthest_frame.max(self.frame()?);
        Ok(())
    }

    /// Goes to a frame, or as near as can be done quickly. Says whether it is there.
    #[wasm_bindgen(js_name = seekTowards)]
    pub fn seek_towards(&mut self, frame: u32) -> Result<bool, JsError> {
        let reached = frame.min(self.furthest_frame + SEEK_FRAMES);
        self.playback()?.seek(reached)?;
        self.furthest_frame = self.furthest_frame.max(reached);
        Ok(reached == frame)
    }

    /// Shows the game as it stands. Call it at most sixty times a second.
    pub fn draw(&mut self, monitor: &Monitor) -> Result<(), JsError> {
        self.pixels.show(self.solo.redraw(), None, monitor);
        self.playback().map(drop)
    }

    /// Reduces flashing, or stops doing so.
    #[wasm_bindgen(js_name = setCalm)]
    pub fn set_calm(&mut self, calm: bool) {
        self.solo.calm = calm;
    }

    /// How many frames have been played.
    pub fn frame(&mut self) -> Result<u32, JsError> {
        Ok(self.playback()?.frame())
    }

    /// How many frames there are.
    pub fn frames(&mut self) -> Result<u32, JsError> {
        Ok(self.playback()?.frames())
    }

    /// The bits of what is held, for each seat that is playing now.
    pub fn held(&mut self) -> Result<Vec<u16>, JsError> {
        let session = self.solo.session()?;
        let [first, second] = session.held().map(|held| held.bits());
        Ok(if session.has_two_at_once() { vec![first, second] } else { vec![first | second] })
    }
}
