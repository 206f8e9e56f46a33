//! Rooms for online play, over real WebSockets.

use std::net::TcpListener;
use std::process::{Child, Command};

use serde_json::json;
use tungstenite::Message;
use upright_board::Controls;
use upright_protocol::rooms::{Cause, FromSite, Hello, MAX_MESSAGE_BYTES, Offer, ToSite, VERSION};

use crate::rig::seat::{Seat, Socket, connect, finish, play, receive, run, send};
use crate::rig::{Client, Database, Site, pair, program, wait_until};

on_both_databases!(
    a_teams_score_is_live_under_both_names,
    a_versus_result_is_on_both_players_pages,
    a_restart_is_only_a_dropped_connection,
);

fn site_at(database: &Database, address: &str) -> Site {
    Site::configured(database, |config| {
        config.rack.insert(pair::rom());
        config.listen = address.into();
    })
}

fn site(database: &Database) -> Site {
    site_at(database, "127.0.0.1:0")
}

/// Two in a game, each with a point for every frame.
fn begin(host: &Client, friend: &Client, mode: &str) -> (Seat, Seat) {
    let mut host = Seat::invite(host, mode, None);
    let mut friend = Seat::join(friend, &host.room());
    (host.held, friend.held) = (Controls::A, Controls::A);
    play(&mut [&mut host, &mut friend], 20);
    (host, friend)
}

fn news(seat: &Seat) -> &str {
    match &seat.peer.ending().unwrap().cause {
        Cause::Over { news, .. } => news,
        other => panic!("{other:?}"),
    }
}

fn replay_of(seat: &mut Seat) -> Vec<u8> {
    seat.peer.confirmed().unwrap().replay().to_bytes()
}

fn remove_player(database: &Database, name: &str) {
    assert!(
        program()
            .args(["--database", &database.url, "remove-player", name])
            .output()
            .unwrap()
            .status
            .success()
    );
}

fn a_teams_score_is_live_under_both_names(database: Database) {
    let site = site(&database);
    let (mut ada, mut bob) = begin(&site.join("Ada"), &site.join("Bob"), "team");
    let mut watcher = Seat::join(&site, &ada.peer.welcome().unwrap().code);
    play(&mut [&mut ada, &mut bob, &mut watcher], 30);
    finish(&mut [&mut ada, &mut bob, &mut watcher]);
    assert_eq!((news(&bob), watcher.peer.seat()), ("world rank 1 among teams", None));

    let row = site.get("/api/v1/games/pair/scores?players=2&proof=live").json(200)["scores"][0].take();
    assert_eq!(json!([row["name"], row["partner"], row["proof"]]), json!(["Ada", "Bob", "live"]));
    let stored = site.get(&format!("/api/v1/scores/{}/replay", row["id"])).body;
    assert!([&mut ada, &mut bob, &mut watcher].map(replay_of).iter().all(|replay| *replay == stored));
    for page in ["/games/pair?players=2", "/games/pair?players=2&find=Ada", "/players/Ada", "/players/Bob"] {
        assert!(site.get(page).text().contains("Ada + Bob"), "{page}");
    }
    assert!(site.get("/scores/1").text().contains("/players/Bob"));

    remove_player(&database, "Bob");
    assert!(site.get("/scores/1").text().contains("and a partner"));
}

fn a_versus_result_is_on_both_players_pages(database: Database) {
    let site = site(&database);
    let (mut ada, mut bob) = begin(&site.join("Ada"), &site.join("Bob"), "duel");
    ada.held = Controls::NONE;
    play(&mut [&mut ada, &mut bob], 60);
    finish(&mut [&mut ada, &mut bob]);
    assert_eq!(ada.peer.room().unwrap().tally.wins, [0, 1]);
    assert!(site.get("/players/Ada").text().contains("Lost to Bob"));
    assert!(site.get("/players/Bob").text().contains("Beat Ada"));
    assert_eq!(site.get("/api/v1/duels/1/replay").body, replay_of(&mut ada));
    assert!(site.table_of("pair", "mode=duel").is_empty());

    remove_player(&database, "Bob");
    assert!(site.get("/players/Ada").text().contains("Lost to a guest"));
    remove_player(&database, "Ada");
    site.get("/api/v1/duels/1/replay").problem(404, "no such versus game");
}

