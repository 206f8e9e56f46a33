//! What a player may do to the cabinet, which depends on where it stands.

/// Where the cabinet stands, which decides what a player may do to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Venue {
    /// On its owner's computer.
    #[default]
    Home,
    /// In public: no player control quits or opens the settings.
    Kiosk,
    /// In a web page, which has no program to quit, and shows nothing unasked at full flashing.
    Web,
}

#[derive(Default)]
pub struct Policy {
    pub venue: Venue,
    /// A kiosk's visitor has asked for reduced flashing. That is not stored, since the settings are the owner's.
    pub calm_for_visitor: bool,
    /// Somebody has signed in, and no game has begun since, so it is still they who stand at the cabinet.
    pub has_just_signed_in: bool,
    /// A player has backed out of the question about a guest's scores. It is asked again at the next power-on.
    pub has_put_off_guest_scores: bool,
}

impl Policy {
    pub fn is_kiosk(&self) -> bool {
        self.venue == Venue::Kiosk
    }

    pub fn is_web(&self) -> bool {
        self.venue == Venue::Web
    }

    /// Whether a player may change the server.
    pub fn is_at_home(&self) -> bool {
        self.venue == Venue::Home
    }

    /// Whether a player may end the program.
    pub fn can_quit(&self) -> bool {
        self.venue == Venue::Home
    }
}
