//! All that an Upright cartridge sees.
//!
//! Implement [`Cartridge`]: say what the game is ([`Info`]), advance it one frame at a time from
//! [`Controls`], and draw it on a [`Screen`]. A game is a pure function of its [`Setup`] and its
//! controls, so its rules use integers, [`Fixed`] and [`Dice`], and never a clock, a float or the
//! order of a hash map. The cabinet supplies menus, score tables, replays and the attract loop.

mod angle;
mod camera;
#[doc(hidden)]
mod canvas;
mod cartridge;
mod cast;
mod collide;
mod controls;
mod dice;
mod export;
#[doc(hidden)]
mod figure;
mod fixed;
mod font;
mod geometry;
#[cfg(target_family = "wasm")]
#[doc(hidden)]
mod host;
mod info;
#[doc(hidden)]
mod log;
mod mode;
mod music;
mod notes;
mod options;
mod page;
mod palette;
mod particles;
mod platform;
mod pool;
#[doc(hidden)]
mod port;
mod pose;
mod raster;
mod record;
mod score_line;
mod screen;
mod sound;
mod sprite;
mod text;
mod tiled;
mod tiles;

pub use angle::Angle;
pub use camera::Camera;
pub use cartridge::{Cartridge, Events, Progress, Summary};
pub use cast::{Cast, Role};
pub use collide::Slide;
pub use controls::{Controls, Repeat, Seats};
pub use dice::Dice;
#[doc(hidden)]
pub use export::Socket;
pub use fixed::{Fixed, Vector};
pub use font::Font;
pub use geometry::{Direction, Point, Rect};
pub use info::{Info, Logo, Page, Panel};
pub use mode::{Chapters, Mode, Seating};
pub use music::{Melody, Music, Tune};
pub use notes::{Note, Notes, NotesError};
pub use options::{Objection, OptionKind, OptionSpec, Setup, Values};
pub use page::PAGE;
pub use palette::{Color, Cycle, Ink, Palette};
pub use particles::{Burst, Particles};
pub use platform::{JumpButton, Solidity};
pub use pool::Pool;
pub use pose::{Flip, Pose};
pub use record::{HouseGame, Record};
pub use score_line::PlayerScore;
pub use screen::Screen;
pub use serde_json::{Value as Status, json as status};
pub use sound::{Cue, Part, Sound, Tone};
pub use sprite::{Sheet, Sprite};
pub use text::Pen;
pub use tiled::{MapError, MapObject, ObjectTile, TileInfo, TileMap};
pub use tiles::{Layer, Tile, Tileset};

/// What the cabinet and our macros need of the board, and no cartridge does. It may change.
#[doc(hidden)]
pub mod internal {
    pub use crate::canvas::{Bitmap, Canvas};
    pub use crate::figure::Figure;
    #[cfg(target_family = "wasm")]
    pub use crate::host::let_the_host_draw;
    pub use crate::log::log;
    pub use crate::port::{PORT, Port};
    pub use crate::raster::{Grid, Inks, LARGEST};
}

/// Width of the picture in pixels.
pub const WIDTH: i32 = 292;
/// Height of the picture in pixels.
pub const HEIGHT: i32 = 240;
/// Frames in one second.
pub const SECOND: u32 = 60;
