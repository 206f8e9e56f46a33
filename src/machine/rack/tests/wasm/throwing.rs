//! The imports `try_call` and `throw`, and what a cartridge says of its own fault.

use upright_board::Controls;

use crate::cartridge::{SPARE_TEXT, Wat, add_to_score, alone, fault};

const IMPORTS: &str = r#"(import "upright" "try_call" (func $try_call (param i32) (result i32)))
    (import "upright" "throw" (func $throw))"#;

fn trying(tried: &str, step: &str) -> Wat {
    let wat = Wat::version_2("it").with_preamble(IMPORTS);
    wat.with_signature("try", &format!("(param i32) {tried}")).with("step", step)
}

#[test]
fn a_throw_ends_every_call_up_to_the_nearest_try_call_and_gives_back_their_stack() {
    let down = "(func $down (param i32) (result f64 i64)
        (if (i32.eqz (local.get 0)) (then (call $throw)))
        (call $down (i32.sub (local.get 0) (i32.const 1))) unreachable)";
    let tried = "(if (local.get 0) (then (call $down (local.get 0)) unreachable))";
    let step = add_to_score("(call $try_call (i32.mul (local.get 0) (i32.const 900)))").repeat(5);
    let mut game = trying(tried, &step).with_preamble(down).start();
    for (held, score) in [(Controls::NONE, 0), (Controls::UP, 5), (Controls::NONE, 5)] {
        game.step(alone(held)).unwrap();
        assert_eq!(game.progress().scores[0], score);
    }
}

#[test]
fn a_try_call_catches_no_trap_and_a_throw_outside_one_is_a_trap() {
    let call = "(drop (call $try_call (i32.const 0)))";
    let nested = "(func $again (result i32) (return_call $try_call (i32.const 0)))";
    for (tried, step, cause) in [
        ("", "(call $throw)", "trap in step: unreachable code"),
        ("(loop (br 0))", call, "out of fuel in step: an endless loop?"),
        ("(drop (call $again))", call, "stack overflow in step"),
    ] {
        assert_eq!(
            fault(trying(tried, step).with_preamble(nested).start().step(alone(Controls::NONE))),
            cause
        );
    }
    assert!(fault(trying("", "").without("try").load()).ends_with("does not export upright_try"));
}

#[test]
fn a_trace_adds_its_lines_to_a_fault_unless_it_fails_too() {
    let address = format!("(i32.const {SPARE_TEXT})");
    for (body, text, expected) in [
        (&address[..], "mine\none\x1b\ntwo", "mine\n  one\n  two"),
        (&address, "\none", "trap in step: unreachable code\n  one"),
        ("(loop (br 0)) unreachable", "", "trap in step: unreachable code"),
    ] {
        let wat =
            Wat::version_2("it").with("step", "unreachable").with("trace", body).with_text(SPARE_TEXT, text);
        assert_eq!(fault(wat.start().step(alone(Controls::NONE))), expected);
    }
}
