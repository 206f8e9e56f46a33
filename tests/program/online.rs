//! Two captures play each other through the real site, at the pace of play.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStderr, Stdio};
use std::time::Duration;

use serde_json::Value;
use upright_rack::Rack;
use upright_scoreboard::{Config, Server};
use upright_testkit::SlowLink;
use upright_testkit::program::Desk;

use crate::cartridge::{Wat, add_to_score};

fn site(desk: &Desk) -> Server {
    let mut config = Config::new(desk.path("scores.db").to_str().unwrap(), Rack::built_in());
    if desk.path("roms").is_dir() {
        config.add_roms(&desk.path("roms")).unwrap();
    }
    Server::start(config).unwrap()
}

struct Capture {
    process: Child,
    stderr: BufReader<ChildStderr>,
}

impl Capture {
    fn start(desk: &Desk, args: &str) -> Self {
        let mut command = desk.command(&format!("capture {args}"));
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Self { stderr: BufReader::new(process.stderr.take().unwrap()), process }
    }

    fn link(&mut self) -> String {
        let mut line = String::new();
        self.stderr.read_line(&mut line).unwrap();
        assert!(line.starts_with("http://"), "{line}");
        line.trim().into()
    }

    /// Its JSON, and the rest of its standard error.
    fn finish(mut self) -> (Value, String) {
        let (mut json, mut complaints) = (String::new(), String::new());
        self.stderr.read_to_string(&mut complaints).unwrap();
        self.process.stdout.take().unwrap().read_to_string(&mut json).unwrap();
        assert!(self.process.wait().unwrap().success(), "{complaints}");
        (serde_json::from_str(&json).unwrap(), complaints)
    }
}

impl Drop for Capture {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
fn two_captures_get_one_replay_through_a_slow_link_that_breaks() {
    let desk = Desk::new();
    let site = site(&desk);
    let link = SlowLink::to(&site.url(), 150, 30);
    desk.write("script", "20 up aim-left\n20 down aim-right\n".repeat(10));
    let args =
        format!("--server {} --game robostorm --invite --set wave=3 --limit 4 --bot --record a", link.url());
    let mut host = Capture::start(&desk, &args);
    let friend = Capture::start(
        &desk,
        &format!("--join {} --script script --record b --png b.png --wav b.wav", host.link()),
    );
    std::thread::sleep(Duration::from_secs(2));
    link.cut();

    let verified = [host, friend].map(|capture| {
        let mut result = capture.finish().0;
        let online = result.as_object_mut().unwrap().remove("online").unwrap();
        assert!(
            online["desyncs"] == 0 && online["stalled_frames"].is_u64() && online["rollbacks"].is_u64(),
            "{online}"
        );
        result
    });
    assert_eq!(desk.read("a"), desk.read("b"));
    assert_eq!(verified, [desk.json("verify a"), desk.json("verify b")]);
    assert!(verified[0]["frames"] == 240 && verified[0]["over"] == true && verified[0]["scores"][1].is_u64());
    assert!(desk.read("b.wav").len() > 240 * 1500 && !desk.read("b.png").is_empty());
}

#[test]
fn a_friend_fetches_a_cartridge_that_they_lack() {
    let desk = Desk::new();
    let mut tug = Wat::version_2("tug").with("step_together", &add_to_score("(i32.const 1)"));
    tug.info["modes"][1]["seating"] = "together".into();
    desk.write("roms/tug.wasm", tug.bytes());
    let site = site(&desk);
    let mut host = Capture::start(
        &desk,
        &format!("--server {} --game tug --roms roms --invite --limit 1 --record a", site.url()),
    );
    let friend = Capture::start(&desk, &format!("--join {} --record b", host.link()));
    assert_eq!([friend.finish().0["score"].take(), host.finish().0["score"].take()], [60, 60]);
    assert_eq!(desk.read("a"), desk.read("b"));
}

#[test]
fn a_rival_who_leaves_is_reported() {
    let desk = Desk::new();
    let site = site(&desk);
    let mut host = Capture::start(&desk, &format!("--server {} --game snake --invite --bot", site.url()));
    let friend = Capture::start(&desk, &format!("--join {} --bot --frames 30", host.link()));
    assert_eq!(friend.finish().0["frames"], 30);
    let (result, complaints) = host.finish();
    assert!(
        result["frames"] == 30 && result["over"] == false && complaints.contains("player 2 left"),
        "{complaints}"
    );
}

#[test]
fn what_cannot_be_played_online_is_refused() {
    let desk = Desk::new();
    let site = site(&desk);
    let url = site.url();
    desk.refuses("capture --game snake --invite", &["--server"]);
    desk.refuses(&format!("capture --server {url} --game starbase --invite"), &["no mode for two at once"]);
    desk.refuses(&format!("capture --server {url} --game snake --set mode=classic --invite"), &["mode=duel"]);
    desk.refuses("capture --join BCDFGH", &["--server"]);
    desk.refuses("--join https://example.org/", &["/play/?room="]);
    desk.refuses(&format!("capture --server {url} --join bcd-fgh"), &["no room has that code"]);
    desk.refuses(&format!("capture --join {url}/play/?room=bbbbbbbbbbbbbbbbbbbb"), &["has closed"]);
    drop(site);
    desk.refuses(&format!("capture --server {url} --game snake --invite"), &["cannot reach", "refused"]);
}
