//! What an owner sets in the service menu: their name, the hours, the games on offer, credits and scores.

use std::collections::BTreeSet;

use jiff::civil::time;
use upright_board::{Controls, SECOND};
use upright_panel::Command;
use upright_rack::Rom;

use super::bench::Bench;
use super::ladder::Ladder;
use super::tally::Tally;
use crate::nav::Kind;
use crate::{Effect, Installed, Light};

fn with_two_games() -> Bench {
    let mut bench = Bench::starting(|startup| {
        startup.cartridges =
            [Rom::native::<Tally>(), Rom::native::<Ladder>()].map(|rom| Installed::new(rom.unwrap())).into();
    });
    bench.tap("start");
    bench
}

/// The values that a key of the status takes in four minutes of the loop.
fn shown_in_the_loop(bench: &mut Bench, key: &str) -> Vec<String> {
    let shown: BTreeSet<_> =
        (0..240).filter_map(|_| bench.wait(1).status()[key].as_str().map(String::from)).collect();
    shown.into_iter().collect()
}

fn open_by_day(settings: &str) -> Bench {
    Bench::starting(|startup| {
        startup.settings = toml::from_str(&format!(
            "flashing.notice = false\nhours = {{ opens = '9:00', closes = '17:00' }}\n{settings}"
        ))
        .unwrap();
        startup.host.time = time(3, 0, 0, 0);
    })
}

fn is_black(bench: &mut Bench) -> bool {
    bench.cabinet.picture().to_rgb().iter().all(|&level| level == 0)
}

#[test]
fn a_name_typed_in_the_service_menu_gets_a_page_in_the_loop() {
    let mut bench = Bench::attracting(|_| {});
    assert!(!shown_in_the_loop(&mut bench, "page").contains(&"owner".into()));
    bench
        .command(Command::Service)
        .choose("NAME AND MESSAGE")
        .choose("NAME")
        .enter("The Brass Tap")
        .tap("b b");
    assert_eq!(bench.context().ledger.settings().owner.name, "The Brass Tap");
    assert!(shown_in_the_loop(&mut bench, "page").contains(&"owner".into()));
}

#[test]
fn a_game_that_is_taken_off_leaves_the_menu_and_the_loop_but_the_last_one_stays() {
    let mut bench = with_two_games();
    bench
        .tap("start")
        .command(Command::Service)
        .choose("SHOW OR HIDE GAMES")
        .choose("TALLY")
        .choose("LADDER");
    assert_eq!(bench.message(), "YOU CANNOT HIDE EVERY GAME");
    bench.tap("b b");
    for _ in 0..6 {
        assert_eq!(bench.status()["cartridge"], "ladder");
        bench.tap("right");
    }
    assert_eq!(shown_in_the_loop(bench.tap("b"), "cartridge"), ["ladder"]);
}

#[test]
fn a_mode_that_is_taken_off_is_neither_offered_nor_shown_though_it_was_the_stored_one() {
    let mut bench = Bench::attracting(|settings| settings.menu.hide = vec!["Tally/COUNT".into()]);
    assert_eq!(shown_in_the_loop(&mut bench, "mode"), ["idle"]);
    bench.tap("start");
    for _ in 0..4 {
        assert_eq!(bench.tap("down").status()["mode"], "idle");
    }
}

#[test]
fn closed_it_is_dark_and_silent_until_it_opens() {
    let mut bench = open_by_day("");
    assert_eq!(bench.wait(60).cabinet.light(), Light::Dark);
    assert!(is_black(&mut bench) && bench.effects.is_empty());
    bench.context().host.time = time(9, 0, 0, 0);
    assert_eq!(bench.wait(60).kind(), Kind::Attract);
    bench.context().host.time = time(17, 0, 0, 0);
    assert_eq!(bench.wait(1).kind(), Kind::Closed);
}

#[test]
fn any_control_wakes_it_for_a_while_and_a_coin_counts() {
    for (_, control) in Controls::NAMED {
        let mut bench = open_by_day("coins.free_play = false");
        assert_eq!(bench.wait(1).tap(control).kind(), Kind::Attract, "{control}");
        assert_eq!(bench.status()["credits"], u32::from(control == "coin"));
        assert_eq!(bench.wait(31).kind(), Kind::Closed);
    }
}

#[test]
fn closing_time_does_not_end_a_game() {
    let mut bench = open_by_day("");
    assert_eq!(bench.wait(1).tap("a start start").wait(60).kind(), Kind::Game);
}

#[test]
fn an_untouched_loop_dims_and_a_touch_brings_the_light_back() {
    let mut bench = Bench::attracting(|settings| settings.hours.dim_after = 1);
    assert_eq!(bench.wait(59).cabinet.light(), Light::Full);
    assert_eq!(bench.wait(2).cabinet.light(), Light::Dim);
    assert!(bench.cabinet.picture().to_rgb().iter().all(|&level| level < 160) && !is_black(&mut bench));
    assert_eq!(bench.tap("left").cabinet.light(), Light::Full);
}

#[test]
fn the_loop_has_a_volume_of_its_own_but_a_coin_is_heard() {
    let mut bench = Bench::attracting(|settings| settings.attract.volume = Some(0));
    assert_eq!(bench.cabinet.volume(), 0);
    assert_eq!(bench.tap("coin").cabinet.volume(), 7);
    assert_eq!(bench.hold(Controls::NONE, SECOND).cabinet.volume(), 0);
    assert_eq!(bench.tap("start").cabinet.volume(), 7);
}

#[test]
fn a_service_credit_buys_a_game_and_is_counted_apart_on_its_day() {
    let mut bench = Bench::attracting(|settings| settings.coins.free_play = false);
    bench.tap("coin").command(Command::Service).choose("SERVICE CREDIT").tap("b");
    bench.context().host.today = jiff::civil::date(2026, 6, 2);
    assert_eq!(bench.tap("start").play(1).status()["credits"], 1);
    let days = bench.context().ledger.records().books.days.values();
    let days: Vec<_> =
        days.map(|day| [day.coins, day.paid_credits, day.service_credits, day.plays]).collect();
    assert_eq!(days, [[1, 1, 1, 0], [0, 0, 0, 1]]);
}

#[test]
fn one_score_is_removed_from_a_table_and_its_replay_with_it() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").play(2).tap("a a a").wait(1).play(1).tap("a a a");
    bench
        .command(Command::Service)
        .choose("REMOVE A SCORE")
        .tap("a")
        .choose("AAA 200")
        .choose("YES, REMOVE AAA 200");
    assert_eq!(bench.table(), ["AAA 100"]);
    assert_eq!(bench.context().ledger.records().replays().len(), 1);
}

#[test]
fn size_and_position_are_set_by_the_stick() {
    let mut bench = Bench::attracting(|_| {});
    bench.command(Command::Service).choose("SIZE AND POSITION").point_at("OVERSCAN DOWN").tap("right right");
    bench.point_at("POSITION ACROSS").tap("left");
    let picture = &bench.context().ledger.settings().picture;
    assert_eq!((picture.overscan_y, picture.position_x), (2, -1));
    assert!(bench.effects.iter().any(|effect| matches!(effect, Effect::Settings(_))));
}

#[test]
fn the_instruction_card_is_that_of_the_game_that_is_on() {
    let mut bench = with_two_games();
    assert_eq!(bench.tap("start").cabinet.card().title, "TALLY");
    let card = bench.tap("right start start").cabinet.card();
    assert_eq!((card.title.as_str(), card.controls[0].does.as_str()), ("LADDER", "CLIMB"));
}
