//! What attract pages share: their area, and the way that a logo arrives.

use crate::{Point, Rect, Screen, Sprite};

/// The part of the screen that an attract page may use. The cabinet draws its border round it, and
/// its prompts below, in slots 0 and 9 and in a colour cycle on slot 15.
pub const PAGE: Rect = Rect::new(8, 8, 276, 196);

/// Frames that [`Screen::materialise`] takes.
const ARRIVAL: u32 = 48;

impl Screen {
    /// Draws a sprite at `frame` of its arrival: its rows close in on `centre` from far apart, and
    /// after 48 frames it stands whole. Moving stripes are flashing, so on a calm screen it is uncovered
    /// from its middle instead.
    pub fn materialise(&mut self, sprite: &Sprite, centre: impl Into<Point>, frame: u32) {
        let corner = sprite.centred_on(centre);
        let left = ARRIVAL.saturating_sub(frame) as i32;
        if left == 0 || self.calm {
            let whole = Rect::new(corner.x, corner.y, sprite.width(), sprite.height());
            let uncovered = whole.inset(sprite.height() / 2 * left / ARRIVAL as i32);
            return self.clipped(uncovered, |screen| screen.sprite(sprite, corner));
        }
        for (pixel, ink) in sprite.pixels() {
            let spread = (pixel.y - sprite.height() / 2) * left * left / 256;
            self.plot(corner + pixel + Point::new(0, spread), ink);
        }
    }
}
