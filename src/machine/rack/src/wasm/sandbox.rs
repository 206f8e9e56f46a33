//! One running copy of a cartridge: its exports as methods, each held to the limits.

use std::ffi::CStr;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use upright_board::{Controls, HEIGHT, Objection, Screen, Seats, Status, Summary, WIDTH, status};
use wasmi::{Instance, Memory, Store, StoreLimitsBuilder, WasmParams, WasmResults};

use super::MIB;
use super::exports::{Export, Exports};
use super::fault::{explain, fault, too_slow};
use super::imports::{self, Host};
use super::module::Program;
use super::port::Port;
use crate::Fault;

pub(super) const MAX_MEMORY_BYTES: usize = 32 * MIB;
const MAX_TABLE_ENTRIES: usize = 1 << 16;
const MAX_JSON_BYTES: usize = MIB;

/// What any one call may burn. A unit of fuel is about one instruction.
pub(super) const CALL_FUEL: u64 = 10_000_000;
/// What calls may burn beyond that, for starting up and for the odd heavy frame.
///
/// Any call can drain the reserve, but only a step's unspent fuel refills it. So the site, which only
/// steps, never has less of it than the cabinet had.
const RESERVE_FUEL: u64 = 200_000_000;
/// A call that has burnt both is at fault. It runs on for this much, to tell whether it is endless or only slow.
const OVERTIME_FUEL: u64 = 300_000_000;

pub(super) struct Sandbox {
    program: Arc<Program>,
    store: Store<Host>,
    instance: Instance,
    memory: Memory,
    exports: Exports,
    /// The whole port is inside the memory, which never shrinks.
    port_address: usize,
    reserve: u64,
    /// All the fuel that it has burnt.
    burnt: u64,
    /// The first fault, after which no more code runs.
    broken: Option<Fault>,
}

impl Sandbox {
    pub(super) fn new(program: &Arc<Program>) -> Result<Self, Fault> {
        let mut sandbox = Self::instantiate(program)?;
        let store = &mut sandbox.store;
        let starting = |error| explain(&error, "start-up");
        if let Some(name) = program.exposed.as_ref().and_then(|exposed| exposed.start_function) {
            let function = sandbox.instance.get_typed_func::<(), ()>(&*store, name).map_err(starting)?;
            function.call(&mut *store, ()).map_err(starting)?;
        }
        let plug_in = sandbox.exports.plug_in;
        let address = plug_in.function.call(store, ()).map_err(starting)?;
        sandbox.bytes(address, Port::length(program.version), &format!("upright_{}", plug_in.name))?;
        sandbox.port_address = address as usize;
        sandbox.reserve = sandbox.fuel_left();
        sandbox.burnt = RESERVE_FUEL - sandbox.reserve;
        Ok(sandbox)
    }

    /// A sandbox in which nothing has been called, and which does not yet know its port.
    fn instantiate(program: &Arc<Program>) -> Result<Self, Fault> {
        let limits =
            StoreLimitsBuilder::new().memory_size(MAX_MEMORY_BYTES).table_elements(MAX_TABLE_ENTRIES);
        let host = Host::new(limits.trap_on_grow_failure(true).build());
        let mut store = Store::new(program.module.engine(), host);
        store.limiter(|host| &mut host.limits);
        store.set_fuel(RESERVE_FUEL).expect("the engine counts fuel");
        let imports = imports::link(&mut store, &program.module)?;
        let instance = Instance::new(&mut store, &program.module, &imports)
            .map_err(|error| explain(&error, "start-up"))?;
        let exports = Exports::find(&store, instance, program.version)?;
        let memory =
            instance.get_memory(&store, "memory").ok_or_else(|| fault("it does not export memory"))?;
        Ok(Self {
            program: Arc::clone(program),
            store,
            instance,
            memory,
            exports,
            port_address: 0,
            reserve: RESERVE_FUEL,
            burnt: 0,
            broken: None,
        })
    }

