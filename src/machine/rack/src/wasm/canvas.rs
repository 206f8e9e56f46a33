//! The picture in a cartridge's memory, for one drawing call.
//!
//! Where the engine lets the rack work in that memory, it draws there. In a browser it copies out what the
//! figure is drawn from, and the rows that it can change, and copies the rows back.

use std::ops::Range;

use upright_board::internal::{Canvas, Figure};
use upright_board::{Rect, Screen, WIDTH};
use upright_rewrite::protocol::Import;

use super::fault::ImportError;
use super::figures;
use super::imports::pay;
use crate::engine::Memory;

/// What the imports may be given to draw from in one call of an export. Fuel pays only for what is drawn, and
/// a browser must copy it all.
const MAX_SOURCE_BYTES: u64 = 8 << 30;

/// Whether it was drawn.
pub(super) type Drawn = Result<bool, ImportError>;

/// Part of the memory that a figure is drawn from.
pub(super) type Source = Range<usize>;

#[derive(Default)]
pub(super) struct Copies {
    /// Since the call of an export began. It is counted on every engine, so that all stop at the same point.
    pub(super) source_bytes: u64,
    sources: [Vec<u8>; 2],
    pixels: Vec<u8>,
}

pub(super) struct MeteredCanvas<'a> {
    memory: &'a mut dyn Memory,
    memory_size: usize,
    copies: &'a mut Copies,
    /// The address of the picture, which is wholly inside the memory.
    pixels: usize,
    clip: Rect,
    fuel: &'a mut u64,
    import: Import,
}

/// Draws the one figure of a call.
pub(super) struct Painter<'a> {
    pixels: &'a mut [u8],
    clip: Rect,
    fuel: &'a mut u64,
    /// The memory and the address of the true picture, if `pixels` is only room for a copy.
    original: Option<(&'a mut dyn Memory, usize)>,
}

impl<'a> MeteredCanvas<'a> {
    /// At `canvas` are the address of the pixels, and the clip's x, y, width and height.
    pub(super) fn new(
        memory: &'a mut dyn Memory,
        copies: &'a mut Copies,
        canvas: i32,
        fuel: &'a mut u64,
        import: Import,
    ) -> Result<Self, ImportError> {
        let (outside, memory_size) = (ImportError::BadPointer(import), memory.size());
        let header = inside(memory_size, canvas, 5 * 4).ok_or(outside)?;
        let [pixels, x, y, width, height] = read_words(memory, header.start);
        let pixels = inside(memory_size, pixels, Canvas::BYTES as u64).ok_or(outside)?.start;
        let [x, y, width, height] = [x, y, width, height].map(|number| number.clamp(-1 << 28, 1 << 28));
        let clip = Screen::BOUNDS.intersection(Rect::new(x, y, width, height));
        Ok(Self { memory, memory_size, copies, pixels, clip, fuel, import })
    }

    /// They must be inside the memory, and outside the picture.
    pub(super) fn source(&self, address: i32, length: u64) -> Result<Source, ImportError> {
        // An empty slice of Rust's may point anywhere.
        if length == 0 {
            return Ok(0..0);
        }
        inside(self.memory_size, address, length)
            .filter(|source| source.end <= self.pixels || source.start >= self.pixels + Canvas::BYTES)
            .ok_or(ImportError::BadPointer(self.import))
    }

    pub(super) fn read(&self, address: i32, into: &mut [u8]) -> Result<(), ImportError> {
        self.memory.read(self.source(address, into.len() as u64)?.start, into);
        Ok(())
    }

    pub(super) fn words<const N: usize>(&self, address: i32) -> Result<[i32; N], ImportError> {
        Ok(read_words(self.memory, self.source(address, 4 * N as u64)?.start))
    }

    pub(super) fn draw(&mut self, figure: &Figure) -> Drawn {
        self.draw_from([0..0, 0..0], |painter, _| painter.draw(figure))
    }

    /// Gives `paint` the bytes of each source.
    pub(super) fn draw_from(
        &mut self,
        sources: [Source; 2],
        paint: impl FnOnce(Painter, [&[u8]; 2]) -> Drawn,
    ) -> Drawn {
        self.copies.source_bytes += sources.iter().map(|source| source.len() as u64).sum::<u64>();
        if self.copies.source_bytes > MAX_SOURCE_BYTES {
            return Err(ImportError::OutOfFuel);
        }
        let (clip, fuel) = (self.clip, &mut *self.fuel);
        if let Some(memory) = self.memory.in_place() {
            let (before, rest) = memory.split_at_mut(self.pixels);
            let (pixels, after) = rest.split_at_mut(Canvas::BYTES);
            let bytes = sources.map(|source| match source.start.checked_sub(before.len() + Canvas::BYTES) {
                Some(start) => &after[start..][..source.len()],
                None => &before[source],
            });
            return paint(Painter { pixels, clip, fuel, original: None }, bytes);
        }

        let Copies { sources: copies, pixels, .. } = &mut *self.copies;
        for (copy, source) in copies.iter_mut().zip(&sources).filter(|(_, source)| !source.is_empty()) {
            self.memory.read(source.start, room_in(copy, source.len()));
        }
        let pixels = room_in(pixels, Canvas::BYTES);
        let painter = Painter { pixels, clip, fuel, original: Some((&mut *self.memory, self.pixels)) };
        paint(painter, [0, 1].map(|which| &copies[which][..sources[which].len()]))
    }
}

impl Painter<'_> {
    /// Pays first, so that no call does more than its fuel allows.
    pub(super) fn draw(self, figure: &Figure) -> Drawn {
        pay(self.fuel, figures::cost(figure, self.clip))?;
        let pixels: &mut [u8; Canvas::BYTES] = self.pixels.try_into().expect("it is one picture long");
        let Some((memory, address)) = self.original else {
            Canvas::new(pixels, self.clip).draw(figure);
            return Ok(true);
        };
        let rows = figures::rows(figure, self.clip);
        let band = rows.start * WIDTH as usize..rows.end * WIDTH as usize;
        if !band.is_empty() {
            memory.read(address + band.start, &mut pixels[band.clone()]);
            Canvas::new(pixels, self.clip).draw(figure);
            memory.write(address + band.start, &pixels[band]);
        }
        Ok(true)
    }
}

/// What the buffer held may be lost.
fn room_in(buffer: &mut Vec<u8>, bytes: usize) -> &mut [u8] {
    if buffer.len() < bytes {
        *buffer = vec![0; bytes.next_power_of_two()];
    }
    &mut buffer[..bytes]
}

fn inside(memory_size: usize, address: i32, length: u64) -> Option<Source> {
    let start = address as u32 as usize;
    let end = start.checked_add(length.try_into().ok()?)?;
    (end <= memory_size).then_some(start..end)
}

fn read_words<const N: usize>(memory: &dyn Memory, address: usize) -> [i32; N] {
    let mut words = [[0; 4]; N];
    memory.read(address, words.as_flattened_mut());
    words.map(i32::from_le_bytes)
}
