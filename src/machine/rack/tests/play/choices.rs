//! Options as typed: applied strictly, and leniently.

use upright_board::Setup;
use upright_rack::{Choices, Rack, Rom, SkippedBecause};

fn robots() -> (Rom, Setup) {
    let rom = Rack::built_in().find("robots").unwrap().clone();
    let setup = Setup::new(rom.info(), 0).in_mode("watch");
    (rom, setup)
}

fn config(text: &str) -> Choices {
    let mut choices = Choices::default();
    choices.add_config("file", text).unwrap();
    choices
}

#[test]
fn stored_choices_are_made_as_far_as_they_can_be_and_the_rest_are_named() {
    let (rom, usual) = robots();
    let choices = config("dropped: 1\ndelay: 150\nundead: maybe\nAMOUNT_OF_ROBOTS: 2000\nwidth: 61");
    let (setup, skipped) = choices.apply_leniently(&rom, usual.clone());
    assert_eq!(setup, usual.clone().with("delay", 150));
    let expected = [
        ("dropped", SkippedBecause::UnknownKey),
        ("undead", SkippedBecause::BadValue),
        ("AMOUNT_OF_ROBOTS", SkippedBecause::Objection),
        ("width", SkippedBecause::Objection),
    ];
    assert_eq!(Vec::from_iter(skipped.iter().map(|skipped| (&*skipped.key, skipped.because))), expected);
    let objection = skipped[2].error.to_string();
    assert!(
        objection.starts_with("file, line 4 (AMOUNT_OF_ROBOTS); file, line 5 (width): more things"),
        "{objection}"
    );
    assert_eq!(choices.apply(&rom, usual), Err(skipped[0].error.clone()));
}

#[test]
fn choices_that_only_go_together_are_all_kept() {
    let (rom, usual) = robots();
    let (setup, skipped) = config("amount_of_robots: 2000\nwidth: 200").apply_leniently(&rom, usual);
    assert_eq!((setup.get("amount_of_robots"), setup.get("width"), skipped), (2000, 200, vec![]));
}

#[test]
fn each_of_40_000_choices_costs_the_same() {
    let (rom, usual) = robots();
    let allocated = |count: usize| {
        let text: String = (0..count).map(|number| format!("key_{number:05}: 1\n")).collect();
        let apply = || assert_eq!(config(&text).apply_leniently(&rom, usual.clone()).1.len(), count);
        allocation_counter::measure(apply).count_total
    };
    assert!(allocated(40_000) < 11 * allocated(4_000));
}

#[test]
fn an_objection_names_only_the_last_place_where_an_option_was_set() {
    let (rom, usual) = robots();
    let mut choices = Choices::default();
    (0..40_000).for_each(|number| choices.add("width", "1", format!("flag {number}")));
    let error = choices.apply(&rom, usual).unwrap_err().to_string();
    assert!(error.starts_with("flag 39999 (width): more things"), "{error:.200}");
}

#[test]
fn no_text_of_a_config_reaches_an_error_raw_or_at_length() {
    let (rom, usual) = robots();
    let text = "x\x1b[2J".repeat(10_000);
    for lines in
        [text.clone(), format!("{text}: 1"), format!("{text}: 1\n{text}: 2"), format!("width: {text}")]
    {
        let mut choices = Choices::default();
        let applied = choices.add_config(&text, &lines).and_then(|()| choices.apply(&rom, usual.clone()));
        let error = applied.unwrap_err().to_string();
        assert!(!error.contains(char::is_control) && error.len() < 1000, "{error:?}");
    }
}

#[test]
fn an_option_that_the_mode_ignores_names_the_mode_that_heeds_it() {
    let (rom, _) = robots();
    let usual = Setup::new(rom.info(), 0);
    let refusal = config("seed: 1\nDELAY: 150\nwidth: 9").apply(&rom, usual.clone()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "file, line 2: mode keeper ignores DELAY and one more option; it needs mode=watch"
    );
    for (mode, has_message) in [("keeper", true), ("watch", false)] {
        let choices = config(&format!("delay: 150\nMODE: {mode}"));
        let setup = choices.apply(&rom, usual.clone()).unwrap();
        assert_eq!(choices.ignored(&rom, &setup).is_some(), has_message, "{mode}");
    }
}

#[test]
fn stored_options_of_another_mode_are_kept_if_that_mode_takes_them() {
    let (rom, _) = robots();
    let stored = config("delay: 150\namount_of_robots: 2000");
    let (setup, skipped) = stored.apply_leniently(&rom, Setup::new(rom.info(), 0));
    assert_eq!((&*setup.mode, setup.get("delay"), setup.get("amount_of_robots")), ("keeper", 150, 50));
    assert_eq!(skipped.len(), 1);
}
