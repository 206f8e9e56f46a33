//! A WebAssembly cartridge's port. docs/reference/wasm-interface.md gives its fields.

use std::cell::RefCell;
use std::panic::{self, PanicHookInfo};

use crate::{Music, Palette, Record};

/// The block that the cabinet reads and writes between calls.
#[repr(C)]
pub struct Port {
    pub seed: u64,
    pub players: u32,
    pub mode: u32,
    pub options: [i64; 32],
    pub cues: u64,
    pub rumble: u32,
    pub scores: [u32; 2],
    pub player: u32,
    pub over: u32,
    pub aims: u32,
    pub aim_from: [i32; 2],
    pub palette: [u8; 16],
    last_words: [u8; 184],
    pub revision: u32,
    pub hand_over: u32,
    pub first_chapter: u32,
    pub chapter: u32,
    /// 0 with no record, 1 while it stands, and 2 once it is beaten.
    pub record_state: u32,
    pub record: u32,
    pub beaten_for: u32,
    /// A place in the label's tunes plus one, or 0 for silence.
    pub tune: u32,
    pub pace: u32,
    pub position: u32,
    pub life_lost: u32,
    reserved: [u8; 84],
}

const _: () = assert!(size_of::<Port>() == 640);

thread_local! {
    /// Apart from the socket, which is borrowed when a panic needs the port.
    pub static PORT: RefCell<Port> = const {
        RefCell::new(Port {
            seed: 0,
            players: 0,
            mode: 0,
            options: [0; 32],
            cues: 0,
            rumble: 0,
            scores: [0; 2],
            player: 0,
            over: 0,
            aims: 0,
            aim_from: [0; 2],
            palette: [0; 16],
            last_words: [0; 184],
            revision: 0,
            hand_over: 0,
            first_chapter: 0,
            chapter: 0,
            record_state: 0,
            record: 0,
            beaten_for: 0,
            tune: 0,
            pace: 0,
            position: 0,
            life_lost: 0,
            reserved: [0; 84],
        })
    };
}

impl Port {
    /// Gives the port's address, and has a panic leave its message there.
    pub fn plug_in() -> *const u8 {
        panic::set_hook(Box::new(leave_last_words));
        PORT.with(RefCell::as_ptr).cast()
    }

    pub fn record(&self) -> Option<Record> {
        let beaten_for = (self.record_state == 2).then_some(self.beaten_for);
        (self.record_state != 0).then(|| Record::new(self.record, beaten_for))
    }

    pub fn set_palette(&mut self, palette: Palette) {
        self.palette = palette.0.map(|color| color.0);
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        self.tune = music.map_or(0, |music| u32::from(music.tune) + 1);
        self.pace = music.map_or(0, |music| music.pace.into());
        self.position = music.map_or(0, |music| music.position);
    }
}

/// A panic ends in a bare trap, so its message is left where the cabinet will look.
fn leave_last_words(panic: &PanicHookInfo) {
    let message = panic.payload_as_str().unwrap_or("no reason given");
    let words = panic.location().map_or(message.into(), |place| {
        let file = place.file().rsplit(['/', '\\']).next().unwrap_or_default();
        format!("{message} ({file}:{})", place.line())
    });
    PORT.with_borrow_mut(|port| {
        let length = words.floor_char_boundary(port.last_words.len());
        port.last_words[..length].copy_from_slice(&words.as_bytes()[..length]);
    });
}
