//! What only the host can know, and the screens show.

use std::time::Duration;

use jiff::civil::{Date, Time};
use upright_rack::Reject;

/// One line of the self-test: what was found, or what is wrong.
pub type Check = Result<String, String>;

/// The host keeps it up to date through [`Cabinet::host_status`](crate::Cabinet::host_status).
pub struct HostStatus {
    /// The local date.
    pub today: Date,
    /// The local time of day.
    pub time: Time,
    /// How long the cabinet took over its last frame.
    pub frame_time: Duration,
    /// The sound device.
    pub sound: Check,
    /// The keyboard and pads.
    pub controls: Check,
    /// The settings and records, as they were read.
    pub stored_data: Check,
    /// The files that failed to be cartridges.
    pub rejects: Vec<Reject>,
    /// Whether the cartridges have yet to come, as a page's do after its first picture. Until they have, the
    /// cabinet gets no further than its self-test.
    pub is_loading_cartridges: bool,
    /// The names of the monitors that the options offer.
    pub monitors: Vec<String>,
    /// The names of the sound outputs that the options offer.
    pub outputs: Vec<String>,
    /// The names of the owner's bezels that the options offer.
    pub bezels: Vec<String>,
    /// Whether it carries out [`Effect::Net`](crate::Effect::Net). If not, the menu has no ONLINE.
    pub has_sockets: bool,
    /// Whether it carries out [`Effect::Install`](crate::Effect::Install). If not, the menu has no MORE GAMES.
    pub takes_cartridges: bool,
}

/// That of a host with no devices and no store.
impl Default for HostStatus {
    fn default() -> Self {
        Self {
            today: Date::default(),
            time: Time::default(),
            frame_time: Duration::ZERO,
            sound: Ok("no device needed".into()),
            controls: Ok("no device needed".into()),
            stored_data: Ok("none in use".into()),
            rejects: Vec::new(),
            is_loading_cartridges: false,
            monitors: Vec::new(),
            outputs: Vec::new(),
            bezels: Vec::new(),
            has_sockets: false,
            takes_cartridges: false,
        }
    }
}
