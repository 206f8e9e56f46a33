//! Whoever is in a room, and how long a seat is kept for them.

use serde::{Deserialize, Serialize};
use upright_protocol::rooms::{Member, Stance};

use super::limits::{PAUSE_MS, REJOIN_MS};

/// The site's own number for one connection.
pub type ConnectionId = u64;

/// A player who is signed in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// In the site's database.
    pub id: i64,
    /// As it was when they connected.
    pub name: String,
}

/// Somebody who has connected to a room.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Visitor {
    /// What they are known by when they connect again. The site gives a hash of their secret.
    pub key: String,
    /// None for a guest.
    pub account: Option<Account>,
    /// Whether the demo pilot plays.
    pub bot: bool,
    /// Whether a program plays.
    pub unattended: bool,
}

/// The time since something began to hold. It is not stored, so after a restart it counts from then.
#[derive(Default)]
pub struct Timer(Option<i64>);

impl Timer {
    pub fn has_run_out(&mut self, holds: bool, now_ms: i64, limit_ms: i64) -> bool {
        self.0 = holds.then(|| self.0.unwrap_or(now_ms));
        self.0.is_some_and(|since_ms| now_ms - since_ms >= limit_ms)
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Seat {
    pub visitor: Visitor,
    #[serde(skip)]
    pub connection: Option<ConnectionId>,
    #[serde(skip)]
    pub stance: Stance,
    #[serde(skip)]
    away: Timer,
    #[serde(skip)]
    paused: Timer,
    #[serde(skip)]
    silent: Timer,
}

impl Seat {
    pub fn new(visitor: Visitor, connection: Option<ConnectionId>) -> Self {
        Self { visitor, connection, ..Self::default() }
    }

    pub fn member(&self) -> Member {
        let name = self.visitor.account.as_ref().map(|account| account.name.clone());
        Member { name, connected: self.connection.is_some(), stance: self.stance }
    }

    /// Whether the other player has to wait for them.
    pub fn stops_the_game(&self) -> bool {
        self.connection.is_none() || self.stance.paused
    }

    pub fn note_controls(&mut self) {
        self.silent = Timer::default();
    }

    /// Why they lose their seat, if they do.
    pub fn overstay(&mut self, owes_controls: bool, now_ms: i64, away_limit_ms: i64) -> Option<&'static str> {
        if self.away.has_run_out(self.connection.is_none(), now_ms, away_limit_ms) {
            Some("you were away for too long")
        } else if self.paused.has_run_out(self.stance.paused, now_ms, PAUSE_MS) {
            Some("you paused the game for over five minutes")
        } else if self.silent.has_run_out(owes_controls, now_ms, REJOIN_MS) {
            Some("your cabinet sent no controls for a minute")
        } else {
            None
        }
    }
}
