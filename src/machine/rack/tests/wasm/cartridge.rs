//! A cartridge in WebAssembly text, any part of which a test can replace.

use std::collections::BTreeMap;

use upright_board::{Controls, Setup, Status, status};
use upright_engine::Wasmtime;
use upright_rack::{CompiledFile, Fault, Rack, Rom, Session, Tick};

/// Where the cartridge keeps things. The port is at 1024, so its fields are at 1024 + their offsets.
pub const PORT: u32 = 1024;
pub const SPARE_TEXT: u32 = 2048;
const INFO: u32 = 4096;
pub const PIXELS: u32 = 1 << 16;
pub const MEMORY_BYTES: u32 = 3 << 16;

pub struct Wat {
    pub info: Status,
    /// Goes before all else in the module.
    pub preamble: String,
    pub pages: u32,
    /// Each export's signature and body, by its name less `upright_`.
    functions: BTreeMap<&'static str, String>,
}

impl Wat {
    /// Does nothing, and never ends.
    pub fn new(id: &str) -> Self {
        let info = status!({
            "id": id, "title": "TEST", "revision": 1,
            "modes": [{"name": "one", "scored": true}, {"name": "two", "scored": true}],
            "options": [
                {"key": "z", "kind": "rule", "values": {"range": {"min": -9, "max": 9, "step": 1}}, "default": 0},
                {"key": "a", "kind": "rule", "values": {"names": ["x", "y", "w"]}, "default": 0},
            ],
            "sounds": [{"priority": 1, "parts": [{}]}, {"priority": 2, "parts": [{}]}],
        });
        Self { info, preamble: String::new(), pages: MEMORY_BYTES >> 16, functions: BTreeMap::new() }
            .with("v1", &format!("(i32.const {PORT})"))
            .with("info", &format!("(i32.const {INFO})"))
            .with("start", "")
            .with("step", "")
            .with("draw", &format!("(i32.const {PIXELS})"))
    }

    /// As [`Self::new`], in version 2 of the interface alone.
    pub fn version_2(id: &str) -> Self {
        Self::new(id).without("v1").with("v2", &format!("(i32.const {PORT})"))
    }

    pub fn with_preamble(mut self, preamble: &str) -> Self {
        self.preamble += preamble;
        self
    }

    /// Gives an export this body. It may use the local `$n`.
    pub fn with(self, name: &'static str, body: &str) -> Self {
        let signature = match name {
            "start" | "join" => "",
            "step_together" => "(param i32 i32)",
            "step" => "(param i32)",
            "draw" | "pilot_together" => "(param i32) (result i32)",
            "page" => "(param i32 i32 i32) (result i32)",
            _ => "(result i32)",
        };
        self.with_signature(name, &format!("{signature} (local $n i32) {body}"))
    }

    pub fn with_signature(mut self, name: &'static str, signature_and_body: &str) -> Self {
        self.functions.insert(name, signature_and_body.into());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.functions.remove(name);
        self
    }

    pub fn with_text(mut self, address: u32, text: &str) -> Self {
        self.preamble += &data(address, text);
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let Self { preamble, pages, .. } = self;
        let export = |(name, rest)| format!(r#"(func ${name} (export "upright_{name}") {rest})"#);
        let functions: String = self.functions.iter().map(export).collect();
        let info = data(INFO, &self.info.to_string());
        wat::parse_str(format!(
            r#"(module {preamble} (memory (export "memory") {pages}) {info} {functions})"#
        ))
        .unwrap()
    }

    pub fn load(&self) -> Result<Rom, Fault> {
        Rom::from_wasm(&self.bytes(), &Wasmtime::UNCACHED)
    }

    pub fn compiled(&self) -> CompiledFile {
        CompiledFile::new(&self.bytes(), &Wasmtime::UNCACHED).unwrap()
    }

    pub fn start(&self) -> Session {
        let rom = self.load().unwrap();
        rom.start(&Setup::new(rom.info(), 1)).unwrap()
    }
}

fn data(address: u32, text: &str) -> String {
    let escaped: String = text.bytes().map(|byte| format!("\\{byte:02x}")).collect();
    format!(r#"(data (i32.const {address}) "{escaped}")"#)
}

pub fn alone(controls: Controls) -> Tick {
    [controls, Controls::NONE].into()
}

/// Code that reads 32 bits of the port.
pub fn get(offset: u32) -> String {
    format!("(i32.load (i32.const {}))", PORT + offset)
}

/// Code that writes 32 bits of the port.
pub fn set(offset: u32, value: &str) -> String {
    format!("(i32.store (i32.const {}) {value})", PORT + offset)
}

/// Code that adds to the first player's score.
pub fn add_to_score(amount: &str) -> String {
    set(284, &format!("(i32.add {} {amount})", get(284)))
}

pub fn rack_of(rom: Rom) -> Rack {
    let mut rack = Rack::default();
    rack.insert(rom);
    rack
}

/// The text of the fault that `result` must be.
#[track_caller]
pub fn fault<T>(result: Result<T, Fault>) -> String {
    result.err().expect("a fault").0
}
