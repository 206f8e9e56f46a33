//! `mode=watch`: the simulation alone. The controls move the camera and slow the clock, and no more.

use upright_board::{Controls, Events, SECOND, Setup};

use crate::camera::{Camera, WINDOW};
use crate::options;
use crate::record::Record;
use crate::sounds::Sfx;
use crate::world::World;

/// Steps in a frame at `DELAY` 0, and the most at any delay.
const FLAT_OUT: u32 = 20;
/// Work that a frame may do, where a turn is `TURN_WORK` plus the length of a trail: 100,000 turns
/// with the default trail. A crowd that needs more takes fewer steps a frame, but never under one.
const FRAME_WORK: usize = 4_000_000;
const TURN_WORK: usize = 20;
/// Milliseconds a step in slow motion.
const SLOW_DELAY: u32 = 150;
/// What a frame adds to the clock, which counts sixtieths of a millisecond.
const FRAME_TICKS: u32 = 1000;
/// Frames that the robots keep quiet after making a sound.
const HUSH: u32 = 24;

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Watch {
    pub world: World,
    pub record: Record,
    pub camera: Camera,
    pub slow_motion: bool,
    /// Milliseconds a step.
    pub delay: u32,
    /// Ticks since the last step.
    clock: u32,
    held: Controls,
    frames_panning: i32,
    hush: u32,
}

impl Watch {
    pub fn new(setup: &Setup) -> Self {
        let world = World::new(options::plan(setup), options::rules(setup), options::seed(setup));
        // Robots gather at stations and lights, so a large map opens on one.
        let first =
            world.items().first().map(|item| item.at).or(world.robots().first().map(|robot| robot.at));
        Self {
            record: Record::new(&world),
            camera: Camera::new(WINDOW, world.bounds(), first.unwrap_or_default()),
            world,
            slow_motion: false,
            delay: setup.get("delay") as u32,
            clock: 0,
            held: Controls::NONE,
            frames_panning: 0,
            hush: 0,
        }
    }

    fn ticks_a_step(&self) -> u32 {
        SECOND * if self.slow_motion { self.delay.max(SLOW_DELAY) } else { self.delay }
    }

    /// How far robots are shown along their last move, in sixteenths.
    pub fn stride(&self) -> i32 {
        let ticks = self.ticks_a_step().min(SECOND * SLOW_DELAY);
        if ticks < 3 * FRAME_TICKS { 16 } else { (16 * self.clock / ticks).min(16) as i32 }
    }

    pub fn step(&mut self, controls: Controls, events: &mut Events) {
        self.steer(controls, events);
        self.record.age_wrecks();
        self.hush = self.hush.saturating_sub(1);
        let steps = self.steps_due();
        if steps == 0 {
            return;
        }
        let (alive, refuelling) = (self.record.alive(), self.record.census.refuelling);
        for _ in 0..steps {
            self.record.step(&mut self.world, self.camera.visible());
        }
        self.record.count(&self.world);

        if alive > 0 && self.record.alive() == 0 {
            events.play(Sfx::TooFew);
        }
        let news = [
            (self.record.alive() < alive, Sfx::Starve),
            (self.record.census.refuelling > refuelling, Sfx::Sip),
        ];
        if let Some((_, sound)) = news.into_iter().find(|&(happened, _)| happened && self.hush == 0) {
            events.play(sound);
            self.hush = HUSH;
        }
    }

    fn steps_due(&mut self) -> u32 {
        self.clock += FRAME_TICKS;
        let due = self.clock.checked_div(self.ticks_a_step()).unwrap_or(FLAT_OUT);
        self.clock = self.clock.checked_rem(self.ticks_a_step()).unwrap_or(0);
        let work = self.world.robots().len().max(1) * (TURN_WORK + self.world.rules().trail_length);
        due.min((FRAME_WORK / work).max(1) as u32)
    }

    fn steer(&mut self, controls: Controls, events: &mut Events) {
        let pressed = controls.without(self.held);
        self.held = controls;
        if pressed.has(Controls::A) {
            self.camera = self.camera.zoomed(self.camera.visible().centre());
            events.play(Sfx::Hop);
        }
        if pressed.has(Controls::B) {
            (self.slow_motion, self.clock) = (!self.slow_motion, 0);
            events.play(if self.slow_motion { Sfx::PutDown } else { Sfx::Lift });
        }
        let way = controls.movement().map(|way| way.step());
        self.frames_panning = if way.is_some() { (self.frames_panning + 1).min(240) } else { 0 };
        self.camera.pan(way.unwrap_or_default() * (2 + self.frames_panning / 12));
    }
}
