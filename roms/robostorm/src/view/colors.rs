//! The palette: ten plain inks, two more for shading, and four slots that never stop cycling.

use upright_board::{Color, Cycle, Ink, Palette, Screen};

pub const SKIN: Ink = Ink::slot(10);
pub const STEEL: Ink = Ink::slot(11);
/// Shots, the hero's visor and the score in play.
pub const PLASMA: Ink = Ink::slot(12);
/// Robots' eyes.
pub const GLOW: Ink = Ink::slot(13);
/// Electrodes.
pub const SPARK: Ink = Ink::slot(14);
/// Never used on an attract page, where this slot is the cabinet's.
pub const WALL: Ink = Ink::slot(15);
/// The slots that the tunnel and the logo run colours through.
pub const BANDS: [Ink; 5] = [SKIN, STEEL, PLASMA, GLOW, SPARK];

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::new(red, green, blue)
}

/// The colours in which the sheets are painted.
pub const ART: Palette = Palette::STANDARD
    .with(SKIN, rgb(7, 5, 2))
    .with(STEEL, rgb(2, 2, 1))
    .with(PLASMA, rgb(7, 2, 2))
    .with(GLOW, rgb(7, 5, 0))
    .with(SPARK, rgb(4, 7, 2));

const WHITE: Color = rgb(7, 7, 3);
const PLASMA_CYCLE: Cycle = Cycle::new(
    &[WHITE, rgb(0, 7, 3), rgb(3, 4, 3), rgb(7, 2, 3), rgb(7, 3, 1), rgb(7, 7, 0), rgb(3, 7, 1)],
    3,
);
const GLOW_CYCLE: Cycle =
    Cycle::new(&[rgb(0, 7, 3), WHITE, rgb(3, 7, 2), rgb(0, 7, 0), rgb(0, 7, 2), rgb(0, 5, 3)], 5);

/// A hue from dark to bright and back.
macro_rules! hue {
    ($dark:expr, $mid:expr, $bright:expr, $pale:expr) => {
        [$dark, $mid, $bright, $pale, $bright, $mid]
    };
}

/// Each wave has the next of these for its wall and tunnel.
static HUES: [[Color; 6]; 8] = [
    hue!(rgb(0, 1, 2), rgb(0, 3, 3), rgb(0, 6, 3), rgb(5, 7, 3)),
    hue!(rgb(5, 1, 0), rgb(7, 3, 0), rgb(7, 5, 0), rgb(7, 7, 2)),
    hue!(rgb(0, 3, 0), rgb(0, 5, 0), rgb(2, 7, 0), rgb(6, 7, 2)),
    hue!(rgb(4, 0, 0), rgb(7, 0, 0), rgb(7, 2, 1), rgb(7, 6, 2)),
    hue!(rgb(3, 0, 2), rgb(5, 0, 3), rgb(7, 2, 3), rgb(7, 6, 3)),
    hue!(rgb(4, 3, 0), rgb(6, 5, 0), rgb(7, 7, 0), WHITE),
    hue!(rgb(0, 3, 1), rgb(0, 5, 2), rgb(0, 7, 2), rgb(5, 7, 3)),
    hue!(rgb(5, 0, 1), rgb(7, 0, 1), rgb(7, 3, 2), rgb(7, 6, 3)),
];

/// The colours of a wave, each held for `hold` frames.
pub fn hue(wave: u32, hold: u32) -> Cycle {
    Cycle::new(shades(wave), hold)
}

fn shades(wave: u32) -> &'static [Color] {
    &HUES[(wave.wrapping_sub(1) % HUES.len() as u32) as usize]
}

/// Sets the slots that sprites use.
pub fn light_actors(screen: &mut Screen, wave: u32, frame: u32) {
    screen.palette[SKIN] = ART[SKIN];
    screen.palette[STEEL] = ART[STEEL];
    screen.cycle(PLASMA, PLASMA_CYCLE, frame);
    screen.cycle(GLOW, GLOW_CYCLE, frame);
    // Electrodes contrast with the wall, and skip the darkest shade so as never to be missed.
    screen.cycle(SPARK, Cycle::new(&shades(wave.wrapping_add(2))[1..], 5), frame);
}

/// Turns every coloured slot to a red as bright as it was, less `dimming` eighths.
pub fn redden(screen: &mut Screen, dimming: u32) {
    for ink in (1..16).map(Ink::slot).filter(|&ink| ink != Ink::WHITE && ink != PLASMA) {
        let [red, green, blue] = screen.palette[ink].rgb().map(u32::from);
        let brightness = (2 + (2 * red + 3 * green + blue) / 255).min(7);
        screen.palette[ink] = rgb((brightness * (8 - dimming) / 8) as u8, 0, 0);
    }
}
