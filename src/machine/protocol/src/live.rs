//! Games that the site sees as they are played.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A request for a seed, as a game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Deal {
    /// Up to 64 letters, digits or `-` of the client's choice, new for each game. The same key again gets
    /// the same answer, and uses no further try.
    pub key: String,
    /// The cartridge's id.
    pub game: String,
    /// The revision of its rules.
    pub revision: u32,
    /// The hash of its `.wasm` file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// The mode's name.
    pub mode: String,
    /// How many begin it.
    pub players: u8,
    /// The `exact_id` of the event that it is a try at.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// From a paired cabinet, the initials of the guest whose try it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// From a paired cabinet, to report a try that it began without the site: how many seconds ago.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began_ago: Option<u32>,
    /// From a paired cabinet, the seed that it will play if the answer is slow. The site deals that one, unless
    /// the event has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seed: Option<u64>,
    /// The guest says that this is their first try. It is refused if somebody has played under their initials.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub new_guest: bool,
}

/// What a live game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Dealt {
    /// As in the game's path.
    pub id: String,
    /// Below 2 to the 53rd, so that JavaScript reads it whole.
    pub seed: u64,
    /// The options that are off their defaults.
    pub options: BTreeMap<String, i64>,
    /// The time limit in frames.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// The tries that are left after this one, if they are counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries_left: Option<u32>,
}

/// A number of frames, then the bits that each of a replay's two tracks holds in them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run(pub u32, pub u16, pub u16);

/// Some frames of a game's controls. One with no frames says that the game is paused.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Chunk {
    /// How many frames came before these.
    pub from: u32,
    /// At most [`Self::MAX_FRAMES`] in all, when they are sent to the site.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<Vec<u32>>))]
    pub runs: Vec<Run>,
    /// How many frames had been played when a second player joined, in every chunk from then on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub joined: Option<u32>,
}

impl Chunk {
    /// A minute.
    pub const MAX_FRAMES: u32 = 3600;

    /// Gathers the bits of each frame into runs.
    pub fn new(from: u32, frames: impl IntoIterator<Item = [u16; 2]>, joined: Option<u32>) -> Self {
        let mut runs: Vec<Run> = Vec::new();
        for [first, second] in frames {
            match runs.last_mut() {
                Some(run) if (run.1, run.2) == (first, second) => run.0 += 1,
                _ => runs.push(Run(1, first, second)),
            }
        }
        Self { from, runs, joined }
    }

    /// The bits of each frame.
    pub fn frames(&self) -> impl Iterator<Item = [u16; 2]> + '_ {
        self.runs
            .iter()
            .flat_map(|&Run(frames, first, second)| std::iter::repeat_n([first, second], frames as usize))
    }
}

/// The site's answer to a chunk.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Heard {
    /// How many frames it has now.
    pub frames: u32,
    /// False once a long pause or break has cost the game its `live` proof. It can still be watched.
    pub live: bool,
    /// In answer to a chunk with no frames: how many more seconds the game may be paused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pause_left: Option<u32>,
}

/// How long a live game may be paused, in all.
pub const PAUSE_SECONDS: u32 = 120;
/// How far a live game's controls may fall behind the clock: its pauses, and some time for a slow network.
pub const MAX_BEHIND_SECONDS: u32 = PAUSE_SECONDS + 30;

/// Why a live game is given up.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct QuitQuery {
    /// Its seed came too late and was never played, so it is not counted as abandoned.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unused: bool,
}

/// Which part of a live game a watcher wants.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct WatchQuery {
    /// How many frames they have.
    #[serde(default)]
    pub from: u32,
}

/// A live game, for a watcher to re-run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Watched {
    /// The cartridge's id.
    pub game: String,
    /// The revision of its rules.
    pub revision: u32,
    /// The hash of its `.wasm` file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<String>,
    /// The mode's name.
    pub mode: String,
    /// How many began it.
    pub players: u8,
    /// Its seed.
    pub seed: u64,
    /// The options that are off their defaults.
    pub options: BTreeMap<String, i64>,
    /// The time limit in frames.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub limit: Option<u32>,
    /// How many frames the site has. If `controls` stops short of that, ask again at once.
    pub frames: u32,
    /// Whether no more will come.
    pub ended: bool,
    /// From the frame that was asked for.
    pub controls: Chunk,
}

/// Says which game an uploaded replay is. With none of these it is an ordinary upload.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct UploadQuery {
    /// As in its deal, or as its deal would have had it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<String>,
    /// As in its deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub event: Option<String>,
    /// As in its deal.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub guest: Option<String>,
    /// From a paired cabinet, for a try that had no deal: how many seconds ago it began, if that is known.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub began_ago: Option<u32>,
}
