//! Calls to the cabinet, from inside a WebAssembly cartridge. docs/reference/wasm-interface.md gives the imports.
//!
//! A module imports only what its code can reach. So the drawing calls are reached through a pointer that
//! only `export!(…, host_draws)` sets, and a web page that has the board built in imports nothing.

use std::cell::Cell;
use std::ptr;

use crate::canvas::{Bitmap, Canvas};
use crate::figure::Figure;
use crate::raster::Inks;
use crate::{Font, Point};

#[repr(C)]
struct Target {
    pixels: *mut u8,
    clip: [i32; 4],
}

#[repr(C)]
struct Image {
    pixels: *const u8,
    width: i32,
    height: i32,
}

impl From<Bitmap<'_>> for Image {
    fn from(Bitmap { width, height, slots }: Bitmap) -> Self {
        Self { pixels: slots.as_ptr(), width, height }
    }
}

#[repr(C)]
struct Layer {
    cells: *const [u8; 2],
    columns: i32,
    rows: i32,
    wraps: u32,
    tile: Image,
    tile_count: usize,
}

#[expect(unsafe_code, reason = "the cabinet checks every pointer, and writes only to the target's pixels")]
mod import {
    use super::{Image, Layer, Point, Target};

    #[link(wasm_import_module = "upright")]
    unsafe extern "C" {
        pub(super) safe fn fill(on: &Target, x: i32, y: i32, width: i32, height: i32, ink: u8) -> bool;
        pub(super) safe fn line(on: &Target, x: i32, y: i32, to_x: i32, to_y: i32, ink: u8) -> bool;
        pub(super) safe fn circle(on: &Target, x: i32, y: i32, radius: i32, gap: usize, ink: u8) -> bool;
        pub(super) safe fn disc(on: &Target, x: i32, y: i32, radius: i32, ink: u8) -> bool;
        pub(super) safe fn polygon(on: &Target, corners: *const Point, count: usize, ink: u8) -> bool;
        pub(super) safe fn text(
            on: &Target,
            x: i32,
            y: i32,
            font: u8,
            ink: u8,
            text: *const u8,
            length: usize,
        ) -> bool;
        pub(super) safe fn sprite(
            on: &Target,
            image: &Image,
            x: i32,
            y: i32,
            flip: u8,
            angle: u16,
            inks: *const u8,
        ) -> bool;
        pub(super) safe fn tiles(on: &Target, layer: &Layer, x: i32, y: i32) -> bool;
        pub(super) safe fn log_line(text: *const u8, length: usize);
    }
}

type Painter = fn(&mut Canvas, &Figure) -> bool;

thread_local! {
    static PAINTER: Cell<Option<Painter>> = const { Cell::new(None) };
}

pub fn let_the_host_draw() {
    PAINTER.set(Some(ask_to_draw));
}

/// False if the cartridge must draw it: the cabinet is not asked, or it is outside the cabinet's limits.
#[inline]
pub(crate) fn has_drawn(canvas: &mut Canvas, figure: &Figure) -> bool {
    PAINTER.get().is_some_and(|paint| paint(canvas, figure))
}

fn ask_to_draw(canvas: &mut Canvas, figure: &Figure) -> bool {
    let clip = canvas.clip;
    let on = &Target { pixels: canvas.slots.as_mut_ptr(), clip: [clip.x, clip.y, clip.width, clip.height] };
    match *figure {
        Figure::Fill { area, ink } => import::fill(on, area.x, area.y, area.width, area.height, ink.number()),
        Figure::Line { from, to, ink } => import::line(on, from.x, from.y, to.x, to.y, ink.number()),
        Figure::Circle { centre, radius, gap, ink } => {
            import::circle(on, centre.x, centre.y, radius, gap, ink.number())
        }
        Figure::Disc { centre, radius, ink } => import::disc(on, centre.x, centre.y, radius, ink.number()),
        Figure::Polygon { corners, ink } => {
            import::polygon(on, corners.as_ptr(), corners.len(), ink.number())
        }
        Figure::Text { at, font, ink, text } => {
            import::text(on, at.x, at.y, font_number(font), ink.number(), text.as_ptr(), text.len())
        }
        Figure::Sprite { bitmap, at } => import::sprite(on, &bitmap.into(), at.x, at.y, 0, 0, ptr::null()),
        Figure::Posed { bitmap, at, flip, angle, inks: Inks(ref inks) } => {
            import::sprite(on, &bitmap.into(), at.x, at.y, flip.bits(), angle.raw(), inks.as_ptr())
        }
        Figure::Tiles { grid, at } => {
            let layer = Layer {
                cells: grid.cells.as_ptr(),
                columns: grid.columns,
                rows: grid.rows,
                wraps: grid.wraps.into(),
                tile: grid.tiles.into(),
                tile_count: grid.tiles.slots.len() / (grid.tiles.width * grid.tiles.height).max(1) as usize,
            };
            import::tiles(on, &layer, at.x, at.y)
        }
    }
}

fn font_number(font: Font) -> u8 {
    match font {
        Font::Small => 0,
        Font::Normal => 1,
        Font::Bold => 2,
        Font::Large => 3,
    }
}

pub(crate) fn log(line: &str) {
    import::log_line(line.as_ptr(), line.len());
}
