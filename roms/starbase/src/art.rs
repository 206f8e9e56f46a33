//! The palette, and the sprites in `art/`.

use std::sync::LazyLock;

use upright_board::{Color, Cycle, Direction, Ink, Palette, Screen, Sheet, Sprite};

/// The starbase's beacon, the echoes and the cursor. Purple in the art; its colour cycles.
pub const BEACON: Ink = Ink::PURPLE;
pub const TAN: Ink = Ink::slot(10);
pub const BROWN: Ink = Ink::slot(11);
pub const UMBER: Ink = Ink::slot(12);

const PALETTE: Palette = Palette::STANDARD
    .with(TAN, Color::new(6, 5, 1))
    .with(BROWN, Color::new(4, 3, 0))
    .with(UMBER, Color::new(2, 1, 0));

const PULSE: Cycle = Cycle::new(
    &[
        Color::new(7, 0, 3),
        Color::new(7, 3, 3),
        Color::new(7, 6, 3),
        Color::new(7, 3, 3),
        Color::new(5, 0, 3),
    ],
    6,
);

/// Pixels along each side of a ship, an asteroid or a starbase.
const SIZE: u32 = 21;

/// A row for each heading; two columns at rest, then two under thrust.
static SHIP: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/ship.png")));
/// A row for each shape, tumbling.
pub static ASTEROIDS: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/asteroids.png")));
pub static STARBASE: LazyLock<Sheet> = LazyLock::new(|| sheet(include_bytes!("../art/starbase.png")));
/// The starbase close up, for the attract pages.
pub static STATION: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::load(include_bytes!("../art/station.png"), 84, 64, &PALETTE));
pub static PLANET: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/planet.png"), &PALETTE));
pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../art/logo.png"), &PALETTE));

fn sheet(png: &[u8]) -> Sheet {
    Sheet::load(png, SIZE, SIZE, &PALETTE)
}

/// Gives the screen this cartridge's colours. Slot 15 is left to the cabinet.
pub fn set_palette(screen: &mut Screen, frame: u32) {
    screen.palette = PALETTE;
    screen.cycle(BEACON, PULSE, frame);
}

/// Gives the scanner's light another colour in each sector.
pub fn tint_sector(screen: &mut Screen, sector: u32) {
    const TINTS: [Color; 4] =
        [Color::new(0, 0, 1), Color::new(0, 1, 1), Color::new(1, 0, 1), Color::new(0, 1, 0)];
    screen.palette[Ink::NAVY] = TINTS[(sector as usize - 1) % TINTS.len()];
}

pub fn ship(heading: Direction, thrusting: bool, frame: u32) -> &'static Sprite {
    SHIP.sprite(heading as usize / 2, 2 * usize::from(thrusting) + (frame / 3 % 2) as usize)
}

/// An asteroid whose shape and spin follow from `kind`.
pub fn asteroid(kind: u32, frame: u32) -> &'static Sprite {
    ASTEROIDS.sprite(kind as usize % 4, (frame / (9 + kind % 7) + kind) as usize)
}
