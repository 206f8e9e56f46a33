//! Random modules give the same results, traps, memory and globals before and after they are rewritten.

use arbitrary::Unstructured;
use upright_board::Dice;
use upright_rewrite::protocol::{CALL, Entry, MAX_FUEL, OWN_PREFIX};
use wasm_encoder::reencode::{self, Reencode};
use wasmtime::{Config, Engine, Extern, Func, Instance, Module, Store, Trap, Val, ValType};

/// `FUZZ_MODULES=100000` asks for a longer run.
const MODULES: u64 = 200;
/// A call that passes this many instructions as it is, is not compared.
const PATIENCE: u64 = 200_000;
/// No growth that succeeds passes the limits that the rewriting adds.
const MEMORY_BYTES: u64 = 4 << 16;

fn random_module(seed: u64) -> Vec<u8> {
    let config = wasm_smith::Config {
        max_imports: 0,
        min_types: 2,
        min_funcs: 3,
        max_funcs: 12,
        min_memories: 1,
        max_memories: 1,
        max_memory32_bytes: MEMORY_BYTES,
        memory_max_size_required: true,
        max_tables: 2,
        max_table_elements: 100,
        table_max_size_required: true,
        max_instructions: 400,
        export_everything: true,
        allow_start_export: false,
        // Most random code soon traps, so half of it is made not to.
        disallow_traps: seed.is_multiple_of(2),
        simd_enabled: false,
        relaxed_simd_enabled: false,
        gc_enabled: false,
        exceptions_enabled: false,
        threads_enabled: false,
        memory64_enabled: false,
        wide_arithmetic_enabled: false,
        custom_page_sizes_enabled: false,
        ..Default::default()
    };
    let mut dice = Dice::new(seed);
    let noise = Vec::from_iter((0..20_000).map(|_| dice.roll() as u8));
    let file = wasm_smith::Module::new(config, &mut Unstructured::new(&noise)).unwrap().to_bytes();
    let mut module = wasm_encoder::Module::new();
    NoExternrefs.parse_core_module(&mut module, wasmparser::Parser::new(0), &file).unwrap();
    module.finish()
}

/// This build of wasmtime could not run the original otherwise.
struct NoExternrefs;

impl Reencode for NoExternrefs {
    type Error = std::convert::Infallible;

    fn abstract_heap_type(
        &mut self,
        _: wasmparser::AbstractHeapType,
    ) -> Result<wasm_encoder::AbstractHeapType, reencode::Error> {
        Ok(wasm_encoder::AbstractHeapType::Func)
    }
}

/// A value's bits. Of a reference, only whether it is null.
fn bits(value: &Val) -> u64 {
    match *value {
        Val::I32(number) => number as u64,
        Val::I64(number) => number as u64,
        Val::F32(bits) => bits.into(),
        Val::F64(bits) => bits,
        _ => value.unwrap_funcref().is_some().into(),
    }
}

fn random_value(kind: &ValType, dice: &mut Dice) -> Val {
    let number = (u64::from(dice.roll() as u32) << 32 | u64::from(dice.roll() as u32)) >> dice.below(64);
    match kind {
        ValType::I32 => Val::I32(number as i32),
        ValType::I64 => Val::I64(number as i64),
        ValType::F32 => Val::F32(!number as u32),
        ValType::F64 => Val::F64(!number),
        _ => Val::FuncRef(None),
    }
}

struct Running {
    store: Store<()>,
    instance: Instance,
    prefix: &'static str,
}

impl Running {
    fn export(&mut self, name: &str) -> Extern {
        self.instance.get_export(&mut self.store, &format!("{}{name}", self.prefix)).unwrap()
    }

