//! Runs cartridge files on the browser's own engine, through ../page/engine.js.

use std::cell::Cell;

use upright_rack::engine::{Engine, HOST_FAILED, Host, Instance, Memory, Module, Trap};
use upright_rack::{Fault, Rom};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A `.wasm` file, and its rewritten module. */
export interface CompiledFile {
  file: Uint8Array;
  instantiate(): CartridgeInstance;
}
/** What `instantiate` and `call` throw is the name of a trap. */
export interface CartridgeInstance {
  call(entry: number, a: number, b: number, c: number): number;
  size(): number;
  /** The second address is in the machine's own memory. */
  copyOut(address: number, to: number, length: number): void;
  copyIn(address: number, from: number, length: number): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    /// A file that the page has rewritten and compiled, between frames.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "CompiledFile")]
    pub type CompiledFile;
    #[wasm_bindgen(method, getter)]
    fn file(this: &CompiledFile) -> Vec<u8>;
    #[wasm_bindgen(method, catch, js_name = instantiate)]
    fn new_instance(this: &CompiledFile) -> Result<CartridgeInstance, JsValue>;

    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "CartridgeInstance")]
    type CartridgeInstance;
    #[wasm_bindgen(method, catch, js_name = call)]
    fn call_export(this: &CartridgeInstance, entry: u32, a: u32, b: u32, c: u32) -> Result<u32, JsValue>;
    #[wasm_bindgen(method, js_name = size)]
    fn memory_bytes(this: &CartridgeInstance) -> usize;
    #[wasm_bindgen(method, js_name = copyOut)]
    fn copy_out(this: &CartridgeInstance, address: usize, to: *mut u8, length: usize);
    #[wasm_bindgen(method, js_name = copyIn)]
    fn copy_in(this: &CartridgeInstance, address: usize, from: *const u8, length: usize);
}

thread_local! {
    /// The instance that is being called, and its host. An import takes them out while it works, so a stack
    /// that overflows in one leaves nothing borrowed.
    static CALLED: Cell<Option<(CartridgeInstance, Host)>> = const { Cell::new(None) };
}

/// The import of every rewritten module.
#[wasm_bindgen(js_name = serveImport)]
#[expect(clippy::too_many_arguments, reason = "they are the import's")]
pub fn serve_import(import: i32, fuel: i32, a: i32, b: i32, c: i32, d: i32, e: i32, f: i32, g: i32) -> i32 {
    let Some((mut instance, mut host)) = CALLED.take() else { return HOST_FAILED };
    let result = host.serve(&mut instance, [import, fuel, a, b, c, d, e, f, g]);
    CALLED.set(Some((instance, host)));
    result
}

impl CompiledFile {
    // The builder finds it by its name, and moves all that only it reaches into games.wasm.
    #[inline(never)]
    pub(crate) fn rom(&self) -> Result<Rom, Fault> {
        Rom::from_wasm(&self.file(), self)
    }
}

/// It is the engine for its own file, which it has compiled already.
impl Engine for CompiledFile {
    fn compile(&self, _: &[u8]) -> Result<Box<dyn Module>, String> {
        Ok(Box::new(self.clone()))
    }
}

impl Module for CompiledFile {
    fn instantiate(&self) -> Result<Box<dyn Instance>, Trap> {
        Ok(Box::new(self.new_instance().map_err(trap)?))
    }
}

impl Instance for CartridgeInstance {
    fn call(&mut self, [entry, a, b, c]: [u32; 4], host: &mut Host) -> Result<u32, Trap> {
        CALLED.set(Some((self.clone(), std::mem::take(host))));
        let result = self.call_export(entry, a, b, c);
        *host = CALLED.take().map(|(_, host)| host).unwrap_or_default();
        result.map_err(trap)
    }
}

impl Memory for CartridgeInstance {
    fn size(&self) -> usize {
        self.memory_bytes()
    }

    fn read(&self, address: usize, into: &mut [u8]) {
        self.copy_out(address, into.as_mut_ptr(), into.len());
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.copy_in(address, bytes.as_ptr(), bytes.len());
    }

    fn in_place(&mut self) -> Option<&mut [u8]> {
        None
    }
}

fn trap(name: JsValue) -> Trap {
    match name.as_string().as_deref() {
        Some("Unreachable") => Trap::Unreachable,
        Some("BadPointer") => Trap::BadPointer,
        Some("DivideByZero") => Trap::DivideByZero,
        Some("Overflow") => Trap::Overflow,
        Some("StackOverflow") => Trap::StackOverflow,
        _ => Trap::OutOfMemory,
    }
}
