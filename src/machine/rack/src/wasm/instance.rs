//! A game in a sandbox, which forks by a copy where it can and by a re-run where it cannot.

use std::sync::Arc;

use upright_board::{Controls, Events, Info, Music, Progress, SECOND, Screen, Seats, Setup, Status, Summary};

use super::module::Program;
use super::sandbox::Sandbox;
use crate::Fault;
use crate::seated::Instance;

/// Calls that a history holds before it has to grow: ten minutes of the busiest play.
const HISTORY_ROOM: usize = 10 * 60 * SECOND as usize;

pub(super) struct WasmInstance {
    sandbox: Sandbox,
    sounds: u8,
    /// Kept only for a program that cannot be copied.
    history: Option<History>,
}

/// All that has changed a game or its pilots.
struct History {
    info: Info,
    setup: Setup,
    /// Each with the number of times in a row that it was made.
    calls: Vec<(Call, u32)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Call {
    Step(Controls),
    StepTogether(Seats),
    Join,
    Pilot,
    PilotTogether(u8),
}

impl WasmInstance {
    pub(super) fn start(program: &Arc<Program>, info: &Info, setup: &Setup) -> Result<Self, Fault> {
        let mut sandbox = Sandbox::new(program)?;
        sandbox.port().set_up(info, setup);
        sandbox.start()?;
        let history = (!program.facts.can_be_copied()).then(|| History {
            info: info.clone(),
            setup: setup.clone(),
            calls: Vec::with_capacity(HISTORY_ROOM),
        });
        Ok(Self { sandbox, sounds: info.sounds.len() as u8, history })
    }

    fn note(&mut self, call: Call) {
        let Some(history) = &mut self.history else { return };
        match history.calls.last_mut() {
            Some((last, times)) if *last == call => *times += 1,
            _ => history.calls.push((call, 1)),
        }
    }

    fn rerun(&self, history: &History) -> Result<Self, Fault> {
        let mut fork = Self::start(self.sandbox.program(), &history.info, &history.setup)?;
        for &(call, times) in &history.calls {
            for _ in 0..times {
                match call {
                    Call::Step(controls) => _ = fork.step(controls)?,
                    Call::StepTogether(seats) => _ = fork.step_together(seats)?,
                    Call::Join => fork.join()?,
                    Call::Pilot => _ = fork.pilot()?,
                    Call::PilotTogether(seat) => _ = fork.pilot_together(seat.into())?,
                }
            }
        }
        fork.sandbox.take_log();
        Ok(fork)
    }
}

impl Instance for WasmInstance {
    fn step(&mut self, controls: Controls) -> Result<Events, Fault> {
        self.note(Call::Step(controls));
        self.sandbox.step(controls)?;
        Ok(self.sandbox.port().take_events(self.sounds))
    }

    fn step_together(&mut self, seats: Seats) -> Result<Events, Fault> {
        self.note(Call::StepTogether(seats));
        self.sandbox.step_together(seats)?;
        Ok(self.sandbox.port().take_events(self.sounds))
    }

    fn join(&mut self) -> Result<(), Fault> {
        self.note(Call::Join);
        self.sandbox.join()
    }

    fn progress(&mut self) -> Result<Progress, Fault> {
        Ok(self.sandbox.port().progress())
    }

    fn music(&mut self) -> Result<Option<Music>, Fault> {
        Ok(self.sandbox.port().music())
    }

    fn chapter(&mut self) -> Result<u32, Fault> {
        Ok(self.sandbox.port().chapter())
    }

    fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault> {
        self.sandbox.draw(None, screen)
    }

    fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault> {
        self.sandbox.draw(Some((page as u32, frame)), screen)
    }

    fn pilot(&mut self) -> Result<Controls, Fault> {
        self.note(Call::Pilot);
        self.sandbox.pilot()
    }

    fn pilot_together(&mut self, seat: usize) -> Result<Controls, Fault> {
        self.note(Call::PilotTogether(seat as u8));
        self.sandbox.pilot_together(seat)
    }

    fn status(&mut self) -> Result<Status, Fault> {
        self.sandbox.status()
    }

    fn summary(&mut self) -> Result<Summary, Fault> {
        self.sandbox.summary()
    }

    fn notes(&mut self) -> Result<Vec<String>, Fault> {
        self.sandbox.notes()
    }

    fn fork(&self) -> Result<Self, Fault> {
        match &self.history {
            Some(history) => self.rerun(history),
            None => Ok(Self { sandbox: self.sandbox.copy()?, sounds: self.sounds, history: None }),
        }
    }

    fn copy_from(&mut self, other: &Self) -> Result<bool, Fault> {
        let can_copy =
            other.history.is_none() && Arc::ptr_eq(self.sandbox.program(), other.sandbox.program());
        if can_copy {
            self.sandbox.copy_from(&other.sandbox)?;
        }
        Ok(can_copy)
    }

    fn fork_bytes(&self) -> Option<usize> {
        self.history.is_none().then(|| self.sandbox.memory_bytes() + size_of::<Self>())
    }

    fn work(&self) -> u64 {
        self.sandbox.burnt()
    }

    fn take_log(&mut self) -> Vec<String> {
        self.sandbox.take_log()
    }
}
