//! One running copy of a cartridge: its exports as methods, each held to its fuel.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use upright_board::{Controls, HEIGHT, Objection, Screen, Seats, Status, Summary, WIDTH, status};
use upright_rewrite::limits::MIB;
use upright_rewrite::protocol::{Entry, MAX_FUEL, Stop, Version};

use super::fault::{explain, failed_import, fault, out_of_fuel, too_slow, with_trace};
use super::imports::Host;
use super::module::Program;
use super::port::Port;
use super::state::{State, control};
use crate::Fault;
use crate::engine::{Instance, Trap};
use crate::text::one_line;

const MAX_JSON_BYTES: usize = MIB;
const MAX_NOTES: usize = 8;
/// A text is read in pieces of this size, until its end.
const TEXT_PIECE_BYTES: usize = 4096;

/// What any one call may burn. A unit of fuel is one instruction.
pub(super) const CALL_FUEL: u64 = 20_000_000;
/// What calls may burn beyond that, for starting up and for the odd heavy frame.
///
/// Any call can drain the reserve, but only a step's unspent fuel refills it. So the site, which only
/// steps, never has less of it than the cabinet had.
const RESERVE_FUEL: u64 = 400_000_000;
/// A call that has burnt both is at fault. It runs on for this much, to tell whether it is endless or only slow.
const OVERTIME_FUEL: u64 = 300_000_000;
const _: () = assert!(CALL_FUEL + RESERVE_FUEL + OVERTIME_FUEL <= MAX_FUEL);

pub(super) struct Sandbox {
    program: Arc<Program>,
    state: State,
    host: Host,
    /// It is written to the memory before each call, and read back after.
    port: Port,
    /// The whole port is inside the memory, which never shrinks.
    port_address: Option<usize>,
    reserve: u64,
    /// All the fuel that it has burnt.
    burnt: u64,
    /// The first fault, after which no more code runs.
    broken: Option<Fault>,
}

impl Sandbox {
    pub(super) fn new(program: &Arc<Program>) -> Result<Self, Fault> {
        let mut sandbox = Self::with_state(program, State::Running(program.instantiate()?.into()));
        sandbox.run(Entry::StartUp, [0; 3], RESERVE_FUEL)?;
        let address = sandbox.run(Entry::PlugIn, [0; 3], RESERVE_FUEL.saturating_sub(sandbox.burnt))?;
        sandbox.reserve = RESERVE_FUEL.saturating_sub(sandbox.burnt);

        let name = if program.facts.version() == Version::Two { "upright_v2" } else { "upright_v1" };
        let length = sandbox.port.bytes().len();
        let address = sandbox.checked_address(address, length, name)?;
        sandbox.state.running(program)?.read(address, sandbox.port.bytes());
        sandbox.port_address = Some(address);
        Ok(sandbox)
    }

    fn with_state(program: &Arc<Program>, state: State) -> Self {
        Self {
            program: Arc::clone(program),
            state,
            host: Host::default(),
            port: Port::new(program.facts.version()),
            port_address: None,
            reserve: 0,
            burnt: 0,
            broken: None,
        }
    }

