//! Online play, with no clock or I/O. Each player's cabinet has a [`Peer`], and the site has a [`Room`].
//!
//! A peer plays its own controls at once, guesses the other player's, and plays the frames again when a guess
//! proves wrong. The room relays both players' controls and keeps them, so that a peer can rejoin and the site can
//! re-run the game. A frame is *confirmed* once both seats' controls for it are known.

mod confirmed;
mod invitation;
mod offer;
mod peer;
mod room;
mod tracks;

pub use confirmed::Confirmed;
pub use invitation::Invitation;
pub use offer::{accept, offer_of};
pub use peer::{
    Figures, Hold, Identity, Kept, MAX_GUESSED_FRAMES, NetEvent, NetOrder, Peer, Played, trouble_in_words,
};
pub use room::{Account, Claim, ConnectionId, Room, Verdict, Visitor, limits};
pub use tracks::{Misfit, Tracks};
