//! What the natives work on.

use std::cell::RefCell;
use std::mem::ManuallyDrop;

use upright_board::internal::{PORT, Port};
use upright_board::{Color, Dice, Music, Palette, Particles, Point, Rect, Screen, Sprite, Tileset};

use crate::natives::layers::MapLayer;
use crate::{heap, payload};

/// Which of the game's functions is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// `start`, `step`, `join`, or the lines outside all functions. Only these are not on a snapshot.
    Playing,
    /// `draw`, or a page.
    Drawing,
    /// `pilot`, `status` or `summary`.
    Looking,
}

/// How many bytes a pilot may remember.
pub const PILOT_BYTES: usize = 1024;

/// No snapshot holds this, but for `game`. So while playing, a native may read only `game` and `palette`.
pub struct Machine {
    pub phase: Phase,
    pub screen: Screen,
    /// The whole screen, or an attract page's part of it.
    pub area: Rect,
    /// Inside `area`.
    pub clip: Rect,
    /// What each picture starts with.
    pub palette: Palette,
    /// For each seat, a length and that many bytes.
    pub pilot_memories: [(usize, [u8; PILOT_BYTES]); 2],
    pub game: Box<Game>,
}

/// The part of a game that is not Lua's. It is in the heap.
pub struct Game {
    pub dice: Dice,
    /// The point of the world that is at the screen's top-left corner.
    pub camera: Point,
    pub music: Option<Music>,
    pub particles: Particles,
    pub images: Vec<Sprite>,
    pub tilesets: Vec<Tileset>,
    /// None where Lua has collected one.
    pub layers: Vec<Option<MapLayer>>,
}

thread_local! {
    static MACHINE: ManuallyDrop<RefCell<Option<Machine>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

pub fn switch_on() {
    heap::open(payload::bytes().as_ptr_range().end.addr());
    let screen = Screen::default();
    heap::leave_out_of_snapshots(screen.slots());
    let colors = payload::entry(b"palette").and_then(|bytes| <[u8; 16]>::try_from(bytes).ok());
    let game = Game {
        dice: Dice::new(0),
        camera: Point::default(),
        music: None,
        particles: Particles::default(),
        images: Vec::new(),
        tilesets: Vec::new(),
        layers: Vec::new(),
    };
    let machine = Machine {
        phase: Phase::Playing,
        screen,
        area: Screen::BOUNDS,
        clip: Screen::BOUNDS,
        palette: colors.map_or(Palette::STANDARD, |colors| Palette(colors.map(Color))),
        pilot_memories: [(0, [0; PILOT_BYTES]); 2],
        game: Box::new(game),
    };
    MACHINE.with(|cell| cell.replace(Some(machine)));
}

pub fn with_machine<T>(work: impl FnOnce(&mut Machine) -> T) -> T {
    MACHINE.with(|cell| work(cell.borrow_mut().as_mut().expect("the cabinet calls upright_v2 first")))
}

impl Machine {
    pub fn begin_picture(&mut self, area: Rect, calm: bool) {
        self.screen.clear();
        (self.screen.palette, self.screen.calm) = (self.palette, calm);
        self.screen.record = PORT.with_borrow(Port::record);
        (self.area, self.clip) = (area, area);
    }
}

impl Game {
    /// Moves on what goes by itself, before a step.
    pub fn advance(&mut self) {
        self.particles.step();
        if let Some(music) = &mut self.music {
            music.advance(music.pace);
        }
    }
}
