//! An evening from nothing to a winner: the real site, the real cabinet, a visitor's browser and the
//! projector's. Screenshots are left in target/tmp/tournament-*.png.

use std::io::Read;
use std::process::{Child, Stdio};
use std::thread;
use std::time::Duration;

use clap::Parser;
use serde_json::{Value, json};
use upright_board::{HEIGHT, SECOND, WIDTH};
use upright_rack::Rack;
use upright_scoreboard::{Command, Config, Server};
use upright_testkit::program::{Desk, NO_NOTICE, TO_MENU, script};
use upright_webdriver::{Actions, Browser, Engine, key};

const WEB: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/dist/web");
const GAME_SECONDS: u32 = 8;
/// From the end of a game to the tables that follow it.
const GAME_OVER_FRAMES: u32 = 9 * SECOND;
const PICTURE_BYTES: usize = 3 * (WIDTH * HEIGHT) as usize;

#[derive(Parser)]
struct Operator {
    #[command(subcommand)]
    command: Command,
}

struct Bar {
    desk: Desk,
    site: Server,
    projector: Browser,
    /// The initials, proof and score that the table must have, the best first.
    table: Vec<(&'static str, &'static str, u64)>,
}

impl Bar {
    fn open() -> Self {
        let desk = Desk::new();
        let mut config = Config::new(desk.path("scores.db").to_str().unwrap(), Rack::built_in());
        config.web = Some(WEB.into());
        let site = Server::start(config).unwrap();
        desk.write("data/settings.toml", format!("{NO_NOTICE}[site]\nserver = \"{}\"\n", site.url()));
        let projector = Browser::start(Engine::Chromium);
        projector.resize(1920, 1080);
        Self { desk, site, projector, table: Vec::new() }
    }

    fn operate(&self, line: &str) {
        let words = ["upright-scoreboard"].into_iter().chain(line.split(' '));
        Operator::parse_from(words).command.run(self.desk.path("scores.db").to_str().unwrap(), None).unwrap();
    }

    /// Switches the cabinet on, and works it from the menu.
    fn work(&self, steps: &str) -> Value {
        self.desk.cabinet(&format!("{TO_MENU} {steps}"), "").0
    }

    /// Switches the cabinet on for a guest, who takes these steps from the menu and then holds `controls`.
    fn seat_guest(&self, steps: &str, controls: &str) -> Turn {
        let approach = script(&format!("{TO_MENU} {steps}"));
        let game = format!("{} {controls}\n{GAME_OVER_FRAMES}\n", GAME_SECONDS * SECOND);
        self.desk.write("script", approach + &game);
        let mut command = self.desk.command("capture --data-dir data --script script --rgb /dev/stdout");
        Turn(command.stdout(Stdio::piped()).spawn().unwrap())
    }

    /// Waits until the projector names this player, and is re-running their game.
    fn watch(&self, initials: &str) {
        self.projector.wait_for(&format!(
            "$('.watched b')?.textContent === '{initials}' && !$('#live').hidden && $('#live').dataset.frame > {SECOND}"
        ));
    }

    /// Waits until the projector has this game on its table, and has hailed it if it takes the lead.
    fn add_to_table(&mut self, initials: &'static str, proof: &'static str, status: &Value) {
        assert_eq!(status["proof"], proof, "{status}");
        let score = status["score"].as_u64().unwrap();
        let above = self.table.iter().take_while(|&&(_, _, other)| other >= score).count();
        self.table.insert(above, (initials, proof, score));
        if above == 0 {
            assert_eq!(status["site"], "YOU TAKE THE LEAD!");
            self.projector.wait_for_text(&format!("New leader {initials}"));
            self.projector.eval(
                "Promise.allSettled($('#occasion').getAnimations().map((it) => it.finished)).then(() => 0)",
            );
            self.screenshot("leader");
        } else {
            assert_eq!(status["site"], format!("EVENT RANK {}", above + 1));
        }
        self.projector.wait_for(&format!("$$('tr[data-score]').length === {}", self.table.len()));
        let rows = "$$('tr[data-score]').map(({ cells }) => [cells[1].innerText, cells[3].innerText, +cells[4].innerText])";
        assert_eq!(self.projector.eval(rows), json!(self.table));
    }

