//! Makes a WebAssembly cartridge of any [`Cartridge`]. docs/reference/wasm-interface.md gives the interface.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{self, PanicHookInfo};
use std::ptr;

use serde::Serialize;

use crate::{Cartridge, Controls, Events, Info, Record, Screen, Seats, Setup};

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

/// The block that the cabinet reads and writes between calls.
#[repr(C)]
struct Port {
    seed: u64,
    players: u32,
    mode: u32,
    options: [i64; 32],
    cues: u64,
    rumble: u32,
    scores: [u32; 2],
    player: u32,
    over: u32,
    aims: u32,
    aim_from: [i32; 2],
    palette: [u8; 16],
    last_words: [u8; 184],
    revision: u32,
    hand_over: u32,
    first_chapter: u32,
    chapter: u32,
    /// 0 with no record, 1 while it stands, and 2 once it is beaten.
    record_state: u32,
    record: u32,
    beaten_for: u32,
    /// A place in the label's tunes plus one, or 0 for silence.
    tune: u32,
    pace: u32,
    position: u32,
    life_lost: u32,
    reserved: [u8; 84],
}

const _: () = assert!(size_of::<Port>() == 640);

thread_local! {
    /// Apart from the socket, which is borrowed when a panic needs the port.
    static PORT: RefCell<Port> = const {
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
        panic::set_hook(Box::new(leave_last_words));
        PORT.with(RefCell::as_ptr).cast()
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
        self.screen.record = PORT.with_borrow(|port| {
            let beaten_for = (port.record_state == 2).then_some(port.beaten_for);
            (port.record_state != 0).then(|| Record::new(port.record, beaten_for))
        });
        draw(self.game.as_ref().expect(STARTED), &mut self.screen);
        PORT.with_borrow_mut(|port| port.palette = self.screen.palette.0.map(|color| color.0));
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
        port.tune = music.map_or(0, |music| u32::from(music.tune) + 1);
        port.pace = music.map_or(0, |music| music.pace.into());
        port.position = music.map_or(0, |music| music.position);
    });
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
