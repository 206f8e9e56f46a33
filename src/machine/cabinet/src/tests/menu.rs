//! The menu: choosing the game and how to play it, with a stick or a finger.

use serde_json::json;
use upright_panel::Command;
use upright_rack::Rack;

use super::bench::Bench;
use crate::Installed;
use crate::nav::Kind;

impl Bench {
    /// In the menu, at this one of the built-in games.
    pub fn at_game(id: &str) -> Self {
        let mut bench = Self::starting(|startup| {
            startup.cartridges = Rack::built_in().roms().cloned().map(Installed::new).collect()
        });
        bench.seats_two = true;
        bench.cabinet.go_to(bench.cabinet.cartridge(id).unwrap(), crate::Destination::Menu);
        bench.tap("coin");
        bench
    }

    /// The labels of the menu's rows, from the marked one on.
    pub fn menu_rows(&mut self) -> Vec<String> {
        let mut rows = Vec::new();
        loop {
            let label = self.status()["tab"].as_str().unwrap().to_owned();
            if rows.contains(&label) {
                return rows;
            }
            rows.push(label);
            self.tap("down");
        }
    }
}

#[test]
fn each_game_lists_the_ways_that_its_label_has() {
    let last = ["PRACTICE", "SCORES", "HOW TO PLAY", "OPTIONS", "SIGN IN", "SWITCH OFF"];
    for (id, ways) in [
        ("robostorm", ["1 PLAYER", "CO-OP", "TAKE TURNS", "MORE MODES"]),
        ("snake", ["1 PLAYER", "VERSUS", "TAKE TURNS", "MORE MODES"]),
    ] {
        assert_eq!(Bench::at_game(id).menu_rows(), [&ways[..], &last].concat());
    }
}

#[test]
fn every_game_starts_in_its_default_mode_whatever_was_looked_at_or_played_before() {
    let mut bench = Bench::for_two(|_| {});
    bench.play_mode("VERSUS: A RIVAL JOINS LATER").command(Command::Back).command(Command::Back);
    assert_eq!(
        bench.choose("VERSUS").command(Command::Back).command(Command::Back).point_at("1 PLAYER").status()["mode"],
        "team"
    );
    assert!(bench.cabinet.settings().games.is_empty());
}

#[test]
fn a_rematch_and_a_restart_keep_the_mode() {
    let mut bench = Bench::for_two(|_| {});
    bench
        .choose("VERSUS")
        .tap("start start")
        .choose("RESTART")
        .tap("down")
        .until(Kind::Scores)
        .tap("start down");
    assert_eq!(bench.cabinet.last_game().unwrap().setup.mode, "duel");
}

#[test]
fn left_and_right_go_through_every_game_in_the_racks_order() {
    let mut bench = Bench::at_game("robostorm");
    for rom in Rack::built_in().roms() {
        let status = bench.status();
        assert_eq!(
            json!([status["cartridge"], status["mode"], status["tab"]]),
            json!([rom.info().id, rom.info().lead_mode().name, "1 PLAYER"])
        );
        bench.tap("down right");
    }
}

#[test]
fn a_finger_turns_the_pages_and_chooses_rows() {
    let mut bench = Bench::at_game("robostorm");
    let second = Rack::built_in().roms().nth(1).unwrap().info().id.clone();
    assert_eq!(bench.click(280, 6).status()["cartridge"], second);
    assert_eq!(bench.click(40, 50).click(60, 112).status()["scores"], json!([0, 0]));
    assert_eq!(bench.command(Command::Pause).status()["row"], "RESUME");
    assert_eq!(bench.click(146, 96).kind(), Kind::Menu, "QUIT GAME");
    assert_eq!(bench.click(60, 203).click(60, 177).kind(), Kind::Options, "MORE, and then OPTIONS");
    let volume = |bench: &mut Bench, x| bench.click(x, 57).cabinet.settings().sound.volume;
    assert_eq!([275, 275, 250].map(|x| volume(&mut bench, x)), [7, 8, 7]);
    assert_eq!(bench.tap("b").click(280, 235).kind(), Kind::Attract);
    assert_eq!(bench.click(100, 100).kind(), Kind::Menu);
}

#[test]
fn no_tap_on_any_screen_panics() {
    let (mut bench, mut dice) = (Bench::on_the_ladder(|_| {}), upright_board::Dice::new(5));
    for _ in 0..1500 {
        match dice.below(8) {
            0 => bench.tap(dice.pick(&["b", "start", "up", "down"])),
            _ => bench.click(dice.range(-20..=310), dice.range(-20..=260)),
        };
    }
}

#[test]
fn how_to_play_opens_from_the_menu_and_from_a_pause_and_leads_back() {
    let mut bench = Bench::at_game("deadweight");
    assert_eq!(bench.choose("HOW TO PLAY").status()["page"], "how-to-play");
    assert_eq!(bench.tap("right").status()["page"], "controls");
    assert_eq!(bench.tap("b start start").choose("HOW TO PLAY").tap("b").kind(), Kind::Pause);
}

#[test]
fn the_pause_screen_has_the_volume_except_in_a_kiosk() {
    let mut bench = Bench::on_the_ladder(|_| {});
    assert_eq!(bench.tap("start start up up left left").cabinet.settings().sound.volume, 5);
    bench.context().policy.venue = crate::Venue::Kiosk;
    assert_eq!(bench.tap("b start up up").status()["row"], "HOW TO PLAY");
}

#[test]
fn the_attract_loop_leaves_out_a_mode_that_has_no_demo() {
    let robots = Rack::built_in().find("robots").unwrap().clone();
    let mut bench = Bench::starting(|startup| startup.cartridges = vec![Installed::new(robots)]);
    bench.tap("start");
    let modes: std::collections::BTreeSet<_> =
        (0..30).filter_map(|_| bench.tap("down").status()["mode"].as_str().map(String::from)).collect();
    assert_eq!(Vec::from_iter(modes), ["keeper"]);
}
