//! The WebSocket of online play. It connects on a thread of its own, and is then polled each frame without waiting.

use std::io::ErrorKind;
use std::net::{TcpStream, ToSocketAddrs};
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, Message, WebSocket};
use upright_client::{Body, Method, Request};
use upright_online::{NetEvent, NetOrder};
use upright_protocol::rooms::MAX_MESSAGE_BYTES;
use upright_rack::Rom;

use super::{roms, site};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// How long the program waits at its end for the site to take its last messages.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(500);
/// The whole buffer is cleared for each read.
const READ_BUFFER_BYTES: usize = 4096;
/// The rest wait for the next frame.
const MOST_MESSAGES_AT_ONCE: usize = 1000;

type Socket = WebSocket<MaybeTlsStream<TcpStream>>;

enum State {
    Closed,
    Opening(Receiver<Result<Socket>>),
    Open(Box<Socket>),
    /// It is read until the site closes it, since dropping it at once could lose what was last sent.
    Closing(Box<Socket>),
}

/// One connection to a room at a time, and the cartridges that it asks for.
pub struct Network {
    state: State,
    fetched: (Sender<Option<Rom>>, Receiver<Option<Rom>>),
    /// Why the last connection could not be made.
    pub failure: Option<String>,
}

impl Default for Network {
    fn default() -> Self {
        Self { state: State::Closed, fetched: channel(), failure: None }
    }
}

impl Network {
    /// It does not wait for the network.
    pub fn carry_out(&mut self, order: NetOrder) {
        match (order, std::mem::replace(&mut self.state, State::Closed)) {
            (NetOrder::Open(url), _) => {
                let (sender, receiver) = channel();
                thread::spawn(move || sender.send(connect(&url)).is_ok());
                self.state = State::Opening(receiver);
            }
            // What cannot go now is queued. A failure shows at the next poll.
            (NetOrder::Send(text), State::Open(mut socket)) => {
                let _ = socket.send(Message::text(text));
                self.state = State::Open(socket);
            }
            (NetOrder::Close, State::Open(mut socket)) => {
                let _ = socket.close(None);
                self.state = State::Closing(socket);
            }
            (NetOrder::Close, State::Opening(_)) => {}
            (NetOrder::FetchCartridge(url), state) => {
                let sender = self.fetched.0.clone();
                thread::spawn(move || sender.send(fetch_cartridge(url)).is_ok());
                self.state = state;
            }
            (NetOrder::Send(_) | NetOrder::Close, state) => self.state = state,
        }
    }

    /// What has happened since the last call.
    pub fn poll(&mut self) -> Vec<NetEvent> {
        let mut events = Vec::from_iter(self.fetched.1.try_iter().map(NetEvent::Cartridge));
        match &mut self.state {
            State::Closed => {}
            State::Opening(opening) => match opening.try_recv() {
                Err(TryRecvError::Empty) => {}
                Ok(Ok(socket)) => {
                    (self.state, self.failure) = (State::Open(socket.into()), None);
                    events.push(NetEvent::Opened);
                }
                failed => {
                    self.failure = failed.ok().and_then(Result::err).map(|error| format!("{error:#}"));
                    self.state = State::Closed;
                    events.push(NetEvent::Closed);
                }
            },
            State::Open(socket) => {
                if !read(socket, &mut events) {
                    self.state = State::Closed;
                    events.push(NetEvent::Closed);
                }
            }
            State::Closing(socket) => {
                if !read(socket, &mut Vec::new()) {
                    self.state = State::Closed;
                }
            }
        }
        events
    }

    /// Gives a socket that has been closed a moment to deliver its last messages.
    pub fn finish(&mut self) {
        let began = Instant::now();
        while matches!(self.state, State::Closing(_)) && began.elapsed() < CLOSE_TIMEOUT {
            self.poll();
            thread::sleep(Duration::from_millis(5));
        }
    }
}

/// False once the socket has closed.
fn read(socket: &mut Socket, events: &mut Vec<NetEvent>) -> bool {
    let _ = socket.flush();
    for _ in 0..MOST_MESSAGES_AT_ONCE {
        match socket.read() {
            Ok(Message::Text(text)) => events.push(NetEvent::Text(text.to_string())),
            Ok(_) => {}
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => break,
            Err(_) => return false,
        }
    }
    true
}

fn connect(url: &str) -> Result<Socket> {
    let request = url.into_client_request()?;
    let uri = request.uri();
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let host = uri.host().context("the address has no host")?.trim_matches(['[', ']']);
    let mut connected = Err(ErrorKind::NotFound.into());
    for address in (host, port).to_socket_addrs()? {
        connected =
            connected.or_else(|_: std::io::Error| TcpStream::connect_timeout(&address, CONNECT_TIMEOUT));
    }
    let stream = connected?;
    stream.set_nodelay(true)?;
    stream.set_read_timeout(Some(CONNECT_TIMEOUT))?;
    let same_stream = stream.try_clone()?;
    let config = WebSocketConfig::default()
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(Some(MAX_MESSAGE_BYTES))
        .max_frame_size(Some(MAX_MESSAGE_BYTES));
    let handshake = tungstenite::client_tls_with_config(request, stream, Some(config), None);
    let (socket, _) = handshake.map_err(|error| anyhow::Error::msg(error.to_string()))?;
    same_stream.set_nonblocking(true)?;
    Ok(socket)
}

/// The peer checks its hash.
fn fetch_cartridge(url: String) -> Option<Rom> {
    let request = Request { id: 0, method: Method::GET, url, token: None, body: Body::None };
    let response =
        site::send(request, Path::new("")).answer.ok().filter(|response| response.status == 200)?;
    roms::load_bytes(&response.body).ok()
}
