//! What version 2 of the interface adds.

use upright_board::{Controls, Record, Screen, Setup, status};
use upright_rack::{Session, Terms};

use upright_rack::Tick;

use crate::cartridge::{MEMORY_BYTES, PIXELS, PORT, SPARE_TEXT, Wat, alone, fault, get, rack_of, set};

/// Its first mode seats two together, and each score shows what that seat last held.
fn pair() -> Wat {
    let mut wat = Wat::version_2("pair")
        .with("step", "unreachable")
        .with("step_together", &(set(284, "(local.get 0)") + &set(288, "(local.get 1)")));
    wat.info["modes"][0]["seating"] = "together".into();
    wat
}

#[test]
fn the_second_seat_holds_nothing_until_it_joins_and_joins_only_once() {
    let join = set(288, "(i32.const 77)")
        + &format!("(if {} (then unreachable))", get(700))
        + &set(700, "(i32.const 1)");
    let mut game = pair().with("join", &join).start();
    let seats = [Controls::UP, Controls::A | Controls::START];
    game.step(seats.into()).unwrap();
    assert_eq!(game.progress().scores, [1, 0]);
    for joined in [true, false] {
        assert_eq!(game.step(Tick { seats, joins: true }).unwrap().joined, joined);
        assert_eq!(game.progress().scores, [1, 256]);
    }
    let mut game = pair().with("join", &join).with("step_together", "").start();
    game.step(Tick { seats, joins: true }).unwrap();
    assert_eq!(game.progress().scores, [0, 77]);
}

#[test]
fn each_seat_that_plays_has_a_pilot_and_without_the_export_only_the_first() {
    let by_seat = pair().with("pilot_together", "(i32.add (local.get 0) (i32.const 1))");
    let first_only = pair().with("pilot", "(i32.const 1)");
    for (wat, second) in [(by_seat, Controls::DOWN), (first_only, Controls::NONE)] {
        let mut game = wat.start();
        assert_eq!(game.pilot(), Ok(alone(Controls::UP)));
        game.step(Tick { joins: true, ..Tick::default() }).unwrap();
        assert_eq!(game.pilot(), Ok([Controls::UP, second].into()));
    }
}

#[test]
fn rumble_names_its_seats_and_in_version_1_shakes_both() {
    let shaken = |wat: Wat, held| {
        let events = wat.with("step", &set(280, "(local.get 0)")).start().step(alone(held)).unwrap().events;
        [events.rumbles_seat(0), events.rumbles_seat(1)]
    };
    assert_eq!(shaken(Wat::version_2("shake"), Controls::UP), [true, false]);
    assert_eq!(shaken(Wat::version_2("shake"), Controls::DOWN), [false, true]);
    assert_eq!(shaken(Wat::new("shake"), Controls::UP), [true, true]);
}

#[test]
fn a_lost_life_lasts_one_step_and_version_1_has_none() {
    let step = format!("(if (local.get 0) (then {}))", set(552, "(i32.const 1)"));
    for (wat, expected) in [(Wat::version_2("die"), [true, false]), (Wat::new("die"), [false, false])] {
        let mut game = wat.with("step", &step).start();
        let lost =
            [Controls::A, Controls::NONE].map(|held| game.step(alone(held)).unwrap().events.life_lost());
        assert_eq!(lost, expected);
    }
}

#[test]
fn a_hand_over_lasts_one_step_and_version_1_has_none() {
    let step = format!("(if (local.get 0) (then {}))", set(516, "(i32.const 1)"));
    for (wat, expected) in [(Wat::version_2("pass"), [true, false]), (Wat::new("pass"), [false, false])] {
        let mut game = wat.with("step", &step).start();
        let handed =
            [Controls::A, Controls::NONE].map(|held| game.step(alone(held)).unwrap().events.hands_over());
        assert_eq!(handed, expected);
    }
}

#[test]
fn what_lies_past_the_port_of_version_1_is_left_alone() {
    let wat = Wat::new("old").with_text(PORT + 512, "\x09\0\0\0\x05");
    let mut game = wat.with("step", &set(284, &format!("(i32.add {} {})", get(512), get(516)))).start();
    for _ in 0..2 {
        game.step(alone(Controls::NONE)).unwrap();
        assert_eq!(game.progress().scores[0], 14);
    }
}

#[test]
fn a_file_with_both_versions_is_run_by_the_second_and_told_its_revision() {
    let mut wat = Wat::version_2("both").with("v1", "unreachable").with("start", &set(284, &get(512)));
    wat.info["revision"] = 5.into();
    wat.info["oldest_revision"] = 3.into();
    let rom = wat.load().unwrap();
    let mut setup = Setup::new(rom.info(), 1);
    setup.revision = 4;
    let session = Session::start(&rom, setup, Terms::default()).unwrap();
    assert_eq!(rack_of(rom).verify(session.replay()).unwrap().score, 4);
}

#[test]
fn a_file_that_falls_short_of_version_2_is_told_why() {
    assert_eq!(
        fault(pair().without("step_together").load()),
        "a mistake in its label: modes.0.seating: it seats two together, and does not export upright_step_together"
    );
    let port_at = |address: u32| Wat::version_2("lost").with("v2", &format!("(i32.const {address})")).load();
    assert!(port_at(MEMORY_BYTES - 640).is_ok());
    assert_eq!(fault(port_at(MEMORY_BYTES - 639)), "bad pointer from upright_v2");
}

