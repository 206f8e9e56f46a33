//! Rewrites one function's code: it pays for each basic block, measures the stack, and has only one NaN.
//!
//! The fuel is in a local, so that paying is one subtraction in a register. The global is brought up to date
//! for each call and return. The new code has this shape:
//!
//! ```text
//! block  block  block              ;; one for each limit
//!   take the fuel, and add this call to the stack
//!   block (result …)  the function's own code  end
//!   give both back, and return
//! end, and trap with the first limit;  end, and trap with the second;  …
//! ```

use wasm_encoder::reencode::Reencode;
use wasm_encoder::{BlockType, Encode, Function, Ieee32, Ieee64, InstructionSink, ValType};
use wasmparser::{FunctionBody, Operator};

use crate::limits::{MAX_CALL_DEPTH, MAX_STACK_BYTES};
use crate::module::{Copier, Counters, Error};
use crate::protocol::Stop;
use crate::survey::Frame;
use crate::throwing;

/// One addition checks two limits. The low half counts calls and the high half their bytes, and each starts so
/// that its top bit is set when it passes its limit.
pub(crate) const EMPTY_STACK: i64 =
    (i32::MAX as i64 - MAX_STACK_BYTES as i64) << 32 | (i32::MAX as i64 - MAX_CALL_DEPTH as i64);
pub(crate) const STACK_IS_FULL: i64 = 1 << 63 | 1 << 31;
const VALUE_BYTES: i64 = 8;
/// A function that calls nothing, and has no more values than this, is not added to the stack.
const SMALL_FRAME: u32 = 256;

/// A unit of fuel pays for 2⁴ bytes of a bulk operation, or for 2¹ entries of a table.
const BYTES_PER_FUEL_LOG: i64 = 4;
const ENTRIES_PER_FUEL_LOG: i64 = 1;
/// A growth past these sizes gives -1, as on any engine. Any other that fails is a fault.
const ADDRESSABLE_PAGES: i64 = 1 << 16;
const ADDRESSABLE_ENTRIES: i64 = u32::MAX as i64;

const NAN_32: u32 = 0x7fc0_0000;
const NAN_64: u64 = 0x7ff8_0000_0000_0000;

/// The blocks round the function's code, from the innermost.
#[derive(Clone, Copy)]
enum Exit {
    OutOfFuel,
    TooDeep,
    OutOfMemory,
    /// Only in a module that [throws](crate::throwing).
    Thrown,
}

/// What a function gives.
#[derive(Clone, Copy)]
pub(crate) struct Results<'a> {
    pub kinds: &'a [wasmparser::ValType],
    /// The type of a block that gives them.
    pub block: BlockType,
}

/// The locals that are added, in order.
#[derive(Clone, Copy)]
enum Local {
    Fuel,
    Length,
    OldSize,
    Float32,
    Float64,
}

const ADDED_LOCALS: [ValType; 5] = [ValType::I64, ValType::I32, ValType::I32, ValType::F32, ValType::F64];

struct Writer {
    code: Vec<u8>,
    frame: Frame,
    counters: Counters,
    throws: bool,
    /// How many blocks are open inside those of the [`Exit`]s.
    depth: u32,
}

pub(crate) fn rewrite(
    body: &FunctionBody,
    frame: Frame,
    results: Results,
    counters: Counters,
    throws: bool,
) -> Result<Function, Error> {
    let mut writer = Writer { code: Vec::new(), frame, counters, throws, depth: 0 };
    writer.begin(results.block);
    // Code can run without end only by a call or a loop, so the fuel is checked only where those begin.
    let (mut basic_block, mut checks_fuel) = (Vec::new(), true);
    for operator in body.get_operators_reader()? {
        let operator = operator?;
        let (is_last, opens_a_loop) =
            (ends_a_basic_block(&operator), matches!(operator, Operator::Loop { .. }));
        basic_block.push(operator);
        if is_last {
            writer.pay(basic_block.iter().filter(|operator| !is_free(operator)).count());
            if std::mem::replace(&mut checks_fuel, opens_a_loop) {
                writer.check_fuel();
            }
            basic_block.drain(..).try_for_each(|operator| writer.write(operator))?;
        }
    }
    writer.finish(results.kinds);

    let mut locals = Vec::new();
    for group in body.get_locals_reader()? {
        let (count, kind) = group?;
        locals.push((count, Copier.val_type(kind)?));
    }
    locals.extend(ADDED_LOCALS.map(|kind| (1, kind)));
    let mut function = Function::new(locals);
    function.raw(writer.code);
    Ok(function)
}

