//! A Rust cartridge is the same game as a `.wasm` file as it is built in.

use upright_board::{Dice, Record, Screen, Seating, Setup, Status};
use upright_rack::{Rack, Rom, Session, Terms, Tick};

use crate::{every_setup, example, random_seats, starter};

/// Pages are compared in one frame of this many.
const PAGE_STRIDE: usize = 7;

/// A cartridge built in, and as a file.
struct Pair([Rom; 2]);

impl Pair {
    fn of(id: &str) -> Self {
        let (native, twin) = (Rack::built_in().find(id).unwrap().clone(), example(id));
        let mut info = native.info().clone();
        info.id += "-twin";
        assert_eq!(*twin.info(), info);
        Self([native, twin])
    }

    fn setup(&self, seed: u64) -> Setup {
        Setup::new(self.0[0].info(), seed)
    }

    /// Plays both with the same controls, the pilot's and then random ones, comparing all that they
    /// give in every frame. A second player joins if one can. Then verifies the file's replay. Returns the score.
    fn play(&self, setup: Setup, frames: u32) -> u32 {
        let mut games =
            self.0.each_ref().map(|rom| Session::start(rom, setup.clone(), Terms::default()).unwrap());
        let (mut dice, mut screen) = (Dice::new(setup.seed), Screen::default());
        for frame in 0..frames {
            let [piloted, twins] = games.each_mut().map(|game| game.pilot().unwrap());
            assert_eq!(piloted, twins, "the pilot in frame {frame}");
            let seats = if frame < frames * 3 / 4 { piloted.seats } else { random_seats(&mut dice) };
            screen.calm = frame / 200 % 2 == 1;
            screen.record = (frame % 300 >= 50).then(|| Record::new(900, (frame % 300).checked_sub(100)));
            let [native, twin] = games.each_mut().map(|game| {
                let events = game.step(Tick { seats, joins: frame == frames / 4 }).unwrap();
                game.draw(&mut screen).unwrap();
                ((events, game.progress(), game.chapter(), game.music()), screen.clone())
            });
            assert_eq!(native.0, twin.0, "frame {frame}");
            assert!(native.1 == twin.1, "the picture in frame {frame}");
            let [native, twin] = games.each_mut().map(|game| game.status().unwrap());
            // Reading JSON can change a fraction's last bit, so the native status goes through it too.
            assert_eq!(native.to_string().parse::<Status>().unwrap(), twin, "the status in frame {frame}");
            if games[0].ended() {
                break;
            }
        }
        let [native, twin] = games.each_mut().map(|game| game.summary().unwrap());
        assert_eq!(native, twin);
        let mut rack = Rack::default();
        rack.insert(self.0[1].clone());
        rack.verify(games[1].replay()).unwrap().score
    }

    fn compare_pages(&self) {
        for (number, page) in self.0[0].info().pages.iter().enumerate() {
            let mut games = self.0.each_ref().map(|rom| rom.start(&self.setup(1)).unwrap());
            for frame in (0..page.frames).step_by(PAGE_STRIDE) {
                let [native, twin] = games.each_mut().map(|game| {
                    let (controls, mut screen) = (game.pilot().unwrap(), Screen::default());
                    game.step(controls).unwrap();
                    game.draw_page(number, frame, &mut screen).unwrap();
                    screen
                });
                assert!(native == twin, "frame {frame} of the page {}", page.name);
            }
        }
    }

    /// Plays every mode, for one player and for two where it can be, and shows every page.
    fn compare(&self) {
        // The first turn of two is the game for one.
        let is_repeat =
            |setup: &Setup| setup.players == 1 && self.0[0].seating(&setup.mode) == Seating::Turns;
        for setup in every_setup(&self.0[0]).into_iter().filter(|setup| !is_repeat(setup)) {
            let mode = self.0[0].mode(&setup.mode).unwrap();
            // Rivals may score nothing until a round is decided.
            let scores_soon = mode.scored && !mode.rivals;
            assert!(self.play(setup.clone(), 2000) > 0 || !scores_soon, "nothing was scored in {setup:?}");
        }
        let lead = self.0[0].info().lead_mode();
        let showcase = lead.chapters.as_ref().map_or(0, |chapters| chapters.showcase);
        self.play(self.setup(1).in_mode(&lead.name).at_chapter(showcase), 300);
        self.compare_pages();
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_twin_objects_to_what_its_original_objects_to() {
    let pair = Pair::of("robots");
    let extremes = pair.0[0]
        .info()
        .options
        .iter()
        .map(|spec| pair.setup(1).in_mode("watch").with(&spec.key, *spec.bounds().end()));
    let verdicts = Vec::from_iter(extremes.map(|setup| pair.0.each_ref().map(|rom| rom.check(&setup))));
    assert!(verdicts.iter().all(|[native, twin]| native == twin), "{verdicts:?}");
    assert!(verdicts.iter().any(|[native, _]| native.is_err()));
}

#[test]
#[ignore = "needs the wasm32 target"]
fn snake_is_the_same_game() {
    Pair::of("snake").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn backwater_is_the_same_game() {
    let pair = Pair::of("backwater");
    pair.compare();
    assert!(pair.play(pair.setup(1).at_chapter(16), 600) > 0);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn robostorm_is_the_same_game() {
    let pair = Pair::of("robostorm");
    pair.compare();
    assert!(pair.play(pair.setup(1).with("wave", 39), 1000) > 0);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn starbase_is_the_same_game() {
    Pair::of("starbase").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn robots_is_the_same_game() {
    Pair::of("robots").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn deadweight_is_the_same_game() {
    Pair::of("deadweight").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn highstrung_is_the_same_game() {
    Pair::of("highstrung").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn no_vacancy_is_the_same_game() {
    Pair::of("vacancy").compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_starter_is_the_same_game() {
    let native = Rom::native::<upright_starter::CaveRun>().unwrap();
    let pair = Pair([native, starter()]);
    pair.compare();
}

#[test]
#[ignore = "needs the wasm32 target"]
fn layers_of_tiles_are_the_same_pictures_and_cost_the_cartridge_little() {
    let pair = Pair([Rom::native::<upright_twins::Layers>().unwrap(), example("layers")]);
    pair.play(pair.setup(1), 100);
    let (mut game, mut screen) = (pair.0[1].start(&pair.setup(1)).unwrap(), Screen::default());
    game.draw(&mut screen).unwrap();
    let before = game.work();
    game.draw(&mut screen).unwrap();
    assert!(game.work() - before < 500_000, "{}", game.work() - before);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_rust_cartridge_that_breaks_down_says_why() {
    let rom = example("faulty");
    let fault = |mode| {
        let mut game = rom.start(&Setup::new(rom.info(), 1).in_mode(mode)).unwrap();
        game.step(Tick::default()).unwrap_err().0
    };
    assert!(fault("panic").starts_with("panic: out of ships (faulty.rs:"), "{}", fault("panic"));
    assert_eq!(fault("long-panic"), format!("panic: x{}", "é".repeat(91)));
    assert_eq!(fault("loop"), "out of fuel in step: an endless loop?");
    assert_eq!(fault("hog"), "out of memory in step: over 32 MiB");
}