#[test]
fn a_mode_gets_the_options_that_it_does_not_heed_at_their_defaults() {
    let mut wat = Wat::version_2("deaf").with("start", &set(284, &get(16)));
    wat.info["modes"][1]["options"] = status!(["a"]);
    let rom = wat.load().unwrap();
    let score =
        |mode| rom.start(&Setup::new(rom.info(), 1).in_mode(mode).with("z", 7)).unwrap().progress().scores[0];
    assert_eq!([score("one"), score("two")], [7, 0]);
}

fn with_chapters(mut wat: Wat) -> Wat {
    wat.info["modes"][0]["chapters"] = status!({ "name": "LAP", "last": 9 });
    wat
}

#[test]
fn a_game_is_told_its_first_chapter_and_heard_only_in_a_mode_that_has_chapters() {
    let start = set(524, &format!("(i32.add {} (i32.const 100))", get(520)));
    let rom = with_chapters(Wat::version_2("laps").with("start", &start)).load().unwrap();
    let setup = Setup::new(rom.info(), 1);
    assert_eq!(rom.start(&setup.clone().at_chapter(7)).unwrap().chapter(), 107);
    assert_eq!(rom.start(&setup.in_mode("two")).unwrap().chapter(), 0);
    assert_eq!(
        fault(with_chapters(Wat::new("old")).load()),
        "a mistake in its label: modes.0.chapters: chapters need upright_v2"
    );
}

#[test]
fn the_record_is_in_the_port_for_a_picture_and_not_for_a_step() {
    let sum = format!("(i32.add {} (i32.add {} {}))", get(528), get(532), get(536));
    let draw = format!("(i32.store8 (i32.const {PIXELS}) {sum}) (i32.const {PIXELS})");
    for (wat, seen) in [(Wat::version_2("best"), [0, 1 + 4, 2 + 4 + 8]), (Wat::new("old"), [0; 3])] {
        let mut game = wat.with("draw", &draw).with("step", &set(284, &sum)).start();
        let first_pixels = [None, Some(Record::new(4, None)), Some(Record::new(4, Some(8)))].map(|record| {
            let mut screen = Screen::default();
            screen.record = record;
            game.draw(&mut screen).unwrap();
            screen.slots()[0]
        });
        assert_eq!(first_pixels, seen);
        game.step(alone(Controls::NONE)).unwrap();
        assert_eq!(game.progress().scores[0], 0);
    }
}

#[test]
fn a_summary_is_cut_to_fit_and_version_1_has_none() {
    let summary = |wat: Wat, text: &str| {
        wat.with_text(SPARE_TEXT, text)
            .with("summary", &format!("(i32.const {SPARE_TEXT})"))
            .start()
            .summary()
    };
    let long = status!(vec![["ONE\nLABEL THAT IS TOO LONG", "123456789"]; 9]).to_string();
    let cut = vec![("ONE LABEL THAT".to_string(), "1234567".to_string()); 6];
    assert_eq!(summary(Wat::version_2("long"), &long), Ok(cut));
    assert_eq!(summary(Wat::new("old"), &long), Ok(Vec::new()));
    assert!(fault(summary(Wat::version_2("odd"), "{}")).starts_with("bad JSON from summary"));
}

#[test]
fn a_label_that_names_what_it_lacks_is_told_why() {
    let mode = |chapters| status!([{ "name": "one", "scored": true, "chapters": chapters }]);
    let game = |mode| status!({ "mode": mode, "seed": 1, "score": 1 });
    let cases = [
        ("tagline", status!("x".repeat(45)), "up to 44 letters"),
        ("scores_compare_since", status!(9), "newer than its own"),
        ("leads_with", status!("three"), "which is no mode"),
        ("house_games", status!([game("three")]), "which is no scored mode"),
        ("house_games", status!(vec![game("one"); 11]), "the limit is 10"),
        ("pages", status!([{ "name": "title", "frames": 1, "cue": 2 }]), "is no sound"),
        ("modes", mode(status!({ "name": "LAP", "last": 0 })), "must be 1 to 999"),
        ("modes", mode(status!({ "name": "LAP", "last": 2, "showcase": 3 })), "past the last chapter"),
    ];
    for (key, value, reason) in cases {
        let mut wat = Wat::version_2("lacking");
        wat.info[key] = value;
        assert!(fault(wat.load()).ends_with(reason), "{}", fault(wat.load()));
    }
}

#[test]
fn a_logo_is_a_small_part_of_a_title_page() {
    let refusal = |[x, y, width, height]: [i32; 4], frame: u32, pages: usize| {
        let mut wat = Wat::version_2("logo");
        wat.info["pages"] = vec![status!({ "name": "title", "frames": 60 }); pages].into();
        wat.info["logo"] =
            status!({ "area": { "x": x, "y": y, "width": width, "height": height }, "frame": frame });
        wat.load().err().map_or_else(String::new, |fault| fault.to_string())
    };
    assert_eq!(refusal([12, 176, 280, 64], 3600, 1), "");
    assert!(refusal([0, 0, 10, 10], 0, 0).contains("no title page"));
    assert!(refusal([0, 0, 10, 65], 0, 1).contains("280 by 64"));
    assert!(refusal([i32::MAX, 0, 10, 10], 0, 1).contains("on the screen"));
    assert!(refusal([0, 0, 10, 10], 3601, 1).contains("3600 at most"));
}
