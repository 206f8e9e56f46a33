//! The imports that draw: the board's own pixel loops, run on a cartridge's memory.
//!
//! Each gives 1, or 0 if a number is out of range and nothing was drawn. They keep no state, so they are
//! the same in a fork, and may be used in any call.

use upright_board::internal::{Bitmap, Figure, Grid, Inks, LARGEST};
use upright_board::{Angle, Flip, Font, Ink, Point, Rect};
use upright_rewrite::protocol::Import;

use super::canvas::{Drawn, MeteredCanvas};

const MAX_CORNERS: usize = 256;
const FONTS: [Font; 4] = [Font::Small, Font::Normal, Font::Bold, Font::Large];

/// The arguments are those after the canvas.
pub(super) fn draw(import: Import, canvas: &mut MeteredCanvas, [a, b, c, d, e, f]: [i32; 6]) -> Drawn {
    match import {
        Import::Fill => fill(canvas, a, b, c, d, e),
        Import::Line => line(canvas, a, b, c, d, e),
        Import::Circle => circle(canvas, a, b, c, d, e),
        Import::Disc => disc(canvas, a, b, c, d),
        Import::Polygon => polygon(canvas, a, b, c),
        Import::Text => text(canvas, a, b, c, d, e, f),
        Import::Sprite => sprite(canvas, a, b, c, d, e, f),
        Import::Tiles => tiles(canvas, a, b, c),
        Import::LogLine => unreachable!("it draws nothing"),
    }
}

/// Sums of such numbers do not overflow.
fn are_near(numbers: &[i32]) -> bool {
    numbers.iter().all(|number| number.unsigned_abs() <= 1 << 20)
}

fn are_sizes(numbers: &[i32]) -> bool {
    numbers.iter().all(|number| (1..=LARGEST).contains(number))
}

fn slot(ink: i32) -> Ink {
    Ink::slot(ink as u8)
}

fn fill(canvas: &mut MeteredCanvas, x: i32, y: i32, width: i32, height: i32, ink: i32) -> Drawn {
    if !are_near(&[x, y, width, height]) {
        return Ok(false);
    }
    canvas.draw(&Figure::Fill { area: Rect::new(x, y, width, height), ink: slot(ink) })
}

fn line(canvas: &mut MeteredCanvas, x: i32, y: i32, to_x: i32, to_y: i32, ink: i32) -> Drawn {
    if !are_near(&[x, y, to_x, to_y]) {
        return Ok(false);
    }
    canvas.draw(&Figure::Line { from: Point::new(x, y), to: Point::new(to_x, to_y), ink: slot(ink) })
}

fn circle(canvas: &mut MeteredCanvas, x: i32, y: i32, radius: i32, gap: i32, ink: i32) -> Drawn {
    if !are_near(&[x, y, radius, gap]) || gap < 0 {
        return Ok(false);
    }
    canvas.draw(&Figure::Circle { centre: Point::new(x, y), radius, gap: gap as usize, ink: slot(ink) })
}

fn disc(canvas: &mut MeteredCanvas, x: i32, y: i32, radius: i32, ink: i32) -> Drawn {
    if !are_near(&[x, y, radius]) {
        return Ok(false);
    }
    canvas.draw(&Figure::Disc { centre: Point::new(x, y), radius, ink: slot(ink) })
}

fn polygon(canvas: &mut MeteredCanvas, address: i32, count: i32, ink: i32) -> Drawn {
    let mut room = [Point::default(); MAX_CORNERS];
    let Some(corners) = room.get_mut(..count as u32 as usize) else { return Ok(false) };
    let pairs = &mut [[[0; 4]; 2]; MAX_CORNERS][..corners.len()];
    canvas.read(address, pairs.as_flattened_mut().as_flattened_mut())?;
    for (corner, &[x, y]) in corners.iter_mut().zip(&*pairs) {
        *corner = Point::new(i32::from_le_bytes(x), i32::from_le_bytes(y));
    }
    canvas.draw(&Figure::Polygon { corners, ink: slot(ink) })
}

fn text(canvas: &mut MeteredCanvas, x: i32, y: i32, font: i32, ink: i32, address: i32, length: i32) -> Drawn {
    let source = canvas.source(address, (length as u32).into())?;
    let Some(&font) = FONTS.get(font as usize).filter(|_| are_near(&[x, y, length])) else {
        return Ok(false);
    };
    canvas.draw_from([source, 0..0], |painter, [bytes, _]| {
        let text = &String::from_utf8_lossy(bytes);
        painter.draw(&Figure::Text { at: Point::new(x, y), font, ink: slot(ink), text })
    })
}

fn sprite(canvas: &mut MeteredCanvas, image: i32, x: i32, y: i32, flip: i32, angle: i32, inks: i32) -> Drawn {
    let [pixels, width, height] = canvas.words(image)?;
    if !are_sizes(&[width, height]) {
        return Ok(false);
    }
    let source = canvas.source(pixels, (width * height) as u64)?;
    let mut swapped = Inks::SAME;
    if inks != 0 {
        canvas.read(inks, &mut swapped.0)?;
    }
    let (flip, angle) = (Flip::from_bits(flip as u8), Angle::from_raw(angle as u16));
    canvas.draw_from([source, 0..0], |painter, [slots, _]| {
        let bitmap = Bitmap { width, height, slots };
        painter.draw(&Figure::Posed { bitmap, at: Point::new(x, y), flip, angle, inks: swapped })
    })
}

fn tiles(canvas: &mut MeteredCanvas, layer: i32, x: i32, y: i32) -> Drawn {
    let [cells, columns, rows, wraps, pixels, width, height, count] = canvas.words(layer)?;
    if !are_sizes(&[columns, rows, width, height]) {
        return Ok(false);
    }
    let cells = canvas.source(cells, 2 * (columns * rows) as u64)?;
    let slots = canvas.source(pixels, (width * height) as u64 * u64::from(count as u32))?;
    canvas.draw_from([cells, slots], |painter, [cells, slots]| {
        let tiles = Bitmap { width, height, slots };
        let grid = Grid { columns, rows, cells: cells.as_chunks().0, wraps: wraps != 0, tiles };
        painter.draw(&Figure::Tiles { grid, at: Point::new(x, y) })
    })
}
