//! Checks that a module has the imports and exports of a cartridge.

use wasmparser::{ExternalKind, FuncType, TypeRef, ValType};

use crate::protocol::{Entry, Import, Version};
use crate::survey::Survey;
use crate::throwing::{THROW, TRIED_EXPORT, TRY_CALL};

/// A cartridge names each interface that it has by exporting this, followed by the version.
const VERSION_PREFIX: &str = "upright_v";
/// The module that a cartridge imports from.
const IMPORTS: &str = "upright";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Required,
    Optional,
    /// Version 1 ignores it.
    OptionalInVersion2,
}

/// Each export, with how many parameters and results it has.
const EXPORTS: [(Entry, usize, usize, Need); 15] = [
    (Entry::Info, 0, 1, Need::Required),
    (Entry::Check, 0, 1, Need::Optional),
    (Entry::Start, 0, 0, Need::Required),
    (Entry::Step, 1, 0, Need::Required),
    (Entry::Draw, 1, 1, Need::Required),
    (Entry::Page, 3, 1, Need::Optional),
    (Entry::Pilot, 0, 1, Need::Optional),
    (Entry::Status, 0, 1, Need::Optional),
    (Entry::StepTogether, 2, 0, Need::OptionalInVersion2),
    (Entry::Join, 0, 0, Need::OptionalInVersion2),
    (Entry::PilotTogether, 1, 1, Need::OptionalInVersion2),
    (Entry::Summary, 0, 1, Need::OptionalInVersion2),
    (Entry::Trace, 0, 1, Need::OptionalInVersion2),
    (Entry::Notes, 0, 1, Need::OptionalInVersion2),
    (Entry::PlugIn, 0, 1, Need::Required),
];

pub(crate) fn check_interface(survey: &Survey) -> Result<(), String> {
    let version = version(survey).ok_or_else(|| why_it_has_no_version(survey))?;
    check_imports(survey, version)?;
    for (entry, parameters, results, need) in exports_of(version) {
        let name = export_name(entry, version);
        match exported_function(survey, &name) {
            Some(function) if !takes(survey.type_of(function), parameters, results) => {
                return Err(format!("{name} has the wrong signature"));
            }
            None if need == Need::Required => return Err(format!("it does not export {name}")),
            _ => {}
        }
    }
    let is_memory =
        |export: &wasmparser::Export| export.name == "memory" && export.kind == ExternalKind::Memory;
    if survey.exports.iter().any(is_memory) { Ok(()) } else { Err("it does not export memory".into()) }
}

/// The newest that both it and we have.
pub(crate) fn version(survey: &Survey) -> Option<Version> {
    let has = |number| versions(survey).any(|version| version == number);
    has(2).then_some(Version::Two).or(has(1).then_some(Version::One))
}

/// The function behind each entry that the module has.
pub(crate) fn entries(survey: &Survey) -> Vec<(Entry, u32)> {
    let exported = version(survey).into_iter().flat_map(|version| {
        exports_of(version).filter_map(move |(entry, ..)| {
            Some((entry, exported_function(survey, &export_name(entry, version))?))
        })
    });
    exported.chain(survey.start_function.map(|function| (Entry::StartUp, function))).collect()
}

fn exports_of(version: Version) -> impl Iterator<Item = (Entry, usize, usize, Need)> {
    EXPORTS.into_iter().filter(move |&(.., need)| version == Version::Two || need != Need::OptionalInVersion2)
}

fn export_name(entry: Entry, version: Version) -> String {
    match (entry, version) {
        (Entry::PlugIn, Version::One) => format!("{VERSION_PREFIX}1"),
        (Entry::PlugIn, Version::Two) => format!("{VERSION_PREFIX}2"),
        _ => format!("upright_{}", entry.name()),
    }
}

pub(crate) fn exported_function(survey: &Survey, name: &str) -> Option<u32> {
    let export =
        survey.exports.iter().find(|export| export.name == name && export.kind == ExternalKind::Func);
    export.map(|export| export.index)
}

/// Whether a function has this many parameters and results, all of them `i32`.
fn takes(signature: &FuncType, parameters: usize, results: usize) -> bool {
    let are = |values: &[ValType], count| {
        values.len() == count && values.iter().all(|&value| value == ValType::I32)
    };
    are(signature.params(), parameters) && are(signature.results(), results)
}

fn versions(survey: &Survey) -> impl Iterator<Item = u64> {
    survey.exports.iter().filter_map(|export| export.name.strip_prefix(VERSION_PREFIX)?.parse().ok())
}

fn why_it_has_no_version(survey: &Survey) -> String {
    // The WASM-4 console gives a cartridge its memory, and calls its `update` in each frame.
    let is_for_wasm_4 = survey.imports.iter().any(|import| (import.module, import.name) == ("env", "memory"))
        && exported_function(survey, "update").is_some();
    match versions(survey).filter(|&version| version > 2).min() {
        Some(newer) => format!("it is for the newer interface {newer}; update Upright"),
        None if is_for_wasm_4 => "it is a WASM-4 cartridge, and Upright does not run those".into(),
        None => format!("it is no cartridge: it lacks {VERSION_PREFIX}1 and {VERSION_PREFIX}2"),
    }
}

fn check_imports(survey: &Survey, version: Version) -> Result<(), String> {
    for wasmparser::Import { module, name, ty } in &survey.imports {
        if version == Version::One {
            return Err(format!("no imports are allowed in version 1, and it imports {module}.{name}"));
        }
        if *module != IMPORTS {
            return Err(format!("only imports from {IMPORTS} are allowed, and it imports {module}.{name}"));
        }
        let (parameters, results) = match (*name, Import::named(name)) {
            (_, Some(import)) => (import.parameters(), import.has_a_result().into()),
            (TRY_CALL, _) => check_tried_export(survey).map(|()| (1, 1))?,
            (THROW, _) => (0, 0),
            _ => return Err(format!("it imports {IMPORTS}.{name}, which this version of Upright lacks")),
        };
        let fits = |signature: u32| takes(&survey.types[signature as usize], parameters, results);
        if !matches!(*ty, TypeRef::Func(signature) if fits(signature)) {
            return Err(format!("its import {IMPORTS}.{name} has the wrong signature"));
        }
    }
    Ok(())
}

fn check_tried_export(survey: &Survey) -> Result<(), String> {
    match exported_function(survey, TRIED_EXPORT) {
        None => Err(format!("it imports {IMPORTS}.{TRY_CALL}, and does not export {TRIED_EXPORT}")),
        Some(function) if takes(survey.type_of(function), 1, 0) => Ok(()),
        Some(_) => Err(format!("{TRIED_EXPORT} has the wrong signature")),
    }
}
