//! A whole game: the phases from stage to stage, the crew's lives, and the bonuses.

use upright_board::{Events, Music, Point, Rect, SECOND, Seats, Setup};

use crate::enemy::Kind;
use crate::rigger::{Rigger, SHIELD, State};
use crate::sounds::Sfx;
use crate::stages::{self, Goal, STAGES};
use crate::tunes;
use crate::world::World;

pub const USUAL_DIFFICULTY: i64 = 5;

/// Frames that each phase lasts.
pub const READY: u32 = 80;
pub const CLEARED: u32 = 170;
const ENDING: u32 = SECOND / 2;
pub const BREAK: u32 = 15 * SECOND;
/// Frames from a hit until the rigger is back.
const DOWN: u32 = 100;
/// He frightens off the gremlins in an area of this size as he comes.
const CLEARING: Point = Point::new(80, 32);

/// A stage pays for each second that it was finished under par.
const PAR_SECONDS: u32 = 50;
const POINTS_A_SECOND: u32 = 50;
pub const EVERY_RIVET: u32 = 3000;
pub const TOWER_FINISHED: u32 = 25_000;
/// The bell rings for a rigger whose middle is in an area of this size above its foot.
const BELL_REACH: Point = Point::new(24, 44);

/// What a finished stage pays each rigger who is in the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bonus {
    pub time: u32,
    pub rivets: u32,
    pub tower: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The stage's name shows, and nothing moves.
    Ready,
    Climbing,
    Cleared(Bonus),
    /// The last rigger has fallen.
    Ending,
    Over,
}

/// The Highstrung cartridge: two riggers on one elastic rope climb a tower full of gremlins.
#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct Highstrung {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    /// Frames since the phase began, and since the game did.
    pub(crate) phase_frames: u32,
    pub(crate) frames: u32,
    pub(crate) music: Option<Music>,
    /// The lives that the crew has in reserve. Two players share them, so that both play to the end.
    pub(crate) spares: u32,
    /// The lives that a player brings.
    first_lives: u32,
    /// Points to each extra life, or 0 for none, and how many have been won.
    extra_life: u32,
    lives_won: u32,
}

impl Highstrung {
    pub(crate) fn start(setup: &Setup) -> Self {
        let mut world = World::new(setup.seed, (setup.get("difficulty") - USUAL_DIFFICULTY) as i32);
        for rigger in world.riggers.iter_mut().take(setup.players.into()) {
            rigger.state = State::Working;
        }
        world.lay_out(if setup.chapter > 0 { setup.chapter } else { setup.get("stage") as u32 });
        let first_lives = setup.get("lives") as u32;
        Self {
            spares: (first_lives - 1) * world.working().count() as u32,
            world,
            phase: Phase::Ready,
            phase_frames: 0,
            frames: 0,
            music: None,
            first_lives,
            extra_life: setup.get("extra_life") as u32,
            lives_won: 0,
        }
    }

    pub(crate) fn seat_second_rigger(&mut self) {
        if self.world.riggers[1].state == State::Absent && self.phase != Phase::Over {
            self.spares += self.first_lives;
            self.world.riggers[1].safe_spot = self.world.riggers[0].safe_spot;
            self.bring_back(1);
            if self.phase == Phase::Ending {
                self.enter(Phase::Climbing);
            }
        }
    }

    pub(crate) fn team_score(&self) -> u32 {
        self.world.riggers[0].score.saturating_add(self.world.riggers[1].score)
    }

    pub(crate) fn advance(&mut self, seats: Seats, events: &mut Events) {
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        if self.phase == Phase::Climbing && self.world.working().next().is_some() {
            self.world.step(seats, events);
        } else if matches!(self.phase, Phase::Cleared(_)) {
            self.world.settle();
        } else {
            self.world.step_scenery();
        }
        self.award_life(events);
        self.tend_the_fallen(events);
        let is_playing = |rigger: &Rigger| matches!(rigger.state, State::Working | State::Down { .. });
        match (self.phase, self.phase_frames) {
            (Phase::Ready, 1) => events.play(Sfx::Whistle),
            (Phase::Ready, READY) => self.enter(Phase::Climbing),
            (Phase::Climbing, _) if self.is_goal_met() => self.pay(events),
            (Phase::Climbing, _) if !self.world.riggers.iter().any(is_playing) => self.enter(Phase::Ending),
            (Phase::Cleared(_), CLEARED) => {
                self.world.lay_out(self.world.number + 1);
                self.enter(Phase::Ready);
            }
            (Phase::Ending, ENDING) => {
                events.play(Sfx::GameOver);
                self.enter(Phase::Over);
            }
            _ => {}
        }
        self.music = tunes::next(self.music, self.phase, &self.world);
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_frames) = (phase, 0);
    }

    fn is_goal_met(&self) -> bool {
        let world = &self.world;
        let is_met = match world.stage().goal {
            Goal::Bell => world.bell.is_some_and(|foot| {
                let reach = Rect::around(foot - Point::new(0, BELL_REACH.y / 2), BELL_REACH.x, BELL_REACH.y);
                world.working().any(|rigger| reach.contains(rigger.at.round()))
            }),
            Goal::Gaffer { .. } => !world.enemies.iter().any(|enemy| enemy.kind == Kind::Gaffer),
            Goal::Break => world.prizes.is_empty() || world.tower.frames >= BREAK,
        };
        is_met && world.working().next().is_some()
    }

    fn pay(&mut self, events: &mut Events) {
        let world = &mut self.world;
        let par = if world.stage().goal == Goal::Break { BREAK / SECOND } else { PAR_SECONDS };
        let has_every_rivet = world.prizes.iter().all(|prize| prize.is_lunch);
        let is_last = stages::place(world.number) == STAGES.len() - 1;
        let bonus = Bonus {
            time: par.saturating_sub(world.tower.frames / SECOND) * POINTS_A_SECOND,
            rivets: if has_every_rivet { EVERY_RIVET } else { 0 },
            tower: if is_last { TOWER_FINISHED } else { 0 },
        };
        for rigger in world.riggers.iter_mut().filter(|rigger| rigger.state != State::Absent) {
            rigger.earn(bonus.time + bonus.rivets + bonus.tower);
        }
        world.finish();
        if world.bell.is_some() {
            events.play(Sfx::Bell);
        }
        self.enter(Phase::Cleared(bonus));
    }

    fn award_life(&mut self, events: &mut Events) {
        let is_due = self.team_score().checked_div(self.extra_life).is_some_and(|due| due > self.lives_won);
        if is_due {
            self.lives_won += 1;
            self.spares += 1;
            events.play(Sfx::ExtraLife);
        }
    }

    fn tend_the_fallen(&mut self, events: &mut Events) {
        for seat in 0..2 {
            match &mut self.world.riggers[seat].state {
                State::Down { frames } if *frames < DOWN => *frames += 1,
                State::Down { .. } | State::Out if self.spares > 0 => {
                    self.bring_back(seat);
                    events.play(Sfx::Back);
                }
                state @ State::Down { .. } => *state = State::Out,
                _ => {}
            }
        }
    }

    /// Spends a life to stand a rigger by his partner, or else where he last stood safely.
    fn bring_back(&mut self, seat: usize) {
        let world = &mut self.world;
        let Rigger { safe_spot, facing, .. } = *world.working().next().unwrap_or(&world.riggers[seat]);
        self.spares -= 1;
        world.riggers[seat].stand_at(safe_spot, facing);
        world.riggers[seat].shield = SHIELD;
        world.fog.retreat(safe_spot.y);
        world.scatter(Rect::around(safe_spot, CLEARING.x, CLEARING.y));
    }
}
