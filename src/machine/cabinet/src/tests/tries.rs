//! A try at an event through pauses, stalls and breaks of the network.

use serde_json::{Value, json};
use upright_board::{Controls, SECOND};
use upright_client::{Method, Reply, Request};
use upright_panel::Command;

use super::bench::Bench;
use super::fake_site::{Answer, body, dealt, entry, no_route, ok, problem};
use super::live::heard;
use crate::nav::Kind;

fn about_to_try() -> Bench {
    let mut bench = Bench::online();
    bench.sign_in("ADA").hear_of(json!({"limit": null, "tries_left": 2})).deals = true;
    bench.tap("left start");
    bench
}

fn in_a_try() -> Bench {
    let mut bench = about_to_try();
    bench.answer("/live", dealt(3));
    bench.hold(Controls::NONE, 1);
    bench
}

impl Bench {
    fn chunks(&mut self) -> Vec<Request> {
        self.requests(|request| request.url.ends_with("/controls"))
    }

    /// Waits, while every chunk gets this answer.
    fn stream(&mut self, seconds: u32, answer: impl Fn() -> Answer) -> &mut Self {
        for _ in 0..seconds {
            for request in self.wait(1).chunks() {
                self.cabinet.answer(Reply { id: request.id, answer: answer() });
            }
        }
        self
    }
}

#[test]
fn a_try_has_two_minutes_of_pause_in_all_and_says_at_once_when_they_are_over() {
    let mut bench = in_a_try();
    bench.command(Command::Pause).stream(70, heard).looks_like("pause-in-a-try");
    bench.command(Command::Pause).stream(30, heard).command(Command::Pause).stream(49, heard);
    assert_eq!((bench.status()["pause_left"].take(), bench.message()), (json!(1), String::new()));
    assert!(bench.uploads_nothing());

    assert_eq!(bench.wait(1).message(), "THIS TRY NO LONGER COUNTS:\nIT WAS PAUSED FOR OVER TWO MINUTES");
    assert_eq!(bench.request("/live/g1").method, Method::DELETE);
    bench.wait(6).looks_like("pause-in-a-void-try").command(Command::Pause).wait(1).looks_like("void-try");
    let news = bench.tap("down").until(Kind::Scores).status()["site"].take();
    assert_eq!(news, "NOT COUNTED: IT WAS PAUSED FOR OVER TWO MINUTES");
}

#[test]
fn the_site_corrects_the_countdown_of_a_tab_that_was_hidden() {
    let mut bench = in_a_try();
    bench.command(Command::Pause).stream(2, heard);
    let paused = bench.wait(1).answer("/controls", ok(json!({"frames": 1, "live": true, "pause_left": 15})));
    assert_eq!((body(&paused)["runs"].take(), bench.status()["pause_left"].take()), (json!([]), json!(15)));
}

#[test]
fn a_try_that_the_site_has_given_up_says_so_at_once() {
    for (answer, words) in [
        (ok(json!({"frames": 60, "live": false})), "OFFLINE FOR TOO LONG"),
        (problem(409, "game_ended", ""), "ANOTHER GAME"),
        (problem(404, "not_found", ""), "STOPPED ACCEPTING"),
    ] {
        let mut bench = in_a_try();
        bench.wait(1).answer("/controls", answer);
        assert!(bench.hold(Controls::NONE, 1).message().contains(words), "{words}");
    }
}

#[test]
fn a_break_of_two_minutes_costs_nothing_and_a_longer_one_is_told() {
    let mut bench = in_a_try();
    bench.stream(100, no_route).tap("up").stream(20, no_route).stream(5, heard);
    assert_eq!(bench.context().site.pause_left(), Some(Ok(120)));
    bench.tap("up").stream(100, no_route).tap("up").stream(51, no_route);
    assert!(bench.message().contains("OFFLINE FOR TOO LONG"));
}

#[test]
fn a_request_that_stalls_is_sent_again_and_either_answer_will_do() {
    let mut bench = about_to_try();
    let stalled_deal = bench.request("/live");
    assert_eq!(body(&bench.wait(4).answer("/live", dealt(3))), body(&stalled_deal));
    let stalled = bench.wait(2).request("/controls");
    assert_eq!(body(&bench.wait(5).answer("/controls", heard())), body(&stalled));
    let next = bench.wait(1).request("/controls");

    bench.cabinet.answer(Reply { id: stalled_deal.id, answer: dealt(3) });
    bench.cabinet.answer(Reply { id: stalled.id, answer: problem(409, "sent_twice", "") });
    assert_eq!(body(&bench.wait(5).request("/controls")), body(&next));
}

#[test]
fn a_paired_cabinet_streams_from_the_first_frame_once_a_slow_answer_comes() {
    for is_lost in [false, true] {
        let mut bench = Bench::at_the_tournament(json!({}));
        let mut deal = bench.tap("start start start").request("/live");
        assert_eq!(bench.wait(1).kind(), Kind::Game);
        if is_lost {
            bench.cabinet.answer(Reply { id: deal.id, answer: no_route() });
            deal = bench.wait(5).request("/live");
        }
        let seed = body(&deal)["seed"].as_u64().unwrap();
        bench.cabinet.answer(Reply { id: deal.id, answer: dealt(seed) });
        let chunk = body(&bench.wait(1).request("/controls"));
        assert!(chunk["from"] == 0 && chunk["runs"][0][0].as_u64().unwrap() >= u64::from(SECOND / 2));
        assert_eq!(bench.tap("down").cabinet.last_game().unwrap().setup.seed, seed);
    }
}

#[test]
fn a_paired_cabinet_tells_when_each_waiting_try_began_and_when_it_has_sent_them_all() {
    let mut bench = Bench::at_the_tournament(json!({"limit": null}));
    bench.deals = false;
    bench.tap("start start start").wait(30).tap("down").until(Kind::Scores);
    let stalled = bench.request("/v1/scores");
    let poll = bench.request("/events");
    assert!(poll.url.ends_with("?unsent=1"), "{}", poll.url);
    bench.tap("start start up start").wait(1).tap("down").until(Kind::Scores);

    bench.cabinet.answer(Reply { id: stalled.id, answer: no_route() });
    let began_ago = |request: Request| request.url.rsplit('=').next().unwrap().parse::<u32>().ok();
    assert!(matches!(began_ago(bench.answer("/v1/scores", ok(entry("BAA", 1, 0)))), Some(1..20)));
    assert!(matches!(began_ago(bench.wait(10).answer("/v1/scores", ok(entry("AAA", 1, 0)))), Some(40..)));
    bench.cabinet.answer(Reply { id: poll.id, answer: ok(Value::Null) });
    assert!(bench.request("/events").url.ends_with("?unsent=0"));
}
