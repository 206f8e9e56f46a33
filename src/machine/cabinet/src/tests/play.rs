//! Coins, play, pause, initials and tables.

use upright_board::Controls;
use upright_panel::{Command, Players};
use upright_store::Change;

use super::bench::Bench;
use crate::Effect;
use crate::Venue;
use crate::nav::Kind;

fn in_menu() -> Bench {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start");
    bench
}

#[test]
fn coins_buy_credits_and_each_player_takes_one() {
    let mut bench =
        Bench::attracting(|settings| (settings.coins.free_play, settings.coins.per_credit) = (false, 2));
    assert_eq!(bench.tap("start coin start").kind(), Kind::Menu);
    assert_eq!(bench.tap("coin start2").kind(), Kind::Menu);
    assert_eq!(bench.tap("coin coin coin start2").kind(), Kind::Game);
    let records = bench.context().ledger.records();
    assert_eq!((records.till.credits, records.till.coins, records.books.coins), (0, 1, 5));
    assert_eq!(bench.tap("start start down a").kind(), Kind::Pause, "a restart costs credits too");
}

#[test]
fn a_pause_is_still_and_is_not_part_of_the_game() {
    for cause in [Command::Pause, Command::FocusLost, Command::PadLost(0)] {
        let mut bench = in_menu();
        let before = bench.tap("start up").status()["game"].clone();
        let still = bench.command(cause).screen().clone();
        assert!(bench.wait(2).screen() == &still);
        assert_eq!(bench.hold(Controls::START, 1).status()["game"], before);
    }
}

#[test]
fn the_pause_screen_restarts_quits_and_reduces_flashing() {
    let mut bench = in_menu();
    assert_eq!(bench.tap("start up start down a").status()["score"], 0);
    assert!(bench.tap("start up a").screen().calm);
    assert_eq!(bench.choose("QUIT GAME").kind(), Kind::Menu);
}

#[test]
fn the_button_that_starts_or_resumes_a_game_does_not_reach_it() {
    let mut bench = in_menu();
    assert_eq!(bench.hold(Controls::A, 10).status()["game"]["a"], false);
    assert_eq!(bench.tap("start").hold(Controls::A, 10).status()["game"]["a"], false);
    assert_eq!(bench.hold(Controls::NONE, 1).hold(Controls::A, 1).status()["game"]["a"], true);
}

#[test]
fn initials_are_entered_with_two_sticks_and_stored_with_the_replay() {
    let mut bench = in_menu();
    bench.play(3).tap("up up aim-up down aim-down aim-up up aim-up");
    assert_eq!(bench.table(), ["??? 300"], "the score is safe before it is signed");
    bench.effects.clear();
    assert_eq!(bench.tap("start").kind(), Kind::Scores);
    assert_eq!(bench.table(), ["CAA 300"]);
    let stored = |effect: &Effect| matches!(effect, Effect::Record(Change::Score { entry, .. }, Some(file)) if entry.replay == file.name);
    assert!(bench.effects.iter().any(stored));
    assert_eq!(bench.tap("start").kind(), Kind::Game);
}

#[test]
fn initials_are_deaf_to_controls_held_since_play() {
    let mut bench = in_menu();
    bench.tap("start up").hold(Controls::DOWN | Controls::A, 400);
    assert_eq!(bench.status()["initials"], "AAA");
    assert_eq!(bench.hold(Controls::NONE, 1).tap("up").status()["initials"], "BAA");
}

#[test]
fn initials_left_alone_are_taken_as_they_stand() {
    let mut bench = in_menu();
    assert_eq!(bench.play(1).tap("up").wait(31).kind(), Kind::Scores);
    assert_eq!(bench.table(), ["BAA 100"]);
}

#[test]
fn a_score_that_makes_no_table_goes_straight_to_the_tables() {
    let mut bench = in_menu();
    assert_eq!(bench.play(0).kind(), Kind::Scores);
    for _ in 0..10 {
        bench.play(1).tap("a a a");
    }
    assert_eq!(bench.play(1).kind(), Kind::Scores);
    assert_eq!(bench.context().ledger.records().replays().len(), 10);
}

#[test]
fn two_players_on_one_panel_sign_in_turn() {
    let mut bench = in_menu();
    assert_eq!(
        bench.tap("start2 start up down").cabinet.stack.top().panel_context().players,
        Players::One(1)
    );
    bench.tap("up up down").wait(5).tap("a a a up a a a");
    assert_eq!(bench.table(), ["BAA 200", "AAA 100"]);
}

#[test]
fn a_mode_without_a_score_has_no_table() {
    let mut bench = in_menu();
    bench.play_mode("IDLE: 1 PLAYER").tap("up up down").wait(3);
    assert_eq!((bench.kind(), bench.table().len()), (Kind::Menu, 0));
}

#[test]
fn every_game_has_a_seed_of_its_own() {
    let mut bench = in_menu();
    let mut seed = || bench.play(0).context().last_game.as_ref().unwrap().replay.setup.seed;
    assert_ne!(seed(), seed());
}

#[test]
fn a_cartridge_that_panics_gets_rom_error_and_the_cabinet_carries_on() {
    let mut bench = in_menu();
    assert_eq!(bench.tap("start b").status()["cause"], "frame 2: the cartridge panicked: B was pressed");
    assert_eq!(bench.wait(9).kind(), Kind::Attract);
    assert_eq!(bench.wait(6).status()["page"], "marquee");
    assert_eq!(bench.tap("start start").kind(), Kind::Game);
}

#[test]
fn start_chooses_the_marked_row_of_a_pause_and_b_resumes_from_any() {
    assert_eq!(in_menu().tap("start up start start").status()["score"], 100);
    assert_eq!(in_menu().tap("start up start down b").status()["score"], 100);
    assert_eq!(in_menu().tap("start up start").point_at("QUIT GAME").tap("start").kind(), Kind::Menu);
}

#[test]
fn a_game_that_breaks_down_gives_its_credits_back() {
    let mut bench = Bench::attracting(|settings| settings.coins.free_play = false);
    assert_eq!(bench.tap("coin coin start start2").status()["credits"], 0);
    assert_eq!(bench.tap("start b").status()["credits"], 2);
}

#[test]
fn a_kiosk_player_can_reduce_flashing_for_now_and_never_undo_the_owners_choice() {
    for owners in [true, false] {
        let mut bench = Bench::attracting(|settings| settings.flashing.reduced = owners);
        bench.context().policy.venue = Venue::Kiosk;
        assert!(bench.tap("start start start up a").screen().calm);
        assert_eq!(bench.choose("QUIT GAME").tap("b").wait(61).screen().calm, owners);
    }
}
