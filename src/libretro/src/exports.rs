//! The functions that a front end calls. libretro.h says what each pointer must be.

#![expect(unsafe_code, reason = "these are C functions")]

use std::ffi::{c_char, c_uint, c_void};
use std::{ptr, slice};

use upright_board::{HEIGHT, SECOND, WIDTH};

use crate::abi::*;
use crate::front_end::{path_of, text_at};
use crate::guard::with_core;
use crate::outputs::SAMPLE_RATE;
use crate::retro_core::Core;
use crate::state;

#[unsafe(no_mangle)]
extern "C" fn retro_api_version() -> c_uint {
    API_VERSION
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_environment(callback: Option<Environment>) {
    with_core(|core| {
        core.front_end.environment = callback;
        core.front_end.introduce_the_core();
    });
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_video_refresh(callback: Option<VideoRefresh>) {
    with_core(|core| core.front_end.video_refresh = callback);
}

/// The core uses only the batch.
#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample(_: Option<AudioSample>) {}

#[unsafe(no_mangle)]
extern "C" fn retro_set_audio_sample_batch(callback: Option<AudioSampleBatch>) {
    with_core(|core| core.front_end.audio_sample_batch = callback);
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_poll(callback: Option<InputPoll>) {
    with_core(|core| core.front_end.input_poll = callback);
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_input_state(callback: Option<InputState>) {
    with_core(|core| core.front_end.input_state = callback);
}

#[unsafe(no_mangle)]
extern "C" fn retro_init() {}

#[unsafe(no_mangle)]
extern "C" fn retro_deinit() {
    with_core(Core::deinit);
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_info(into: *mut SystemInfo) {
    let info = SystemInfo {
        library_name: c"Upright".as_ptr(),
        library_version: concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast(),
        valid_extensions: c"upright|wasm".as_ptr(),
        need_fullpath: true,
        block_extract: false,
    };
    if !into.is_null() {
        // SAFETY: the front end gives a place for one.
        unsafe { into.write(info) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_get_system_av_info(into: *mut SystemAvInfo) {
    let (width, height) = (WIDTH as c_uint, HEIGHT as c_uint);
    let geometry = GameGeometry {
        base_width: width,
        base_height: height,
        max_width: width,
        max_height: height,
        aspect_ratio: 4.0 / 3.0,
    };
    let timing = SystemTiming { fps: SECOND.into(), sample_rate: SAMPLE_RATE.into() };
    if !into.is_null() {
        // SAFETY: the front end gives a place for one.
        unsafe { into.write(SystemAvInfo { geometry, timing }) };
    }
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_region() -> c_uint {
    REGION_NTSC
}

#[unsafe(no_mangle)]
extern "C" fn retro_set_controller_port_device(port: c_uint, device: c_uint) {
    with_core(|core| core.set_pad(port as usize, device != DEVICE_NONE));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_load_game(game: *const GameInfo) -> bool {
    // SAFETY: it is null or a game, whose path is null or a C string.
    let path = unsafe { game.as_ref().and_then(|game| text_at(game.path)) };
    with_core(|core| core.load(path.map(path_of).as_deref())).unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_load_game_special(_: c_uint, _: *const GameInfo, _: usize) -> bool {
    false
}

#[unsafe(no_mangle)]
extern "C" fn retro_unload_game() {
    with_core(Core::unload);
}

#[unsafe(no_mangle)]
extern "C" fn retro_reset() {
    with_core(Core::reset);
}

#[unsafe(no_mangle)]
extern "C" fn retro_run() {
    with_core(Core::run);
}

#[unsafe(no_mangle)]
extern "C" fn retro_serialize_size() -> usize {
    state::BYTES
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_serialize(data: *mut c_void, size: usize) -> bool {
    if data.is_null() || size < state::BYTES {
        return false;
    }
    // SAFETY: the front end gives this many bytes, which are zeroed before they are read.
    let into = unsafe {
        data.cast::<u8>().write_bytes(0, size);
        slice::from_raw_parts_mut(data.cast(), state::BYTES)
    };
    with_core(|core| core.save_state(into)).unwrap_or(false)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn retro_unserialize(data: *const c_void, size: usize) -> bool {
    // SAFETY: the front end gives this many bytes.
    let bytes: &[u8] = if data.is_null() { &[] } else { unsafe { slice::from_raw_parts(data.cast(), size) } };
    with_core(|core| core.load_state(bytes)).unwrap_or(false)
}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_reset() {}

#[unsafe(no_mangle)]
extern "C" fn retro_cheat_set(_: c_uint, _: bool, _: *const c_char) {}

/// The core writes its own files, so it has no memory for the front end to save.
#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_data(_: c_uint) -> *mut c_void {
    ptr::null_mut()
}

#[unsafe(no_mangle)]
extern "C" fn retro_get_memory_size(_: c_uint) -> usize {
    0
}
