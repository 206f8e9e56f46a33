//! The functions that version 2 lets a cartridge import: drawing, and a log.

use upright_rewrite::protocol::{HOST_FAILED, HOST_PARAMETERS, Import};

use super::canvas::{Copies, MeteredCanvas};
use super::drawing;
use super::fault::ImportError;
use crate::engine::Memory;
use crate::text::one_line;

/// What any of them costs, besides its work.
const CALL_COST: u64 = 100;
/// Lines that wait to be taken. Later ones are only counted.
const MAX_LOG_LINES: usize = 64;
/// Holds the longest line that is shown, in any letters.
const MAX_LOG_BYTES: usize = 1024;

/// Serves one instance's imports. None of it is the game's state.
#[derive(Default)]
pub struct Host {
    /// Why the call under way has trapped, if an import made it.
    pub(super) error: Option<ImportError>,
    pub(super) copies: Copies,
    log: Vec<String>,
    lines_dropped: u64,
}

impl Host {
    /// Carries out a call of a rewritten module's import, and gives its result.
    pub fn serve(&mut self, memory: &mut dyn Memory, arguments: [i32; HOST_PARAMETERS]) -> i32 {
        let [import, fuel, arguments @ ..] = arguments;
        let mut fuel = u64::try_from(fuel).unwrap_or(0);
        match self.run(Import::ALL[import as usize], memory, arguments, &mut fuel) {
            Ok(result) => 2 * fuel as i32 + i32::from(result),
            Err(error) => {
                self.error = Some(error);
                HOST_FAILED
            }
        }
    }

    fn run(
        &mut self,
        import: Import,
        memory: &mut dyn Memory,
        [first, rest @ ..]: [i32; 7],
        fuel: &mut u64,
    ) -> Result<bool, ImportError> {
        pay(fuel, CALL_COST)?;
        if import == Import::LogLine {
            return self.log_line(memory, first as u32 as usize, rest[0] as u32 as usize, fuel);
        }
        drawing::draw(import, &mut MeteredCanvas::new(memory, &mut self.copies, first, fuel, import)?, rest)
    }

    /// It costs the same whether or not the line is kept, so that no game depends on who is watching.
    fn log_line(
        &mut self,
        memory: &dyn Memory,
        address: usize,
        length: usize,
        fuel: &mut u64,
    ) -> Result<bool, ImportError> {
        pay(fuel, length.min(MAX_LOG_BYTES) as u64)?;
        if address.checked_add(length).is_none_or(|end| end > memory.size()) {
            return Err(ImportError::BadPointer(Import::LogLine));
        }
        if self.log.len() < MAX_LOG_LINES {
            let line = &mut [0; MAX_LOG_BYTES][..length.min(MAX_LOG_BYTES)];
            memory.read(address, line);
            self.log.push(one_line(&String::from_utf8_lossy(line)));
        } else {
            self.lines_dropped += 1;
        }
        Ok(true)
    }

    pub(super) fn take_log(&mut self) -> Vec<String> {
        let dropped = std::mem::take(&mut self.lines_dropped);
        if dropped > 0 {
            self.log.push(format!("(and {dropped} more lines)"));
        }
        std::mem::take(&mut self.log)
    }
}

pub(super) fn pay(fuel: &mut u64, cost: u64) -> Result<(), ImportError> {
    *fuel = fuel.checked_sub(cost).ok_or(ImportError::OutOfFuel)?;
    Ok(())
}
