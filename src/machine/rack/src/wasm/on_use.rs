//! A cartridge that is known by its label, and read and compiled only when it is played.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use serde::{Deserialize, Serialize};
use upright_board::Info;

use super::fault::fault;
use super::module::Program;
use crate::Fault;
use crate::engine::Engine;
use crate::replay::sha256_hex;

/// Raise this when a file that was admitted might now be refused, or give another `Info`.
pub(super) const LABEL_FORMAT: u32 = 6;
const RECENT_PROGRAMS: usize = 16;

/// The programs that were used last, the latest first. Any other lasts only as long as its games.
static RECENT: Mutex<VecDeque<Arc<Program>>> = Mutex::new(VecDeque::new());

/// All that the rack needs of a cartridge's file until it is played. A host may store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub(super) format: u32,
    pub(super) hash: String,
    pub(super) info: Info,
}

impl Label {
    /// What a host has stored of a file, its refusal too, holds only while this stays the same.
    pub const FORMAT: u32 = LABEL_FORMAT;
}

pub(super) struct OnUse {
    hash: String,
    engine: Box<dyn Engine>,
    read: Box<dyn Fn() -> Result<Vec<u8>, String> + Send + Sync>,
    program: Mutex<Weak<Program>>,
}

impl OnUse {
    pub(super) fn new(
        hash: String,
        engine: Box<dyn Engine>,
        read: impl Fn() -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Self {
        Self { hash, engine, read: Box::new(read), program: Mutex::default() }
    }

    pub(super) fn is_ready(&self) -> bool {
        lock(&self.program).strong_count() > 0
    }

    pub(super) fn program(&self) -> Result<Arc<Program>, Fault> {
        // No lock is held while compiling, so that `is_ready` never waits for another thread.
        let compiled = lock(&self.program).upgrade();
        let program = match compiled {
            Some(program) => program,
            None => Arc::new(Program::compile(&self.read_unchanged()?, self.engine.as_ref())?),
        };
        *lock(&self.program) = Arc::downgrade(&program);

        let mut recent = lock(&RECENT);
        recent.retain(|other| !Arc::ptr_eq(other, &program));
        recent.push_front(Arc::clone(&program));
        recent.truncate(RECENT_PROGRAMS);
        Ok(program)
    }

    pub(super) fn file(&self) -> Result<Arc<[u8]>, Fault> {
        let compiled = lock(&self.program).upgrade();
        match compiled {
            Some(program) => Ok(Arc::clone(&program.file)),
            None => Ok(self.read_unchanged()?.into()),
        }
    }

    fn read_unchanged(&self) -> Result<Vec<u8>, Fault> {
        let bytes = (self.read)().map_err(fault)?;
        if sha256_hex(&bytes) != self.hash {
            return Err(fault("its file has changed; start Upright again"));
        }
        Ok(bytes)
    }
}

/// Every value that these locks guard is whole at all times.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
