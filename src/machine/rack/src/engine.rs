//! What the rack needs of a WebAssembly engine, which a host brings.
//!
//! An engine runs only [rewritten](upright_rewrite::rewrite) modules. Those keep to every limit by themselves,
//! so all engines give the same results.

pub use upright_rewrite::protocol::{HOST_FAILED, HOST_PARAMETERS};

pub use crate::wasm::Host;

/// Compiles cartridge files.
pub trait Engine: Send + Sync {
    /// Rewrites a file, and compiles the result. The error says what is wrong with the file.
    fn compile(&self, file: &[u8]) -> Result<Box<dyn Module>, String>;
}

/// A rewritten module, compiled.
pub trait Module: Send + Sync {
    /// A copy in which no code has run.
    fn instantiate(&self) -> Result<Box<dyn Instance>, Trap>;
}

/// A running copy of a module.
pub trait Instance: Memory {
    /// Calls its export `call`. Each call of its import goes to [`Host::serve`].
    fn call(&mut self, arguments: [u32; 4], host: &mut Host) -> Result<u32, Trap>;
}

/// An instance's memory. The rack reads and writes only inside it.
pub trait Memory {
    /// In bytes.
    fn size(&self) -> usize;

    /// Copies bytes out of it.
    fn read(&self, address: usize, into: &mut [u8]);

    /// Copies bytes into it.
    fn write(&mut self, address: usize, bytes: &[u8]);

    /// All of it, to be worked on in place. None in a browser, where it is outside the machine's own memory.
    fn in_place(&mut self) -> Option<&mut [u8]>;
}

/// Why an engine stopped a module. These are the causes that every engine tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// It ran `unreachable`, as it also does at each of its limits.
    Unreachable,
    /// A load, a store, an indirect call or a segment was out of bounds.
    BadPointer,
    /// It divided an integer by zero.
    DivideByZero,
    /// A quotient, or a float that it converted, does not fit an integer.
    Overflow,
    /// The engine's own stack was full.
    StackOverflow,
    /// The system had no memory for it.
    OutOfMemory,
}
