//! Finds the data and the table slots that can wait for games.wasm.
//!
//! In code and data, a pointer is a number like any other. The linker's relocations say which numbers are pointers,
//! and to what.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use anyhow::{Result, ensure};
use wasmparser::{KnownCustom, Linking, RelocationType, SymbolFlags, SymbolInfo};

use super::module::{Module, all};

/// The bytes of the file that a function or a piece of data takes.
type Span = Range<usize>;

/// What no export reaches, except through an entry.
pub struct Deferred {
    slots: BTreeSet<u32>,
    /// For each address up to the end of the data.
    is_address_deferred: Vec<bool>,
}

impl Deferred {
    pub fn of(module: &Module) -> Result<Self> {
        let reached = reached_from_exports(module)?;
        let is_deferred =
            |function: &u32| body(module, *function).is_some_and(|span| !reached.contains(&span));
        let slots = module.slots.iter().filter(|(_, function)| is_deferred(function)).map(|(&slot, _)| slot);

        let mut is_address_deferred = Vec::new();
        for segment in &module.segments {
            is_address_deferred.resize(segment.address as usize, false);
            is_address_deferred.resize(segment.address as usize + segment.bytes.len(), true);
            let in_file = segment.position..segment.position + segment.bytes.len();
            for span in reached.iter().filter(|span| in_file.contains(&span.start)) {
                let address = segment.address as usize + span.start - segment.position;
                is_address_deferred[address..][..span.len()].fill(false);
            }
        }
        Ok(Self { slots: slots.collect(), is_address_deferred })
    }

    pub fn has_slot(&self, slot: u32) -> bool {
        self.slots.contains(&slot)
    }

    pub fn has_address(&self, address: u32) -> bool {
        self.is_address_deferred.get(address as usize) == Some(&true)
    }
}

/// It has the entries themselves, but not what they point at.
fn reached_from_exports(module: &Module) -> Result<HashSet<Span>> {
    let symbols = symbols(module)?;
    let pointers = pointers(module, &symbols)?;
    ensure!(!pointers.is_empty(), "the module was linked without --emit-relocs");

    let exported_data = symbols.iter().filter(
        |symbol| matches!(symbol, SymbolInfo::Data { flags, .. } if flags.contains(SymbolFlags::EXPORTED)),
    );
    let mut pending = Vec::from_iter(exported_data.filter_map(|symbol| span(module, symbol)));
    pending.extend(module.exported_functions().filter_map(|function| body(module, function)));
    let mut reached =
        HashSet::from_iter(module.entries()?.into_iter().filter_map(|entry| body(module, entry)));
    while let Some(span) = pending.pop() {
        if reached.insert(span.clone()) {
            pending.extend(pointers.range(span).map(|(_, target)| target.clone()));
        }
    }
    Ok(reached)
}

fn symbols<'a>(module: &Module<'a>) -> Result<Vec<SymbolInfo<'a>>> {
    let mut symbols = Vec::new();
    for section in &module.custom_sections {
        let KnownCustom::Linking(linking) = section.as_known() else { continue };
        for subsection in linking {
            if let Linking::SymbolTable(table) = subsection? {
                symbols.extend(all(table)?);
            }
        }
    }
    Ok(symbols)
}

/// What each call or pointer leads to, by its position in the file.
fn pointers(module: &Module, symbols: &[SymbolInfo]) -> Result<BTreeMap<usize, Span>> {
    let mut pointers = BTreeMap::new();
    for section in &module.custom_sections {
        let (start, relocations) = match (section.name(), section.as_known()) {
            ("reloc.CODE", KnownCustom::Reloc(relocations)) => (module.code_position, relocations),
            ("reloc.DATA", KnownCustom::Reloc(relocations)) => (module.data_position, relocations),
            _ => continue,
        };
        for relocation in all(relocations.entries())? {
            // That one kind has the number of a type, and not of a symbol.
            if relocation.ty != RelocationType::TypeIndexLeb
                && let Some(target) = span(module, &symbols[relocation.index as usize])
            {
                pointers.insert(start + relocation.offset as usize, target);
            }
        }
    }
    Ok(pointers)
}

/// None for what takes no bytes of the file, such as an import, or data that starts as zeros.
fn span(module: &Module, symbol: &SymbolInfo) -> Option<Span> {
    match *symbol {
        SymbolInfo::Func { index, .. } => body(module, index),
        SymbolInfo::Data { symbol: Some(data), .. } => {
            let start = module.segments.get(data.index as usize)?.position + data.offset as usize;
            Some(start..start + data.size as usize)
        }
        _ => None,
    }
}

fn body(module: &Module, function: u32) -> Option<Span> {
    module.bodies.get(&function).map(|body| body.range())
}
