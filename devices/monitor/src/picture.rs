//! The final picture: what the window shows and what captures keep.

use upright_board::{Color, HEIGHT, Screen, WIDTH};

use crate::limiter::Limiter;

/// Pixels in a row.
pub(crate) const COLUMNS: usize = WIDTH as usize;
/// Pixels in a column.
pub(crate) const ROWS: usize = HEIGHT as usize;

/// Red, green, blue and alpha of each of the 256 colours.
static RGBA: [[u8; 4]; 256] = {
    let mut table = [[0; 4]; 256];
    let mut color = 0;
    while color < table.len() {
        let [red, green, blue] = Color(color as u8).rgb();
        table[color] = [red, green, blue, u8::MAX];
        color += 1;
    }
    table
};

/// 292×240 pixels, each one of the 256 colours. It needs no window, and starts black.
pub struct Picture {
    colors: Vec<Color>,
    /// Present under reduced flashing.
    limiter: Option<Limiter>,
}

impl Default for Picture {
    fn default() -> Self {
        Self { colors: vec![Color::default(); COLUMNS * ROWS], limiter: None }
    }
}

impl Picture {
    /// Takes the next frame. Call it once for every frame, shown or not: while [`Screen::calm`] is
    /// set, it holds back whatever would break the flash rule, and measures time in calls.
    pub fn update(&mut self, screen: &Screen) {
        if screen.calm {
            let limiter = self.limiter.get_or_insert_with(|| Limiter::new(&self.colors));
            limiter.advance(&mut self.colors, screen);
        } else {
            self.limiter = None;
            paint(&mut self.colors, screen);
        }
    }

    /// Each pixel's colour, row by row.
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// Three bytes a pixel, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        let rgb = |color: &Color| {
            let [red, green, blue, _] = RGBA[usize::from(color.0)];
            [red, green, blue]
        };
        self.colors.iter().map(rgb).collect::<Vec<_>>().into_flattened()
    }

    /// Writes four bytes a pixel, row by row.
    pub(crate) fn write_rgba(&self, out: &mut [u8]) {
        for (pixel, color) in out.as_chunks_mut().0.iter_mut().zip(&self.colors) {
            *pixel = RGBA[usize::from(color.0)];
        }
    }
}

/// Gives each pixel the colour of its slot.
pub(crate) fn paint(colors: &mut [Color], screen: &Screen) {
    let palette = screen.palette.0;
    for (color, slot) in colors.iter_mut().zip(screen.slots()) {
        *color = palette[usize::from(slot & 15)];
    }
}
