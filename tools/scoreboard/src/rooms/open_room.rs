//! One room in memory, with the queues of its connections.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::mpsc::{Receiver, Sender, channel};
use upright_board::SECOND;
use upright_online::{Claim, ConnectionId, Room};
use upright_protocol::rooms::FromSite;

use crate::site::Site;
use crate::store::RoomChange;

/// A connection that falls this many messages behind is closed. It may rejoin.
const QUEUED_MESSAGES: usize = 1024;
/// After a crash the players send again what the site has lost, so controls need not be stored often.
const UNSAVED_FRAMES: u32 = 5 * SECOND;

/// How much of a room the database has.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Saved {
    changes: u64,
    game: u32,
    frames: [u32; 2],
}

impl Saved {
    fn of(room: &mut Room) -> Self {
        let (game, frames) = room.tracks().map_or((0, [0; 2]), |(game, tracks)| (game, tracks.frames()));
        Self { changes: room.changes(), game, frames }
    }
}

struct Inside {
    room: Room,
    /// None once this copy has let go of the room.
    queues: Option<HashMap<ConnectionId, Sender<FromSite>>>,
    saved: Saved,
}

pub(super) struct OpenRoom {
    pub id: String,
    pub code: String,
    inside: Mutex<Inside>,
}

impl OpenRoom {
    pub(super) fn new(id: String, code: String, mut room: Room) -> Self {
        let inside = Inside { saved: Saved::of(&mut room), room, queues: Some(HashMap::new()) };
        Self { id, code, inside: inside.into() }
    }

    fn inside(&self) -> MutexGuard<'_, Inside> {
        self.inside.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The messages for a new connection. The queue ends when the connection is to be closed.
    pub(super) fn add_queue(&self, id: ConnectionId) -> Receiver<FromSite> {
        let (sender, receiver) = channel(QUEUED_MESSAGES);
        if let Some(queues) = &mut self.inside().queues {
            queues.insert(id, sender);
        }
        receiver
    }

    pub(super) fn remove_queue(&self, id: ConnectionId) {
        if let Some(queues) = &mut self.inside().queues {
            queues.remove(&id);
        }
    }

    /// Changes the room, sends what it has to say, and starts any re-run that it asks for.
    pub(super) fn change(self: &Arc<Self>, site: &Arc<Site>, change: impl FnOnce(&mut Room)) {
        let mut inside = self.inside();
        let Inside { room, queues: Some(queues), .. } = &mut *inside else { return };
        change(room);
        for (id, message) in room.take_mail() {
            if queues.get(&id).is_some_and(|queue| queue.try_send(message).is_err()) {
                queues.remove(&id);
            }
        }
        if let Some(claim) = room.take_claim() {
            self.clone().judge(site.clone(), claim);
        }
    }

    fn judge(self: Arc<Self>, site: Arc<Site>, claim: Claim) {
        tokio::spawn(async move {
            let verdict = site.judge_room_game(claim).await;
            self.change(&site, |room| room.take_verdict(verdict));
        });
    }

    /// Closes every connection, and freezes the room as it stands.
    pub(super) fn let_go(&self) {
        self.inside().queues = None;
    }

    pub(super) fn is_closed(&self) -> bool {
        self.inside().room.is_closed()
    }

    /// What the database lacks, if that is worth storing now, and what it will then have.
    pub(super) fn unsaved(&self) -> Option<(RoomChange, Saved)> {
        let mut inside = self.inside();
        let Inside { room, queues, saved } = &mut *inside;
        let now = Saved::of(room);
        let is_a_new_game = now.game != saved.game;
        let from = if is_a_new_game { [0; 2] } else { saved.frames };
        let is_due =
            now.changes != saved.changes || now.frames[0] >= from[0] + UNSAVED_FRAMES || queues.is_none();
        if now == *saved || !is_due {
            return None;
        }
        let mut controls = Vec::new();
        if let Some((_, tracks)) = room.tracks() {
            for (seat, from) in from.into_iter().enumerate() {
                controls.extend(tracks.stretches(seat, from).map(|stretch| (seat, stretch)));
            }
        }
        let state = serde_json::to_string(room).expect("it is plain data");
        Some((RoomChange { id: self.id.clone(), state, game: now.game, is_a_new_game, controls }, now))
    }

    pub(super) fn note_saved(&self, saved: Saved) {
        self.inside().saved = saved;
    }
}
