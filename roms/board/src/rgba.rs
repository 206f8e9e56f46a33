//! From palette slots to the bytes that a window or a file takes.

use crate::Screen;

impl Screen {
    /// Writes four bytes a pixel, row by row, for as many pixels as `out` has room for.
    pub fn write_rgba(&self, out: &mut [u8]) {
        let colors = self.palette.0.map(|color| {
            let [red, green, blue] = color.rgb();
            [red, green, blue, 255]
        });
        for (pixel, slot) in out.as_chunks_mut::<4>().0.iter_mut().zip(self.slots()) {
            *pixel = colors[usize::from(slot & 15)];
        }
    }

    /// Three bytes a pixel, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        let colors = self.palette.0.map(|color| color.rgb());
        self.slots().iter().map(|slot| colors[usize::from(slot & 15)]).collect::<Vec<_>>().into_flattened()
    }
}
