//! Every way of breaking down is a fault that names its cause.

use upright_board::{Controls, Dice, Screen, Setup};
use upright_engine::Wasmtime;
use upright_rack::{Rom, Session, Terms};

use crate::cartridge::{MEMORY_BYTES, PIXELS, PORT, Wat, alone, fault, get, rack_of, set};

const FOREVER: &str = "(loop (br 0)) unreachable";
/// Characters in a line of the ROM ERROR screen.
const COLUMNS: usize = 44;

/// Code that burns about this many million units of fuel, in little time.
pub fn burn(millions: u32) -> String {
    let fill = format!("(memory.fill (i32.const {PIXELS}) (i32.const 0) (i32.const 16000))");
    let count = "(local.tee $n (i32.add (local.get $n) (i32.const 1)))";
    format!("(loop {fill} (br_if 0 (i32.lt_u {count} (i32.const {}))))", millions * 1000)
}

#[test]
fn each_breakdown_of_a_step_is_named_in_one_line() {
    let cases = [
        (FOREVER, "out of fuel in step: an endless loop?"),
        ("unreachable", "trap in step: unreachable code"),
        ("(drop (i32.div_u (i32.const 1) (local.get 0)))", "trap in step: integer divide by zero"),
        ("(drop (i32.trunc_f32_s (f32.const nan)))", "trap in step: integer overflow"),
        ("(loop (drop (memory.grow (i32.const 16))) (br 0))", "out of memory in step: over 32 MiB"),
        ("(drop (table.grow (ref.null func) (i32.const 99999)))", "out of memory in step: over 32 MiB"),
        ("(i32.store (i32.const -4) (i32.const 0))", "bad pointer in step"),
        ("(call_indirect (i32.const 0))", "bad pointer in step"),
        ("(call $step (i32.const 0))", "stack overflow in step"),
        ("(return_call $step (i32.const 0))", "out of fuel in step: an endless loop?"),
    ];
    for (body, cause) in cases {
        let mut wat = Wat::new("bad").with("step", body);
        wat.preamble += "(table 1 funcref)";
        assert_eq!(fault(wat.start().step(alone(Controls::NONE))), cause, "{body}");
        assert!(cause.len() <= COLUMNS);
    }
}

#[test]
fn a_long_loop_takes_none_of_the_cabinets_own_stack() {
    let instructions = [
        "(drop (memory.grow (i32.const 0)))",
        "(drop (table.grow (ref.null func) (i32.const 0)))",
        "(table.init $functions (i32.const 0) (i32.const 0) (i32.const 1))",
        "(i32.store offset=70000 (local.get 0) (i32.load offset=70000 (local.get 0)))",
    ];
    let count = "(local.tee $n (i32.add (local.get $n) (i32.const 1)))";
    let step = format!("(loop {} (br_if 0 (i32.lt_u {count} (i32.const 500000))))", instructions.concat());
    let mut wat = Wat::new("busy").with("step", &step);
    wat.preamble += "(table 1 funcref) (elem $functions func $start)";
    assert_eq!(wat.start().step(alone(Controls::NONE)), Ok(Default::default()));
}

#[test]
fn every_export_is_held_to_its_fuel() {
    let stuck = |name| Wat::new("stuck").with(name, &format!("{} unreachable", burn(999)));
    let start = |wat: Wat| wat.load().and_then(|rom| rom.start(&Setup::new(rom.info(), 1)));
    let mut with_start_section = Wat::new("stuck");
    with_start_section.preamble += &format!("(func $boot {FOREVER}) (start $boot)");
    let faults = [
        ("start-up", fault(with_start_section.load())),
        ("start-up", fault(stuck("v1").load())),
        ("info", fault(stuck("info").load())),
        ("check", fault(start(stuck("check")))),
        ("start", fault(start(stuck("start")))),
        ("draw", fault(stuck("draw").start().draw(&mut Screen::default()))),
        ("page", fault(stuck("page").start().draw_page(0, 0, &mut Screen::default()))),
        ("pilot", fault(stuck("pilot").start().pilot())),
        ("status", fault(stuck("status").start().status())),
    ];
    for (name, text) in faults {
        assert_eq!(text, format!("out of fuel in {name}: an endless loop?"));
    }
}

#[test]
fn a_returned_address_must_have_all_its_bytes_inside_the_memory() {
    let at = |name, address: u32| Wat::new("lost").with(name, &format!("(i32.const {address})"));
    let draw = |address| at("draw", address).start().draw(&mut Screen::default());
    assert_eq!(draw(MEMORY_BYTES - 292 * 240), Ok(()));
    assert!(at("v1", MEMORY_BYTES - 512).load().is_ok());
    for address in [MEMORY_BYTES - 511, MEMORY_BYTES, u32::MAX] {
        assert_eq!(fault(draw(address)), "bad pointer from draw");
        assert_eq!(fault(at("v1", address).load()), "bad pointer from upright_v1");
    }
    for address in [0, MEMORY_BYTES, u32::MAX] {
        assert_eq!(fault(at("info", address).load()), "bad pointer from info");
    }
}

