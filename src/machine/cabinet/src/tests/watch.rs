//! Watching the game of any row of any table, and taking it over.

use serde_json::json;
use upright_board::{Controls, SECOND};
use upright_client::{HIDDEN, Response};

use super::bench::Bench;
use super::fake_site::{entry, ok, problem};
use super::ladder::LEVEL_FRAMES;
use crate::nav::Kind;

/// Watching a game of 800 that lasted sixteen seconds, read back from the disk.
pub fn watching(adjust: impl FnOnce(&mut upright_store::Settings)) -> Bench {
    let mut bench = Bench::on_the_ladder(|_| {}).climb(8, 2).sign().after_a_cut();
    bench.context().ledger.adjust(adjust);
    bench.tap("start start").choose("SCORES").tap("start").until(Kind::Replay);
    bench
}

fn frame(bench: &mut Bench) -> i64 {
    bench.status()["frame"].as_i64().unwrap()
}

#[test]
fn a_row_plays_its_game_to_its_score_and_leads_back_to_the_table() {
    let mut bench = watching(|_| {});
    let status = bench.wait(17).status();
    assert_eq!((&status["initials"], &status["score"]), (&json!("BAA"), &json!(800)));
    assert_eq!(frame(bench.tap("start")), 2);
    assert_eq!(bench.tap("aim-down").kind(), Kind::Tables);
}

#[test]
fn the_pilots_row_is_played_again_by_the_pilot() {
    let mut bench = Bench::on_the_ladder(|_| {});
    let status = bench.choose("SCORES").tap("down start").until(Kind::Replay).wait(3).status();
    assert_eq!((&status["initials"], &status["score"]), (&json!("CPU"), &json!(200)));
}

#[test]
fn it_pauses_steps_by_frames_and_runs_at_speeds_both_ways() {
    let mut bench = watching(|_| {});
    let paused_at = frame(bench.wait(6).tap("start"));
    assert_eq!(frame(bench.wait(1).tap("right right right left")), paused_at + 2);
    for (taps, frames_a_second) in [("start right", 120), ("left left", 30), ("left left left", -60)] {
        let before = frame(bench.tap(taps));
        assert_eq!(frame(bench.wait(1)) - before, frames_a_second);
    }
    assert_eq!(bench.wait(10).status()["frame"], 0);
}

#[test]
fn up_and_down_jump_between_the_cartridges_chapters() {
    let mut bench = watching(|_| {});
    bench.tap("start");
    for (tap, chapter) in [("up", 2), ("up", 3), ("down", 2), ("down", 1)] {
        assert_eq!(frame(bench.tap(tap)), i64::from((chapter - 1) * LEVEL_FRAMES));
        assert_eq!(bench.status()["chapter"], chapter);
    }
}

#[test]
fn a_replay_that_is_gone_or_damaged_is_refused_with_the_cause() {
    for (file, cause) in [(None, "cannot read its replay"), (Some(b"junk"), "not an Upright replay")] {
        let mut bench = Bench::on_the_ladder(|_| {}).climb(8, 0).sign().after_a_cut();
        bench.disk = bench.disk.keys().filter_map(|name| Some((name.clone(), file?.to_vec()))).collect();
        assert_eq!(bench.tap("start start").choose("SCORES").tap("start").wait(1).kind(), Kind::Tables);
        assert!(bench.message().contains(cause), "{}", bench.message());
    }
}

#[test]
fn a_row_of_the_sites_is_downloaded_unless_it_is_hidden() {
    let mut bench = Bench::online();
    let body = bench.play(3).tap("a a a b").cabinet.last_game().unwrap().to_bytes();
    bench
        .choose("SCORES")
        .tap("right")
        .answer("/scores?mode=count", ok(json!({"scores": [entry("ZOE", 1, 300)]})));
    bench.tap("start").answer("/scores/1/replay", problem(403, "hidden", "no"));
    assert_eq!((bench.hold(Controls::NONE, 1).kind(), bench.message()), (Kind::Tables, HIDDEN.into()));

    bench
        .wait(1)
        .tap("start")
        .answer("/scores/1/replay", Ok(Response { status: 200, body, ..Response::default() }));
    let status = bench.until(Kind::Replay).wait(1).status();
    assert_eq!((&status["initials"], &status["score"]), (&json!("ZOE"), &json!(300)));
}

#[test]
fn a_try_at_an_event_with_one_seed_is_hidden_on_the_cabinets_own_table_until_it_closes() {
    let event = json!({"same_seed": true, "seed": 5, "options": {}, "seconds_left": 30});
    let mut bench = Bench::at_the_tournament(event);
    bench.tap("start start start").until(Kind::Game).tap("up down").until(Kind::Scores);
    assert_eq!(bench.tap("right").status()["column"], "EVENT");
    bench.tap("right start").hold(Controls::NONE, 2);
    assert_eq!((bench.kind(), bench.message()), (Kind::Tables, HIDDEN.into()));
    bench.wait(30).tap("start").until(Kind::Replay);
}

#[test]
fn one_press_takes_over_after_a_count_of_three_and_reaches_no_table() {
    let mut bench = watching(|_| {});
    let taken_at = frame(bench.wait(7));
    bench.hold(Controls::AIM_UP, 1).hold(Controls::UP, 3 * SECOND);
    assert_eq!(
        (frame(&mut bench), bench.status()["score"].clone(), bench.heard("Count")),
        (taken_at, json!(400), 3)
    );
    assert_eq!(bench.wait(1).tap(&"up ".repeat(6)).status()["score"], 1000);
    assert_eq!(bench.tap("down down down start").kind(), Kind::Tables);
    assert!(bench.cabinet.last_game().unwrap().practice);
    assert_eq!(bench.table(), ["BAA 800"]);
}

#[test]
fn taking_over_at_the_end_goes_a_little_way_back() {
    let mut bench = watching(|_| {});
    let end = frame(bench.wait(17));
    assert_eq!(frame(bench.tap("a")), end - i64::from(5 * SECOND));
}

#[test]
fn taking_over_costs_a_credit_and_the_owner_can_turn_it_off() {
    let mut bench = watching(|settings| settings.coins.free_play = false);
    assert_eq!(bench.tap("a").kind(), Kind::Replay);
    assert_eq!(bench.tap("coin a").status()["seconds_left"], 300);
    assert_eq!(bench.status()["credits"], 0);
    assert_eq!(watching(|settings| settings.practice.enabled = false).tap("a").kind(), Kind::Replay);
}

#[test]
fn the_loop_shows_the_champions_own_game_and_up_opens_a_table() {
    let mut bench = Bench::on_the_ladder(|_| {}).climb(8, 2).sign().after_a_cut();
    bench.tap("start");
    let mut turn_to = |page: &str| {
        let is_shown = (0..9).any(|_| bench.wait(1).tap("down").status()["page"] == page);
        assert!(is_shown, "{page}");
        bench.status()
    };
    assert_eq!(turn_to("champion")["initials"], "BAA");
    turn_to("scores");
    assert_eq!(bench.tap("up").status()["initials"], "BAA");
}
