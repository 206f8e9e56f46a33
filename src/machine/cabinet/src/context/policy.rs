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
    /// At home inside a libretro front end, which owns the window, the sound device and the keyboard.
    FrontEnd,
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

    pub fn is_in_a_front_end(&self) -> bool {
        self.venue == Venue::FrontEnd
    }

    /// Whether it runs in the desktop program, which chooses its own devices.
    pub fn is_on_a_desktop(&self) -> bool {
        matches!(self.venue, Venue::Home | Venue::Kiosk)
    }

    /// Whether a player may change the server.
    pub fn is_at_home(&self) -> bool {
        matches!(self.venue, Venue::Home | Venue::FrontEnd)
    }

    /// Whether a player may end the program.
    pub fn can_quit(&self) -> bool {
        matches!(self.venue, Venue::Home | Venue::FrontEnd)
    }
}
