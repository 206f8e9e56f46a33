//! A whole game: the run of phases from sector to sector, and the music that goes with each.

use upright_board::{Events, Music, SECOND, Seats, Setup};

use crate::sounds::Sfx;
use crate::tug::{State, Steering, Tug};
use crate::tunes;
use crate::world::World;

/// The name of the mode for two at once.
pub const TOGETHER: &str = "together";
pub const USUAL_DIFFICULTY: i64 = 5;

/// Frames that each phase lasts.
pub const WARP: u32 = 70;
pub const PAYDAY: u32 = 6 * SECOND;
pub const ENDING: u32 = SECOND;
/// Payday ends this early if no miner is left to pick up. It is once through its tune.
const SHORT_PAYDAY: u32 = 3 * SECOND;

/// A sector pays for each second that it was cleared under this many for each fortress.
const PAR_SECONDS: u32 = 40;
const POINTS_A_SECOND: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The stars rush by.
    Warp,
    Flight,
    /// The last fortress has fallen. Nothing hurts, and there is time to pick up its miners.
    Payday {
        bonus: u32,
    },
    /// The last tug is gone.
    Ending,
    Over,
}

/// The Deadweight cartridge: a space tug breaks miners out of prison by throwing rocks at it.
#[derive(Debug, PartialEq, Eq, educe::Educe)]
#[educe(Clone)]
pub struct Deadweight {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    /// Frames since the phase began, and since the game did.
    pub(crate) phase_frames: u32,
    pub(crate) frames: u32,
    pub(crate) music: Option<Music>,
    /// The tugs with which a player begins.
    first_lives: u8,
    /// Points to each extra tug; 0 for none.
    extra_life: u32,
}

impl Deadweight {
    pub(crate) fn start(setup: &Setup) -> Self {
        let steering = if setup.get("steering") == 0 { Steering::Point } else { Steering::Rotate };
        let first_lives = setup.get("lives") as u8;
        let mut tugs = [Tug::new(0, steering), Tug::new(1, steering)];
        let players = if setup.mode == TOGETHER { setup.players } else { 1 };
        for tug in tugs.iter_mut().take(players.into()) {
            (tug.lives, tug.state) = (first_lives, State::Flying);
        }
        let mut world = World::new(setup.seed, tugs, (setup.get("difficulty") - USUAL_DIFFICULTY) as i32);
        world.lay_out(if setup.chapter > 0 { setup.chapter } else { setup.get("sector") as u32 });
        let extra_life = setup.get("extra_life") as u32;
        Self { world, phase: Phase::Warp, phase_frames: 0, frames: 0, music: None, first_lives, extra_life }
    }

    pub(crate) fn seat_second_tug(&mut self) {
        let [first, second] = &mut self.world.tugs;
        if second.state == State::Absent && self.phase != Phase::Over {
            (second.lives, second.state) = (self.first_lives, State::Returning { left: 1 });
            second.at = first.at;
            if self.phase == Phase::Ending {
                self.phase = Phase::Flight;
            }
        }
    }

    pub(crate) fn advance(&mut self, seats: Seats, events: &mut Events) {
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        if self.phase != Phase::Warp {
            self.world.step(seats, events);
            self.award_tugs(events);
        }
        match (self.phase, self.phase_frames) {
            (Phase::Warp, 1) => events.play(Sfx::Warp),
            (Phase::Warp, WARP) => self.enter(Phase::Flight),
            (Phase::Flight, _) if self.world.is_cleared() => self.pay(),
            (Phase::Flight, _) if !self.world.tugs.iter().any(Tug::is_in_play) => self.enter(Phase::Ending),
            (Phase::Payday { .. }, SHORT_PAYDAY) if !self.world.has_miners_adrift() => self.warp(),
            (Phase::Payday { .. }, PAYDAY) => self.warp(),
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

    fn warp(&mut self) {
        self.world.lay_out(self.world.number + 1);
        self.enter(Phase::Warp);
    }

    fn pay(&mut self) {
        let par = PAR_SECONDS * self.world.forts.len() as u32;
        let bonus = par.saturating_sub(self.world.frames / SECOND) * POINTS_A_SECOND;
        for tug in self.world.tugs.iter_mut().filter(|tug| tug.is_in_play()) {
            tug.earn(bonus);
        }
        self.enter(Phase::Payday { bonus });
    }

    fn award_tugs(&mut self, events: &mut Events) {
        for tug in self.world.tugs.iter_mut().filter(|tug| tug.is_in_play()) {
            if tug.score.checked_div(self.extra_life).is_some_and(|due| due > tug.lives_won) {
                tug.lives_won += 1;
                tug.lives = tug.lives.saturating_add(1);
                events.play(Sfx::ExtraTug);
            }
        }
    }
}
