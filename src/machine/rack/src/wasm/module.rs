//! A cartridge's file, compiled.

use std::sync::Arc;

use upright_rewrite::protocol::{Entry, Facts};

use super::fault::{explain, fault};
use super::imports::Host;
use crate::Fault;
use crate::engine::{Engine, Instance, Module};

pub(super) struct Program {
    /// For a host to keep beside a replay, by when the file on its disk may be another.
    pub(super) file: Arc<[u8]>,
    pub(super) facts: Facts,
    module: Box<dyn Module>,
}

impl Program {
    pub(super) fn compile(file: &[u8], engine: &dyn Engine) -> Result<Self, Fault> {
        let module = engine.compile(file).map_err(fault)?;
        let arguments = [Entry::Facts as u32, 0, 0, 0];
        let facts =
            module.instantiate().and_then(|mut instance| instance.call(arguments, &mut Host::default()));
        let facts = facts.map_err(|trap| explain(trap, Entry::StartUp))?;
        Ok(Self { file: file.into(), facts: Facts(facts), module })
    }

    pub(super) fn instantiate(&self) -> Result<Box<dyn Instance>, Fault> {
        self.module.instantiate().map_err(|trap| explain(trap, Entry::StartUp))
    }
}
