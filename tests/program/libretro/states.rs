//! Save states.

use std::process::Command;

use upright_board::Dice;
use upright_testkit::program::{Desk, NO_NOTICE, libretro_core};

use super::front_end::{FrontEnd, SETTINGS, in_the_project, program, records, state_of};
use crate::cartridge::Wat;

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_state_opens_in_another_run_as_practice_which_reaches_no_table() {
    let desk = Desk::new();
    desk.write(SETTINGS, format!("{NO_NOTICE}[games.robostorm]\nwave = 19\nlives = 1"));
    let mut first_run = FrontEnd::playing(&desk, "robostorm");
    let saved = first_run.works("start start start left up").game().unwrap();
    drop(first_run);

    let mut front_end = FrontEnd::playing(&desk, "*");
    front_end.obeys("restore state; run 1").sees("PLAY IN 3");
    let loaded = front_end.game().unwrap();
    assert!(loaded.practice && !saved.practice);
    assert!(loaded.setup == saved.setup && loaded.controls().eq(saved.controls()));
    front_end
        .obeys("pad 0 0 0 0 32767 0")
        .until("game over", |front_end| front_end.works("120").game().unwrap().over);
    front_end.obeys("unload");
    assert_eq!(records(&desk)["tables"], serde_json::json!({}));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_state_of_no_game_leaves_a_game_and_disturbs_nothing_else() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(&desk, "snake");
    front_end.obeys("save none; restore none; run 1").sees("FLASHING LIGHTS");
    assert!(front_end.works("start start start start").game().is_some());
    assert!(front_end.obeys("restore none").game().is_none());
    assert_eq!(desk.read("none").len(), desk.read("state").len());
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_damaged_or_foreign_state_is_refused_with_a_message_and_the_game_goes_on() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "robostorm");
    let game = front_end.works("start start start left 60").game().unwrap();
    let (whole, mut false_claim) = (state_of(&game), game.clone());
    false_claim.scores[0] += 1;
    let snake = FrontEnd::playing(&desk, "snake").works("start start start").game().unwrap();
    for (state, reason) in [
        (Vec::new(), "not a state of Upright"),
        (game.to_bytes(), "not a state of Upright"),
        (whole[..whole.len() - 1].into(), "ends too soon"),
        (b"UPSTATE\x1a\xff\xff\xff\xff".into(), "ends too soon"),
        (state_of(&false_claim), "claims a score"),
        (state_of(&snake), "a game of snake"),
    ] {
        desk.write("bad", state);
        let message = front_end.refuses("restore bad");
        assert!(message.contains(reason), "{reason}: {message}");
    }
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let mut state = whole.clone();
        state[dice.below(whole.len() as u32) as usize] ^= 1 << dice.below(8);
        desk.write("bad", state);
        assert!(front_end.refuses("restore bad").contains("cannot load the state"));
    }
    assert_eq!(front_end.game(), Some(game));
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn states_for_run_ahead_and_netplay_are_refused() {
    let desk = Desk::new();
    let mut front_end = FrontEnd::playing(desk.write(SETTINGS, NO_NOTICE), "snake");
    front_end.works("start start start").obeys("save state");
    for context in 1..=3 {
        front_end.obeys(&format!("context {context}")).refuses("save other");
        front_end.refuses("restore state");
    }
    assert!(!front_end.obeys("context 0").game().unwrap().practice);
}

#[test]
#[ignore = "needs gcc and libretro.h"]
fn a_cartridge_files_state_opens_after_the_file_has_been_replaced() {
    let desk = Desk::new();
    let build = |amount| Wat::new("own").with("step", &crate::cartridge::add_to_score(amount)).bytes();
    let mut front_end =
        FrontEnd::new(desk.write(SETTINGS, NO_NOTICE).write("own.wasm", build("(i32.const 1)")));
    let saved = front_end.obeys("load own.wasm").works("start start start").game().unwrap();
    front_end.obeys("unload");
    desk.write("own.wasm", build("(i32.const 2)"));
    let loaded = front_end.obeys("load own.wasm; restore state").game().unwrap();
    assert!(saved.scores[0] > 0);
    assert_eq!((loaded.scores, loaded.rom_hash), (saved.scores, saved.rom_hash));
}

#[test]
#[ignore = "needs gcc, libretro.h and Python"]
fn every_recorded_game_gives_its_score_as_a_release_checks_it() {
    let desk = Desk::new();
    let mut check = Command::new(in_the_project("tools/rig/core_games.py"));
    let output = check.args([program(&desk), libretro_core()]).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert!(output.stdout.ends_with(b" recorded games verified\n"));
}
