//! What a connection's hello leads to: a new room, the room that has a code, or the room itself.

use std::net::IpAddr;
use std::sync::Arc;

use upright_online::{Account, Room, Visitor};
use upright_protocol::Code;
use upright_protocol::rooms::{self, CODE_LENGTH, Hello};

use super::open_room::OpenRoom;
use crate::accounts::secrets::{hash_token, new_short_code};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::StoredRoom;

/// In the database, across all copies of the site.
const MAX_ROOMS: i64 = 2000;
/// Twenty of twenty letters: 86 bits.
const ID_LENGTH: usize = 20;

pub(super) enum Door {
    /// The connection is to be made again to the room with this id, so that a proxy can route it by its path.
    Moved(String),
    Open(Arc<OpenRoom>, Visitor),
}

fn no_such_room() -> Problem {
    Problem::not_found("this room has closed, or the link is wrong")
}

impl Site {
    pub(super) async fn knock(&self, name: &str, client: IpAddr, hello: &Hello) -> Result<Door, Problem> {
        if hello.version != rooms::VERSION {
            let who = if hello.version < rooms::VERSION {
                "you must update Upright"
            } else {
                "the site must be updated"
            };
            return Err(Problem::bad_request(format!("{who} before you can play online")));
        }
        let is_plain = name.bytes().all(|letter| letter.is_ascii_alphanumeric());
        match name.len() {
            _ if name == rooms::NEW => self.make_room(client, hello).await.map(Door::Moved),
            CODE_LENGTH if is_plain => {
                self.rates.room_code.check(&client)?;
                let id = self.store.room_with_code(&name.to_ascii_uppercase()).await?;
                id.map(Door::Moved).ok_or_else(|| Problem::not_found("no room has that code"))
            }
            ID_LENGTH if is_plain => {
                let visitor = self.visitor(hello).await?;
                Ok(Door::Open(self.open_room(name).await?, visitor))
            }
            _ => Err(no_such_room()),
        }
    }

    /// A token that has expired makes a guest, so that it cannot cost anybody their seat.
    async fn visitor(&self, hello: &Hello) -> Result<Visitor, Problem> {
        if !(16..=64).contains(&hello.key.len()) {
            return Err(Problem::bad_request("a key has 16 to 64 letters"));
        }
        let player = match &hello.token {
            Some(token) => self.store.token_holder(&hash_token(token)).await?,
            None => None,
        };
        let account = player.map(|player| Account { id: player.id, name: player.name });
        Ok(Visitor { key: hash_token(&hello.key), account, bot: hello.bot, unattended: hello.unattended })
    }

    async fn make_room(&self, client: IpAddr, hello: &Hello) -> Result<String, Problem> {
        self.rates.new_room.check(&client)?;
        let offer = hello.offer.clone().ok_or_else(|| Problem::bad_request("a new room needs an offer"))?;
        let choice = upright_online::accept(&self.rack(), offer).map_err(Problem::bad_request)?;
        if self.store.room_count().await? >= MAX_ROOMS {
            return Err(Problem::conflict(
                Code::Busy,
                "all of this site's rooms are in use; try again later",
            ));
        }
        let room = Room::new(choice, self.visitor(hello).await?, self.rooms.now_ms());
        let state = serde_json::to_string(&room).expect("it is plain data");
        let mut id = [new_short_code()?, new_short_code()?, new_short_code()?].concat().to_ascii_lowercase();
        id.truncate(ID_LENGTH);
        loop {
            let room = StoredRoom { code: new_short_code()?[..CODE_LENGTH].into(), state: state.clone() };
            if self.store.add_room(&id, &room).await? {
                return Ok(id);
            }
        }
    }

    async fn open_room(&self, id: &str) -> Result<Arc<OpenRoom>, Problem> {
        let held = || self.rooms.open().get(id).cloned();
        if let Some(room) = held() {
            return Ok(room);
        }
        let _opening = self.rooms.opening.lock().await;
        if let Some(room) = held() {
            return Ok(room);
        }
        let StoredRoom { code, state } =
            self.store.take_room(id, self.rooms.holder).await?.ok_or_else(no_such_room)?;
        // Another version of the site may have stored it.
        let mut room: Room = serde_json::from_str(&state).map_err(|_| no_such_room())?;
        if let Some((game, tracks)) = room.tracks() {
            for (seat, stretch) in self.store.room_controls(id, game).await? {
                tracks.extend(seat, &stretch).map_err(|_| no_such_room())?;
            }
        }
        let room = Arc::new(OpenRoom::new(id.into(), code, room));
        self.rooms.open().insert(id.into(), room.clone());
        Ok(room)
    }
}