    fn call(&mut self, name: &str, arguments: &[Val]) -> Result<Vec<u64>, Trap> {
        let function = self.export(name).into_func().unwrap();
        let mut results = vec![Val::I32(0); function.ty(&self.store).results().len()];
        function
            .call(&mut self.store, arguments, &mut results)
            .map_err(|error| *error.downcast_ref::<Trap>().unwrap())?;
        Ok(results.iter().map(bits).collect())
    }

    fn control(&mut self, entry: Entry, argument: u32) -> u32 {
        let call = self.instance.get_typed_func(&mut self.store, CALL).unwrap();
        call.call(&mut self.store, (entry as u32, argument, 0, 0)).unwrap()
    }

    fn state(&mut self, name: &str) -> Vec<u8> {
        match self.export(name) {
            Extern::Global(global) => bits(&global.get(&mut self.store)).to_le_bytes().into(),
            Extern::Memory(memory) => memory.data(&self.store).into(),
            Extern::Table(table) => table.size(&self.store).to_le_bytes().into(),
            _ => Vec::new(),
        }
    }
}

/// How many calls were compared that returned, and that trapped.
fn compare(seed: u64, [plain, metered]: &[Engine; 2]) -> [u32; 2] {
    let file = random_module(seed);
    let module = Module::new(metered, &file).unwrap();
    let rewritten = Module::new(plain, upright_rewrite::rewrite_any_module(&file).unwrap()).unwrap();
    let (mut store, mut other_store) = (Store::new(metered, ()), Store::new(plain, ()));
    store.set_fuel(PATIENCE).unwrap();
    let host = Func::wrap(
        &mut other_store,
        |_: i32, _: i32, _: i32, _: i32, _: i32, _: i32, _: i32, _: i32, _: i32| 0,
    );
    let instances = (
        Instance::new(&mut store, &module, &[]),
        Instance::new(&mut other_store, &rewritten, &[host.into()]),
    );
    assert_eq!(instances.0.is_ok(), instances.1.is_ok(), "seed {seed}");
    let (Ok(instance), Ok(other)) = instances else { return [0; 2] };
    let mut before = Running { store, instance, prefix: "" };
    let mut after = Running { store: other_store, instance: other, prefix: OWN_PREFIX };

    let (mut dice, mut compared) = (Dice::new(seed), [0; 2]);
    for export in module.exports() {
        let Some(signature) = export.ty().func().cloned() else { continue };
        let arguments = Vec::from_iter(signature.params().map(|kind| random_value(&kind, &mut dice)));
        before.store.set_fuel(PATIENCE).unwrap();
        after.control(Entry::Refuel, MAX_FUEL as u32);
        let expected = before.call(export.name(), &arguments);
        if matches!(expected, Err(Trap::OutOfFuel | Trap::StackOverflow)) {
            break;
        }
        let found = after.call(export.name(), &arguments);
        // A growth that fails is a fault in a cartridge, as are calls that are nested too deep.
        if after.control(Entry::Stop, 0) != 0 {
            break;
        }
        assert_eq!(found, expected, "seed {seed}, {}", export.name());
        for part in module.exports() {
            assert!(after.state(part.name()) == before.state(part.name()), "seed {seed}, {}", part.name());
        }
        compared[usize::from(found.is_err())] += 1;
    }
    compared
}

#[test]
fn a_rewritten_module_gives_the_results_of_its_original() {
    // The original gets its one NaN from wasmtime, and the rewritten module from its own code.
    let metered = Engine::new(Config::new().consume_fuel(true).cranelift_nan_canonicalization(true)).unwrap();
    let engines = [Engine::default(), metered];
    let modules = std::env::var("FUZZ_MODULES").map_or(MODULES, |count| count.parse().unwrap());
    let [returned, trapped] = (0..modules)
        .map(|seed| compare(seed, &engines))
        .fold([0; 2], |sum, one| [sum[0] + one[0], sum[1] + one[1]]);
    println!("{returned} calls returned and {trapped} trapped");
    assert!(returned > 100 && trapped > 50, "{returned} calls returned and {trapped} trapped");
}
