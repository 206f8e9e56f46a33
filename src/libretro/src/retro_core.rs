//! The core from one call of the front end to the next: loading, running, resetting and states.

use std::path::Path;

use anyhow::{Error, Result};

use crate::content::Content;
use crate::front_end::{FrontEnd, PORTS};
use crate::machine::Machine;
use crate::{options, state};

/// All that the core holds.
pub struct Core {
    pub(crate) front_end: FrontEnd,
    has_pad: [bool; PORTS],
    content: Option<Content>,
    /// None with no content, and after a panic.
    machine: Option<Machine>,
}

impl Core {
    pub(crate) const fn new() -> Self {
        Self { front_end: FrontEnd::new(), has_pad: [true; PORTS], content: None, machine: None }
    }

    pub(crate) fn load(&mut self, file: Option<&Path>) -> bool {
        self.unload();
        if !self.front_end.prepare_for_content() {
            self.front_end.tell("this front end cannot show XRGB8888 pictures");
            return false;
        }
        let content = Content::open(file, self.front_end.save_folder());
        let Some(content) = self.report("cannot load it", content) else { return false };
        self.front_end.declare_options(&options::all(&content.cartridges()));
        self.content = Some(content);
        self.reset();
        true
    }

    /// Switches the cabinet off, which saves a game in play, and on again.
    pub(crate) fn reset(&mut self) {
        self.switch_off();
        let Some(content) = &self.content else { return };
        self.machine = Some(Machine::switch_on(content, self.has_pad, &mut self.front_end));
    }

    fn switch_off(&mut self) {
        if let Some(machine) = self.machine.take() {
            machine.switch_off(&self.front_end);
        }
    }

    pub(crate) fn unload(&mut self) {
        self.switch_off();
        self.content = None;
        self.front_end.forget_content();
    }

    /// The library stays in memory, so the next `retro_init` must find it as new.
    pub(crate) fn deinit(&mut self) {
        self.unload();
        self.has_pad = [true; PORTS];
    }

    pub(crate) fn set_pad(&mut self, port: usize, is_there: bool) {
        if let Some(has_pad) = self.has_pad.get_mut(port) {
            *has_pad = is_there;
        }
    }

    pub(crate) fn run(&mut self) {
        self.front_end.poll();
        if let (Some(machine), Some(content)) = (&mut self.machine, &self.content) {
            machine.run(content, self.has_pad, &mut self.front_end);
        }
    }

    /// Refusing a state for run-ahead or netplay makes the front end turn those off.
    pub(crate) fn save_state(&self, into: &mut [u8]) -> bool {
        let Some(machine) = self.machine.as_ref().filter(|_| self.front_end.wants_an_ordinary_state()) else {
            return false;
        };
        self.report("cannot save the state", state::write(machine.cabinet.game_in_play(), into)).is_some()
    }

    pub(crate) fn load_state(&mut self, bytes: &[u8]) -> bool {
        let Some(machine) = self.machine.as_mut().filter(|_| self.front_end.wants_an_ordinary_state()) else {
            return false;
        };
        let loaded = state::read(bytes).and_then(|game| match game {
            Some(replay) => machine.cabinet.practise_from(&replay).map_err(Error::msg),
            None => {
                machine.cabinet.leave_the_game();
                Ok(())
            }
        });
        self.report("cannot load the state", loaded).is_some()
    }

    /// After a panic the cabinet cannot be trusted to store anything more, so it is dropped as in a power cut.
    pub(crate) fn break_down(&mut self) {
        self.front_end.tell("it has stopped because of a bug; your scores and saved games are kept");
        (0..PORTS).for_each(|port| self.front_end.set_motors(port, 0));
        self.front_end.ask_to_close();
        self.machine = None;
    }

    fn report<T>(&self, failure: &str, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.front_end.tell(&format!("{failure}: {error:#}"))).ok()
    }
}
