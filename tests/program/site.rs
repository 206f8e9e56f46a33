//! The real cabinet against the real high-score site, through a proxy that can fail in its place.

use std::io::{self, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::process::Command;
use std::sync::{Arc, Mutex};
use std::thread;

use image::imageops::FilterType;
use serde_json::{Value, json};
use upright_rack::Rack;
use upright_scoreboard::{Config, Server};
use upright_testkit::program::{CLASSIC_STARBASE, Desk, NO_NOTICE, TO_MENU, starbase_game};

/// From the menu, with the stick: the name `abb`, the initials `B` and the password `bbbbbbbb`.
pub const SIGN_UP: &str = "up up a down a a right a a start a start a a a a a a a a start";
const LOG_IN: &str = "up up a a a right a a start a a a a a a a a start";
const LOG_IN_WRONGLY: &str = "up up a a a right a a start right a a a a a a a a start";

struct Arcade {
    desk: Desk,
    site: Server,
    /// What the proxy answers by itself. With none, it passes requests on.
    failure: Arc<Mutex<Option<String>>>,
}

impl Arcade {
    fn open() -> Self {
        let (desk, failure) = (Desk::new(), Arc::new(Mutex::new(None)));
        let site = Server::start(Config::new(database(&desk), Rack::built_in())).unwrap();
        let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = format!("[site]\nserver = \"{}\"\n", proxy.local_addr().unwrap());
        desk.write("data/settings.toml", format!("{NO_NOTICE}{CLASSIC_STARBASE}{server}"));
        let (address, answer) = (site.url().replace("http://", ""), failure.clone());
        thread::spawn(move || {
            for cabinet in proxy.incoming().flatten() {
                let (address, answer) = (address.clone(), answer.lock().unwrap().clone());
                thread::spawn(move || serve(cabinet, &address, answer));
            }
        });
        Self { desk, site, failure }
    }

    fn signed_up() -> Self {
        let arcade = Self::open();
        assert_eq!(arcade.work(SIGN_UP)["screen"], "menu");
        arcade
    }

    /// Switches the cabinet on, and works it from the menu.
    fn work(&self, steps: &str) -> Value {
        self.desk.cabinet(&format!("{TO_MENU} {steps}"), "").0
    }

    /// Plays a game that scores 180; returns what the tables say of the site.
    fn play(&self, seed: u32) -> String {
        // This mode ignores its seed, so each game needs controls of its own, or it would be a duplicate.
        let steps = starbase_game("a a a").replacen("start a right", &format!("start {seed} a right"), 1);
        let (status, _) = self.desk.cabinet(&steps, &format!("--seed {seed}"));
        status["site"].as_str().unwrap().into()
    }

    fn fail_with(&self, answer: Option<&str>) {
        *self.failure.lock().unwrap() = answer.map(Into::into);
    }

    fn page(&self, path: &str) -> Option<String> {
        let agent = ureq::Agent::config_builder().proxy(None).build().new_agent();
        agent.get(format!("{}{path}", self.site.url())).call().ok()?.body_mut().read_to_string().ok()
    }

    fn games_on_the_site(&self) -> usize {
        (1..).take_while(|id| self.page(&format!("/api/v1/scores/{id}")).is_some()).count()
    }

    fn games_waiting(&self) -> usize {
        self.desk.records()["site"]["waiting"].as_array().unwrap().len()
    }
}

fn database(desk: &Desk) -> String {
    desk.path("scores.db").display().to_string()
}

fn serve(cabinet: TcpStream, site: &str, answer: Option<String>) -> io::Result<u64> {
    if let Some(answer) = answer {
        (&cabinet).write_all(answer.as_bytes())?;
        cabinet.shutdown(Shutdown::Write)?;
        return io::copy(&mut &cabinet, &mut io::sink());
    }
    let site = TcpStream::connect(site)?;
    thread::scope(|scope| {
        scope.spawn(|| io::copy(&mut &site, &mut &cabinet));
        let sent = io::copy(&mut &cabinet, &mut &site);
        site.shutdown(Shutdown::Both).and(sent)
    })
}

#[test]
fn a_game_played_signed_in_is_on_the_page_and_in_the_attract_loop() {
    let arcade = Arcade::signed_up();
    assert_eq!(arcade.play(1), "WORLD RANK 1");
    let page = arcade.page("/games/starbase?mode=classic").unwrap();
    assert!(page.contains("abb") && page.contains(">180<"), "{page}");

    let table: Value =
        serde_json::from_str(&arcade.page("/api/v1/games/starbase/scores?mode=classic").unwrap()).unwrap();
    assert_eq!((&table["scores"][0]["initials"], &table["scores"][0]["score"]), (&json!("B"), &json!(180)));

    let page_after = |turns| {
        let steps = format!("start {} {}", "right ".repeat(7), "down ".repeat(turns));
        arcade.desk.cabinet(&steps, "").0["page"].clone()
    };
    assert!((0..10).any(|turns| page_after(turns) == "world"));
}

#[test]
fn the_token_is_kept_for_its_owner_alone_and_the_password_not_at_all() {
    let arcade = Arcade::signed_up();
    assert!(arcade.desk.records()["site"]["signed_in"]["token"].is_string());
    for name in arcade.desk.names("data").iter().filter(|name| name.contains('.')) {
        let path = arcade.desk.path("data").join(name);
        let text = std::fs::read_to_string(&path).unwrap();
        assert!(!text.contains("bbbbbbbb"), "{name}");
        #[cfg(unix)]
        if text.contains("\"token\"") {
            use std::os::unix::fs::PermissionsExt;
            assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600, "{name}");
        }
    }
}

