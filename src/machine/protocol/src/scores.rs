//! Scores and their tables.

use serde::{Deserialize, Serialize};

/// One score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Entry {
    /// Its place, from 1: on its game's table, or for a game that only its event takes, on the event's. It is 0
    /// if the score holds no place, as when its player has a better one.
    pub rank: u64,
    /// Of the player who uploaded it.
    pub initials: String,
    /// Of the player who uploaded it.
    pub name: String,
    /// As the re-run found it. A team's is the sum of both players'.
    pub score: u64,
    /// As in the score's path.
    pub id: i64,
    /// The cartridge's id.
    pub game: String,
    /// The mode's name.
    pub mode: String,
    /// The length of the game, at 60 frames a second.
    pub frames: u64,
    /// Whether the demo pilot played it.
    pub bot: bool,
    /// When the site recorded it.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub uploaded_at: jiff::Timestamp,
    /// Whether it is the player's best, and so on the table.
    pub best: bool,
    /// 2 for a team, whose score is on the teams' table; otherwise 1.
    pub players: u8,
    /// The revision of the rules that it was played by. None if the site's copy of its replay is damaged.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// The hash of the `.wasm` file that it was played on. A built-in cartridge has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// What the site knows of how it was played.
    pub proof: Proof,
    /// The event that it was a try at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<EventPlace>,
    /// Whether a guest played it, who has initials for a name, and no account.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guest: bool,
    /// The number of the [`Archive`](crate::Archive) that it is ranked in, if it is not on its game's current tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub archive: Option<u32>,
    /// The name of the other player of a team that played online, if they were signed in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<String>,
}

/// What the site knows of how a game was played, weakest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Proof {
    /// It was uploaded afterwards.
    #[default]
    ReRun,
    /// The site dealt its seed, and got its controls at the pace of play.
    Live,
    /// It was played on a cabinet that the operator has paired.
    Cabinet,
}

/// How a score stands in its event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct EventPlace {
    /// The event's `exact_id`.
    pub id: String,
    /// Its place on the event's table, or 0 if its player has a better try. None if it did not count, being
    /// neither live nor from a paired cabinet, or coming after the result was final.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<u64>,
}

/// Each player's best, highest first, and the earlier first in a tie.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Table {
    /// The rows that were asked for.
    pub scores: Vec<Entry>,
}

/// Which scores a table is drawn from: all, or those uploaded today in the site's time zone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
pub enum Period {
    /// All time.
    #[default]
    All,
    /// Since midnight.
    Today,
}

/// Which rows of a game's tables are wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct TableQuery {
    /// By default the game's first mode that has such a table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<String>,
    /// 2 for the teams' table.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(default = 1, minimum = 1, maximum = 2))]
    pub players: Option<u8>,
    /// By default all time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(inline))]
    pub period: Option<Period>,
    /// Only scores with this proof or a stronger one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(inline))]
    pub proof: Option<Proof>,
    /// The number of a set of old tables, in place of the present ones.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub archive: Option<u32>,
    /// How many rows.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(default = 10, minimum = 1, maximum = 1000))]
    pub limit: Option<u32>,
    /// How many rows to skip.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "openapi", param(default = 0, format = Int64, maximum = 4294967295_u32))]
    pub offset: Option<u32>,
}
