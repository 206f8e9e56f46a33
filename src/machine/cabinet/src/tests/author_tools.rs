//! An author's keys, and the reload that keeps their place.

use upright_board::{Cartridge, Controls, Events, Info, Progress, SECOND, Screen, Setup, Status, status};
use upright_panel::Command;
use upright_rack::{Fault, Replay, Rom};

use super::bench::Bench;
use super::tally::Tally;
use crate::nav::Kind;
use crate::{Effect, Opening};

const HOUR: u32 = 3600 * SECOND;

impl Bench {
    pub fn of_an_author() -> Self {
        Self::starting(|startup| {
            startup.is_for_an_author = true;
            startup.opening = Opening::Game;
        })
    }
}

fn frames(bench: &mut Bench) -> u64 {
    bench.status()["game"]["frames"].as_u64().unwrap()
}

#[test]
fn a_key_steps_one_frame_and_that_game_reaches_no_table() {
    let mut bench = Bench::of_an_author();
    let before = frames(bench.wait(1).tap("up"));
    assert_eq!(frames(bench.command(Command::StepOne).wait(200)), before);
    assert_eq!(frames(bench.command(Command::StepOne).wait(1)), before + 1);
    assert_eq!(frames(bench.command(Command::PlayOn).wait(1)), before + 62);
    assert_eq!(bench.tap("down").wait(3).table(), [""; 0]);
}

#[test]
fn an_authors_game_goes_on_no_table_and_is_not_saved() {
    let mut bench = Bench::of_an_author();
    assert_eq!(bench.wait(1).tap("up").context().ledger.records().saved.games, []);
    assert_eq!(bench.tap("down").until(Kind::GameOver).wait(3).table(), [""; 0]);
}

#[test]
fn a_player_has_no_such_key() {
    let mut bench = Bench::starting(|startup| startup.opening = Opening::Game);
    assert_eq!(frames(bench.command(Command::StepOne).wait(1)), 61);
}

#[test]
fn a_reload_re_runs_the_controls_and_holds_the_game_there_even_after_a_build_that_failed() {
    let mut bench = Bench::of_an_author();
    let before = frames(bench.wait(1).tap("up up"));
    bench.command(Command::FocusLost).wait(3600).cabinet.reload(Err(Fault("half a file".into())));
    bench.wait(60).cabinet.reload(Rom::native::<Tally>());
    assert_eq!((frames(bench.wait(1)), bench.status()["score"].clone()), (before, 200.into()));
    assert_eq!(bench.command(Command::PlayOn).tap("up").status()["score"], 300);
}

#[test]
fn a_reload_at_game_over_holds_the_last_frame() {
    let mut bench = Bench::of_an_author();
    bench.wait(1).tap("up down").until(Kind::GameOver).cabinet.reload(Rom::native::<Tally>());
    assert_eq!((bench.wait(1).kind(), bench.status()["score"].clone()), (Kind::Game, 100.into()));
    bench.command(Command::PlayOn).until(Kind::GameOver);
}

#[test]
fn a_fault_names_its_frame_and_hands_over_the_game_which_a_reload_plays_again() {
    let mut bench = Bench::of_an_author();
    let cause = bench.wait(1).tap("b").status()["cause"].clone();
    assert!(cause.as_str().unwrap().starts_with("frame 61: "), "{cause}");
    let saved = bench.effects.iter().find_map(|effect| match effect {
        Effect::Fault(_, _, file) => file.clone(),
        _ => None,
    });
    assert_eq!(Replay::from_bytes(&saved.unwrap().bytes).unwrap().frames(), 61);
    assert_eq!(bench.wait(30).kind(), Kind::RomError);
    bench.cabinet.reload(Rom::native::<Tally>());
    assert_eq!((bench.kind(), bench.status()["cause"].clone()), (Kind::RomError, cause));
}

/// A build of Tally that is over at frame 10.
#[derive(Clone)]
struct Brief(u32);

impl Cartridge for Brief {
    type Pilot = ();

    fn info() -> Info {
        Tally::info()
    }

    fn new(_: &Setup) -> Self {
        Self(0)
    }

    fn step(&mut self, _: Controls, _: &mut Events) {
        self.0 += 1;
    }

    fn draw(&self, _: &mut Screen) {}

