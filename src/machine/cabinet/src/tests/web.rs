//! What the cabinet does for a web page.

use upright_board::Controls;
use upright_client::Credentials;
use upright_panel::Command;
use upright_rack::{Rack, Rom};
use upright_store::{Change, Records};

use super::bench::Bench;
use super::fake_site::{entry, ok, problem, token};
use super::tally::Tally;
use crate::nav::Kind;
use crate::{Destination, Effect, Installed, SignInForm, Startup, Venue};

impl Bench {
    fn in_a_page(change: impl FnOnce(&mut Startup)) -> Self {
        Self::starting(|startup| {
            startup.venue = Venue::Web;
            change(startup);
        })
    }

    /// In the menu of a page that a site has served.
    fn on_a_site(records: Records) -> Self {
        let mut bench = Self::in_a_page(|startup| {
            startup.settings.site.server = "http://site.invalid".parse().ok();
            startup.records = records;
        });
        bench.go_to(Destination::Menu);
        bench
    }

    fn go_to(&mut self, destination: Destination) -> &mut Self {
        self.cabinet.go_to(0, destination);
        self.hold(Controls::NONE, 1)
    }

    fn fill_in_form(&mut self, initials: Option<&str>) -> &mut Self {
        let initials = initials.map(String::from);
        self.cabinet.sign_in(Credentials { name: "ADA".into(), password: "password".into(), initials });
        self
    }

    /// What the host has been told of the form since the last call.
    fn form(&mut self) -> Vec<SignInForm> {
        self.hold(Controls::NONE, 1);
        let told = self.effects.extract_if(.., |effect| matches!(effect, Effect::SignInForm(_)));
        told.filter_map(|effect| if let Effect::SignInForm(form) = effect { Some(form) } else { None })
            .collect()
    }
}

fn tally() -> Installed {
    Installed::new(Rom::native::<Tally>().unwrap())
}

#[test]
fn what_plays_unasked_is_calm_even_for_one_who_chose_full_flashing() {
    let mut bench = Bench::in_a_page(|_| {});
    bench.wait(1);
    for kind in [Kind::Boot, Kind::Attract, Kind::Menu, Kind::Game] {
        assert_eq!((bench.kind(), bench.screen().calm), (kind, kind != Kind::Game));
        bench.tap("start");
    }
}

#[test]
fn a_link_into_a_game_shows_the_notice_first_and_is_calm_if_nothing_was_chosen() {
    let mut bench = Bench::in_a_page(|startup| startup.settings.flashing.notice = true);
    bench.cabinet.plug_in(tally());
    assert_eq!(bench.go_to(Destination::Game).kind(), Kind::Notice);
    assert!(!bench.cabinet.settings().flashing.reduced, "else a choice of less would not be stored");
    assert_eq!(bench.command(Command::Back).wait(1).kind(), Kind::Game);
    assert!(bench.screen().calm);
    assert!(!bench.effects.iter().any(|effect| matches!(effect, Effect::Settings(_))));
}

#[test]
fn full_flashing_takes_a_push_of_the_stick() {
    for (taps, reduced) in [("start", true), ("up start", false)] {
        let mut bench = Bench::in_a_page(|startup| startup.settings.flashing.notice = true);
        assert_eq!(bench.tap(taps).cabinet.settings().flashing.reduced, reduced);
    }
}

#[test]
fn a_new_cartridge_leaves_a_game_alone_and_a_new_build_ends_it() {
    let mut bench = Bench::in_a_page(|_| {});
    bench.go_to(Destination::Game);
    let snake = Installed::new(Rack::built_in().find("snake").unwrap().clone());
    assert_eq!((bench.cabinet.plug_in(snake), bench.kind()), (1, Kind::Game));
    assert_eq!((bench.cabinet.plug_in(tally()), bench.kind()), (0, Kind::ResumeMenu));
    bench.wait(1).tap("b");
    assert_eq!(bench.wait(1).tap("right").status()["cartridge"], "snake");
}

#[test]
fn a_replay_plays_with_its_own_cartridges_sounds_and_leads_back_to_the_menu() {
    let mut bench = Bench::in_a_page(|_| {});
    let replay = bench.go_to(Destination::Menu).play(1).cabinet.last_game().unwrap().clone();
    let mut rack = Rack::built_in();
    rack.insert(tally().rom);

    let mut bench = Bench::in_a_page(|startup| {
        startup.cartridges = rack.roms().cloned().map(Installed::new).collect();
    });
    let cartridge = bench.cabinet.cartridge("tally").unwrap();
    bench.cabinet.go_to(cartridge, Destination::Replay(Box::new(rack.play_back(&replay).unwrap())));
    assert_eq!(bench.wait(1).kind(), Kind::Replay);
    assert!(bench.effects.iter().any(|effect| matches!(effect, Effect::Sound(it) if it.name == "Count")));
    assert_eq!(bench.tap("b").status()["cartridge"], "tally");
}

#[test]
fn the_labels_are_those_of_the_game_in_play() {
    let mut bench = Bench::in_a_page(|_| {});
    assert_eq!(bench.go_to(Destination::Menu).cabinet.labels_in_play(), None);
    assert_eq!(bench.tap("start").cabinet.labels_in_play().unwrap().stick, "COUNT");
    assert_eq!(bench.command(Command::Pause).cabinet.labels_in_play(), None);
}

#[test]
fn another_tabs_scores_show_here() {
    let (mut here, mut other) = (Bench::in_a_page(|_| {}), Bench::in_a_page(|_| {}));
    other.go_to(Destination::Menu).play(2);
    here.cabinet.replace_records(other.cabinet.records().clone());
    assert_eq!(here.table(), ["??? 200"]);
}

