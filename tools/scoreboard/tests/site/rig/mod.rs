//! What the tests run on.

pub mod attempt;
mod client;
pub mod crowd;
mod database;
pub mod operator;
pub mod pair;
mod process;
pub mod seat;
pub mod strobe;
pub mod tally;
mod visitor;

use std::ops::Deref;
use std::path::{Path, PathBuf};

pub use client::{Answer, Client, PASSWORD};
pub use database::Database;
use jiff::tz::TimeZone;
pub use process::{Process, played_on, program, real_game};
use upright_scoreboard::{Config, Server};
pub use upright_webdriver::wait_until;
pub use visitor::Visitor;

/// A server inside the test, with the cartridge [`tally`], and a guest's client of it.
pub struct Site {
    client: Client,
    _server: Server,
}

impl Site {
    /// With no rate limits.
    pub fn start(database: &Database) -> Self {
        Self::configured(database, |config| config.rate_limit = false)
    }

    pub fn configured(database: &Database, adjust: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::new(&database.url, tally::rack());
        adjust(&mut config);
        let server = Server::start(config).unwrap();
        Self { client: Client::new(server.url()), _server: server }
    }
}

impl Deref for Site {
    type Target = Client;
    fn deref(&self) -> &Client {
        &self.client
    }
}

/// A file that the first release made.
pub fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stores/1").join(name)
}

/// A zone that is not UTC, in which a test does not meet midnight.
pub fn zone_far_from_midnight() -> TimeZone {
    let zones = ["America/New_York", "Asia/Tokyo"].map(|name| TimeZone::get(name).unwrap());
    let is_far = |zone: &TimeZone| (1..23).contains(&zone.to_datetime(jiff::Timestamp::now()).hour());
    zones.into_iter().find(is_far).unwrap()
}

/// Runs jobs on a thread each.
pub fn together<T: Send>(count: u64, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let job = &job;
        let threads: Vec<_> = (0..count).map(|number| scope.spawn(move || job(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
