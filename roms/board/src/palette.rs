//! Sixteen slots out of 256 colours. Flashing is done by changing a slot's colour, not the pixels.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// The brightness that the resistor ladders give to three bits of red or green, and two of blue.
const THREE_BIT_LEVELS: [u8; 8] = [0, 38, 81, 118, 137, 174, 217, 255];
const TWO_BIT_LEVELS: [u8; 4] = [0, 95, 160, 255];

/// One of the 256 colours, as the byte `BBGGGRRR`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color(pub u8);

impl Color {
    /// Red and green from 0 to 7, blue from 0 to 3.
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self((blue & 3) << 6 | (green & 7) << 3 | red & 7)
    }

    /// Red, green and blue in sRGB.
    pub const fn rgb(self) -> [u8; 3] {
        let bits = self.0 as usize;
        [THREE_BIT_LEVELS[bits & 7], THREE_BIT_LEVELS[bits >> 3 & 7], TWO_BIT_LEVELS[bits >> 6]]
    }
}

/// A palette slot, which is what a pixel holds.
///
/// Most slots are named for their colours in [`Palette::STANDARD`]. A cartridge may give any slot
/// another colour, but should leave [`Ink::BLACK`] and [`Ink::WHITE`], in which the cabinet writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ink(u8);

#[expect(missing_docs, reason = "the names say it all")]
impl Ink {
    pub const BLACK: Self = Self(0);
    pub const RED: Self = Self(1);
    pub const ORANGE: Self = Self(2);
    pub const YELLOW: Self = Self(3);
    pub const GREEN: Self = Self(4);
    pub const CYAN: Self = Self(5);
    pub const BLUE: Self = Self(6);
    pub const PURPLE: Self = Self(7);
    pub const GREY: Self = Self(8);
    pub const WHITE: Self = Self(9);
    pub const NAVY: Self = Self(13);
    pub const SLATE: Self = Self(14);
}

impl Ink {
    /// The slot with this number, modulo 16.
    pub const fn slot(number: u8) -> Self {
        Self(number & 15)
    }

    /// The slot's number, 0 to 15.
    pub const fn number(self) -> u8 {
        self.0
    }
}

/// The colour of each slot. Index it with an [`Ink`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette(pub [Color; 16]);

impl Palette {
    /// What every frame starts with. Slots 10, 11, 12 and 15 are pink, brown, dark green and dark red.
    pub const STANDARD: Self = Self([
        Color::new(0, 0, 0),
        Color::new(7, 0, 0),
        Color::new(7, 3, 0),
        Color::new(7, 7, 0),
        Color::new(0, 7, 0),
        Color::new(0, 7, 3),
        Color::new(1, 2, 3),
        Color::new(6, 0, 3),
        Color::new(4, 4, 2),
        Color::new(7, 7, 3),
        Color::new(7, 5, 2),
        Color::new(4, 2, 0),
        Color::new(0, 3, 0),
        Color::new(0, 0, 1),
        Color::new(2, 2, 1),
        Color::new(3, 0, 0),
    ]);

    /// This palette with one slot changed.
    pub const fn with(mut self, ink: Ink, color: Color) -> Self {
        self.0[ink.0 as usize] = color;
        self
    }

    /// The text of a `.gpl` file, which Aseprite and GIMP open: the slots in order.
    pub fn to_gpl(&self, name: &str) -> String {
        let name = name.replace(char::is_control, " ");
        let slots = self.0.iter().enumerate().map(|(slot, color)| {
            let [red, green, blue] = color.rgb();
            format!("{red:3} {green:3} {blue:3}\tSlot {slot}\n")
        });
        format!("GIMP Palette\nName: {name}\nColumns: 8\n#\n{}", slots.collect::<String>())
    }

    /// The first of the slots whose colour is closest to `rgb`.
    pub fn nearest(&self, rgb: [u8; 3]) -> Ink {
        let distance = |ink: &Ink| -> u32 {
            self[*ink].rgb().into_iter().zip(rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        (0..16).map(Ink).min_by_key(distance).unwrap_or_default()
    }
}

impl Index<Ink> for Palette {
    type Output = Color;
    fn index(&self, ink: Ink) -> &Color {
        &self.0[usize::from(ink.0)]
    }
}

impl IndexMut<Ink> for Palette {
    fn index_mut(&mut self, ink: Ink) -> &mut Color {
        &mut self.0[usize::from(ink.0)]
    }
}

/// Colours for a slot to take in turn; see [`Screen::cycle`](crate::Screen::cycle).
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    colors: &'static [Color],
    hold: u32,
}

impl Cycle {
    /// Once round the bright hues in 48 frames.
    pub const RAINBOW: Self = Self::new(
        &[
            Color::new(7, 0, 0),
            Color::new(7, 3, 0),
            Color::new(7, 5, 0),
            Color::new(7, 7, 0),
            Color::new(4, 7, 0),
            Color::new(0, 7, 0),
            Color::new(0, 7, 2),
            Color::new(0, 7, 3),
            Color::new(0, 4, 3),
            Color::new(3, 2, 3),
            Color::new(7, 0, 3),
            Color::new(7, 0, 1),
        ],
        4,
    );

    /// Each of `colors`, of which there is at least one, for `hold` frames.
    pub const fn new(colors: &'static [Color], hold: u32) -> Self {
        assert!(!colors.is_empty() && hold > 0);
        Self { colors, hold }
    }

    pub(crate) fn color(self, frame: u32, least_hold: u32) -> Color {
        self.colors[(frame / self.hold.max(least_hold)) as usize % self.colors.len()]
    }

    pub(crate) fn hold(self) -> u32 {
        self.hold
    }
}
