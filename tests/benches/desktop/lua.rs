//! Lua games beside a built-in one: a frame, a rollback, and a reload. Run `tools/lua` first.

#[path = "../../lua/games.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod games;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use upright_board::{SECOND, Screen};
use upright_lua::Folder;
use upright_rack::{Rack, Rom, Session, Snapshot};

const GAMES: [&str; 3] = ["robostorm", "assets/new/lua", "tests/lua/busy"];

fn main() {
    divan::main();
}

fn read(path: &str) -> Folder {
    Folder::read(&games::in_repository(path)).unwrap()
}

fn rom(name: &str) -> Rom {
    Rack::built_in().find(name).cloned().unwrap_or_else(|_| games::load(&read(name)).unwrap())
}

fn piloted(rom: &Rom, frames: u32) -> Session {
    let mut game = games::start(rom);
    for _ in 0..frames {
        let tick = game.pilot().unwrap();
        game.step(tick).unwrap();
    }
    assert!(!game.ended());
    game
}

/// Each item is a step and its picture.
#[divan::bench(args = GAMES, sample_count = 30)]
fn frames(bencher: Bencher, name: &str) {
    let (start, mut screen) = (piloted(&rom(name), 10 * SECOND), Screen::default());
    bencher.counter(ItemsCount::new(SECOND)).with_inputs(|| start.fork().unwrap()).bench_local_refs(|game| {
        for _ in 0..SECOND {
            game.step(Default::default()).unwrap();
            game.draw(black_box(&mut screen)).unwrap();
        }
    });
}

/// Going back 8 frames, and playing them again.
#[divan::bench(args = GAMES)]
fn rollback(bencher: Bencher, name: &str) {
    let (mut game, mut snapshot) = (piloted(&rom(name), 10 * SECOND), Snapshot::default());
    game.snapshot(&mut snapshot).unwrap();
    bencher.bench_local(|| {
        game.restore(&snapshot).unwrap();
        (0..8).for_each(|_| _ = game.step(Default::default()).unwrap());
    });
}

/// Reading, packing and loading a changed folder, and playing the game so far again.
#[divan::bench(args = [0, 30], sample_count = 20)]
fn reload_after_seconds(bencher: Bencher, seconds: u32) {
    let (replay, mut saves) = (piloted(&rom(GAMES[1]), seconds * SECOND).replay().clone(), 0);
    bencher.bench_local(|| {
        let mut folder = read(GAMES[1]);
        saves += 1;
        folder.files.insert("changed.lua".into(), format!("return {saves}").into());
        let mut playback = games::load(&folder).unwrap().play_controls_of(&replay).unwrap().forward_only();
        playback.seek(playback.frames()).unwrap();
    });
}
