//! Several builds of one cartridge.

use upright_board::{Controls, Setup, status};
use upright_rack::{Rack, RackError, Replay, Rom, Session, Terms, VerifyError, byline};

use crate::cartridge::{Wat, add_to_score, alone};

/// Scores this many points in each frame.
fn build(revision: u32, version: &str, points: u32) -> Wat {
    let mut wat = Wat::new("it").with("step", &add_to_score(&format!("(i32.const {points})")));
    wat.info["revision"] = revision.into();
    wat.info["version"] = version.into();
    wat
}

fn rack_of(builds: &[&Wat]) -> Rack {
    let mut rack = Rack::default();
    builds.iter().for_each(|wat| rack.add_file("it.wasm", wat.load()));
    rack
}

fn ten_frames_of(wat: &Wat) -> Replay {
    let rom = wat.load().unwrap();
    let mut game = Session::start(&rom, Setup::new(rom.info(), 1).with("z", 9), Terms::default()).unwrap();
    (0..10).for_each(|_| _ = game.step(alone(Controls::A)).unwrap());
    game.replay().clone()
}

#[test]
fn the_newest_plays_by_revision_then_version_then_date_in_whatever_order_they_come() {
    let dated = |wat: Wat, date| wat.load().unwrap().dated(date);
    let pairs = [
        [dated(build(1, "9", 1), 9), dated(build(2, "1", 1), 1)],
        [dated(build(1, "v1.9", 1), 9), dated(build(1, "v1.10", 1), 1)],
        [dated(build(1, "", 1), 9), dated(build(1, "0.1", 1), 1)],
        [dated(build(1, "1.0-beta2", 1), 9), dated(build(1, "1.0", 1), 1)],
        [dated(build(1, "1", 1), 1), dated(build(1, "1", 2), 2)],
    ];
    for [older, newer] in &pairs {
        for order in [[older, newer, older], [newer, older, newer]] {
            let mut rack = Rack::default();
            order.into_iter().for_each(|rom| rack.add_file("it.wasm", Ok(rom.clone())));
            assert_eq!(Vec::from_iter(rack.roms().map(Rom::hash)), [newer.hash()]);
            assert_eq!(
                Vec::from_iter(rack.builds_of("it").into_iter().map(Rom::hash)),
                [newer.hash(), older.hash()]
            );
            assert_eq!(rack.rejects(), []);
        }
    }
}

#[test]
fn each_replay_finds_its_own_build() {
    let (first, second, kept) = (build(1, "1", 1), build(1, "2", 2), build(1, "3", 3));
    let mut rack = rack_of(&[&first, &second]);
    rack.keep(kept.load().unwrap());
    assert_eq!(rack.find("it").unwrap().info().version, "2");
    assert_eq!(
        [&first, &second, &kept].map(|wat| rack.verify(&ten_frames_of(wat)).unwrap().score),
        [10, 20, 30]
    );
}

#[test]
fn a_replay_whose_build_is_gone_is_taken_by_another_of_its_revision_that_gives_its_result() {
    let replay = ten_frames_of(&build(1, "1", 1));
    let (mended, changed, revised) = (build(1, "2", 1), build(1, "3", 2), build(2, "4", 1));
    let rack = rack_of(&[&mended, &changed, &revised]);
    assert_eq!(rack.verify(&replay).unwrap().score, 10);
    assert_eq!(rack.play_back(&replay).unwrap().rom().info().version, "2");

    let refusal = |wat| rack_of(&[wat]).verify(&replay).unwrap_err();
    assert!(matches!(refusal(&changed), VerifyError::Missing(RackError::NoBuildMatches { .. })));
    assert!(matches!(refusal(&revised), VerifyError::Missing(RackError::NoSuchFile { .. })));
}

#[test]
fn a_false_claim_is_not_tried_on_other_builds_while_its_own_is_there() {
    let (own, generous) = (build(1, "1", 1), build(1, "2", 2));
    let mut replay = ten_frames_of(&own);
    replay.scores[0] = 20;
    assert!(matches!(rack_of(&[&own, &generous]).verify(&replay), Err(VerifyError::FalseClaim { .. })));
}

#[test]
fn the_controls_of_a_replay_play_on_a_build_with_other_rules_and_options() {
    let mut other = build(2, "2", 5);
    other.info["options"][0]["values"] = status!({"range": {"min": 0, "max": 3, "step": 1}});
    let mut playback = other.load().unwrap().play_controls_of(&ten_frames_of(&build(1, "1", 1))).unwrap();
    playback.seek(u32::MAX).unwrap();
    let played = playback.session().replay();
    assert_eq!((played.frames(), played.scores[0], played.revision, played.setup.get("z")), (10, 50, 2, 0));
}

#[test]
fn a_byline_has_what_the_label_gives() {
    let info = Wat::new("it").load().unwrap().info().clone();
    assert_eq!(byline(&info), None);
    assert_eq!(byline(&info.clone().author("Ada")).unwrap(), "by Ada");
    assert_eq!(byline(&info.author("Ada").version("1.2")).unwrap(), "version 1.2 by Ada");
}
