//! `settings.toml` as owners leave it: with slips, in other encodings, and with options that are gone.

use serde_json::json;
use upright_testkit::program::{Desk, NO_NOTICE};

const PATH: &str = "data/settings.toml";
/// From power-on, by way of OPTIONS, a change of Deadweight's first rule, which is stored.
const CHANGE_A_SETTING: &str = "start start up up up a down down down down down down down down a right";
/// What that adds to the file.
const CHANGED: &str = "[games.deadweight]";

/// The list marks a rule that is not at its default.
fn shows_the_change(status: &serde_json::Value) -> bool {
    status["value"].as_str().unwrap().starts_with('*')
}

fn text(desk: &Desk) -> String {
    String::from_utf8(desk.read(PATH)).unwrap()
}

#[test]
fn with_a_mistake_the_first_is_named_the_last_good_settings_run_and_the_file_is_kept() {
    let good = format!("{NO_NOTICE}[attract]\nskip = [\"robots\"]\n[coins]\nfree_play = false\n");
    let unclosed = good.replace("\"robots\"]", "\"robots\"");
    let many_lines = include_str!("../faults/settings-unclosed-many.toml");
    for broken in [&unclosed, &good.replace("false", "no"), many_lines] {
        let desk = Desk::new();
        desk.write(PATH, &good).cabinet("1", "");
        let (status, stderr) = desk.write(PATH, broken).cabinet(CHANGE_A_SETTING, "");
        assert!(status["free_play"] == false && shows_the_change(&status), "{status}");
        let first = stderr.lines().next().unwrap();
        assert!(
            first.contains("settings.toml, line ") && first.contains("the last good settings"),
            "{stderr}"
        );
        assert_eq!(text(&desk), broken);
    }
}

#[test]
fn with_a_mistake_and_no_good_copy_the_defaults_run() {
    let (status, stderr) = Desk::new().write(PATH, "[coins]\nfree_play = no").cabinet("1", "");
    assert_eq!(status["screen"], "notice");
    assert!(
        stderr.contains("line 2: write free_play = false") && stderr.contains("the defaults"),
        "{stderr}"
    );
}

#[test]
fn a_refused_value_costs_its_own_key_and_blocks_no_save() {
    let long_name = format!("[owner]\nname = '{}'", "A".repeat(31));
    for mistake in [&long_name, "[sound]\nvolume = 11", "[sound]\nvolum = 1", "[site]\nserver = 'a b'"] {
        let (desk, typed) = (Desk::new(), format!("{NO_NOTICE}{mistake}\n[coins]\nfree_play = false\n"));
        let (status, stderr) = desk.write(PATH, &typed).cabinet(CHANGE_A_SETTING, "");
        assert_eq!(status["free_play"], false);
        assert!(stderr.contains("line 4") && stderr.lines().count() == 1, "{stderr}");
        assert!(text(&desk).starts_with(&typed) && text(&desk).contains(CHANGED), "{}", text(&desk));
    }
}

#[test]
fn a_misspelt_key_stays_as_it_last_was_and_other_edits_count() {
    let desk = Desk::new();
    desk.write(PATH, format!("{NO_NOTICE}[coins]\nfree_play = false")).cabinet("1", "");
    desk.write(PATH, format!("{NO_NOTICE}[coins]\nfree_ply = false\nper_credit = 2"));
    let (status, _) = desk.cabinet("coin coin", "");
    assert_eq!((&status["free_play"], &status["credits"]), (&json!(false), &json!(1)));
}

#[test]
fn an_owners_name_with_accents_is_no_mistake() {
    let typed = format!("{NO_NOTICE}[coins]\nfree_play = false\n[owner]\nname = \"Café Nord\"\n");
    let desk = Desk::new();
    let (status, stderr) = desk.write(PATH, &typed).cabinet(CHANGE_A_SETTING, "");
    assert_eq!((&status["free_play"], stderr.as_str()), (&json!(false), ""));
    assert!(text(&desk).starts_with(&typed));
}

#[test]
fn a_file_that_is_not_utf_8_is_used_named_and_never_rewritten() {
    let typed = format!("\u{feff}# café\n{NO_NOTICE}[coins]\nfree_play = false\n");
    let latin_1 = typed.chars().skip(1).map(|letter| letter as u8).collect();
    let utf_16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [latin_1, utf_16] {
        let desk = Desk::new();
        let (status, stderr) = desk.write(PATH, &bytes).cabinet(CHANGE_A_SETTING, "");
        assert_eq!(status["free_play"], false);
        assert!(stderr.contains("not UTF-8"), "{stderr}");
        assert_eq!(desk.read(PATH), bytes);
    }
}

#[test]
fn options_that_a_cartridge_does_not_take_block_no_save() {
    for options in ["[games.robostorm]\ngone = 1\nlives = 5\n", "[games.robots]\namount_of_robots = 2000\n"] {
        let desk = Desk::new();
        let (_, stderr) = desk.write(PATH, format!("{NO_NOTICE}{options}")).cabinet(CHANGE_A_SETTING, "");
        assert!(stderr.contains("line 4") && !stderr.contains("not being saved"), "{stderr}");
        assert!(text(&desk).contains(options) && text(&desk).contains(CHANGED), "{}", text(&desk));
    }
}

#[test]
fn the_notice_shows_until_somebody_chooses_and_flags_are_not_stored() {
    let desk = Desk::new();
    assert!(shows_the_change(&desk.cabinet(CHANGE_A_SETTING, "--reduce-flash").0));
    assert_eq!(desk.cabinet("10", "").0["screen"], "notice");
    assert_eq!(desk.cabinet("310", "").0["screen"], "boot");
    assert_eq!(desk.cabinet("10", "").0["screen"], "notice");
    desk.cabinet("start", "");
    assert_eq!(desk.cabinet("10", "").0["screen"], "boot");
    assert!(desk.cabinet("start start right", "").0["rules"].is_string());
}

#[test]
fn settings_with_an_owners_tables_open_whole_and_keep_them_through_a_change() {
    let (desk, stored) = (Desk::new(), include_str!("../stores/2/settings.toml"));
    let (status, stderr) = desk.write("data/settings.toml", stored).cabinet(CHANGE_A_SETTING, "");
    assert!(shows_the_change(&status) && stderr.is_empty(), "{status} {stderr}");
    let (status, _) = desk.cabinet(&format!("{} right", upright_testkit::program::to_game("starbase")), "");
    assert_ne!(status["cartridge"], "robots", "the owner has hidden it");
    assert!(String::from_utf8(desk.read("data/settings.toml")).unwrap().starts_with(stored));
}
