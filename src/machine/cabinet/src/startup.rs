//! All that a host gives the cabinet as it switches it on.

use upright_rack::Playback;
use upright_store::{Records, Settings};

use crate::{BareGame, HostStatus, Plugged};

/// What the cabinet shows first.
pub enum Opening {
    /// Noise, self-test and attract loop.
    PowerOn,
    /// A game of the first cartridge, at once.
    Game,
    /// A replay of the first cartridge, with its controls.
    Replay(Box<Playback>),
    /// A game of the first cartridge and nothing else: no menu, pause, coin or table.
    Bare(Box<BareGame>),
}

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

/// What a [`Cabinet`](crate::Cabinet) is made from. Start from [`Startup::new`] and change its fields.
pub struct Startup {
    /// In the menu's order. Never empty.
    pub cartridges: Vec<Plugged>,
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
    pub fn new(cartridges: Vec<Plugged>, seeds: impl FnMut() -> u64 + 'static) -> Self {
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
}
