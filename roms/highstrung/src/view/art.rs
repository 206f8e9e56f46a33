//! The sheets, and the bursts of sparks. README.md says what is where on each sheet.

use std::sync::LazyLock;

use upright_board::{Burst, Ink, Sheet, Sprite};

use super::light::ART;
use crate::enemy::Kind;

pub const STARS: Burst = Burst::new(&[Ink::WHITE, Ink::YELLOW, Ink::ORANGE], 12, 20, 18);
pub const SPARKS: Burst = Burst::new(&[Ink::WHITE, Ink::YELLOW, Ink::RED], 10, 16, 20).falling(14);
pub const GLITTER: Burst = Burst::new(&[Ink::WHITE, Ink::YELLOW], 6, 11, 14);

/// The width and height of a cell of the riggers, the cast and the things.
pub const CELL: u32 = 22;

macro_rules! art {
    ($name:literal) => {
        Sprite::load(include_bytes!(concat!("../../art/", $name, ".png")), &ART)
    };
    ($name:literal, $width:expr, $height:expr) => {
        Sheet::load(include_bytes!(concat!("../../art/", $name, ".png")), $width, $height, &ART)
    };
}

pub struct Art {
    riggers: Sheet,
    cast: Sheet,
    things: Sheet,
    pub gaffer: Sheet,
    pub floors: Sheet,
    /// Bright bands flash as they scroll, so under reduced flashing the floors are mostly dim.
    pub calm_floors: Sheet,
    pub steam: Sheet,
    pub clouds: Sheet,
    pub sky: Sheet,
    pub city: Sprite,
    pub column: Sprite,
    pub crane: Sprite,
    pub fog: Sprite,
    pub life: Sprite,
}

/// All that play needs is loaded at once, on the first frame.
pub static SHEETS: LazyLock<Art> = LazyLock::new(|| Art {
    riggers: art!("riggers", CELL, CELL),
    cast: art!("cast", CELL, CELL),
    things: art!("things", CELL, CELL),
    gaffer: art!("gaffer", 40, 40),
    floors: art!("floors", 16, 10),
    calm_floors: art!("calm-floors", 16, 10),
    steam: art!("steam", CELL, 30),
    clouds: art!("clouds", 80, 26),
    sky: art!("sky", 292, 32),
    city: art!("city"),
    column: art!("column"),
    crane: art!("crane"),
    fog: art!("fog"),
    life: art!("life"),
});
pub static LOGO: LazyLock<Sprite> = LazyLock::new(|| art!("logo"));

/// The columns of the riggers' sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Stand,
    Blink,
    Stride,
    Pass,
    OtherStride,
    OtherPass,
    Jump,
    Fall,
    Duck,
    Land,
    Throw,
    Clamp,
    Hang,
    Tuck,
    Flail,
    Cheer,
}

impl Stance {
    pub fn running(frame: u32) -> Self {
        [Self::Stride, Self::Pass, Self::OtherStride, Self::OtherPass][frame as usize / 5 % 4]
    }
}

/// The columns of the cast's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Step,
    OtherStep,
    Warning,
    Attack,
    Struck,
}

impl Look {
    pub fn walking(frame: u32) -> Self {
        [Self::Step, Self::OtherStep][frame as usize / 10 % 2]
    }
}

/// The columns of the Gaffer's sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Smug,
    Ranting,
    Squatting,
    Leaping,
    Dazed,
    Hurt,
}

/// The columns of the things' sheet, after the four of the rivet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Lunch = 4,
    Bag,
    Ring,
    LitRing,
    Star,
    Bell,
}

pub fn rigger(seat: usize, stance: Stance) -> &'static Sprite {
    SHEETS.riggers.sprite(seat, stance as usize)
}

pub fn enemy(kind: Kind, look: Look) -> &'static Sprite {
    if kind == Kind::Gaffer { gaffer(Mood::Hurt) } else { SHEETS.cast.sprite(kind as usize, look as usize) }
}

pub fn gaffer(mood: Mood) -> &'static Sprite {
    SHEETS.gaffer.sprite(0, mood as usize)
}

pub fn thing(thing: Thing) -> &'static Sprite {
    SHEETS.things.sprite(0, thing as usize)
}

/// It glints now and then.
pub fn rivet(frame: u32) -> &'static Sprite {
    SHEETS.things.sprite(0, (frame as usize / 5 % 10).min(3))
}

pub fn ink_of(seat: usize) -> Ink {
    [Ink::YELLOW, Ink::ORANGE][seat]
}
