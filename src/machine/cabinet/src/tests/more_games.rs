//! Getting a game from the site. tests/program has the same with real files.

use serde_json::json;
use upright_board::Controls;
use upright_client::Response;
use upright_panel::Command;
use upright_rack::{Rom, sha256_hex};

use super::bench::Bench;
use super::fake_site::{Answer, no_route, ok, problem};
use super::tally::{Pair, Tally};
use crate::context::Download;
use crate::nav::Kind;
use crate::{Destination, Effect, Installed, Venue};

const FILE: &[u8] = b"a cartridge";

fn list() -> Answer {
    let game = |id: &str, title: &str, hash: Option<String>| {
        json!({"id": id, "title": title, "hash": hash, "modes": [], "author": "Zoë", "version": "1.2",
               "tagline": "Two players count as fast as they can"})
    };
    ok(json!({"games": [
        game("snake", "BUILT IN", None),
        game("odd", "ODD HASH", Some("../users/me".into())),
        game("pair", "PAIR", Some(sha256_hex(FILE))),
        game("tally", "A TALLY\nOF THE SITE'S OWN, WITH A LONG NAME TOO", Some(sha256_hex(b""))),
    ]}))
}

fn file(body: &[u8]) -> Answer {
    Ok(Response { status: 200, body: body.into(), ..Response::default() })
}

fn installs(bench: &mut Bench) -> usize {
    bench.hold(Controls::NONE, 1);
    bench
        .effects
        .extract_if(.., |effect| matches!(effect, Effect::Install(id, file) if id == "pair" && file == FILE))
        .count()
}

fn taking_cartridges() -> Bench {
    let mut bench = Bench::online();
    bench.context().host.takes_cartridges = true;
    bench
}

#[test]
fn a_game_reaches_the_menu_after_every_kind_of_failure() {
    let (mut bench, path) = (taking_cartridges(), sha256_hex(FILE));
    bench.choose("MORE GAMES").answer("/games", no_route());
    bench.choose("TRY AGAIN").answer("/games", list());
    assert_eq!(bench.wait(1).looks_like("more-games").tap("down").status()["value"], "CANNOT ADD");

    bench.choose("PAIR").answer(&path, problem(404, "not_found", "no such file"));
    assert!(bench.wait(1).message().ends_with("Choose again"), "{}", bench.message());
    bench.answer("/games", list());

    bench.choose("PAIR").answer(&path, file(b"a cartridgf"));
    assert_eq!(installs(&mut bench), 0);
    assert!(bench.message().contains("damaged"), "{}", bench.message());

    bench.choose("PAIR").answer(&path, file(FILE));
    assert_eq!((installs(&mut bench), &bench.status()["value"]), (1, &json!("DOWNLOADING...")));
    bench.cabinet.take_cartridge(Err("it is for a newer interface".into()));
    assert_eq!(bench.message(), "PAIR WAS NOT ADDED:\nit is for a newer interface");

    bench.choose("PAIR").answer(&path, file(FILE));
    assert_eq!(installs(&mut bench), 1);
    bench.cabinet.take_cartridge(Ok(Rom::native::<Pair>().unwrap()));
    let status = bench.hold(Controls::NONE, 1).status();
    assert_eq!([&status["screen"], &status["cartridge"]], ["menu", "pair"]);
}

#[test]
fn a_new_build_of_one_game_leaves_the_player_at_another_or_in_the_attract_loop() {
    let new_build = || Installed::new(Rom::native::<Pair>().unwrap());
    let mut bench = Bench::attracting(|_| {});
    bench.cabinet.plug_in(new_build());
    bench.cabinet.plug_in(new_build());
    assert_eq!(bench.wait(1).kind(), Kind::Attract);
    bench.cabinet.go_to(0, Destination::Menu);
    bench.cabinet.plug_in(new_build());
    assert_eq!((bench.wait(1).kind(), bench.status()["cartridge"].take()), (Kind::Menu, json!("tally")));
}

#[test]
fn a_download_interrupts_no_game() {
    let mut bench = taking_cartridges();
    bench.tap("start up");
    for rom in [Rom::native::<Pair>().unwrap(), Rom::native::<Tally>().unwrap()] {
        bench.context().download =
            Some(Download { id: rom.info().id.clone(), title: String::new(), rom: None });
        bench.cabinet.take_cartridge(Ok(rom));
        assert_eq!(bench.wait(1).kind(), Kind::Game);
    }
    assert_eq!(bench.cabinet.cartridge("pair"), Some(1));
    assert_eq!(bench.tap("start").wait(1).kind(), Kind::Pause);
    assert_eq!(bench.tap("start down").wait(3).kind(), Kind::Initials);
    assert!(bench.context().download.is_some());
    assert_eq!(bench.tap("a a a b").wait(1).message(), "TALLY IS READY TO PLAY");
}

#[test]
fn in_a_kiosk_only_the_owner_gets_games() {
    let mut bench = taking_cartridges();
    bench.context().policy.venue = Venue::Kiosk;
    assert!((0..12).all(|_| bench.tap("down").status()["tab"] != "MORE GAMES"));
    assert_eq!(bench.command(Command::Service).choose("MORE GAMES").kind(), Kind::MoreGames);
}
