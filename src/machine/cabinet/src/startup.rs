//! All that a host gives the cabinet as it switches it on.

use upright_client::SiteClient;
use upright_online::Invitation;
use upright_panel::Panel;
use upright_rack::Playback;
use upright_store::{Records, Settings};

use crate::context::{
    AuthorState, Context, Feedback, HostStatus, Installed, Ledger, Library, Policy, Seeds, Venue,
};

/// What the cabinet shows first.
pub enum Opening {
    /// Noise, self-test and attract loop.
    PowerOn,
    /// A game of the first cartridge, at once.
    Game,
    /// A room for online play, after the notice about flashing.
    Room(Invitation),
    /// A replay of the first cartridge, with its controls.
    Replay(Box<Playback>),
}

/// What a [`Cabinet`](crate::Cabinet) is made from. Start from [`Startup::new`] and change its fields.
pub struct Startup {
    /// In the menu's order. Empty only if [`HostStatus::is_loading_cartridges`].
    pub cartridges: Vec<Installed>,
    /// As stored, with the flags of this run laid over them. Only later changes are stored.
    pub settings: Settings,
    /// As stored.
    pub records: Records,
    /// What the host knows so far.
    pub host: HostStatus,
    /// Where it stands.
    pub venue: Venue,
    /// What it shows first.
    pub opening: Opening,
    /// Whether anybody sees each frame. If not, only [`Cabinet::picture`](crate::Cabinet::picture)
    /// makes one, and the flash limiter knows nothing of those before it.
    pub shows_every_frame: bool,
    /// Whether its one cartridge is being written, so that it logs, and F3 to F5 work.
    pub is_for_an_author: bool,
    /// Gives each game its seed.
    pub seeds: Box<dyn FnMut() -> u64>,
}

impl Startup {
    /// A new machine at home, with these cartridges.
    pub fn new(cartridges: Vec<Installed>, seeds: impl FnMut() -> u64 + 'static) -> Self {
        Self {
            cartridges,
            settings: Settings::default(),
            records: Records::default(),
            host: HostStatus::default(),
            venue: Venue::default(),
            opening: Opening::PowerOn,
            shows_every_frame: true,
            is_for_an_author: false,
            seeds: Box::new(seeds),
        }
    }

    pub(crate) fn into_parts(self) -> (Context, Opening) {
        let context = Context {
            library: Library::new(self.cartridges),
            panel: Panel::new(self.settings.controls.clone()),
            ledger: Ledger::new(self.settings, self.records),
            feedback: Feedback::new(self.is_for_an_author),
            policy: Policy { venue: self.venue, ..Policy::default() },
            site: SiteClient::default(),
            room: None,
            download: None,
            host: self.host,
            seeds: Seeds(self.seeds),
            author: self.is_for_an_author.then(AuthorState::default),
            last_game: None,
        };
        (context, self.opening)
    }
}
