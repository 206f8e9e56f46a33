//! What a game that is meant for the site carries from its start to its upload.

use upright_protocol::Event;
use upright_store::{Account, UploadDetails};

/// A try at an event.
#[derive(Clone)]
pub struct Attempt {
    pub event: Event,
    /// The initials of a guest at a paired cabinet. With none, it is the try of whoever is signed in.
    pub guest: Option<String>,
}

#[derive(Clone)]
pub struct Ticket {
    /// Whose game it is, whoever is signed in by its end.
    pub account: Account,
    /// Names the game to the site.
    pub key: String,
    /// Whether the site knows it by that key, or is to.
    pub is_dealt_or_a_try: bool,
    pub attempt: Option<Attempt>,
}

impl Ticket {
    pub fn event(&self) -> Option<&Event> {
        self.attempt.as_ref().map(|attempt| &attempt.event)
    }

    pub fn details(&self) -> UploadDetails {
        UploadDetails {
            key: self.is_dealt_or_a_try.then(|| self.key.clone()),
            event: self.event().map(|event| event.exact_id.clone()),
            guest: self.attempt.as_ref().and_then(|attempt| attempt.guest.clone()),
            on_paired_cabinet: false,
        }
    }
}