    fn progress(&self) -> Progress {
        Progress { over: self.0 == 10, ..Progress::default() }
    }

    fn status(&self) -> Status {
        status!({})
    }

    fn pilot(&self, (): &mut ()) -> Controls {
        Controls::NONE
    }

    fn draw_page(&self, _: usize, _: u32, _: &mut Screen) {}
}

#[test]
fn a_build_that_ends_the_game_sooner_says_so_and_loses_no_controls() {
    let mut bench = Bench::of_an_author();
    let before = frames(bench.wait(1).tap("up up"));
    bench.cabinet.reload(Rom::native::<Brief>());
    assert_eq!(bench.message(), "CARTRIDGE RELOADED\nTHE GAME NOW ENDS AT FRAME 10");
    bench.command(Command::PlayOn).until(Kind::GameOver).cabinet.reload(Rom::native::<Tally>());
    assert_eq!(bench.message(), "CARTRIDGE RELOADED. F5 PLAYS ON");
    assert_eq!((frames(&mut bench), bench.status()["score"].clone()), (before, 200.into()));
}

#[test]
fn a_held_frame_stays_in_view_and_the_authors_keys_end_a_pause() {
    let mut bench = Bench::of_an_author();
    let before = frames(bench.wait(1));
    assert_eq!(bench.command(Command::FocusLost).kind(), Kind::Pause);
    assert_eq!(bench.command(Command::StepOne).command(Command::FocusLost).kind(), Kind::Game);
    assert_eq!(frames(bench.wait(1)), before);
    assert_eq!(frames(bench.command(Command::Pause).command(Command::PlayOn).wait(1)), before + 60);
}

#[test]
fn a_mistake_that_is_saved_in_the_attract_loop_is_mended_there() {
    let mut bench = Bench::of_an_author();
    bench.wait(1).tap("up down").until(Kind::Attract).cabinet.reload(Err(Fault("half a file".into())));
    bench.wait(1).cabinet.reload(Rom::native::<Tally>());
    assert_eq!(bench.kind(), Kind::Attract);
}

/// An author's cabinet just after a reload, whose game so far is an hour long and has scored 100.
fn catching_up() -> Bench {
    let (mut bench, rom) = (Bench::of_an_author(), Rom::native::<Tally>().unwrap());
    let mut game = rom.start(&Setup::new(rom.info(), 1)).unwrap();
    for frame in 0..HOUR {
        game.step([if frame == 0 { Controls::UP } else { Controls::NONE }, Controls::NONE].into()).unwrap();
    }
    bench.cabinet.reload(Err(Fault("half a file".into())));
    bench.context().author.as_mut().unwrap().controls_so_far = Some(game.replay().clone());
    bench.cabinet.reload(Ok(rom));
    bench
}

#[test]
fn a_long_game_is_re_run_over_many_frames_even_if_it_is_saved_again_meanwhile() {
    let mut bench = catching_up();
    assert_eq!(bench.hold(Controls::NONE, 2).looks_like("catch-up").kind(), Kind::CatchUp);
    bench.cabinet.reload(Rom::native::<Tally>());
    assert_eq!(frames(bench.until(Kind::Game).wait(1)), u64::from(HOUR));
    assert_eq!(bench.command(Command::PlayOn).tap("up").status()["score"], 200);
}

#[test]
fn an_author_need_not_wait_for_a_long_game() {
    let mut bench = catching_up();
    assert_eq!(bench.hold(Controls::NONE, 1).tap("a").wait(1).status()["score"], 0);
    assert!(frames(&mut bench) < u64::from(2 * SECOND));
}

#[test]
fn a_players_game_and_initials_come_before_a_reload_which_starts_no_game() {
    let mut bench = Bench::starting(|startup| startup.opening = Opening::Game);
    assert!(!bench.wait(1).cabinet.is_ready_for_a_reload());
    assert!(!bench.tap("up down").until(Kind::Initials).cabinet.is_ready_for_a_reload());
    assert!(bench.tap("a a a").until(Kind::Attract).cabinet.is_ready_for_a_reload());
    bench.cabinet.reload(Err(Fault("not a cartridge".into())));
    assert_eq!(bench.status()["cause"], "not a cartridge");
    bench.cabinet.reload(Rom::native::<Tally>());
    assert_eq!(bench.kind(), Kind::Attract);
}
