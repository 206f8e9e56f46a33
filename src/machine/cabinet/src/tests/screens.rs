//! Every screen of the cabinet's own, against its recorded picture.

use upright_board::Controls;
use upright_panel::{Command, Event};
use upright_rack::Reject;

use super::bench::Bench;
use super::fake_site::{entry, ok, page};
use crate::nav::Kind;

impl Bench {
    #[track_caller]
    pub fn looks_like(&mut self, name: &str) -> &mut Self {
        upright_testkit::assert_picture(
            self.screen(),
            format!("{}/pictures/{name}.png", env!("CARGO_MANIFEST_DIR")),
        );
        self
    }
}

#[test]
fn power_on() {
    Bench::power_on(|settings| settings.flashing.notice = true).wait(1).looks_like("notice");
    Bench::power_on(|_| {}).wait(5).looks_like("self-test");
    let mut bench = Bench::power_on(|_| {});
    let host = &mut bench.context().host;
    host.sound = Err("there is no sound device".into());
    host.stored_data = Err("settings.toml, line 17: expected 0 to 10, found 11".into());
    host.rejects =
        vec![Reject { name: "roms/maze.wasm".into(), reason: "it is for a newer interface".into() }];
    bench.wait(5).looks_like("self-test-failed");
}

#[test]
fn attract_loop() {
    let mut bench = Bench::online();
    bench.tap("b").wait(3).looks_like("marquee").until_page("controls").wait(1).looks_like("controls");
    let scores = [entry("SIXTEEN-LETTERS!", 1, 4_000_000_000), entry("pilot", 2, 900)];
    bench.answer("/scores?mode=count", ok(serde_json::json!({ "scores": scores })));
    bench.until_page("world").wait(2).looks_like("world");
}

#[test]
fn a_game_from_menu_to_tables() {
    let mut bench = Bench::online();
    bench.play(5).tap("a a a b").sign_in("ADA").wait(3).looks_like("menu");
    bench.tap("start up up start").looks_like("pause").tap("start down").wait(1).looks_like("game-over");
    bench.wait(2).tap("a up").looks_like("initials").tap("a a").answer_upload(ok(entry("ADA", 12, 0)));
    bench.wait(1).looks_like("tables").tap("start b").looks_like("rom-error");
}

#[test]
fn the_site() {
    let mut bench = Bench::online();
    bench
        .choose("SIGN IN")
        .choose("NEW ACCOUNT")
        .enter("pilot")
        .enter("pil")
        .enter("short")
        .tap("down")
        .looks_like("sign-up");
    bench.command(Command::Back).log_in("ADA").play(0);
    bench.answer_upload(page(502));
    bench
        .wait(1)
        .looks_like("tables-site-away")
        .tap("b")
        .choose("ACCOUNT")
        .tap("down down down down")
        .looks_like("account");
}

#[test]
fn options_and_service() {
    let mut bench = Bench::attracting(|_| {});
    bench.tap("start").play(0).command(Command::Service).looks_like("service");
    for (row, name) in [
        ("ADJUSTMENTS", "adjustments"),
        ("OPTIONS", "options"),
        ("BOOKKEEPING", "bookkeeping"),
        ("COLOUR BARS", "colour-bars"),
        ("CROSS-HATCH", "cross-hatch"),
    ] {
        bench.choose(row).looks_like(name).tap("b");
    }
    bench.choose("RESET").choose("CREDITS").looks_like("confirm").tap("b b");
    let pad = upright_panel::Pad::from_gamepad_api("pad", 0, true);
    let name = pad.name().clone();
    for event in
        [Event::Plugged(vec![pad]), Event::Button(name, 3, true), Event::key_down("KeyW", "w", false)]
    {
        bench.cabinet.panel().handle(event);
    }
    bench.cabinet.read_panel();
    bench.choose("SWITCH TEST").tap("left").hold(Controls::UP | Controls::B, 1).looks_like("switch-test");
}

#[test]
fn a_team_from_menu_to_tables() {
    let mut bench = Bench::for_two(|_| {});
    bench.point_at("CO-OP").wait(1).looks_like("menu-for-two").tap("start").wait(1).looks_like("seat-card");
    bench.tap("start up p2-up p2-up").command(Command::PadLost(1)).looks_like("pad-unplugged");
    bench.tap("start down").wait(1).looks_like("game-over-team");
    bench.wait(4).tap("a up p2-up p2-up").looks_like("initials-team");
    bench.tap("a a p2-a p2-a p2-a").wait(1).looks_like("tables-team");
}

