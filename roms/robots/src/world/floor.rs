//! The squares, with what is baked into them once for each layout of lights and stations.

use upright_board::{Direction, Point, Rect};

/// The most light on a square, and the distance at which a light gives none.
pub const BRIGHTEST: u8 = 10;

/// A square is one byte, so that a million of them stay in cache: its light, and two flags.
const LIGHT: u8 = 0x0f;
/// Beside a station.
const BERTH: u8 = 0x10;
/// Holds a robot or an item, or is off the map.
const TAKEN: u8 = 0x20;

/// The map, inside a rim of taken squares that saves testing for its edge.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Floor {
    bounds: Rect,
    squares: Vec<u8>,
    /// To the nearest station, rounded down; empty if there is none.
    distances: Vec<u16>,
    /// From a square's index to each neighbour's, in the order of [`Direction::ALL`].
    offsets: [isize; 8],
}

/// What a robot sees on its eight neighbours, in the order of [`Direction::ALL`].
pub struct Neighbours {
    pub free: [bool; 8],
    pub light: [u8; 8],
}

impl Floor {
    pub fn new(width: i32, height: i32) -> Self {
        let mut floor = Self {
            bounds: Rect::new(0, 0, width, height),
            squares: vec![TAKEN; ((width + 2) * (height + 2)) as usize],
            distances: Vec::new(),
            offsets: Direction::ALL.map(|way| (way.step().y * (width + 2) + way.step().x) as isize),
        };
        for y in 0..height {
            let start = floor.index(Point::new(0, y));
            floor.squares[start..][..width as usize].fill(0);
        }
        floor
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.squares.as_slice()) + size_of_val(self.distances.as_slice())
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    fn index(&self, at: Point) -> usize {
        ((at.y + 1) * (self.bounds.width + 2) + at.x + 1) as usize
    }

    pub fn light(&self, at: Point) -> u8 {
        self.squares[self.index(at)] & LIGHT
    }

    pub fn is_berth(&self, at: Point) -> bool {
        self.squares[self.index(at)] & BERTH != 0
    }

    pub fn is_free(&self, at: Point) -> bool {
        self.bounds.contains(at) && self.squares[self.index(at)] & TAKEN == 0
    }

    pub fn take(&mut self, at: Point) {
        let index = self.index(at);
        self.squares[index] |= TAKEN;
    }

    pub fn vacate(&mut self, at: Point) {
        let index = self.index(at);
        self.squares[index] &= !TAKEN;
    }

    #[inline]
    pub fn neighbours(&self, at: Point) -> Neighbours {
        let squares = self.around(&self.squares, at);
        Neighbours {
            free: squares.map(|square| square & TAKEN == 0),
            light: squares.map(|square| square & LIGHT),
        }
    }

    /// Each neighbour's distance to the nearest station, if there is a station.
    #[inline]
    pub fn distances_around(&self, at: Point) -> Option<[u16; 8]> {
        (!self.distances.is_empty()).then(|| self.around(&self.distances, at))
    }

    #[inline]
    fn around<T: Copy>(&self, layer: &[T], at: Point) -> [T; 8] {
        let index = self.index(at);
        self.offsets.map(|offset| layer[index.wrapping_add_signed(offset)])
    }

    /// Costs the area once, and 19×19 squares for each light.
    pub fn bake_light(&mut self, lights: impl Iterator<Item = Point>) {
        const REACH: i32 = BRIGHTEST as i32 - 1;
        const SIDE: usize = 2 * REACH as usize + 1;
        let pool: [[u8; SIDE]; SIDE] = std::array::from_fn(|y| {
            let distance = |x: usize| ((x as i32 - REACH).pow(2) + (y as i32 - REACH).pow(2)).isqrt();
            std::array::from_fn(|x| BRIGHTEST.saturating_sub(distance(x) as u8))
        });
        self.squares.iter_mut().for_each(|square| *square &= !LIGHT);
        for light in lights {
            let whole = Rect::around(light, SIDE as i32, SIDE as i32);
            let lit = whole.intersection(self.bounds);
            for y in lit.y..lit.bottom() {
                let start = self.index(Point::new(lit.x, y));
                let gifts = &pool[(y - whole.y) as usize][(lit.x - whole.x) as usize..];
                for (square, gift) in self.squares[start..][..lit.width as usize].iter_mut().zip(gifts) {
                    *square = *square & !LIGHT | ((*square & LIGHT) + gift).min(BRIGHTEST);
                }
            }
        }
    }

    /// Marks the places at which these stations give fuel.
    pub fn bake_berths(&mut self, stations: impl Iterator<Item = Point>, sides: &[Direction]) {
        self.squares.iter_mut().for_each(|square| *square &= !BERTH);
        for berth in stations.flat_map(|station| sides.iter().map(move |side| station + side.step())) {
            let index = self.index(berth);
            self.squares[index] |= BERTH;
        }
    }

    /// Costs the area, however many stations there are: Meijster's exact distance transform.
    pub fn bake_distances(&mut self, stations: impl Iterator<Item = Point>) {
        let mut stations = stations.peekable();
        self.distances.clear();
        if stations.peek().is_none() {
            return;
        }
        let stride = self.bounds.width as usize + 2;
        let beyond = (self.bounds.width + self.bounds.height + 4) as u16;
        self.distances.resize(self.squares.len(), beyond);
        for station in stations {
            let index = self.index(station);
            self.distances[index] = 0;
        }
        let columns = &mut self.distances;
        for index in stride..columns.len() {
            columns[index] = columns[index].min(columns[index - stride] + 1);
        }
        for index in (stride..columns.len()).rev() {
            columns[index - stride] = columns[index - stride].min(columns[index] + 1);
        }
        columns.chunks_exact_mut(stride).for_each(spread_along_row);
    }
}

/// Turns each square's distance to the nearest station in its own column into that to any station.
fn spread_along_row(row: &mut [u16]) {
    /// A column whose station is the nearest from square `from` on.
    #[derive(Clone, Copy)]
    struct Nearest {
        column: i32,
        rise_squared: i32,
        from: i32,
    }
    let squared = |nearest: Nearest, x: i32| (x - nearest.column).pow(2) + nearest.rise_squared;

    let mut envelope: Vec<Nearest> = Vec::with_capacity(row.len());
    for (column, &rise) in (0..).zip(&*row) {
        let mut new = Nearest { column, rise_squared: i32::from(rise).pow(2), from: 0 };
        while envelope.pop_if(|last| squared(*last, last.from) > squared(new, last.from)).is_some() {}
        if let Some(&last) = envelope.last() {
            new.from = 1 + (squared(new, 0) - squared(last, 0)).div_euclid(2 * (column - last.column));
        }
        if new.from < row.len() as i32 {
            envelope.push(new);
        }
    }
    let mut end = row.len() as i32;
    for nearest in envelope.into_iter().rev() {
        for x in nearest.from..end {
            row[x as usize] = squared(nearest, x).isqrt() as u16;
        }
        end = nearest.from;
    }
}
