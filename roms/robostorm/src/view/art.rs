//! The sheets in `art/`, and which cell of them shows an actor as it is now.
//!
//! A sheet has 16×16 cells. Its columns are the frames of a walk, and its rows face down, left, right
//! and up; further fours of rows are other looks.

use std::sync::LazyLock;

use upright_board::{Direction, Sheet, Sprite};

use super::colors::ART;
use super::stamp::{CELL, Stamp};
use crate::actor::Actor;
use crate::kind::Kind;
use crate::{electrode, hive};

const FRAMES: usize = 4;
const FACINGS: usize = 4;

/// Rows of frames.
type Strips = Vec<[Stamp; FRAMES]>;

macro_rules! strips {
    ($name:literal, $rows:expr) => {
        load(include_bytes!(concat!("../../art/", $name, ".png")), $rows)
    };
}

fn load(png: &[u8], rows: usize) -> Strips {
    let sheet = Sheet::load(png, CELL as u32, CELL as u32, &ART);
    (0..rows).map(|row| std::array::from_fn(|frame| sheet.sprite(row, frame).into())).collect()
}

static CAST: LazyLock<[Strips; Kind::ALL.len()]> = LazyLock::new(|| {
    Kind::ALL.map(|kind| match kind {
        Kind::Electrode => strips!("electrodes", electrode::SHAPES as usize),
        Kind::Human => strips!("humans", 3 * FACINGS),
        Kind::Hulk => strips!("hulk", FACINGS),
        Kind::Pylon => strips!("pylon", FACINGS),
        Kind::Hive => strips!("hive", 2 * FACINGS),
        Kind::Scarab => strips!("scarab", 2 * FACINGS),
        Kind::Mesmer => strips!("mesmer", FACINGS),
        Kind::Mirror => strips!("mirror", FACINGS),
        Kind::Wasp => strips!("wasp", FACINGS),
        Kind::Thrall => strips!("thrall", FACINGS),
        Kind::Grunt => strips!("grunt", FACINGS),
        Kind::Sting => strips!("sting", 1),
        Kind::Shell => strips!("shell", 1),
        Kind::Seeker => strips!("seeker", Direction::ALL.len()),
        Kind::Glint => strips!("glint", 1),
    })
});
static HEROES: LazyLock<[Strips; 2]> =
    LazyLock::new(|| [strips!("hero", FACINGS), strips!("partner", FACINGS)]);
/// A row for each hero lying wounded, and then one of marks.
static TEAM: LazyLock<Strips> = LazyLock::new(|| strips!("team", 3));
static MARKS: LazyLock<Strips> = LazyLock::new(|| strips!("marks", 1));
/// The logo with a shorter bolt, to fit the menu.
pub static MENU_LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../../art/menu-logo.png"), &ART));
pub static LOGO: LazyLock<Sprite> =
    LazyLock::new(|| Sprite::load(include_bytes!("../../art/logo.png"), &ART));

pub fn load_all() {
    LazyLock::force(&CAST);
    LazyLock::force(&HEROES);
    LazyLock::force(&TEAM);
    LazyLock::force(&MARKS);
}

pub fn grave() -> &'static Stamp {
    &MARKS[0][0]
}

pub fn spare_life(seat: usize) -> &'static Stamp {
    if seat == 0 { &MARKS[0][1] } else { &TEAM[2][2] }
}

/// The number that a hero of a team wears.
pub fn badge(seat: usize) -> &'static Stamp {
    &TEAM[2][seat]
}

pub fn crown() -> &'static Stamp {
    &TEAM[2][3]
}

pub fn wounded(seat: usize, frame: u32) -> &'static Stamp {
    &TEAM[seat][(frame / 9) as usize % FRAMES]
}

fn row_of(facing: Direction) -> usize {
    match facing {
        Direction::Left => 1,
        Direction::Right => 2,
        Direction::Up => 3,
        _ => 0,
    }
}

/// The hero of `seat` after `stride` frames of walking.
pub fn hero(seat: usize, facing: Direction, stride: u32) -> &'static Stamp {
    &HEROES[seat][row_of(facing)][stride.div_ceil(4) as usize % FRAMES]
}

/// An actor as it is now. Electrodes never age, so they go by `frame`.
#[inline]
pub fn pose(actor: &Actor, frame: u32) -> &'static Stamp {
    let (facing, look) = (row_of(actor.facing), usize::from(actor.look));
    let other_look = |is_on: bool| facing + usize::from(is_on) * FACINGS;
    let (row, step) = match actor.kind {
        Kind::Electrode => (look, frame / 8),
        Kind::Human => (look * FACINGS + facing, actor.age / 9),
        Kind::Hulk | Kind::Mirror => (facing, actor.age / 11),
        Kind::Grunt | Kind::Mesmer => (facing, actor.age / 7),
        Kind::Pylon | Kind::Thrall => (facing, actor.age / 5),
        Kind::Hive => (other_look(actor.fire_in < hive::SWELLING), actor.age / 5),
        Kind::Scarab => (other_look(actor.stock == 0), actor.age / 6),
        Kind::Wasp => (facing, actor.age / 2),
        Kind::Sting | Kind::Shell | Kind::Glint => (0, actor.age / 3),
        Kind::Seeker => {
            let course = Direction::nearest(actor.velocity.x.raw(), actor.velocity.y.raw());
            (course.map_or(0, |course| course as usize), actor.age / 3)
        }
    };
    // The tag puts a crowd out of step.
    &CAST[actor.kind as usize][row][(step as usize + usize::from(actor.tag)) % FRAMES]
}
