//! Many rooms at once: how long the site takes to relay controls, and how quick its tables stay meanwhile.
//!
//! The players run on one thread of this program, on the same cores as the site, and their own delay is counted too.

mod common;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use common::rig::seat::{Socket, connect, receive, send};
use common::rig::{Client, Database, Process};
use common::{fill, milliseconds, on_each_database, percentile, scaled};
use upright_protocol::rooms::{FromSite, Hello, Offer, Stance, Stretch, ToSite, VERSION};
use upright_rack::Rack;

const SECONDS: u32 = 20;
/// A player's controls go this often while they hold still.
const FRAMES_PER_MESSAGE: u32 = 3;
const INTERVAL: Duration = Duration::from_millis(50);

fn main() {
    on_each_database(|name, database| {
        let database = database();
        let site = Process::serve(&database, &["--no-rate-limit"]);
        fill(&database, scaled(100_000), "robostorm", "standard");
        // One room is the baseline.
        for rooms in [1, scaled(100), scaled(500)] {
            measure(name, &database, &site.client, rooms);
        }
    });
}

fn knock(site: &Client, name: &str, key: &str, offer: Option<Offer>) -> Socket {
    let mut socket = connect(&format!("{}/api/v1/rooms/{name}", site.url.replace("http", "ws"))).unwrap();
    let hello = Hello { version: VERSION, key: key.repeat(16), offer, unattended: true, ..Hello::default() };
    send(&mut socket, &ToSite::Hello(hello.into()));
    socket
}

fn until<T>(socket: &mut Socket, find: impl Fn(FromSite) -> Option<T>) -> T {
    std::iter::from_fn(|| receive(socket)).find_map(find).expect("the site has closed a socket")
}

/// Two sockets in a game.
fn begin(site: &Client) -> [Socket; 2] {
    let revision = Rack::built_in().find("snake").unwrap().info().revision;
    let offer = Offer { game: "snake".into(), revision, mode: "duel".into(), ..Offer::default() };
    let Some(FromSite::Moved(id)) = receive(&mut knock(site, "new", "a", Some(offer))) else {
        panic!("no room")
    };
    let mut sockets = ["a", "b"].map(|key| knock(site, &id, key, None));
    for socket in &mut sockets {
        let round = until(socket, |message| match message {
            FromSite::Room { room, .. } if room.players.iter().flatten().count() == 2 => Some(room.round),
            _ => None,
        });
        send(socket, &ToSite::Stance(Stance { round, ready: true, ..Stance::default() }));
    }
    for socket in &mut sockets {
        until(socket, |message| {
            matches!(message, FromSite::Room { room, .. } if room.game.is_some()).then_some(())
        });
    }
    sockets
}

fn measure(name: &str, database: &Database, site: &Client, rooms: u32) {
    let mut games = Vec::from_iter((0..rooms).map(|_| begin(site)));
    let is_done = Arc::new(AtomicBool::new(false));
    let reader = std::thread::spawn({
        let (site, is_done) = (site.clone(), is_done.clone());
        move || read_tables(&site, &is_done)
    });
    let began = Instant::now();
    let mut relays = play(&mut games);
    let rate = f64::from(rooms * 2 * SECONDS * 60 / FRAMES_PER_MESSAGE) / began.elapsed().as_secs_f64();
    is_done.store(true, Relaxed);
    let mut tables = reader.join().unwrap();
    let stored = database.sql("SELECT DISTINCT room_id FROM room_controls").len();
    assert!(stored >= rooms as usize, "only {stored} rooms have stored controls");
    let [relay, table] = [&mut relays, &mut tables].map(|samples| {
        let [median, slow, worst] = [50, 99, 100].map(|percent| percentile(samples, percent));
        format!("median {median:.2} ms, 99% {slow:.2} ms, worst {worst:.1} ms")
    });
    println!("{name}, {rooms} rooms, {rate:.0} messages a second in: relay {relay}; table {table}");
    games.iter_mut().flatten().for_each(|socket| send(socket, &ToSite::Leave));
}

/// Each read is of another page, so that no cache answers it.
fn read_tables(site: &Client, is_done: &AtomicBool) -> Vec<f64> {
    let mut times = Vec::new();
    while !is_done.load(Relaxed) {
        let offset = getrandom::u32().unwrap() % 500;
        let limit = 10 + getrandom::u32().unwrap() % 10;
        times
            .push(milliseconds(|| _ = site.table_of("robostorm", &format!("offset={offset}&limit={limit}"))));
        std::thread::sleep(INTERVAL);
    }
    times
}

/// Sends each player's controls at even times, a millisecond's worth together, and gives how long each such batch
/// took to reach the other players in full.
fn play(games: &mut [[Socket; 2]]) -> Vec<f64> {
    let (began, mut times) = (Instant::now(), Vec::new());
    let batch_size = games.len().div_ceil(50);
    let batches = games.len().div_ceil(batch_size) as u32;
    for round in 0..SECONDS * 60 / FRAMES_PER_MESSAGE {
        let stretch =
            Stretch { from: round * FRAMES_PER_MESSAGE, runs: vec![(FRAMES_PER_MESSAGE, round as u16 % 16)] };
        let message = ToSite::Controls { game: 1, stretch, lead: 0 };
        for (place, batch) in (0..).zip(games.chunks_mut(batch_size)) {
            let due = began + INTERVAL * round + INTERVAL * place / batches;
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            times.push(milliseconds(|| {
                batch.iter_mut().flatten().for_each(|socket| send(socket, &message));
                for socket in batch.iter_mut().flatten() {
                    until(socket, |message| matches!(message, FromSite::Controls { .. }).then_some(()));
                }
            }));
        }
    }
    times
}
