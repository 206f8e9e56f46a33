//! The plain pass on the processor. It gives the pixels of the shader, but for rounding where an edge is blended.

use upright_picture::passes::Layout;

/// The weight of a pixel that is not blended with its neighbour.
const WHOLE: u32 = 256;

/// What one row or column of the window shows: a line of the source, with some of the next one.
#[derive(Clone, Copy)]
struct Blend {
    line: usize,
    weight_of_next: u32,
}

/// The window's rows, or its columns, that the source covers.
struct Axis {
    /// The first of them.
    start: usize,
    blends: Vec<Blend>,
    /// From a line of the source to the next, in its pixels.
    stride: usize,
}

impl Axis {
    /// `axis` is 0 for the window's columns, and 1 for its rows.
    fn of(layout: Layout, source_size: [usize; 2], axis: usize) -> Self {
        let [cos, sin] = layout.across;
        let (source_axis, direction) = if sin == 0.0 { (axis, cos) } else { (1 - axis, [-sin, sin][axis]) };
        let (scale, lines) = (layout.scale[source_axis], source_size[source_axis] as f32);
        let in_source = |pixel: usize| (pixel as f32 + 0.5 - layout.origin[axis]) * direction / scale;
        let covered =
            (0..layout.window[axis] as usize).filter(|&pixel| (0.0..lines).contains(&in_source(pixel)));
        let blend = |at: f32| {
            let edge = at.round();
            let past_the_edge = (((at - edge) * scale + 0.5).clamp(0.0, 1.0) * WHOLE as f32).round();
            let sampled =
                ((edge - 1.0) * WHOLE as f32 + past_the_edge).clamp(0.0, (lines - 1.0) * WHOLE as f32);
            Blend { line: (sampled as u32 / WHOLE) as usize, weight_of_next: sampled as u32 % WHOLE }
        };
        Self {
            start: covered.clone().next().unwrap_or(0),
            blends: covered.map(in_source).map(blend).collect(),
            stride: [1, source_size[0]][source_axis],
        }
    }
}

/// A line of the source, stretched along a row of the window.
#[derive(Clone)]
struct Stretched {
    line: Option<usize>,
    pixels: Vec<u32>,
}

impl Stretched {
    fn hold(&mut self, line: usize, source: &[u32], rows: &Axis, columns: &Axis) {
        if self.line.replace(line) == Some(line) {
            return;
        }
        let source = &source[line * rows.stride..];
        for (pixel, column) in self.pixels.iter_mut().zip(&columns.blends) {
            let at = column.line * columns.stride;
            *pixel = match column.weight_of_next {
                0 => source[at],
                weight => mix(source[at], source[at + columns.stride], weight),
            };
        }
    }
}

/// Draws `source` where `layout` puts it, and leaves the rest of `window` alone. Both are XRGB, row by row.
pub(crate) fn scale(source: &[u32], source_size: [usize; 2], layout: Layout, window: &mut [u32]) {
    let [columns, rows] = [0, 1].map(|axis| Axis::of(layout, source_size, axis));
    let width = columns.blends.len();
    // A row blends an even line with an odd one, so with a place for each, no line is stretched twice.
    let mut stretched = vec![Stretched { line: None, pixels: vec![0; width] }; 2];
    for (row, blend) in window.chunks_exact_mut(layout.window[0] as usize).skip(rows.start).zip(&rows.blends)
    {
        let (row, this, next) = (&mut row[columns.start..][..width], blend.line % 2, 1 - blend.line % 2);
        stretched[this].hold(blend.line, source, &rows, &columns);
        row.copy_from_slice(&stretched[this].pixels);
        if blend.weight_of_next > 0 {
            stretched[next].hold(blend.line + 1, source, &rows, &columns);
            for (pixel, &other) in row.iter_mut().zip(&stretched[next].pixels) {
                *pixel = mix(*pixel, other, blend.weight_of_next);
            }
        }
    }
}

fn mix(pixel: u32, other: u32, weight_of_other: u32) -> u32 {
    // Red and blue are far enough apart to be multiplied together.
    let channels = |mask: u32| {
        let half = (mask & 0x01_01_01) * (WHOLE / 2);
        (((pixel & mask) * (WHOLE - weight_of_other) + (other & mask) * weight_of_other + half) / WHOLE)
            & mask
    };
    channels(0xff_00_ff) | channels(0x00_ff_00)
}
