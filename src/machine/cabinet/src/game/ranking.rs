//! What the site needs in order to rank a game, from its start to its upload.

use upright_protocol::Event;
use upright_store::{Account, UploadDetails};

/// A try at an event.
#[derive(Clone)]
pub struct EventTry {
    pub event: Event,
    /// The initials of a guest at a paired cabinet. With none, it is the try of whoever is signed in.
    pub guest: Option<String>,
    /// Whether that guest says that this is their first try.
    pub is_new_guest: bool,
}

#[derive(Clone)]
pub struct Ranking {
    /// Whose game it is, whoever is signed in by its end.
    pub account: Account,
    /// Names the game to the site.
    pub key: String,
    /// Whether the site knows it by that key, or is to.
    pub is_known_by_key: bool,
    pub event_try: Option<EventTry>,
}

impl Ranking {
    pub fn event(&self) -> Option<&Event> {
        self.event_try.as_ref().map(|event_try| &event_try.event)
    }

    pub fn details(&self) -> UploadDetails {
        UploadDetails {
            key: self.is_known_by_key.then(|| self.key.clone()),
            event: self.event().map(|event| event.exact_id.clone()),
            guest: self.event_try.as_ref().and_then(|event_try| event_try.guest.clone()),
            on_paired_cabinet: false,
        }
    }
}
