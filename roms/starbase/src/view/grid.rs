//! Where the squares of space are on the screen.

use upright_board::{Point, Rect};

use crate::Starbase;
use crate::chart::{COLUMNS, ROWS, Square};

#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// Pixels that a square takes.
    pub pitch: Point,
}

impl Grid {
    /// Leaves room for the numbers of the rows and columns, and for the route.
    pub const CLASSIC: Self = Self::new(Point::new(16, 23), Point::new(22, 21));
    pub const VOYAGE: Self = Self::new(Point::new(2, 22), Point::new(24, 24));

    const fn new(corner: Point, pitch: Point) -> Self {
        Self { area: Rect::new(corner.x, corner.y, COLUMNS * pitch.x, ROWS * pitch.y), pitch }
    }

    pub fn of(game: &Starbase) -> Self {
        if game.voyage.is_some() { Self::VOYAGE } else { Self::CLASSIC }
    }

    pub fn cell(self, square: Square) -> Rect {
        let Self { area, pitch } = self;
        Rect::new(area.x + (square.x - 1) * pitch.x, area.y + (ROWS - square.y) * pitch.y, pitch.x, pitch.y)
    }

    pub fn centre(self, square: Square) -> Point {
        self.cell(square).centre()
    }
}
