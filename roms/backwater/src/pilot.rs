//! The computer player. It picks a row several times a second, and fires and bats in between.
//!
//! It is also the rival of one who plays versus alone, so a change here is a change to the rules.

use upright_board::{Controls, Dice, Fixed, Vector};

use crate::bat::{self, MINE_REACH};
use crate::boat::{self, Boat, HIGHEST, LOWEST};
use crate::bug::{Bug, Kind, State};
use crate::flotsam::{CURRENT, Junk};
use crate::river::{self, MIDDLE};
use crate::shell::{Flight, Shell};
use crate::world::World;

/// Frames between two looks at the river.
const REACTION: u32 = 9;
/// It considers rows this far apart.
const ROW_STEP: usize = 5;
/// It keeps this far from where a danger will cross its lane, and looks this many frames ahead for one.
const BERTH: i32 = 17;
const FORESIGHT: i32 = 45;
/// It swings this many frames before something is in reach.
const SWING_LEAD: i32 = 3;
/// It shoots at any bug once fewer than this are left.
const FEW_BUGS: usize = 6;
/// It aims where a mayfly will be in this many frames.
const MAYFLY_LEAD: i32 = 36;
/// It dodges a ball that has been returned this often, unless it is a rival's.
const LONGEST_RALLY: u32 = 9;
/// Misses in a thousand swings: at a ball for each return, at a rival's ball for each, at a bug and at a mine.
const MISSES_A_RETURN: u32 = 3;
const MISSES_A_RIVALS_RETURN: u32 = 25;
const MISSED_SWATS: u32 = 300;
const MISSED_MINES: u32 = 40;
/// More misses at a ball for each point of clumsiness.
const CLUMSY_MISSES: u32 = 20;

/// What the pilot remembers between frames.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pilot {
    row: i32,
    next_look: u32,
    was_batting: bool,
    /// More frames between looks, and more misses, for a rival that a person can beat.
    clumsiness: u32,
}

impl Pilot {
    /// A rival for a person, at a difficulty from −5 to 5.
    pub(crate) fn rival(difficulty: i32) -> Self {
        Self { clumsiness: (5 - difficulty) as u32, ..Self::default() }
    }

    pub(crate) fn controls(&mut self, world: &World, side: usize) -> Controls {
        let boat = &world.boats[side];
        if !boat.is_afloat() {
            return Controls::NONE;
        }
        if self.next_look == 0 {
            (self.row, self.next_look) = (best_row(world, boat), REACTION + self.clumsiness);
        }
        self.next_look -= 1;
        let mut controls = match self.row - boat.row.round() {
            ..=-2 => Controls::UP,
            2.. => Controls::DOWN,
            _ => Controls::NONE,
        };
        self.was_batting = !self.was_batting && !boat.bat.is_up() && self.has_something_to_bat(world, boat);
        if self.was_batting {
            controls |= Controls::B;
        } else if should_fire(world, boat) {
            controls |= Controls::A;
        }
        controls
    }

    fn has_something_to_bat(&self, world: &World, boat: &Boat) -> bool {
        let area = bat::area(boat);
        let is_near =
            |at: Vector, velocity: Vector| area.overlaps(river::square(at + velocity * SWING_LEAD, 5));
        // The same thing gets the same luck in every frame, since the frame in which it set out stays the same.
        let misses = |age: u32, per_thousand: u32| {
            let set_out = u64::from(world.frames.wrapping_sub(age)) << 24 | u64::from(world.number) << 1;
            Dice::new(world.seed.rotate_left(40) ^ set_out ^ boat.side as u64).chance(per_thousand, 1000)
        };
        let misses_a_return = if world.are_rivals { MISSES_A_RIVALS_RETURN } else { MISSES_A_RETURN };
        let has_shell = world.shells.iter().any(|shell| {
            let per_thousand = shell.returns.min(99) * misses_a_return + CLUMSY_MISSES * self.clumsiness;
            river::side_ahead(shell.velocity) == boat.side
                && is_near(shell.at, shell.velocity)
                && !misses(shell.age, per_thousand)
        });
        let has_bug = world.bugs.iter().any(|bug| {
            bug.state == State::Diving && is_near(bug.at, bug.velocity) && !misses(bug.age, MISSED_SWATS)
        });
        let has_mine = world.flotsam.iter().any(|junk| {
            let age = (junk.at.y / CURRENT).round() as u32;
            junk.kind == Junk::Mine
                && area.inset(-MINE_REACH).overlaps(junk.area())
                && !misses(age, MISSED_MINES)
        });
        has_shell || has_bug || has_mine
    }
}

