//! The parts of a module, as rustc and wasm-bindgen write one.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, Element, ElementItems, ElementKind, Export, ExternalKind,
    FuncType, FunctionBody, Global, Import, KnownCustom, MemoryType, Name, NameSectionReader, Operator,
    Parser, Payload, TableType, TypeRef,
};

use super::ENTRIES;

/// The table that holds function pointers.
pub const FUNCTION_TABLE: u32 = 0;

#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    /// They are all functions, and take the first numbers.
    pub imports: Vec<Import<'a>>,
    /// The type of each function, imports included.
    pub function_types: Vec<u32>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<Global<'a>>,
    pub exports: Vec<Export<'a>>,
    /// The function in each slot of the function table.
    pub slots: BTreeMap<u32, u32>,
    pub bodies: BTreeMap<u32, FunctionBody<'a>>,
    pub segments: Vec<Segment<'a>>,
    /// Each function's name as the source has it.
    pub names: BTreeMap<u32, String>,
    pub custom_sections: Vec<CustomSectionReader<'a>>,
    /// Where the contents of the code section start in the file.
    pub code_position: usize,
    /// The same of the data section.
    pub data_position: usize,
}

/// Bytes that are in the memory from the start.
pub struct Segment<'a> {
    pub address: u32,
    /// Where they are in the file.
    pub position: usize,
    pub bytes: &'a [u8],
}

impl<'a> Module<'a> {
    pub fn parse(file: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        for payload in Parser::new(0).parse_all(file) {
            module.read(payload?)?;
        }
        Ok(module)
    }

    fn read(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => self.types = all(types.into_iter_err_on_gc_types())?,
            Payload::ImportSection(imports) => {
                self.imports = all(imports.into_imports())?;
                for import in &self.imports {
                    let TypeRef::Func(ty) = import.ty else {
                        bail!("the import {} is no function", import.name)
                    };
                    self.function_types.push(ty);
                }
            }
            Payload::FunctionSection(types) => self.function_types.extend(all(types)?),
            Payload::TableSection(tables) => {
                self.tables = all(tables)?.iter().map(|table| table.ty).collect()
            }
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => self.globals = all(globals)?,
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::ElementSection(elements) => {
                for element in elements {
                    self.read_slots(element?)?;
                }
            }
            Payload::CodeSectionStart { range, .. } => self.code_position = range.start,
            Payload::CodeSectionEntry(body) => {
                self.bodies.insert((self.imports.len() + self.bodies.len()) as u32, body);
            }
            Payload::DataSection(segments) => {
                self.data_position = segments.range().start;
                for segment in all(segments)? {
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("a passive data segment cannot be split");
                    };
                    let (bytes, position) = (segment.data, segment.range.end - segment.data.len());
                    self.segments.push(Segment { address: constant(&offset_expr)?, position, bytes });
                }
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Name(names) => self.read_names(names)?,
                _ => self.custom_sections.push(section),
            },
            Payload::Version { .. } | Payload::DataCountSection { .. } | Payload::End(_) => {}
            other => bail!("this section cannot be split: {other:?}"),
        }
        Ok(())
    }

    fn read_slots(&mut self, element: Element) -> Result<()> {
        let (
            ElementKind::Active { table_index: None | Some(FUNCTION_TABLE), offset_expr },
            ElementItems::Functions(functions),
        ) = (element.kind, element.items)
        else {
            bail!("only elements of the function table can be split");
        };
        self.slots.extend((constant(&offset_expr)?..).zip(all(functions)?));
        Ok(())
    }

    fn read_names(&mut self, names: NameSectionReader) -> Result<()> {
        for subsection in names {
            if let Name::Function(functions) = subsection? {
                for function in all(functions)? {
                    self.names
                        .insert(function.index, format!("{:#}", rustc_demangle::demangle(function.name)));
                }
            }
        }
        Ok(())
    }

    pub fn exported_functions(&self) -> impl Iterator<Item = u32> {
        self.exports.iter().filter(|export| export.kind == ExternalKind::Func).map(|export| export.index)
    }

    /// The function of each of the [`ENTRIES`].
    pub fn entries(&self) -> Result<Vec<u32>> {
        let find = |entry: &&str| {
            // One way of mangling names writes a method as `<Type>::method`.
            let found = self.names.iter().find(|(_, name)| name.replace(['<', '>'], "") == *entry);
            found
                .map(|(&function, _)| function)
                .with_context(|| format!("the module has no function {entry}"))
        };
        ENTRIES.iter().map(find).collect()
    }
}

pub fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> wasmparser::Result<Vec<T>> {
    items.into_iter().collect()
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("{other:?} is not a constant"),
    }
}
