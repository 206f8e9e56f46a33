//! The squares that each robot has lately left.

use upright_board::{Direction, Point};

/// A packed square that is beside none on the map.
const NOWHERE: u32 = 0x8000_8000;

/// A ring of packed squares for each robot, all in one block.
#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Trails {
    length: usize,
    squares: Vec<u32>,
}

/// One robot's ring, and the place in it that is written next.
#[derive(Clone, Copy, Debug)]
pub struct Trail {
    start: u32,
    next: u32,
}

fn pack(at: Point) -> u32 {
    ((at.y << 16) + at.x) as u32
}

impl Trails {
    pub fn new(robots: u32, length: usize) -> Self {
        Self { length, squares: vec![NOWHERE; robots as usize * length] }
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.squares.as_slice())
    }

    /// The empty trail of the robot with this number.
    pub fn issue(&self, robot: u32) -> Trail {
        Trail { start: robot * self.length as u32, next: 0 }
    }

    fn ring(&self, trail: Trail) -> &[u32] {
        &self.squares[trail.start as usize..][..self.length]
    }

    #[inline]
    pub fn record(&mut self, trail: &mut Trail, left: Point) {
        if self.length > 0 {
            self.squares[(trail.start + trail.next) as usize] = pack(left);
            trail.next = if trail.next + 1 == self.length as u32 { 0 } else { trail.next + 1 };
        }
    }

    /// Whether each neighbour of `at` is on the trail, in the order of [`Direction::ALL`].
    #[inline]
    pub fn around(&self, trail: Trail, at: Point) -> [bool; 8] {
        // One pass with no branches marks the 4×4 block whose corner is up and left of `at`: a square
        // is in it if both halves of the packed difference are under 4.
        let corner = pack(at - Point::new(1, 1));
        let block = self.ring(trail).iter().fold(0, |block, square| {
            let offset = square.wrapping_sub(corner);
            block | u32::from(offset & !0x0003_0003 == 0) << ((offset | offset >> 14) & 15)
        });
        Direction::ALL.map(|way| block >> (4 * (way.step().y + 1) + way.step().x + 1) & 1 == 1)
    }

    /// The squares of a trail, oldest first.
    pub fn squares(&self, trail: Trail) -> impl Iterator<Item = Point> {
        let (newer, older) = self.ring(trail).split_at(trail.next as usize);
        let visited = older.iter().chain(newer).filter(|&&square| square != NOWHERE);
        visited.map(|&square| Point::new((square & 0xffff) as i32, (square >> 16) as i32))
    }
}
