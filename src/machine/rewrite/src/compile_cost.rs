//! Estimates how long a module takes to compile, so that one made to stall a compiler never reaches it.
//!
//! Costs are in microseconds of Cranelift on a PC. They were fitted to modules that repeat one construct
//! thousands of times. Most grow in step with the code, but branches, locals and nesting multiply each other.

use wasmparser::Operator;

use crate::survey::Frame;

pub(crate) const LIMIT: u64 = 20_000_000;

const FUNCTION: u64 = 150;
const INSTRUCTION: u64 = 2;
/// Also a branch, and the least or greatest of two floats.
const CALL: u64 = 25;
/// What the engine expands to checks and a call.
const CHECKED_CALL: u64 = 120;

/// The cost of one function, as its code is read.
#[derive(Default)]
pub(crate) struct FunctionCost {
    /// Whether each call is followed by a branch, for a throw.
    throws: bool,
    linear: u64,
    branches: u64,
    /// Whether each open block is a loop.
    open_blocks: Vec<bool>,
    open_loops: u64,
    /// For each block, how many others it is in.
    nesting: u64,
    /// For each loop, the square of how many others it is in.
    loop_nesting: u64,
}

impl FunctionCost {
    pub fn new(throws: bool) -> Self {
        Self { throws, ..Self::default() }
    }

    pub fn note(&mut self, operator: &Operator) {
        use Operator::*;
        self.linear += match operator {
            Call { .. } | ReturnCall { .. } | F32Min | F32Max | F64Min | F64Max => CALL,
            CallIndirect { .. } | ReturnCallIndirect { .. } => CHECKED_CALL,
            MemoryGrow { .. } | MemoryFill { .. } | MemoryCopy { .. } | MemoryInit { .. } => CHECKED_CALL,
            TableGrow { .. } | TableFill { .. } | TableCopy { .. } | TableInit { .. } => CHECKED_CALL,
            _ => INSTRUCTION,
        };
        self.branches += match operator {
            BrTable { targets } => u64::from(targets.len()).min(self.open_blocks.len() as u64) + 1,
            If { .. } | Else | Loop { .. } | Br { .. } | BrIf { .. } | Return => 1,
            Call { .. } | CallIndirect { .. } => self.throws.into(),
            _ => 0,
        };
        match operator {
            Block { .. } | If { .. } => self.open(false),
            Loop { .. } => self.open(true),
            End => self.open_loops -= u64::from(self.open_blocks.pop() == Some(true)),
            _ => {}
        }
    }

    fn open(&mut self, is_a_loop: bool) {
        self.nesting += self.open_blocks.len() as u64;
        self.open_blocks.push(is_a_loop);
        if is_a_loop {
            self.loop_nesting += self.open_loops * self.open_loops;
            self.open_loops += 1;
        }
    }

    pub fn total(&self, frame: Frame) -> u64 {
        let (values, branches) = (u64::from(frame.locals + frame.most_operands), self.branches);
        let of_branches = branches * (CALL + values + branches / 200);
        FUNCTION
            + self.linear
            + of_branches
            + (self.nesting / 40).saturating_mul(values)
            + self.loop_nesting / 150
    }
}