#[test]
fn a_guest_signs_up_in_the_hosts_form_and_the_game_goes_up_once() {
    let mut bench = Bench::on_a_site(Records::default());
    assert_eq!(bench.play(1).tap("a a a a").form(), [SignInForm::Open]);
    bench.fill_in_form(Some("ADA")).answer("/users", problem(409, "name_taken", "taken"));
    assert_eq!(bench.form(), [SignInForm::Refused("taken".into())]);

    bench.fill_in_form(None).answer("/tokens", token("1", "ADA"));
    assert_eq!(bench.form(), [SignInForm::Closed]);
    bench.answer_upload(ok(entry("ADA", 3, 100)));
    assert!(bench.wait(1).uploads_nothing());
    assert_eq!(bench.status()["site"], "WORLD RANK 3");
}

#[test]
fn a_guests_best_game_is_claimed_on_a_later_visit() {
    let mut bench = Bench::on_a_site(Records::default());
    for counts in [1, 3, 2] {
        bench.play(counts).tap("a a a");
    }
    let mut records = bench.cabinet.records().clone();
    records.apply(&Change::ClearScores);
    assert_eq!(records.replays().len(), 1);

    let mut bench = Bench::on_a_site(records);
    bench.tap("up a").fill_in_form(None).answer("/tokens", token("1", "ADA"));
    assert_eq!(bench.wait(5).tap("start start").kind(), Kind::GuestScores);
    assert!(bench.uploads_nothing());
    bench.tap("up").looks_like("guest-scores").tap("a");
    let (_, replay) = bench.answer_upload(ok(entry("ADA", 1, 300)));
    assert!(replay.starts_with(b"tally-300-"));
    assert!(bench.wait(1).uploads_nothing());
}

#[test]
fn a_guests_games_wait_for_their_own_player_when_another_says_no() {
    let mut bench = Bench::on_a_site(Records::default());
    bench.play(2).tap("a a a");
    let visit = |records: &Records, id: &str| {
        let mut bench = Bench::on_a_site(records.clone());
        bench.cabinet.follow_site_log_in(serde_json::from_slice(&token(id, "ADA").ok().unwrap().body).ok());
        bench.wait(1);
        bench
    };
    let mut put_off = visit(bench.cabinet.records(), "1");
    assert_eq!(bench.kind(), Kind::Scores);
    bench.cabinet.follow_site_log_in(serde_json::from_slice(&token("3", "CYD").ok().unwrap().body).ok());
    assert!(
        bench.wait(1).kind() == Kind::GuestScores && bench.uploads_nothing(),
        "in a tab left at the results"
    );
    assert_eq!(put_off.tap("b").wait(1).kind(), Kind::Menu);
    let mut declined = visit(put_off.cabinet.records(), "1");
    assert_eq!(declined.status()["scores"], serde_json::json!([200]));
    assert!(declined.tap("down a").wait(1).uploads_nothing());
    assert_eq!(visit(declined.cabinet.records(), "1").kind(), Kind::Menu);
    let mut accepted = visit(declined.cabinet.records(), "2");
    let site = &accepted.tap("up a").cabinet.records().site;
    assert!(site.unclaimed.is_empty() && site.waiting[0].account.has_token("2"));
}

#[test]
fn a_form_that_has_closed_signs_nobody_in() {
    let mut bench = Bench::on_a_site(Records::default());
    assert_eq!(bench.tap("up a").command(Command::Back).form(), [SignInForm::Open, SignInForm::Closed]);
    assert!(bench.fill_in_form(None).wait(1).uploads_nothing());
}

#[test]
fn a_page_with_no_site_offers_no_sign_in() {
    let mut bench = Bench::in_a_page(|_| {});
    assert_eq!(bench.go_to(Destination::Menu).tap("up a").kind(), Kind::Options);
}

#[test]
fn the_cabinet_follows_the_log_in_of_the_sites_pages() {
    let mut bench = Bench::on_a_site(Records::default());
    let ada = || serde_json::from_slice(&token("1", "ADA").ok()?.body).ok();
    assert!(bench.cabinet.follow_site_log_in(ada()));
    assert!(!bench.cabinet.follow_site_log_in(ada()));

    // Another tab stores the same log-in, which must not end it.
    let mut records = bench.cabinet.records().clone();
    records.apply(&Change::SignIn(records.site.signed_in.clone().unwrap()));
    assert_eq!((records.site.signed_in.unwrap().name, records.site.signed_out), ("ADA".into(), Vec::new()));

    assert!(!bench.cabinet.follow_site_log_in(None));
    assert_eq!(bench.cabinet.records().site.signed_in, None);
}

#[test]
fn the_self_test_waits_for_cartridges_that_are_loading_whatever_is_pressed() {
    for is_pressed in [false, true] {
        let mut bench = Bench::in_a_page(|startup| {
            startup.cartridges.clear();
            startup.host.is_loading_cartridges = true;
            startup.settings.flashing.notice = true;
        });
        if is_pressed {
            bench.tap("start start a b coin up");
            bench.command(Command::Service).command(Command::Back);
            assert_eq!(bench.kind(), Kind::SelfTest);
        }
        bench.wait(60).looks_like("self-test-loading");

        bench.cabinet.plug_in(tally());
        bench.cabinet.host_status().is_loading_cartridges = false;
        assert_eq!(bench.wait(1).kind(), if is_pressed { Kind::Attract } else { Kind::SelfTest });
        if !is_pressed {
            bench.wait(1).looks_like("self-test").until(Kind::Attract);
        }
    }
}

#[test]
fn a_message_of_several_lines_covers_whole_lines_of_the_menu() {
    let mut bench = Bench::in_a_page(|_| {});
    bench.go_to(Destination::Menu).cabinet.say("A MESSAGE\nOF TWO LINES");
    bench.wait(1).looks_like("menu-message");
}
