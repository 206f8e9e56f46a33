//! Games that are left unfinished, and gone on with later.

use serde_json::json;
use upright_board::{Controls, SECOND};
use upright_panel::Command;
use upright_store::Change;

use super::bench::Bench;
use super::fake_site::{dealt, entry, expired, ok};
use crate::nav::Kind;
use crate::{Effect, Venue};

fn saved(bench: &mut Bench) -> usize {
    bench.context().ledger.records().saved.games.len()
}

impl Bench {
    /// From power-on to the pause that a saved game begins on.
    fn accept_the_offer(&mut self) -> &mut Self {
        self.until(Kind::ResumeMenu).wait(1).tap("start").until(Kind::Pause).wait(1)
    }
}

#[test]
fn a_cut_at_any_moment_costs_under_ten_seconds_and_no_credit() {
    let mut bench = Bench::on_the_ladder(|settings| settings.coins.free_play = false);
    bench.tap("coin start");
    for _ in 0..7 {
        let played = bench.status()["game"]["frames"].as_u64().unwrap();
        let resumed = bench.after_a_cut().accept_the_offer().hold(Controls::START, 1).status();
        assert!(played - resumed["game"]["frames"].as_u64().unwrap() < u64::from(10 * SECOND));
        bench.tap("up").hold(Controls::NONE, 235);
    }
}

#[test]
fn it_resumes_paused_still_counts_and_is_then_gone() {
    let mut bench = Bench::on_the_ladder(|_| {}).tap("start up up").wait(9).after_a_cut();
    assert_eq!(bench.accept_the_offer().status()["cause"], "READY?");
    assert_eq!(bench.tap("start up down down").until(Kind::Initials).table(), ["??? 300"]);
    assert_eq!(bench.after_a_cut().wait(7).kind(), Kind::Attract);
    assert_eq!(saved(&mut bench), 0);
}

#[test]
fn only_one_power_on_offers_it_and_the_menu_keeps_it() {
    let mut bench = Bench::on_the_ladder(|_| {}).tap("start up start").after_a_cut();
    let mut bench = bench.until(Kind::ResumeMenu).until(Kind::Attract).after_a_cut();
    assert_eq!(bench.wait(7).kind(), Kind::Attract);
    assert_eq!(bench.tap("start").choose("RESUME").accept_the_offer().tap("start").status()["score"], 100);
}

#[test]
fn switching_off_and_go_on_later_keep_a_game_and_quitting_or_restarting_does_not() {
    for (taps, score) in [
        ("", Some(100)),
        ("start down down down a", Some(100)),
        ("start down down a", None),
        ("start down a", Some(0)),
    ] {
        let mut bench = Bench::on_the_ladder(|_| {});
        bench.tap("start up").tap(taps).cabinet.shut_down();
        let scores =
            Vec::from_iter(bench.context().ledger.records().saved.games.iter().map(|game| game.score));
        assert_eq!(scores, Vec::from_iter(score), "{taps}");
    }
}

#[test]
fn a_kiosk_counts_down_before_it_puts_a_paused_game_away() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.context().policy.venue = Venue::Kiosk;
    assert!(bench.tap("start up start").wait(80).status()["countdown"].is_null());
    assert_eq!(bench.wait(30).status()["countdown"], 10);
    assert!(bench.tap("down").status()["countdown"].is_null());
    assert_eq!((bench.wait(121).kind(), saved(&mut bench)), (Kind::Attract, 1));
}

#[test]
fn of_two_cabinets_that_go_on_with_one_game_only_the_first_keeps_it() {
    let mut original = Bench::on_the_ladder(|_| {});
    let mut store = original.tap("start up start").context().ledger.records().clone();
    let mut rivals = [original.after_a_cut(), original.after_a_cut()];
    for rival in &mut rivals {
        for effect in &rival.accept_the_offer().effects {
            if let Effect::Record(change @ Change::ClaimSave { .. }, _) = effect {
                store.apply(change);
            }
        }
    }
    let [first, second] = &mut rivals;
    for (bench, goes_on) in [(&mut original, false), (first, true), (second, false)] {
        bench.cabinet.replace_records(store.clone());
        assert_eq!(bench.tap("start").kind() == Kind::Game, goes_on);
    }
}

#[test]
fn a_live_game_that_is_gone_on_with_goes_up_as_one_to_re_run_and_only_under_its_own_player() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").deals = true;
    bench.tap("start").answer("/live", dealt(77));
    let mut bench = bench.wait(1).tap("up start").after_a_cut();
    bench.context().ledger.record(Change::SignOut);
    bench.accept_the_offer().tap("start down").until(Kind::Initials).tap("a a a a");
    bench.answer("/tokens/current", ok(json!(null)));
    assert!(bench.log_in("BOB").wait(1).uploads_nothing());
    bench.tap("a").choose("SIGN OUT").wait(1).answer("/tokens/current", ok(json!(null)));
    let upload = bench.tap("a").log_in("ADA").wait(1).answer("/v1/scores", ok(entry("ADA", 1, 100)));
    assert_eq!((upload.url.ends_with("/scores"), upload.token.unwrap()), (true, "ADA".into()));
}

