//! What the player hears and feels of a frame, and the line of text at the foot of the screen.

use std::sync::Arc;
use std::vec::Drain;

use upright_board::{Events, Music, SECOND, Sound, Tune};
use upright_rack::{Rom, Session};

use super::sounds::Sfx;
use crate::effect::Effect;

const MESSAGE_FRAMES: u32 = 2 * SECOND;
const MESSAGE_FRAMES_PER_LETTER: u32 = 3;

/// A line across the foot of the screen.
struct Message {
    text: String,
    frames_left: u32,
}

pub struct Feedback {
    /// The cabinet's own, in the order of [`Sfx`].
    pub sounds: Vec<Arc<Sound>>,
    effects: Vec<Effect>,
    message: Option<Message>,
    has_music: bool,
    /// Whether the frame before had music.
    had_music: bool,
    /// By seat.
    rumbles: [bool; 2],
    passes_on_the_log: bool,
}

impl Feedback {
    pub fn new(passes_on_the_log: bool) -> Self {
        Self {
            sounds: Sfx::all().into_iter().map(Arc::new).collect(),
            // Room for every cue of a frame, so that play does not allocate.
            effects: Vec::with_capacity(128),
            message: None,
            has_music: false,
            had_music: false,
            rumbles: [false; 2],
            passes_on_the_log,
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Puts these ahead of the frame's other effects.
    pub fn emit_first(&mut self, effects: impl Iterator<Item = Effect>) {
        self.effects.splice(..0, effects);
    }

    pub fn rumble(&mut self, seat: u8) {
        self.rumbles[usize::from(seat)] = true;
    }

    /// The seats whose pads are to shake.
    pub fn take_rumbles(&mut self) -> impl Iterator<Item = u8> + use<> {
        (0..).zip(std::mem::take(&mut self.rumbles)).filter_map(|(seat, rumbles)| rumbles.then_some(seat))
    }

    /// Hands the host the lines that a game has logged, if there is an author to read them. True if it did.
    pub fn pass_on_log(&mut self, session: &mut Session) -> bool {
        if !self.passes_on_the_log {
            return false;
        }
        let (frame, lines) = (session.frame(), session.take_log());
        self.effects.extend(lines.iter().map(|line| Effect::Log(format!("frame {frame}: {line}"))));
        !lines.is_empty()
    }

    /// Buzzes, and says why the player cannot have what they asked for.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.play(Sfx::Refuse);
        self.say(reason);
    }

    pub fn drain(&mut self) -> Drain<'_, Effect> {
        if self.had_music && !self.has_music {
            self.emit(Effect::MusicOff);
        }
        self.had_music = std::mem::take(&mut self.has_music);
        self.effects.drain(..)
    }

    pub fn play(&mut self, sound: Sfx) {
        self.emit(Effect::Sound(self.sounds[sound as usize].clone()));
    }

    /// Plays the sounds that a cartridge asked for.
    pub fn play_cues(&mut self, rom: &Rom, events: Events) {
        let cued = events.cues().filter_map(|cue| rom.sounds().get(usize::from(cue.0)));
        self.effects.extend(cued.cloned().map(Effect::Sound));
    }

    /// The music stops with the first frame in which no tune is played.
    pub fn play_tune(&mut self, tune: Arc<Tune>, music: Music) {
        self.has_music = true;
        self.emit(Effect::Music(tune, music));
    }

    pub fn play_music(&mut self, rom: &Rom, music: Option<Music>) {
        let Some(music) = music else { return };
        if let Some(tune) = rom.tunes().get(usize::from(music.tune)) {
            self.play_tune(tune.clone(), music);
        }
    }

    /// Plays the sounds and the music of a game's last step.
    pub fn play_step(&mut self, session: &Session, events: Events) {
        self.play_cues(session.rom(), events);
        self.play_music(session.rom(), session.music());
    }

    pub fn silence(&mut self) {
        self.emit(Effect::Silence);
    }

    pub fn switch_off(&mut self) {
        self.emit(Effect::SwitchOff);
    }

    /// Shows a message for long enough to read it.
    pub fn say(&mut self, text: impl Into<String>) {
        let text = text.into();
        let frames_left = MESSAGE_FRAMES + MESSAGE_FRAMES_PER_LETTER * text.len().min(120) as u32;
        self.message = Some(Message { text, frames_left });
    }

    /// Takes down a message that is no longer true, by its first words.
    pub fn unsay(&mut self, start: &str) {
        self.message.take_if(|message| message.text.starts_with(start));
    }

    pub fn message(&self) -> Option<&str> {
        self.message.as_ref().map(|message| message.text.as_str())
    }

    /// Brings the message a frame nearer to its end.
    pub fn tick(&mut self) {
        match &mut self.message {
            Some(message) if message.frames_left > 0 => message.frames_left -= 1,
            _ => self.message = None,
        }
    }
}
