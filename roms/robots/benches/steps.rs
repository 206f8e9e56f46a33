//! Robot steps a second, and what a large map costs to start and to show.
//!
//! `cargo bench -p upright-robots`. An item is one robot's step.

use divan::Bencher;
use divan::counter::ItemsCount;
use upright_board::{Cartridge, Controls, Events, Screen, Setup};
use upright_robots::Robots;

/// Robots, width and height.
type Scale = [i64; 3];

/// Two pairs, each ten times apart in robots and in area: the default world, and the largest map.
const SCALES: [Scale; 4] = [[50, 60, 20], [500, 200, 60], [5000, 500, 200], [50_000, 1000, 1000]];
/// Steps in a sample: long enough for every robot to run low and refuel.
const STEPS: u64 = 200;

fn main() {
    divan::main();
}

/// Undead, so that the number of robots holds.
fn setup([robots, width, height]: Scale) -> Setup {
    let items = robots * 3 / 50;
    let options = [
        ("amount_of_robots", robots),
        ("amount_of_stations", items),
        ("amount_of_light_sources", items),
        ("width", width),
        ("height", height),
        ("delay", 0),
        ("undead", 1),
    ];
    options
        .into_iter()
        .fold(Setup::new(&Robots::info(), 1).in_mode("watch"), |setup, (key, value)| setup.with(key, value))
}

fn bench_steps(bencher: Bencher, setup: &Setup) {
    let mut game = Robots::new(setup);
    game.step(Controls::NONE, &mut Events::default());
    let steps_a_frame = game.status()["steps"].as_u64().unwrap();
    let frames = STEPS / steps_a_frame;
    // A small world that is run again and again is learnt by the branch predictor.
    let mut setup = setup.clone();
    bencher
        .counter(ItemsCount::new(frames * steps_a_frame * setup.get("amount_of_robots") as u64))
        .with_inputs(|| {
            setup.seed += 1;
            Robots::new(&setup)
        })
        .bench_local_refs(|game| (0..frames).for_each(|_| game.step(Controls::NONE, &mut Events::default())));
}

#[divan::bench(args = SCALES, sample_count = 7, sample_size = 1)]
fn steps(bencher: Bencher, scale: Scale) {
    bench_steps(bencher, &setup(scale));
}

/// With no station, every turn scores light and trail: the dearest kind.
#[divan::bench(args = SCALES, sample_count = 7, sample_size = 1)]
fn steps_with_no_station(bencher: Bencher, scale: Scale) {
    bench_steps(bencher, &setup(scale).with("amount_of_stations", 0));
}

#[divan::bench(args = SCALES, sample_count = 7, sample_size = 1)]
fn start(bencher: Bencher, scale: Scale) {
    let setup = setup(scale);
    bencher.bench_local(|| Robots::new(&setup));
}

/// Every limit at once.
fn extreme() -> Setup {
    let things = ["amount_of_robots", "amount_of_stations", "amount_of_light_sources"];
    let crowded = things.into_iter().fold(setup(SCALES[3]), |setup, key| setup.with(key, 100_000));
    crowded.with("trail_length", 50).with("threshold_level", 0).with("render_trail", 1)
}

#[divan::bench(sample_count = 10, sample_size = 1)]
fn start_at_the_limits() -> Robots {
    Robots::new(&extreme())
}

#[divan::bench(sample_count = 40, sample_size = 1)]
fn frame_at_the_limits(bencher: Bencher) {
    let (mut game, mut screen) = (Robots::new(&extreme()), Screen::default());
    bencher.bench_local(|| {
        game.step(Controls::NONE, &mut Events::default());
        screen.clear();
        game.draw(&mut screen);
    });
}
