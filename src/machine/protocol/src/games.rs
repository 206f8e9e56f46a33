//! What the site has.

use serde::{Deserialize, Serialize};

/// Every cartridge that the site has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Games {
    /// The built-in ones first.
    pub games: Vec<Game>,
    /// The time zone whose midnight begins `period=today`, such as `America/New_York`; none for UTC.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_zone: Option<String>,
}

/// One cartridge.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Game {
    /// As in a replay and in a table's path.
    pub id: String,
    /// As the menu shows it.
    pub title: String,
    /// One line about it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub tagline: String,
    /// Who its label says made it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    /// The author's name for this release.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub version: String,
    /// That of its rules, if it is a file. A built-in cartridge goes by the release of Upright.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
    /// The modes that have a table, the default first.
    pub modes: Vec<String>,
    /// The modes that have a table for teams of two as well.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub team_modes: Vec<String>,
    /// The SHA-256 of the `.wasm` file, in hexadecimal. A built-in cartridge has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// Its old tables, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub archives: Vec<Archive>,
}

/// A cartridge's old tables: those of other rules, or those from before the operator started fresh ones.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Archive {
    /// From 1.
    pub number: u32,
    /// When the fresh ones began.
    #[cfg_attr(feature = "openapi", schema(value_type = String, format = DateTime))]
    pub closed_at: jiff::Timestamp,
    /// Set if these tables hold the scores of one rules revision that does not compare with the current one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub revision: Option<u32>,
}

/// The server can read and write its database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Health {
    /// Always `ok`.
    pub status: String,
}
