//! What the page tells the machine: keys, mouse, touch and pads, the date, and the site's replies.

use upright_board::Controls;
use upright_client::{Credentials, Failure, Reply, Response};
use upright_panel::{Command, Event, MouseButton, Pad};
use wasm_bindgen::prelude::*;

use crate::Machine;

const GONE: &str = "this browser no longer has it";

#[wasm_bindgen]
impl Machine {
    fn handle(&mut self, event: Event) {
        self.cabinet.panel().handle(event);
    }

    /// From a `KeyboardEvent`.
    #[wasm_bindgen(js_name = keyDown)]
    pub fn key_down(&mut self, code: &str, key: &str, repeat: bool) {
        self.handle(Event::key_down(code, key, repeat));
    }

    /// From a `KeyboardEvent`.
    #[wasm_bindgen(js_name = keyUp)]
    pub fn key_up(&mut self, code: &str) {
        self.handle(Event::key_up(code));
    }

    /// From a `MouseEvent`.
    #[wasm_bindgen(js_name = mouseButton)]
    pub fn mouse_button(&mut self, button: usize, held: bool) {
        if let Some(&button) = [MouseButton::Left, MouseButton::Middle, MouseButton::Right].get(button) {
            self.handle(Event::Mouse(button, held));
        }
    }

    /// Where the mouse is, in the canvas's pixels.
    #[wasm_bindgen(js_name = pointAt)]
    pub fn point_at(&mut self, x: f32, y: f32) {
        let in_picture = self.layout().to_picture([x, y], self.cabinet.settings().picture.crt);
        let on_screen = self.cabinet.picture().to_screen(in_picture);
        self.cabinet.panel().point_at(on_screen);
    }

    /// The bits of the switches that the on-screen panel holds now.
    pub fn touch(&mut self, held: u16) {
        self.handle(Event::Touch(Controls::from_bits(held)));
    }

    /// From a `Gamepad`.
    #[wasm_bindgen(js_name = plugPad)]
    pub fn plug_pad(&mut self, index: u32, id: &str, is_standard: bool, has_motor: bool) {
        let mut pad = Pad::from_gamepad_api(id, index, is_standard);
        pad.has_motor = has_motor;
        self.pads.insert(index, pad.name().clone());
        self.handle(Event::Plugged(vec![pad]));
    }

    /// The pad at this index has gone.
    #[wasm_bindgen(js_name = unplugPad)]
    pub fn unplug_pad(&mut self, index: u32) {
        if let Some(name) = self.pads.remove(&index) {
            self.handle(Event::Unplugged(name));
        }
    }

    /// One of a pad's `buttons` has changed.
    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&mut self, index: u32, button: u32, held: bool) {
        self.handle(Event::Button(self.pads[&index].clone(), button + 1, held));
    }

    /// One of a pad's `axes` has changed.
    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&mut self, index: u32, axis: u32, value: f32) {
        self.handle(Event::Axis(self.pads[&index].clone(), axis, value));
    }

    /// The player has turned to something else. It pauses a game, and lets go of the keys.
    pub fn interrupt(&mut self) {
        for focused in [true, false, true] {
            self.handle(Event::Focus(focused));
        }
    }

    /// As the Esc key.
    pub fn back(&mut self) {
        self.handle(Event::Command(Command::Back));
    }

    /// As the F8 key.
    pub fn mute(&mut self) {
        self.handle(Event::Command(Command::Mute));
    }

    /// The browser has entered or left full screen.
    #[wasm_bindgen(js_name = noteFullscreen)]
    pub fn note_fullscreen(&mut self, is_full: bool) {
        self.cabinet.adjust(|settings| settings.picture.fullscreen = is_full);
    }

    /// The local date, as `2026-06-01`.
    #[wasm_bindgen(js_name = setToday)]
    pub fn set_today(&mut self, date: &str) {
        let today = &mut self.cabinet.host_status().today;
        *today = date.parse().unwrap_or(*today);
    }

    /// Whether the sound is turned off.
    #[wasm_bindgen(js_name = isMuted)]
    pub fn is_muted(&self) -> bool {
        self.cabinet.settings().sound.mute
    }

    /// Fails the self-test's line for sound.
    #[wasm_bindgen(js_name = soundFailed)]
    pub fn sound_failed(&mut self, cause: String) {
        self.cabinet.host_status().sound = Err(cause);
    }

    /// What the sign-in form holds. With initials, it signs up first.
    #[wasm_bindgen(js_name = signIn)]
    pub fn sign_in(&mut self, name: String, password: String, initials: Option<String>) {
        self.cabinet.sign_in(Credentials { name, password, initials });
    }

    /// The site's response to a request.
    pub fn answer(&mut self, id: u32, status: u16, content_type: String, retry_after: String, body: Vec<u8>) {
        let body = if body.len() <= Response::MAX_BYTES { body } else { Vec::new() };
        self.cabinet.answer(Reply { id, answer: Ok(Response { status, content_type, retry_after, body }) });
    }

    /// A request got no response.
    #[wasm_bindgen(js_name = networkFailed)]
    pub fn network_failed(&mut self, id: u32, cause: String) {
        self.cabinet.answer(Reply { id, answer: Err(Failure::Network(cause)) });
    }

    /// The stored replay that it asked for, if the store has it.
    #[wasm_bindgen(js_name = takeReplay)]
    pub fn take_replay(&mut self, name: &str, file: Option<Vec<u8>>) {
        self.cabinet.take_replay(name, file.ok_or_else(|| GONE.into()));
    }

    /// The replay that a request was to carry is not in the store.
    #[wasm_bindgen(js_name = replayIsGone)]
    pub fn replay_is_gone(&mut self, id: u32) {
        self.cabinet.answer(Reply { id, answer: Err(Failure::Store(GONE.into())) });
    }
}
