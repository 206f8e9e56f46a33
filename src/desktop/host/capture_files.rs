//! The files that `capture` writes a game's pictures and sound to.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavSpec, WavWriter};
use upright_board::{Music, SECOND, Sound, Tune};
use upright_panel::PadName;
use upright_picture::{Animation, Picture};
use upright_rack::Replay;
use upright_store::SettingsChange;
use upright_synth::{LOUDEST, Mixer};

use super::{Outputs, files};

const SAMPLE_RATE: u32 = 48_000;
const SAMPLES_PER_FRAME: usize = (SAMPLE_RATE / SECOND) as usize;
/// A WAV file counts its bytes in 32 bits.
const MAX_WAV_HOURS: u32 = 12;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Paths {
    /// Write the last frame as a PNG, 292x240
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Write every third frame as a GIF
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// Write the sound as a WAV, 48 kHz mono
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Write the game as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Write every frame as raw RGB24; may be a pipe
    #[arg(long, value_name = "FILE")]
    rgb: Option<PathBuf>,
}

/// A file being written, which puts its name to any error.
struct Output<W> {
    path: PathBuf,
    writer: W,
}

impl<W> Output<W> {
    fn create(path: Option<&Path>, wrap: impl FnOnce(BufWriter<File>) -> Result<W>) -> Result<Option<Self>> {
        let Some(path) = path else { return Ok(None) };
        let open = || wrap(BufWriter::new(File::create(path)?));
        Ok(Some(Self { path: path.into(), writer: open().with_context(|| cannot_write(path))? }))
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

fn write<W>(output: &mut Option<Output<W>>, with: impl FnOnce(&mut W) -> Result<()>) -> Result<()> {
    let Some(Output { path, writer }) = output else { return Ok(()) };
    with(writer).with_context(|| cannot_write(path))
}

fn close<W>(output: Option<Output<W>>, with: impl FnOnce(W) -> Result<()>) -> Result<()> {
    let Some(Output { path, writer }) = output else { return Ok(()) };
    with(writer).with_context(|| cannot_write(&path))
}

/// Files of pictures and sound are created at the start, so that a bad path fails before a long run and not after.
pub struct CaptureFiles {
    png: Option<Output<BufWriter<File>>>,
    gif: Option<Output<Animation<BufWriter<File>>>>,
    wav: Option<Output<WavWriter<BufWriter<File>>>>,
    /// Not touched until there is a replay, since it may hold one that cannot be made again.
    record: Option<PathBuf>,
    rgb: Option<Output<BufWriter<File>>>,
    mixer: Mixer,
    has_frames: bool,
}

impl CaptureFiles {
    pub fn create(paths: &Paths) -> Result<Self> {
        let spec = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        Ok(Self {
            png: Output::create(paths.png.as_deref(), Ok)?,
            gif: Output::create(paths.gif.as_deref(), |file| Ok(Animation::new(file)?))?,
            wav: Output::create(paths.wav.as_deref(), |file| Ok(WavWriter::new(file, spec)?))?,
            record: paths.record.clone(),
            rgb: Output::create(paths.rgb.as_deref(), Ok)?,
            mixer: Mixer::new(SAMPLE_RATE, LOUDEST, LOUDEST),
            has_frames: false,
        })
    }

    pub fn takes_every_picture(&self) -> bool {
        self.gif.is_some() || self.rgb.is_some()
    }

    pub fn takes_the_last_picture(&self) -> bool {
        self.png.is_some()
    }

    /// Adds one frame of picture and sound.
    pub fn add_frame(&mut self, picture: &Picture) -> Result<()> {
        self.has_frames = true;
        write(&mut self.gif, |gif| Ok(gif.add(picture)?))?;
        write(&mut self.rgb, |rgb| Ok(rgb.write_all(&picture.to_rgb())?))?;
        write(&mut self.wav, |wav| {
            ensure!(
                wav.duration() < MAX_WAV_HOURS * 3600 * SAMPLE_RATE,
                "a WAV file holds {MAX_WAV_HOURS} hours at most"
            );
            let mut samples = [0.0; SAMPLES_PER_FRAME];
            self.mixer.render(&mut samples);
            Ok(samples
                .into_iter()
                .try_for_each(|sample| wav.write_sample((sample * f32::from(i16::MAX)) as i16))?)
        })
    }

    pub fn add_last_picture(&mut self, picture: &Picture) -> Result<()> {
        // A GIF with no picture in it does not open.
        if !self.has_frames {
            write(&mut self.gif, |gif| Ok(gif.add(picture)?))?;
        }
        write(&mut self.png, |png| Ok(files::write_png(png, &picture.to_rgb())?))
    }

    /// Ends every file.
    pub fn finish(self, replay: Option<&Replay>) -> Result<()> {
        close(self.png, |mut png| Ok(png.flush()?))?;
        close(self.gif, |gif| Ok(gif.finish()?.flush()?))?;
        close(self.wav, |wav| Ok(wav.finalize()?))?;
        close(self.rgb, |mut rgb| Ok(rgb.flush()?))?;
        let Some(path) = &self.record else { return Ok(()) };
        let replay = replay.context("no game was played to its end; add --game to record one")?;
        std::fs::write(path, replay.to_bytes()).with_context(|| cannot_write(path))
    }
}

impl Outputs for CaptureFiles {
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

    /// A script has no pad.
    fn rumble(&mut self, _: &[PadName]) {}

    /// The files have the sound at full volume and the picture unscaled, whatever is set.
    fn apply(&mut self, _: &SettingsChange) {}
}
