//! The floor underfoot: dark, in a lantern's glow, or lit by a lamp.

use std::sync::LazyLock;

use upright_board::{Direction, Ink, Point, Pose, Rect, Screen, Sprite};

use super::art::CARPETS;
use crate::cells::{COLUMNS, Cell, Cells, ORIGIN, ROWS, TILE, along, on_screen};
use crate::floors::Twist;
use crate::inks::{BRASS, CARPET, CARPET_SHADE, NIGHT, RIVAL_CARPET, VIOLET, WOOD};
use crate::watchman::RECHARGE;
use crate::world::World;

const FLOOR: Rect = Rect::new(ORIGIN.x, ORIGIN.y, COLUMNS * TILE, ROWS * TILE);
/// Frames that a lamp's light takes to spread by one cell.
const SPREAD: u32 = 5;
/// How far light spills into a dark cell, in pixels.
const SPILL: i32 = 13;

/// The lit pictures of one kind of floor.
pub struct Tiles {
    plain: Sprite,
    under_lamp: Sprite,
    /// Light that spills in from each straight direction.
    spills: [Sprite; 4],
}

/// Corridor and room: as usual, and then for each seat in versus.
pub static TILES: LazyLock<[[Tiles; 2]; 3]> = LazyLock::new(|| {
    let first = Pose::PLAIN.swapping(CARPET_SHADE, NIGHT).swapping(WOOD, CARPET).swapping(BRASS, Ink::BLUE);
    let second =
        Pose::PLAIN.swapping(CARPET, RIVAL_CARPET).swapping(WOOD, RIVAL_CARPET).swapping(BRASS, Ink::GREEN);
    [Pose::PLAIN, first, second].map(|pose| {
        [0, 1].map(|row| {
            let [plain, under_lamp] = [1, 2].map(|column| CARPETS.sprite(row, column).posed(pose));
            Tiles { spills: Direction::STRAIGHT.map(|from| spill(&plain, from)), plain, under_lamp }
        })
    })
});

/// A lantern's glow, from the smallest, just after a dash, to the largest.
pub static LANTERNS: LazyLock<[Sprite; 3]> = LazyLock::new(|| [11, 16, 23].map(lantern));

/// Whether a pixel is on, in an even pattern of which `sixteenths` are.
fn is_dithered(at: Point, sixteenths: i32) -> bool {
    const ORDER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    ORDER[at.y as usize % 4][at.x as usize % 4] < sixteenths
}

fn spill(tile: &Sprite, from: Direction) -> Sprite {
    Sprite::from_fn(TILE, TILE, |at| {
        let depth = TILE / 2 - along(at - Point::new(TILE / 2, TILE / 2), from);
        tile.ink_at(at).filter(|_| is_dithered(at, 14 * (SPILL - depth) / SPILL))
    })
}

fn lantern(radius: i32) -> Sprite {
    Sprite::from_fn(2 * radius, 2 * radius, |at| {
        let Point { x, y } = at - Point::new(radius, radius);
        let brightness = 26 - 26 * (x * x + y * y).isqrt() / radius;
        if is_dithered(at, brightness - 14) {
            Some(VIOLET)
        } else {
            is_dithered(at, brightness * 2).then_some(NIGHT)
        }
    })
}

/// How far the light of the lamps has spread.
pub struct Light {
    pub cells: Cells,
    /// Those that the second seat lit, and those in which a lamp stands.
    second_seats: Cells,
    lamps: Cells,
}

impl Light {
    pub fn of(world: &World) -> Self {
        let mut light = Self { cells: Cells::NONE, second_seats: Cells::NONE, lamps: Cells::NONE };
        for lamp in world.plan.lamps.iter().filter(|lamp| lamp.lit_by.is_some()) {
            let cells = match lamp.age / SPREAD {
                steps @ ..3 => {
                    (0..steps).fold(lamp.cell.into(), |lit, _| world.open_floor.spread(lit)) & lamp.lights
                }
                _ => lamp.lights,
            };
            light.cells |= cells;
            light.lamps |= lamp.cell;
            if lamp.lit_by == Some(1) {
                light.second_seats |= cells;
            }
        }
        light
    }
}

pub fn corner(cell: Cell) -> Point {
    ORIGIN + cell.point() * TILE
}

pub fn draw(world: &World, light: &Light, screen: &mut Screen) {
    let indoors = world.plan.rooms.iter().fold(Cells::NONE, |all, room| all | room.cells);
    let tiles_of = |cell: Cell| {
        let set = if world.is_versus { 1 + usize::from(light.second_seats.has(cell)) } else { 0 };
        &TILES[set][usize::from(indoors.has(cell))]
    };
    let dark = Cells::ALL.without(light.cells);
    for cell in dark.iter().filter(|&cell| indoors.has(cell) || world.floor.twist != Twist::Blackout) {
        screen.sprite(CARPETS.sprite(indoors.has(cell).into(), 0), corner(cell));
    }
    for watchman in world.walkers() {
        let size = 2 - (2 * watchman.recharge).div_ceil(RECHARGE);
        screen.clipped(FLOOR, |screen| screen.put(&LANTERNS[size as usize], on_screen(watchman.at)));
    }
    for cell in light.cells.iter() {
        let tiles = tiles_of(cell);
        screen.sprite(if light.lamps.has(cell) { &tiles.under_lamp } else { &tiles.plain }, corner(cell));
    }
    for cell in (world.ways.spread(light.cells) & dark).iter() {
        for (from, next) in world.ways.exits(cell).filter(|&(_, next)| light.cells.has(next)) {
            screen.sprite(&tiles_of(next).spills[from as usize / 2], corner(cell));
        }
    }
}
