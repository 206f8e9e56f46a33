//! The voice as a module of its own, so that it runs on the page's audio thread, where a slow frame
//! cannot starve it. Its exports take only numbers: that thread lacks what wasm-bindgen's glue needs.
//! ../page/voice.js calls them.

#![expect(unsafe_code, reason = "`no_mangle` names the exports")]

use std::cell::RefCell;
use std::sync::Arc;

use upright_board::{Music, Tune};
use upright_synth::Mixer;

struct State {
    mixer: Mixer,
    tune: Option<Arc<Tune>>,
    /// The next sound or tune, as JSON.
    inbox: Vec<u8>,
    samples: Vec<f32>,
}

thread_local! {
    static STATE: RefCell<Option<State>> = const { RefCell::new(None) };
}

fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    STATE.with_borrow_mut(|state| work(state.as_mut().expect("`voice_start` comes first")))
}

/// Makes a silent voice for `rate` samples a second, with the volume at nothing.
#[unsafe(no_mangle)]
pub extern "C" fn voice_start(rate: u32) {
    let mixer = Mixer::new(rate, 0, 0);
    STATE.set(Some(State { mixer, tune: None, inbox: Vec::new(), samples: Vec::new() }));
}

/// Where to write this many bytes of JSON, for [`voice_play`] or [`voice_tune`].
#[unsafe(no_mangle)]
pub extern "C" fn voice_inbox(length: usize) -> *mut u8 {
    with_state(|state| {
        state.inbox.resize(length, 0);
        state.inbox.as_mut_ptr()
    })
}

/// Offers the voice the sound in the inbox.
#[unsafe(no_mangle)]
pub extern "C" fn voice_play() {
    with_state(|state| {
        let sound = serde_json::from_slice(&state.inbox).expect("the machine wrote it");
        state.mixer.play(Arc::new(sound));
    });
}

/// Takes the tune in the inbox.
#[unsafe(no_mangle)]
pub extern "C" fn voice_tune() {
    with_state(|state| {
        state.tune = Some(Arc::new(serde_json::from_slice(&state.inbox).expect("the machine wrote it")));
    });
}

/// Says where in that tune this frame is. A pace of 0 stops it.
#[unsafe(no_mangle)]
pub extern "C" fn voice_music(pace: u16, position: u32) {
    with_state(|state| {
        if let Some(tune) = &state.tune {
            state.mixer.follow_music(Arc::clone(tune), Music::new(0, pace, position));
        }
    });
}

/// Fades out at once, the music too.
#[unsafe(no_mangle)]
pub extern "C" fn voice_stop() {
    with_state(|state| {
        state.mixer.stop_sound();
        state.mixer.stop_music();
    });
}

/// Sets the volume, and the music's own.
#[unsafe(no_mangle)]
pub extern "C" fn voice_volume(volume: u8, music: u8) {
    with_state(|state| {
        state.mixer.set_volume(volume, music);
    });
}

/// Makes the next `count` samples, and gives their address.
#[unsafe(no_mangle)]
pub extern "C" fn voice_render(count: usize) -> *const f32 {
    with_state(|state| {
        state.samples.resize(count, 0.0);
        state.mixer.render(&mut state.samples);
        state.samples.as_ptr()
    })
}
