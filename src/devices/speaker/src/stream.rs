//! One open stream, in the device's own rate, format and channel count, and whether it is still alive.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{
    BufferSize, Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig,
    SupportedBufferSize, SupportedStreamConfig, SupportedStreamConfigRange,
};

use crate::callback::{Callback, Inputs};
use crate::outputs::{self, Output};

/// A stream that has asked for no samples for this long is dead. Its errors do not tell: ALSA reports
/// harmless ones, and PulseAudio none when it removes a stream.
const STALL: Duration = Duration::from_secs(1);
const OPEN_TIMEOUT: Duration = Duration::from_secs(2);
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
const FIRST_BEAT_POLL: Duration = Duration::from_millis(5);
/// ALSA retries a dead device in a tight loop, so the error callback has to do the waiting.
const ERROR_PAUSE: Duration = Duration::from_millis(20);
const ERRORS_BEFORE_PAUSING: u32 = 3;
/// Left to itself, PulseAudio would buffer two seconds.
const BUFFER_FRAMES: u32 = 512;
/// A faster device gets as many more frames, since a shorter buffer runs dry on a busy machine.
const USUAL_HZ: u32 = 48_000;

/// When a stream last asked for samples.
pub(crate) struct Heartbeat {
    born: Instant,
    /// Since `born`; 0 before the first beat.
    last_micros: AtomicU64,
}

impl Heartbeat {
    fn beat(&self) {
        self.last_micros.store((self.born.elapsed().as_micros() as u64).max(1), Relaxed);
    }

    pub fn has_stalled(&self) -> bool {
        self.born.elapsed() > Duration::from_micros(self.last_micros.load(Relaxed)) + STALL
    }
}

pub(crate) struct OpenStream {
    pub output: Output,
    pub description: String,
    pub heartbeat: Arc<Heartbeat>,
    _stream: Closer,
}

/// Closes its stream on another thread, because cpal waits for ever to close one that PulseAudio has
/// already removed.
struct Closer(Option<Stream>);

impl Drop for Closer {
    fn drop(&mut self) {
        let (stream, (closing, closed)) = (self.0.take(), channel::<()>());
        let _ = thread::Builder::new().spawn(move || {
            outputs::discard_alsa_messages();
            drop((stream, closing));
        });
        let _ = closed.recv_timeout(CLOSE_TIMEOUT);
    }
}

impl OpenStream {
    /// Returns once the device has taken its first samples.
    pub fn open(output: &Output, inputs: &Arc<Inputs>) -> Result<Self, Error> {
        let supported = config_of(&output.device)?;
        let (format, mut config) = (supported.sample_format(), supported.config());
        let heartbeat = Arc::new(Heartbeat { born: Instant::now(), last_micros: AtomicU64::new(0) });
        let build = builder_for(format).ok_or(ErrorKind::UnsupportedConfig)?;

        config.buffer_size = BufferSize::Fixed(buffer_frames(&supported));
        let stream = build(&output.device, config, inputs, &heartbeat).or_else(|error| {
            if error.kind() != ErrorKind::UnsupportedConfig {
                return Err(error);
            }
            build(&output.device, supported.config(), inputs, &heartbeat)
        })?;
        let playing = stream.play();
        let stream = Closer(Some(stream));
        playing?;

        let started = Instant::now();
        while heartbeat.last_micros.load(Relaxed) == 0 {
            if started.elapsed() > OPEN_TIMEOUT {
                return Err(Error::with_message(ErrorKind::DeviceBusy, "it takes no samples"));
            }
            thread::sleep(FIRST_BEAT_POLL);
        }
        let layout = match config.channels {
            1 => "mono".into(),
            2 => "stereo".into(),
            channels => format!("{channels} channels"),
        };
        let description = format!("{}, {} Hz, {layout}, {format}", output.name, config.sample_rate);
        Ok(Self { output: output.clone(), description, heartbeat, _stream: stream })
    }
}

/// The device's own configuration or, if we cannot write that (such as µ-law), the best one that we can.
fn config_of(device: &Device) -> Result<SupportedStreamConfig, Error> {
    match device.default_output_config() {
        Ok(config) if builder_for(config.sample_format()).is_some() => Ok(config),
        Err(error) if error.kind() != ErrorKind::UnsupportedConfig => Err(error),
        _ => device
            .supported_output_configs()?
            .filter(|range| builder_for(range.sample_format()).is_some())
            .max_by(SupportedStreamConfigRange::cmp_default_heuristics)
            .map(|range| range.try_with_standard_sample_rate().unwrap_or(range.with_max_sample_rate()))
            .ok_or(ErrorKind::UnsupportedConfig.into()),
    }
}

fn buffer_frames(config: &SupportedStreamConfig) -> u32 {
    let frames = BUFFER_FRAMES * config.sample_rate().div_ceil(USUAL_HZ).max(1);
    match *config.buffer_size() {
        SupportedBufferSize::Range { min, max } => frames.max(min).min(max),
        SupportedBufferSize::Unknown => frames,
    }
}

type Builder = fn(&Device, StreamConfig, &Arc<Inputs>, &Arc<Heartbeat>) -> Result<Stream, Error>;

fn builder_for(format: SampleFormat) -> Option<Builder> {
    Some(match format {
        SampleFormat::I8 => build::<i8>,
        SampleFormat::I16 => build::<i16>,
        SampleFormat::I24 => build::<cpal::I24>,
        SampleFormat::I32 => build::<i32>,
        SampleFormat::I64 => build::<i64>,
        SampleFormat::U8 => build::<u8>,
        SampleFormat::U16 => build::<u16>,
        SampleFormat::U24 => build::<cpal::U24>,
        SampleFormat::U32 => build::<u32>,
        SampleFormat::U64 => build::<u64>,
        SampleFormat::F32 => build::<f32>,
        SampleFormat::F64 => build::<f64>,
        _ => return None,
    })
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    inputs: &Arc<Inputs>,
    heartbeat: &Arc<Heartbeat>,
) -> Result<Stream, Error> {
    let mut callback = Callback::new(inputs.clone(), config.sample_rate, config.channels);
    let on_error = throttled_error_callback(heartbeat.clone());
    let heartbeat = heartbeat.clone();
    let on_samples = move |samples: &mut [T], _: &_| {
        if heartbeat.last_micros.load(Relaxed) == 0 {
            outputs::discard_alsa_messages();
        }
        heartbeat.beat();
        callback.fill(samples);
    };
    device.build_output_stream(config, on_samples, on_error, Some(OPEN_TIMEOUT))
}

/// An error callback that slows its caller down once errors follow each other with no samples between.
fn throttled_error_callback(heartbeat: Arc<Heartbeat>) -> impl FnMut(Error) {
    let (mut last_beat, mut errors) = (0, 0);
    move |_| {
        let beat = heartbeat.last_micros.load(Relaxed);
        errors = if beat == last_beat { errors + 1 } else { 1 };
        last_beat = beat;
        if errors > ERRORS_BEFORE_PAUSING {
            outputs::discard_alsa_messages();
            thread::sleep(ERROR_PAUSE);
        }
    }
}
