//! The bright rectangles that grow from the centre as a wave opens, and the black that follows them.

use upright_board::{Cycle, Ink, Rect, Screen, WIDTH};

use super::colors::{self, BANDS};
use crate::actor::FIELD;
use crate::game::TUNNEL;

/// Rectangles from the centre to the wall, and the pixels from each to the next.
const RINGS: i32 = FIELD.height / 2 / PITCH + 1;
const PITCH: i32 = 4;
/// The frame at which the black starts from the centre.
const BLACK_FROM: u32 = TUNNEL - RINGS as u32 - 4;

/// Draws the tunnel `since` frames after it began. Returns the black rectangle in its middle.
pub fn draw(wave: u32, since: u32, screen: &mut Screen) -> Rect {
    let ramp = if wave.is_multiple_of(5) || wave == 1 { Cycle::RAINBOW } else { colors::hue(wave, 3) };
    // It fills the screen, so under reduced flashing its colours stand still.
    screen.chase(&BANDS, ramp, if screen.calm { 0 } else { since });
    let lit = since.saturating_sub(BLACK_FROM) as i32..(since as i32 + 1).min(RINGS);
    let slot = |depth: i32| {
        let ring = depth.max(0) / PITCH;
        let is_line = lit.contains(&ring) && depth.max(0) % PITCH != PITCH - 1;
        if is_line { BANDS[ring as usize % BANDS.len()] } else { Ink::BLACK }.number()
    };
    // The rectangles are as far from the side walls as from the top and bottom.
    let slit = (FIELD.width - FIELD.height) / 2;
    let from_centre = |place: i32, length: i32| (2 * place + 1 - length).abs() / 2;
    let middle_row: [u8; FIELD.width as usize] =
        std::array::from_fn(|x| slot(from_centre(x as i32, FIELD.width) - slit));
    for y in 0..FIELD.height {
        let depth = from_centre(y, FIELD.height);
        let row = &mut screen.slots_mut()[((FIELD.y + y) * WIDTH + FIELD.x) as usize..][..middle_row.len()];
        let sides = (FIELD.height / 2 - 1 - depth) as usize;
        row.copy_from_slice(&middle_row);
        row[sides..middle_row.len() - sides].fill(slot(depth));
    }
    Rect::around(FIELD.centre(), 2 * (slit + lit.start * PITCH), 2 * lit.start * PITCH)
}
