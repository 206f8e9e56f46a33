use std::cell::RefCell;
use std::collections::BTreeMap;

use upright_panel::Preset;
use upright_store::{Change, ReplayFile};

use super::*;

#[derive(Clone, Default)]
struct Memory(RefCell<BTreeMap<String, String>>);

impl Files for Memory {
    fn read(&self, name: &str) -> Option<String> {
        self.0.borrow().get(name).cloned()
    }

    fn names(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }

    fn write(&self, name: &str, text: &str) {
        self.0.borrow_mut().insert(name.into(), text.into());
    }

    fn write_bytes(&self, name: &str, bytes: &[u8]) {
        self.write(name, str::from_utf8(bytes).unwrap());
    }

    fn remove(&self, name: &str) {
        self.0.borrow_mut().remove(name);
    }
}

fn score(tab: &mut Store, score: u32) {
    let name = format!("{score}.replay");
    let entry = serde_json::json!({
        "initials": "AAA", "score": score, "date": "2026-06-01", "replay": name, "player": 0,
    });
    let change =
        Change::Score { table: "snake/classic".into(), entry: serde_json::from_value(entry).unwrap() };
    tab.record(vec![(change, Some(ReplayFile { name, bytes: b"game"[..].into() }))]);
}

fn coin() -> (Change, Option<ReplayFile>) {
    (Change::Coin { per_credit: Some(1), date: Default::default() }, None)
}

fn adjust(tab: &mut Store, before: &Settings, change: impl FnOnce(&mut Settings)) -> Settings {
    let mut after = before.clone();
    change(&mut after);
    tab.change_settings(SettingsChange { before: before.clone(), after: after.clone() });
    after
}

fn save(tab: &mut Store, files: &Memory) -> Records {
    tab.write(files).unwrap();
    tab.written().unwrap().records
}

#[test]
fn two_tabs_keep_each_others_scores_and_settings() {
    let (files, mut one, mut other) = (Memory::default(), Store::default(), Store::default());
    score(&mut one, 1);
    score(&mut other, 2);
    let mut expected = adjust(&mut one, &Settings::default(), |settings| settings.sound.volume = 2);
    adjust(&mut other, &Settings::default(), |settings| settings.sound.mute = true);
    save(&mut one, &files);
    let records = save(&mut other, &files);

    assert_eq!(Vec::from_iter(records.replays()), ["1.replay", "2.replay"]);
    assert_eq!(save(&mut one, &files), records);
    expected.sound.mute = true;
    let loaded = load(&files, Settings::default());
    assert_eq!((loaded.settings, loaded.records, loaded.problem), (expected, records, None));
}

#[test]
fn a_change_is_made_once_though_its_first_transaction_fails_or_it_comes_during_one() {
    let (files, mut tab) = (Memory::default(), Store::default());
    tab.record(vec![coin()]);
    score(&mut tab, 1);
    tab.write(&files.clone()).unwrap();
    assert_eq!(tab.unsaved_replay("1.replay"), Some(&b"game"[..]));

    tab.write(&files).unwrap();
    tab.record(vec![coin()]);
    assert_eq!(tab.written().unwrap().records.till.credits, 2);
    assert_eq!(save(&mut tab, &files).till.credits, 2);
    assert_eq!(files.names(), ["records", "replays/1.replay"]);
}

#[test]
fn a_replay_goes_when_it_falls_off_the_tables() {
    let (files, mut tab) = (Memory::default(), Store::default());
    for points in 1..=11 {
        score(&mut tab, points);
        save(&mut tab, &files);
    }
    assert_eq!((files.read("replays/1.replay"), files.names().len()), (None, 11));
}

#[test]
fn settings_that_were_never_changed_follow_the_browser() {
    let (files, mut tab) = (Memory::default(), Store::default());
    let chosen = adjust(&mut tab, &Settings::default(), |settings| {
        settings.picture.fullscreen = false;
        settings.controls.preset = Preset::Two;
        let options = settings.games.entry("snake".into()).or_default();
        options.extend([("mode".into(), "arcade".into()), ("speed".into(), 3.into())]);
    });
    let mut expected = adjust(&mut tab, &chosen, |settings| {
        settings.games.get_mut("snake").unwrap().remove("speed");
    });
    save(&mut tab, &files);

    let mut defaults = Settings::default();
    defaults.flashing.reduced = true;
    expected.flashing.reduced = true;
    expected.picture.fullscreen = defaults.picture.fullscreen;
    assert_eq!(load(&files, defaults).settings, expected);
}

#[test]
fn a_refused_value_in_the_settings_costs_no_other_key() {
    let files = Memory::default();
    files.write("settings", r#"{"version":1,"content":{"coins":{"per_credit":0,"free_play":false},"sound":{"volume":3,"output":null}}}"#);
    let settings = load(&files, Settings::default()).settings;
    assert_eq!((settings.coins.per_credit, settings.coins.free_play, settings.sound.volume), (1, false, 3));
}

#[test]
fn damaged_records_are_set_aside_with_their_replays() {
    let (files, mut tab) = (Memory::default(), Store::default());
    files.write("records", "{");
    files.write("replays/old.replay", "game");
    let problem = load(&files, Settings::default()).problem.unwrap();
    assert_eq!(problem, "the stored records were damaged, and start afresh");
    score(&mut tab, 1);
    save(&mut tab, &files);
    assert_eq!(files.names(), ["records", "records.damaged", "replays/1.replay", "replays/old.replay"]);
    assert_eq!(files.read("records.damaged").unwrap(), "{");
}

#[test]
fn a_newer_versions_records_are_left_alone() {
    let (files, mut tab) = (Memory::default(), Store::default());
    files.write("records", r#"{"version":3}"#);
    score(&mut tab, 1);
    assert_eq!(tab.write(&files).unwrap_err(), "a newer Upright stored the records: reload the page");
    assert_eq!(files.names(), ["records"]);
    assert_eq!(files.read("records").unwrap(), r#"{"version":3}"#);
}

#[test]
fn records_of_format_1_open_whole_and_are_written_as_format_2() {
    let (files, mut tab) = (Memory::default(), Store::default());
    let stored = include_str!("../../../../tests/stores/2/browser-records.json");
    files.write("records", stored);
    let loaded = load(&files, Settings::default());
    assert_eq!(
        (loaded.problem, loaded.records.saved.games.len(), loaded.records.replays().len()),
        (None, 1, 2)
    );

    tab.record(vec![coin()]);
    let records = save(&mut tab, &files);
    assert_eq!((&records.tables, &records.saved), (&loaded.records.tables, &loaded.records.saved));
    assert!(files.read("records").unwrap().starts_with(r#"{"version":2,"#));
    assert_eq!(load(&files, Settings::default()).records, records);
}

#[test]
fn two_tabs_cannot_spend_one_credit() {
    let (files, mut one, mut other) = (Memory::default(), Store::default(), Store::default());
    one.record(vec![coin()]);
    for (tab, is_unpaid) in [(&mut one, false), (&mut other, true)] {
        tab.record(vec![(Change::Spend { credits: 1 }, None)]);
        tab.write(&files).unwrap();
        assert_eq!(tab.written().unwrap().has_unpaid_game, is_unpaid);
    }
}
