//! A compiled module and its running copies, as the rack wants them.

use upright_rack::engine::{self, HOST_FAILED, Host, Memory, Trap};
use upright_rewrite::InitialMemory;
use upright_rewrite::protocol::{CALL, MEMORY};
use wasmtime::{Caller, Func, Store, TypedFunc};

pub(crate) struct Compiled {
    pub module: wasmtime::Module,
    pub memory: InitialMemory,
}

#[derive(Default)]
struct StoreData {
    /// The caller's, for the length of a call.
    host: Host,
    memory: Option<wasmtime::Memory>,
}

struct Running {
    store: Store<StoreData>,
    memory: wasmtime::Memory,
    call: TypedFunc<(u32, u32, u32, u32), u32>,
}

/// The memory as an import gets it.
struct Bytes<'a>(&'a mut [u8]);

impl engine::Module for Compiled {
    fn instantiate(&self) -> Result<Box<dyn engine::Instance>, Trap> {
        let mut store = Store::new(self.module.engine(), StoreData::default());
        let import = |mut caller: Caller<StoreData>, import, fuel, a, b, c, d, e, f, g| {
            let Some(memory) = caller.data().memory else { return HOST_FAILED };
            let (bytes, data) = memory.data_and_store_mut(&mut caller);
            data.host.serve(&mut Bytes(bytes), [import, fuel, a, b, c, d, e, f, g])
        };
        let import = Func::wrap(&mut store, import);
        let instance = wasmtime::Instance::new(&mut store, &self.module, &[import.into()]).map_err(cause)?;
        let memory = instance.get_memory(&mut store, MEMORY).expect("a rewritten module exports it");
        let call = instance.get_typed_func(&mut store, CALL).expect("a rewritten module exports it");
        memory.grow(&mut store, self.memory.pages_to_add).map_err(cause)?;
        for (address, bytes) in &self.memory.segments {
            memory.write(&mut store, *address, bytes).map_err(|_| Trap::BadPointer)?;
        }
        store.data_mut().memory = Some(memory);
        Ok(Box::new(Running { store, memory, call }))
    }
}

impl engine::Instance for Running {
    fn call(&mut self, arguments: [u32; 4], host: &mut Host) -> Result<u32, Trap> {
        std::mem::swap(host, &mut self.store.data_mut().host);
        let result = self.call.call(&mut self.store, arguments.into());
        std::mem::swap(host, &mut self.store.data_mut().host);
        result.map_err(cause)
    }
}

fn cause(error: wasmtime::Error) -> Trap {
    use wasmtime::Trap::*;
    match error.downcast_ref() {
        Some(UnreachableCodeReached) => Trap::Unreachable,
        Some(IntegerDivisionByZero) => Trap::DivideByZero,
        Some(IntegerOverflow | BadConversionToInteger) => Trap::Overflow,
        Some(StackOverflow) => Trap::StackOverflow,
        Some(_) => Trap::BadPointer,
        // All else that can fail is the mapping of memory.
        None => Trap::OutOfMemory,
    }
}

impl Memory for Running {
    fn size(&self) -> usize {
        self.memory.data_size(&self.store)
    }

    fn read(&self, address: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.memory.data(&self.store)[address..][..into.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        Bytes(self.memory.data_mut(&mut self.store)).write(address, bytes);
    }

    fn in_place(&mut self) -> Option<&mut [u8]> {
        Some(self.memory.data_mut(&mut self.store))
    }
}

impl Memory for Bytes<'_> {
    fn size(&self) -> usize {
        self.0.len()
    }

    fn read(&self, address: usize, into: &mut [u8]) {
        into.copy_from_slice(&self.0[address..][..into.len()]);
    }

    fn write(&mut self, address: usize, bytes: &[u8]) {
        self.0[address..][..bytes.len()].copy_from_slice(bytes);
    }

    fn in_place(&mut self) -> Option<&mut [u8]> {
        Some(self.0)
    }
}
