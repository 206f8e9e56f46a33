//! The functions that the rewriting adds: a stand-in for each import, and the export `call`.

use wasm_encoder::{BlockType, Function, InstructionSink};
use wasmparser::ValType;

use crate::admit;
use crate::body::EMPTY_STACK;
use crate::module::{Counters, HOST_FUNCTION};
use crate::protocol::{Entry, Facts, HOST_FAILED, HOST_PARAMETERS, Import, Version};
use crate::survey::Survey;

// The parameters of `call`.
const ENTRY: u32 = 0;
const A: u32 = 1;
const B: u32 = 2;

/// Has the import's own signature, and passes the call to the host with the fuel.
pub(crate) fn import_stand_in(import: Import, counters: Counters) -> Function {
    let mut function = Function::new([(1, wasm_encoder::ValType::I32)]);
    let (mut code, answer) = (function.instructions(), import.parameters() as u32);
    code.i32_const(import as i32);
    push_fuel(&mut code, counters);
    for parameter in 0..HOST_PARAMETERS - 2 {
        if parameter < import.parameters() {
            code.local_get(parameter as u32);
        } else {
            code.i32_const(0);
        }
    }
    code.call(HOST_FUNCTION).local_tee(answer);
    code.i32_const(HOST_FAILED).i32_eq().if_(BlockType::Empty).unreachable().end();
    code.local_get(answer).i32_const(1).i32_shr_u().i64_extend_i32_u().global_set(counters.fuel);
    if import.has_a_result() {
        code.local_get(answer).i32_const(1).i32_and();
    }
    code.end();
    function
}

/// As an `i32`, which is -1 if it has run out.
fn push_fuel(code: &mut InstructionSink, Counters { fuel, .. }: Counters) {
    code.i32_const(-1).global_get(fuel).i32_wrap_i64().global_get(fuel).i64_const(0).i64_lt_s().select();
}

/// 32 bits of a mutable global.
#[derive(Clone, Copy)]
struct Word {
    global: u32,
    kind: ValType,
    /// How far it is from the global's lowest bit.
    shift: i64,
}

pub(crate) fn call(survey: &Survey, counters: Counters) -> Function {
    let (entries, words) = (admit::entries(survey), global_words(survey));
    let holds_a_reference = survey.globals.iter().any(|it| it.mutable && it.content_type.is_reference_type());
    let facts = Facts::new(
        entries.iter().map(|&(entry, _)| entry),
        admit::version(survey).unwrap_or(Version::Two),
        !holds_a_reference && !survey.changes_tables,
        words.len(),
    );

    let mut function = Function::new([]);
    let mut code = function.instructions();
    switch(&mut code, ENTRY, &Entry::ALL, |code, entry| match entry {
        Entry::Facts => _ = code.i32_const(facts.0 as i32),
        Entry::Refuel => {
            code.local_get(A).i64_extend_i32_u().global_set(counters.fuel);
            code.i64_const(EMPTY_STACK).global_set(counters.stack);
            code.i32_const(0).global_set(counters.stop).i32_const(0);
        }
        Entry::Fuel => push_fuel(code, counters),
        Entry::Stop => _ = code.global_get(counters.stop),
        Entry::Grow => _ = code.local_get(A).memory_grow(0),
        Entry::ReadGlobal => switch(code, A, &words, read_word),
        Entry::WriteGlobal => switch(code, A, &words, write_word),
        _ => match entries.iter().find(|(its, _)| *its == entry) {
            Some(&(_, function)) => call_own(code, survey, function, counters),
            None => _ = code.i32_const(0),
        },
    });
    code.end();
    function
}

fn global_words(survey: &Survey) -> Vec<Word> {
    let mut words = Vec::new();
    for (global, kind) in (0..).zip(&survey.globals).filter(|(_, kind)| kind.mutable) {
        let shifts: &[i64] = match kind.content_type {
            ValType::I32 | ValType::F32 => &[0],
            ValType::I64 | ValType::F64 => &[0, 32],
            _ => &[],
        };
        words.extend(shifts.iter().map(|&shift| Word { global, kind: kind.content_type, shift }));
    }
    words
}

/// Runs the case that a parameter chooses, and returns the `i32` that it leaves. It traps if there is none.
fn switch<T: Copy>(
    code: &mut InstructionSink,
    parameter: u32,
    cases: &[T],
    mut write_case: impl FnMut(&mut InstructionSink, T),
) {
    let count = cases.len() as u32;
    for _ in 0..=count {
        code.block(BlockType::Empty);
    }
    code.local_get(parameter).br_table(0..count, count);
    for &case in cases {
        code.end();
        write_case(code, case);
        code.return_();
    }
    code.end().unreachable();
}

fn call_own(code: &mut InstructionSink, survey: &Survey, function: u32, counters: Counters) {
    let signature = survey.type_of(function);
    for parameter in (A..).take(signature.params().len()) {
        code.local_get(parameter);
    }
    code.call(function + 1);
    // A throw that nothing has caught.
    code.global_get(counters.stop).if_(BlockType::Empty).unreachable().end();
    if signature.results().is_empty() {
        code.i32_const(0);
    }
}

/// Pushes a global's bits as an `i64`.
fn push_bits(code: &mut InstructionSink, Word { global, kind, .. }: Word) {
    code.global_get(global);
    match kind {
        ValType::I32 => code.i64_extend_i32_u(),
        ValType::F32 => code.i32_reinterpret_f32().i64_extend_i32_u(),
        ValType::F64 => code.i64_reinterpret_f64(),
        _ => code,
    };
}

fn read_word(code: &mut InstructionSink, word: Word) {
    push_bits(code, word);
    code.i64_const(word.shift).i64_shr_u().i32_wrap_i64();
}

fn write_word(code: &mut InstructionSink, word: Word) {
    push_bits(code, word);
    code.i64_const(!(i64::from(u32::MAX) << word.shift)).i64_and();
    code.local_get(B).i64_extend_i32_u().i64_const(word.shift).i64_shl().i64_or();
    match word.kind {
        ValType::I32 => code.i32_wrap_i64(),
        ValType::F32 => code.i32_wrap_i64().f32_reinterpret_i32(),
        ValType::F64 => code.f64_reinterpret_i64(),
        _ => &mut *code,
    };
    code.global_set(word.global).i32_const(0);
}
