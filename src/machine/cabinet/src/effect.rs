//! What the cabinet asks of its host.

use std::sync::Arc;
use std::vec::Drain;

use upright_board::{Music, Sound, Tune};
use upright_client::Request;
use upright_online::NetOrder;
use upright_panel::PadName;
use upright_picture::Picture;
use upright_rack::Fault;
use upright_store::{Change, ReplayFile, SettingsChange};

/// Something for the host to do. Every host names every kind, so that a new one cannot be overlooked.
pub enum Effect {
    /// Offer a sound to the one voice.
    Sound(Arc<Sound>),
    /// Stop the voice.
    Silence,
    /// This frame's place in a tune, which goes on under the sounds. It comes in every frame that has music.
    Music(Arc<Tune>, Music),
    /// The music has stopped.
    MusicOff,
    /// Jolt these pads.
    Rumble(Vec<PadName>),
    /// Store a change of the records, after the replay that it names.
    Record(Change, Option<ReplayFile>),
    /// Read the stored replay of this name, and give it to [`Cabinet::take_replay`](crate::Cabinet::take_replay).
    ReadReplay(String),
    /// Apply and store a change of the settings.
    Settings(Box<SettingsChange>),
    /// Ask the high-score site, and give the reply to [`Cabinet::answer`](crate::Cabinet::answer).
    Ask(Request),
    /// Use the network for online play, and give what comes of it to
    /// [`Cabinet::take_net_event`](crate::Cabinet::take_net_event). Only if the host
    /// [has sockets](crate::HostStatus::has_sockets).
    Net(NetOrder),
    /// Compile and keep the file of the cartridge with this id, and give it to
    /// [`Cabinet::take_cartridge`](crate::Cabinet::take_cartridge). Only if the host
    /// [takes cartridges](crate::HostStatus::takes_cartridges).
    Install(String, Vec<u8>),
    /// Show or hide the host's own sign-in form. Only in [`Venue::Web`](crate::Venue::Web).
    SignInForm(SignInForm),
    /// Save this picture: 292×240 pixels of three bytes.
    Screenshot(Vec<u8>),
    /// Log that the cartridge with this id broke down, and keep its game up to there, if one was being
    /// played. The screen says so already.
    Fault(String, Fault, Option<ReplayFile>),
    /// Show the author a line that their cartridge has logged.
    Log(String),
    /// Stop calling for frames, and [shut down](crate::Cabinet::shut_down).
    SwitchOff,
}

/// How the host's sign-in form is to stand. What is typed goes to [`Cabinet::sign_in`](crate::Cabinet::sign_in).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SignInForm {
    /// Showing.
    Open,
    /// Showing still, with why the last try failed.
    Refused(String),
    /// Gone.
    Closed,
}

/// What one frame gives.
pub struct Output<'a> {
    /// To show. It has been through the flash limiter, if flashing is reduced.
    pub picture: &'a Picture,
    /// To carry out, in order. The changes to settings and records among them must be stored together.
    pub effects: Drain<'a, Effect>,
}
