//! Power-on, the attract loop, and the ways back to it.

use upright_board::{Controls, SECOND};
use upright_panel::Command;

use super::bench::Bench;
use crate::Effect;
use crate::Venue;
use crate::nav::Kind;

#[test]
fn the_self_test_takes_about_six_seconds() {
    let mut bench = Bench::power_on(|_| {});
    assert_eq!(bench.wait(1).kind(), Kind::Boot);
    assert_eq!(bench.wait(4).status()["failed"], serde_json::json!([]));
    assert_eq!(bench.kind(), Kind::SelfTest);
    assert_eq!(bench.hold(Controls::NONE, 3 * SECOND / 2).kind(), Kind::Attract);
}

#[test]
fn a_failed_test_is_shown_and_the_machine_goes_on() {
    let mut bench = Bench::power_on(|_| {});
    bench.context().host.sound = Err("no device".into());
    assert_eq!(bench.wait(7).status()["failed"], serde_json::json!(["SOUND"]));
    assert_eq!(bench.wait(3).kind(), Kind::Attract);
}

#[test]
fn the_press_that_goes_on_from_the_first_notice_keeps_the_faithful_flashing() {
    for press in ["start", "a", "down up start"] {
        let mut bench = Bench::power_on(|settings| settings.flashing.notice = true);
        assert_eq!(bench.tap(press).kind(), Kind::Boot);
        let flashing = &bench.context().ledger.settings().flashing;
        assert!(!flashing.reduced && !flashing.notice);
    }
}

#[test]
fn the_first_notice_is_still_and_its_second_choice_reduces_flashing() {
    let mut bench = Bench::power_on(|settings| settings.flashing.notice = true);
    let first = bench.hold(Controls::NONE, 1).screen().clone();
    assert!(bench.wait(4).screen() == &first);
    assert_eq!(bench.tap("down").wait(10).tap("a").kind(), Kind::Boot);
    let flashing = &bench.context().ledger.settings().flashing;
    assert!(flashing.reduced && !flashing.notice);
}

#[test]
fn a_notice_that_nobody_answers_stores_nothing_and_so_shows_again() {
    for (taps, seconds, reduced) in [("", 6, false), ("down", 21, true)] {
        let mut bench = Bench::power_on(|settings| settings.flashing.notice = true);
        assert_eq!(bench.tap(taps).wait(seconds).kind(), Kind::Boot);
        let flashing = &bench.context().ledger.settings().flashing;
        assert_eq!((flashing.reduced, flashing.notice), (reduced, true));
        assert!(!bench.effects.iter().any(|effect| matches!(effect, Effect::Settings(_))));
    }
}

fn pages(bench: &mut Bench, seconds: u32) -> Vec<String> {
    let mut page = |_| bench.hold(Controls::NONE, 30).status()["page"].as_str().unwrap().to_owned();
    let mut pages: Vec<_> = (0..2 * seconds).map(&mut page).collect();
    pages.dedup();
    pages
}

#[test]
fn the_loop_goes_round_and_stores_and_asks_nothing() {
    let mut bench = Bench::attracting(|_| {});
    assert_eq!(
        pages(&mut bench, 54),
        ["marquee", "title", "demo", "controls", "demo", "scores", "marquee", "title", "demo"]
    );
    assert!(bench.effects.iter().all(|effect| matches!(effect, Effect::Sound(_) | Effect::Silence)));
}

#[test]
fn the_story_pages_take_turns_and_a_title_has_its_jingle() {
    let mut bench = Bench::on_the_ladder(|_| {});
    let mut shown = pages(bench.tap("b"), 100);
    shown.retain(|page| ["title", "one", "two"].contains(&page.as_str()));
    assert_eq!(
        (&shown[..4], bench.heard("Jingle")),
        (&["title", "one", "title", "two"].map(String::from)[..], 2)
    );
}

#[test]
fn a_cartridge_can_be_left_out_of_the_loop() {
    let mut bench = Bench::attracting(|settings| settings.attract.skip = vec!["Tally".into()]);
    assert_eq!(pages(&mut bench, 12), ["marquee"]);
    assert_eq!(bench.tap("start start").kind(), Kind::Game);
}

#[test]
fn the_demo_is_heard_only_with_attract_sound() {
    for sound in [true, false] {
        let mut bench = Bench::attracting(|settings| settings.attract.sound = sound);
        bench.effects.clear();
        assert_eq!(bench.wait(12).status()["page"], "demo");
        assert_eq!(bench.effects.iter().any(|effect| matches!(effect, Effect::Sound(_))), sound);
    }
}

#[test]
fn an_idle_menu_returns_to_the_loop() {
    let mut bench = Bench::attracting(|_| {});
    assert_eq!(bench.tap("start").wait(29).kind(), Kind::Menu);
    assert_eq!(bench.wait(2).kind(), Kind::Attract);
}

#[test]
fn an_abandoned_game_returns_to_the_loop_even_with_a_stuck_switch() {
    let mut bench = Bench::attracting(|_| {});
    assert_eq!(bench.tap("start start").hold(Controls::LEFT, 119 * SECOND).kind(), Kind::Game);
    assert_eq!(bench.hold(Controls::LEFT, 2 * SECOND).kind(), Kind::Attract);
}

#[test]
fn escape_goes_back_a_screen_at_a_time_and_then_quits() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start start");
    for expected in [Kind::Pause, Kind::Menu, Kind::Attract] {
        assert_eq!(bench.command(Command::Back).kind(), expected);
        assert!(!bench.switched_off());
    }
    assert!(bench.command(Command::Back).switched_off());
}

#[test]
fn no_player_control_quits_a_kiosk_or_changes_more_than_its_flashing() {
    let mut bench = Bench::attracting(|_| {});
    bench.context().policy.venue = Venue::Kiosk;
    let mut dice = upright_board::Dice::new(7);
    for _ in 0..6000 {
        match dice.below(12) {
            0 => bench.command(dice.pick(&[Command::Back, Command::Pause, Command::Fullscreen])),
            _ => bench.hold(dice.pick(&Controls::NAMED).0, 1),
        };
        assert!(![Kind::Options, Kind::Account, Kind::Service].contains(&bench.kind()));
    }
    assert!(!bench.switched_off());
    assert!(bench.context().ledger.settings().picture.fullscreen);
}

#[test]
fn no_mashing_of_any_screen_panics() {
    let mut bench = Bench::attracting(|settings| settings.site.server = "http://site.invalid".parse().ok());
    let mut dice = upright_board::Dice::new(3);
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..20_000 {
        match dice.below(40) {
            0 => bench.command(dice.pick(&[
                Command::Back,
                Command::Pause,
                Command::Service,
                Command::PadLost(0),
            ])),
            1 => bench.enter("é↑ x"),
            2 => bench.hold(Controls::from_bits(dice.roll() as u16), 2),
            _ => {
                bench.tap(dice.pick(&["up", "down", "down", "left", "right", "a", "a", "b", "start", "coin"]))
            }
        };
        seen.insert(bench.kind());
        bench.effects.clear();
    }
    assert!(seen.len() >= 18, "{seen:?}");
}
