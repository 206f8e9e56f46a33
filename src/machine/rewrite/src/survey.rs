//! Validates a file, holds it to the limits, and notes what the rewriting needs to know of it.

use wasmparser::{
    Export, FuncType, FuncValidator, FunctionBody, GlobalType, Import, Operator, Parser, Payload, TypeRef,
    ValidPayload, Validator, ValidatorResources, WasmFeatures,
};

use crate::compile_cost::{self, FunctionCost};
use crate::limits::{
    MAX_BRANCH_TARGETS, MAX_FUNCTIONS, MAX_ITEMS, MAX_LOCALS, MAX_MEMORY_BYTES, MAX_PAGES, MAX_TABLE_ENTRIES,
    MAX_TABLES, MAX_VALUES, MIB,
};
use crate::throwing::THROW;
use crate::{Refusal, unsupported};

/// A file may use the longer encodings of multi-memory, though it has only one memory.
const FEATURES: WasmFeatures = WasmFeatures::WASM2
    .difference(WasmFeatures::SIMD)
    .union(WasmFeatures::TAIL_CALL)
    .union(WasmFeatures::EXTENDED_CONST)
    .union(WasmFeatures::MULTI_MEMORY);

#[derive(Default)]
pub(crate) struct Survey<'a> {
    pub types: Vec<FuncType>,
    pub imports: Vec<Import<'a>>,
    /// The index of each function's type, imported ones first.
    pub function_types: Vec<u32>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    pub start_function: Option<u32>,
    /// Of each function that is not imported.
    pub frames: Vec<Frame>,
    /// Whether any code changes a table or a segment, which a snapshot does not hold.
    pub changes_tables: bool,
    compile_cost: u64,
}

/// What one call of a function takes.
#[derive(Clone, Copy)]
pub(crate) struct Frame {
    /// Its parameters too.
    pub locals: u32,
    pub most_operands: u32,
    pub makes_calls: bool,
}

impl<'a> Survey<'a> {
    pub fn of(file: &'a [u8]) -> Result<Self, Refusal> {
        let (mut survey, mut validator) = (Self::default(), Validator::new_with_features(FEATURES));
        let mut parser = Parser::new(0);
        parser.set_features(FEATURES);
        for payload in parser.parse_all(file) {
            let payload = payload?;
            match validator.payload(&payload)? {
                ValidPayload::Func(function, body) => {
                    survey.note_function(function.into_validator(Default::default()), &body)?;
                }
                _ => survey.note_section(payload)?,
            }
        }
        Ok(survey)
    }

    /// Whether a call can end by a throw.
    pub fn throws(&self) -> bool {
        self.imports.iter().any(|import| import.name == THROW)
    }

    pub fn type_of(&self, function: u32) -> &FuncType {
        &self.types[self.function_types[function as usize] as usize]
    }

    fn note_section(&mut self, payload: Payload<'a>) -> Result<(), Refusal> {
        match payload {
            Payload::TypeSection(section) => {
                at_most(section.count(), MAX_FUNCTIONS, "types")?;
                for signature in section.into_iter_err_on_gc_types() {
                    let signature = signature?;
                    at_most(signature.params().len() as u32, MAX_VALUES, "parameters to a function")?;
                    at_most(signature.results().len() as u32, MAX_VALUES, "results from a function")?;
                    self.types.push(signature);
                }
            }
            Payload::ImportSection(section) => {
                at_most(section.count(), MAX_ITEMS, "imports")?;
                for import in section.into_imports() {
                    let import = import?;
                    if let TypeRef::Func(signature) = import.ty {
                        self.function_types.push(signature);
                    }
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(section) => {
                at_most(section.count(), MAX_FUNCTIONS, "functions")?;
                for signature in section {
                    self.function_types.push(signature?);
                }
            }
            Payload::TableSection(section) => {
                at_most(section.count(), MAX_TABLES, "tables")?;
                for table in section {
                    must_fit(table?.ty.initial, MAX_TABLE_ENTRIES)?;
                }
            }
            Payload::MemorySection(section) => {
                at_most(section.count(), 1, "memory")?;
                for memory in section {
                    must_fit(memory?.initial, MAX_PAGES)?;
                }
            }
            Payload::GlobalSection(section) => {
                at_most(section.count(), MAX_ITEMS, "globals")?;
                for global in section {
                    self.globals.push(global?.ty);
                }
            }
            Payload::ExportSection(section) => {
                self.exports = section.into_iter().collect::<Result<_, _>>()?
            }
            Payload::StartSection { func, .. } => self.start_function = Some(func),
            Payload::ElementSection(section) => at_most(section.count(), MAX_ITEMS, "element segments")?,
            Payload::DataSection(section) => at_most(section.count(), MAX_ITEMS, "data segments")?,
            _ => {}
        }
        Ok(())
    }

    fn note_function(
        &mut self,
        mut validator: FuncValidator<ValidatorResources>,
        body: &FunctionBody,
    ) -> Result<(), Refusal> {
        validator.read_locals(&mut body.get_binary_reader())?;
        let mut frame = Frame { locals: validator.len_locals(), most_operands: 0, makes_calls: false };
        at_most(frame.locals, MAX_LOCALS, "locals in a function")?;
        let mut cost = FunctionCost::new(self.throws());
        let mut operators = body.get_operators_reader()?;
        while !operators.eof() {
            let (operator, offset) = operators.read_with_offset()?;
            validator.op(offset, &operator)?;
            frame.most_operands = frame.most_operands.max(validator.operand_stack_height());
            cost.note(&operator);
            match operator {
                Operator::Call { .. } | Operator::CallIndirect { .. } => frame.makes_calls = true,
                Operator::BrTable { targets } => {
                    at_most(targets.len(), MAX_BRANCH_TARGETS, "targets in a br_table")?;
                }
                Operator::TableSet { .. }
                | Operator::TableGrow { .. }
                | Operator::TableFill { .. }
                | Operator::TableCopy { .. }
                | Operator::TableInit { .. }
                | Operator::ElemDrop { .. }
                | Operator::DataDrop { .. } => self.changes_tables = true,
                _ => {}
            }
        }
        operators.finish()?;
        self.frames.push(frame);
        self.compile_cost += cost.total(frame);
        if self.compile_cost > compile_cost::LIMIT {
            return Err(Refusal("it would take too long to compile; split up its largest functions".into()));
        }
        Ok(())
    }
}

fn at_most(count: u32, limit: u32, what: &str) -> Result<(), Refusal> {
    if count > limit { Err(Refusal(unsupported(format!("it has more than {limit} {what}")))) } else { Ok(()) }
}

fn must_fit(size: u64, limit: u64) -> Result<(), Refusal> {
    if size > limit {
        return Err(Refusal(format!("out of memory in start-up: over {} MiB", MAX_MEMORY_BYTES / MIB)));
    }
    Ok(())
}