    /// A sandbox with this one's memory, globals and fuel. That is all of its state only if the program
    /// is [exposed](Program::exposed).
    pub(super) fn copy(&self) -> Result<Self, Fault> {
        let mut copy = Self::instantiate(&self.program)?;
        copy.copy_from(self)?;
        Ok(copy)
    }

    /// Whether it can become a copy of `other`. A memory never shrinks.
    pub(super) fn can_hold(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.program, &other.program) && self.memory_bytes() <= other.memory_bytes()
    }

    /// Becomes a copy of a sandbox that it [can hold](Self::can_hold).
    pub(super) fn copy_from(&mut self, other: &Self) -> Result<(), Fault> {
        let pages = other.memory.size(&other.store) - self.memory.size(&self.store);
        self.memory.grow(&mut self.store, pages).map_err(|_| fault("out of memory in a snapshot"))?;
        self.memory.data_mut(&mut self.store).copy_from_slice(other.memory.data(&other.store));
        for name in other.program.exposed.iter().flat_map(|exposed| &exposed.globals) {
            let global = |of: &Self| of.instance.get_global(&of.store, name).expect("it was exposed");
            let value = global(other).get(&other.store);
            global(self).set(&mut self.store, value).expect("it is mutable, and of the same type");
        }
        (self.port_address, self.reserve, self.burnt) = (other.port_address, other.reserve, other.burnt);
        self.broken.clone_from(&other.broken);
        Ok(())
    }

    pub(super) fn program(&self) -> &Arc<Program> {
        &self.program
    }

    pub(super) fn memory_bytes(&self) -> usize {
        self.memory.data_size(&self.store)
    }

    pub(super) fn burnt(&self) -> u64 {
        self.burnt
    }

    pub(super) fn take_log(&mut self) -> Vec<String> {
        self.store.data_mut().take_log()
    }

    pub(super) fn seats_two_together(&self) -> bool {
        self.exports.step_together.is_some()
    }

    pub(super) fn port(&mut self) -> Port<'_> {
        let version = self.program.version;
        let bytes = &mut self.memory.data_mut(&mut self.store)[self.port_address..][..Port::length(version)];
        Port { bytes, version }
    }

    pub(super) fn label(&mut self) -> Result<&[u8], Fault> {
        self.text(self.exports.info)?.ok_or_else(|| fault("bad pointer from info"))
    }

    pub(super) fn check(&mut self) -> Result<Option<Objection>, Fault> {
        self.json(self.exports.check)
    }

    pub(super) fn start(&mut self) -> Result<(), Fault> {
        self.call(self.exports.start, ())
    }

    pub(super) fn step(&mut self, controls: Controls) -> Result<(), Fault> {
        self.call_step(self.exports.step, controls.bits().into())
    }

    pub(super) fn step_together(&mut self, [first, second]: Seats) -> Result<(), Fault> {
        let export =
            self.exports.step_together.ok_or_else(|| fault("it does not export upright_step_together"))?;
        self.call_step(export, (first.bits().into(), second.bits().into()))
    }

    fn call_step<P: WasmParams>(&mut self, export: Export<P, ()>, params: P) -> Result<(), Fault> {
        self.call(export, params)?;
        self.reserve = (self.fuel_left() - OVERTIME_FUEL).min(RESERVE_FUEL);
        Ok(())
    }

    pub(super) fn join(&mut self) -> Result<(), Fault> {
        self.exports.join.map_or(Ok(()), |join| self.call(join, ()))
    }

    /// Draws a frame of an attract page, or else the game.
    pub(super) fn draw(&mut self, page: Option<(u32, u32)>, screen: &mut Screen) -> Result<(), Fault> {
        self.port().set_palette(screen.palette);
        self.port().set_record(screen.record);
        let calm = u32::from(screen.calm);
        let (address, function) = match page.zip(self.exports.page) {
            Some(((page, frame), export)) => (self.call(export, (page, frame, calm))?, export.name),
            None => (self.call(self.exports.draw, calm)?, self.exports.draw.name),
        };
        // It is for drawing only, so no step may find it there.
        self.port().set_record(None);
        let pixels = self.bytes(address, (WIDTH * HEIGHT) as usize, function)?;
        for (slot, pixel) in screen.slots_mut().iter_mut().zip(pixels) {
            *slot = pixel & 15;
        }
        screen.palette = self.port().palette();
        Ok(())
    }

    pub(super) fn pilot(&mut self) -> Result<Controls, Fault> {
        let bits = self.exports.pilot.map_or(Ok(0), |pilot| self.call(pilot, ()))?;
        Ok(Controls::from_bits(bits as u16))
    }

    pub(super) fn pilot_together(&mut self, seat: usize) -> Result<Controls, Fault> {
        match self.exports.pilot_together {
            Some(pilot) => Ok(Controls::from_bits(self.call(pilot, seat as u32)? as u16)),
            None if seat == 0 => self.pilot(),
            None => Ok(Controls::NONE),
        }
    }

    pub(super) fn status(&mut self) -> Result<Status, Fault> {
        match self.json(self.exports.status)? {
            None | Some(Status::Null) => Ok(status!({})),
            Some(object @ Status::Object(_)) => Ok(object),
            Some(_) => Err(fault("bad JSON from status: not an object")),
        }
    }

    pub(super) fn summary(&mut self) -> Result<Summary, Fault> {
        Ok(self.json(self.exports.summary)?.unwrap_or_default())
    }

    fn call<P: WasmParams, R: WasmResults>(&mut self, export: Export<P, R>, params: P) -> Result<R, Fault> {
        if let Some(fault) = &self.broken {
            return Err(fault.clone());
        }
        let allowance = CALL_FUEL + self.reserve;
        self.store.set_fuel(allowance + OVERTIME_FUEL).expect("the engine counts fuel");
        let result = export.function.call(&mut self.store, params);
        let burnt = allowance + OVERTIME_FUEL - self.fuel_left();
        self.burnt += burnt;
        self.reserve = self.reserve.min(allowance.saturating_sub(burnt));
        let fault = match result {
            Ok(results) if burnt <= allowance => return Ok(results),
            Ok(_) => too_slow(export.name, burnt),
            Err(error) => match self.port().last_words() {
                Some(words) => fault(format!("panic: {words}")),
                None => explain(&error, export.name),
            },
        };
        Err(self.broken.insert(fault).clone())
    }

    fn fuel_left(&self) -> u64 {
        self.store.get_fuel().expect("the engine counts fuel")
    }

    /// Calls an export that returns the address of a JSON text, or 0 for none.
    fn json<T: DeserializeOwned>(&mut self, export: Option<Export<(), u32>>) -> Result<Option<T>, Fault> {
        let Some(export) = export else { return Ok(None) };
        let value = self.text(export)?.map(serde_json::from_slice).transpose();
        value.map_err(|error| fault(format!("bad JSON from {}: {error}", export.name)))
    }

    /// Calls an export that returns the address of a text, or 0 for none.
    fn text(&mut self, export @ Export { name, .. }: Export<(), u32>) -> Result<Option<&[u8]>, Fault> {
        let address = self.call(export, ())?;
        if address == 0 {
            return Ok(None);
        }
        let to_the_end = self.memory_bytes().saturating_sub(address as usize);
        let bytes = self.bytes(address, to_the_end.clamp(1, MAX_JSON_BYTES + 1), name)?;
        let text = CStr::from_bytes_until_nul(bytes)
            .map_err(|_| fault(format!("text from {name} has no end within {} MiB", MAX_JSON_BYTES / MIB)))?;
        Ok(Some(text.to_bytes()))
    }

    /// What an address from `function` points to.
    fn bytes(&self, address: u32, length: usize, function: &str) -> Result<&[u8], Fault> {
        let rest = self.memory.data(&self.store).get(address as usize..);
        rest.and_then(|rest| rest.get(..length)).ok_or_else(|| fault(format!("bad pointer from {function}")))
    }
}
