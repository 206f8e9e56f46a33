//! The palette, which goes from morning to dusk as the tower rises.

use upright_board::{Color, Ink, Palette, Screen};

use crate::stages::{self, STAGES};

pub const SKIN: Ink = Ink::slot(10);
pub const RUST: Ink = Ink::slot(11);
const DARK_GREEN: Ink = Ink::slot(12);
/// These take the colours of the hour: the sky from top to bottom, and steel that is in the shade.
pub const HIGH_SKY: Ink = Ink::slot(7);
pub const MIDDLE_SKY: Ink = Ink::slot(13);
pub const LOW_SKY: Ink = Ink::slot(5);
pub const SHADE: Ink = Ink::slot(14);
/// Attract pages leave this slot to the cabinet.
pub const FOG: Ink = Ink::slot(15);

const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color::new(red, green, blue)
}

/// The colours in which the sheets are painted.
pub const ART: Palette = Palette::STANDARD
    .with(Ink::RED, rgb(7, 1, 0))
    .with(Ink::ORANGE, rgb(7, 4, 0))
    .with(Ink::GREEN, rgb(2, 7, 0))
    .with(Ink::BLUE, rgb(0, 1, 3))
    .with(Ink::GREY, rgb(5, 5, 2))
    .with(RUST, rgb(3, 1, 0))
    .with(DARK_GREEN, rgb(0, 4, 0))
    .with(HIGH_SKY, rgb(1, 4, 3))
    .with(MIDDLE_SKY, rgb(3, 5, 3))
    .with(LOW_SKY, rgb(5, 6, 3))
    .with(SHADE, rgb(2, 2, 2))
    .with(FOG, rgb(4, 3, 2));
pub const PLAYER_COLORS: [Color; 2] = [rgb(7, 7, 0), rgb(7, 4, 0)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hour {
    Morning,
    Noon,
    Evening,
    Sunset,
    Dusk,
}

/// High, middle and low sky, and shade, for each hour.
const SKIES: [[Color; 4]; 5] = [
    [rgb(1, 4, 3), rgb(3, 5, 3), rgb(5, 6, 3), rgb(2, 3, 2)],
    [rgb(0, 3, 3), rgb(0, 5, 3), rgb(4, 7, 3), rgb(1, 2, 2)],
    [rgb(1, 3, 2), rgb(4, 5, 2), rgb(7, 6, 2), rgb(1, 2, 1)],
    [rgb(2, 1, 2), rgb(5, 2, 2), rgb(7, 4, 1), rgb(2, 1, 1)],
    [rgb(0, 0, 1), rgb(1, 1, 2), rgb(4, 2, 2), rgb(2, 2, 1)],
];
/// Under reduced flashing, whatever scrolls by in bulk is too dim to count as a flash against black.
const CALM_SKIES: [[Color; 4]; 5] = [
    [rgb(0, 1, 2), rgb(1, 1, 2), rgb(0, 2, 1), rgb(1, 1, 1)],
    [rgb(0, 0, 2), rgb(0, 1, 2), rgb(0, 2, 1), rgb(1, 1, 1)],
    [rgb(0, 1, 1), rgb(1, 1, 2), rgb(1, 2, 1), rgb(1, 1, 1)],
    [rgb(1, 0, 1), rgb(1, 0, 2), rgb(2, 1, 2), rgb(1, 1, 1)],
    [rgb(0, 0, 1), rgb(1, 0, 1), rgb(1, 1, 2), rgb(1, 1, 1)],
];
const CALM_FOG: Color = rgb(2, 2, 0);
const CALM_RUST: Color = rgb(3, 1, 1);

impl Hour {
    pub fn of_stage(number: u32) -> Self {
        let hours = [Self::Morning, Self::Noon, Self::Evening, Self::Sunset, Self::Dusk];
        hours[stages::place(number) * hours.len() / STAGES.len()]
    }
}

pub fn set(hour: Hour, screen: &mut Screen) {
    screen.palette = ART;
    let colors = if screen.calm { CALM_SKIES } else { SKIES }[hour as usize];
    for (ink, color) in [HIGH_SKY, MIDDLE_SKY, LOW_SKY, SHADE].into_iter().zip(colors) {
        screen.palette[ink] = color;
    }
    if screen.calm {
        (screen.palette[FOG], screen.palette[RUST]) = (CALM_FOG, CALM_RUST);
    }
}
