//! Why a request was not met.

use serde::{Deserialize, Serialize};

/// An error, as RFC 9457 lays it out. A body that does not read as one is not the site's word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Problem {
    /// Always `about:blank`.
    pub r#type: String,
    /// The name of the status.
    pub title: String,
    /// The HTTP status.
    pub status: u16,
    /// The cause, in one line for the player.
    pub detail: String,
    /// The cause, for a program.
    pub code: Code,
    /// All that is wrong with a sign-up, by field.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub complaints: Vec<Complaint>,
}

impl Problem {
    /// The media type that the site sends it as.
    pub const MEDIA_TYPE: &str = "application/problem+json";
    /// The value of `type`.
    pub const TYPE: &str = "about:blank";
}

/// What kind of problem it is. Later sites may add more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// 400, 405 or 422: the request is not one that the API takes.
    BadRequest,
    /// 400 or 408: the body did not all arrive.
    CutShort,
    /// 404: no such route, game, table, score or cartridge.
    NotFound,

    /// 401: the token is missing, unknown, ended or expired.
    TokenExpired,
    /// 401: the name or the password is wrong.
    WrongPassword,
    /// 403: the site takes no new players.
    SignUpClosed,
    /// 409: another player has the name, or another guest the initials.
    NameTaken,
    /// 422: a sign-up's fields are not allowed.
    BadSignUp,

    /// 413: the body is too large, or the game too long.
    TooLarge,
    /// 413: the game is more work to re-run than the site allows at present.
    TooMuchWork,
    /// 422: the file is not a whole replay.
    Damaged,
    /// 422: the replay's format is newer than the site.
    NewerFormat,
    /// 422: the site does not have the cartridge yet.
    MissingCartridge,
    /// 422: the site does not have that revision or build of the cartridge yet.
    MissingRevision,
    /// 422: the game is unfinished, or of a kind that has no table.
    Unranked,
    /// 422: the demo pilot played it.
    Bot,
    /// 422: the re-run did not end as the replay claims.
    NotAsClaimed,
    /// 409: another game with that cartridge, mode and seed has counted, or another player sent this.
    Duplicate,
    /// 409: whoever runs the site removed the game.
    Removed,

    /// 422: the replay is not the game that was dealt and streamed.
    NotAsStreamed,
    /// 403: the live game is another's.
    NotYourGame,
    /// 409: the site has this very chunk. Go on with the next.
    SentTwice,
    /// 409: the site has other controls for these frames.
    Rewritten,
    /// 409: the site lacks the frames before this chunk.
    OutOfOrder,
    /// 422: more frames have been sent than time has passed for.
    TooFast,
    /// 409: the live game was finished or given up, or its player has begun another.
    GameEnded,

    /// 409: the event has not opened.
    EventNotOpen,
    /// 409: the event has closed.
    EventClosed,
    /// 409: the player has used all their tries.
    NoTriesLeft,
    /// 403: only a paired cabinet may do this.
    CabinetsOnly,
    /// 403: the cabinet's token is not, or is no longer, known.
    Unpaired,
    /// 403: the game could be copied, so it is not shown until its event is over.
    Hidden,

    /// 400: nobody has approved the code yet.
    AuthorizationPending,
    /// 429: the polls come too often.
    SlowDown,
    /// 403: the player turned the code down.
    AccessDenied,
    /// 404: the site gave out no such code, or it has been used.
    UnknownCode,
    /// 410: the code was not approved in time, or its cabinet no longer shows it.
    CodeExpired,

    /// 429: too many requests for now.
    RateLimited,
    /// 429: the player has stored as much as they may for now.
    OverQuota,
    /// 503: too much work is waiting.
    Busy,
    /// 503: the database is locked, or does not answer.
    DatabaseAway,
    /// 500: a fault in the server.
    Internal,

    /// A code that this program does not know.
    #[serde(other)]
    Other,
}

impl Code {
    /// Whether sending the same game, or the same form, again cannot help.
    pub fn is_final(self) -> bool {
        match self {
            Self::BadRequest
            | Self::WrongPassword
            | Self::SignUpClosed
            | Self::NameTaken
            | Self::BadSignUp
            | Self::TooLarge
            | Self::Damaged
            | Self::Unranked
            | Self::Bot
            | Self::NotAsClaimed
            | Self::Duplicate
            | Self::Removed
            | Self::NotAsStreamed
            | Self::NotYourGame
            | Self::SentTwice
            | Self::Rewritten
            | Self::OutOfOrder
            | Self::TooFast
            | Self::GameEnded
            | Self::EventNotOpen
            | Self::EventClosed
            | Self::NoTriesLeft
            | Self::CabinetsOnly
            | Self::AccessDenied
            | Self::UnknownCode
            | Self::CodeExpired => true,
            Self::CutShort
            | Self::NotFound
            | Self::TokenExpired
            | Self::NewerFormat
            | Self::MissingCartridge
            | Self::MissingRevision
            | Self::TooMuchWork
            | Self::Unpaired
            | Self::Hidden
            | Self::AuthorizationPending
            | Self::SlowDown
            | Self::RateLimited
            | Self::OverQuota
            | Self::Busy
            | Self::DatabaseAway
            | Self::Internal
            | Self::Other => false,
        }
    }
}

/// What is wrong with one field of a sign-up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Complaint {
    /// Which field.
    pub field: Field,
    /// In one line for the player.
    pub detail: String,
}

/// A field of a sign-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Field {
    /// `name`.
    Name,
    /// `initials`.
    Initials,
    /// `password`.
    Password,
    /// A field that this program does not know.
    #[serde(other)]
    Other,
}
