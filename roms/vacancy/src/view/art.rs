//! The sheets and the palette. The README gives the layout of each sheet.

use std::sync::LazyLock;

use upright_board::{Color, Ink, Palette, Pose, Screen, Sheet, Sprite};

use super::carpet;
use crate::cells::TILE;
use crate::floors::FLOORS;
use crate::ghost::Kind;
use crate::inks::{self, BRASS, CARPET, CARPET_SHADE, LIGHT, LILAC, NIGHT, RIVAL_CARPET, VIOLET, WOOD};

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::new(red, green, blue)
}

/// The colours in which the sheets are painted.
pub const PALETTE: Palette = Palette::STANDARD
    .with(Ink::RED, rgb(7, 1, 0))
    .with(BRASS, rgb(6, 4, 0))
    .with(LIGHT, rgb(7, 7, 1))
    .with(Ink::GREEN, rgb(0, 6, 1))
    .with(Ink::CYAN, rgb(3, 6, 3))
    .with(Ink::BLUE, rgb(1, 3, 3))
    .with(VIOLET, rgb(3, 1, 2))
    .with(LILAC, rgb(5, 4, 3))
    .with(WOOD, rgb(3, 2, 0))
    .with(CARPET, RED[0])
    .with(NIGHT, rgb(1, 0, 1))
    .with(CARPET_SHADE, RED[1]);

/// Carpets: a colour and its shade.
const RED: [Color; 2] = [rgb(4, 0, 0), rgb(2, 0, 0)];
const WINE: [Color; 2] = [rgb(3, 0, 1), rgb(2, 0, 0)];
const BAIZE: [Color; 2] = [rgb(0, 2, 0), rgb(0, 1, 0)];
const TEAL: [Color; 2] = [rgb(0, 2, 1), rgb(0, 1, 1)];
/// In versus each seat has a carpet. The first is shaded with the night, and the second with the shade.
const VERSUS_CARPETS: [Color; 3] = [rgb(0, 1, 2), BAIZE[0], BAIZE[1]];

/// The pieces of furniture, in the order of the sheet.
#[derive(Clone, Copy)]
enum Piece {
    Palm,
    Armchair,
    Bookcase,
    Basket,
    Armour,
    Stove,
    Barrel,
    Cog,
    Fountain,
    Trunk,
}

/// Each floor's carpet, and the two pieces that furnish it.
const DECOR: [([Color; 2], [Piece; 2]); FLOORS.len()] = {
    use Piece::*;
    [
        (RED, [Fountain, Palm]),
        (WINE, [Palm, Armchair]),
        (BAIZE, [Armchair, Bookcase]),
        (RED, [Palm, Palm]),
        (TEAL, [Basket, Basket]),
        (RED, [Armour, Armour]),
        (RED, [Stove, Barrel]),
        (WINE, [Armchair, Bookcase]),
        (BAIZE, [Barrel, Barrel]),
        (WINE, [Fountain, Fountain]),
        (RED, [Cog, Cog]),
        (BAIZE, [Palm, Palm]),
        (TEAL, [Fountain, Palm]),
        (RED, [Trunk, Trunk]),
        (WINE, [Fountain, Palm]),
        (RED, [Cog, Cog]),
    ]
};

fn sheet(png: &[u8], width: i32, height: i32) -> Sheet {
    Sheet::load(png, width as u32, height as u32, &PALETTE)
}

static WATCHMAN: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../../art/watchman.png"), 20, 24));
static GHOSTS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../../art/ghosts.png"), 20, 24));
static MANAGER: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../../art/manager.png"), 28, 30));
static THINGS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../../art/things.png"), TILE, TILE));
pub static CARPETS: LazyLock<Sheet> =
    LazyLock::new(|| sheet(include_bytes!("../../art/floors.png"), TILE, TILE));
pub static WALLS: LazyLock<Sheet> =
    LazyLock::new(|| sheet(include_bytes!("../../art/walls.png"), TILE, TILE));
pub static LIFE: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../../art/life.png"), &PALETTE));
pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../../art/logo.png"), &PALETTE));

pub fn load_all() {
    for sheet in [&WATCHMAN, &GHOSTS, &MANAGER, &THINGS] {
        LazyLock::force(sheet);
    }
    LazyLock::force(&LIFE);
    LazyLock::force(&carpet::TILES);
    LazyLock::force(&carpet::LANTERNS);
    LazyLock::force(&super::walls::PIECES);
}

/// Sets the palette for a floor.
pub fn light(screen: &mut Screen, place: usize, is_versus: bool) {
    screen.palette = PALETTE;
    if is_versus {
        [screen.palette[CARPET], screen.palette[RIVAL_CARPET], screen.palette[CARPET_SHADE]] = VERSUS_CARPETS;
    } else {
        [screen.palette[CARPET], screen.palette[CARPET_SHADE]] = DECOR[place].0;
    }
}

/// The rows of the watchman's sheet that hold four steps each. From the side, he faces right.
#[derive(Clone, Copy)]
pub enum Seen {
    Front,
    Side,
    Back,
}

/// The pictures in its last row. A cheer has two.
#[derive(Clone, Copy)]
pub enum Mood {
    Scared,
    Fainted,
    Cheering,
}

pub fn watchman(seen: Seen, step: u32) -> &'static Sprite {
    WATCHMAN.sprite(seen as usize, step as usize)
}

pub fn watchman_in(mood: Mood, frame: u32) -> &'static Sprite {
    let second = matches!(mood, Mood::Cheering) && frame / 12 % 2 == 1;
    WATCHMAN.sprite(3, mood as usize + usize::from(second))
}

/// A seat's coat.
pub fn livery(seat: usize) -> Pose {
    Pose::PLAIN.swapping(Ink::BLUE, inks::of_seat(seat))
}

/// It faces right.
pub fn ghost(kind: Kind, frame: u32) -> &'static Sprite {
    let column = frame as usize / 8 % 4;
    if kind == Kind::Manager { MANAGER.sprite(0, column) } else { GHOSTS.sprite(kind as usize, column) }
}

pub fn in_bed(kind: Kind, frame: u32) -> &'static Sprite {
    GHOSTS.sprite(kind as usize, 4 + frame as usize / 40 % 2)
}

pub fn raging_manager(frame: u32) -> &'static Sprite {
    MANAGER.sprite(0, 4 + frame as usize / 6 % 2)
}

/// A lamp that is out has a plain picture and a bright one, and so has a lamp that is lit.
pub fn lamp(is_lit: bool, is_bright: bool) -> &'static Sprite {
    THINGS.sprite(0, if is_lit { 3 - usize::from(is_bright) } else { is_bright.into() })
}

pub fn tip(rank: usize) -> &'static Sprite {
    THINGS.sprite(0, 4 + rank)
}

pub fn soup(frame: u32) -> &'static Sprite {
    THINGS.sprite(0, 8 + frame as usize / 16 % 2)
}

pub fn button(is_down: bool) -> &'static Sprite {
    THINGS.sprite(1, is_down.into())
}

/// It points right.
pub fn arrow() -> &'static Sprite {
    THINGS.sprite(1, 2)
}

/// The furniture in a column of a floor.
pub fn furniture(place: usize, column: i32) -> &'static Sprite {
    THINGS.sprite(2, DECOR[place].1[column as usize % 2] as usize)
}
