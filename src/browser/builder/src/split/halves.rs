//! Writes the two modules.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::Result;
use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind, ExportSection,
    Function, FunctionSection, GlobalSection, ImportSection, MemorySection, TableSection, TableType,
    TypeSection,
};

use super::calls::Functions;
use super::linked::Deferred;
use super::module::{FUNCTION_TABLE, Module};

/// page/load.js hands games.wasm the exports of machine.wasm under this name.
const IMPORTED_FROM: &str = "machine";

pub fn machine(module: &Module, functions: &Functions, deferred: &Deferred) -> Result<Vec<u8>> {
    let mut numbers = Renumbering::to((0..module.imports.len() as u32).chain(functions.of_machine.clone()));

    let mut imports = ImportSection::new();
    for import in &module.imports {
        imports.import(import.module, import.name, numbers.entity_type(import.ty)?);
    }
    let mut tables = TableSection::new();
    for table in table_types(module, functions, &mut numbers)? {
        tables.table(table);
    }
    let mut memories = MemorySection::new();
    for &memory in &module.memories {
        memories.memory(numbers.memory_type(memory)?);
    }
    let mut globals = GlobalSection::new();
    for global in &module.globals {
        numbers.parse_global(&mut globals, global.clone())?;
    }
    let mut exports = ExportSection::new();
    for &export in &module.exports {
        numbers.parse_export(&mut exports, export)?;
    }
    for (name, (kind, index, _)) in shared(module, functions, &mut numbers)?.into_iter().enumerate() {
        exports.export(&name.to_string(), kind, index);
    }
    let mut code = CodeSection::new();
    for function in &functions.of_machine {
        match entry_slots(module, functions).find(|(_, entry)| entry == function) {
            Some((slot, entry)) => _ = code.function(&stub(module, entry, slot)),
            None => numbers.parse_function_body(&mut code, module.bodies[function].clone())?,
        }
    }

    let mut file = wasm_encoder::Module::new();
    file.section(&types(module, &mut numbers)?)
        .section(&imports)
        .section(&declarations(module, &functions.of_machine))
        .section(&tables)
        .section(&memories)
        .section(&globals)
        .section(&exports)
        .section(&elements(slots(module).filter(|&(slot, _)| !deferred.has_slot(slot)), &numbers))
        .section(&code)
        .section(&data(module, |address| !deferred.has_address(address)));
    Ok(file.finish())
}

pub fn games(module: &Module, functions: &Functions, deferred: &Deferred) -> Result<Vec<u8>> {
    let mut numbers = Renumbering::to(functions.shared.iter().chain(&functions.of_games).copied());

    let mut imports = ImportSection::new();
    for (name, (_, _, ty)) in shared(module, functions, &mut numbers)?.into_iter().enumerate() {
        imports.import(IMPORTED_FROM, &name.to_string(), ty);
    }
    let slots =
        slots(module).filter(|&(slot, _)| deferred.has_slot(slot)).chain(entry_slots(module, functions));
    let mut code = CodeSection::new();
    for function in &functions.of_games {
        numbers.parse_function_body(&mut code, module.bodies[function].clone())?;
    }

    let mut file = wasm_encoder::Module::new();
    file.section(&types(module, &mut numbers)?)
        .section(&imports)
        .section(&declarations(module, &functions.of_games))
        .section(&elements(slots, &numbers))
        .section(&code)
        .section(&data(module, |address| deferred.has_address(address)));
    Ok(file.finish())
}

/// Each function's number in one half, by its number in the whole module. No other numbers change.
struct Renumbering(HashMap<u32, u32>);

impl Renumbering {
    fn to(order: impl Iterator<Item = u32>) -> Self {
        Self(order.zip(0..).collect())
    }
}

impl Reencode for Renumbering {
    type Error = Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, reencode::Error> {
        Ok(self.0[&function])
    }
}

