//! Every kind of state that a module can have comes along in a fork.

use upright_board::{Controls, Setup};
use upright_rack::{Session, Terms};

use super::faults::burn;
use crate::cartridge::{Wat, add_to_score, alone, fault, get, rack_of, set};

/// The score after one more step, or the fault.
fn after(game: &mut Session, held: Controls) -> Result<u32, String> {
    game.step(alone(held)).map(|_| game.progress().scores[0]).map_err(|fault| fault.0)
}

/// A cartridge whose state is what `preamble` declares. Button A runs `change`, and a step scores `read`.
fn keeping(preamble: &str, change: &str, read: &str) -> Wat {
    let step = format!("(if (local.get 0) (then {change})) {}", set(284, read));
    Wat::new("keep").with_preamble(preamble).with("step", &step)
}

#[test]
fn a_fork_has_the_state_of_its_original_and_then_goes_its_own_way() {
    let count = |kind: &str| format!("(global.set $g ({kind}.add (global.get $g) ({kind}.const 1)))");
    let is_null = "(ref.is_null (table.get (i32.const 0)))";
    let read_segment = "(memory.init $d (i32.const 0) (i32.const 0) (i32.const 1)) (i32.const 1)";
    let read_elements = "(table.init $e (i32.const 0) (i32.const 0) (i32.const 1)) (i32.const 1)";
    let table = "(table 2 funcref) (elem $e func $start) (elem (i32.const 1) func $start)";
    let copied = [
        keeping("", &set(900, "(i32.const 5)"), &get(900)),
        keeping("", "(drop (memory.grow (i32.const 1)))", "(memory.size)"),
        keeping(
            "(global i32 (i32.const 9)) (global $g (mut i32) (i32.const 0))",
            &count("i32"),
            "(global.get $g)",
        ),
        keeping(
            r#"(global $g (export "g") (mut i64) (i64.const 0))"#,
            &count("i64"),
            "(i32.wrap_i64 (global.get $g))",
        ),
        keeping(
            r#"(global $g (export "call") (mut f32) (f32.const 0))"#,
            &count("f32"),
            "(i32.trunc_f32_u (global.get $g))",
        ),
        keeping(
            "(global $g (mut i64) (i64.const 0xffffffff)) (global externref (ref.null extern))",
            &count("i64"),
            "(i32.wrap_i64 (i64.shr_u (global.get $g) (i64.const 32)))",
        ),
        keeping("(global $g (mut f64) (f64.const 0))", &count("f64"), "(i32.trunc_f64_u (global.get $g))"),
        keeping(
            &format!("(global $g (mut i32) (i32.const 0)) (func $boot {}) (start $boot)", count("i32")),
            &count("i32"),
            "(global.get $g)",
        ),
    ];
    let rerun = [
        keeping(table, "(table.set (i32.const 0) (ref.func $start))", is_null),
        keeping(table, "(table.fill (i32.const 0) (ref.func $start) (i32.const 1))", is_null),
        keeping(table, "(table.copy (i32.const 0) (i32.const 1) (i32.const 1))", is_null),
        keeping(table, "(drop (table.grow (ref.null func) (i32.const 1)))", "(table.size)"),
        keeping(table, "(table.init $e (i32.const 0) (i32.const 0) (i32.const 1))", is_null),
        keeping(table, "(elem.drop $e)", read_elements),
        keeping(
            "(table 1 funcref) (table 1 funcref)",
            "(table.set 1 (i32.const 0) (ref.func $start))",
            "(ref.is_null (table.get 1 (i32.const 0)))",
        ),
        keeping(r#"(data $d "x")"#, "(data.drop $d)", read_segment),
        keeping(
            "(global $g (mut funcref) (ref.null func))",
            "(global.set $g (ref.func $start))",
            "(ref.is_null (global.get $g))",
        ),
    ];
    for (number, wat) in copied.iter().chain(&rerun).enumerate() {
        let mut game = wat.start();
        let unchanged = after(&mut game, Controls::NONE);
        assert_eq!(game.snapshot_bytes().is_some(), number < copied.len(), "case {number}");
        let mut early = game.fork().unwrap();
        let changed = after(&mut game, Controls::A);
        assert_ne!(changed, unchanged, "case {number}");
        assert_eq!(after(&mut early, Controls::NONE), unchanged, "case {number}");
        let late = game.fork().map_err(|fault| fault.0).and_then(|mut late| after(&mut late, Controls::NONE));
        assert_eq!(late, changed, "case {number}");
    }
}

#[test]
fn a_start_function_runs_once_before_all_else() {
    let boot = format!("(func $boot {}) (start $boot)", add_to_score("(i32.const 3)"));
    let game = Wat::new("boot").with_preamble(&boot).start();
    assert_eq!(after(&mut game.fork().unwrap(), Controls::NONE), Ok(3));
}

#[test]
fn a_fork_has_only_the_fuel_that_its_original_had_left() {
    let mut game = Wat::new("heavy").with("step", &burn(300)).start();
    game.step(alone(Controls::NONE)).unwrap();
    let mut fork = game.fork().unwrap();
    assert_eq!(fork.work(), game.work());
    assert!((300_000_000..320_000_000).contains(&game.work()), "{}", game.work());
    assert!(fault(fork.step(alone(Controls::NONE))).starts_with("too slow in step"));
}

#[test]
fn a_game_that_forks_by_a_rerun_keeps_its_pilot_and_can_be_rewound() {
    let pilot = set(900, &format!("(i32.add {} (i32.const 1))", get(900))) + &get(900);
    let step = format!("(table.set (i32.const 0) (ref.null func)) {}", add_to_score("(local.get 0)"));
    let wat = Wat::new("slow").with_preamble("(table 1 funcref)").with("pilot", &pilot).with("step", &step);
    let rom = wat.load().unwrap();
    let terms = Terms { practice: true, ..Terms::default() };
    let mut session = Session::start(&rom, Setup::new(rom.info(), 1), terms).unwrap();
    for _ in 0..100 {
        let tick = session.pilot().unwrap();
        session.step(tick).unwrap();
    }
    assert_eq!(session.fork().unwrap().pilot(), Ok(alone(Controls::from_bits(101))));
    session.rewind_to(10).unwrap();
    assert_eq!(rack_of(rom).verify(session.replay()).unwrap().score, 55);
}

#[test]
fn a_replay_of_a_game_with_the_largest_memory_can_still_be_sought() {
    let mut wat = Wat::new("huge").with("step", &add_to_score("(i32.const 1)"));
    wat.pages = 512;
    let rom = wat.load().unwrap();
    let mut session = Session::start(&rom, Setup::new(rom.info(), 1), Terms::default()).unwrap();
    (0..1000).for_each(|_| _ = session.step(alone(Controls::NONE)).unwrap());
    let mut playback = rack_of(rom).play_back(session.replay()).unwrap();
    let heap = allocation_counter::measure(|| {
        for frame in [1000, 3, 990] {
            playback.seek(frame).unwrap();
            assert_eq!(playback.session().progress().scores[0], frame);
        }
    });
    assert!(heap.bytes_current < 48 << 20, "{} bytes", heap.bytes_current);
}

#[test]
fn going_back_undoes_a_growth_of_the_memory() {
    let mut game = keeping("", "(drop (memory.grow (i32.const 1)))", "(memory.size)").start();
    let mut snapshot = upright_rack::Snapshot::default();
    game.snapshot(&mut snapshot).unwrap();
    for _ in 0..2 {
        assert_eq!(after(&mut game, Controls::A), Ok(4));
        game.restore(&snapshot).unwrap();
    }
    assert_eq!(after(&mut game, Controls::NONE), Ok(3));
}
