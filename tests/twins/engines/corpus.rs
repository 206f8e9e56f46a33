//! Games on which every engine must agree: the twins, the stored cartridges, and cartridges that misbehave.

use std::fs;
use std::path::Path;

use serde_json::Value;
use upright_board::{Controls, SECOND, Seating, Setup};
use upright_engine::Wasmtime;
use upright_rack::{Replay, Rom, Session, Terms};

use crate::cartridge::{Wat, add_to_score, alone};

const TWINS: [&str; 9] = [
    "backwater",
    "deadweight",
    "highstrung",
    "layers",
    "robostorm",
    "robots",
    "snake",
    "starbase",
    "vacancy",
];
const TWIN_FRAMES: u32 = 5 * SECOND;
/// The frame in which a cartridge that misbehaves does so.
pub const BAD_FRAME: u32 = 41;

pub struct Game {
    pub name: String,
    pub file: Vec<u8>,
    pub replay: Vec<u8>,
    /// What wasmtime makes of it here: a digest, or the reason for refusing the file.
    pub result: Value,
}

impl Game {
    pub fn new(name: &str, file: Vec<u8>, play: impl FnOnce(&Rom) -> Replay) -> Self {
        let engine = Wasmtime::with_cache(concat!(env!("CARGO_TARGET_TMPDIR"), "/compiled").into());
        let (replay, result) = match Rom::from_wasm(&file, &engine) {
            Ok(rom) => {
                let replay = play(&rom);
                (replay.to_bytes(), serde_json::to_value(rom.play_back(&replay).unwrap().digest()).unwrap())
            }
            Err(refusal) => (Vec::new(), refusal.0.into()),
        };
        Self { name: name.into(), file, replay, result }
    }
}

/// Each twin, played by its pilots.
pub fn twins() -> Vec<Game> {
    let built = upright_twins::build();
    let piloted = |rom: &Rom| {
        let setup = Setup::new(rom.info(), 1);
        let players = if rom.seating(&setup.mode) == Seating::Together { 2 } else { 1 };
        let mut game = Session::start(rom, setup.for_players(players), Terms::default()).unwrap();
        while game.frame() < TWIN_FRAMES && !game.ended() {
            let tick = game.pilot().unwrap();
            game.step(tick).unwrap();
        }
        game.replay().clone()
    };
    let twin =
        |name| Game::new(name, fs::read(built.join(format!("examples/{name}.wasm"))).unwrap(), piloted);
    TWINS.map(twin).into()
}

/// The cartridges of earlier releases, with their replays. `stores` is the folder tests/stores.
pub fn stored(stores: &Path) -> Vec<Game> {
    let game = |(file, replay): (&str, &str)| {
        let play = |_: &Rom| Replay::from_bytes(&fs::read(stores.join(replay)).unwrap()).unwrap();
        Game::new(replay, fs::read(stores.join(file)).unwrap(), play)
    };
    [("1/cave-run.wasm", "1/cave-run.replay"), ("2/tug.wasm", "2/tug-joined.replay")].map(game).into()
}

