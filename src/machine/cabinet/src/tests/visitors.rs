//! Somebody signs in from their phone, plays, and leaves the cabinet to the next person.

use serde_json::{Value, json};

use super::bench::Bench;
use super::fake_site::{body, dealt, token};
use super::live::short_code;
use crate::nav::Kind;

impl Bench {
    /// From the menu, and back to it.
    fn sign_in_by_phone(&mut self) -> &mut Self {
        self.choose("SIGN IN").choose("SIGN IN BY PHONE").answer("/sign-ins", short_code());
        self.wait(2).answer("/sign-ins/token", token("1", "ADA"));
        self.wait(1)
    }

    /// In the menu of a paired cabinet, at the event.
    fn with_a_visitor_at(event: Value) -> Self {
        let mut bench = Self::at_the_tournament(event.clone());
        bench.tap("start");
        while !bench.status()["event"].is_null() {
            bench.tap("right");
        }
        let id = event["id"].as_str().unwrap_or("7").to_owned();
        bench.sign_in_by_phone().hear_of(event).tap("left");
        assert_eq!(bench.status()["event"], id);
        bench
    }
}

#[test]
fn a_sign_in_by_phone_is_questioned_and_ends_when_its_player_has_left_even_after_a_restart() {
    let mut bench = Bench::online();
    assert_eq!(bench.sign_in_by_phone().tap("start start start").kind(), Kind::StillYou);
    let mut restarted = bench.after_a_cut();
    assert_eq!(restarted.tap("start start start").kind(), Kind::StillYou);
    assert!(restarted.until(Kind::Attract).wait(61).context().ledger.account().is_none());

    let mut owner = Bench::online();
    assert!(owner.sign_in("ADA").tap("b").wait(61).context().ledger.account().is_some());
}

#[test]
fn who_plays_opens_on_the_visitor_and_the_next_person_cannot_use_their_try_unasked() {
    let mut bench = Bench::with_a_visitor_at(json!({"tries_left": 2}));
    assert_eq!(bench.tap("start").status()["row"], "ADA");
    let deal = bench.tap("start").answer("/live", dealt(1));
    assert_eq!((body(&deal)["guest"].take(), deal.token.unwrap()), (Value::Null, "1 CAB".into()));

    bench.wait(1).tap("down").until(Kind::Scores);
    assert_eq!(bench.tap("start start start").kind(), Kind::StillYou);
    assert_eq!(body(&bench.tap("down start start").request("/live"))["guest"], "AAA");
}

#[test]
fn a_player_who_has_had_the_daily_is_not_offered_it_again_as_a_guest() {
    let mut bench = Bench::with_a_visitor_at(json!({"id": "daily", "tries": 1, "tries_left": 0}));
    assert_eq!(bench.tap("start").kind(), Kind::StillYou);
    assert_eq!((bench.tap("up start").kind(), bench.message()), (Kind::Menu, "NO TRIES LEFT".into()));
    assert_eq!(bench.tap("start down start").kind(), Kind::WhoPlays);
    assert!(bench.context().ledger.account().is_none());
}
