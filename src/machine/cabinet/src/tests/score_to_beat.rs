//! The score to beat: in play, at game over, and the pilot's on a new machine.

use serde_json::json;
use upright_panel::Command;

use super::bench::Bench;
use crate::nav::Kind;

impl Bench {
    /// From the ladder's menu to GAME OVER, with this many hundreds and this many seconds between them.
    pub fn climb(&mut self, hundreds: usize, seconds: u32) -> &mut Self {
        self.tap("start");
        (0..hundreds).for_each(|_| _ = self.tap("up").wait(seconds));
        self.tap("down down")
    }

    /// From GAME OVER back to the menu, as BAA.
    pub fn sign(&mut self) -> &mut Self {
        self.until(Kind::Initials).tap("up a a a b")
    }

    fn all_time(&mut self) -> Vec<String> {
        let table = self.context().standings().tables_of(0).remove(0);
        let rows = self.context().standings().all_time(0, &table);
        rows.iter().map(|row| format!("{} {}", row.initials, row.score)).collect()
    }
}

#[test]
fn the_record_is_handed_to_the_picture_and_falls_once() {
    let mut bench = Bench::on_the_ladder(|_| {});
    let record = bench.tap("start up up up up up").screen().record.unwrap();
    assert_eq!((record.score, record.beaten_for, bench.heard("Record")), (500, None, 0));
    assert!(bench.tap("up").screen().record.unwrap().is_news());
    assert!(!bench.tap("up").wait(4).screen().record.unwrap().is_news());
    assert_eq!(bench.heard("Record"), 1);
    assert_eq!(bench.tap("down down").sign().screen().record, None);
    assert_eq!(bench.tap("start").status()["record"], 700);
}

#[test]
fn game_over_gives_the_cartridges_summary_and_the_distance_to_the_next_place() {
    for (hundreds, distance) in [
        (1, "100 BEHIND 2ND PLACE"),
        (3, "200 BEHIND 1ST PLACE"),
        (5, "TIED FOR 1ST PLACE"),
        (8, "NEW HIGH SCORE BY 300"),
    ] {
        let status = Bench::on_the_ladder(|_| {}).climb(hundreds, 0).status();
        assert_eq!(status["distance"], distance);
        assert_eq!(status["summary"], json!({"LEVEL REACHED": "1", "FALLS": "2"}));
    }
}

#[test]
fn the_pilots_scores_fill_only_the_places_that_players_leave_empty() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(bench.all_time(), ["CPU 500", "CPU 200"]);
    assert_eq!(bench.climb(2, 0).sign().all_time(), ["CPU 500", "BAA 200", "CPU 200"]);
    (0..9).for_each(|_| _ = bench.climb(1, 0).sign());
    assert_eq!(bench.all_time(), bench.table());
    assert_eq!(bench.table().len(), 10);
}

#[test]
fn the_menu_leads_with_the_cartridges_choice_and_a_mode_with_no_score_is_free() {
    let mut bench = Bench::on_the_ladder(|settings| settings.coins.free_play = false);
    assert_eq!(bench.status()["mode"], "climb");
    assert_eq!(bench.tap("start").kind(), Kind::Menu);
    assert_eq!(bench.play_mode("LOOK: 1 PLAYER").kind(), Kind::Game);
    assert_eq!(bench.command(Command::Back).tap("down a").kind(), Kind::Game);
}

#[test]
fn the_prompt_counts_the_coins_that_are_missing() {
    let mut bench = Bench::on_the_ladder(|settings| {
        settings.coins.free_play = false;
        settings.coins.per_credit = 3;
    });
    assert_eq!(bench.tap("start").message(), "INSERT 3 COINS WITH THE 5 KEY");
    bench.context().policy.venue = crate::Venue::Kiosk;
    assert_eq!(bench.tap("coin coin start").message(), "INSERT 1 COIN");
}
