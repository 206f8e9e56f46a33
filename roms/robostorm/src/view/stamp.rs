//! Sprites of 16×16 pixels, kept so that a whole row is drawn in one step, together or in strips.

use upright_board::{Ink, Point, Rect, Screen, Sprite, WIDTH};

use crate::actor::FIELD;

pub const CELL: i32 = 16;
const ROW: usize = CELL as usize;
/// The top-left corner, from the centre.
const CORNER: Point = Point::new(-CELL / 2, -CELL / 2);

#[derive(Clone, Copy, Default)]
struct Row {
    /// 255 where the sprite covers what is behind it.
    solid: [u8; ROW],
    slots: [u8; ROW],
}

#[derive(Clone, Default)]
pub struct Stamp([Row; ROW]);

impl From<&Sprite> for Stamp {
    fn from(sprite: &Sprite) -> Self {
        let mut stamp = Self::default();
        for (at, ink) in sprite.pixels() {
            let row = &mut stamp.0[at.y as usize];
            (row.solid[at.x as usize], row.slots[at.x as usize]) = (u8::MAX, ink.number());
        }
        stamp
    }
}

impl Row {
    #[inline]
    fn draw(&self, slots: &mut [u8], offset: i32) {
        if let Some(behind) = slots.get_mut(offset as usize..).and_then(<[u8]>::first_chunk_mut::<ROW>) {
            let wide = u128::from_ne_bytes;
            *behind = (wide(*behind) & !wide(self.solid) | wide(self.slots)).to_ne_bytes();
        }
    }

    fn pixels(&self) -> impl Iterator<Item = (i32, Ink)> {
        (0..ROW).filter(|&x| self.solid[x] != 0).map(|x| (x as i32, Ink::slot(self.slots[x])))
    }
}

impl Stamp {
    /// Draws it whole, ignoring the clip. What is solid must be on the screen.
    #[inline]
    pub fn draw(&self, screen: &mut Screen, centre: Point) {
        let (corner, slots) = (centre + CORNER, screen.slots_mut());
        for (y, row) in (corner.y..).zip(&self.0) {
            row.draw(slots, y * WIDTH + corner.x);
        }
    }

    /// The same shape in one ink.
    pub fn tinted(&self, ink: Ink) -> Self {
        let all = u128::from_ne_bytes([ink.number(); ROW]);
        Self(self.0.map(|row| Row { slots: (u128::from_ne_bytes(row.solid) & all).to_ne_bytes(), ..row }))
    }

    /// The same with each ink swapped for another.
    pub fn recolored(&self, swap: impl Fn(Ink) -> Ink) -> Self {
        Self(self.0.map(|row| {
            let slots = std::array::from_fn(|x| swap(Ink::slot(row.slots[x])).number() & row.solid[x]);
            Row { slots, ..row }
        }))
    }

    /// Draws its rows parted, each `gap` quarter pixels further on from the last, clipped to the field.
    pub fn draw_rows(&self, screen: &mut Screen, centre: Point, gap: Point) {
        for (y, row) in (CORNER.y..).zip(&self.0) {
            let start = centre + Point::new(CORNER.x + y * gap.x / 4, y + y * gap.y / 4);
            if FIELD.contains(start) && start.x + CELL <= FIELD.right() {
                row.draw(screen.slots_mut(), start.y * WIDTH + start.x);
            } else if (FIELD.y..FIELD.bottom()).contains(&start.y) {
                row.pixels().for_each(|(x, ink)| screen.plot((start.x + x, start.y), ink));
            }
        }
    }

    /// Draws its pixels parted by `gap` quarter pixels on each axis; a negative gap shrinks it.
    pub fn draw_pixels(&self, screen: &mut Screen, centre: Point, gap: Point) {
        for (y, row) in (CORNER.y..).zip(&self.0).filter(|(_, row)| row.solid != [0; ROW]) {
            for (x, ink) in row.pixels() {
                let x = x + CORNER.x;
                screen.plot(centre + Point::new(x + x * gap.x / 4, y + y * gap.y / 4), ink);
            }
        }
    }

    /// Draws it `scale` times as large, with `gap` pixels between its rows.
    pub fn draw_large(&self, screen: &mut Screen, centre: Point, scale: i32, gap: i32) {
        for (y, row) in (CORNER.y..).zip(&self.0) {
            for (x, ink) in row.pixels() {
                let at = centre + Point::new((x + CORNER.x) * scale, y * (scale + gap));
                screen.fill(Rect::new(at.x, at.y, scale, scale), ink);
            }
        }
    }
}
