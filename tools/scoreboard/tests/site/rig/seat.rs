//! A cabinet's peer on a real WebSocket.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use tungstenite::{Error, Message, WebSocket};
use upright_board::{Controls, Setup};
use upright_online::{Identity, Invitation, NetEvent, NetOrder, Peer};
use upright_protocol::rooms::{FromSite, ToSite};

use super::{Client, pair};

pub type Socket = WebSocket<TcpStream>;

/// `url` begins with `ws://`.
pub fn connect(url: &str) -> Option<Socket> {
    let stream = TcpStream::connect(url.split('/').nth(2)?).ok()?;
    stream.set_nodelay(true).ok()?;
    stream.set_read_timeout(Some(Duration::from_secs(30))).ok()?;
    let config = tungstenite::protocol::WebSocketConfig::default().read_buffer_size(1024);
    Some(tungstenite::client::client_with_config(url, stream, Some(config)).ok()?.0)
}

pub fn send(socket: &mut Socket, message: &ToSite) {
    socket.send(Message::text(serde_json::to_string(message).unwrap())).unwrap();
}

/// The next message. None once the site has closed the socket.
pub fn receive(socket: &mut Socket) -> Option<FromSite> {
    loop {
        if let Message::Text(text) = socket.read().ok()? {
            return Some(serde_json::from_str(&text).unwrap());
        }
    }
}

pub struct Seat {
    pub peer: Peer,
    pub held: Controls,
    socket: Option<Socket>,
    /// To drop it at once could lose what was last sent.
    closing: Option<Socket>,
}

/// `player` is a client that may bear a token.
fn identity(player: &Client) -> Identity {
    let key = format!("{:032x}", getrandom::u64().unwrap());
    Identity { key, token: player.token(), bot: false, unattended: true }
}

impl Seat {
    /// Opens a room for a game of [`pair`] that lasts this many frames.
    pub fn invite(player: &Client, mode: &str, limit: Option<u32>) -> Self {
        let rom = pair::rom();
        let offer = upright_online::offer_of(&rom, &Setup::new(rom.info(), 0).in_mode(mode), limit);
        let mut host = Self {
            peer: Peer::invite(&player.url, offer, identity(player)),
            held: Controls::NONE,
            socket: None,
            closing: None,
        };
        run(&mut [&mut host], |seats| {
            seats[0].peer.room().is_some() || seats[0].peer.closed_because().is_some()
        });
        host
    }

    pub fn join(player: &Client, room: &str) -> Self {
        let peer = Peer::join(Invitation::new(&player.url, room).unwrap(), identity(player));
        Self { peer, held: Controls::NONE, socket: None, closing: None }
    }

    pub fn room(&self) -> String {
        self.peer.invitation().unwrap().room().into()
    }

    fn frame(&mut self) {
        while let Some(socket) = &mut self.socket {
            match socket.read() {
                Ok(Message::Text(text)) => self.peer.receive(NetEvent::Text(text.to_string())),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
                Err(_) => {
                    self.socket = None;
                    self.peer.receive(NetEvent::Closed);
                }
            }
        }
        self.peer.tick(|_| Some(pair::rom()));
        if self.peer.has_a_new_pair() {
            self.peer.set_ready(true);
        }
        self.peer.play(|_, _| Some(self.held));
        for order in Vec::from_iter(self.peer.take_orders()) {
            match order {
                NetOrder::Open(url) => {
                    self.socket =
                        connect(&url).inspect(|socket| socket.get_ref().set_nonblocking(true).unwrap());
                    self.peer.receive(if self.socket.is_some() {
                        NetEvent::Opened
                    } else {
                        NetEvent::Closed
                    });
                }
                NetOrder::Send(text) => {
                    _ = self.socket.as_mut().map(|socket| socket.send(Message::text(text)))
                }
                NetOrder::Close => {
                    self.closing = self.socket.take().map(|mut socket| {
                        let _ = socket.close(None);
                        socket
                    })
                }
                NetOrder::FetchCartridge(url) => panic!("there is no {url}"),
            }
        }
    }
}

/// Plays frames at the pace of a display until something holds.
#[track_caller]
pub fn run(seats: &mut [&mut Seat], until: impl Fn(&[&mut Seat]) -> bool) {
    let began = Instant::now();
    while !until(seats) {
        let states =
            || Vec::from_iter(seats.iter().map(|seat| (seat.peer.closed_because(), seat.peer.room())));
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting: {:?}", states());
        seats.iter_mut().for_each(|seat| seat.frame());
        std::thread::sleep(Duration::from_millis(16));
    }
}

/// Plays until each has shown this many frames.
#[track_caller]
pub fn play(seats: &mut [&mut Seat], frames: u32) {
    run(seats, |seats| seats.iter().all(|seat| seat.peer.shown_frames() >= frames));
}

/// The first seat ends the game.
#[track_caller]
pub fn finish(seats: &mut [&mut Seat]) {
    seats[0].held = Controls::B;
    run(seats, |seats| seats.iter().all(|seat| seat.peer.ending().is_some()));
    seats[0].held = Controls::NONE;
}