/// While a ball is doing the work it fires only at what a ball should not meet.
fn should_fire(world: &World, boat: &Boat) -> bool {
    let is_rallying = world.shells.iter().any(|shell| shell.flight != Flight::Shot);
    let is_in_line = |bug: &Bug| {
        let frames = river::ahead(boat.side, bug.at).round() / 5;
        frames > 0 && (bug.at.y + bug.velocity.y * frames - boat.row).abs() < Fixed::whole(8)
    };
    let is_wanted = |bug: &Bug| {
        bug.is_attacking() || matches!(bug.kind, Kind::Spider | Kind::Mayfly) || world.bugs.len() < FEW_BUGS
    };
    !is_rallying || world.bugs.iter().any(|bug| bug.is_solid() && is_wanted(bug) && is_in_line(bug))
}

/// The row of what it most wants to hit: the flagship's weakest part, the first mayfly, a spider, or the
/// nearest bug.
fn prey_row(world: &World, boat: &Boat) -> i32 {
    let distance = |bug: &&Bug| (bug.kind != Kind::Spider, (bug.at.y - boat.row).abs());
    let bug = world.bugs.iter().filter(|bug| bug.is_solid()).min_by_key(distance).map(|bug| bug.at);
    let mayfly =
        world.bugs.iter().find(|bug| bug.state == State::Passing && river::RIVER.contains(bug.at.round()));
    let bug = mayfly.map(|mayfly| mayfly.at + mayfly.velocity * MAYFLY_LEAD).or(bug);
    let ship = world.flagship.map(|ship| ship.plates.last().map_or(ship.at, |plate| ship.place_of(plate)));
    ship.or(bug).map_or(MIDDLE.y, |at| at.y.round())
}

fn best_row(world: &World, boat: &Boat) -> i32 {
    let (now, prey) = (boat.row.round(), prey_row(world, boat));
    let is_playable = |shell: &&Shell| world.are_rivals || shell.returns < LONGEST_RALLY;
    let balls =
        world.shells.iter().filter(is_playable).filter_map(|shell| Some((shell, shell.arrival(boat.side)?)));
    let ball = balls.max_by_key(|(shell, (frames, _))| (shell.returns, -frames));
    // It meets a ball off the middle of the bat, to send it toward its prey.
    let (wanted, weight) = ball.map_or((prey, 1), |(_, (_, row))| (row - ((prey - row) / 7).clamp(-9, 9), 4));

    let stings = world.stings.iter().map(|sting| (sting.at, sting.velocity));
    let divers = world.bugs.iter().filter_map(|bug| match bug.state {
        State::Diving => Some((bug.at, bug.velocity)),
        State::Aiming => Some((bug.at, bug.heading.vector(Fixed::whole(3)))),
        _ => None,
    });
    let fast_balls =
        world.shells.iter().filter(|shell| !is_playable(shell)).map(|shell| (shell.at, shell.velocity));
    let dangers = stings.chain(divers).chain(fast_balls);

    let cost = |&row: &i32| {
        let danger: i32 = dangers.clone().map(|(at, velocity)| danger_on_way(boat, row, at, velocity)).sum();
        danger + weight * (row - wanted).abs() + (row - now).abs() / 8
    };
    let rows = (HIGHEST..=LOWEST).step_by(ROW_STEP).chain([now, wanted.clamp(HIGHEST, LOWEST)]);
    rows.min_by_key(cost).unwrap_or(now)
}

/// How bad it is to make for `row` while something flies on straight from `at`.
fn danger_on_way(boat: &Boat, row: i32, at: Vector, velocity: Vector) -> i32 {
    let Some(frames) = river::frames_to_lane(boat.side, at, velocity).filter(|&frames| frames < FORESIGHT)
    else {
        return 0;
    };
    let overlap_after = |frames: i32| {
        let most = boat::SPEED * frames.max(0);
        let boat_row = boat.row + (Fixed::whole(row) - boat.row).clamp(-most, most);
        (BERTH - (at.y + velocity.y * frames - boat_row).abs().round()).max(0)
    };
    let overlap = [frames - 4, frames, frames + 4].map(overlap_after).into_iter().max().unwrap_or(0);
    overlap * 3 * (FORESIGHT + 10 - frames)
}
