//! Online play: the JSON messages on the WebSocket of a [room](crate::routes::room).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Raise it with any change that an older cabinet or site would misread.
pub const VERSION: u32 = 1;
/// In place of a room's id, it asks for a new room.
pub const NEW: &str = "new";
/// The letters of a room's short code. They spell no word, and none looks like a digit.
pub const CODE_LETTERS: &str = "BCDFGHJKLMNPQRSTVWXZ";
/// How many of them a code has.
pub const CODE_LENGTH: usize = 6;
/// The size of the largest message, in either direction.
pub const MAX_MESSAGE_BYTES: usize = 64 * 1024;
/// How long a player's seat is kept in a game while their connection is down.
pub const REJOIN_SECONDS: u32 = 60;

/// What a cabinet sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToSite {
    /// The first message, and only that.
    Hello(Box<Hello>),
    /// How the player stands. It is sent again whenever that changes.
    Stance(Stance),
    /// Makes this the room's next game.
    Choose(Offer),
    /// The sender's own controls. The site knows their seat.
    Controls {
        /// The game's number.
        game: u32,
        /// They may overlap those that the site has, but not differ from them.
        stretch: Stretch,
        /// By how many frames the sender was ahead of the other's controls, as those last came.
        lead: i32,
    },
    /// The state of the game after a whole number of seconds of confirmed frames.
    Checksum {
        /// The game's number.
        game: u32,
        /// How many [repairs](RoomGame::repairs) the sender has made.
        repairs: u32,
        /// How many frames had been played.
        frame: u32,
        /// The checksum.
        sum: u32,
    },
    /// The game is over, by confirmed frames. The site re-runs it to find out.
    Over {
        /// The game's number.
        game: u32,
        /// How many frames it has.
        frames: u32,
    },
    /// Asks for a [`FromSite::Pong`].
    Ping,
    /// Gives up the seat.
    Leave,
}

/// What the site sends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FromSite {
    /// The id of the new room, or of the room that has the code. The cabinet connects again, to that.
    Moved(String),
    /// The whole room, on entering and after every change.
    Room {
        /// The recipient's: 0 or 1, or none for a watcher.
        seat: Option<u8>,
        /// The same for everyone.
        room: Box<RoomView>,
    },
    /// One seat's controls in the room's game.
    Controls {
        /// 0 or 1.
        seat: u8,
        /// After a restart of the site, they may overlap those that the recipient has.
        stretch: Stretch,
        /// As that player sent it.
        lead: i32,
    },
    /// Ends the answer to a hello, after the room and the controls that the cabinet lacks.
    Welcome(Welcome),
    /// Why the cabinet's last choice of game was not taken.
    NotChosen(String),
    /// The answer to a ping.
    Pong,
    /// The last message on this connection.
    Goodbye {
        /// In one line for the player.
        reason: String,
        /// Whether connecting again may help.
        retry: bool,
    },
}

/// Who is connecting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hello {
    /// The cabinet's [`VERSION`].
    pub version: u32,
    /// A secret of 16 to 64 letters that the cabinet has made up. The same key gets the same seat again.
    pub key: String,
    /// That of the player who is signed in.
    pub token: Option<String>,
    /// Whether the demo pilot plays.
    pub bot: bool,
    /// Whether a program plays, which needs no time to get ready.
    pub unattended: bool,
    /// The number of the game that the cabinet is in, and how many frames it has of each seat.
    pub have: Option<(u32, [u32; 2])>,
    /// The first game of a new room.
    pub offer: Option<Offer>,
}

/// What a cabinet is told once, as it enters.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Welcome {
    /// The room's short code.
    pub code: String,
    /// The site's address for a friend. None if only the site's own computer is known to reach it.
    pub address: Option<String>,
    /// How many frames of each seat the site has. A player sends the rest of their own.
    pub frames: [u32; 2],
}

/// What a player wants, and whether their cabinet can do it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stance {
    /// The [round](RoomView::round) that `ready` and `trouble` are about.
    pub round: u32,
    /// The game begins once both are.
    pub ready: bool,
    /// Whether they have paused the game.
    pub paused: bool,
    /// Why their cabinet cannot play the room's game.
    pub trouble: Option<Trouble>,
}

/// Why a cabinet cannot play an [`Offer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    /// It does not have the game, or those rules, yet.
    Older,
    /// It no longer has those rules.
    Newer,
    /// It could not fetch or load the cartridge file.
    NoCartridge,
}

/// A game for two at once, but for its seed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    /// The cartridge's id.
    pub game: String,
    /// The revision of its rules.
    pub revision: u32,
    /// The hash of its `.wasm` file.
    pub hash: Option<String>,
    /// The mode's name.
    pub mode: String,
    /// The options that are off their defaults.
    pub options: BTreeMap<String, i64>,
    /// The time limit in frames.
    pub limit: Option<u32>,
}

/// An offer that the site has accepted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// As it was made.
    pub offer: Offer,
    /// The cartridge's title.
    pub title: String,
    /// Whether the two play against each other.
    pub rivals: bool,
}

/// A room as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    /// It rises whenever the players must say again that they are ready.
    pub round: u32,
    /// The game that is being played, or is next.
    pub choice: Choice,
    /// By seat.
    pub players: [Option<Member>; 2],
    /// How many watch.
    pub watchers: u32,
    /// How these two players have done.
    pub tally: Tally,
    /// The latest game.
    pub game: Option<RoomGame>,
}

/// Whoever holds a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// None for a guest.
    pub name: Option<String>,
    /// False while their seat is kept for them.
    pub connected: bool,
    /// As they last sent it.
    pub stance: Stance,
}

/// The games of one pair of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    /// How many they have begun.
    pub games: u32,
    /// By seat, in versus games.
    pub wins: [u32; 2],
    /// Their best score as a team, since they last chose another game.
    pub best: u32,
}

/// One game in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomGame {
    /// From 1.
    pub number: u32,
    /// What is played.
    pub choice: Choice,
    /// The site's choice.
    pub seed: u64,
    /// Whether the demo pilot has either seat.
    pub bot: bool,
    /// How many frames the players get to be ready.
    pub countdown: u32,
    /// How often the cabinets have disagreed. Each time, both play the game again from its controls.
    pub repairs: u32,
    /// The seat whose player has left a team. The site holds nothing for them from then on.
    pub gone: Option<u8>,
    /// None while it goes on.
    pub ending: Option<Ending>,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// How many frames it has.
    pub frames: u32,
    /// Why it has no more.
    pub cause: Cause,
}

/// Why a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// It was played to its end, as the site's re-run found.
    Over {
        /// By seat.
        scores: [u32; 2],
        /// The checksum after the last frame.
        sum: u32,
        /// What the site did with the result, in one line for the players.
        news: String,
    },
    /// The player in this seat left.
    Left(u8),
    /// The cabinets still disagreed after a repair.
    OutOfStep,
    /// The site stopped it, or could not check it, for this reason.
    Stopped(String),
}

/// Some frames of one seat's controls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stretch {
    /// How many frames came before these.
    pub from: u32,
    /// Each a number of frames, and the bits that are held in them. At most [`Self::MAX_FRAMES`] in all.
    pub runs: Vec<(u32, u16)>,
}

impl Stretch {
    /// A minute.
    pub const MAX_FRAMES: u32 = 3600;
}