#[test]
fn last_words_explain_a_trap_and_no_code_runs_after_it() {
    let step = "(if (local.get 0) (then unreachable))";
    let mut game = Wat::new("sorry").with_text(PORT + 328, "no\r\nmore\x07ships").with("step", step).start();
    assert_eq!(fault(game.step(alone(Controls::A))), "panic: no more ships");
    assert_eq!(fault(game.step(alone(Controls::NONE))), "panic: no more ships");
}

/// Steps until the fuel runs out, or 40 times.
fn steps_survived(wat: &Wat, controls: impl Fn(usize) -> Controls, draws: bool) -> usize {
    let (mut game, mut screen) = (wat.start(), Screen::default());
    let survives = |frame: &usize| {
        game.step(alone(controls(*frame))).is_ok() && (!draws || game.draw(&mut screen).is_ok())
    };
    (0..40).take_while(survives).count()
}

#[test]
fn the_reserve_pays_for_a_heavy_step_now_and_then_but_not_for_every_step() {
    let wat = Wat::new("heavy").with("step", &format!("(if (local.get 0) (then {}))", burn(200)));
    let now_and_then = |frame| if frame % 10 == 0 { Controls::A } else { Controls::NONE };
    assert_eq!(steps_survived(&wat, now_and_then, false), 40);
    assert_eq!(steps_survived(&wat, |_| Controls::A, false), 2);
}

#[test]
fn a_step_that_is_only_slow_is_not_called_endless() {
    for (millions, steps_that_pass) in [(36, 24), (600, 0)] {
        let mut game = Wat::new("slow").with("step", &burn(millions)).start();
        (0..steps_that_pass).for_each(|_| _ = game.step(alone(Controls::NONE)).unwrap());
        let text = fault(game.step(alone(Controls::NONE)));
        assert!(text.starts_with("too slow in step: it took ") && text.contains("a call has 20"), "{text}");
    }
}

#[test]
fn the_replay_of_a_game_that_broke_down_leads_to_the_fault_and_names_its_frame() {
    let rom = Wat::new("bad").with("step", "(if (local.get 0) (then unreachable))").load().unwrap();
    let mut game = Session::start(&rom, Setup::new(rom.info(), 1), Terms::default()).unwrap();
    (0..6).for_each(|_| _ = game.step(alone(Controls::NONE)).unwrap());
    assert!(game.step(alone(Controls::A)).is_err());
    let refusal = rack_of(rom).verify(game.replay()).unwrap_err();
    assert_eq!(refusal.to_string(), "ROM ERROR: frame 7: trap in step: unreachable code");
}

#[test]
fn drawing_never_gives_the_steps_more_fuel() {
    let wat = Wat::new("heavy").with("step", &burn(36));
    assert_eq!([true, false].map(|draws| steps_survived(&wat, |_| Controls::NONE, draws)), [24, 24]);
}

#[test]
fn work_put_off_until_first_needed_is_paid_for_whether_or_not_the_game_is_drawn() {
    let once = format!("(if (i32.eqz {}) (then {} {}))", get(512), burn(300), set(512, "(i32.const 1)"));
    let step = format!("(if (local.get 0) (then {once}))");
    let wat = Wat::new("lazy").with("step", &step).with("draw", &format!("{once} (i32.const {PIXELS})"));
    let late = |frame| if frame > 5 { Controls::A } else { Controls::NONE };
    assert_eq!([true, false].map(|draws| steps_survived(&wat, late, draws)), [40, 40]);
}

#[test]
fn a_damaged_file_is_a_fault_or_a_game_and_never_a_panic() {
    let whole = Wat::new("fuzz").with("step", &set(284, "(local.get 0)")).bytes();
    let (mut dice, mut played) = (Dice::new(1), 0);
    for _ in 0..2000 {
        let mut bytes = whole.clone();
        bytes[dice.below(whole.len() as u32) as usize] = dice.roll() as u8;
        let outcome = Rom::from_wasm(&bytes, &Wasmtime::UNCACHED).and_then(|rom| {
            let mut game = rom.start(&Setup::new(rom.info(), 1))?;
            game.step(alone(Controls::A))?;
            game.draw(&mut Screen::default())
        });
        match outcome {
            Ok(()) => played += 1,
            Err(fault) => assert!(!fault.0.contains(char::is_control), "{fault:?}"),
        }
    }
    assert!((25..975).contains(&played), "{played} played");
}
