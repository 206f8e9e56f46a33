//! What one robot does in its turn.

use upright_board::{Dice, Direction, Point};

use super::Rules;
use super::floor::Floor;
use super::trail::{Trail, Trails};

/// What any possible move scores.
const BASE_SCORE: i32 = 10;
/// What a move off the robot's own trail adds.
const FRESH_GROUND: i32 = 1;
const IMPOSSIBLE: i32 = i32::MIN;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Lover,
    Hater,
}

impl Kind {
    pub const BOTH: [Self; 2] = [Self::Lover, Self::Hater];
}

/// What a robot did in its last turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Waiting,
    Moving,
    /// Stuck to a station, and not yet full.
    Refuelling,
    Dead,
}

#[derive(Clone, Copy, Debug)]
pub struct Robot {
    pub kind: Kind,
    pub at: Point,
    pub heading: Direction,
    pub fuel: u32,
    pub doing: Doing,
    pub trail: Trail,
}

impl Robot {
    pub fn is_low(&self, rules: &Rules) -> bool {
        self.fuel <= rules.threshold
    }

    #[inline]
    pub(super) fn take_turn(
        &mut self,
        rules: &Rules,
        floor: &mut Floor,
        trails: &mut Trails,
        dice: &mut Dice,
    ) {
        let wants_fuel = self.doing == Doing::Refuelling || self.is_low(rules) && self.fuel < rules.capacity;
        if wants_fuel && floor.is_berth(self.at) {
            self.fuel = (self.fuel + rules.pump).min(rules.capacity);
            self.doing = if self.fuel < rules.capacity { Doing::Refuelling } else { Doing::Waiting };
            return;
        }
        self.doing = Doing::Waiting;
        if (self.fuel > 0 || rules.undead)
            && let Some(way) = self.choose(self.scores(rules, floor, trails), dice)
        {
            floor.vacate(self.at);
            trails.record(&mut self.trail, self.at);
            self.at += way.step();
            floor.take(self.at);
            (self.heading, self.doing) = (way, Doing::Moving);
            self.fuel = self.fuel.saturating_sub(1);
        }
        // One that reaches a station on its last drop sticks to it instead.
        if self.fuel == 0 && !rules.undead && !floor.is_berth(self.at) {
            self.doing = Doing::Dead;
            floor.vacate(self.at);
        }
    }

    /// The score of each move, in the order of [`Direction::ALL`].
    #[inline]
    fn scores(&self, rules: &Rules, floor: &Floor, trails: &Trails) -> [i32; 8] {
        let neighbours = floor.neighbours(self.at);
        let scores = if self.is_low(rules)
            && let Some(distances) = floor.distances_around(self.at)
        {
            distances.map(|distance| -i32::from(distance))
        } else {
            let trodden = trails.around(self.trail, self.at);
            let liking = if self.kind == Kind::Lover { 1 } else { -1 };
            std::array::from_fn(|way| {
                BASE_SCORE
                    + FRESH_GROUND * i32::from(!trodden[way])
                    + liking * i32::from(neighbours.light[way])
            })
        };
        std::array::from_fn(|way| if neighbours.free[way] { scores[way] } else { IMPOSSIBLE })
    }

    /// The best move: the heading if it is among the best, else one of them at random.
    #[inline]
    fn choose(&self, scores: [i32; 8], dice: &mut Dice) -> Option<Direction> {
        let best = scores.into_iter().max().filter(|&best| best != IMPOSSIBLE)?;
        if scores[self.heading as usize] == best {
            return Some(self.heading);
        }
        let (mut tied, mut count) = ([self.heading; 8], 0);
        for (way, score) in Direction::ALL.into_iter().zip(scores) {
            tied[count] = way;
            count += usize::from(score == best);
        }
        Some(dice.pick(&tied[..count]))
    }
}
