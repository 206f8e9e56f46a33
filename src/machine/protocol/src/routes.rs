//! The API's paths, to be put after the site's address.

/// `POST` a [`SignUp`](crate::SignUp), for a [`Player`](crate::Player).
pub const USERS: &str = "/api/v1/users";
/// `GET` the [`Player`](crate::Player) whose token is sent. The first release answers 404.
pub const ME: &str = "/api/v1/users/me";
/// `POST` a [`LogIn`](crate::LogIn), for a [`Token`](crate::Token).
pub const TOKENS: &str = "/api/v1/tokens";
/// `DELETE` the token that is sent.
pub const CURRENT_TOKEN: &str = "/api/v1/tokens/current";
/// `POST` a replay with a token and an [`UploadQuery`](crate::UploadQuery), for an [`Entry`](crate::Entry).
pub const SCORES: &str = "/api/v1/scores";
/// `GET` the [`Games`](crate::Games).
pub const GAMES: &str = "/api/v1/games";
/// `GET` the [`Events`](crate::Events), with or without a token and an [`EventsQuery`](crate::EventsQuery).
pub const EVENTS: &str = "/api/v1/events";
/// `POST` a [`Deal`](crate::Deal) with a token, for a [`Dealt`](crate::Dealt).
pub const LIVE: &str = "/api/v1/live";
/// `POST` nothing, for a [`ShortCode`](crate::ShortCode) that a player approves.
pub const SIGN_INS: &str = "/api/v1/sign-ins";
/// `POST` an [`Approval`](crate::Approval) with a token.
pub const SIGN_IN_APPROVAL: &str = "/api/v1/sign-ins/approval";
/// `POST` a [`Poll`](crate::Poll), for a [`Token`](crate::Token).
pub const SIGN_IN_TOKEN: &str = "/api/v1/sign-ins/token";
/// `POST` a [`Poll`](crate::Poll), once its code is no longer on the screen.
pub const SIGN_IN_CANCELLATION: &str = "/api/v1/sign-ins/cancellation";
/// `POST` nothing, for a [`ShortCode`](crate::ShortCode) that the operator approves.
pub const PAIRINGS: &str = "/api/v1/pairings";
/// `POST` a [`Poll`](crate::Poll), for a [`Pairing`](crate::Pairing).
pub const PAIRING_TOKEN: &str = "/api/v1/pairings/token";
/// `GET` the [`Health`](crate::Health).
pub const HEALTH: &str = "/healthz";

/// The media type of a replay, in both directions.
pub const REPLAY_TYPE: &str = "application/octet-stream";

/// `GET` one [`Entry`](crate::Entry).
pub fn score(id: i64) -> String {
    format!("{SCORES}/{id}")
}

/// `GET` a score's replay.
pub fn replay(id: i64) -> String {
    format!("{SCORES}/{id}/replay")
}

/// `GET` a [`Table`](crate::Table), with a [`TableQuery`](crate::TableQuery).
pub fn table(game: &str) -> String {
    format!("{GAMES}/{game}/scores")
}

/// `GET` a `.wasm` cartridge, by [`Game::hash`](crate::Game::hash) or the hash in a replay.
pub fn cartridge(hash: &str) -> String {
    format!("/api/v1/cartridges/{hash}")
}

/// `GET` an event's [`Table`](crate::Table), with an [`EventQuery`](crate::EventQuery).
pub fn event_table(id: &str) -> String {
    format!("{EVENTS}/{id}/scores")
}

/// `GET` a [`Watched`](crate::Watched), with a [`WatchQuery`](crate::WatchQuery); or `DELETE` the game, with
/// a token and a [`QuitQuery`](crate::QuitQuery).
pub fn live_game(id: &str) -> String {
    format!("{LIVE}/{id}")
}

/// `POST` a [`Chunk`](crate::Chunk) with a token, for a [`Heard`](crate::Heard).
pub fn controls(id: &str) -> String {
    format!("{LIVE}/{id}/controls")
}

/// A WebSocket that carries the messages of [`rooms`](crate::rooms). `name` is a room's id, its short code, or
/// [`NEW`](crate::rooms::NEW).
pub fn room(name: &str) -> String {
    format!("/api/v1/rooms/{name}")
}

/// `GET` the replay of an online versus game.
pub fn duel_replay(id: i64) -> String {
    format!("/api/v1/duels/{id}/replay")
}