/// Each with the start of its fault, or none if it must play on.
pub fn misbehaving() -> Vec<(Game, Option<&'static str>)> {
    let recursion = |locals: usize| {
        let call = "(call $down (i32.sub (local.get 0) (i32.const 1)))";
        format!("(func $down (param i32) (local {}) (if (local.get 0) (then {call})))", "i32 ".repeat(locals))
    };
    let (thin, fat, table) = (recursion(1), recursion(400), "(table 2 funcref) (elem (i32.const 1) $draw)");
    let sprite = r#"(import "upright" "sprite" (func $it (param i32 i32 i32 i32 i32 i32 i32) (result i32)))"#;
    let bad_sprite = format!("(drop (call $it (i32.const -1) {}))", "(i32.const 0)".repeat(6));
    let (endless, overflow) = (Some("out of fuel in step"), Some("trap in step: integer overflow"));
    let (too_deep, bad_pointer) = (Some("stack overflow in step"), Some("bad pointer in step"));
    let by_zero = Some("trap in step: integer divide by zero");
    let cases = [
        ("NaNs", "", &nans()[..], None),
        ("endless loop", "", "(loop (br 0))", endless),
        ("endless tail calls", "(func $on (return_call $on))", "(call $on)", endless),
        ("deep recursion", &thin, "(call $down (i32.const 998))", None),
        ("too many calls", &thin, "(call $down (i32.const 999))", too_deep),
        ("large calls", &fat, "(call $down (i32.const 300))", None),
        ("too many large calls", &fat, "(call $down (i32.const 320))", too_deep),
        ("unreachable", "", "unreachable", Some("trap in step: unreachable code")),
        ("division", "", "(drop (i32.div_s (local.get 0) (local.get $n)))", by_zero),
        ("remainder", "", "(drop (i64.rem_u (i64.const 1) (i64.extend_i32_u (local.get $n))))", by_zero),
        (
            "quotient",
            "",
            "(drop (i32.div_s (i32.const 0x80000000) (i32.sub (local.get $n) (i32.const 1))))",
            overflow,
        ),
        ("large float", "", "(drop (i32.trunc_f32_s (f32.const 1e20)))", overflow),
        ("NaN to integer", "", "(drop (i64.trunc_f64_u (f64.const nan)))", overflow),
        ("load", "", "(drop (i32.load (i32.const 196605)))", bad_pointer),
        ("fill", "", "(memory.fill (i32.const 196000) (i32.const 1) (i32.const 1000))", bad_pointer),
        ("null function", table, "(call_indirect (i32.const 0))", bad_pointer),
        ("wrong signature", table, "(call_indirect (i32.const 1))", bad_pointer),
        ("past the table", table, "(call_indirect (i32.const 2))", bad_pointer),
        ("memory", "", "(loop (drop (memory.grow (i32.const 16))) (br 0))", Some("out of memory in step")),
        (
            "table",
            table,
            "(drop (table.grow (ref.null func) (i32.const 99999)))",
            Some("out of memory in step"),
        ),
        ("import", sprite, &bad_sprite, Some("bad pointer given to sprite in step")),
    ];
    let game = |(name, preamble, at_a, fault): (&str, &str, &str, _)| {
        let step = format!("{} (if (local.get 0) (then {at_a}))", add_to_score("(i32.const 1)"));
        let file = Wat::version_2("bad").with_preamble(preamble).with("step", &step).bytes();
        (Game::new(name, file, press_a_once), fault)
    };
    cases.map(game).into()
}

/// Files that no engine may load.
pub fn refused() -> Vec<Game> {
    let simd = Wat::new("bad").with("step", "(drop (v128.const i64x2 0 0))").bytes();
    let segment = Wat::new("bad").with_text(999_999, "x").bytes();
    let start = Wat::new("bad").with_preamble("(func $boot (loop (br 0))) (start $boot)").bytes();
    [("text", b"hello".to_vec()), ("SIMD", simd), ("segment", segment), ("start function", start)]
        .map(|(name, file)| Game::new(name, file, |_| panic!("{name} was loaded")))
        .into()
}

/// Code that scores the bits of a NaN from each instruction that can make one. Processors differ in those.
fn nans() -> String {
    let mut code = String::new();
    for (kind, other, convert) in [("f32", "f64", "f32.demote_f64"), ("f64", "f32", "f64.promote_f32")] {
        let zero = format!("({kind}.convert_i32_s (local.get $n))");
        let odd_nan = |kind: &str| format!("({kind}.copysign ({kind}.const nan:0x1234) ({kind}.const -1))");
        let mut results =
            vec![format!("({kind}.div {zero} {zero})"), format!("({convert} {})", odd_nan(other))];
        results.extend(
            ["add", "sub", "mul", "min", "max"].map(|it| format!("({kind}.{it} {} {zero})", odd_nan(kind))),
        );
        results.extend(
            ["sqrt", "ceil", "floor", "trunc", "nearest"]
                .map(|it| format!("({kind}.{it} {})", odd_nan(kind))),
        );
        for result in results {
            let bits = match kind {
                "f32" => format!("(i64.extend_i32_u (i32.reinterpret_f32 {result}))"),
                _ => format!("(i64.reinterpret_f64 {result})"),
            };
            code += &add_to_score(&format!("(i32.wrap_i64 (i64.rem_u {bits} (i64.const 1000003)))"));
        }
    }
    code
}

pub fn press_a_once(rom: &Rom) -> Replay {
    let mut game = Session::start(rom, Setup::new(rom.info(), 1), Terms::default()).unwrap();
    for frame in 1..=SECOND {
        if game.step(alone(if frame == BAD_FRAME { Controls::A } else { Controls::NONE })).is_err() {
            break;
        }
    }
    game.replay().clone()
}
