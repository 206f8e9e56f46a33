//! What each figure costs in fuel, and which rows it can change.

use std::ops::Range;

use upright_board::internal::Figure;
use upright_board::{Angle, Font, HEIGHT, Rect};

const TALLEST_LETTER: i64 = 14;

/// `clip` is inside the screen.
pub(super) fn cost(figure: &Figure, clip: Rect) -> u64 {
    let size = |area: Rect| (area.width as u64, area.height as u64);
    let (clip_width, clip_height) = size(clip);
    let within_clip = |width: u64, height: u64| (width.min(clip_width), height.min(clip_height));
    match *figure {
        Figure::Fill { area, .. } => {
            let (width, height) = size(clip.intersection(area));
            height * (4 + width / 16)
        }
        Figure::Line { from, to, .. } => 8 * u64::from(from.x.abs_diff(to.x).max(from.y.abs_diff(to.y))),
        Figure::Circle { radius, .. } => 32 * radius.max(0) as u64,
        Figure::Disc { radius, .. } => 64 * radius.max(0) as u64,
        Figure::Polygon { corners, .. } => {
            let rows = corners.iter().map(|corner| corner.y);
            let span = rows.clone().max().zip(rows.min()).map_or(0, |(bottom, top)| bottom.abs_diff(top));
            (1 + u64::from(span).min(clip_height)) * (128 + 8 * corners.len() as u64)
        }
        Figure::Text { text, font, .. } => text.len() as u64 * if font == Font::Large { 256 } else { 64 },
        Figure::Posed { bitmap, angle, .. } if angle != Angle::ZERO => {
            let reach = (bitmap.width + bitmap.height) as u64;
            let (width, height) = within_clip(reach, reach);
            2 * width * height
        }
        Figure::Sprite { bitmap, .. } => {
            let (width, height) = within_clip(bitmap.width as u64, bitmap.height as u64);
            height * (4 + width)
        }
        Figure::Posed { bitmap, flip, .. } => {
            let flipped = bitmap.size(flip);
            let (width, height) = within_clip(flipped.x as u64, flipped.y as u64);
            height * (4 + width)
        }
        Figure::Tiles { grid, .. } => {
            let columns = clip_width / grid.tiles.width as u64 + 2;
            let rows = clip_height / grid.tiles.height as u64 + 2;
            clip_height * (clip_width + 4 * columns) + 16 * columns * rows
        }
    }
}

/// The rows of `clip` outside which the figure changes nothing.
pub(super) fn rows(figure: &Figure, clip: Rect) -> Range<usize> {
    let around = |y: i32, above: i64, below: i64| (i64::from(y) - above, i64::from(y) + below);
    let (top, bottom) = match *figure {
        Figure::Fill { area, .. } => around(area.y, 0, area.height.into()),
        Figure::Line { from, to, .. } => around(from.y.min(to.y), 0, i64::from(from.y.abs_diff(to.y)) + 1),
        Figure::Circle { centre, radius, .. } | Figure::Disc { centre, radius, .. } => {
            around(centre.y, radius.into(), i64::from(radius) + 1)
        }
        Figure::Polygon { corners, .. } => {
            let rows = corners.iter().map(|corner| i64::from(corner.y));
            (rows.clone().min().unwrap_or(0), rows.max().map_or(0, |bottom| bottom + 1))
        }
        Figure::Text { at, .. } => around(at.y, 0, TALLEST_LETTER),
        Figure::Posed { bitmap, at, angle, .. } if angle != Angle::ZERO => {
            let longest = i64::from(bitmap.width.max(bitmap.height));
            around(at.y, longest, 2 * longest)
        }
        Figure::Posed { bitmap, at, flip, .. } => around(at.y, 0, bitmap.size(flip).y.into()),
        Figure::Sprite { bitmap, at } => around(at.y, 0, bitmap.height.into()),
        Figure::Tiles { .. } => (i64::MIN, i64::MAX),
    };
    let inside = |row: i64| row.min(clip.bottom().into()).max(clip.y.into()).clamp(0, HEIGHT.into()) as usize;
    inside(top)..inside(bottom.max(top))
}
