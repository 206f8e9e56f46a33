//! The daily challenge of a cabinet that has no site.

use jiff::civil::{Date, date};
use upright_panel::Command;
use upright_store::Daily;

use super::bench::Bench;
use crate::nav::Kind;

/// Goes to the daily challenge from the first game of the menu, and leaves it with a game saved.
fn play_on(bench: &mut Bench, day: Date) -> String {
    bench.context().host.today = day;
    bench.cabinet.go_to(0, crate::Destination::Event(String::new()));
    assert_eq!(bench.tap("coin left").status()["cartridge"], Daily::on(day).game);
    bench.tap("start").command(Command::Back).command(Command::Back).status()["standing"]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn it_counts_the_days_in_a_row() {
    let mut bench = Bench::at_game("robostorm");
    let lines = [1, 1, 2, 3, 5].map(|day| play_on(&mut bench, date(2027, 3, day)));
    assert_eq!(lines[2..4], ["PLAYED 2 DAYS IN A ROW", "PLAYED 3 DAYS IN A ROW"]);
    assert!([0, 1, 4].iter().all(|&day| lines[day].starts_with("DAY 1.")), "{lines:?}");
}

#[test]
fn every_try_has_the_days_seed_and_the_default_rules_and_a_table_of_its_own() {
    let day = (1..=28).map(|day| date(2027, 3, day)).find(|&day| Daily::on(day).game == "robostorm").unwrap();
    let mut bench = Bench::at_game("robostorm");
    bench.context().host.today = day;
    bench.context().ledger.adjust(|settings| settings.games = toml::from_str("robostorm.lives = 9").unwrap());
    bench.tap("left start");
    for _ in 0..2 {
        while bench.kind() == Kind::Game {
            bench.hold(upright_board::Controls::AIM_LEFT, 30).hold(upright_board::Controls::AIM_RIGHT, 30);
        }
        let replay = bench.cabinet.last_game().unwrap();
        assert_eq!(
            (replay.setup.seed, replay.setup.get("lives") == 9, replay.limit),
            (Daily::on(day).seed, false, Some(Daily::FRAMES))
        );
        bench.until(Kind::Initials).command(Command::Back).tap("start");
    }
    assert_eq!(Vec::from_iter(bench.cabinet.records().tables.keys()), ["robostorm/standard/daily"]);
}

#[test]
fn a_cabinet_with_a_site_leaves_the_daily_to_the_site() {
    let mut bench = Bench::at_game("robostorm");
    assert_eq!(bench.tap("left").status()["tab"], "PLAY");
    bench.context().ledger.adjust(|settings| settings.site.server = "site.invalid".parse().ok());
    assert_eq!(bench.tap("coin").status()["tab"], "1 PLAYER");
}

#[test]
fn a_game_that_was_left_is_resumed_from_the_dailys_own_page() {
    let mut bench = Bench::at_game("robostorm");
    play_on(&mut bench, date(2027, 3, 1));
    assert_eq!(bench.choose("RESUME").kind(), Kind::ResumeMenu);
}
