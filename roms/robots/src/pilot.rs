//! The demo pilot. As keeper it imagines one errand a frame, and runs the one that loses fewest robots.

use upright_board::{Controls, Dice, Direction, Point, SECOND};

use crate::claw::FRAMES_A_SQUARE;
use crate::keeper::{Keeper, Phase};
use crate::options::USUAL_DELAY;
use crate::watch::Watch;

/// Errands that it imagines before it chooses.
const IDEAS: u32 = 36;
/// Futures that it imagines for each.
const FUTURES: u32 = 3;
/// Steps past the surge that it looks, to see who starves.
const AFTERWARDS: u32 = 12;
/// Frames of fumbling that it allows for an errand.
const FUMBLE: u32 = 20;
/// A robot's death costs this, divided by how many of its kind are alive.
const GRIEF: u32 = 240;

#[derive(Clone, Copy, Debug)]
struct Errand {
    item: usize,
    to: Point,
}

/// What the pilot remembers.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    frame: u32,
    ideas: u32,
    /// The least grief so far, and the errand that brings it; none for doing nothing.
    best: (u32, Option<Errand>),
    errand: Option<Errand>,
    held: Controls,
}

impl Pilot {
    /// Slows the default pace to one that a passer-by can follow, and tours a map that does not fit.
    pub(crate) fn watch(&mut self, watch: &Watch) -> Controls {
        self.frame = self.frame.wrapping_add(1);
        if watch.delay == USUAL_DELAY && !watch.slow_motion {
            return Controls::B;
        }
        let way = Direction::STRAIGHT[(self.frame / (2 * SECOND) % 4) as usize];
        let touring = !watch.camera.sees_all() && self.frame % (2 * SECOND) > 3 * SECOND / 2;
        if touring { Controls::moving(way) } else { Controls::NONE }
    }

    pub(crate) fn keep(&mut self, keeper: &Keeper) -> Controls {
        self.frame = self.frame.wrapping_add(1);
        let controls = match self.errand {
            _ if keeper.phase != Phase::Playing => {
                (self.errand, self.ideas) = (None, 0);
                Controls::NONE
            }
            Some(errand) => self.run(errand, keeper),
            None => {
                self.think(keeper);
                Controls::NONE
            }
        };
        self.held = controls;
        controls
    }

    fn run(&mut self, errand: Errand, keeper: &Keeper) -> Controls {
        let carrying = keeper.claw.load.is_some();
        let goal = if carrying { errand.to } else { keeper.world.items()[errand.item].at };
        let way = goal - keeper.claw.at;
        match Direction::of(way.x, way.y) {
            Some(way) => Controls::moving(way),
            None if self.held.has(Controls::A) => Controls::NONE,
            None => {
                self.errand = self.errand.filter(|_| !carrying);
                Controls::A
            }
        }
    }

    fn think(&mut self, keeper: &Keeper) {
        if keeper.zone.is_none() {
            self.ideas = 0;
            return;
        }
        let mut dice = Dice::new(self.frame.into());
        if self.ideas == 0 {
            self.best = (grief(keeper, None, &mut dice), None);
        } else if self.best.0 > 0 {
            let floor = keeper.world.bounds();
            let item = dice.below(keeper.world.items().len() as u32) as usize;
            let errand = Errand {
                item,
                to: Point::new(dice.range(1..=floor.width - 2), dice.range(1..=floor.height - 2)),
            };
            let grief = grief(keeper, Some(errand), &mut dice);
            if grief < self.best.0 {
                self.best = (grief, Some(errand));
            }
        }
        self.ideas = (self.ideas + 1) % IDEAS;
        if self.ideas == 0 {
            self.errand = self.best.1;
        }
    }
}

/// What is likely to be lost by just after the next surge.
fn grief(keeper: &Keeper, errand: Option<Errand>, dice: &mut Dice) -> u32 {
    let (pace, alive) = (keeper.round().frames_a_step, keeper.record.census.alive);
    let squares = |a: Point, b: Point| a.x.abs_diff(b.x).max(a.y.abs_diff(b.y));
    let done_at = errand.map(|Errand { item, to }| {
        let from = keeper.world.items()[item].at;
        (IDEAS / 2 + FUMBLE + FRAMES_A_SQUARE * (squares(keeper.claw.at, from) + squares(from, to))) / pace
    });
    let surge_at = keeper.fuse() / pace;
    let mut grief = 0;
    for _ in 0..FUTURES {
        let mut world = keeper.world.imagined(dice.roll());
        for step in 0..surge_at + AFTERWARDS {
            if let Some(Errand { item, to }) = errand.filter(|_| done_at == Some(step)) {
                world.carry(item, to);
                world.put_down(item);
            }
            if let Some(zone) = keeper.zone.filter(|_| step == surge_at) {
                world.strike(zone, |robot| grief += GRIEF / alive[robot.kind as usize]);
            }
            world.step(|robot| grief += GRIEF / alive[robot.kind as usize]);
        }
    }
    grief
}
