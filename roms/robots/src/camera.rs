//! Which part of the floor is in the window, and how large.

use upright_board::{Point, Rect};

/// Where the floor is on the screen, in both modes.
pub const WINDOW: Rect = Rect::new(2, 22, 288, 162);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    /// 28×16 squares of 10×10 pixels.
    Near,
    /// 60×23 squares of 4.8×7 pixels, so that the default map is seen whole.
    Far,
}

impl Zoom {
    /// A square's size in fifths of a pixel.
    const fn fifths(self) -> Point {
        match self {
            Self::Near => Point::new(50, 50),
            Self::Far => Point::new(24, 35),
        }
    }

    /// The pixel at a square's corner, from the map's corner.
    fn pixel(self, square: Point) -> Point {
        Point::new((square.x * self.fifths().x).div_euclid(5), (square.y * self.fifths().y).div_euclid(5))
    }

    fn square(self, pixel: Point) -> Point {
        Point::new((pixel.x * 5).div_euclid(self.fifths().x), (pixel.y * 5).div_euclid(self.fifths().y))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub zoom: Zoom,
    window: Rect,
    map: Rect,
    /// The pixel of the map that is at the window's corner.
    scroll: Point,
}

impl Camera {
    /// Looks at a square, from near if the whole map then fits.
    pub fn new(window: Rect, map: Rect, on: Point) -> Self {
        let near = Self::looking(Zoom::Near, window, map, on);
        if near.sees_all() { near } else { near.zoomed(on) }
    }

    fn looking(zoom: Zoom, window: Rect, map: Rect, on: Point) -> Self {
        let mut camera = Self { zoom, window, map, scroll: Point::default() };
        camera.pan(zoom.pixel(on) - Point::new(window.width / 2, window.height / 2));
        camera
    }

    /// At the other zoom, looking at a square.
    pub fn zoomed(self, on: Point) -> Self {
        Self::looking(if self.zoom == Zoom::Near { Zoom::Far } else { Zoom::Near }, self.window, self.map, on)
    }

    /// Scrolls by pixels, as far as the map's edge. A map smaller than the window stays in its middle.
    pub fn pan(&mut self, by: Point) {
        let (size, to) = (self.zoom.pixel(Point::new(self.map.width, self.map.height)), self.scroll + by);
        let limit = |to: i32, slack: i32| if slack < 0 { slack / 2 } else { to.clamp(0, slack) };
        self.scroll =
            Point::new(limit(to.x, size.x - self.window.width), limit(to.y, size.y - self.window.height));
    }

    pub fn sees_all(&self) -> bool {
        let map = self.pixels(self.map);
        map.intersection(self.window) == map
    }

    pub fn window(&self) -> Rect {
        self.window
    }

    /// The squares that are in the window, if only in part.
    pub fn visible(&self) -> Rect {
        let first = self.zoom.square(self.scroll);
        let last = self.zoom.square(self.scroll + Point::new(self.window.width, self.window.height));
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1).intersection(self.map)
    }

    /// Where an area of squares is on the screen.
    pub fn pixels(&self, area: Rect) -> Rect {
        let corner = self.zoom.pixel(area.corner());
        let size = self.zoom.pixel(Point::new(area.right(), area.bottom())) - corner;
        let at = corner - self.scroll + self.window.corner();
        Rect::new(at.x, at.y, size.x, size.y)
    }

    pub fn cell(&self, square: Point) -> Rect {
        self.pixels(Rect::new(square.x, square.y, 1, 1))
    }
}
