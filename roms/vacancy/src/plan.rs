//! Reads a floor's plan from its drawing in `floors/`. The README says what each character means.

use upright_board::Direction::{self, Down, Right};
use upright_board::{Point, Pool};

use crate::cells::{COLUMNS, Cell, Cells, ROWS};
use crate::door::Door;
use crate::lamp::Lamp;
use crate::room::Room;
use crate::ways::Ways;

/// Characters and lines of the drawing to one cell.
const PITCH: Point = Point::new(4, 2);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// The steps that no wall or furniture blocks. Doors are left out of it.
    pub ways: Ways,
    pub furniture: Cells,
    /// The steps that no wall blocks.
    unwalled: Ways,
    pub doors: Pool<Door, 12>,
    pub rooms: Pool<Room, 8>,
    pub lamps: Pool<Lamp, 40>,
}

impl Plan {
    pub fn read(drawing: &str) -> Self {
        let mut lines = drawing.lines();
        let lines: [&str; (ROWS * PITCH.y + 1) as usize] =
            std::array::from_fn(|_| lines.next().unwrap_or(""));
        // The character at an offset from a cell's top-left corner.
        let mark = |cell: Cell, right: i32, down: i32| {
            let Point { x, y } = cell.point();
            lines[(y * PITCH.y + down) as usize].as_bytes()[(x * PITCH.x + right) as usize]
        };
        let marked =
            |marks: &[u8]| Cells::ALL.iter().filter(|&cell| marks.contains(&mark(cell, 2, 1))).collect();

        let furniture: Cells = marked(b"#");
        let mut plan = Self { unwalled: Ways::among(Cells::ALL), furniture, ..Self::default() };
        for cell in Cells::ALL.iter() {
            if mark(cell, PITCH.x, 1) == b'|' {
                plan.unwalled.close(cell, Right);
            }
            if mark(cell, 2, PITCH.y) == b'-' {
                plan.unwalled.close(cell, Down);
            }
        }
        plan.ways = plan.unwalled.within(Cells::ALL.without(furniture));
        let indoors = marked(b".@");
        for lamp in marked(b"@").iter() {
            let cells = plan.ways.within(indoors).reach(lamp.into());
            plan.rooms.push(Room { cells, ..Room::default() });
        }
        for cell in Cells::ALL.iter().filter(|&cell| mark(cell, 0, 0) == b'O') {
            let mut door =
                Door { pivot: cell.point(), is_upright: mark(cell, 0, 1) == b'H', ..Door::default() };
            door.room = plan.rooms.iter().position(|room| room.cells.overlaps(door.cells()));
            plan.doors.push(door);
        }
        plan.add_lamps(marked(b"*@"), indoors);
        plan
    }

    pub fn has_wall(&self, cell: Cell, side: Direction) -> bool {
        self.unwalled.step(cell, side).is_none()
    }

    /// Each lamp lights the cells that are nearer to it than to any other. A room's lamp lights the room.
    fn add_lamps(&mut self, places: Cells, indoors: Cells) {
        for cell in places.iter() {
            self.lamps.push(Lamp { cell, lights: cell.into(), ..Lamp::default() });
        }
        let ways = self.ways.within(indoors).and(self.ways.within(Cells::ALL.without(indoors)));
        let mut taken = places;
        for _ in 0..COLUMNS {
            for lamp in self.lamps.iter_mut() {
                lamp.lights |= ways.spread(lamp.lights).without(taken);
                taken |= lamp.lights;
            }
        }
        for piece in self.furniture.iter() {
            let beside = self.unwalled.spread(piece.into());
            let lamp = self.lamps.iter().position(|lamp| lamp.lights.overlaps(beside)).unwrap_or(0);
            self.lamps[lamp].lights |= piece;
        }
    }
}
