//! The whole cabinet: switches it on, steps it, and carries out its effects.

use std::collections::BTreeMap;

use serde_json::json;
use upright_cabinet::{Cabinet, Destination, Effect, Installed, SignInForm, Startup, Venue};
use upright_client::{Body, Request};
use upright_online::NetOrder;
use upright_panel::PadName;
use upright_picture::passes::{Layout, Pass};
use upright_protocol::routes::REPLAY_TYPE;
use upright_store::FrameChanges;
use wasm_bindgen::prelude::*;

use crate::audio::Audio;
use crate::devices::{Monitor, Page, Pixels, Speaker, Transaction, log_error, random_seed};
use crate::store::{self, Store};
use crate::visit::Visit;
use crate::{Cartridges, OpenReplay, to_json};

/// The cabinet, with the page for its host.
#[wasm_bindgen]
pub struct Machine {
    pub(crate) cabinet: Cabinet,
    /// By their index in the Gamepad API.
    pub(crate) pads: BTreeMap<u32, PadName>,
    /// The size of the canvas, in the display's own pixels.
    canvas: [u32; 2],
    visit: Visit,
    store: Store,
    page: Page,
    audio: Audio,
    pixels: Pixels,
    /// What the touch controls are labelled for.
    labels: Option<upright_board::Panel>,
}

#[wasm_bindgen]
impl Machine {
    /// Switches it on, with no cartridges as yet. `visit` is JSON, and `stored` is what the browser has kept, or
    /// else `refusal` is why not.
    #[wasm_bindgen(constructor)]
    pub fn new(
        visit: &str,
        stored: &Transaction,
        refusal: Option<String>,
        page: Page,
        speaker: Speaker,
    ) -> Result<Self, JsError> {
        let visit: Visit = serde_json::from_str(visit)?;
        let loaded = store::load(stored, visit.defaults());

        let mut startup = Startup::new(Vec::new(), random_seed);
        startup.venue = Venue::Web;
        startup.settings = loaded.settings;
        startup.records = loaded.records;
        startup.host.sound = Ok("at the first touch".into());
        startup.host.controls = Ok("keys, pads and touch".into());
        startup.host.has_sockets = true;
        startup.host.takes_cartridges = true;
        startup.host.is_loading_cartridges = true;
        startup.host.stored_data = match refusal.or(loaded.problem) {
            Some(cause) => Err(cause),
            None => Ok("in this browser".into()),
        };
        Ok(Self {
            cabinet: Cabinet::new(startup),
            pads: BTreeMap::new(),
            canvas: [0; 2],
            visit,
            store: Store::default(),
            page,
            audio: Audio::new(speaker),
            pixels: Pixels::default(),
            labels: None,
        })
    }

    /// Puts the cartridges in the menu. The self-test waits on until [`Self::follow_link`].
    #[wasm_bindgen(js_name = plugInAll)]
    pub fn plug_in_all(&mut self, Cartridges { rack }: &Cartridges) {
        for rom in rack.roms() {
            self.cabinet.plug_in(Installed::from_rack(rack, rom));
        }
    }

