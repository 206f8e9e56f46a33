//! What the page's scripts do for the machine. None of them may call back into it before returning.

use upright_picture::Picture;
use upright_picture::passes::{Layout, PICTURE_SIZE, Pass, glow};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface Speaker {
  play(sound: Uint8Array): void;
  stop(): void;
  setTune(tune: Uint8Array): void;
  /** A pace of 0 stops the music. */
  followMusic(pace: number, position: number): void;
  setVolume(volume: number, music: number): void;
}
/** The arrays last only until it returns. `glow` is empty but for the CRT. */
export interface Monitor {
  show(rgba: Uint8Array, glow: Uint8Array, place: Float32Array, corners: Float32Array): void;
}
export interface Page {
  save(): void;
  ask(request: string, body: Uint8Array | undefined): void;
  openSocket(url: string): void;
  sendOnSocket(text: string): void;
  closeSocket(): void;
  fetchRoomCartridge(url: string): void;
  install(id: string, file: Uint8Array<ArrayBuffer>): void;
  readReplay(name: string): void;
  rumble(pad: number): void;
  setFullscreen(wanted: boolean): void;
  showPanel(labels: string): void;
  showSignInForm(open: boolean, complaint: string | undefined): void;
  saveScreenshot(rgb: Uint8Array): void;
}
export interface Transaction {
  read(name: string): string | undefined;
  names(): string[];
  write(name: string, text: string): void;
  writeBytes(name: string, bytes: Uint8Array): void;
  remove(name: string): void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log_error(message: &str);

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);

    #[wasm_bindgen(typescript_type = "Speaker")]
    pub type Speaker;
    #[wasm_bindgen(method)]
    pub fn play(this: &Speaker, sound: Vec<u8>);
    #[wasm_bindgen(method, js_name = setTune)]
    pub fn set_tune(this: &Speaker, tune: Vec<u8>);
    #[wasm_bindgen(method, js_name = followMusic)]
    pub fn follow_music(this: &Speaker, pace: u16, position: u32);
    #[wasm_bindgen(method)]
    pub fn stop(this: &Speaker);
    #[wasm_bindgen(method, js_name = setVolume)]
    pub fn set_volume(this: &Speaker, volume: u8, music: u8);

    #[wasm_bindgen(typescript_type = "Monitor")]
    pub type Monitor;
    #[wasm_bindgen(method)]
    fn show(this: &Monitor, rgba: &[u8], glow: &[u8], place: &[f32], corners: &[f32]);

    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;
    #[wasm_bindgen(method)]
    pub fn save(this: &Page);
    #[wasm_bindgen(method)]
    pub fn ask(this: &Page, request: &str, body: Option<Vec<u8>>);
    #[wasm_bindgen(method, js_name = openSocket)]
    pub fn open_socket(this: &Page, url: &str);
    #[wasm_bindgen(method, js_name = sendOnSocket)]
    pub fn send_on_socket(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = closeSocket)]
    pub fn close_socket(this: &Page);
    #[wasm_bindgen(method, js_name = fetchRoomCartridge)]
    pub fn fetch_room_cartridge(this: &Page, url: &str);
    #[wasm_bindgen(method)]
    pub fn install(this: &Page, id: &str, file: Vec<u8>);
    #[wasm_bindgen(method, js_name = readReplay)]
    pub fn read_replay(this: &Page, name: &str);
    #[wasm_bindgen(method)]
    pub fn rumble(this: &Page, pad: u32);
    #[wasm_bindgen(method, js_name = setFullscreen)]
    pub fn set_fullscreen(this: &Page, wanted: bool);
    #[wasm_bindgen(method, js_name = showPanel)]
    pub fn show_panel(this: &Page, labels: &str);
    #[wasm_bindgen(method, js_name = showSignInForm)]
    pub fn show_sign_in_form(this: &Page, open: bool, complaint: Option<String>);
    #[wasm_bindgen(method, js_name = saveScreenshot)]
    pub fn save_screenshot(this: &Page, rgb: Vec<u8>);

    #[wasm_bindgen(typescript_type = "Transaction")]
    pub type Transaction;
    #[wasm_bindgen(method, js_name = read)]
    pub fn read_text(this: &Transaction, name: &str) -> Option<String>;
    #[wasm_bindgen(method, js_name = names)]
    pub fn all_names(this: &Transaction) -> Vec<String>;
    #[wasm_bindgen(method, js_name = write)]
    pub fn write_text(this: &Transaction, name: &str, text: &str);
    #[wasm_bindgen(method, js_name = writeBytes)]
    pub fn write_file(this: &Transaction, name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method, js_name = remove)]
    pub fn remove_file(this: &Transaction, name: &str);
}

pub fn random_seed() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}

/// A picture's pixels, as a canvas takes them.
pub struct Pixels(Vec<u8>);

impl Default for Pixels {
    fn default() -> Self {
        Self(vec![0; PICTURE_SIZE.0 * PICTURE_SIZE.1 * 4])
    }
}

impl Pixels {
    /// Shows a picture through one of the passes, or else as it is.
    pub fn show(&mut self, picture: &Picture, through: Option<(Pass, Layout)>, monitor: &Monitor) {
        picture.write_rgba(&mut self.0);
        let Some((pass, layout)) = through else { return monitor.show(&self.0, &[], &[], &[]) };
        let glow = if pass == Pass::Crt { glow(picture) } else { Vec::new() };
        let quads = pass.quads(picture, layout);
        monitor.show(&self.0, &glow, layout.place().as_flattened(), quads.as_flattened().as_flattened());
    }
}
