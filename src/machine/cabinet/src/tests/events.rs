//! Events, and the paired cabinet on which guests play them.

use serde_json::{Value, json};
use upright_board::Controls;
use upright_client::Method;
use upright_panel::Command;

use super::bench::Bench;
use super::fake_site::{Answer, body, dealt, entry, no_route, ok, problem};
use super::live::short_code;
use crate::nav::Kind;

pub fn events(changes: Value) -> Answer {
    let mut event = json!({"id": "7", "exact_id": "7", "name": "Friday Night", "game": "tally", "mode": "count",
        "state": "open", "revision": 1, "options": {"bonus": 5}, "limit": 900, "tries": 2, "same_seed": false,
        "cabinets_only": false, "opens_in": 0, "seconds_left": 4000});
    event.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    ok(json!({"events": [event]}))
}

impl Bench {
    /// Answers the poll that is on its way, and then the one that a change of player sets off.
    pub fn hear_of(&mut self, changes: Value) -> &mut Self {
        self.answer("/events", events(changes.clone()));
        for request in self
            .hold(Controls::NONE, 1)
            .requests(|request| request.url.split('?').next().unwrap().ends_with("/events"))
        {
            self.cabinet.answer(upright_client::Reply { id: request.id, answer: events(changes.clone()) });
        }
        self
    }

    /// In the attract loop, paired, with an event open.
    pub fn at_the_tournament(changes: Value) -> Self {
        let mut bench = Self::online();
        bench.choose("SIGN IN").choose("PAIR THIS CABINET").answer("/pairings", short_code());
        bench.wait(2).answer("/pairings/token", ok(json!({"token": "CAB", "name": "The bar"})));
        bench.tap("left b b").hear_of(changes).deals = true;
        bench
    }
}

fn counted(rank: u64) -> Answer {
    let mut entry = entry("BAA", 0, 105);
    entry["event"] = json!({"id": "7", "rank": rank});
    entry["proof"] = "cabinet".into();
    ok(entry)
}

#[test]
fn an_open_event_heads_the_menu_and_the_loop_until_its_clock_runs_out() {
    let mut bench = Bench::online();
    bench.hear_of(json!({"seconds_left": 20}));
    assert_eq!(bench.tap("left").status()["event"], "7");
    assert_eq!(bench.status()["standing"], "SIGN IN TO TAKE PART");
    assert_eq!(bench.tap("start").kind(), Kind::Account);
    assert_eq!(bench.tap("b b right").status()["page"], "event");
    assert_eq!(bench.wait(20).tap("start left").status()["event"], Value::Null);
}

#[test]
fn a_guest_is_in_a_game_by_its_rules_within_five_presses() {
    let mut bench = Bench::at_the_tournament(json!({}));
    let deal = bench.tap("start start up start").answer("/live", dealt(9));
    assert_eq!(
        (deal.token.as_deref(), &body(&deal)["guest"], &body(&deal)["event"]),
        (Some("CAB"), &json!("BAA"), &json!("7"))
    );
    bench.hold(Controls::NONE, 1).tap("up").wait(2).answer("/controls", problem(422, "too_fast", ""));
    bench.wait(13);

    let upload = bench.answer("/v1/scores", counted(3));
    assert!(upload.url.contains("&event=7&guest=BAA&began_ago=15") && upload.token.unwrap() == "CAB");
    let replay = bench.cabinet.last_game().unwrap().clone();
    assert_eq!((replay.setup.seed, replay.frames(), replay.scores[0]), (9, 900, 105));
    assert_eq!(bench.wait(3).status()["site"], "EVENT RANK 3");
    assert_eq!(bench.table(), ["BAA 105"]);

    assert_eq!(bench.tap("start right").status()["row"], "BAA");
    assert_eq!(body(&bench.tap("start").request("/live"))["guest"], "BAA");
}

#[test]
fn a_try_too_many_is_refused_before_it_costs_a_credit() {
    let mut bench = Bench::at_the_tournament(json!({"guests": [{"initials": "BOB", "tries_left": 0}]}));
    bench.context().ledger.adjust(|settings| settings.coins.free_play = false);
    assert_eq!(bench.tap("coin start start right start").kind(), Kind::WhoPlays);
    bench.tap("left start start").answer("/live", problem(409, "no_tries_left", "no tries left"));
    assert_eq!((bench.wait(1).kind(), bench.status()["credits"].clone()), (Kind::Menu, json!(1)));
}

