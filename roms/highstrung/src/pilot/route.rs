//! The pilot's map: for each cell that can be stood on, how far it is from the bell, and where to go next.

use upright_board::Point;

use crate::stages::{self, COLUMNS, MOST_ROWS};
use crate::tower::Floor;

const CELLS: usize = (COLUMNS * MOST_ROWS) as usize;
const UNREACHED: u16 = u16::MAX;
/// A jump rises this many rows and a net this many, and either crosses this many columns.
const JUMP_ROWS: i32 = 2;
const NET_ROWS: i32 = 6;
const JUMP_COLUMNS: i32 = 3;
/// What moves cost, in about the frames that they take.
const WALK: u16 = 11;
const JUMP: u16 = 30;
const EACH_COLUMN_JUMPED: u16 = 7;
const LONG_JUMP: u16 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Air,
    Floor(Floor),
    Track,
}

#[derive(Clone)]
pub struct Route {
    /// The stage that it is a map of.
    pub number: u32,
    ground: [Ground; CELLS],
    cost: [u16; CELLS],
}

fn place(cell: Point) -> Option<usize> {
    ((0..COLUMNS).contains(&cell.x) && (0..MOST_ROWS).contains(&cell.y))
        .then(|| (cell.y * COLUMNS + cell.x) as usize)
}

impl Route {
    pub fn new(number: u32) -> Self {
        let mut route = Self { number, ground: [Ground::Air; CELLS], cost: [UNREACHED; CELLS] };
        for (cell, letter) in stages::letters(number) {
            let at = (cell.y * COLUMNS + cell.x) as usize;
            match (Floor::of_letter(letter), letter) {
                (Some(floor), _) => route.ground[at] = Ground::Floor(floor),
                (_, b'~') => route.ground[at] = Ground::Track,
                (_, b'F') => route.cost[at + COLUMNS as usize] = 0,
                _ => {}
            }
        }
        // No move goes down, so each row depends only on itself and on those above it.
        for row in 0..MOST_ROWS {
            for column in (0..COLUMNS).chain((0..COLUMNS).rev()) {
                let (cell, at) = (Point::new(column, row), (row * COLUMNS + column) as usize);
                if route.ground[at] != Ground::Air
                    && let Some((cost, _)) = route.best_move(cell)
                {
                    route.cost[at] = route.cost[at].min(cost);
                }
            }
        }
        route
    }

    pub fn ground(&self, cell: Point) -> Ground {
        place(cell).map_or(Ground::Air, |place| self.ground[place])
    }

    pub fn cost(&self, cell: Point) -> Option<u16> {
        place(cell).map(|place| self.cost[place]).filter(|&cost| cost != UNREACHED)
    }

    pub fn next(&self, cell: Point) -> Option<Point> {
        if self.cost(cell) == Some(0) { Some(cell) } else { self.best_move(cell).map(|(_, to)| to) }
    }

    fn best_move(&self, from: Point) -> Option<(u16, Point)> {
        let rows = if self.ground(from) == Ground::Floor(Floor::Net) { NET_ROWS } else { JUMP_ROWS };
        let mut best = None;
        for y in from.y - rows..=from.y {
            for x in from.x - JUMP_COLUMNS..=from.x + JUMP_COLUMNS {
                let to = Point::new(x, y);
                let cost = self.cost(to).and_then(|rest| Some(rest + self.cost_of_move(from, to)?));
                if let Some(cost) = cost.filter(|&cost| best.is_none_or(|(least, _)| cost < least)) {
                    best = Some((cost, to));
                }
            }
        }
        best
    }

    fn cost_of_move(&self, from: Point, to: Point) -> Option<u16> {
        let (across, is_level) = ((to.x - from.x).unsigned_abs() as u16, to.y == from.y);
        if is_level && across <= 1 {
            return (across == 1).then_some(WALK);
        }
        // He needs open air over his head, and room to come round the end of a slab.
        let way = (to.x - from.x).signum();
        let is_slab = |x| self.ground(Point::new(x, from.y - JUMP_ROWS)) == Ground::Floor(Floor::Slab);
        let is_blocked = (0..i32::from(across).max(2)).any(|step| is_slab(from.x + step * way));
        let is_long = i32::from(across) == JUMP_COLUMNS;
        // A trolley's middle stops short of the end of its track.
        let is_too_far = is_long && [from, to].iter().any(|&cell| self.ground(cell) == Ground::Track);
        (!is_blocked && !is_too_far)
            .then_some(JUMP + EACH_COLUMN_JUMPED * across + if is_long { LONG_JUMP } else { 0 })
    }
}
