//! The high-score site's requests and replies, for both ends. docs/reference/site-api.md describes the API.
//!
//! A cabinet may meet a newer site, so unknown fields and codes are ignored.

mod accounts;
mod codes;
mod events;
mod games;
mod live;
mod problem;
pub mod rooms;
pub mod routes;
mod scores;

pub use accounts::{LogIn, Player, SignUp, Token, can_be_typed};
pub use codes::{Approval, Pairing, Poll, ShortCode};
pub use events::{DAILY, Event, EventQuery, EventState, Events, EventsQuery, Guest};
pub use games::{Archive, Game, Games, Health};
pub use live::{
    Chunk, Deal, Dealt, Heard, MAX_BEHIND_SECONDS, PAUSE_SECONDS, QuitQuery, Run, UploadQuery, WatchQuery,
    Watched,
};
pub use problem::{Code, Complaint, Field, Problem};
pub use scores::{Entry, EventPlace, Period, Proof, Table, TableQuery};

/// No site accepts a longer game.
pub const MAX_GAME_HOURS: u32 = 6;
/// How much work a site puts into checking one game, in seconds of a small server, unless its operator says otherwise.
pub const RERUN_SECONDS: u64 = 60;
