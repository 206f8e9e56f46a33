//! What riggers stand on and hang from: floors, planks that give way, trolleys, and rings.

use upright_board::{Events, Fixed, Layer, Point, Pool, Rect, Solidity, Tile};

use crate::sounds::Sfx;
use crate::stages::{self, CELL, COLUMNS, MOST_ROWS, TOWER_WIDTH};

/// A floor fills the upper half of its cell.
pub const THICKNESS: i32 = CELL / 2;
pub const TROLLEY_WIDTH: i32 = 2 * CELL;
/// Tenths of a pixel a frame.
const TROLLEY_SPEED: i32 = 7;
const BELT_SPEED: Fixed = Fixed::ratio(1, 2);
/// Frames from the first step on a plank until it drops, and until it is back.
pub const PLANK_DROPS: u32 = 36;
pub const PLANK_RETURNS: u32 = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    Girder,
    /// Concrete, which cannot be jumped through.
    Slab,
    Plank,
    BeltLeft,
    BeltRight,
    /// It throws whoever lands on it.
    Net,
}

impl Floor {
    const ALL: [Self; 6] =
        [Self::Girder, Self::Slab, Self::Plank, Self::BeltLeft, Self::BeltRight, Self::Net];

    pub fn of_letter(letter: u8) -> Option<Self> {
        b"=#-<>^".iter().position(|&known| known == letter).map(|place| Self::ALL[place])
    }

    pub fn of_tile(tile: Tile) -> Option<Self> {
        tile.id().map(|id| Self::ALL[usize::from(id)])
    }

    fn tile(self) -> Tile {
        Tile::new(self as u16)
    }

    /// Whether it stays put, so that enemies walk on it.
    pub fn is_firm(self) -> bool {
        !matches!(self, Self::Plank | Self::Net)
    }

    /// How far it carries a rigger in a frame.
    pub fn drift(self) -> Fixed {
        match self {
            Self::BeltLeft => -BELT_SPEED,
            Self::BeltRight => BELT_SPEED,
            _ => Fixed::ZERO,
        }
    }
}

pub fn solidity(tile: Tile) -> Solidity {
    if Floor::of_tile(tile) == Some(Floor::Slab) { Solidity::Wall } else { Solidity::Ledge }
}

/// A short girder that runs to and fro along a track.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trolley {
    pub track: Rect,
    /// Pixels that it had already travelled when the stage began.
    head_start: i32,
}

impl Trolley {
    /// The middle of its top at a frame of the stage.
    pub fn at(&self, frame: u32) -> Point {
        let span = self.track.width - TROLLEY_WIDTH;
        let travelled = (frame as i32 * TROLLEY_SPEED / 10 + self.head_start) % (2 * span);
        Point::new(self.track.x + TROLLEY_WIDTH / 2 + (travelled - span).abs(), self.track.y)
    }
}

/// A plank that has been stepped on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoosePlank {
    pub tile: Point,
    pub age: u32,
}

#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct Tower {
    /// A tile is half a cell high.
    pub floors: Layer,
    pub loose_planks: Pool<LoosePlank, 24>,
    pub trolleys: Pool<Trolley, 6>,
    pub rings: Pool<Point, 12>,
    /// The top of the lowest floor.
    pub base: i32,
    /// Frames since the stage began.
    pub frames: u32,
}

impl Tower {
    pub fn new() -> Self {
        Self {
            floors: Layer::new(COLUMNS, 2 * MOST_ROWS, (CELL, THICKNESS)),
            loose_planks: Pool::default(),
            trolleys: Pool::default(),
            rings: Pool::default(),
            base: 0,
            frames: 0,
        }
    }

    pub fn build(&mut self, number: u32) {
        self.floors.clear();
        (self.loose_planks, self.trolleys, self.rings) = Default::default();
        (self.base, self.frames) = ((stages::stage(number).rows() - 1) * CELL, 0);
        for (cell, letter) in stages::letters(number) {
            match (Floor::of_letter(letter), letter) {
                (Some(floor), _) => self.floors.set((cell.x, 2 * cell.y), floor.tile()),
                (_, b'o') => _ = self.rings.push(stages::middle(cell)),
                (_, b'~') => self.lay_track(Rect::new(cell.x * CELL, cell.y * CELL, CELL, THICKNESS)),
                _ => {}
            }
        }
    }

    fn lay_track(&mut self, piece: Rect) {
        match self.trolleys.last_mut().filter(|trolley| trolley.track.y == piece.y) {
            Some(Trolley { track, .. }) => {
                (track.x, track.width) = (track.x.min(piece.x), track.width + CELL)
            }
            None => _ = self.trolleys.push(Trolley { track: piece, head_start: piece.y }),
        }
    }

    pub fn step(&mut self, events: &mut Events) {
        self.frames += 1;
        self.loose_planks.retain(|plank| {
            plank.age += 1;
            if plank.age == PLANK_DROPS {
                self.floors.set(plank.tile, Tile::EMPTY);
                events.play(Sfx::PlankDrops);
            } else if plank.age == PLANK_RETURNS {
                self.floors.set(plank.tile, Floor::Plank.tile());
            }
            plank.age < PLANK_RETURNS
        });
    }

    pub fn loosen(&mut self, tile: Point, events: &mut Events) {
        if !self.loose_planks.iter().any(|plank| plank.tile == tile) {
            self.loose_planks.push(LoosePlank { tile, age: 0 });
            events.play(Sfx::Creak);
        }
    }

    pub fn floor_at(&self, pixel: Point) -> Option<Floor> {
        Floor::of_tile(self.floors.get(self.floors.cell_at(pixel)))
    }

    pub fn is_firm_at(&self, pixel: Point) -> bool {
        self.floor_at(pixel).is_some_and(Floor::is_firm)
    }

    /// The middle of the top of each floor tile in `area`.
    pub fn floors_in(&self, area: Rect) -> impl Iterator<Item = (Point, Floor)> {
        let area = area.intersection(Rect { x: 0, width: TOWER_WIDTH, ..area });
        self.floors.touching(area).filter_map(|(tile, kind)| {
            Some((self.floors.area_of(tile).corner() + Point::new(CELL / 2, 0), Floor::of_tile(kind)?))
        })
    }
}
