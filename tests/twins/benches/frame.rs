//! A frame of a `.wasm` cartridge beside the same frame built in, the cost of getting that far, and
//! that of a fork.
//!
//! The frame benchmarks play 60 frames a sample; a frame's time is 16.7 ms.

use std::path::PathBuf;
use std::sync::LazyLock;

use divan::counter::ItemsCount;
use divan::{Bencher, black_box};
use upright_board::{Screen, Setup};
use upright_engine::Wasmtime;
use upright_rack::{Rack, Rom, Session, Snapshot, Tick};

const FRAMES: u32 = 60;

static BUILT: LazyLock<PathBuf> = LazyLock::new(upright_twins::build);

fn main() {
    // Before the table starts, which cargo's output would break up.
    LazyLock::force(&BUILT);
    divan::main();
}

fn from_file(id: &str) -> Rom {
    Rom::from_wasm(&std::fs::read(BUILT.join(format!("examples/{id}.wasm"))).unwrap(), &Wasmtime::UNCACHED)
        .unwrap()
}

fn rom(id: &str, form: &str) -> Rom {
    if form == "wasm" { from_file(id) } else { Rack::built_in().find(id).unwrap().clone() }
}

fn pilot_one_frame(game: &mut Session) -> Tick {
    let tick = game.pilot().unwrap();
    game.step(tick).unwrap();
    tick
}