#[test]
fn a_wrong_password_and_a_taken_name_show_the_sites_reason() {
    let arcade = Arcade::signed_up();
    arcade.work("up up a down a");
    assert_eq!(arcade.desk.records()["site"]["signed_in"], Value::Null);
    for (steps, reason) in [(LOG_IN_WRONGLY, "password"), (SIGN_UP, "taken")] {
        let status = arcade.work(steps);
        assert!(status["complaint"].as_str().unwrap().contains(reason), "{status}");
    }
    assert_eq!(arcade.work(LOG_IN)["screen"], "menu");
}

#[test]
fn games_wait_out_every_failure_and_then_go_up_once() {
    let arcade = Arcade::signed_up();
    let failures = [
        ("", "cannot reach the site"),
        ("HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\n\r\n<h1>502</h1>", "the site is down"),
        ("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<h1>Hotel wi-fi</h1>", "a web page"),
        ("HTTP/1.1 401 Unauthorized\r\nContent-Type: text/html\r\n\r\n<h1>Log in</h1>", "a web page"),
        ("HTTP/1.1 401 Unauthorized\r\n\r\n{\"detail\": \"who are you\"}", "something else"),
        ("HTTP/1.1 403 Forbidden\r\n\r\n{\"title\": \"Forbidden\"}", "something else"),
        ("HTTP/1.1 429 Too Many Requests\r\nRetry-After: 1\r\n\r\n", "busy"),
    ];
    for (seed, (answer, cause)) in (1..).zip(failures) {
        arcade.fail_with(Some(answer));
        let news = arcade.play(seed);
        assert!(news.starts_with("WILL UPLOAD LATER") && news.contains(cause), "{news}");
    }
    assert_eq!((arcade.games_waiting(), arcade.games_on_the_site()), (failures.len(), 0));

    arcade.fail_with(None);
    for _ in 0..2 {
        arcade.work("60");
        assert_eq!((arcade.games_waiting(), arcade.games_on_the_site()), (0, failures.len()));
    }
}

#[test]
fn a_game_whose_token_has_expired_goes_up_at_the_next_log_in() {
    let arcade = Arcade::signed_up();
    arcade.fail_with(Some(""));
    arcade.play(1);
    let problem =
        json!({"type": "about:blank", "title": "", "status": 401, "detail": "", "code": "token_expired"});
    arcade.fail_with(Some(&format!("HTTP/1.1 401 Unauthorized\r\n\r\n{problem}")));
    arcade.work("60");
    arcade.fail_with(None);
    arcade.work("60");
    assert_eq!(arcade.games_on_the_site(), 0);
    arcade.work(&format!("{LOG_IN} 60"));
    assert_eq!((arcade.games_waiting(), arcade.games_on_the_site()), (0, 1));
}

#[test]
fn a_proxy_is_used_only_for_its_own_scheme() {
    let arcade = Arcade::open();
    let closed_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let is_reached = |variables: &[(&str, String)]| {
        let mut doctor = arcade.desk.command("doctor --data-dir data");
        let report = doctor.env_remove("no_proxy").env_remove("NO_PROXY").envs(variables.to_vec()).output();
        !String::from_utf8(report.unwrap().stdout).unwrap().contains("cannot reach the site")
    };
    let proxy = |name| (name, format!("http://{closed_port}"));
    assert!(is_reached(&[proxy("https_proxy")]));
    assert!(!is_reached(&[proxy("http_proxy")]));
    assert!(is_reached(&[proxy("http_proxy"), ("no_proxy", "127.0.0.1".into())]));
}

#[test]
#[ignore = "needs zbar-tools"]
fn a_camera_reads_the_sign_in_code_off_the_screen() {
    let arcade = Arcade::open();
    let (status, _) = arcade.desk.cabinet(&format!("{TO_MENU} up up a down down a 10"), "--png code.png");
    assert_eq!(status["screen"], "sign-in-code");
    let picture = image::open(arcade.desk.path("code.png")).unwrap();
    picture.resize_exact(960, 720, FilterType::Triangle).save(arcade.desk.path("photo.png")).unwrap();

    let mut reader = Command::new("zbarimg");
    let read = reader.args(["--quiet", "--raw"]).arg(arcade.desk.path("photo.png")).output().unwrap();
    let (address, code) = (String::from_utf8(read.stdout).unwrap(), status["code"].as_str().unwrap());
    assert!(address.starts_with("http://") && address.trim_end().ends_with(code), "{address}");
    let path = address.trim_end().splitn(4, '/').last().unwrap();
    assert!(arcade.page(&format!("/{path}")).is_some(), "{address}");
}
