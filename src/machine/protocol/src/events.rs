//! Tournaments, and the daily challenge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The id of today's daily challenge.
pub const DAILY: &str = "daily";

/// The operator's events that are open or coming, then today's daily challenge, then those that closed last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Events {
    /// In that order.
    pub events: Vec<Event>,
}

/// One event, as it stands for whoever asks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Event {
    /// A number, or `daily`.
    pub id: String,
    /// The same, but for the daily challenge `daily-YYYY-MM-DD`, which still names it after midnight.
    pub exact_id: String,
    /// As the operator typed it.
    pub name: String,
    /// The cartridge's id.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// Whether a game may begin.
    pub state: EventState,
    /// The revision of the rules that games must be played by.
    pub revision: u32,
    /// The hash of the `.wasm` file that they must be played on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// The options that are off their defaults.
    pub options: BTreeMap<String, i64>,
    /// The time limit in frames, 60 to a second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// How many tries each player has, if not any number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries: Option<u32>,
    /// How many of them the token's player has left.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries_left: Option<u32>,
    /// Whether everyone gets the same seed.
    pub same_seed: bool,
    /// That seed, told only to a paired cabinet, so that it can play on without the site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// Whether only paired cabinets may play.
    pub cabinets_only: bool,
    /// Seconds until it opens; 0 once it has.
    pub opens_in: u64,
    /// Seconds until it closes; 0 once it has.
    pub seconds_left: u64,
    /// Told only to a paired cabinet: the guests who have played, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub guests: Vec<Guest>,
}

/// Where an event is in its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum EventState {
    /// It has not opened.
    Coming,
    /// Games may begin.
    Open,
    /// Only games that have begun may finish.
    #[default]
    #[serde(other)]
    Closed,
}

/// Someone who plays an event on a paired cabinet with no account.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Guest {
    /// All that they are known by.
    pub initials: String,
    /// If tries are counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries_left: Option<u32>,
}

/// What a paired cabinet says of itself as it asks for the events.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct EventsQuery {
    /// How many tries at events it has yet to upload. A result is final once each cabinet has said 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsent: Option<u32>,
}

/// Which rows of an event's table are wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct EventQuery {
    /// For `daily`, an earlier day as `YYYY-MM-DD`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// Only scores with this proof or a stronger one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(inline))]
    pub proof: Option<crate::Proof>,
    /// How many rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(default = 10, minimum = 1, maximum = 1000))]
    pub limit: Option<u32>,
    /// How many rows to skip.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub offset: Option<u32>,
}