fn ends_a_basic_block(operator: &Operator) -> bool {
    use Operator::*;
    matches!(
        operator,
        Loop { .. }
            | If { .. }
            | Else
            | End
            | Br { .. }
            | BrIf { .. }
            | BrTable { .. }
            | Return
            | ReturnCall { .. }
            | ReturnCallIndirect { .. }
            | Unreachable
    )
}

fn is_free(operator: &Operator) -> bool {
    use Operator::*;
    matches!(operator, Nop | Drop | Block { .. } | Loop { .. } | Else | End | Return | Unreachable)
}

impl Writer {
    fn emit(&mut self) -> InstructionSink<'_> {
        InstructionSink::new(&mut self.code)
    }

    fn local(&self, local: Local) -> u32 {
        self.frame.locals + local as u32
    }

    fn copy(&mut self, operator: Operator) -> Result<(), Error> {
        Copier.instruction(operator)?.encode(&mut self.code);
        Ok(())
    }

    fn begin(&mut self, results: BlockType) {
        if self.throws {
            self.emit().block(BlockType::Empty);
        }
        self.emit().block(BlockType::Empty).block(BlockType::Empty).block(BlockType::Empty);
        self.take_fuel();
        if let Some(size) = self.size_on_the_stack() {
            let stack = self.counters.stack;
            self.emit().global_get(stack).i64_const(size).i64_add().global_set(stack);
            self.emit().global_get(stack).i64_const(STACK_IS_FULL).i64_and().i64_const(0).i64_ne();
            self.exit_if(Exit::TooDeep);
        }
        // The function's own last `end` closes it.
        self.emit().block(results);
        self.depth = 1;
    }

    fn finish(&mut self, results: &[wasmparser::ValType]) {
        self.leave();
        let Counters { fuel, stop, .. } = self.counters;
        self.emit().return_();
        self.emit().end().i64_const(-1).global_set(fuel).unreachable();
        self.emit().end().i32_const(Stop::TooDeep as i32).global_set(stop).unreachable();
        self.emit().end().i32_const(Stop::OutOfMemory as i32).global_set(stop).unreachable();
        if self.throws {
            self.emit().end();
            self.leave();
            throwing::push_zeros(&mut self.emit(), results);
        }
        self.emit().end();
    }

    fn size_on_the_stack(&self) -> Option<i64> {
        let values = self.frame.locals + self.frame.most_operands;
        (self.frame.makes_calls || values > SMALL_FRAME).then(|| (VALUE_BYTES * i64::from(values)) << 32 | 1)
    }

    /// Gives back the fuel, and this call's place on the stack.
    fn leave(&mut self) {
        self.give_fuel();
        if let Some(size) = self.size_on_the_stack() {
            let stack = self.counters.stack;
            self.emit().global_get(stack).i64_const(size).i64_sub().global_set(stack);
        }
    }

    fn take_fuel(&mut self) {
        let (global, local) = (self.counters.fuel, self.local(Local::Fuel));
        self.emit().global_get(global).local_set(local);
    }

    fn give_fuel(&mut self) {
        let (global, local) = (self.counters.fuel, self.local(Local::Fuel));
        self.emit().local_get(local).global_set(global);
    }

    fn pay(&mut self, instructions: usize) {
        if instructions > 0 {
            let fuel = self.local(Local::Fuel);
            self.emit().local_get(fuel).i64_const(instructions as i64).i64_sub().local_set(fuel);
        }
    }

    fn check_fuel(&mut self) {
        let fuel = self.local(Local::Fuel);
        self.emit().local_get(fuel).i64_const(0).i64_lt_s();
        self.exit_if(Exit::OutOfFuel);
    }

    fn exit_if(&mut self, exit: Exit) {
        let label = self.depth + exit as u32;
        self.emit().br_if(label);
    }

    fn write(&mut self, operator: Operator) -> Result<(), Error> {
        use Operator::*;
        match operator {
            Block { .. } | Loop { .. } | If { .. } => {
                self.depth += 1;
                self.copy(operator)?;
            }
            End => {
                self.depth -= 1;
                self.copy(operator)?;
            }
            Return => self.copy(Br { relative_depth: self.depth - 1 })?,
            Call { .. } | CallIndirect { .. } => {
                self.give_fuel();
                self.copy(operator)?;
                self.take_fuel();
                if self.throws {
                    let stop = self.counters.stop;
                    self.emit().global_get(stop);
                    self.exit_if(Exit::Thrown);
                }
            }
            ReturnCall { .. } | ReturnCallIndirect { .. } => {
                self.leave();
                self.copy(operator)?;
            }
            MemoryFill { .. } | MemoryCopy { .. } | MemoryInit { .. } => {
                self.pay_for_length(BYTES_PER_FUEL_LOG);
                self.copy(operator)?;
            }
            TableFill { .. } | TableCopy { .. } | TableInit { .. } => {
                self.pay_for_length(ENTRIES_PER_FUEL_LOG);
                self.copy(operator)?;
            }
            MemoryGrow { mem } => self.grow(operator, MemorySize { mem }, ADDRESSABLE_PAGES)?,
            TableGrow { table } => self.grow(operator, TableSize { table }, ADDRESSABLE_ENTRIES)?,
            F32Add | F32Sub | F32Mul | F32Div | F32Sqrt | F32Min | F32Max | F32Ceil | F32Floor | F32Trunc
            | F32Nearest | F32DemoteF64 => {
                self.copy(operator)?;
                let result = self.local(Local::Float32);
                self.emit().local_tee(result).f32_const(Ieee32::new(NAN_32));
                self.emit().local_get(result).local_get(result).f32_eq().select();
            }
            F64Add | F64Sub | F64Mul | F64Div | F64Sqrt | F64Min | F64Max | F64Ceil | F64Floor | F64Trunc
            | F64Nearest | F64PromoteF32 => {
                self.copy(operator)?;
                let result = self.local(Local::Float64);
                self.emit().local_tee(result).f64_const(Ieee64::new(NAN_64));
                self.emit().local_get(result).local_get(result).f64_eq().select();
            }
            _ => self.copy(operator)?,
        }
        Ok(())
    }

    /// The length is the top operand, and stays there.
    fn pay_for_length(&mut self, per_fuel_log: i64) {
        let (fuel, length) = (self.local(Local::Fuel), self.local(Local::Length));
        self.emit().local_tee(length).local_get(fuel);
        self.emit().local_get(length).i64_extend_i32_u().i64_const(per_fuel_log).i64_shr_u();
        self.emit().i64_sub().local_set(fuel);
        self.check_fuel();
    }

    /// Growth costs no fuel, since the limits bound all that a game can do of it.
    fn grow(&mut self, grow: Operator, size: Operator, addressable: i64) -> Result<(), Error> {
        let (length, old_size) = (self.local(Local::Length), self.local(Local::OldSize));
        self.emit().local_tee(length);
        self.copy(grow)?;
        self.emit().local_tee(old_size).local_get(old_size).i32_const(-1).i32_eq();
        self.copy(size)?;
        self.emit().i64_extend_i32_u().local_get(length).i64_extend_i32_u().i64_add();
        self.emit().i64_const(addressable).i64_le_u().i32_and();
        self.exit_if(Exit::OutOfMemory);
        Ok(())
    }
}
