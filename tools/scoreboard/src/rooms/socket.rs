//! One WebSocket, from its hello to its end.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Path, State};
use axum::http::HeaderMap;
use axum::response::Response;
use governor::{Quota, RateLimiter};
use tokio::sync::mpsc::Receiver;
use tokio::time::{Instant, interval_at, timeout};
use upright_online::ConnectionId;
use upright_protocol::rooms::{FromSite, Hello, MAX_MESSAGE_BYTES, ToSite, Welcome};

use super::door::Door;
use super::open_room::OpenRoom;
use super::random_seed;
use crate::http::client_address::ClientAddress;
use crate::http::problem::Problem;
use crate::site::Site;

/// For the hello to come, and for a message to be taken.
const PATIENCE: Duration = Duration::from_secs(10);
/// A browser answers these even from a hidden tab, which sends nothing else.
const PING_EVERY: Duration = Duration::from_secs(5);
const MAX_UNANSWERED_PINGS: u32 = 3;
/// Most messages are under a hundred bytes, and the whole buffer is cleared for each read.
const READ_BUFFER_BYTES: usize = 1024;
/// A cabinet sends 62 at most. The burst is for those that a stalled network delivers together.
const MESSAGE_RATE: Quota = Quota::per_second(count(120)).allow_burst(count(1200));
/// A message that changes the room goes to everyone in it, and may run a cartridge's code.
const COST_OF_A_CHANGE: NonZeroU32 = count(10);

const fn count(number: u32) -> NonZeroU32 {
    NonZeroU32::new(number).expect("a rate is above zero")
}

pub(crate) async fn upgrade(
    State(site): State<Arc<Site>>,
    ClientAddress(client): ClientAddress,
    Path(name): Path<String>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Result<Response, Problem> {
    site.rates.socket.check(&client)?;
    let address = site.url_for_others(&headers);
    let upgrade = upgrade
        .read_buffer_size(READ_BUFFER_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES);
    Ok(upgrade.on_upgrade(move |mut socket| async move {
        let last_word = serve(&site, &mut socket, &name, client, address).await.unwrap_or_else(|problem| {
            Some(FromSite::Goodbye { retry: problem.status.is_server_error(), reason: problem.detail })
        });
        if let Some(message) = last_word {
            send(&mut socket, &message).await;
            // Closing with messages unread would reset the connection, and could lose the last word.
            let _ = timeout(PATIENCE, async { while let Some(Ok(_)) = socket.recv().await {} }).await;
        }
    }))
}

/// Gives the last message to send, if there is one.
async fn serve(
    site: &Arc<Site>,
    socket: &mut WebSocket,
    name: &str,
    client: IpAddr,
    address: Option<String>,
) -> Result<Option<FromSite>, Problem> {
    let Some(hello) = read_hello(socket).await? else { return Ok(None) };
    let (room, visitor) = match site.knock(name, client, &hello).await? {
        Door::Moved(id) => return Ok(Some(FromSite::Moved(id))),
        Door::Open(room, visitor) => (room, visitor),
    };
    let id = site.rooms.last_connection.fetch_add(1, Ordering::Relaxed);
    let queue = room.add_queue(id);
    let welcome = Welcome { code: room.code.clone(), address, ..Welcome::default() };
    room.change(site, |room| room.enter(id, visitor, hello.have, welcome));
    let ended = relay(site, &room, id, socket, queue).await;
    room.remove_queue(id);
    room.change(site, |room| room.disconnect(id));
    ended
}

fn read(text: &str) -> Result<ToSite, Problem> {
    serde_json::from_str(text)
        .map_err(|_| Problem::bad_request("the site cannot read this cabinet's messages"))
}

async fn read_hello(socket: &mut WebSocket) -> Result<Option<Box<Hello>>, Problem> {
    let Ok(Some(Ok(first))) = timeout(PATIENCE, socket.recv()).await else { return Ok(None) };
    match read(first.to_text().unwrap_or_default())? {
        ToSite::Hello(hello) => Ok(Some(hello)),
        _ => Err(Problem::bad_request("the first message must be a hello")),
    }
}

async fn relay(
    site: &Arc<Site>,
    room: &Arc<OpenRoom>,
    id: ConnectionId,
    socket: &mut WebSocket,
    mut queue: Receiver<FromSite>,
) -> Result<Option<FromSite>, Problem> {
    let rate = RateLimiter::direct(MESSAGE_RATE);
    let charge = |cost| match rate.check_n(cost) {
        Ok(Ok(())) => Ok(()),
        _ => Err(Problem::bad_request("this cabinet sends too many messages")),
    };
    let (mut pings, mut unanswered_pings) = (interval_at(Instant::now() + PING_EVERY, PING_EVERY), 0);
    loop {
        tokio::select! {
            biased;
            outgoing = queue.recv() => match outgoing {
                None | Some(FromSite::Goodbye { .. }) => return Ok(outgoing),
                Some(message) => if !send(socket, &message).await {
                    return Ok(None);
                },
            },
            incoming = socket.recv() => {
                unanswered_pings = 0;
                match incoming {
                    Some(Ok(Message::Text(text))) => {
                        let message = read(&text)?;
                        let is_a_change = matches!(message, ToSite::Choose(_) | ToSite::Stance(_));
                        charge(if is_a_change { COST_OF_A_CHANGE } else { NonZeroU32::MIN })?;
                        let now_ms = site.rooms.now_ms();
                        room.change(site, |room| room.receive(id, message, now_ms, &site.rack(), random_seed));
                    }
                    Some(Ok(Message::Ping(_) | Message::Pong(_))) => charge(NonZeroU32::MIN)?,
                    Some(Ok(Message::Binary(_))) => return Err(Problem::bad_request("a message must be text")),
                    Some(Ok(Message::Close(_)) | Err(_)) | None => return Ok(None),
                }
            }
            _ = pings.tick() => {
                unanswered_pings += 1;
                if unanswered_pings > MAX_UNANSWERED_PINGS || !send_frame(socket, Message::Ping(Default::default())).await {
                    return Ok(None);
                }
            }
        }
    }
}

/// False if the connection has failed.
async fn send(socket: &mut WebSocket, message: &FromSite) -> bool {
    send_frame(socket, Message::text(serde_json::to_string(message).expect("it is plain data"))).await
}

async fn send_frame(socket: &mut WebSocket, message: Message) -> bool {
    matches!(timeout(PATIENCE, socket.send(message)).await, Ok(Ok(())))
}
