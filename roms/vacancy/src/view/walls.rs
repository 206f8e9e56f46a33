//! The walls, seen from above and a little in front: violet in the dark, and brass and wood in the light.

use std::sync::LazyLock;

use upright_board::Direction::{self, Down, Left, Right, Up};
use upright_board::{Ink, Point, Pose, Screen, Sprite};

use super::art::WALLS;
use super::carpet::corner;
use crate::cells::{Cell, Cells, TILE, apart};
use crate::floors::Twist;
use crate::inks::{BRASS, LIGHT};
use crate::world::World;

/// A wall's width and height, and where its picture begins against the line between two cells.
const THICKNESS: i32 = 4;
const HEIGHT: i32 = 7;
const OFFSET: Point = Point::new(-2, -4);
/// In a blackout a lantern shows the walls of cells up to this many steps away.
const LANTERN_STEPS: i32 = 2;
/// When a floor is finished, a band of white runs along the walls: cells between bands, and frames to a cell.
const SHINE_GAP: i32 = 5;
const SHINE_FRAMES: u32 = 4;

pub struct Pieces {
    across: Sprite,
    down: Sprite,
    post: Sprite,
}

/// Dark, lit and shining.
pub static PIECES: LazyLock<[Pieces; 3]> = LazyLock::new(|| {
    let shining = Pose::PLAIN.swapping(LIGHT, Ink::WHITE).swapping(BRASS, Ink::WHITE);
    [(0, Pose::PLAIN), (1, Pose::PLAIN), (1, shining)].map(|(row, pose)| {
        let cut = |column, width, height| {
            Sprite::from_fn(width, height, |at| WALLS.sprite(row, column).ink_at(at)).posed(pose)
        };
        Pieces {
            across: cut(0, TILE, HEIGHT),
            down: cut(1, THICKNESS, TILE),
            post: cut(2, THICKNESS, HEIGHT),
        }
    })
});

pub fn draw(world: &World, lit: Cells, is_shining: bool, screen: &mut Screen) {
    let is_near = |cell: &Cell| {
        world.walkers().any(|watchman| apart(watchman.cell().point(), cell.point()) <= LANTERN_STEPS)
    };
    let seen = if world.floor.twist == Twist::Blackout {
        lit | Cells::ALL.iter().filter(is_near).collect::<Cells>()
    } else {
        Cells::ALL
    };
    let band = (world.frames / SHINE_FRAMES) as i32;
    let can_shine = is_shining && !screen.calm;
    // The pieces for the wall on one side of a cell, if there is one that shows.
    let wall = |cell: Cell, side: Direction| {
        let both = cell.next(side).map_or(cell.into(), |next| Cells::from(cell) | next);
        let shines = can_shine && (cell.point().x + cell.point().y - band) % SHINE_GAP == 0;
        let set = if shines { 2 } else { lit.overlaps(both).into() };
        (world.plan.has_wall(cell, side) && seen.overlaps(both)).then(|| &PIECES[set])
    };
    for cell in Cells::ALL.iter() {
        for (side, shift) in [(Up, 0), (Down, TILE)] {
            if let Some(pieces) = wall(cell, side).filter(|_| side == Up || cell.next(Down).is_none()) {
                let at = corner(cell) + OFFSET + Point::new(0, shift);
                screen.sprite(&pieces.across, at);
                screen.sprite(&pieces.post, at + Point::new(TILE, 0));
            }
        }
    }
    for cell in Cells::ALL.iter() {
        for (side, shift) in [(Left, 0), (Right, TILE)] {
            if let Some(pieces) = wall(cell, side).filter(|_| side == Left || cell.next(Right).is_none()) {
                let at = corner(cell) + OFFSET + Point::new(shift, 0);
                screen.sprite(&pieces.down, at);
                screen.sprite(&pieces.post, at + Point::new(0, TILE));
            }
        }
    }
}
