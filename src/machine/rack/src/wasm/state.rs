//! A cartridge's memory and globals, in an instance of its engine or as plain bytes.
//!
//! A snapshot is plain bytes until it is called. An instance reserves gigabytes of addresses, so a browser
//! allows only a few dozen.

use std::cell::RefCell;

use upright_rewrite::limits::PAGE_BYTES;
use upright_rewrite::protocol::Entry;

use super::fault::fault;
use super::imports::Host;
use super::module::Program;
use crate::Fault;
use crate::engine::Instance;

pub(super) enum State {
    /// In a cell, since reading its globals takes a call.
    Running(RefCell<Box<dyn Instance>>),
    Stored(Stored),
}

#[derive(Default)]
pub(super) struct Stored {
    memory: Vec<u8>,
    global_words: Vec<u32>,
}

impl State {
    pub(super) fn memory_bytes(&self) -> usize {
        match self {
            Self::Running(instance) => instance.borrow().size(),
            Self::Stored(stored) => stored.memory.len(),
        }
    }

    /// Its instance, which is made if it is stored.
    pub(super) fn running(&mut self, program: &Program) -> Result<&mut dyn Instance, Fault> {
        if let Self::Stored(stored) = self {
            let mut instance = program.instantiate()?;
            stored.load_into(instance.as_mut())?;
            *self = Self::Running(instance.into());
        }
        let Self::Running(instance) = self else { unreachable!("it was just made") };
        Ok(instance.get_mut().as_mut())
    }

    /// Becomes a copy of another state of the same program, in its own memory.
    pub(super) fn copy_from(&mut self, other: &Self, program: &Program) -> Result<(), Fault> {
        match (&mut *self, other) {
            // A memory never shrinks, so a larger one gives way to plain bytes.
            (Self::Running(own), Self::Stored(other)) if own.borrow().size() <= other.memory.len() => {
                other.load_into(own.get_mut().as_mut())
            }
            (Self::Running(_), _) => {
                *self = Self::Stored(Stored::default());
                self.copy_from(other, program)
            }
            (Self::Stored(own), Self::Running(other)) => own.read(other.borrow_mut().as_mut(), program),
            (Self::Stored(own), Self::Stored(other)) => {
                own.memory.clone_from(&other.memory);
                own.global_words.clone_from(&other.global_words);
                Ok(())
            }
        }
    }
}

impl Stored {
    fn read(&mut self, instance: &mut dyn Instance, program: &Program) -> Result<(), Fault> {
        if self.memory.len() != instance.size() {
            // In the page's build for size, `resize` writes a byte at a time, which takes most of a frame.
            self.memory = vec![0; instance.size()];
        }
        instance.read(0, &mut self.memory);
        self.global_words.clear();
        for word in 0..program.facts.global_words() {
            self.global_words.push(control(instance, Entry::ReadGlobal, [word, 0])?);
        }
        Ok(())
    }

    fn load_into(&self, instance: &mut dyn Instance) -> Result<(), Fault> {
        let pages = ((self.memory.len() - instance.size()) / PAGE_BYTES) as u32;
        if pages > 0 && control(instance, Entry::Grow, [pages, 0])? == u32::MAX {
            return Err(fault("out of memory in a snapshot"));
        }
        instance.write(0, &self.memory);
        for (word, &value) in (0..).zip(&self.global_words) {
            control(instance, Entry::WriteGlobal, [word, value])?;
        }
        Ok(())
    }
}

/// Calls an entry that runs none of the cartridge's own code.
pub(super) fn control(instance: &mut dyn Instance, entry: Entry, [a, b]: [u32; 2]) -> Result<u32, Fault> {
    instance
        .call([entry as u32, a, b, 0], &mut Host::default())
        .map_err(|trap| fault(format!("the engine failed: {trap:?}")))
}
