//! The palette, and the sprites in `art/`.

use std::sync::LazyLock;

use upright_board::{Color, Cycle, Ink, Palette, Screen, Sheet, Sprite};

use crate::camera::Zoom;
use crate::world::{ItemKind, Kind};

/// The shades of lamplight, dimmest first.
pub const GLOW: [Ink; 3] = [Ink::slot(12), Ink::slot(11), Ink::slot(10)];
/// A surge. Its colour cycles.
pub const DANGER: Ink = Ink::PURPLE;

const PALETTE: Palette = Palette::STANDARD
    .with(GLOW[0], Color::new(1, 1, 0))
    .with(GLOW[1], Color::new(3, 2, 0))
    .with(GLOW[2], Color::new(5, 3, 0));

const THROB: Cycle =
    Cycle::new(&[Color::new(7, 0, 3), Color::new(7, 3, 3), Color::new(7, 0, 3), Color::new(7, 0, 2)], 8);
const SHIMMER: Cycle = Cycle::new(&[Color::new(5, 3, 0), Color::new(5, 3, 0), Color::new(6, 3, 0)], 20);

/// Rows: lover, hater, light, station. Columns: two frames of each [`Pose`].
static NEAR: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::load(include_bytes!("../art/near.png"), 11, 13, &PALETTE));
static FAR: LazyLock<Sheet> = LazyLock::new(|| Sheet::load(include_bytes!("../art/far.png"), 5, 6, &PALETTE));
/// Open, then closed.
pub static CLAW: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::load(include_bytes!("../art/claw.png"), 13, 10, &PALETTE));
/// A row for each kind, close up.
pub static HEROES: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::load(include_bytes!("../art/heroes.png"), 64, 78, &PALETTE));
pub static BULB: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/bulb.png"), &PALETTE));
/// Its stripes are in the inks of [`LOGO_STRIPES`].
pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/logo.png"), &PALETTE));
pub const LOGO_STRIPES: [Ink; 3] = [Ink::PURPLE, Ink::GREEN, GLOW[2]];

#[derive(Clone, Copy)]
pub enum Pose {
    Right,
    Left,
    Hungry,
    Drinking,
}

/// Gives the screen this cartridge's colours. Slot 15 is left to the cabinet.
pub fn set_palette(screen: &mut Screen, frame: u32) {
    screen.palette = PALETTE;
    screen.cycle(GLOW[2], SHIMMER, frame);
    screen.cycle(DANGER, THROB, frame);
}

/// Keeper's lamplight is cool, since red robots gather where it is brightest.
pub fn light_the_tiles(screen: &mut Screen) {
    for (ink, color) in GLOW.into_iter().zip([Color::new(0, 1, 1), Color::new(1, 2, 1), Color::new(3, 4, 2)])
    {
        screen.palette[ink] = color;
    }
}

fn sheet(zoom: Zoom) -> &'static Sheet {
    if zoom == Zoom::Near { &NEAR } else { &FAR }
}

pub fn robot(zoom: Zoom, kind: Kind, pose: Pose, frame: u32) -> &'static Sprite {
    sheet(zoom).sprite(kind as usize, 2 * pose as usize + (frame / 8 % 2) as usize)
}

pub fn item(zoom: Zoom, kind: ItemKind, frame: u32) -> &'static Sprite {
    sheet(zoom).sprite(2 + kind as usize, (frame / 14 % 2) as usize)
}

pub fn ink(kind: Kind) -> Ink {
    [Ink::RED, Ink::CYAN][kind as usize]
}

pub fn item_ink(kind: ItemKind) -> Ink {
    [Ink::YELLOW, Ink::GREEN][kind as usize]
}
