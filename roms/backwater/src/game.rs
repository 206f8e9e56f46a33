//! A whole game: stage after stage, the bonuses between them, and how it ends.

use upright_board::{Events, Music, SECOND, Seats, Setup};

use crate::boat::{Boat, State};
use crate::pilot::Pilot;
use crate::sounds::Sfx;
use crate::swarm::MAYFLIES;
use crate::tunes;
use crate::world::World;

pub const STANDARD: &str = "standard";
pub const VERSUS: &str = "versus";
pub const USUAL_DIFFICULTY: i64 = 5;

/// Frames that each phase lasts.
const CLEARED: u32 = 2 * SECOND;
const ENDING: u32 = SECOND;
const DUEL_ENDING: u32 = 3 * SECOND;

const VERSUS_LIVES: u32 = 5;
/// A cleared stage pays for each return of its longest rally, up to a limit.
const POINTS_A_RETURN: u32 = 250;
const MOST_RETURNS_PAID: u32 = 12;
const PERFECT_POINTS: u32 = 10_000;
/// The last rival afloat gets this and all the loser's points, and so always has the higher score.
const VICTORY_POINTS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Battle,
    Cleared {
        rally: u32,
        bonus: u32,
        is_perfect: bool,
    },
    /// The last boat, or a rival's last, is gone.
    Ending,
    Over,
}

/// The Backwater cartridge: two gunboats bat shells to each other through a swarm.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backwater {
    pub(crate) world: World,
    pub(crate) phase: Phase,
    /// Frames since the phase began, and since the game did.
    pub(crate) phase_frames: u32,
    pub(crate) frames: u32,
    pub(crate) music: Option<Music>,
    /// The rival of one who plays versus alone.
    cpu: Pilot,
    first_lives: u32,
    /// The score for the first extra boat, which doubles for each after it; 0 for none.
    extra_life: u32,
}

impl Backwater {
    pub(crate) fn start(setup: &Setup) -> Self {
        let are_rivals = setup.mode == VERSUS;
        let (first_lives, extra_life) = match are_rivals {
            true => (VERSUS_LIVES, 0),
            false => (setup.get("lives") as u32, setup.get("extra_life") as u32),
        };
        let mut boats = [Boat::new(0), Boat::new(1)];
        let players = if are_rivals { 2 } else { setup.players.into() };
        boats.iter_mut().take(players).for_each(|boat| boat.launch(first_lives));
        let difficulty = (setup.get("difficulty") - USUAL_DIFFICULTY) as i32;
        let mut world = World::new(setup.seed, boats, difficulty);
        (world.are_rivals, world.has_cpu) = (are_rivals, are_rivals && setup.players < 2);
        world.begin(if setup.chapter > 0 { setup.chapter } else { setup.get("stage") as u32 });
        let cpu = Pilot::rival(difficulty);
        Self {
            world,
            phase: Phase::Battle,
            phase_frames: 0,
            frames: 0,
            music: None,
            cpu,
            first_lives,
            extra_life,
        }
    }

    /// A partner gets a full set of boats. A rival takes over the computer's boat as it stands.
    pub(crate) fn seat_second_player(&mut self) {
        self.world.has_cpu = false;
        if self.world.boats[1].state == State::Absent {
            self.world.boats[1].launch(self.first_lives);
            if self.phase == Phase::Ending {
                self.enter(Phase::Battle);
            }
        }
    }

    pub(crate) fn advance(&mut self, mut seats: Seats, events: &mut Events) {
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames += 1;
        if self.world.has_cpu {
            seats[1] = self.cpu.controls(&self.world, 1);
        }
        if self.phase == Phase::Ending {
            // The result stands, so nothing more can sink the winner.
            self.world.boats.iter_mut().for_each(|boat| boat.shield = 2);
        }
        if self.world.frames == 0 {
            events.play(if self.world.flagship.is_some() { Sfx::Horn } else { Sfx::StageBegins });
        }
        self.world.step(seats, events);
        self.award_boats(events);
        let ending = if self.world.are_rivals { DUEL_ENDING } else { ENDING };
        match self.phase {
            Phase::Battle | Phase::Cleared { .. } if self.is_decided() => self.end(events),
            Phase::Battle if self.world.is_cleared() => self.pay_bonus(events),
            Phase::Cleared { .. } if self.phase_frames == CLEARED => {
                self.world.begin(self.world.number + 1);
                self.enter(Phase::Battle);
            }
            Phase::Ending if self.phase_frames == ending => {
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

    fn is_decided(&self) -> bool {
        let boats = &self.world.boats;
        match self.world.are_rivals {
            true => boats.iter().any(|boat| boat.lives == 0),
            false => !boats.iter().any(Boat::is_in_play),
        }
    }

    fn end(&mut self, events: &mut Events) {
        let boats = &mut self.world.boats;
        if let Some(winner) = boats.iter().position(|boat| boat.lives > 0) {
            let prize = boats[1 - winner].score.saturating_add(VICTORY_POINTS);
            boats[winner].earn(prize);
            events.play(Sfx::Perfect);
        }
        // A ball that is still in the air would go on scoring for the loser.
        self.world.shells.clear();
        self.world.blasts.clear();
        self.enter(Phase::Ending);
    }

    fn pay_bonus(&mut self, events: &mut Events) {
        let world = &mut self.world;
        let is_perfect = world.stage().mayflies.is_some() && world.kills == MAYFLIES;
        let rally = world.longest_rally;
        let bonus = rally.min(MOST_RETURNS_PAID) * POINTS_A_RETURN + u32::from(is_perfect) * PERFECT_POINTS;
        let was_flagship = world.stage().flagship.is_some();
        for boat in &mut world.boats {
            if boat.is_in_play() {
                boat.earn(bonus);
            } else if boat.state == State::Out && was_flagship {
                // Sinking a flagship brings back a partner who is out.
                boat.launch(1);
            }
        }
        world.stings.clear();
        events.play(if is_perfect { Sfx::Perfect } else { Sfx::StageCleared });
        self.enter(Phase::Cleared { rally, bonus, is_perfect });
    }

    fn award_boats(&mut self, events: &mut Events) {
        for boat in self.world.boats.iter_mut().filter(|boat| boat.is_in_play()) {
            if self.extra_life > 0 && u64::from(boat.score) >= u64::from(self.extra_life) << boat.lives_won {
                boat.lives_won += 1;
                boat.lives += 1;
                events.play(Sfx::ExtraBoat);
            }
        }
    }
}
