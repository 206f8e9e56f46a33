//! The cabinet's loudspeaker: the synthesizer's voice on a real sound device.
//!
//! No call here waits for the device. A thread opens it, and opens it again whenever it has gone and
//! comes back. With no device, sounds are dropped and play goes on.
//!
//! ```no_run
//! use std::sync::Arc;
//! use upright_board::{Sound, Tone};
//! use upright_speaker::Speaker;
//!
//! let speaker = Speaker::new(None);
//! speaker.set_volume(7);
//! speaker.play(Arc::new(Sound::tune(0, Tone::Organ, &[(60, 150), (67, 300)])));
//! ```

mod callback;
mod device_thread;
mod outputs;
#[cfg(target_os = "linux")]
mod server;
mod stream;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Sender, SyncSender, channel};
use std::thread;
use std::time::Instant;

use upright_board::{Music, Sound, Tune};
pub use upright_synth::LOUDEST;

use crate::callback::{Inputs, MusicReport, SoundCommand};
use crate::device_thread::Report;

/// Whether sounds can be heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum State {
    /// An output is being opened, at the start or after a change. This lasts three seconds at most.
    Opening,
    /// A device is taking samples.
    Playing {
        /// Such as `Built-in Audio, 48000 Hz, stereo, i16`.
        description: String,
    },
    /// No device is. The speaker goes on trying.
    Missing {
        /// The cause, for the owner.
        reason: String,
    },
}

/// The loudspeaker. Dropping it closes the device, without waiting for that.
pub struct Speaker {
    commands: SyncSender<SoundCommand>,
    choices: Sender<Option<String>>,
    inputs: Arc<Inputs>,
    report: Report,
}

impl Speaker {
    /// Begins to open `output`, as [`choose`](Self::choose) does, at full volume.
    pub fn new(output: Option<String>) -> Self {
        let (commands, inputs) = Inputs::new();
        let (choices, chosen) = channel();
        let report = Report::new();
        let speaker = Self { commands, choices, inputs: inputs.clone(), report: report.clone() };
        let worker = thread::Builder::new().name("speaker".into());
        if let Err(error) = worker.spawn(move || device_thread::run(output, &chosen, inputs, report)) {
            speaker.report.fail(format!("cannot start the sound thread: {error}"));
        }
        speaker
    }

    /// Offers `sound` to the one voice, where priorities decide. It is dropped if no device takes it
    /// within a second.
    pub fn play(&self, sound: Arc<Sound>) {
        self.send(SoundCommand::Play(sound, Instant::now()));
    }

    /// Fades out what is playing.
    pub fn stop(&self) {
        self.send(SoundCommand::Stop);
    }

    /// Takes a frame's music, which goes on under the sounds. It must be told of every frame that has some,
    /// and falls silent a quarter of a second after the last.
    pub fn follow_music(&self, tune: Arc<Tune>, music: Music) {
        self.inputs.report(MusicReport::At(tune, music));
    }

    /// Fades out the music.
    pub fn stop_music(&self) {
        self.inputs.report(MusicReport::Stopped);
    }

    /// Sets the music's own volume, in the steps of [`Self::set_volume`], which also turns the music.
    pub fn set_music_volume(&self, volume: u8) {
        self.inputs.music_volume.store(volume, Relaxed);
    }

    /// Sets the volume from 0, which is mute, to [`LOUDEST`], in steps of 3 dB. More counts as that.
    pub fn set_volume(&self, volume: u8) {
        self.inputs.volume.store(volume, Relaxed);
    }

    /// Moves to one of [`outputs`](Self::outputs), or with `None` follows the system's default. While
    /// the chosen output is away, the default is used.
    pub fn choose(&self, output: Option<String>) {
        // Fails only if the thread never started, which `state` reports.
        let _ = self.choices.send(output);
    }

    /// The names of the outputs as last seen, at most a few seconds ago. They are there once the state
    /// has left [`State::Opening`], and stay the same from run to run.
    pub fn outputs(&self) -> Vec<String> {
        self.report.outputs()
    }

    /// Whether sounds can be heard now.
    pub fn state(&self) -> State {
        self.report.state()
    }

    /// Whether sound is missing because a running sound server has refused the cabinet.
    pub fn is_refused(&self) -> bool {
        self.report.is_refused()
    }

    fn send(&self, command: SoundCommand) {
        // The queue is full only when nothing is listening.
        let _ = self.commands.try_send(command);
    }
}
