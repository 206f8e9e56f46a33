//! The imports `try_call` and `throw`, which do for a cartridge what C's `setjmp` and `longjmp` do.
//!
//! No host has a part in them, so they cost the same on every engine. A throw sets the stop counter. In a module
//! that can throw, each call is followed by a test of that counter, and its caller then returns at once.

use wasm_encoder::{BlockType, Function, HeapType, Ieee32, Ieee64, InstructionSink};
use wasmparser::ValType;

use crate::admit;
use crate::body::STACK_IS_FULL;
use crate::module::Counters;
use crate::protocol::Stop;
use crate::survey::Survey;

pub(crate) const TRY_CALL: &str = "try_call";
pub(crate) const THROW: &str = "throw";
/// What `try_call` calls.
pub(crate) const TRIED_EXPORT: &str = "upright_try";

/// Takes the place of the import of this name.
pub(crate) fn stand_in(name: &str, survey: &Survey, Counters { stop, stack, .. }: Counters) -> Function {
    let mut function = Function::new([]);
    let mut code = function.instructions();
    if name == THROW {
        code.i32_const(Stop::Thrown as i32).global_set(stop);
    } else {
        let tried = admit::exported_function(survey, TRIED_EXPORT).expect("the file was admitted");
        // It counts as a call, or tail calls could nest it without limit.
        code.global_get(stack).i64_const(1).i64_add().global_set(stack);
        code.global_get(stack).i64_const(STACK_IS_FULL).i64_and().i64_const(0).i64_ne();
        code.if_(BlockType::Empty).i32_const(Stop::TooDeep as i32).global_set(stop).unreachable().end();
        code.local_get(0).call(tried + 1);
        code.global_get(stack).i64_const(1).i64_sub().global_set(stack);
        code.global_get(stop).i32_const(0).i32_ne().i32_const(0).global_set(stop);
    }
    code.end();
    function
}

/// The results of a function that a throw has ended. Nothing reads them.
pub(crate) fn push_zeros(code: &mut InstructionSink, kinds: &[ValType]) {
    for kind in kinds {
        match kind {
            ValType::I32 => code.i32_const(0),
            ValType::I64 => code.i64_const(0),
            ValType::F32 => code.f32_const(Ieee32::new(0)),
            ValType::F64 => code.f64_const(Ieee64::new(0)),
            ValType::V128 => code.v128_const(0),
            ValType::Ref(_) => code.ref_null(HeapType::FUNC),
        };
    }
}