    fn screenshot(&self, name: &str) {
        self.projector.screenshot(format!("{}/tournament-{name}.png", env!("CARGO_TARGET_TMPDIR")));
    }
}

/// A run of the cabinet. It writes its pictures to a pipe, so it goes only as fast as they are read.
struct Turn(Child);

impl Turn {
    /// At the pace of play, since the site refuses controls that come faster.
    fn play(&mut self, seconds: u32) {
        let mut pictures = vec![0; PICTURE_BYTES * SECOND as usize / 10];
        for _ in 0..10 * seconds {
            self.0.stdout.as_mut().unwrap().read_exact(&mut pictures).unwrap();
            thread::sleep(Duration::from_millis(100));
        }
    }

    /// Runs what is left of the script, and gives the cabinet's status.
    fn finish(self) -> Value {
        let output = self.0.wait_with_output().unwrap();
        assert!(output.status.success());
        let line = &output.stdout[output.stdout.len() / PICTURE_BYTES * PICTURE_BYTES..];
        serde_json::from_slice::<Value>(line).unwrap()["status"].take()
    }
}

/// From the event's page, a newcomer signs up and plays it in their own browser.
fn play_from_home(bar: &Bar) -> Value {
    let browser = Browser::start(Engine::Chromium);
    browser.open(&format!("{}/events/1", bar.site.url()));
    browser.click(".play");
    browser.wait_for("window.upright");
    // Past the notice about flashing.
    browser.press(key::ENTER);
    browser.wait_for("upright.status().status.event === '1'");
    browser.press(key::ENTER);
    browser.wait_for("$('#sign-in').open");
    for (field, text) in [("username", "Cyd"), ("initials", "cy"), ("password", "correct horse")] {
        browser.fill(&format!("#sign-up [name={field}]"), text);
    }
    browser.press(key::ENTER);
    browser.wait_for("upright.status().status.standing === 'Cyd: 1 TRY LEFT'");
    browser.press(key::ENTER);
    browser.wait_for("upright.status().status.screen === 'game'");
    browser.perform(Actions::new().key_down(key::LEFT));
    bar.watch("CY");
    browser.wait_for("upright.status().status.proof");
    browser.eval("upright.status().status")
}

#[test]
#[ignore = "needs a browser"]
fn three_players_a_paired_cabinet_and_a_projector_make_an_evening() {
    let mut bar = Bar::open();
    let pairing = bar.work("up up a up up a");
    bar.operate(&format!("pair {}", pairing["code"].as_str().unwrap()));
    bar.operate(&format!(
        "add-event Friday --game robostorm --set wave=3 --limit {GAME_SECONDS} --tries 1 --closes +2h"
    ));
    bar.projector.open(&format!("{}/events/1", bar.site.url()));
    bar.projector.wait_for_text("Friday ROBOSTORM standard, wave 3, 0:08 per game, 1 try Closes in");

    // The first guest takes the initials as they stand, and never touches the sticks.
    let mut turn = bar.seat_guest("start start", "");
    turn.play(GAME_SECONDS / 2);
    bar.watch("AAA");
    bar.screenshot("live");
    turn.play(GAME_SECONDS / 2);
    bar.add_to_table("AAA", "cabinet", &turn.finish());
    let second_try = bar.work("start right start");
    assert_eq!([&second_try["screen"], &second_try["row"]], ["who-plays", "AAA"]);

    let status = play_from_home(&bar);
    bar.add_to_table("CY", "live", &status);

    // The last guest begins before the close, and ends after it.
    let mut turn = bar.seat_guest("start start up start", "aim-right");
    turn.play(GAME_SECONDS / 2);
    bar.watch("BAA");
    bar.operate("close-event 1");
    bar.projector.wait_for_text("Last game");
    turn.play(GAME_SECONDS / 2);
    bar.add_to_table("BAA", "cabinet", &turn.finish());

    let (winner, _, score) = bar.table[0];
    let result =
        format!("$('#winner + .who')?.innerText === '{winner}' && $('.card .points').innerText == {score}");
    bar.projector.wait_for(&format!("{result} && $('#live').hidden && !$('#occasion').hasChildNodes()"));
    bar.screenshot("winner");
    bar.projector.reload();
    assert_eq!(bar.projector.eval(&result), true);
    assert_eq!(bar.work("")["event"], Value::Null);
}