#[test]
fn a_paired_cabinet_plays_on_through_a_break_and_no_restart_gives_the_try_back() {
    let mut bench = Bench::at_the_tournament(json!({"same_seed": true, "seed": 5}));
    let key = body(&bench.tap("start start start").answer("/live", no_route()))["key"].take();
    assert_eq!(bench.wait(1).kind(), Kind::Game);

    let mut restarted = bench.after_a_cut();
    restarted.deals = true;
    let report = body(&restarted.answer("/live", dealt(5)));
    assert_eq!((&report["key"], &report["began_ago"]), (&key, &json!(0)));
    assert!(restarted.wait(20).uploads_nothing());

    let upload = bench.tap("up down").request("/v1/scores");
    assert!(upload.url.contains(key.as_str().unwrap()));
    assert_eq!(bench.context().last_game.as_ref().unwrap().replay.setup.seed, 5);
    assert!(bench.wait(5).uploads_nothing(), "a try that is uploaded is not reported as well");
}

#[test]
fn elsewhere_an_event_waits_for_the_site_and_asks_again_for_the_same_try() {
    let mut bench = Bench::online();
    bench.sign_in("ADA").hear_of(json!({"tries_left": 2})).deals = true;
    assert_eq!(bench.tap("left").status()["standing"], "ADA: 2 TRIES LEFT");
    let first = body(&bench.tap("start").answer("/live", no_route()));
    assert_eq!(body(&bench.wait(2).answer("/live", dealt(3))), first);
    assert_eq!(
        bench
            .wait(1)
            .command(Command::Back)
            .command(Command::Back)
            .choose("YES, GIVE UP THIS TRY")
            .request("/live/g1")
            .method,
        Method::DELETE
    );
    assert_eq!(bench.status()["standing"], "ADA: 1 TRY LEFT");
}

#[test]
fn an_unpaired_cabinet_stops_vouching_for_its_games() {
    let mut bench = Bench::at_the_tournament(json!({}));
    bench.deals = false;
    bench.tap("start right").sign_in("ADA").play(0);
    assert_eq!(bench.answer_upload(problem(403, "unpaired", "unpaired")).0, "ADA CAB");
    assert_eq!(bench.wait(10).answer_upload(ok(entry("ADA", 1, 0))).0, "ADA");
}

#[test]
fn coming_events_hide_neither_the_open_one_nor_the_daily_and_accents_are_folded() {
    let one = |changes| {
        serde_json::from_slice::<Value>(&events(changes).ok().unwrap().body).unwrap()["events"][0].take()
    };
    let mut listed = vec![one(json!({"name": "Café Cup"}))];
    listed.extend(
        (10..60).map(|id| one(json!({"exact_id": id.to_string(), "state": "coming", "opens_in": id}))),
    );
    listed.push(one(json!({"id": "daily", "exact_id": "daily-2026-06-01", "name": "Daily"})));
    let mut bench = Bench::online();
    bench.answer("/events", ok(json!({ "events": listed })));
    let mut row = entry("ZOE", 1, 5);
    row["name"] = "Zoë".into();
    bench.answer("/events/7/scores", ok(json!({ "scores": [row] })));
    let site = &bench.context().site;
    assert_eq!(
        Vec::from_iter(site.open_events().map(|event| event.name.to_uppercase())),
        ["CAFE CUP", "DAILY"]
    );
    assert_eq!(site.event_table("7")[0].name.to_uppercase(), "ZOE");
}

#[test]
fn a_guest_whose_initials_have_played_is_asked_whether_that_was_them() {
    let mut bench = Bench::at_the_tournament(json!({"guests": [{"initials": "AAA", "tries_left": 1}]}));
    assert_eq!(bench.tap("start start start start start start").status()["taken"], "AAA");
    bench.wait(4).looks_like("who-plays-taken");
    let deal = body(&bench.tap("down start up start").answer("/live", problem(409, "name_taken", "taken")));
    assert_eq!([&deal["guest"], &deal["new_guest"]], [&json!("BAA"), &json!(true)]);
    let deal = body(&bench.wait(1).tap("start start start up start").request("/live"));
    assert_eq!([&deal["guest"], &deal["new_guest"]], [&json!("AAA"), &Value::Null]);
}
