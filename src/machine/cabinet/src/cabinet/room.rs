//! The calls of a host that [has sockets](crate::HostStatus::has_sockets).

use upright_online::{Invitation, NetEvent, Peer};

use super::Cabinet;
use crate::game::online;

impl Cabinet {
    /// Enters a room. `key` is the [key](Peer::key) of an earlier visit, to get its seat back.
    pub fn join_room(&mut self, invitation: Invitation, key: Option<String>) {
        online::join(&mut self.context, invitation, key);
    }

    /// Takes what came of an [`Effect::Net`](crate::Effect::Net).
    pub fn take_net_event(&mut self, event: NetEvent) {
        if let NetEvent::Cartridge(Some(rom)) = &event {
            self.context.library.keep_build(rom.clone());
        }
        if let Some(peer) = &mut self.context.room {
            peer.receive(event);
        }
    }

    /// Its place in a room, while that is open.
    pub fn room(&self) -> Option<&Peer> {
        self.context.room.as_ref().filter(|peer| peer.closed_because().is_none())
    }

    /// Pauses an online game, because no more frames will come for a while. The next frame tells the other player.
    ///
    /// Losing the keyboard does not do this, since two windows on one desktop could then never play each other.
    pub fn pause_online(&mut self) {
        if let Some(peer) = &mut self.context.room {
            peer.set_ready(false);
            peer.set_paused(true);
        }
    }
}