fn a_restart_is_only_a_dropped_connection(database: Database) {
    let first = site(&database);
    let (mut ada, mut guest) = begin(&first.join("Ada"), &first, "team");
    let address = first.url.replace("http://", "");
    drop(first);
    run(&mut [&mut ada, &mut guest], |seats| seats.iter().all(|seat| !seat.peer.is_connected()));
    let site = site_at(&database, &address);
    let mut watcher = Seat::join(&site, &ada.room());
    play(&mut [&mut ada, &mut guest, &mut watcher], 60);
    finish(&mut [&mut ada, &mut guest, &mut watcher]);
    let stored = site.get("/api/v1/scores/1/replay").body;
    assert!([&mut ada, &mut guest, &mut watcher].map(replay_of).iter().all(|replay| *replay == stored));
    assert_eq!(site.get("/api/v1/scores/1").json(200)["proof"], "live");

    [&mut ada, &mut guest, &mut watcher].into_iter().for_each(|seat| seat.peer.leave());
    let frames = std::cell::Cell::new(0);
    run(&mut [&mut ada, &mut guest, &mut watcher], |_| frames.replace(1) == 1);
    wait_until("the room is deleted", || database.sql("SELECT id FROM rooms").is_empty());
    assert!(database.sql("SELECT room_id FROM room_controls").is_empty());
}

#[test]
fn a_game_that_is_not_ranked_says_why() {
    let database = Database::sqlite();
    let site = site(&database);
    let (mut host, mut friend) = begin(&site, &site.bearing("expired"), "team");
    finish(&mut [&mut host, &mut friend]);
    assert!(news(&host).starts_with("sign in"));

    let mut host = Seat::invite(&site.join("Ada"), "team", Some(10));
    let mut friend = Seat::join(&site, &host.room());
    run(&mut [&mut host, &mut friend], |seats| seats[0].peer.ending().is_some());
    assert!(news(&host).ends_with("it has a time limit"));
    assert!(site.table_of("pair", "players=2").is_empty());
}

fn open(site: &Client, name: &str) -> Socket {
    connect(&format!("{}/api/v1/rooms/{name}", site.url.replace("http", "ws"))).unwrap()
}

fn hello() -> Hello {
    let offer = Offer { game: "pair".into(), revision: 1, mode: "team".into(), ..Offer::default() };
    Hello { version: VERSION, key: "k".repeat(16), offer: Some(offer), ..Hello::default() }
}

/// The site's last word.
fn goodbye(mut socket: Socket) -> String {
    loop {
        if let FromSite::Goodbye { reason, .. } = receive(&mut socket).expect("the site says why it closes") {
            return reason;
        }
    }
}

fn knock(site: &Client, name: &str, hello: Hello) -> Socket {
    let mut socket = open(site, name);
    send(&mut socket, &ToSite::Hello(hello.into()));
    socket
}

#[test]
fn a_bad_hello_is_told_what_is_wrong() {
    let database = Database::sqlite();
    let site = site(&database);
    let offering = |change: fn(&mut Offer)| {
        let mut hello = hello();
        hello.offer.iter_mut().for_each(change);
        hello
    };
    for (name, hello, words) in [
        ("new", Hello { version: 0, ..hello() }, "you must update"),
        ("new", Hello { version: VERSION + 1, ..hello() }, "the site must be updated"),
        ("new", Hello { key: "short".into(), ..hello() }, "16 to 64"),
        ("new", Hello { offer: None, ..hello() }, "needs an offer"),
        ("new", offering(|offer| offer.game = "pong".into()), "does not have the game"),
        ("new", offering(|offer| offer.revision = 2), "the site must be updated"),
        ("new", offering(|offer| offer.revision = 0), "you must update"),
        ("new", offering(|offer| offer.hash = Some("00".into())), "another version"),
        ("new", offering(|offer| offer.mode = "turns".into()), "for two at once"),
        ("new", offering(|offer| _ = offer.options.insert("lives".into(), 9)), "no option"),
        ("bbbbbb", hello(), "no room has that code"),
        ("bbbbbbbbbbbbbbbbbbbb", hello(), "the link is wrong"),
        ("%00bbbbb", hello(), "the link is wrong"),
    ] {
        let reason = goodbye(knock(&site, name, hello));
        assert!(reason.contains(words), "{reason}");
    }
    let mut socket = open(&site, "new");
    socket.send(Message::text("{")).unwrap();
    assert!(goodbye(socket).contains("cannot read"));
    site.get("/api/v1/rooms/new").problem(400, "upgrade");
}

#[test]
fn codes_rooms_and_messages_have_limits() {
    let database = Database::sqlite();
    let site = site(&database);
    let Some(FromSite::Moved(id)) = receive(&mut knock(&site, "new", hello())) else { panic!("no room") };

    let mut socket = knock(&site, &id, hello());
    (0..2000).for_each(|_| send(&mut socket, &ToSite::Over { game: 0, frames: 0 }));
    assert!(goodbye(socket).contains("too many messages"));

    let mut socket = knock(&site, &id, hello());
    let _ = socket.send(Message::text(" ".repeat(MAX_MESSAGE_BYTES) + "\"ping\""));
    assert!(std::iter::from_fn(|| receive(&mut socket)).all(|message| message != FromSite::Pong));

    for (name, words) in [("bbbbbb", "too many room codes"), ("new", "too many rooms")] {
        let is_refused = |_: &u32| matches!(receive(&mut knock(&site, name, hello())), Some(FromSite::Goodbye { reason, .. }) if reason.contains(words));
        assert!((0..60).find(is_refused).is_some_and(|allowed| allowed >= 39), "{words}");
    }
}

