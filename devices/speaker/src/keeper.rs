//! The thread that makes every call to the sound system, any of which may take seconds or hang.
//! It keeps a stream open on the best output there is.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use cpal::Host;

use crate::State;
use crate::amplifier::Feed;
use crate::line::{Heartbeat, Line};
use crate::outputs::{self, Output};

/// How often a stream's heartbeat is checked, and the first wait after a failure.
const WATCH: Duration = Duration::from_millis(250);
/// How often the outputs are listed again, and the longest wait after failures.
const SURVEY: Duration = Duration::from_secs(2);
/// How long opening may take before it is reported as a failure.
const PATIENCE: Duration = Duration::from_secs(3);

enum Stage {
    Opening(Instant),
    Open(String, Arc<Heartbeat>),
    Failed(String),
}

/// What the keeper last saw. The lock is never held across a call to the sound system.
#[derive(Clone)]
pub(crate) struct Report(Arc<Mutex<(Stage, Vec<String>)>>);

impl Report {
    pub fn new() -> Self {
        Self(Arc::new(Mutex::new((Stage::Opening(Instant::now()), Vec::new()))))
    }

    /// Judged by the reader's clock, so that it holds even while the keeper hangs in a frozen server.
    pub fn state(&self) -> State {
        let missing = |reason: &str| State::Missing { reason: reason.into() };
        match &self.lock().0 {
            Stage::Opening(since) if since.elapsed() < PATIENCE => State::Opening,
            Stage::Opening(_) => missing("the sound system does not answer"),
            Stage::Open(_, heartbeat) if heartbeat.has_stalled() => missing("the sound device has stopped"),
            Stage::Open(description, _) => State::Playing { description: description.clone() },
            Stage::Failed(reason) => missing(reason),
        }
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

struct Keeper {
    feed: Arc<Feed>,
    report: Report,
    chosen: Option<String>,
    line: Option<Line>,
    /// Kept for as long as it answers: a PulseAudio host that is dropped while idle leaks its connection.
    host: Option<Host>,
}

/// Runs until the sender of `choices` is dropped.
pub(crate) fn run(
    chosen: Option<String>,
    choices: &Receiver<Option<String>>,
    feed: Arc<Feed>,
    report: Report,
) {
    let mut keeper = Keeper { feed, report, chosen, line: None, host: None };
    let (mut next_survey, mut backoff) = (Instant::now(), WATCH);
    loop {
        let has_stalled = keeper.line.take_if(|line| line.heartbeat.has_stalled()).is_some();
        if has_stalled || Instant::now() >= next_survey {
            keeper.survey();
            let wait;
            (wait, backoff) =
                if keeper.line.is_some() { (SURVEY, WATCH) } else { (backoff, SURVEY.min(backoff * 2)) };
            next_survey = Instant::now() + wait;
        }
        match choices.recv_timeout(WATCH) {
            Ok(choice) => {
                keeper.choose(choices.try_iter().last().unwrap_or(choice));
                next_survey = Instant::now();
            }
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

impl Keeper {
    fn choose(&mut self, chosen: Option<String>) {
        if chosen != self.chosen {
            self.chosen = chosen;
            self.report.set_stage(Stage::Opening(Instant::now()));
            // Closed first, since the new output may be the same card, which ALSA opens only once.
            self.line = None;
        }
    }

    fn survey(&mut self) {
        outputs::hush_alsa();
        let candidates = self.candidates();
        let mut reason = "no sound output was found".to_owned();
        for output in &candidates {
            if self.line.as_ref().is_some_and(|line| line.output.device == output.device) {
                return;
            }
            match Line::open(output, &self.feed) {
                Ok(line) => {
                    self.report.set_stage(Stage::Open(line.description.clone(), line.heartbeat.clone()));
                    self.line = Some(line);
                    return;
                }
                Err(error) => reason = format!("cannot open {}: {error}", output.name),
            }
        }
        if self.line.is_none() {
            self.report.fail(reason);
        }
    }

    /// The chosen output if it is there, then the default.
    fn candidates(&mut self) -> Vec<Output> {
        // ALSA is what is left when no sound server runs, so look for a server that has come since.
        self.host.take_if(|host| host.id().name() == "ALSA");
        let answering = self.host.take().and_then(|host| Some((outputs::list(&host).ok()?, host)));
        let (listed, host) = answering.unwrap_or_else(|| {
            let host = cpal::default_host();
            (outputs::list(&host).unwrap_or_default(), host)
        });
        self.report.set_outputs(&listed);
        let chosen = listed.iter().find(|output| Some(&output.name) == self.chosen.as_ref()).cloned();
        let default = outputs::default(&host, &listed);
        self.host = Some(host);
        chosen.into_iter().chain(default).collect()
    }
}
