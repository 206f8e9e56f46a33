//! Puts the rewritten module together.
//!
//! Its functions are, in order: the host's import, a stand-in for each of the file's imports, the file's own
//! functions, and `call`. So each of the file's function indices grows by one. Types and globals are added
//! after the file's own.

use wasm_encoder::reencode::{self, Reencode};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, DataCountSection, DataSection, ElementSection, EntityType, ExportKind,
    ExportSection, FunctionSection, GlobalSection, GlobalType, ImportSection, MemorySection, Module,
    TableSection, TypeSection, ValType,
};
use wasmparser::{Parser, Payload};

use crate::body::Results;
use crate::limits::{MAX_PAGES, MAX_TABLE_ENTRIES};
use crate::protocol::{CALL, HOST, HOST_PARAMETERS, Import, MEMORY, OWN_PREFIX};
use crate::survey::Survey;
use crate::{added, body, throwing, unsupported};

pub(crate) type Error = reencode::Error;

pub(crate) const HOST_FUNCTION: u32 = 0;

/// The indices of the globals that are added.
#[derive(Clone, Copy)]
pub(crate) struct Counters {
    /// An `i64`, which is negative once the fuel has run out.
    pub fuel: u32,
    /// An `i64` that measures the calls under way, as [`body::EMPTY_STACK`] explains.
    pub stack: u32,
    /// An `i32`: a [`Stop`](crate::protocol::Stop), or 0.
    pub stop: u32,
}

/// Copies the parts of a module that change only in their indices and limits.
pub(crate) struct Copier;

impl Reencode for Copier {
    type Error = std::convert::Infallible;

    fn function_index(&mut self, function: u32) -> Result<u32, Error> {
        Ok(function + 1)
    }

    /// A cartridge is never given an `externref`, so each is null, and a null `funcref` does as well. An
    /// engine then needs no garbage collector.
    fn abstract_heap_type(
        &mut self,
        _: wasmparser::AbstractHeapType,
    ) -> Result<wasm_encoder::AbstractHeapType, Error> {
        Ok(wasm_encoder::AbstractHeapType::Func)
    }

    fn memory_type(&mut self, memory: wasmparser::MemoryType) -> Result<wasm_encoder::MemoryType, Error> {
        let maximum = Some(memory.maximum.map_or(MAX_PAGES, |own| own.min(MAX_PAGES)));
        Ok(reencode::utils::memory_type(self, wasmparser::MemoryType { maximum, ..memory }))
    }

    fn table_type(&mut self, table: wasmparser::TableType) -> Result<wasm_encoder::TableType, Error> {
        let maximum = Some(table.maximum.map_or(MAX_TABLE_ENTRIES, |own| own.min(MAX_TABLE_ENTRIES)));
        reencode::utils::table_type(self, wasmparser::TableType { maximum, ..table })
    }
}

#[derive(Default)]
struct Sections {
    types: TypeSection,
    imports: ImportSection,
    functions: FunctionSection,
    tables: TableSection,
    memories: MemorySection,
    globals: GlobalSection,
    exports: ExportSection,
    elements: ElementSection,
    code: CodeSection,
    data: DataSection,
}

pub(crate) fn rewrite(file: &[u8], survey: &Survey) -> Result<Vec<u8>, String> {
    let first_added = survey.globals.len() as u32;
    let counters = Counters { fuel: first_added, stack: first_added + 1, stop: first_added + 2 };
    let mut sections = Sections::default();
    for import in &survey.imports {
        sections.code.function(&match Import::named(import.name) {
            Some(import) => added::import_stand_in(import, counters),
            None => throwing::stand_in(import.name, survey, counters),
        });
    }
    sections.copy(file, survey, counters).map_err(unsupported)?;
    sections.add_host_and_call(survey, counters);
    Ok(sections.finish())
}

impl Sections {
    fn copy(&mut self, file: &[u8], survey: &Survey, counters: Counters) -> Result<(), Error> {
        let mut functions = survey.frames.iter().zip(survey.imports.len() as u32..);
        let throws = survey.throws();
        for payload in Parser::new(0).parse_all(file) {
            match payload? {
                Payload::TypeSection(section) => Copier.parse_type_section(&mut self.types, section)?,
                Payload::TableSection(section) => Copier.parse_table_section(&mut self.tables, section)?,
                Payload::MemorySection(section) => {
                    Copier.parse_memory_section(&mut self.memories, section)?
                }
                Payload::GlobalSection(section) => Copier.parse_global_section(&mut self.globals, section)?,
                Payload::ElementSection(section) => {
                    Copier.parse_element_section(&mut self.elements, section)?
                }
                Payload::DataSection(section) => Copier.parse_data_section(&mut self.data, section)?,
                Payload::CodeSectionEntry(code) => {
                    let (&frame, function) = functions.next().expect("the survey saw the same functions");
                    let kinds = survey.type_of(function).results();
                    let results = Results { block: self.block_that_gives(kinds)?, kinds };
                    self.code.function(&body::rewrite(&code, frame, results, counters, throws)?);
                }
                _ => {}
            }
        }
        for &signature in &survey.function_types {
            self.functions.function(signature);
        }
        // They stay, since `ref.func` may name a function that only an export declares.
        for export in &survey.exports {
            let index = Copier.external_index(export.kind, export.index)?;
            self.exports.export(
                &format!("{OWN_PREFIX}{}", export.name),
                Copier.export_kind(export.kind)?,
                index,
            );
        }
        Ok(())
    }

    fn block_that_gives(&mut self, results: &[wasmparser::ValType]) -> Result<BlockType, Error> {
        Ok(match Copier.val_types(results.to_vec())?[..] {
            [] => BlockType::Empty,
            [result] => BlockType::Result(result),
            ref several => BlockType::FunctionType(self.add_type(&[], several)),
        })
    }

    fn add_type(&mut self, parameters: &[ValType], results: &[ValType]) -> u32 {
        self.types.ty().function(parameters.iter().copied(), results.iter().copied());
        self.types.len() - 1
    }

    fn add_host_and_call(&mut self, survey: &Survey, counters: Counters) {
        let host_type = self.add_type(&[ValType::I32; HOST_PARAMETERS], &[ValType::I32]);
        self.imports.import(HOST.0, HOST.1, EntityType::Function(host_type));

        let call_type = self.add_type(&[ValType::I32; 4], &[ValType::I32]);
        self.functions.function(call_type);
        self.code.function(&added::call(survey, counters));
        self.exports.export(CALL, ExportKind::Func, HOST_FUNCTION + self.functions.len());
        self.exports.export(MEMORY, ExportKind::Memory, 0);

        let mutable = |val_type| GlobalType { val_type, mutable: true, shared: false };
        self.globals.global(mutable(ValType::I64), &ConstExpr::i64_const(0));
        self.globals.global(mutable(ValType::I64), &ConstExpr::i64_const(body::EMPTY_STACK));
        self.globals.global(mutable(ValType::I32), &ConstExpr::i32_const(0));
    }

    fn finish(self) -> Vec<u8> {
        let mut module = Module::new();
        module.section(&self.types).section(&self.imports).section(&self.functions).section(&self.tables);
        module.section(&self.memories).section(&self.globals).section(&self.exports).section(&self.elements);
        module.section(&DataCountSection { count: self.data.len() }).section(&self.code).section(&self.data);
        module.finish()
    }
}