    /// Ends the wait for cartridges. It goes to the game with this id, or else to any that the address names, with
    /// the address's options.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&mut self, cartridges: &Cartridges, id: Option<String>) -> Result<(), JsError> {
        self.cabinet.host_status().is_loading_cartridges = false;
        self.visit
            .follow_link(id.as_deref(), &cartridges.rack, &mut self.cabinet)
            .map_err(|cause| JsError::new(&cause))
    }

    /// Plays one frame, and gives the bits of the switches that are closed.
    pub fn step(&mut self) -> u16 {
        let controls = self.cabinet.read_panel();
        let effects: Vec<_> = self.cabinet.frame(&controls).effects.collect();
        self.audio.set_volume(self.cabinet.volume(), self.cabinet.settings().sound.music);
        self.carry_out_frame(effects);
        let labels = self.cabinet.labels_in_play();
        if labels != self.labels.as_ref() {
            self.page.show_panel(&to_json(&labels));
            self.labels = labels.cloned();
        }
        controls.seats[0].bits()
    }

    /// Carries out all the effects of one frame. Its changes are stored together.
    fn carry_out_frame(&mut self, effects: Vec<Effect>) {
        let mut changes = Vec::new();
        for effect in effects {
            self.carry_out(effect, &mut changes);
        }
        if !changes.is_empty() {
            self.store.record(changes);
            self.page.save();
        }
    }

    fn carry_out(&mut self, effect: Effect, changes: &mut FrameChanges) {
        match effect {
            Effect::Sound(sound) => self.audio.play(&sound),
            Effect::Silence => self.audio.silence(),
            Effect::Music(tune, music) => self.audio.play_music(tune, music),
            Effect::MusicOff => self.audio.stop_music(),
            Effect::Rumble(names) => {
                for (&index, _) in self.pads.iter().filter(|(_, name)| names.contains(name)) {
                    self.page.rumble(index);
                }
            }
            Effect::Record(change, replay) => changes.push((change, replay)),
            Effect::ReadReplay(name) => self.page.read_replay(&name),
            Effect::Settings(change) => {
                if change.after.picture.fullscreen != change.before.picture.fullscreen {
                    self.page.set_fullscreen(change.after.picture.fullscreen);
                }
                self.store.change_settings(*change);
                self.page.save();
            }
            Effect::Ask(request) => self.ask(request),
            Effect::Net(NetOrder::Open(url)) => self.page.open_socket(&url),
            Effect::Net(NetOrder::Send(text)) => self.page.send_on_socket(&text),
            Effect::Net(NetOrder::Close) => self.page.close_socket(),
            Effect::Net(NetOrder::FetchCartridge(url)) => self.page.fetch_room_cartridge(&url),
            Effect::Install(id, file) => self.page.install(&id, file),
            Effect::SignInForm(SignInForm::Open) => self.page.show_sign_in_form(true, None),
            Effect::SignInForm(SignInForm::Refused(cause)) => self.page.show_sign_in_form(true, Some(cause)),
            Effect::SignInForm(SignInForm::Closed) => self.page.show_sign_in_form(false, None),
            Effect::Screenshot(rgb) => self.page.save_screenshot(rgb),
            Effect::Fault(id, fault, _) => log_error(&format!("ROM ERROR in {id}: {fault}")),
            // Only an author's cabinet logs.
            Effect::Log(_) => {}
            // A page has no program to quit, and the cabinet offers none.
            Effect::SwitchOff => {}
        }
    }

    fn ask(&self, Request { id, method, url, token, body }: Request) {
        let (content_type, bytes, stored_replay) = match body {
            Body::None => (None, None, None),
            Body::Json(text) => (Some("application/json"), Some(text.into_bytes()), None),
            Body::Replay(bytes) => (Some(REPLAY_TYPE), Some(bytes.to_vec()), None),
            Body::StoredReplay(name) => (Some(REPLAY_TYPE), self.unsaved_replay(&name), Some(name)),
        };
        let request = json!({
            "id": id, "method": method.as_str(), "url": url, "token": token,
            "contentType": content_type, "storedReplay": stored_replay,
        });
        self.page.ask(&request.to_string(), bytes);
    }

    /// Says how large the canvas is, in the display's own pixels.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.canvas = [width, height];
    }

    pub(crate) fn layout(&self) -> Layout {
        Layout::of(self.canvas, &self.cabinet.settings().picture)
    }

    /// Shows the latest frame.
    pub fn draw(&mut self, monitor: &Monitor, has_shaders: bool) {
        let pass = Pass::chosen(self.canvas, &self.cabinet.settings().picture);
        let through = has_shaders.then_some((pass, self.layout()));
        self.pixels.show(self.cabinet.picture(), through, monitor);
    }

    /// The JSON that `upright capture` prints.
    pub fn status(&mut self) -> String {
        to_json(&self.cabinet.outcome())
    }

    /// Whether a game or a replay is running.
    #[wasm_bindgen(js_name = inPlay)]
    pub fn in_play(&self) -> bool {
        self.cabinet.in_play()
    }

    /// Whether the visitor would lose nothing by being taken to another game.
    #[wasm_bindgen(js_name = isBetweenGames)]
    pub fn is_between_games(&self) -> bool {
        self.cabinet.is_between_games()
    }

    /// The file that it asked the page to install is now the cartridge with this id.
    pub fn installed(&mut self, cartridges: &Cartridges, id: &str) {
        self.cabinet.take_cartridge(cartridges.rack.find(id).cloned().map_err(|error| error.to_string()));
    }

    /// That file is no cartridge.
    #[wasm_bindgen(js_name = installFailed)]
    pub fn install_failed(&mut self, cause: String) {
        self.cabinet.take_cartridge(Err(cause));
    }

    /// Puts one of the cartridges in the menu, and goes there if `shows_it`.
    #[wasm_bindgen(js_name = plugIn)]
    pub fn plug_in(&mut self, cartridges: &Cartridges, id: &str, shows_it: bool) -> Result<(), JsError> {
        let cartridge =
            self.cabinet.plug_in(Installed::from_rack(&cartridges.rack, cartridges.rack.find(id)?));
        if shows_it {
            self.cabinet.go_to(cartridge, Destination::Menu);
        }
        Ok(())
    }

    /// Shows a replay.
    pub fn watch(&mut self, OpenReplay { rom, playback }: OpenReplay) {
        let cartridge = match self.cabinet.cartridge(&rom.info().id) {
            Some(cartridge) => cartridge,
            None => self.cabinet.plug_in(Installed::new(rom)),
        };
        self.cabinet.go_to(cartridge, Destination::Replay(Box::new(playback)));
    }

    /// Writes what has changed into the store as it now stands. Says whether anything had.
    pub fn save(&mut self, transaction: &Transaction) -> Result<bool, JsError> {
        self.store.write(transaction).map_err(|cause| JsError::new(&cause))
    }

    /// The transaction of [`Self::save`] has gone through.
    pub fn saved(&mut self) {
        if let Some(written) = self.store.written() {
            self.cabinet.replace_records(written.records);
            if written.has_unpaid_game {
                self.cabinet.cancel_unpaid_game();
            }
        }
    }

    /// The names of the replays of scores that an earlier version stored, which may be on the wrong table.
    #[wasm_bindgen(js_name = replaysToSortBy)]
    pub fn replays_to_sort_by(&self) -> Vec<String> {
        self.cabinet.records().replays_to_sort_by().into_iter().map(String::from).collect()
    }

    /// Takes one of those, for the next [`Self::save`]. A damaged one leaves its scores where they are.
    #[wasm_bindgen(js_name = sortBy)]
    pub fn sort_by(&mut self, cartridges: &Cartridges, name: String, replay: &[u8]) {
        if let Ok(replay) = upright_rack::Replay::from_bytes(replay) {
            self.store.sort_by(name, replay, &cartridges.rack);
        }
    }

    /// The hashes of the cartridge files that have saved games.
    #[wasm_bindgen(js_name = buildsOfSavedGames)]
    pub fn builds_of_saved_games(&self) -> Vec<String> {
        self.cabinet.records().saved.games.iter().filter_map(|saved| saved.rom_hash.clone()).collect()
    }

    /// The names of the replays on the tables, and of those that wait for the site.
    pub fn replays(&self) -> Vec<String> {
        self.cabinet.records().replays_of_finished_games().into_iter().map(String::from).collect()
    }

    /// The score of one of those, if the records have it.
    #[wasm_bindgen(js_name = scoreOf)]
    pub fn score_of(&self, name: &str) -> Option<u32> {
        self.cabinet.records().score_of(name)
    }

    /// One of those that the store has not taken.
    #[wasm_bindgen(js_name = unsavedReplay)]
    pub fn unsaved_replay(&self, name: &str) -> Option<Vec<u8>> {
        self.store.unsaved_replay(name).map(<[u8]>::to_vec)
    }

    /// The replay of the last game that was played to its end.
    #[wasm_bindgen(js_name = lastGame)]
    pub fn last_game(&mut self) -> Option<Vec<u8>> {
        self.cabinet.last_game().map(|replay| replay.to_bytes())
    }
}