/// Times the step and the picture of the frames that follow the first `lead_in` of the pilot's game.
fn frames(bencher: Bencher, rom: &Rom, setup: &Setup, lead_in: u32) {
    let mut game = rom.start(setup).unwrap();
    let controls = Vec::from_iter((0..lead_in + FRAMES).map(|_| pilot_one_frame(&mut game)));
    assert!(!game.progress().over);
    let (before, measured) = controls.split_at(lead_in as usize);
    let ready = || {
        let (mut game, mut screen) = (rom.start(setup).unwrap(), Screen::default());
        before.iter().for_each(|&held| _ = game.step(held).unwrap());
        game.draw(&mut screen).unwrap();
        (game, screen)
    };
    bencher.counter(ItemsCount::new(FRAMES)).with_inputs(ready).bench_local_refs(|(game, screen)| {
        for &held in measured {
            game.step(held).unwrap();
            game.draw(black_box(screen)).unwrap();
        }
    });
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn backwater_stage_15_for_two(bencher: Bencher, form: &str) {
    let rom = rom("backwater", form);
    frames(bencher, &rom, &Setup::new(rom.info(), 1).for_players(2).at_chapter(15), 600);
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn deadweight_sector_20_for_two(bencher: Bencher, form: &str) {
    let rom = rom("deadweight", form);
    frames(
        bencher,
        &rom,
        &Setup::new(rom.info(), 1).in_mode("together").for_players(2).with("sector", 20),
        600,
    );
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn highstrung_stage_19_for_two(bencher: Bencher, form: &str) {
    let rom = rom("highstrung", form);
    frames(bencher, &rom, &Setup::new(rom.info(), 1).for_players(2).with("stage", 19), 300);
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn no_vacancy_floor_15_for_two(bencher: Bencher, form: &str) {
    let rom = rom("vacancy", form);
    frames(bencher, &rom, &Setup::new(rom.info(), 1).for_players(2).at_chapter(15), 300);
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn snake(bencher: Bencher, form: &str) {
    let rom = rom("snake", form);
    frames(bencher, &rom, &Setup::new(rom.info(), 1).in_mode("arcade"), 1200);
}

/// Each covers the whole screen, in tiles of 8×8 pixels.
#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn three_layers_of_tiles(bencher: Bencher, form: &str) {
    let rom =
        if form == "wasm" { from_file("layers") } else { Rom::native::<upright_twins::Layers>().unwrap() };
    frames(bencher, &rom, &Setup::new(rom.info(), 1), 0);
}

/// The file that `CARTRIDGE` names, ten seconds into its default mode.
#[divan::bench(sample_count = 30, ignore = std::env::var_os("CARTRIDGE").is_none())]
fn any_cartridge(bencher: Bencher) {
    let file = std::fs::read(std::env::var_os("CARTRIDGE").unwrap()).unwrap();
    let rom = Rom::from_wasm(&file, &Wasmtime::UNCACHED).unwrap();
    frames(bencher, &rom, &Setup::new(rom.info(), 1), 600);
}

/// Wave 39 as its robots start to move, while it is at its most crowded.
struct Crowd {
    rom: Rom,
    setup: Setup,
    game: Session,
    frames: u32,
}

fn crowd(form: &str) -> Crowd {
    let rom = rom("robostorm", form);
    let setup = Setup::new(rom.info(), 1).with("wave", 39);
    let mut game = rom.start(&setup).unwrap();
    let mut frames = 30;
    while game.status().unwrap()["phase"] != "fight" {
        pilot_one_frame(&mut game);
        frames += 1;
    }
    (0..30).for_each(|_| _ = pilot_one_frame(&mut game));
    // A game that has been drawn has its art in its memory too.
    game.draw(&mut Screen::default()).unwrap();
    Crowd { rom, setup, game, frames }
}

#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn robostorm_wave_39(bencher: Bencher, form: &str) {
    let crowd = crowd(form);
    frames(bencher, &crowd.rom, &crowd.setup, crowd.frames);
}

/// Each item is one fork, made and dropped.
#[divan::bench(args = ["native", "wasm"])]
fn robostorm_wave_39_fork(bencher: Bencher, form: &str) {
    let game = crowd(form).game;
    bencher.counter(ItemsCount::new(1u32)).bench_local(|| drop(black_box(game.fork().unwrap())));
}

/// Each item is one rollback: going back 8 frames, and playing them again.
#[divan::bench(args = ["native", "wasm"])]
fn robostorm_wave_39_rollback(bencher: Bencher, form: &str) {
    let (mut game, mut snapshot) = (crowd(form).game, Snapshot::default());
    game.snapshot(&mut snapshot).unwrap();
    let ticks = [(); 8].map(|()| pilot_one_frame(&mut game));
    bencher.counter(ItemsCount::new(1u32)).bench_local(|| {
        game.restore(&snapshot).unwrap();
        ticks.iter().for_each(|&tick| _ = game.step(tick).unwrap());
    });
}

/// The fork's baseline. Each item is one step.
#[divan::bench(args = ["native", "wasm"], sample_count = 30)]
fn robostorm_wave_39_steps(bencher: Bencher, form: &str) {
    let start = crowd(form).game;
    let mut ahead = start.fork().unwrap();
    let controls = Vec::from_iter((0..FRAMES).map(|_| pilot_one_frame(&mut ahead)));
    let ready = || start.fork().unwrap();
    bencher.counter(ItemsCount::new(FRAMES)).with_inputs(ready).bench_local_refs(|game| {
        for &held in &controls {
            game.step(held).unwrap();
        }
    });
}

#[divan::bench(args = ["snake", "robostorm"], sample_count = 5)]
fn load(bencher: Bencher, id: &str) {
    bencher.bench_local(|| from_file(id));
}

#[divan::bench(args = ["snake", "robostorm"], sample_count = 20)]
fn load_from_the_cache(bencher: Bencher, id: &str) {
    let engine = Wasmtime::with_cache(concat!(env!("CARGO_TARGET_TMPDIR"), "/compiled").into());
    let load = || {
        Rom::from_wasm(&std::fs::read(BUILT.join(format!("examples/{id}.wasm"))).unwrap(), &engine).unwrap()
    };
    load();
    bencher.bench_local(load);
}

/// The first picture pays for decoding the art.
#[divan::bench(args = ["snake", "robostorm"], sample_count = 20)]
fn start_and_first_picture(bencher: Bencher, id: &str) {
    let (rom, mut screen) = (rom(id, "wasm"), Screen::default());
    bencher.bench_local(|| rom.start(&Setup::new(rom.info(), 1)).unwrap().draw(&mut screen).unwrap());
}

#[divan::bench(sample_count = 5)]
fn endless_loop_until_its_fault(bencher: Bencher) {
    let rom = rom("faulty", "wasm");
    let setup = Setup::new(rom.info(), 1).in_mode("loop");
    bencher.bench_local(|| rom.start(&setup).unwrap().step(Tick::default()).unwrap_err());
}
