//! How often each thing may be done. Each server counts for itself, in memory.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};
use upright_protocol::Code;

use crate::accounts::names::Name;
use crate::http::problem::Problem;
use crate::store::Player;

/// Who is guessing at which password.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct PasswordAttempt {
    /// So that a stranger's guesses cannot lock a player out.
    client: IpAddr,
    name: String,
    /// So that a new password lifts the limit, in every copy of the server.
    password_hash: Option<String>,
}

impl PasswordAttempt {
    pub(crate) fn new(client: IpAddr, name: &Name, player: Option<&Player>) -> Self {
        Self { client, name: name.key(), password_hash: player.map(|player| player.password_hash.clone()) }
    }
}

/// The limits by address leave room for a class of 35 behind one router, with second tries.
pub(crate) struct Rates {
    pub sign_up: Rate<IpAddr>,
    pub log_in: Rate<IpAddr>,
    pub log_in_as: Rate<PasswordAttempt>,
    pub upload: Rate<IpAddr>,
    pub upload_by: Rate<i64>,
    /// Counts only pictures that have to be drawn, each of which is a re-run.
    pub picture: Rate<IpAddr>,
    pub live_start_by: Rate<i64>,
    pub chunk_of: Rate<i64>,
    pub new_code: Rate<IpAddr>,
    pub code_guess: Rate<IpAddr>,
    pub poll_of: Rate<String>,
    pub new_room: Rate<IpAddr>,
    pub room_code: Rate<IpAddr>,
    pub socket: Rate<IpAddr>,
}

impl Rates {
    pub(crate) fn new(enforced: bool) -> Self {
        Self {
            sign_up: Rate::new(enforced, "sign-ups from this address", 80, 40),
            log_in: Rate::new(enforced, "log-ins from this address", 120, 60),
            log_in_as: Rate::new(enforced, "log-ins under this name", 10, 5),
            upload: Rate::new(enforced, "uploads from this address", 200, 120),
            upload_by: Rate::new(enforced, "uploads by this player", 30, 20),
            picture: Rate::new(enforced, "new pictures for this address", 80, 40),
            live_start_by: Rate::new(enforced, "games started by this player", 20, 10),
            chunk_of: Rate::new(enforced, "updates for this game", 60, 300),
            new_code: Rate::new(enforced, "codes for this address", 80, 40),
            code_guess: Rate::new(enforced, "codes tried from this address", 120, 60),
            poll_of: Rate::new(enforced, "polls for this code", 10, 60),
            new_room: Rate::new(enforced, "rooms for this address", 40, 10),
            room_code: Rate::new(enforced, "room codes tried from this address", 40, 10),
            socket: Rate::new(enforced, "connections from this address", 300, 300),
        }
    }

    /// Forgets whoever has their whole allowance back.
    pub(crate) fn sweep(&self) {
        [&self.sign_up, &self.log_in, &self.upload, &self.picture, &self.new_code, &self.code_guess]
            .into_iter()
            .for_each(Rate::sweep);
        self.log_in_as.sweep();
        [&self.upload_by, &self.live_start_by, &self.chunk_of].into_iter().for_each(Rate::sweep);
        self.poll_of.sweep();
        [&self.new_room, &self.room_code, &self.socket].into_iter().for_each(Rate::sweep);
    }
}

pub(crate) struct Rate<K: Hash + Eq + Clone> {
    what: &'static str,
    limiter: Option<DefaultKeyedRateLimiter<K>>,
}

impl<K: Hash + Eq + Clone> Rate<K> {
    fn new(enforced: bool, what: &'static str, at_once: u32, per_minute: u32) -> Self {
        let count = |number| NonZeroU32::new(number).expect("a rate is above zero");
        let quota = Quota::per_minute(count(per_minute)).allow_burst(count(at_once));
        Self { what, limiter: enforced.then(|| DefaultKeyedRateLimiter::keyed(quota)) }
    }

    /// Counts one, or says how long to wait.
    pub(crate) fn check(&self, key: &K) -> Result<(), Problem> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(key).map_err(|denied| {
            let seconds = denied.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let detail = format!("too many {}; try again in {seconds} s", self.what);
            Problem::too_many(Code::RateLimited, detail, Duration::from_secs(seconds))
        })
    }

    fn sweep(&self) {
        if let Some(limiter) = &self.limiter {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
