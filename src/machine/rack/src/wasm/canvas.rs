//! A cartridge's memory, split for one drawing call into the canvas and all that may be read, and what
//! each figure costs in fuel.

use upright_board::internal::{Canvas, Figure};
use upright_board::{Angle, Font, Rect, Screen};
use wasmi::Error;

use super::imports::{CALL_COST, bad_pointer, pay};

pub(super) struct MeteredCanvas<'a> {
    canvas: Canvas<'a>,
    /// The memory before the canvas's pixels, and after them.
    sides: [&'a [u8]; 2],
    fuel: u64,
    import: &'static str,
}

impl<'a> MeteredCanvas<'a> {
    /// At `canvas` are the address of the pixels, and the clip's x, y, width and height.
    pub(super) fn new(
        memory: &'a mut [u8],
        canvas: u32,
        fuel: u64,
        import: &'static str,
    ) -> Result<Self, Error> {
        let outside = || bad_pointer(import);
        let [pixels, x, y, width, height] =
            memory.get(canvas as usize..).and_then(words).ok_or_else(outside)?;
        let (before, rest) = memory.split_at_mut_checked(pixels as u32 as usize).ok_or_else(outside)?;
        let (pixels, after) = rest.split_first_chunk_mut().ok_or_else(outside)?;
        let [x, y, width, height] = [x, y, width, height].map(|number| number.clamp(-1 << 28, 1 << 28));
        let canvas = Canvas::new(pixels, Rect::new(x, y, width, height));
        Ok(Self { canvas, sides: [before, after], fuel: pay(fuel, CALL_COST)?, import })
    }

    pub(super) fn fuel(&self) -> u64 {
        self.fuel
    }

    /// They must be inside the memory, and outside the canvas's pixels.
    pub(super) fn bytes(&self, address: i32, length: u64) -> Result<&'a [u8], Error> {
        let (address, [before, after]) = (address as u32 as usize, self.sides);
        let rest = match address.checked_sub(before.len() + Canvas::BYTES) {
            // An empty slice of Rust's may point anywhere.
            _ if length == 0 => return Ok(&[]),
            Some(offset) => after.get(offset..),
            None => before.get(address..),
        };
        rest.zip(usize::try_from(length).ok())
            .and_then(|(rest, length)| rest.get(..length))
            .ok_or_else(|| bad_pointer(self.import))
    }

    pub(super) fn words<const N: usize>(&self, address: i32) -> Result<[i32; N], Error> {
        words(self.bytes(address, 4 * N as u64)?).ok_or_else(|| bad_pointer(self.import))
    }

    /// Pays first, so that no call does more than its fuel allows.
    pub(super) fn draw(&mut self, figure: &Figure) -> Result<bool, Error> {
        self.fuel = pay(self.fuel, self.cost(figure))?;
        self.canvas.draw(figure);
        Ok(true)
    }

    /// About what the interpreter would burn in the time that the figure takes at its worst.
    fn cost(&self, figure: &Figure) -> u64 {
        let size = |area: Rect| (area.width as u64, area.height as u64);
        let (clip_width, clip_height) = size(self.canvas.visible(Screen::BOUNDS));
        let within_clip = |width: u64, height: u64| (width.min(clip_width), height.min(clip_height));
        match *figure {
            Figure::Fill { area, .. } => {
                let (width, height) = size(self.canvas.visible(area));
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
}

fn words<const N: usize>(bytes: &[u8]) -> Option<[i32; N]> {
    bytes.as_chunks().0.first_chunk().map(|words| words.map(i32::from_le_bytes))
}