#[test]
fn a_try_at_an_event_stays_spent_and_counts_only_on_the_cabinet() {
    let mut bench = Bench::at_the_tournament(json!({"options": {}, "limit": null}));
    bench.tap("start start start").answer("/live", dealt(9));
    let mut bench = bench.wait(1).tap("up").command(Command::Pause).after_a_cut();
    bench.accept_the_offer().tap("start down").until(Kind::Initials).tap("a a a");
    assert_eq!(bench.status()["site"], "NOT RANKED: THE EVENT TRY WAS INTERRUPTED");
    assert!(bench.uploads_nothing());
    assert_eq!(bench.table(), ["AAA 100"]);
}

#[test]
fn a_resumed_game_waits_for_a_player_whose_sign_in_has_lapsed() {
    let mut bench = Bench::online();
    let mut bench = bench.sign_in("ADA").tap("start").wait(1).tap("up start").after_a_cut();
    bench.answer("/users/me", expired());
    bench.accept_the_offer().tap("start down").until(Kind::Initials).tap("a a a");
    assert!(bench.status()["site"].as_str().unwrap().contains("SIGN IN AS ADA"));

    let mut next_day = bench.after_a_cut();
    next_day.until(Kind::Attract).tap("start").sign_in("ADA");
    assert_eq!(next_day.answer_upload(ok(entry("ADA", 1, 100))).0, "ADA");
}

#[test]
fn no_number_of_later_games_drops_one_that_was_saved_by_choice() {
    let mut bench = Bench::on_the_ladder(|_| {});
    for hundreds in 1..=7 {
        bench.tap("start").tap(&"up ".repeat(hundreds)).tap("start down down down a");
    }
    for _ in 0..60 {
        bench.tap("start up").command(Command::Back).command(Command::Back);
    }
    let scores = Vec::from_iter(bench.context().ledger.records().saved.games.iter().map(|game| game.score));
    assert_eq!(scores[..7], [100, 200, 300, 400, 500, 600, 700]);
}

#[test]
fn a_game_is_in_the_books_from_its_start_and_is_counted_once() {
    let books = |bench: &mut Bench| {
        let total = bench.context().ledger.records().books.total();
        (total.plays, total.frames / u64::from(SECOND))
    };
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(books(bench.tap("start")), (1, 0));
    let mut bench = bench.wait(10).after_a_cut();
    assert_eq!(books(&mut bench), (1, 8));
    bench.accept_the_offer().tap("start").wait(3).cabinet.shut_down();
    assert_eq!(books(&mut bench), (1, 11));
}

#[test]
fn a_game_whose_credit_another_cabinet_spent_ends() {
    let mut bench = Bench::on_the_ladder(|settings| settings.coins.free_play = false);
    bench.tap("coin start").cabinet.cancel_unpaid_game();
    assert_eq!(
        (bench.kind(), bench.message()),
        (Kind::Attract, "ANOTHER CABINET HAS USED THAT CREDIT".into())
    );
}

#[test]
fn escape_twice_or_on_ready_keeps_the_game() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(bench.tap("start up").command(Command::Back).command(Command::Back).kind(), Kind::Menu);
    assert_eq!(bench.choose("RESUME").accept_the_offer().command(Command::Back).kind(), Kind::Menu);
    assert_eq!(bench.choose("RESUME").accept_the_offer().tap("start").status()["score"], 100);
}

#[test]
fn a_game_that_was_saved_by_choice_goes_only_when_the_player_is_sure() {
    for row in ["QUIT GAME", "RESTART"] {
        let mut bench = Bench::on_the_ladder(|_| {});
        let scores =
            |bench: &Bench| Vec::from_iter(bench.cabinet.records().saved.games.iter().map(|game| game.score));
        bench.tap("start up start").choose("SAVE AND QUIT").choose("RESUME").accept_the_offer();
        assert_eq!((bench.choose(row).tap("start").kind(), scores(&bench)), (Kind::Pause, vec![100]));
        assert!(!scores(bench.choose(row).choose("YES, DELETE THE SAVED GAME")).contains(&100));
    }
}

#[test]
fn the_list_of_saved_games_deletes_one_once_the_player_is_sure() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.tap("start up start").choose("SAVE AND QUIT").choose("RESUME");
    assert_eq!(bench.tap("right start").status()["kept"], 1);
    assert_eq!(bench.tap("right").choose("YES, DELETE THE SAVED GAME").wait(1).kind(), Kind::Menu);
    assert_eq!(bench.cabinet.records().saved.games, []);
}

#[test]
fn a_games_link_offers_its_saved_game() {
    for link in [crate::Destination::Menu, crate::Destination::Game] {
        let mut bench = Bench::on_the_ladder(|_| {}).tap("start up start").after_a_cut();
        bench.cabinet.go_to(0, link);
        assert_eq!(bench.accept_the_offer().tap("start").status()["score"], 100);
    }
}
