//! Which steps between cells are open, and the searches along them.

use upright_board::Direction::{self, Down, Left, Right, Up};

use crate::cells::{CELL_COUNT, Cell, Cells};

/// The distance to a cell that cannot be reached.
pub const FAR: u8 = 99;

/// A step that is open one way is open the other way too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ways {
    /// The cells from which one can step right, and down.
    right: Cells,
    down: Cells,
}

impl Ways {
    /// Every step between two of these cells, as if there were no walls.
    pub fn among(cells: Cells) -> Self {
        let has_next = |way| cells.iter().filter(move |cell| cell.next(way).is_some()).collect();
        Self { right: has_next(Right), down: has_next(Down) }.within(cells)
    }

    /// Only the steps between two of these cells.
    pub fn within(self, cells: Cells) -> Self {
        Self { right: self.right & cells & cells.shifted(Left), down: self.down & cells & cells.shifted(Up) }
    }

    /// The steps of both.
    pub fn and(self, other: Self) -> Self {
        Self { right: self.right | other.right, down: self.down | other.down }
    }

    /// Closes the step right or down from a cell.
    pub fn close(&mut self, from: Cell, way: Direction) {
        let open = if way == Right { &mut self.right } else { &mut self.down };
        *open = open.without(from);
    }

    /// The cells from which a step in this straight direction is open.
    fn starts(self, way: Direction) -> Cells {
        match way {
            Right => self.right,
            Down => self.down,
            Left => self.right.shifted(Right),
            _ => self.down.shifted(Down),
        }
    }

    /// Where a step leads, if it is open.
    pub fn step(self, from: Cell, way: Direction) -> Option<Cell> {
        from.next(way).filter(|_| self.starts(way).has(from))
    }

    /// The open steps from a cell, and where each leads.
    pub fn exits(self, from: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        Direction::STRAIGHT.into_iter().filter_map(move |way| Some((way, self.step(from, way)?)))
    }

    /// These cells, and those one step from them.
    pub fn spread(self, cells: Cells) -> Cells {
        cells
            | (cells & self.right).shifted(Right)
            | (cells & self.down).shifted(Down)
            | cells.shifted(Left) & self.right
            | cells.shifted(Up) & self.down
    }

    /// These cells, then those one step away, then two, and so on.
    pub fn rings(self, from: Cells) -> impl Iterator<Item = Cells> {
        let mut seen = from;
        let rings = std::iter::successors(Some(from), move |&ring| {
            let next = self.spread(ring).without(seen);
            seen |= next;
            Some(next)
        });
        rings.take_while(|ring| !ring.is_empty())
    }

    /// Every cell that can be reached.
    pub fn reach(self, from: Cells) -> Cells {
        self.rings(from).fold(Cells::NONE, |all, ring| all | ring)
    }

    /// The steps to each cell from the nearest of these.
    pub fn distances(self, from: Cells) -> [u8; CELL_COUNT] {
        let mut distances = [FAR; CELL_COUNT];
        for (steps, ring) in (0..).zip(self.rings(from)) {
            ring.iter().for_each(|cell| distances[cell.index()] = steps);
        }
        distances
    }

    /// The neighbours of `from` that begin a shortest way to one of `goals`; none if there is no way.
    pub fn first_steps(self, from: Cell, goals: Cells) -> Cells {
        let neighbours = self.spread(from.into()).without(from);
        self.rings(goals).map(|ring| ring & neighbours).find(|steps| !steps.is_empty()).unwrap_or_default()
    }
}