/// All that games.wasm imports, with its number in one half. The name of each is its place in this list.
fn shared(
    module: &Module,
    functions: &Functions,
    numbers: &mut Renumbering,
) -> Result<Vec<(ExportKind, u32, EntityType)>> {
    let mut shared = Vec::new();
    for (table, index) in table_types(module, functions, numbers)?.into_iter().zip(0..) {
        shared.push((ExportKind::Table, index, table.into()));
    }
    for (&memory, index) in module.memories.iter().zip(0..) {
        shared.push((ExportKind::Memory, index, numbers.memory_type(memory)?.into()));
    }
    for (global, index) in module.globals.iter().zip(0..) {
        shared.push((ExportKind::Global, index, numbers.global_type(global.ty)?.into()));
    }
    for function in &functions.shared {
        let ty = EntityType::Function(module.function_types[*function as usize]);
        shared.push((ExportKind::Func, numbers.0[function], ty));
    }
    Ok(shared)
}

fn slots(module: &Module) -> impl Iterator<Item = (u32, u32)> {
    module.slots.iter().map(|(&slot, &function)| (slot, function))
}

/// Each entry gets a new slot at the end of the function table, which games.wasm fills.
fn entry_slots(module: &Module, functions: &Functions) -> impl Iterator<Item = (u32, u32)> {
    (module.tables[FUNCTION_TABLE as usize].initial as u32..).zip(functions.entries.iter().copied())
}

fn table_types(module: &Module, functions: &Functions, numbers: &mut Renumbering) -> Result<Vec<TableType>> {
    let mut tables: Vec<_> =
        module.tables.iter().map(|&ty| numbers.table_type(ty)).collect::<Result<_, _>>()?;
    let table = &mut tables[FUNCTION_TABLE as usize];
    table.minimum += functions.entries.len() as u64;
    table.maximum = Some(table.minimum);
    Ok(tables)
}

/// Passes an entry's arguments on to the function in its slot.
fn stub(module: &Module, entry: u32, slot: u32) -> Function {
    let ty = module.function_types[entry as usize];
    let mut stub = Function::new([]);
    for parameter in 0..module.types[ty as usize].params().len() {
        stub.instructions().local_get(parameter as u32);
    }
    stub.instructions().i32_const(slot as i32).call_indirect(FUNCTION_TABLE, ty).end();
    stub
}

fn types(module: &Module, numbers: &mut Renumbering) -> Result<TypeSection> {
    let mut section = TypeSection::new();
    for ty in &module.types {
        section.ty().func_type(&numbers.func_type(ty.clone())?);
    }
    Ok(section)
}

fn declarations(module: &Module, functions: &[u32]) -> FunctionSection {
    let mut section = FunctionSection::new();
    for &function in functions {
        section.function(module.function_types[function as usize]);
    }
    section
}

fn elements(slots: impl Iterator<Item = (u32, u32)>, numbers: &Renumbering) -> ElementSection {
    let mut section = ElementSection::new();
    for (first, functions) in runs(slots.map(|(slot, function)| (slot, numbers.0[&function]))) {
        section.active(None, &ConstExpr::i32_const(first as i32), Elements::Functions(functions.into()));
    }
    section
}

fn data(module: &Module, is_wanted: impl Fn(u32) -> bool) -> DataSection {
    let bytes =
        module.segments.iter().flat_map(|segment| (segment.address..).zip(segment.bytes.iter().copied()));
    let mut section = DataSection::new();
    for (address, bytes) in runs(bytes.filter(|&(address, _)| is_wanted(address))) {
        section.active(0, &ConstExpr::i32_const(address as i32), bytes);
    }
    section
}

/// Groups values whose places follow one another, and gives the first place of each group.
fn runs<T>(values: impl Iterator<Item = (u32, T)>) -> Vec<(u32, Vec<T>)> {
    let mut runs: Vec<(u32, Vec<T>)> = Vec::new();
    for (place, value) in values {
        match runs.last_mut() {
            Some((first, run)) if *first + run.len() as u32 == place => run.push(value),
            _ => runs.push((place, vec![value])),
        }
    }
    runs
}
