//! Makes a WebAssembly cartridge of any [`Cartridge`]. docs/reference/wasm-interface.md gives the interface.

use std::ffi::{CString, c_char};
use std::ptr;

use serde::Serialize;

use crate::port::{PORT, Port};
use crate::{Cartridge, Controls, Events, Info, Screen, Seats, Setup};

/// Exports a [`Cartridge`], so that its crate, built as a `cdylib` for `wasm32-unknown-unknown`, is a
/// file for the roms folder. Use it once in a crate: `upright_board::export!(MyGame);`.
///
/// It exports version 2 of the interface. On other targets it exports nothing, so the crate can still be tested there.
///
/// `upright_board::export!(MyGame, host_draws);` has the cabinet draw sprites, tiles, text and shapes: the same
/// pixels, many times as fast.
#[macro_export]
macro_rules! export {
    ($cartridge:ty) => {
        $crate::export! { @socket $cartridge; plug_in }
    };
    ($cartridge:ty, host_draws) => {
        $crate::export! { @socket $cartridge; plug_in_to_draw }
    };
    (@socket $cartridge:ty; $plug_in:ident) => {
        const _: () = {
            ::std::thread_local!(static SOCKET: ::std::cell::RefCell<$crate::Socket<$cartridge>> = ::std::default::Default::default());
            $crate::export! { @functions SOCKET
                upright_v2 => $plug_in() -> *const u8;
                upright_info => info() -> *const ::std::ffi::c_char;
                upright_check => check() -> *const ::std::ffi::c_char;
                upright_start => start() -> ();
                upright_step => step(controls) -> ();
                upright_step_together => step_together(first, second) -> ();
                upright_join => join() -> ();
                upright_draw => draw(calm) -> *const u8;
                upright_page => page(page, frame, calm) -> *const u8;
                upright_pilot => pilot() -> u32;
                upright_pilot_together => pilot_together(seat) -> u32;
                upright_summary => summary() -> *const ::std::ffi::c_char;
                upright_status => status() -> *const ::std::ffi::c_char;
            }
        };
    };
    (@functions $socket:ident $($name:ident => $method:ident($($argument:ident),*) -> $result:ty;)+) => {$(
        // A fixed symbol name is unsafe only if something else takes it, and these bear our prefix.
        #[allow(unsafe_code, dead_code)]
        #[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
        extern "C" fn $name($($argument: u32),*) -> $result {
            $socket.with_borrow_mut(|socket| socket.$method($($argument),*))
        }
    )+};
}

/// What [`export!`] keeps between calls, with one method for each export.
#[doc(hidden)]
pub struct Socket<C: Cartridge> {
    game: Option<C>,
    pilots: [C::Pilot; 2],
    screen: Screen,
    /// The last JSON text, kept for the cabinet to read.
    text: CString,
}

impl<C: Cartridge> Default for Socket<C> {
    fn default() -> Self {
        Self { game: None, pilots: Default::default(), screen: Screen::default(), text: CString::default() }
    }
}

const STARTED: &str = "the cabinet calls upright_start first";

impl<C: Cartridge> Socket<C> {
    pub fn plug_in(&mut self) -> *const u8 {
        Port::plug_in()
    }

    pub fn plug_in_to_draw(&mut self) -> *const u8 {
        #[cfg(target_family = "wasm")]
        crate::host::let_the_host_draw();
        self.plug_in()
    }

    pub fn info(&mut self) -> *const c_char {
        self.json(&C::info())
    }

    pub fn check(&mut self) -> *const c_char {
        match C::check(&setup(&C::info())) {
            Ok(()) => ptr::null(),
            Err(objection) => self.json(&objection),
        }
    }

    pub fn start(&mut self) {
        let game = self.game.insert(C::new(&setup(&C::info())));
        report(game, Events::default());
    }

    pub fn step(&mut self, controls: u32) {
        self.advance(|game, events| game.step(Controls::from_bits(controls as u16), events));
    }

    pub fn step_together(&mut self, first: u32, second: u32) {
        let seats: Seats = [first, second].map(|bits| Controls::from_bits(bits as u16));
        self.advance(|game, events| game.step_together(seats, events));
    }

    fn advance(&mut self, step: impl FnOnce(&mut C, &mut Events)) {
        let game = self.game.as_mut().expect(STARTED);
        let mut events = Events::default();
        step(game, &mut events);
        report(game, events);
    }

    pub fn join(&mut self) {
        let game = self.game.as_mut().expect(STARTED);
        game.join();
        report(game, Events::default());
    }

    pub fn draw(&mut self, calm: u32) -> *const u8 {
        self.paint(calm, C::draw)
    }

    pub fn page(&mut self, page: u32, frame: u32, calm: u32) -> *const u8 {
        self.paint(calm, |game, screen| {
            screen.clipped(crate::PAGE, |screen| game.draw_page(page as usize, frame, screen))
        })
    }

    pub fn pilot(&mut self) -> u32 {
        self.game.as_ref().expect(STARTED).pilot(&mut self.pilots[0]).bits().into()
    }

    pub fn pilot_together(&mut self, seat: u32) -> u32 {
        let game = self.game.as_ref().expect(STARTED);
        game.pilot_together(seat as usize, &mut self.pilots[seat as usize]).bits().into()
    }

    pub fn status(&mut self) -> *const c_char {
        self.json(&self.game.as_ref().expect(STARTED).status())
    }

    pub fn summary(&mut self) -> *const c_char {
        self.json(&self.game.as_ref().expect(STARTED).summary())
    }

    fn json(&mut self, value: &impl Serialize) -> *const c_char {
        self.text =
            CString::new(serde_json::to_vec(value).expect("it is plain data")).expect("JSON escapes NUL");
        self.text.as_ptr()
    }

    fn paint(&mut self, calm: u32, draw: impl FnOnce(&C, &mut Screen)) -> *const u8 {
        self.screen.clear();
        self.screen.calm = calm != 0;
        self.screen.record = PORT.with_borrow(Port::record);
        draw(self.game.as_ref().expect(STARTED), &mut self.screen);
        PORT.with_borrow_mut(|port| port.set_palette(self.screen.palette));
        self.screen.slots().as_ptr()
    }
}

fn setup(info: &Info) -> Setup {
    PORT.with_borrow(|port| {
        let mode = &info.modes[port.mode as usize].name;
        let mut setup = Setup::new(info, port.seed).in_mode(mode).for_players(port.players as u8);
        setup.chapter = port.first_chapter;
        setup.revision = port.revision;
        for (spec, value) in info.options.iter().zip(port.options) {
            setup = setup.with(&spec.key, value);
        }
        setup
    })
}

fn report(game: &impl Cartridge, events: Events) {
    let (progress, chapter) = (game.progress(), game.chapter());
    let aim_from = progress.aim_from.unwrap_or_default();
    let music = game.music();
    PORT.with_borrow_mut(|port| {
        port.cues = events.cues().map(|cue| cue.bit()).sum();
        port.rumble = u32::from(events.rumbles_seat(0)) | u32::from(events.rumbles_seat(1)) << 1;
        port.hand_over = events.hands_over().into();
        port.life_lost = events.life_lost().into();
        port.chapter = chapter;
        port.scores = progress.scores;
        port.player = progress.player.into();
        port.over = progress.over.into();
        port.aims = progress.aim_from.is_some().into();
        port.aim_from = [aim_from.x, aim_from.y];
        port.set_music(music);
    });
}
