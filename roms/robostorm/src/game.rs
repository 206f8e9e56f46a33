//! A whole game: the run of phases from wave to wave and life to life, for one player or two in turn.

use upright_board::{Controls, Dice, Events, Setup};

use crate::actor::Actor;
use crate::arena::Arena;
use crate::deploy::deploy;
use crate::player::Player;
use crate::sounds::Sfx;
use crate::tempo::Tempo;

/// Frames that each phase lasts.
pub const TUNNEL: u32 = 56;
pub const HANDOVER: u32 = 90;
pub const ARRIVAL: u32 = 44;
pub const VICTORY: u32 = 24;
pub const DEATH: u32 = 110;
/// The frame of a death at which the hero flies apart.
pub const DEATH_BURST: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Rectangles grow from the centre.
    Tunnel,
    /// The screen says whose turn it is.
    Handover,
    /// Everybody materialises.
    Arrival,
    Fight,
    /// The last robot flies apart.
    Victory,
    /// This enemy has caught the hero.
    Death(Actor),
    Over,
}

/// The Robostorm cartridge: a mutant hero saves the last humans from swarms of robots.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Robostorm {
    pub(crate) arena: Arena,
    pub(crate) phase: Phase,
    /// Frames since the phase began, and since the game did.
    pub(crate) phase_frames: u32,
    pub(crate) frames: u32,
    /// The second has no lives in a game for one.
    pub(crate) players: [Player; 2],
    pub(crate) two_players: bool,
    pub(crate) turn: usize,
    /// The frame at which the last extra life was won.
    pub(crate) extra_life_at: Option<u32>,
    difficulty: i32,
    /// Points to each extra life; 0 for none.
    pub(crate) extra_life: u32,
    dice: Dice,
}

impl Robostorm {
    pub(crate) fn start(setup: &Setup) -> Self {
        let first = Player::new(setup.get("wave") as u32, setup.get("lives") as u8);
        let two_players = setup.players > 1;
        let (difficulty, mut dice) = (setup.get("difficulty") as i32, Dice::new(setup.seed));
        Self {
            arena: arena_for(&first, difficulty, &mut dice),
            phase: Phase::Tunnel,
            phase_frames: 0,
            frames: 0,
            players: [first, Player { lives: if two_players { first.lives } else { 0 }, ..first }],
            two_players,
            turn: 0,
            extra_life_at: None,
            difficulty,
            extra_life: setup.get("extra_life") as u32,
            dice,
        }
    }

    pub(crate) fn player(&self) -> &Player {
        &self.players[self.turn]
    }

    pub(crate) fn advance(&mut self, controls: Controls, events: &mut Events) {
        if self.frames == 0 {
            events.play(Sfx::GameStarts);
        }
        self.frames = self.frames.wrapping_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        self.arena.effects.age();
        match (self.phase, self.phase_frames) {
            (Phase::Fight, _) => self.fight(controls, events),
            (Phase::Tunnel, TUNNEL) | (Phase::Handover, HANDOVER) => self.enter(Phase::Arrival, events),
            (Phase::Arrival, ARRIVAL) => self.enter(Phase::Fight, events),
            (Phase::Victory, VICTORY) => {
                self.players[self.turn].next_wave();
                self.lay_out(Phase::Tunnel, events);
            }
            (Phase::Death(_), DEATH_BURST) => events.play(Sfx::HeroBursts),
            (Phase::Death(_), DEATH) => self.after_death(events),
            _ => {}
        }
    }

    fn fight(&mut self, controls: Controls, events: &mut Events) {
        self.arena.step(controls, events);
        let (player, points) = (&mut self.players[self.turn], std::mem::take(&mut self.arena.points));
        if points > 0 && player.award(points, self.extra_life) {
            self.extra_life_at = Some(self.frames);
            events.play(Sfx::ExtraLife);
        }
        // A hero who fires the last shot as he is caught has won.
        if self.arena.counts.is_beaten() {
            self.enter(Phase::Victory, events);
        } else if let Some(killer) = self.arena.killer() {
            (player.lives, player.has_died, player.roster) = (player.lives - 1, true, self.arena.survivors());
            events.rumble();
            self.enter(Phase::Death(killer), events);
        }
    }

    fn after_death(&mut self, events: &mut Events) {
        if self.players[1 - self.turn].lives > 0 {
            self.turn = 1 - self.turn;
            self.lay_out(Phase::Handover, events);
        } else if self.player().lives > 0 {
            self.lay_out(Phase::Arrival, events);
        } else {
            self.enter(Phase::Over, events);
        }
    }

    fn lay_out(&mut self, phase: Phase, events: &mut Events) {
        self.arena = arena_for(&self.players[self.turn], self.difficulty, &mut self.dice);
        self.enter(phase, events);
    }

    fn enter(&mut self, phase: Phase, events: &mut Events) {
        (self.phase, self.phase_frames) = (phase, 0);
        self.arena.hero.shots.clear();
        events.play(match phase {
            Phase::Handover => Sfx::Handover,
            Phase::Arrival => Sfx::Materialise,
            Phase::Victory => Sfx::WaveCleared,
            Phase::Death(_) => Sfx::HeroDies,
            Phase::Over => Sfx::GameOver,
            Phase::Tunnel | Phase::Fight => return,
        });
    }
}

fn arena_for(player: &Player, difficulty: i32, dice: &mut Dice) -> Arena {
    let tempo = Tempo::new(player.wave, difficulty, player.needs_mercy());
    let mut arena = Arena::empty(player.wave, tempo, dice.roll());
    deploy(&mut arena, &player.roster);
    arena
}
