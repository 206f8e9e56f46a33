//! A unit of fuel is one instruction that has run.

use upright_board::Controls;

use crate::cartridge::{Wat, alone};

/// The fuel of one step, which is given `parameter`.
fn fuel(preamble: &str, step: &str, parameter: u16) -> u64 {
    let mut game = Wat::new("it").with_preamble(preamble).with("step", step).start();
    let before = game.work();
    game.step(alone(Controls::from_bits(parameter))).unwrap();
    game.work() - before
}

/// Code of this many instructions that cost fuel.
fn work(instructions: usize) -> String {
    "(drop (i32.const 0))".repeat(instructions)
}

#[test]
fn only_the_arm_of_a_switch_that_runs_is_paid_for() {
    let (first, second) = (work(10), work(1000));
    let switch = format!("(loop (block (block (br_table 0 1 (local.get 0))) {first} return) {second})");
    assert_eq!([0, 1].map(|arm| fuel("", &switch, arm)), [2 + 10, 2 + 1000]);
    let choice = format!("(if (local.get 0) (then {first}) (else {second}))");
    assert_eq!([1, 0].map(|arm| fuel("", &choice, arm)), [2 + 10, 2 + 1000]);
}

#[test]
fn each_turn_of_a_loop_and_each_call_is_paid_for() {
    let countdown = "(loop (call $work) (br_if 0 (local.tee 0 (i32.sub (local.get 0) (i32.const 1)))))";
    let early_return = format!("(func $work {} (br_if 0 (i32.const 1)) {})", work(7), work(500));
    assert_eq!(fuel(&early_return, countdown, 100), 100 * (6 + 7 + 2));
    let tail_call = format!("(func $work {} (return_call $rest)) (func $rest {})", work(3), work(5));
    assert_eq!(fuel(&tail_call, countdown, 100), 100 * (6 + 3 + 1 + 5));
}

#[test]
fn a_bulk_operation_pays_for_each_sixteen_bytes() {
    for operation in ["memory.fill", "memory.copy"] {
        let step = format!("({operation} (i32.const 70000) (i32.const 0) (local.get 0))");
        assert_eq!([0, 15, 1008].map(|bytes| fuel("", &step, bytes)), [4, 4, 4 + 63]);
    }
}
