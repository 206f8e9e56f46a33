//! The twenty stages. Each has a plan in `stages/`, whose letters README.md explains.

use upright_board::{Point, SECOND};

/// A plan's letters to a line, its most lines, and the pixels that a letter covers each way.
pub const COLUMNS: i32 = 18;
pub const MOST_ROWS: i32 = 40;
pub const CELL: i32 = 16;
pub const TOWER_WIDTH: i32 = COLUMNS * CELL;

/// What ends a stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Ring the bell at the top.
    Bell,
    /// Knock out the Gaffer. Each bout, from 0, takes one more hit and adds a trick.
    Gaffer { bout: u32 },
    /// Collect what you can before the time is up. Nothing hurts.
    Break,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub name: &'static str,
    pub plan: &'static str,
    pub goal: Goal,
    /// Frames between two gulls, if any come.
    pub gulls: Option<u32>,
    pub is_windy: bool,
}

impl Stage {
    const fn new(name: &'static str, plan: &'static str) -> Self {
        Self { name, plan, goal: Goal::Bell, gulls: None, is_windy: false }
    }

    const fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    const fn gulls(self, seconds: u32) -> Self {
        Self { gulls: Some(seconds * SECOND), ..self }
    }

    const fn windy(self) -> Self {
        Self { is_windy: true, ..self }
    }

    pub fn rows(&self) -> i32 {
        self.plan.lines().count() as i32
    }
}

macro_rules! plan {
    ($file:literal) => {
        include_str!(concat!("../stages/", $file, ".txt"))
    };
}

pub static STAGES: [Stage; 20] = [
    Stage::new("FIRST DAY", plan!("01-first-day")),
    Stage::new("HOP TO IT", plan!("02-hop-to-it")),
    Stage::new("LOOSE PLANKS", plan!("03-loose-planks")).gulls(7),
    Stage::new("TIN HATS", plan!("04-tin-hats")),
    Stage::new("THE GAFFER", plan!("05-the-gaffer")).goal(Goal::Gaffer { bout: 0 }),
    Stage::new("LUNCH BREAK", plan!("06-lunch-break")).goal(Goal::Break),
    Stage::new("SAFETY NETS", plan!("07-safety-nets")),
    Stage::new("LIVE WIRES", plan!("08-live-wires")),
    Stage::new("GOING MY WAY?", plan!("09-going-my-way")).gulls(8),
    Stage::new("HIM AGAIN", plan!("10-the-gaffer-again")).goal(Goal::Gaffer { bout: 1 }),
    Stage::new("BELT UP", plan!("11-belt-up")),
    Stage::new("HEADS UP", plan!("12-heads-up")).gulls(9),
    Stage::new("CROSSWIND", plan!("13-crosswind")).gulls(6).windy(),
    Stage::new("TEA BREAK", plan!("14-tea-break")).goal(Goal::Break),
    Stage::new("OVERTIME", plan!("15-the-gaffers-belts")).goal(Goal::Gaffer { bout: 2 }),
    Stage::new("STEAM ROOM", plan!("16-steam-room")),
    Stage::new("THIN AIR", plan!("17-thin-air")).gulls(3),
    Stage::new("SHORT CIRCUIT", plan!("18-short-circuit")).gulls(6),
    Stage::new("TOPPING OUT", plan!("19-topping-out")).gulls(6).windy(),
    Stage::new("THE LAST WORD", plan!("20-the-last-word")).goal(Goal::Gaffer { bout: 3 }).gulls(7),
];

/// The stage with this number, from 1. After the last they begin again.
pub fn stage(number: u32) -> &'static Stage {
    &STAGES[place(number)]
}

pub fn place(number: u32) -> usize {
    (number - 1) as usize % STAGES.len()
}

/// How many towers have been finished before this stage.
pub fn lap(number: u32) -> u32 {
    (number - 1) / STAGES.len() as u32
}

/// Each letter of a stage's plan, with its column and row. Every second tower is a mirror image.
pub fn letters(number: u32) -> impl Iterator<Item = (Point, u8)> {
    let is_mirrored = lap(number) % 2 == 1;
    (0..).zip(stage(number).plan.lines()).flat_map(move |(row, line)| {
        (0..).zip(line.bytes()).map(move |(column, letter)| match letter {
            _ if !is_mirrored => (Point::new(column, row), letter),
            b'<' => (Point::new(COLUMNS - 1 - column, row), b'>'),
            b'>' => (Point::new(COLUMNS - 1 - column, row), b'<'),
            _ => (Point::new(COLUMNS - 1 - column, row), letter),
        })
    })
}

/// The pixel in the middle of a cell.
pub fn middle(cell: Point) -> Point {
    cell * CELL + Point::new(CELL / 2, CELL / 2)
}

/// The pixel in the middle of a cell's top edge, where feet stand on a floor in that cell.
pub fn top(cell: Point) -> Point {
    cell * CELL + Point::new(CELL / 2, 0)
}

pub fn cell_at(pixel: Point) -> Point {
    Point::new(pixel.x.div_euclid(CELL), pixel.y.div_euclid(CELL))
}
