//! Text whose letter case matters. The board's fonts draw small letters as capitals.

use upright_board::{Font, Ink, Pen, Point, Screen};

/// `a` to `z` side by side, each in a cell as wide as the normal font's.
const SHAPES: &str = include_str!("../../../../../assets/small-letters.txt");

/// Writes in the normal font, from its top left corner.
pub fn write(screen: &mut Screen, corner: Point, ink: Ink, text: &str) {
    let cell = Font::Normal.advance();
    for (place, letter) in (0..).zip(text.chars()) {
        let at = corner + Point::new(place * cell, 0);
        if !letter.is_ascii_lowercase() {
            screen.text(at, Pen::new(Font::Normal, ink), letter);
            continue;
        }
        let left = usize::from(letter as u8 - b'a') * cell as usize;
        for (y, row) in (0..).zip(SHAPES.lines()) {
            for (x, mark) in (0..cell).zip(row[left..].chars()) {
                if mark == '#' {
                    screen.plot(at + Point::new(x, y), ink);
                }
            }
        }
    }
}
