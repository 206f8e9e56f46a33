//! Online play: what page/room.js tells the machine of its WebSocket, and asks of the room.

use serde_json::json;
use upright_online::{Invitation, NetEvent};
use wasm_bindgen::prelude::*;

use crate::{CompiledFile, Machine};

#[wasm_bindgen]
impl Machine {
    /// Enters a room on the site that served the page. `key` is that of an earlier visit, to get its seat back.
    #[wasm_bindgen(js_name = joinRoom)]
    pub fn join_room(&mut self, site: &str, room: &str, key: Option<String>) -> Result<(), JsError> {
        self.cabinet.join_room(Invitation::new(site, room).map_err(|cause| JsError::new(&cause))?, key);
        Ok(())
    }

    /// The `id`, `link` and `key` of the room that it is in, as JSON. It is `null` while it enters one.
    pub fn room(&self) -> Option<String> {
        let peer = self.cabinet.room()?;
        let room =
            |link: Invitation| json!({ "id": link.room(), "link": link.to_string(), "key": peer.key() });
        Some(json!(peer.invitation().map(room)).to_string())
    }

    /// The WebSocket is open.
    #[wasm_bindgen(js_name = socketOpened)]
    pub fn socket_opened(&mut self) {
        self.cabinet.take_net_event(NetEvent::Opened);
    }

    /// It has brought a message.
    #[wasm_bindgen(js_name = socketText)]
    pub fn socket_text(&mut self, text: String) {
        self.cabinet.take_net_event(NetEvent::Text(text));
    }

    /// It has closed, or could not be opened.
    #[wasm_bindgen(js_name = socketClosed)]
    pub fn socket_closed(&mut self) {
        self.cabinet.take_net_event(NetEvent::Closed);
    }

    /// The cartridge of the room's game, if it could be fetched.
    #[wasm_bindgen(js_name = takeRoomCartridge)]
    pub fn take_room_cartridge(&mut self, file: Option<CompiledFile>) {
        self.cabinet.take_net_event(NetEvent::Cartridge(file.and_then(|file| file.rom().ok())));
    }

    /// The tab is hidden, or is closing. The next step pauses an online game for both players.
    #[wasm_bindgen(js_name = pauseOnline)]
    pub fn pause_online(&mut self) {
        self.cabinet.pause_online();
    }
}
