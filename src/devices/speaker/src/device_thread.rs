//! The thread that makes every call to the sound system, any of which may take seconds or hang.
//! It keeps a stream open on the best output there is.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cpal::{Device, Host};

use crate::State;
use crate::callback::Inputs;
use crate::outputs::{self, Output};
#[cfg(target_os = "linux")]
use crate::server::connect;
use crate::stream::{Heartbeat, OpenStream};

/// How often a stream's heartbeat is checked, and the first wait after a failure.
const CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// How often the outputs are listed again, and the longest wait after failures.
const SCAN_INTERVAL: Duration = Duration::from_secs(2);
/// How often a chosen output that would not open is tried again. Each try interrupts the fallback output.
const RETRY_CHOSEN: Duration = Duration::from_secs(30);
/// How long opening may take before it is reported as a failure.
const OPENING_LIMIT: Duration = Duration::from_secs(3);

enum Stage {
    Opening(Instant),
    Open(String, Arc<Heartbeat>),
    Failed(String),
    /// Failed, with a sound server running that refused us.
    Refused(String),
}

/// What the thread last saw. The lock is never held across a call to the sound system.
#[derive(Clone)]
pub(crate) struct Report(Arc<Mutex<(Stage, Vec<String>)>>);

impl Report {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new((Stage::Opening(Instant::now()), Vec::new()))))
    }

    /// Judged by the reader's clock, so that it holds even while the thread hangs in a frozen server.
    pub fn state(&self) -> State {
        let missing = |reason: &str| State::Missing { reason: reason.into() };
        match &self.lock().0 {
            Stage::Opening(since) if since.elapsed() < OPENING_LIMIT => State::Opening,
            Stage::Opening(_) => missing("the sound system does not answer"),
            Stage::Open(_, heartbeat) if heartbeat.has_stalled() => missing("the sound device has stopped"),
            Stage::Open(description, _) => State::Playing { description: description.clone() },
            Stage::Failed(reason) | Stage::Refused(reason) => missing(reason),
        }
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.lock().0, Stage::Refused(_))
    }

    pub fn outputs(&self) -> Vec<String> {
        self.lock().1.clone()
    }

    pub fn fail(&self, reason: String) {
        self.set_stage(Stage::Failed(reason));
    }

    fn set_stage(&self, stage: Stage) {
        self.lock().0 = stage;
    }

    fn set_outputs(&self, outputs: &[Output]) {
        self.lock().1 = outputs.iter().map(|output| output.name.clone()).collect();
    }

    fn lock(&self) -> MutexGuard<'_, (Stage, Vec<String>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct DeviceThread {
    inputs: Arc<Inputs>,
    report: Report,
    chosen: Option<String>,
    /// When the chosen output was there but would not open.
    refused_at: Option<Instant>,
    /// The system's default at the last scan.
    default: Option<Device>,
    stream: Option<OpenStream>,
    /// Kept for as long as it answers: a PulseAudio host that is dropped while idle leaks its connection.
    host: Option<Host>,
    /// Why the sound server refused us, when the host was last chosen.
    refusal: Option<String>,
}

/// Runs until the sender of `choices` is dropped.
pub(crate) fn run(
    chosen: Option<String>,
    choices: &Receiver<Option<String>>,
    inputs: Arc<Inputs>,
    report: Report,
) {
    let mut worker = DeviceThread {
        inputs,
        report,
        chosen,
        refused_at: None,
        default: None,
        stream: None,
        host: None,
        refusal: None,
    };
    let (mut next_scan, mut backoff) = (Instant::now(), CHECK_INTERVAL);
    loop {
        let has_stalled = worker.stream.take_if(|stream| stream.heartbeat.has_stalled()).is_some();
        if has_stalled || Instant::now() >= next_scan {
            worker.scan();
            let wait = if worker.stream.is_some() { SCAN_INTERVAL } else { backoff };
            backoff = if worker.stream.is_some() { CHECK_INTERVAL } else { SCAN_INTERVAL.min(backoff * 2) };
            next_scan = Instant::now() + wait;
        }
        match choices.recv_timeout(CHECK_INTERVAL) {
            Ok(choice) => {
                worker.choose(choices.try_iter().last().unwrap_or(choice));
                next_scan = Instant::now();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn connect() -> (Host, Option<String>) {
    (cpal::default_host(), None)
}

impl DeviceThread {
    fn choose(&mut self, chosen: Option<String>) {
        self.chosen = chosen;
        self.refused_at = None;
    }

    fn scan(&mut self) {
        outputs::discard_alsa_messages();
        let (chosen, default) = self.find_outputs();
        let default_device = default.as_ref().map(|output| output.device.clone());
        // PulseAudio takes the streams on its old default along to the new one, even from a chosen output.
        let may_have_moved = self.default != default_device;
        self.default = default_device;

        let candidates: Vec<_> = chosen.into_iter().chain(default).collect();
        if let Some(stream) = &self.stream {
            let is_on_fallback = self.refused_at.is_some_and(|at| at.elapsed() < RETRY_CHOSEN);
            let mut good_enough = candidates.iter().take(if is_on_fallback { 2 } else { 1 });
            if !may_have_moved && good_enough.any(|output| output.device == stream.output.device) {
                return;
            }
            self.report.set_stage(Stage::Opening(Instant::now()));
        }
        // Closed first: ALSA opens a card only once, and PulseAudio ties a client's streams to one sink.
        self.stream = None;
        self.refused_at = None;

        let mut reason = "no sound output was found".to_owned();
        for output in &candidates {
            match OpenStream::open(output, &self.inputs) {
                Ok(stream) => {
                    self.report.set_stage(Stage::Open(stream.description.clone(), stream.heartbeat.clone()));
                    self.stream = Some(stream);
                    return;
                }
                Err(error) => {
                    reason = format!("cannot open {}: {error}", output.name);
                    self.refused_at = Some(Instant::now());
                }
            }
        }
        match &self.refusal {
            Some(refusal) => self.report.set_stage(Stage::Refused(refusal.clone())),
            None => self.report.fail(reason),
        }
    }

    /// The chosen output if it is there, and the default.
    fn find_outputs(&mut self) -> (Option<Output>, Option<Output>) {
        // ALSA is what is left when no sound server runs, so look for a server that has come since.
        self.host.take_if(|host| host.id().name() == "ALSA");
        let answering = self.host.take().and_then(|host| Some((outputs::list(&host).ok()?, host)));
        let (listed, host) = answering.unwrap_or_else(|| {
            let (host, refusal) = connect();
            self.refusal = refusal;
            (outputs::list(&host).unwrap_or_default(), host)
        });
        self.report.set_outputs(&listed);
        let chosen = listed.iter().find(|output| Some(&output.name) == self.chosen.as_ref()).cloned();
        let default = outputs::default(&host, &listed);
        self.host = Some(host);
        (chosen, default)
    }
}
