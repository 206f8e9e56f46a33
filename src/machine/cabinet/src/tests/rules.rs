//! Changed rules: where they are stored, what the menu says of them, and their own tables.

use upright_board::Setup;
use upright_rack::{Rack, Rom};

use super::bench::Bench;
use super::tally::Tally;
use crate::Installed;

fn table_keys(bench: &mut Bench) -> Vec<String> {
    bench.context().ledger.records().tables.keys().cloned().collect()
}

#[test]
fn each_set_of_rules_has_its_own_tables_and_the_menu_names_it() {
    let mut bench = Bench::online();
    assert_eq!(bench.status()["standing"], "SIGN IN TO GET A WORLD RANK");
    bench.play(1).tap("a a a b").choose("OPTIONS").choose("TALLY RULES").tap("right b b");
    assert_eq!(bench.status()["rules"], "BONUS 5");
    assert!(bench.status()["standing"].as_str().unwrap().starts_with("NOT RANKED: bonus"));
    bench.play(2);
    assert_eq!(table_keys(&mut bench), ["tally/count", "tally/count/bonus=5"]);
    assert_eq!(bench.table(), ["AAA 100", "??? 210"]);
}

#[test]
fn entries_of_the_first_release_are_sorted_by_their_replays() {
    let mut bench = Bench::attracting(|_| {});
    let mut replays = Vec::new();
    for change in ["", "right", "right", "left left"] {
        bench
            .tap("start")
            .choose("OPTIONS")
            .choose("TALLY RULES")
            .tap(change)
            .tap("b b")
            .play(1)
            .tap("a a a b b");
        let game = bench.cabinet.last_game().unwrap();
        replays.push((upright_store::ReplayFile::of(game).name, game.clone()));
    }
    let sorted = bench.context().ledger.records().clone();

    let mut mixed = upright_store::Records::default();
    for (name, _) in &replays {
        let entry = sorted.tables.values().flat_map(|tables| tables.all_time()).find(|it| it.replay == *name);
        let entry = upright_store::Entry { sorted: false, ..entry.unwrap().clone() };
        mixed.apply(&upright_store::Change::Score { table: "tally/count".into(), entry });
    }
    let read =
        |wanted: &str| replays.iter().find(|(name, _)| name == wanted).map(|(_, replay)| replay.clone());
    let (before, mut rack) = (mixed.clone(), Rack::default());
    mixed.sort_by_rules(&rack, read);
    assert_eq!(mixed, before, "with no cartridge, the defaults are not known");
    rack.insert(Rom::native::<Tally>().unwrap());
    mixed.sort_by_rules(&rack, read);
    assert_eq!(mixed.tables, sorted.tables);
}

#[test]
fn a_flag_holds_until_the_menu_changes_it_and_is_never_stored() {
    let mut bench = Bench::starting(|startup| {
        let rom = Rom::native::<Tally>().unwrap();
        let flagged = Setup::new(rom.info(), 0).with("bonus", 20);
        startup.cartridges = vec![Installed::new(rom).playing_by(&flagged, &startup.settings)];
    });
    assert_eq!(bench.tap("start start").status()["rules"], "BONUS 20");
    assert!(bench.play(1).tap("a a a b").context().ledger.settings().games.is_empty());
    assert_eq!(bench.choose("OPTIONS").choose("TALLY RULES").tap("left b b").status()["rules"], "BONUS 15");
    bench.choose("OPTIONS").choose("TALLY RULES").choose("RESTORE THE DEFAULTS").tap("b b");
    assert!(bench.status()["rules"].is_null());
}

#[test]
fn a_value_that_only_goes_with_a_flag_holds_for_this_run_and_is_not_stored() {
    let mut bench = Bench::starting(|startup| {
        let rom = Rack::built_in().find("robots").unwrap().clone();
        let crowded =
            Setup::new(rom.info(), 0).in_mode("watch").with("width", 200).with("amount_of_robots", 2000);
        startup.cartridges = vec![Installed::new(rom).playing_by(&crowded, &startup.settings)];
    });
    bench
        .tap("start start")
        .choose("OPTIONS")
        .choose("ROBOTS RULES")
        .point_at("amount of robots")
        .tap("right");
    assert!(bench.context().catalogue().setup(0).get("amount_of_robots") > 2000);
    assert_eq!(bench.context().ledger.settings().options_of("robots").len(), 0);
}
