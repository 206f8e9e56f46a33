//! The connection to a room, and making it again when it drops. Its only clock is the count of frames.

use upright_board::SECOND;
use upright_protocol::rooms::{REJOIN_SECONDS, ToSite};
use upright_rack::Rom;

use crate::invitation::Invitation;

const PING_FRAMES: u32 = SECOND;
/// The site answers each ping, so a connection that is silent for this long is dead.
const SILENT_FRAMES: u32 = 5 * SECOND;
const OPENING_FRAMES: u32 = 10 * SECOND;
const RETRY_FRAMES: u32 = SECOND;
/// A site that has never answered gets this many tries.
const FIRST_TRIES: u32 = 3;
/// Longer than the site keeps a seat, since a site that restarts counts from then.
const GIVE_UP_FRAMES: u32 = 2 * REJOIN_SECONDS * SECOND;

/// Something for the host to do on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetOrder {
    /// Open a WebSocket to this address, in place of any other. No more events of the old one may come.
    Open(String),
    /// Send this text on it, if it is open.
    Send(String),
    /// Close it, after all that was sent. No more events of it may come.
    Close,
    /// Fetch and load the `.wasm` cartridge at this address, for a [`NetEvent::Cartridge`].
    FetchCartridge(String),
}

/// What the host reports from the network.
pub enum NetEvent {
    /// The socket is open.
    Opened,
    /// It has brought this message.
    Text(String),
    /// It has closed, or could not be opened.
    Closed,
    /// The cartridge that was asked for, if it could be had.
    Cartridge(Option<Rom>),
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Opening,
    /// The hello has gone.
    Open,
    /// The site has sent all that it has.
    Welcomed,
    Ended,
}

pub struct Link {
    pub invitation: Invitation,
    pub orders: Vec<NetOrder>,
    state: State,
    /// Frames since the state changed, or a message came.
    quiet_frames: u32,
    frames_since_ping: u32,
    /// Frames since it was last welcomed. None if it never was.
    down_frames: Option<u32>,
    failures: u32,
}

impl Link {
    pub fn open(invitation: Invitation) -> Self {
        Self {
            orders: vec![NetOrder::Open(invitation.socket_url())],
            invitation,
            state: State::Opening,
            quiet_frames: 0,
            frames_since_ping: 0,
            down_frames: None,
            failures: 0,
        }
    }

    pub fn is_up(&self) -> bool {
        self.state == State::Welcomed
    }

    pub fn has_given_up(&self) -> bool {
        self.down_frames.map_or(self.failures >= FIRST_TRIES, |frames| frames >= GIVE_UP_FRAMES)
    }

    fn enter(&mut self, state: State) {
        (self.state, self.quiet_frames) = (state, 0);
    }

    pub fn tick(&mut self) {
        self.quiet_frames += 1;
        self.down_frames = if self.is_up() { Some(0) } else { self.down_frames.map(|frames| frames + 1) };
        match self.state {
            State::Waiting if self.quiet_frames >= RETRY_FRAMES => self.connect(),
            State::Opening | State::Open if self.quiet_frames >= OPENING_FRAMES => self.drop_connection(),
            State::Welcomed if self.quiet_frames >= SILENT_FRAMES => self.drop_connection(),
            State::Welcomed => {
                self.frames_since_ping = (self.frames_since_ping + 1) % PING_FRAMES;
                if self.frames_since_ping == 0 {
                    self.send(&ToSite::Ping);
                }
            }
            _ => {}
        }
    }

    pub fn connect(&mut self) {
        self.orders.push(NetOrder::Open(self.invitation.socket_url()));
        self.enter(State::Opening);
    }

    /// It is made again in a moment.
    pub fn drop_connection(&mut self) {
        self.orders.push(NetOrder::Close);
        self.failures += 1;
        self.enter(State::Waiting);
    }

    pub fn note_open(&mut self) {
        self.enter(State::Open);
    }

    pub fn note_message(&mut self) {
        self.quiet_frames = 0;
    }

    pub fn note_welcome(&mut self) {
        self.enter(State::Welcomed);
        self.down_frames = Some(0);
    }

    pub fn end(&mut self) {
        self.orders.push(NetOrder::Close);
        self.enter(State::Ended);
    }

    /// A message with no connection is dropped. All that matters is sent again after the next welcome.
    pub fn send(&mut self, message: &ToSite) {
        if matches!(self.state, State::Open | State::Welcomed) {
            self.orders.push(NetOrder::Send(serde_json::to_string(message).expect("it is plain data")));
        }
    }
}
