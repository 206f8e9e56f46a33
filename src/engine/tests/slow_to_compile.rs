//! A module that would stall the compiler is refused before the compiler sees it.

use crate::cartridge::{Wat, fault};

/// Makes code that has this many of a construct.
type Code<'a> = &'a dyn Fn(usize) -> String;

fn with_code(locals: usize, code: &str) -> Wat {
    Wat::new("it").with_preamble(&format!(
        "(table 1 funcref) (func (param i32) (local {}) {code})",
        "i32 ".repeat(locals)
    ))
}

#[test]
fn each_construct_that_is_slow_in_bulk_is_refused_and_a_sane_amount_of_it_is_not() {
    let nested =
        |kind: &str, depth| format!("{kind} ").repeat(depth) + &"local.get 0 br_if 0 end ".repeat(depth);
    let cases: [(usize, Code, usize); 4] = [
        (1, &|depth| nested("loop", depth), 3000),
        (500, &|depth| nested("block", depth), 3000),
        (10_000, &|count| "local.get 0 br_if 0 ".repeat(count), 3000),
        (1, &|count| "local.get 0 call_indirect ".repeat(count), 200_000),
    ];
    for (locals, code, too_many) in cases {
        assert!(with_code(locals, &code(50)).load().is_ok());
        let refusal = fault(with_code(locals, &code(too_many)).load());
        assert_eq!(refusal, "it would take too long to compile; split up its largest functions");
    }
}
