//! Why a cartridge broke down, in words short enough for the ROM ERROR screen.

use upright_rewrite::limits::{MAX_MEMORY_BYTES, MIB};
use upright_rewrite::protocol::{Entry, Import};

use super::sandbox::CALL_FUEL;
use crate::Fault;
use crate::engine::Trap;
use crate::text::one_line;

/// How many lines of a trace are kept.
const MAX_CALLS: usize = 8;

/// Why an import failed.
#[derive(Clone, Copy)]
pub(super) enum ImportError {
    OutOfFuel,
    BadPointer(Import),
}

/// A fault whose text may quote the cartridge.
pub(super) fn fault(text: impl AsRef<str>) -> Fault {
    Fault(one_line(text.as_ref()))
}

/// Adds what `upright_trace` gave: a line that is a better cause unless it is empty, and one for each call.
pub(super) fn with_trace(cause: Fault, trace: &str) -> Fault {
    let mut lines = trace.lines().map(one_line);
    let cause = lines.next().filter(|own| !own.is_empty()).unwrap_or(cause.0);
    Fault(lines.take(MAX_CALLS).fold(cause, |text, call| format!("{text}\n  {call}")))
}

/// A call came to its end, but only after it had burnt more than its own fuel and the reserve.
pub(super) fn too_slow(entry: Entry, burnt: u64) -> Fault {
    let (function, burnt, own) = (entry.name(), burnt.div_ceil(1_000_000), CALL_FUEL / 1_000_000);
    fault(format!(
        "too slow in {function}: it took {burnt} million fuel, a call has {own} million, and the reserve is spent"
    ))
}

pub(super) fn out_of_fuel(entry: Entry) -> Fault {
    fault(format!("out of fuel in {}: an endless loop?", entry.name()))
}

pub(super) fn failed_import(error: ImportError, entry: Entry) -> Fault {
    match error {
        ImportError::OutOfFuel => out_of_fuel(entry),
        ImportError::BadPointer(import) => {
            fault(format!("bad pointer given to {} in {}", import.name(), entry.name()))
        }
    }
}

pub(super) fn explain(trap: Trap, entry: Entry) -> Fault {
    let function = entry.name();
    fault(match trap {
        Trap::OutOfMemory => format!("out of memory in {function}: over {} MiB", MAX_MEMORY_BYTES / MIB),
        Trap::BadPointer => format!("bad pointer in {function}"),
        Trap::StackOverflow => format!("stack overflow in {function}"),
        Trap::Unreachable => format!("trap in {function}: unreachable code"),
        Trap::DivideByZero => format!("trap in {function}: integer divide by zero"),
        Trap::Overflow => format!("trap in {function}: integer overflow"),
    })
}
