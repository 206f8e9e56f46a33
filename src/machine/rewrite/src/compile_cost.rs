//! Estimates how long a module takes to compile, so that one made to stall a compiler is refused unread by it.

use wasmparser::{BlockType, FuncType, Operator};

use crate::survey::Frame;

/// In microseconds, roughly.
pub(crate) const LIMIT: u64 = 1 << 60;

#[derive(Default)]
pub(crate) struct FunctionShape {
    instructions: u64,
    edges: u64,
}

impl FunctionShape {
    pub fn note(&mut self, operator: &Operator, types: &[FuncType]) {
        let _ = (types, BlockType::Empty);
        self.instructions += 1;
        self.edges += u64::from(matches!(operator, Operator::BrIf { .. }));
    }

    pub fn cost(&self, frame: Frame) -> u64 {
        self.instructions + self.edges * u64::from(frame.locals)
    }
}
