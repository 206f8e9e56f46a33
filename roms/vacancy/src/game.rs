//! A whole game: the run of phases from floor to floor, and the bonuses between them.

use upright_board::{Dice, Events, Music, SECOND, Seats, Setup};

use crate::floors::{self, FLOORS, Goal};
use crate::pilot::Pilot;
use crate::sounds::Sfx;
use crate::watchman::{GRACE, State};
use crate::world::World;
use crate::{fright, lamp, tunes};

/// The name of the mode for rivals.
pub const VERSUS: &str = "versus";
pub const ROUNDS: u32 = 3;
pub const USUAL_DIFFICULTY: i64 = 5;

/// Frames that each phase lasts.
pub const ARRIVAL: u32 = 3 * SECOND;
const READY: u32 = 3 * SECOND / 4;
pub const FRIGHT: u32 = 2 * SECOND;
pub const TALLY: u32 = 7 * SECOND / 2;
const ENDING: u32 = SECOND;
const RESULT: u32 = 3 * SECOND;

/// A floor pays this for each second before midnight. A round of versus pays this for each lamp held.
const POINTS_A_SECOND: u32 = 20;
const POINTS_A_LAMP: u32 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The lift opens on a new floor.
    Arrival,
    Play,
    /// Nobody is left standing, and a life is lost.
    Fright,
    /// The short wait before the next life.
    Ready,
    /// The floor is finished, and each seat has been paid a bonus.
    Tally {
        bonus: [u32; 2],
    },
    Ending,
    Over,
}

/// The No Vacancy cartridge: night watchmen light a haunted hotel, and shut its ghosts in its rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vacancy {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    /// Frames since the phase began, and since the game did.
    pub(crate) phase_frames: u32,
    pub(crate) frames: u32,
    pub(crate) music: Option<Music>,
    /// The rival in a versus game for one, until a player takes its seat.
    pub(crate) cpu: Option<Pilot>,
    /// The place in [`FLOORS`] of each round of versus.
    rounds: [usize; ROUNDS as usize],
    first_lives: u32,
    /// Points to each extra life; 0 for none.
    extra_life: u32,
}

impl Vacancy {
    pub(crate) fn start(setup: &Setup) -> Self {
        let (mut dice, is_versus) = (Dice::new(setup.seed), setup.mode == VERSUS);
        let mut game = Self {
            rounds: floors::for_versus(&mut dice),
            world: World::new(dice, is_versus, (setup.get("difficulty") - USUAL_DIFFICULTY) as i32),
            phase: Phase::Arrival,
            phase_frames: 0,
            frames: 0,
            music: None,
            cpu: (is_versus && setup.players == 1).then(Pilot::default),
            first_lives: setup.get("lives") as u32,
            extra_life: if is_versus { 0 } else { setup.get("extra_life") as u32 },
        };
        for watchman in game.world.watchmen.iter_mut().take(if is_versus { 2 } else { setup.players.into() })
        {
            (watchman.lives, watchman.state) = (game.first_lives, State::Walking);
        }
        let first = if is_versus { 1 } else { setup.get("floor") as u32 };
        game.go_to(if setup.chapter > 0 { setup.chapter } else { first });
        game
    }

    pub(crate) fn seat_second_player(&mut self) {
        if self.phase == Phase::Over {
            return;
        }
        if self.cpu.take().is_some() {
            // The CPU's points are nobody's, so the match starts again.
            self.world
                .watchmen
                .iter_mut()
                .for_each(|watchman| (watchman.score, watchman.deeds) = Default::default());
            return self.go_to(1);
        }
        if self.world.has_two() {
            return;
        }
        let start = self.world.start_of(1);
        let second = &mut self.world.watchmen[1];
        second.start_at(start);
        (second.lives, second.safe) = (self.first_lives, GRACE);
        if self.phase == Phase::Ending {
            self.next_life();
        }
    }

    pub(crate) fn advance(&mut self, mut seats: Seats, events: &mut Events) {
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        if self.phase == Phase::Play {
            if let Some(cpu) = &mut self.cpu {
                seats[1] = cpu.controls(&self.world, 1);
            }
            self.world.step(seats, events);
        } else {
            self.world.animate();
        }
        match (self.phase, self.phase_frames) {
            (Phase::Arrival, 1) => events.play(Sfx::Lift),
            (Phase::Arrival, ARRIVAL) | (Phase::Ready, READY) => self.enter(Phase::Play),
            (Phase::Play, _) if self.world.is_finished() => self.pay(events),
            (Phase::Play, _) if self.world.is_lost() => self.lose_lives(events),
            (Phase::Fright, FRIGHT) => self.next_life(),
            (Phase::Tally { .. }, TALLY) if self.is_last_round() => self.enter(Phase::Ending),
            (Phase::Tally { .. }, TALLY) => self.go_to(self.world.number + 1),
            (Phase::Ending, frames) if frames == if self.world.is_versus { RESULT } else { ENDING } => {
                events.play(Sfx::GameOver);
                self.enter(Phase::Over);
            }
            _ => {}
        }
        self.award_lives(events);
        self.music = tunes::next(self.music, self.phase, &self.world);
    }

    pub(crate) fn is_last_round(&self) -> bool {
        self.world.is_versus && self.world.number >= ROUNDS
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_frames) = (phase, 0);
    }

    /// A partner who was out comes back on the new floor, with one life.
    fn go_to(&mut self, number: u32) {
        for watchman in self.world.watchmen.iter_mut().filter(|watchman| watchman.state == State::Out) {
            watchman.lives = 1;
        }
        let passed = number as usize - 1;
        let place = if self.world.is_versus {
            self.rounds[passed % self.rounds.len()]
        } else {
            passed % FLOORS.len()
        };
        self.world.lay_out(number, place);
        self.enter(Phase::Arrival);
    }

    fn lose_lives(&mut self, events: &mut Events) {
        for seat in 0..2 {
            if self.world.watchmen[seat].has_fainted() {
                fright::lose_life(&mut self.world, seat, events);
            }
        }
        self.enter(Phase::Fright);
    }

    fn next_life(&mut self) {
        if self.world.watchmen.iter().all(|watchman| watchman.lives == 0) {
            return self.enter(Phase::Ending);
        }
        self.world.restart();
        self.enter(Phase::Ready);
    }

    fn pay(&mut self, events: &mut Events) {
        let world = &mut self.world;
        let bonus = [0, 1].map(|seat| match world.floor.goal {
            _ if world.is_versus => lamp::count_lit_by(world, seat) * POINTS_A_LAMP,
            _ if !world.watchmen[seat].is_on_floor() => 0,
            Goal::Dance => 0,
            Goal::Lamps | Goal::Manager(_) => world.clock.left / SECOND * POINTS_A_SECOND,
        });
        for (watchman, bonus) in world.watchmen.iter_mut().zip(bonus) {
            watchman.earn(bonus);
        }
        events.play(Sfx::Finished);
        self.enter(Phase::Tally { bonus });
    }

    fn award_lives(&mut self, events: &mut Events) {
        for watchman in self.world.watchmen.iter_mut().filter(|watchman| watchman.lives > 0) {
            if watchman.score.checked_div(self.extra_life).is_some_and(|due| due > watchman.lives_won) {
                (watchman.lives, watchman.lives_won) = (watchman.lives + 1, watchman.lives_won + 1);
                events.play(Sfx::ExtraLife);
            }
        }
    }
}
