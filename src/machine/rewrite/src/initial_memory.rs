//! Parts a rewritten module's code from what its memory starts with.

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{ConstExpr, DataSection, MemorySection, Module, RawSection};
use wasmparser::{DataKind, Operator, Parser, Payload};

/// What an engine must do to each new instance of a module that this was taken from.
#[derive(Debug, Default)]
pub struct InitialMemory {
    /// First it grows the memory by this much.
    pub pages_to_add: u64,
    /// Then it writes these in order, each at its address.
    pub segments: Vec<(usize, Vec<u8>)>,
}

impl InitialMemory {
    /// The module with an empty memory, and what it held. A module that works out a segment's address stays whole.
    pub fn take_from(rewritten: Vec<u8>) -> (Vec<u8>, Self) {
        Self::split(&rewritten).unwrap_or((rewritten, Self::default()))
    }

    fn split(rewritten: &[u8]) -> Option<(Vec<u8>, Self)> {
        let (mut module, mut taken) = (Module::new(), Self::default());
        for payload in Parser::new(0).parse_all(rewritten) {
            match payload.ok()? {
                Payload::MemorySection(section) => {
                    let memory = RoundtripReencoder.memory_type(section.into_iter().next()?.ok()?).ok()?;
                    taken.pages_to_add = memory.minimum;
                    module.section(
                        MemorySection::new().memory(wasm_encoder::MemoryType { minimum: 0, ..memory }),
                    );
                }
                Payload::DataSection(section) => {
                    let mut left = DataSection::new();
                    for segment in section {
                        let segment = segment.ok()?;
                        let DataKind::Active { offset_expr, .. } = segment.kind else {
                            left.passive(segment.data.iter().copied());
                            continue;
                        };
                        taken.segments.push((plain_address(&offset_expr)?, segment.data.into()));
                        // The code refers to segments by their numbers.
                        left.active(0, &ConstExpr::i32_const(0), []);
                    }
                    module.section(&left);
                }
                other => {
                    if let Some((id, range)) = other.as_section() {
                        module.section(&RawSection { id, data: &rewritten[range] });
                    }
                }
            }
        }
        Some((module.finish(), taken))
    }
}

fn plain_address(expression: &wasmparser::ConstExpr) -> Option<usize> {
    let mut operators = expression.get_operators_reader();
    match (operators.read().ok()?, operators.read().ok()?) {
        (Operator::I32Const { value }, Operator::End) => Some(value as u32 as usize),
        _ => None,
    }
}
