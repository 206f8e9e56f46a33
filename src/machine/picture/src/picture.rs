//! The final picture: what the window shows and what captures keep.

use upright_board::{Color, HEIGHT, Point, Screen, WIDTH};

use crate::limiter::Limiter;
use crate::paint;

/// Pixels in a row.
pub(crate) const COLUMNS: usize = WIDTH as usize;
/// Pixels in a column.
pub(crate) const ROWS: usize = HEIGHT as usize;

/// 292×240 pixels, each one of the 256 colours. It needs no window, and starts black.
pub struct Picture {
    colors: Vec<Color>,
    /// Present under reduced flashing.
    limiter: Option<Limiter>,
    turned_over: bool,
}

impl Default for Picture {
    fn default() -> Self {
        Self { colors: vec![Color::default(); COLUMNS * ROWS], limiter: None, turned_over: false }
    }
}

impl Picture {
    /// Takes the next frame. Call it once for every frame, shown or not: while [`Screen::calm`] is
    /// set, it holds back whatever would break the flash rule, and measures time in calls.
    pub fn update(&mut self, screen: &Screen) {
        if screen.calm {
            let limiter = self.limiter.get_or_insert_with(|| Limiter::new(&self.colors));
            paint::colors(limiter.wanted(), screen, self.turned_over);
            limiter.advance(&mut self.colors);
        } else {
            self.limiter = None;
            paint::colors(&mut self.colors, screen, self.turned_over);
        }
    }

    /// Shows the frames that follow upside down, or upright again. The limiter sees the turn.
    pub fn turn_over(&mut self, turned_over: bool) {
        self.turned_over = turned_over;
    }

    /// The pixel of the screen that is shown at this pixel of the picture.
    pub fn to_screen(&self, at: Point) -> Point {
        if self.turned_over { Point::new(WIDTH - 1 - at.x, HEIGHT - 1 - at.y) } else { at }
    }

    /// Each pixel's colour, row by row.
    pub fn colors(&self) -> &[Color] {
        &self.colors
    }

    /// Three bytes a pixel, row by row.
    pub fn to_rgb(&self) -> Vec<u8> {
        self.colors.iter().map(|color| color.rgb()).collect::<Vec<_>>().into_flattened()
    }

    /// Writes four bytes a pixel, row by row. Panics unless `out` is of just that length.
    pub fn write_rgba(&self, out: &mut [u8]) {
        assert_eq!(out.len(), self.colors.len() * 4);
        paint::four_bytes::<false>(out, &self.colors);
    }

    /// The same with blue first, which a little-endian machine reads as XRGB.
    pub fn write_bgra(&self, out: &mut [u8]) {
        assert_eq!(out.len(), self.colors.len() * 4);
        paint::four_bytes::<true>(out, &self.colors);
    }
}

#[cfg(test)]
mod tests {
    use upright_board::Ink;

    use super::*;

    #[test]
    fn a_picture_turns_over_and_a_place_in_it_is_traced_back_to_the_screen() {
        for calm in [false, true] {
            let (mut screen, mut picture) = (Screen::default(), Picture::default());
            screen.calm = calm;
            screen.plot((10, 20), Ink::WHITE);
            for (turned_over, x, y) in [(true, 281, 219), (false, 10, 20)] {
                picture.turn_over(turned_over);
                picture.update(&screen);
                let lit: Vec<_> = (0..COLUMNS * ROWS).filter(|&at| picture.colors()[at].0 != 0).collect();
                assert_eq!(lit, [(y * WIDTH + x) as usize]);
                assert_eq!(picture.to_screen(Point::new(x, y)), Point::new(10, 20));
            }
        }
    }
}
