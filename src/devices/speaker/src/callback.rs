//! What runs in the device's callback: it passes commands to the mixer, and writes its samples to every channel.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use cpal::{FromSample, Sample};
use upright_board::{Music, Sound, Tune};
use upright_synth::{LOUDEST, Mixer};

/// Four frames of a cartridge that plays all its sounds at once. It fills only while no device listens.
const QUEUE_LENGTH: usize = 256;
/// A sound waits this long for a device, so that the start-up sound is heard and no backlog is.
const MAX_WAIT: Duration = Duration::from_secs(1);
const BLOCK_FRAMES: usize = 256;

pub(crate) enum SoundCommand {
    Play(Arc<Sound>, Instant),
    Stop,
}

pub(crate) enum MusicReport {
    At(Arc<Tune>, Music),
    Stopped,
}

/// What the cabinet sends to whichever stream is open.
pub(crate) struct Inputs {
    /// Only streams take this lock, and they never wait for it.
    commands: Mutex<Receiver<SoundCommand>>,
    /// Only the latest counts, so reports never crowd the commands out.
    music: Mutex<Option<MusicReport>>,
    pub volume: AtomicU8,
    pub music_volume: AtomicU8,
}

impl Inputs {
    pub fn new() -> (SyncSender<SoundCommand>, Arc<Self>) {
        let (sender, commands) = sync_channel(QUEUE_LENGTH);
        let inputs = Self {
            commands: Mutex::new(commands),
            music: Mutex::default(),
            volume: AtomicU8::new(LOUDEST),
            music_volume: AtomicU8::new(LOUDEST),
        };
        (sender, Arc::new(inputs))
    }

    pub fn report(&self, report: MusicReport) {
        *self.music.lock().unwrap_or_else(PoisonError::into_inner) = Some(report);
    }
}

pub(crate) struct Callback {
    inputs: Arc<Inputs>,
    mixer: Mixer,
    channels: usize,
}

impl Callback {
    pub fn new(inputs: Arc<Inputs>, rate: u32, channels: u16) -> Self {
        Self {
            mixer: Mixer::new(rate, inputs.volume.load(Relaxed), inputs.music_volume.load(Relaxed)),
            inputs,
            channels: channels.max(1).into(),
        }
    }

    pub fn fill<T: Sample + FromSample<f32>>(&mut self, interleaved: &mut [T]) {
        self.take_commands();
        self.take_music();
        self.mixer.set_volume(self.inputs.volume.load(Relaxed), self.inputs.music_volume.load(Relaxed));
        let mut mono = [0.0; BLOCK_FRAMES];
        for block in interleaved.chunks_mut(BLOCK_FRAMES * self.channels) {
            let frames = block.chunks_mut(self.channels);
            let mono = &mut mono[..frames.len()];
            self.mixer.render(mono);
            for (frame, &mut sample) in frames.zip(mono) {
                frame.fill(T::from_sample(sample));
            }
        }
    }

    fn take_music(&mut self) {
        match self.inputs.music.try_lock().ok().and_then(|mut report| report.take()) {
            Some(MusicReport::At(tune, music)) => self.mixer.follow_music(tune, music),
            Some(MusicReport::Stopped) => self.mixer.stop_music(),
            None => {}
        }
    }

    fn take_commands(&mut self) {
        let Ok(commands) = self.inputs.commands.try_lock() else { return };
        for command in commands.try_iter() {
            match command {
                SoundCommand::Play(sound, sent) if sent.elapsed() < MAX_WAIT => self.mixer.play(sound),
                SoundCommand::Play(..) => {}
                SoundCommand::Stop => self.mixer.stop_sound(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use cpal::{I24, U24};
    use upright_board::{Melody, Part, Tone};

    use super::*;

    const RATE: u32 = 48_000;

    fn hum() -> Sound {
        Sound::new(0, [Part::new(Tone::Rumble, 1000, 100, 100)])
    }

    fn humming(volume: u8, channels: u16, sent: Instant) -> Callback {
        let (commands, inputs) = Inputs::new();
        inputs.volume.store(volume, Relaxed);
        commands.send(SoundCommand::Play(Arc::new(hum()), sent)).unwrap();
        Callback::new(inputs, RATE, channels)
    }

    fn listen(callback: &mut Callback) -> Vec<f32> {
        let mut samples = vec![f32::NAN; 4800];
        callback.fill(&mut samples);
        samples
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    fn assert_carries_the_voice<T: Sample + FromSample<f32>>(tolerance: f32)
    where
        f32: FromSample<T>,
    {
        let mono = upright_synth::render(&hum(), RATE);
        for channels in [1, 2, 6] {
            let mut interleaved = vec![T::EQUILIBRIUM; 1000 * channels];
            humming(LOUDEST, channels as u16, Instant::now()).fill(&mut interleaved);
            for (at, &sample) in interleaved.iter().enumerate() {
                assert!((f32::from_sample(sample) - mono[at / channels]).abs() <= tolerance);
            }
        }
    }

    #[test]
    fn every_channel_of_every_format_carries_the_voice() {
        assert_carries_the_voice::<f32>(0.0);
        assert_carries_the_voice::<u8>(1e-2);
        assert_carries_the_voice::<i16>(1e-4);
        assert_carries_the_voice::<u16>(1e-4);
        assert_carries_the_voice::<I24>(1e-6);
        assert_carries_the_voice::<U24>(1e-6);
        assert_carries_the_voice::<i32>(1e-6);
    }

    #[test]
    fn a_stream_opens_at_the_owners_volume() {
        let peak_at = |volume| peak(&listen(&mut humming(volume, 1, Instant::now())));
        assert!((peak_at(LOUDEST) / peak_at(LOUDEST - 2) - 2.0).abs() < 0.01);
        assert_eq!(peak_at(0), 0.0);
    }

    #[test]
    fn music_is_turned_by_both_volumes_and_stops_when_told() {
        let tune = Arc::new(Tune::new("", 1000, [Melody::new(Tone::Sine, "A4").level(100, 100)]));
        let playing = |volume, music_volume| {
            let (_, inputs) = Inputs::new();
            inputs.volume.store(volume, Relaxed);
            inputs.music_volume.store(music_volume, Relaxed);
            inputs.report(MusicReport::At(tune.clone(), Music::start(0)));
            Callback::new(inputs, RATE, 1)
        };
        let peak_at = |volume, music_volume| peak(&listen(&mut playing(volume, music_volume)));
        let full = peak_at(LOUDEST, LOUDEST);
        for halved in [peak_at(LOUDEST - 2, LOUDEST), peak_at(LOUDEST, LOUDEST - 2)] {
            assert!((full / halved - 2.0).abs() < 0.01);
        }
        assert_eq!(peak_at(LOUDEST, 0), 0.0);

        let mut callback = playing(LOUDEST, LOUDEST);
        listen(&mut callback);
        callback.inputs.report(MusicReport::Stopped);
        assert!(peak(&listen(&mut callback)[2400..]) < full / 50.0);
    }

    #[test]
    fn muting_does_not_click() {
        let mut callback = humming(LOUDEST, 1, Instant::now());
        let mut samples = Vec::new();
        for volume in [LOUDEST, 0, LOUDEST, 0, LOUDEST, 0] {
            callback.inputs.volume.store(volume, Relaxed);
            samples.extend(listen(&mut callback));
        }
        assert!(peak(&samples) > 0.3);
        assert!(samples.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.01));
    }

    #[test]
    fn a_sound_from_before_the_device_came_is_not_played() {
        assert_eq!(peak(&listen(&mut humming(LOUDEST, 1, Instant::now() - MAX_WAIT))), 0.0);
    }
}
