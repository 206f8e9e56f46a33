//! The sheets and the palette.

use std::sync::LazyLock;

use upright_board::{Color, Flip, Ink, Palette, Pose, Screen, Sheet, Sprite};

use crate::bug::Kind;
use crate::stages::STAGES_A_REACH;

/// The scenery's inks, which change with the time of day.
pub const WATER: Ink = Ink::BLUE;
pub const DEEP: Ink = Ink::NAVY;
pub const SHALLOW: Ink = Ink::SLATE;
pub const LEAF: Ink = Ink::GREY;
pub const JUNGLE: Ink = Ink::slot(12);
pub const SAND: Ink = Ink::slot(10);
pub const BROWN: Ink = Ink::slot(11);

pub const SIDE_INKS: [Ink; 2] = [Ink::CYAN, Ink::GREEN];
/// A ball of each heat, and the flagship's plate that it cuts.
pub const HEAT_INKS: [Ink; 5] = [Ink::WHITE, Ink::YELLOW, Ink::ORANGE, Ink::RED, Ink::PURPLE];

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::new(red, green, blue)
}

const SCENERY_INKS: [Ink; 6] = [WATER, DEEP, SHALLOW, LEAF, JUNGLE, SAND];
/// Their colours at noon, in the swamp, at dusk and at night.
const LIGHTS: [[Color; 6]; 4] = [
    [rgb(0, 2, 1), rgb(0, 1, 1), rgb(0, 4, 2), rgb(1, 5, 0), rgb(0, 2, 0), rgb(7, 6, 2)],
    [rgb(0, 2, 1), rgb(0, 1, 0), rgb(1, 4, 1), rgb(3, 5, 0), rgb(1, 2, 0), rgb(6, 5, 1)],
    [rgb(1, 1, 1), rgb(1, 0, 1), rgb(4, 2, 2), rgb(3, 4, 0), rgb(1, 1, 0), rgb(7, 5, 1)],
    [rgb(0, 1, 1), rgb(0, 0, 0), rgb(0, 3, 2), rgb(0, 4, 1), rgb(0, 1, 0), rgb(5, 5, 2)],
];

/// So close to the water in brightness that what is drawn in it never counts as flashing.
const CALM_SHALLOW: Color = rgb(1, 2, 2);

/// The colours in which the sheets are painted.
pub const PALETTE: Palette = lit(0);

const fn lit(light: usize) -> Palette {
    let mut palette = Palette::STANDARD.with(Ink::GREEN, rgb(5, 7, 0)).with(Ink::CYAN, rgb(3, 7, 3));
    palette = palette.with(Ink::PURPLE, rgb(7, 1, 3));
    let mut place = 0;
    while place < SCENERY_INKS.len() {
        palette = palette.with(SCENERY_INKS[place], LIGHTS[light][place]);
        place += 1;
    }
    palette
}

/// Sets the colours of a stage's time of day.
pub fn light(screen: &mut Screen, stage: u32) {
    screen.palette = lit(((stage - 1) / STAGES_A_REACH) as usize % LIGHTS.len());
    if screen.calm {
        screen.palette[SHALLOW] = CALM_SHALLOW;
    }
}

/// Every picture. What has a side is drawn for the left, and bugs face up.
pub struct Art {
    /// A row for each kind of bug and then the mine, with two frames in each.
    bugs: Sheet,
    /// Three turns of the paddle wheel, and the same with the gun run back.
    pub boat: Sheet,
    /// Four strokes, and then two frames of a slap and two of a gulp.
    pub gator: Sheet,
    /// Jaws shut and open.
    pub flagship: Sheet,
    pub wings: Sheet,
    pub burst: Sheet,
    pub lilies: Sheet,
    pub plate: Sprite,
    pub bat: Sprite,
    pub spare_boat: Sprite,
    pub log: Sprite,
    pub water: Sprite,
    pub banks: [Sprite; 2],
}

const MINE_ROW: usize = Kind::Mayfly as usize + 1;

pub static ART: LazyLock<Art> = LazyLock::new(|| {
    let sheet = |png: &[u8], width, height| Sheet::load(png, width, height, &PALETTE);
    let sprite = |png: &[u8]| Sprite::load(png, &PALETTE);
    let bank = sprite(include_bytes!("../../art/bank.png"));
    let right_bank = bank.posed(Pose::PLAIN.flipped(Flip::X));
    Art {
        bugs: sheet(include_bytes!("../../art/bugs.png"), 17, 17),
        boat: sheet(include_bytes!("../../art/boat.png"), 25, 31),
        gator: sheet(include_bytes!("../../art/gator.png"), 33, 35),
        flagship: sheet(include_bytes!("../../art/flagship.png"), 29, 37),
        wings: sheet(include_bytes!("../../art/wings.png"), 105, 53),
        burst: sheet(include_bytes!("../../art/burst.png"), 25, 25),
        lilies: sheet(include_bytes!("../../art/lilies.png"), 11, 9),
        plate: sprite(include_bytes!("../../art/plate.png")),
        bat: sprite(include_bytes!("../../art/bat.png")),
        spare_boat: sprite(include_bytes!("../../art/spare-boat.png")),
        log: sprite(include_bytes!("../../art/log.png")),
        water: sprite(include_bytes!("../../art/water.png")),
        banks: [bank, right_bank],
    }
});

pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../../art/logo.png"), &PALETTE));

impl Art {
    pub fn bug(&self, kind: Kind, beat: u32) -> &Sprite {
        self.bugs.sprite(kind as usize, beat as usize)
    }

    pub fn mine(&self, beat: u32) -> &Sprite {
        self.bugs.sprite(MINE_ROW, beat as usize)
    }
}

/// Counts up once in `hold` frames. Under reduced flashing it is never faster than four times a second.
pub fn beat(screen: &Screen, frame: u32, hold: u32) -> u32 {
    frame / if screen.calm { hold.max(15) } else { hold }
}

/// A sprite that is drawn for the left, turned to face the river from a side.
pub fn mirrored(side: usize) -> Pose {
    Pose::PLAIN.flipped(if side == 0 { Flip::NONE } else { Flip::X })
}

/// The same in that side's paint.
pub fn livery(side: usize) -> Pose {
    mirrored(side).swapping(SIDE_INKS[0], SIDE_INKS[side])
}