#[test]
fn two_in_turns_by_house_rules() {
    let mut bench = Bench::attracting(|_| {});
    bench.seats_two = true;
    bench
        .tap("start")
        .choose("OPTIONS")
        .choose("TALLY RULES")
        .tap("right b b")
        .wait(1)
        .looks_like("menu-changed-rules");
    bench.tap("p2-start").wait(1).looks_like("seat-card-turns");
    bench.tap("start up down p2-up p2-up p2-down").wait(1).looks_like("game-over-winner");
    bench.wait(4).tap("a up").looks_like("initials-for-two");
    bench.command(Command::Back).wait(1).looks_like("tables-winner");
}

#[test]
fn a_kiosk() {
    let mut bench = Bench::online();
    bench.sign_in("SIXTEEN-LETTERS!").wait(4).context().policy.venue = crate::Venue::Kiosk;
    bench.tap("start").looks_like("still-you");
}

#[test]
fn short_codes() {
    let mut bench = Bench::online();
    bench.choose("SIGN IN").choose("SIGN IN BY PHONE").answer("/sign-ins", super::live::short_code());
    bench.wait(1).looks_like("sign-in-code").tap("b").choose("PAIR THIS CABINET");
    bench.answer("/pairings", super::live::short_code());
    bench.wait(1).looks_like("pairing-code");
}

#[test]
fn an_event() {
    let guests = [("BOB", 1), ("ZOE", 0), ("AL", 2), ("KIM", 1), ("J.R", 1)];
    let guests = guests.map(|(initials, left)| serde_json::json!({"initials": initials, "tries_left": left}));
    let mut bench =
        Bench::at_the_tournament(serde_json::json!({"guests": guests, "same_seed": true, "seed": 5}));
    let scores = [entry("ZOE", 1, 31_250), entry("Bobby", 2, 900)];
    for request in bench.wait(3).requests(|request| request.url.ends_with("/events/7/scores")) {
        bench.cabinet.answer(upright_client::Reply {
            id: request.id,
            answer: ok(serde_json::json!({ "scores": scores })),
        });
    }
    bench.tap("right").wait(2).looks_like("event").tap("start").wait(1).looks_like("menu-event");
    bench.tap("start right").looks_like("who-plays").tap("left start up").looks_like("who-plays-new");
    bench.tap("start").wait(7).looks_like("event-clock");
}

#[test]
fn watching_and_taking_over() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench
        .climb(3, 2)
        .wait(2)
        .looks_like("game-over-summary")
        .sign()
        .choose("SCORES")
        .tap("down")
        .looks_like("every-table");
    bench
        .tap("start")
        .until(Kind::Replay)
        .wait(2)
        .looks_like("watch")
        .tap("a")
        .wait(1)
        .looks_like("take-over");
}

#[test]
fn practice() {
    let mut bench = Bench::on_the_ladder(|settings| settings.coins.free_play = false);
    bench.choose("PRACTICE").tap("up up").looks_like("practice-menu").tap("coin start up").wait(3);
    bench.hold(Controls::START, 40).looks_like("rewind").wait(1).tap("down down").looks_like("practice-over");
}

#[test]
fn going_on() {
    let mut bench = Bench::on_the_ladder(|_| {});
    bench.context().policy.venue = crate::Venue::Kiosk;
    bench.tap("start up start").wait(100).looks_like("pause-countdown");
    bench
        .after_a_cut()
        .until(Kind::ResumeMenu)
        .wait(1)
        .looks_like("resume")
        .hold(Controls::START, 1)
        .looks_like("loading");
}

#[test]
fn the_owners_screens() {
    let mut bench = Bench::attracting(|settings| {
        settings.owner.name = "The Brass Tap".into();
        settings.owner.message =
            "Tournament every Friday at 8. The best score of the night wins a pizza!".into();
    });
    bench.tap("start coin").play(2).tap("a a a b b");
    bench.until_page("owner").wait(4).looks_like("owner").command(Command::Service);
    for (row, name) in [
        ("SIZE AND POSITION", "size-and-position"),
        ("SHOW OR HIDE GAMES", "show-or-hide-games"),
        ("OPENING HOURS", "opening-hours"),
    ] {
        bench.choose(row).looks_like(name).tap("b");
    }
    bench.choose("REMOVE A SCORE").tap("a").looks_like("remove-a-score").tap("b b");
    bench.choose("BOOKKEEPING").choose("TAKINGS BY DAY").looks_like("takings");
}

#[test]
fn an_authors_screens() {
    Bench::of_an_author()
        .wait(2)
        .command(Command::Meter)
        .command(Command::StepOne)
        .looks_like("author-tools");
    let mut bench = Bench::on_the_ladder(|_| {});
    bench
        .command(Command::Service)
        .choose("SOUND TEST")
        .choose("LADDER")
        .tap("down a")
        .looks_like("tune-test");
}

#[test]
fn how_to_play_and_more_modes() {
    let mut bench = Bench::for_two(|_| {});
    bench
        .choose("HOW TO PLAY")
        .looks_like("how-to-play")
        .tap("b")
        .choose("MORE MODES")
        .looks_like("more-modes");
}
