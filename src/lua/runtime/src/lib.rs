//! A cartridge that runs the Lua game which `upright pack` has put in its memory.
//!
//! Three languages each have a part. `c` is Lua itself, with its errors. `src` has the exports, the memory, and
//! the *natives*: the board's functions, for Lua to call. `kit` is the Lua that makes the names in
//! ../definitions.lua of those, and calls the game.

#![expect(unsafe_code, reason = "it calls C, and is its own allocator")]

mod heap;
mod lua;
mod machine;
mod natives;
mod payload;

use std::ffi::{CStr, c_char};
use std::ptr;

use upright_board::PAGE;
use upright_board::Screen;
use upright_board::internal::{PORT, Port};

use self::lua::Answer;
use self::machine::{Phase, with_machine};

/// The packer looks for this name, so that it writes a payload only for a runtime that can read it.
#[unsafe(no_mangle)]
extern "C" fn upright_lua_payload_1() {}

#[unsafe(no_mangle)]
extern "C" fn upright_v2() -> *const u8 {
    #[cfg(target_family = "wasm")]
    upright_board::internal::let_the_host_draw();
    let port = Port::plug_in();
    machine::switch_on();
    lua::boot(natives::ALL, include_str!("../kit/boot.lua"));
    port
}

#[unsafe(no_mangle)]
extern "C" fn upright_info() -> *const c_char {
    lua::call(c"label", 0, 0).text().map_or(ptr::null(), CStr::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn upright_check() -> *const c_char {
    lua::call(c"check", 0, 0).text().map_or(ptr::null(), CStr::as_ptr)
}

#[unsafe(no_mangle)]
extern "C" fn upright_start() {
    play(c"start", 0, 0);
}

#[unsafe(no_mangle)]
extern "C" fn upright_step(controls: u32) {
    upright_step_together(controls, 0);
}

#[unsafe(no_mangle)]
extern "C" fn upright_step_together(first: u32, second: u32) {
    with_machine(|machine| machine.game.advance());
    play(c"step", first, second);
}

#[unsafe(no_mangle)]
extern "C" fn upright_join() {
    play(c"join", 0, 0);
}

#[unsafe(no_mangle)]
extern "C" fn upright_draw(calm: u32) -> *const u8 {
    paint(Screen::BOUNDS, calm, || lua::call(c"draw", 0, 0))
}

#[unsafe(no_mangle)]
extern "C" fn upright_page(page: u32, frame: u32, calm: u32) -> *const u8 {
    paint(PAGE, calm, || lua::call(c"page", page, frame))
}

#[unsafe(no_mangle)]
extern "C" fn upright_pilot() -> u32 {
    upright_pilot_together(0)
}

#[unsafe(no_mangle)]
extern "C" fn upright_pilot_together(seat: u32) -> u32 {
    on_a_snapshot(Phase::Looking, || lua::call(c"pilot", seat + 1, 0).integer() as u32)
}

#[unsafe(no_mangle)]
extern "C" fn upright_status() -> *const c_char {
    text_from_a_snapshot(Phase::Looking, c"status")
}

#[unsafe(no_mangle)]
extern "C" fn upright_summary() -> *const c_char {
    text_from_a_snapshot(Phase::Looking, c"summary")
}

#[unsafe(no_mangle)]
extern "C" fn upright_notes() -> *const c_char {
    text_from_a_snapshot(Phase::Drawing, c"notes")
}

#[unsafe(no_mangle)]
extern "C" fn upright_trace() -> *const c_char {
    lua::fault_text()
}

fn play(hook: &CStr, first: u32, second: u32) {
    lua::call(hook, first, second);
    with_machine(|machine| PORT.with_borrow_mut(|port| port.set_music(machine.game.music)));
}

fn paint(area: upright_board::Rect, calm: u32, draw: impl FnOnce() -> Answer) -> *const u8 {
    with_machine(|machine| machine.begin_picture(area, calm != 0));
    on_a_snapshot(Phase::Drawing, draw);
    with_machine(|machine| {
        PORT.with_borrow_mut(|port| port.set_palette(machine.screen.palette));
        machine.screen.slots().as_ptr()
    })
}

fn text_from_a_snapshot(phase: Phase, hook: &CStr) -> *const c_char {
    on_a_snapshot(phase, || lua::call(hook, 0, 0).text().map_or(ptr::null(), heap::keep_until_the_next_call))
}

/// Runs Lua, and then undoes all that it has done to the game. So only a start, a step or a join can change one.
fn on_a_snapshot<T>(phase: Phase, run: impl FnOnce() -> T) -> T {
    let snapshot = heap::Snapshot::take();
    with_machine(|machine| machine.phase = phase);
    lua::postpone_collection();
    let result = run();
    with_machine(|machine| machine.phase = Phase::Playing);
    // SAFETY: what Lua and the natives have allocated is reached only from the heap, and `result` is a plain number
    // or address.
    unsafe { snapshot.restore() };
    result
}