    /// A sandbox with this one's memory, globals and fuel. That is all of its state only if the program
    /// [can be copied](upright_rewrite::protocol::Facts::can_be_copied).
    pub(super) fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::with_state(&self.program, State::Stored(Default::default()));
        copy.copy_from(self)?;
        Ok(copy)
    }

    /// Becomes a copy of another sandbox of the same program.
    pub(super) fn copy_from(&mut self, other: &Self) -> Result<(), Fault> {
        self.state.copy_from(&other.state, &self.program)?;
        self.port.clone_from(&other.port);
        (self.port_address, self.reserve, self.burnt) = (other.port_address, other.reserve, other.burnt);
        self.broken.clone_from(&other.broken);
        Ok(())
    }

    pub(super) fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub(super) fn memory_bytes(&self) -> usize {
        self.state.memory_bytes()
    }

    pub(super) fn burnt(&self) -> u64 {
        self.burnt
    }

    pub(super) fn take_log(&mut self) -> Vec<String> {
        self.host.take_log()
    }

    pub(super) fn has(&self, entry: Entry) -> bool {
        self.program.facts.has(entry)
    }

    pub(super) fn port(&mut self) -> &mut Port {
        &mut self.port
    }

    pub(super) fn label(&mut self) -> Result<Vec<u8>, Fault> {
        self.text(Entry::Info)?.ok_or_else(|| fault("bad pointer from info"))
    }

    pub(super) fn check(&mut self) -> Result<Option<Objection>, Fault> {
        self.json(Entry::Check)
    }

    pub(super) fn start(&mut self) -> Result<(), Fault> {
        self.call(Entry::Start, [0; 3]).map(drop)
    }

    pub(super) fn step(&mut self, controls: Controls) -> Result<(), Fault> {
        self.call_step(Entry::Step, [controls, Controls::NONE])
    }

    pub(super) fn step_together(&mut self, seats: Seats) -> Result<(), Fault> {
        if !self.has(Entry::StepTogether) {
            return Err(fault("it does not export upright_step_together"));
        }
        self.call_step(Entry::StepTogether, seats)
    }

    fn call_step(&mut self, entry: Entry, [first, second]: Seats) -> Result<(), Fault> {
        let (reserve, burnt) = (self.reserve, self.burnt);
        self.call(entry, [first.bits().into(), second.bits().into(), 0])?;
        self.reserve = (CALL_FUEL + reserve - (self.burnt - burnt)).min(RESERVE_FUEL);
        Ok(())
    }

    pub(super) fn join(&mut self) -> Result<(), Fault> {
        self.call(Entry::Join, [0; 3]).map(drop)
    }

    /// Draws a frame of an attract page, or else the game.
    pub(super) fn draw(&mut self, page: Option<(u32, u32)>, screen: &mut Screen) -> Result<(), Fault> {
        self.port.set_palette(screen.palette);
        self.port.set_record(screen.record);
        let calm = u32::from(screen.calm);
        let (entry, arguments) = match page.filter(|_| self.has(Entry::Page)) {
            Some((page, frame)) => (Entry::Page, [page, frame, calm]),
            None => (Entry::Draw, [calm, 0, 0]),
        };
        let address = self.call(entry, arguments)?;
        // It is for drawing only, so no step may find it there.
        self.port.set_record(None);
        let address = self.checked_address(address, (WIDTH * HEIGHT) as usize, entry.name())?;
        self.state.running(&self.program)?.read(address, screen.slots_mut());
        keep_low_nibbles(screen.slots_mut());
        screen.palette = self.port.palette();
        Ok(())
    }

    pub(super) fn pilot(&mut self) -> Result<Controls, Fault> {
        Ok(Controls::from_bits(self.call(Entry::Pilot, [0; 3])? as u16))
    }

    pub(super) fn pilot_together(&mut self, seat: usize) -> Result<Controls, Fault> {
        if seat == 0 && !self.has(Entry::PilotTogether) {
            return self.pilot();
        }
        Ok(Controls::from_bits(self.call(Entry::PilotTogether, [seat as u32, 0, 0])? as u16))
    }

    pub(super) fn status(&mut self) -> Result<Status, Fault> {
        match self.json(Entry::Status)? {
            None | Some(Status::Null) => Ok(status!({})),
            Some(object @ Status::Object(_)) => Ok(object),
            Some(_) => Err(fault("bad JSON from status: not an object")),
        }
    }

    pub(super) fn summary(&mut self) -> Result<Summary, Fault> {
        Ok(self.json(Entry::Summary)?.unwrap_or_default())
    }

    pub(super) fn notes(&mut self) -> Result<Vec<String>, Fault> {
        let notes: Vec<String> = self.json(Entry::Notes)?.unwrap_or_default();
        Ok(notes.iter().take(MAX_NOTES).map(|note| one_line(note)).collect())
    }

    /// Calls an export with its own fuel and the reserve. One that the cartridge lacks gives 0.
    fn call(&mut self, entry: Entry, arguments: [u32; 3]) -> Result<u32, Fault> {
        if !self.has(entry) {
            return Ok(0);
        }
        if let Some(fault) = &self.broken {
            return Err(fault.clone());
        }
        let (allowance, before) = (CALL_FUEL + self.reserve, self.burnt);
        let result = self.run(entry, arguments, allowance + OVERTIME_FUEL);
        let burnt = self.burnt - before;
        self.reserve = self.reserve.min(allowance.saturating_sub(burnt));
        let fault = match result {
            Ok(result) if burnt <= allowance => return Ok(result),
            Ok(_) => too_slow(entry, burnt),
            Err(cause) => {
                let cause = self.port.last_words().map_or(cause, |words| fault(format!("panic: {words}")));
                with_trace(cause, &self.trace().unwrap_or_default())
            }
        };
        Err(self.broken.insert(fault).clone())
    }

    /// What the cartridge says of the trap that it has just had.
    fn trace(&mut self) -> Option<String> {
        let burnt = self.burnt;
        let address = self.run(Entry::Trace, [0; 3], CALL_FUEL);
        self.burnt = burnt;
        let text = self.text_at(address.ok()?, Entry::Trace).ok()??;
        Some(String::from_utf8_lossy(&text).into())
    }

    /// Runs an entry with this much fuel, and counts what it burns.
    fn run(&mut self, entry: Entry, [a, b, c]: [u32; 3], fuel: u64) -> Result<u32, Fault> {
        let instance = self.state.running(&self.program)?;
        if let Some(address) = self.port_address {
            instance.write(address, self.port.bytes());
        }
        control(instance, Entry::Refuel, [fuel as u32, 0])?;
        self.host.copies.source_bytes = 0;
        let result = instance.call([entry as u32, a, b, c], &mut self.host);
        let fuel_left = u64::try_from(control(instance, Entry::Fuel, [0; 2])? as i32).ok();
        self.burnt += fuel - fuel_left.unwrap_or(0);
        if let Some(address) = self.port_address {
            instance.read(address, self.port.bytes());
        }
        match (result, self.host.error.take()) {
            _ if fuel_left.is_none() => Err(out_of_fuel(entry)),
            (_, Some(error)) => Err(failed_import(error, entry)),
            (Ok(result), None) => Ok(result),
            (Err(trap), None) => Err(explain(limit_reached(instance)?.unwrap_or(trap), entry)),
        }
    }

    /// Calls an export that returns the address of a JSON text, or 0 for none.
    fn json<T: DeserializeOwned>(&mut self, entry: Entry) -> Result<Option<T>, Fault> {
        let value = self.text(entry)?.map(|text| serde_json::from_slice(&text)).transpose();
        value.map_err(|error| fault(format!("bad JSON from {}: {error}", entry.name())))
    }

    /// Calls an export that returns the address of a text, or 0 for none.
    fn text(&mut self, entry: Entry) -> Result<Option<Vec<u8>>, Fault> {
        let address = self.call(entry, [0; 3])?;
        self.text_at(address, entry)
    }

    fn text_at(&mut self, address: u32, entry: Entry) -> Result<Option<Vec<u8>>, Fault> {
        if address == 0 {
            return Ok(None);
        }
        let start = self.checked_address(address, 1, entry.name())?;
        let longest = (self.memory_bytes() - start).min(MAX_JSON_BYTES + 1);
        let (instance, mut text) = (self.state.running(&self.program)?, Vec::new());
        while text.len() < longest {
            let read = text.len();
            text.resize(longest.min(read + TEXT_PIECE_BYTES), 0);
            instance.read(start + read, &mut text[read..]);
            if let Some(end) = text[read..].iter().position(|&byte| byte == 0) {
                text.truncate(read + end);
                return Ok(Some(text));
            }
        }
        Err(fault(format!("text from {} has no end within {} MiB", entry.name(), MAX_JSON_BYTES / MIB)))
    }

    /// An address from `function`, if that many bytes from it are inside the memory.
    fn checked_address(&self, address: u32, length: usize, function: &str) -> Result<usize, Fault> {
        let fits = u64::from(address) + length as u64 <= self.memory_bytes() as u64;
        fits.then_some(address as usize).ok_or_else(|| fault(format!("bad pointer from {function}")))
    }
}

/// It takes eight bytes at a time, since the page's build is for size and would take one.
fn keep_low_nibbles(slots: &mut [u8]) {
    const _: () = assert!(WIDTH * HEIGHT % 8 == 0);
    for eight in slots.as_chunks_mut().0 {
        *eight = (u64::from_ne_bytes(*eight) & 0x0f0f_0f0f_0f0f_0f0f).to_ne_bytes();
    }
}

/// The limit at which the module has just trapped of its own accord, if it has.
fn limit_reached(instance: &mut dyn Instance) -> Result<Option<Trap>, Fault> {
    let stop = control(instance, Entry::Stop, [0; 2])?;
    let limits = [(Stop::TooDeep, Trap::StackOverflow), (Stop::OutOfMemory, Trap::OutOfMemory)];
    Ok(limits.into_iter().find(|&(limit, _)| limit as u32 == stop).map(|(_, trap)| trap))
}
