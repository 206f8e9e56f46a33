//! Lua games for the tests. These use dist/lua.wasm as it stands; `tools/test` builds it first.

use std::path::{Path, PathBuf};

use upright_board::{Controls, Dice, Setup};
use upright_engine::Wasmtime;
use upright_lua::{Folder, MAIN, Runtime};
use upright_rack::{Fault, Replay, Rom, Session, Tick};

/// What each bad game does when A is pressed, and its fault.
pub const BAD_GAMES: [(&str, &str); 4] = [
    ("while true do\nend", "out of fuel in step: an endless loop?\n  main.lua:2 in step"),
    ("local function f() return 1 + f() end f()", "main.lua:2: stack overflow\n  main.lua:2 in f"),
    (
        "local all = {} while true do all[#all + 1] = ('x'):rep(999) .. #all end",
        "main.lua:2: out of memory: a Lua game may use 12 MiB\n  main.lua:2 in step",
    ),
    (
        "local run = coroutine.wrap(function() pcall(error)\nrepeat until false end)\nrun()",
        "out of fuel in step: an endless loop?\n  main.lua:3\n  main.lua:4 in step",
    ),
];

pub fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// All Lua games have the same code, so the tests compile it once between them.
pub fn cache() -> PathBuf {
    concat!(env!("CARGO_TARGET_TMPDIR"), "/compiled").into()
}

pub fn pack(folder: &Folder) -> Vec<u8> {
    let runtime = std::fs::read(in_repository("dist/lua.wasm")).expect("there is no runtime; run tools/lua");
    Runtime::new(runtime).unwrap().pack(folder).unwrap()
}

pub fn load(folder: &Folder) -> Result<Rom, Fault> {
    Rom::from_wasm(&pack(folder), &Wasmtime::with_cache(cache()))
}

/// One of those in tests/lua.
pub fn folder(name: &str) -> Folder {
    Folder::read(&in_repository("tests/lua").join(name)).unwrap()
}

pub fn of_source(source: &str) -> Folder {
    Folder { id: "test".into(), files: [(MAIN.into(), source.into())].into(), left_out: Vec::new() }
}

/// A game that runs this code, from its second line, when A is pressed.
pub fn doing_at_a(code: &str) -> Folder {
    of_source(&format!("function step(pad) if pad.a then\n{code} end end"))
}

pub fn start(rom: &Rom) -> Session {
    rom.start(&Setup::new(rom.info(), 1)).unwrap()
}

/// Random controls for both seats. The second player joins after a second.
pub fn ticks(frames: u32) -> Vec<Tick> {
    let mut dice = Dice::new(7);
    let mut held = || Controls::from_bits(dice.roll() as u16) & Controls::PLAY;
    Vec::from_iter((0..frames).map(|frame| Tick { seats: [held(), held()], joins: frame == 60 }))
}

pub fn played(rom: &Rom, frames: u32) -> Replay {
    let mut game = start(rom);
    ticks(frames).into_iter().for_each(|tick| _ = game.step(tick).unwrap());
    game.replay().clone()
}
