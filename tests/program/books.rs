//! `upright books`.

use upright_testkit::program::{CLASSIC_STARBASE, Desk, NO_NOTICE, starbase_game};

const HEADINGS: &str = "date,coins,paid_credits,service_credits,games,play_seconds";

#[test]
fn each_day_is_a_line() {
    let desk = Desk::new();
    desk.write(
        "data/settings.toml",
        format!("{NO_NOTICE}{CLASSIC_STARBASE}[coins]\nfree_play = false\nper_credit = 2\n"),
    );
    assert_eq!(desk.succeeds("books --data-dir data").0, format!("{HEADINGS}\n"));
    desk.cabinet(&format!("coin coin coin {}", starbase_game("")), "");
    let books = desk.records()["books"].take();
    let (date, day) = books["days"].as_object().unwrap().iter().next().unwrap();
    let seconds = day["frames"].as_u64().unwrap() / 60;
    assert_eq!(desk.succeeds("books --data-dir data").0, format!("{HEADINGS}\n{date},3,1,0,1,{seconds}\n"));
}

#[test]
fn what_the_first_release_took_is_one_line_with_no_date() {
    let desk = Desk::new();
    let coins = desk.write("data/records.json", include_str!("../stores/1/records.json")).records()["books"]
        ["coins"]
        .take();
    let (csv, _) = desk.succeeds("books --data-dir data");
    assert!(csv.starts_with(&format!("{HEADINGS}\nearlier,{coins},")) && csv.lines().count() == 2, "{csv}");
    desk.refuses("books --data-dir nowhere", &["no data folder"]);
}