/// nginx with the manual's lines for several copies, on plain HTTP.
struct Nginx {
    process: Child,
    client: Client,
    _folder: tempfile::TempDir,
}

impl Nginx {
    fn start(copies: [&Site; 2]) -> Self {
        let manual =
            std::fs::read_to_string(upright_testkit::manual::root().join("docs/run/site.md")).unwrap();
        let blocks =
            Vec::from_iter(manual.split("```nginx\n").skip(1).map(|rest| rest.split("```").next().unwrap()));
        let [server, upstream] = blocks[..] else { panic!("the manual has {} nginx blocks", blocks.len()) };
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let server = Vec::from_iter(server.lines().filter(|line| !line.contains("ssl_"))).join("\n");
        let server = server
            .replace("443 ssl", &address.to_string())
            .replace("http://127.0.0.1:8082", "http://upright");
        let [first, second] = copies.map(|copy| copy.url.replace("http://", ""));
        let upstream = upstream.replace("127.0.0.1:8082", &first).replace("127.0.0.1:8083", &second);
        let folder = tempfile::TempDir::new().unwrap();
        let folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path {kind};"));
        let settings = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {} {upstream} {server} }}",
            folders.concat()
        );
        std::fs::write(folder.path().join("nginx.conf"), settings).unwrap();
        // Debian keeps it off a plain user's PATH.
        let program =
            if std::fs::exists("/usr/sbin/nginx").unwrap_or(false) { "/usr/sbin/nginx" } else { "nginx" };
        let mut command = Command::new(program);
        let process = command
            .args(["-e", "log", "-c", "nginx.conf", "-p"])
            .arg(folder.path())
            .spawn()
            .expect("no nginx");
        let nginx = Self { process, client: Client::new(format!("http://{address}")), _folder: folder };
        wait_until("nginx listens", || std::net::TcpStream::connect(address).is_ok());
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs PostgreSQL and nginx"]
fn nginx_takes_each_room_to_one_copy_and_to_the_other_when_that_stops() {
    let database = Database::postgres();
    let (first, second) = (site(&database), site(&database));
    let nginx = Nginx::start([&first, &second]);
    let (ada, holders) = (nginx.client.join("Ada"), "SELECT DISTINCT CAST(holder AS TEXT) FROM rooms");
    let mut seats = Vec::new();
    while seats.len() < 8 || database.sql(holders).len() < 2 {
        assert!(seats.len() < 60, "every room went to one copy");
        let host = Seat::invite(&ada, "team", None);
        seats.push(Seat::join(&nginx.client, &host.peer.welcome().unwrap().code));
        seats.push(host);
    }
    let mut seats = Vec::from_iter(&mut seats);
    play(&mut seats, 90);
    assert!(seats.iter().all(|seat| seat.peer.is_connected()));

    drop(first);
    play(&mut seats, 150);
    assert_eq!(database.sql(holders).len(), 1);
    seats.iter_mut().for_each(|seat| seat.held = Controls::B);
    run(&mut seats, |seats| seats.iter().all(|seat| seat.peer.ending().is_some()));
    assert!(seats.iter().all(|seat| seat.peer.figures().desyncs == 0));
    assert_eq!(database.sql("SELECT game FROM scores WHERE proof = 1").len(), seats.len() / 2);
}

#[test]
fn a_copy_lets_go_of_a_room_that_another_has_opened() {
    let database = Database::sqlite();
    let (first, second) = (site(&database), site(&database));
    let Some(FromSite::Moved(id)) = receive(&mut knock(&first, "new", hello())) else { panic!("no room") };
    let mut old = knock(&first, &id, hello());
    assert!(matches!(receive(&mut old), Some(FromSite::Room { seat: Some(0), .. })));
    let mut new = knock(&second, &id, hello());
    assert!(matches!(receive(&mut new), Some(FromSite::Room { seat: Some(0), .. })));
    let began = std::time::Instant::now();
    while receive(&mut old).is_some() {
        assert!(began.elapsed().as_secs() < 20);
    }
    send(&mut new, &ToSite::Ping);
    assert!(std::iter::from_fn(|| receive(&mut new)).any(|message| message == FromSite::Pong));
}
