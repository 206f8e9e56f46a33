//! A duel: counts each round in, keeps time and score, and ends the match.

mod referee;
mod round;
pub mod tactics;

use std::cmp::Ordering;

use upright_board::{Dice, Direction, Events, Progress, SECOND, Seats, Status, Summary, status, summary};

use crate::arcade::{FIRST_SPEED, MAZES};
use crate::game::Meal;
use crate::sounds::Sfx;
use crate::stick::Stick;
pub use referee::{Fate, Verdict};
use round::ROUND_SECONDS;
pub use round::{APPLES_PER_ROUND, Duellist, Round};

pub const ROUNDS_TO_WIN: u32 = 3;
/// Draws included. The match then goes to the higher score.
pub const MOST_ROUNDS: u32 = 9;

const ROUND_POINTS: u32 = 1000;
/// To both snakes, once a round is decided. A drawn round scores nothing.
const APPLE_POINTS: u32 = 10;
/// To the winner of a round, for each second left.
const SECOND_POINTS: u32 = 4;
/// To the first to three, for each round that the other fell short.
const MARGIN_POINTS: u32 = 500;

// Apples and seconds never make up for a round, so more rounds always mean the higher score.
const _: () = {
    let apples = (2 * ROUNDS_TO_WIN - 1) * APPLES_PER_ROUND * APPLE_POINTS;
    let seconds = (ROUNDS_TO_WIN - 1) * ROUND_SECONDS * SECOND_POINTS;
    assert!(apples + seconds < ROUND_POINTS);
};

/// The count-in goes from this number down to 1, a beat each.
pub const COUNT: u32 = 3;
pub const BEAT_FRAMES: u32 = 40;
/// The clock ticks aloud for a round's last seconds.
pub const HURRY_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The round is announced.
    Title,
    CountIn,
    Playing,
    /// The round has ended, and the field shows how.
    Stopped,
    /// The round's winner is named, and its points are given.
    Result,
    /// The match's winner is named.
    Ending,
    Over,
}

impl Phase {
    /// How long it lasts, if a clock ends it.
    fn frames(self) -> Option<u32> {
        match self {
            Self::Title => Some(90),
            Self::CountIn => Some(COUNT * BEAT_FRAMES),
            Self::Stopped => Some(55),
            Self::Result => Some(130),
            Self::Ending => Some(4 * SECOND),
            Self::Playing | Self::Over => None,
        }
    }
}

/// Who has the second seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    Pilot,
    Player,
    /// A player who took over from the pilot.
    Challenger,
}

#[derive(Debug, educe::Educe)]
#[educe(Clone)]
pub struct Duel {
    pub rival: Rival,
    pub round: Round,
    /// Counted from 1.
    pub round_number: u32,
    /// Rounds that each seat has won.
    pub wins: [u32; 2],
    pub scores: [u32; 2],
    /// Eaten in all rounds.
    apples: [u32; 2],
    pub phase: Phase,
    /// Frames since the phase began.
    pub phase_frames: u32,
    pub frames: u32,
    /// The frame in which a round last ended.
    pub stopped_at: u32,
    pub last_meal: Option<Meal>,
    sticks: [Stick; 2],
    dice: Dice,
    /// Gains the speed in every frame; a step is due at [`SECOND`].
    clock: u32,
}

impl Duel {
    pub fn new(seed: u64, alone: bool) -> Self {
        let mut dice = Dice::new(seed);
        let maze_number = dice.below(MAZES.len() as u32) as usize;
        Self {
            rival: if alone { Rival::Pilot } else { Rival::Player },
            round: Round::new(maze_number, dice.roll()),
            round_number: 1,
            wins: [0; 2],
            scores: [0; 2],
            apples: [0; 2],
            phase: Phase::Title,
            phase_frames: 0,
            frames: 0,
            stopped_at: 0,
            last_meal: None,
            sticks: Default::default(),
            dice,
            clock: 0,
        }
    }

    /// Starts a fresh match, since neither player should inherit what the pilot won or lost.
    pub fn join(&mut self) {
        *self = Self { rival: Rival::Challenger, ..Self::new(self.dice.roll(), false) };
    }

    pub fn frame(&mut self, seats: Seats, events: &mut Events) {
        if let Some(sound) = self.announcement() {
            events.play(sound);
        }
        self.frames = self.frames.saturating_add(1);
        self.phase_frames = self.phase_frames.saturating_add(1);
        if self.phase == Phase::Playing {
            self.play(seats, events);
        } else if self.phase.frames() == Some(self.phase_frames) {
            self.next_phase();
        }
    }

    /// The sound that the phase makes at this frame.
    fn announcement(&self) -> Option<Sfx> {
        let begins = self.phase_frames == 0;
        match self.phase {
            Phase::Title if begins => Some(Sfx::Ready),
            Phase::CountIn if self.phase_frames.is_multiple_of(BEAT_FRAMES) => Some(Sfx::Count),
            Phase::Playing if begins => Some(Sfx::Go),
            Phase::Playing if self.round.seconds_left() <= HURRY_SECONDS => {
                self.round.frames.is_multiple_of(SECOND).then_some(Sfx::Hurry)
            }
            Phase::Result if begins => Some(self.tune(self.round.verdict, Sfx::RoundWon)),
            Phase::Ending if begins => Some(self.tune(self.verdict(), Sfx::Win)),
            _ => None,
        }
    }

    fn tune(&self, verdict: Verdict, triumph: Sfx) -> Sfx {
        match verdict {
            Verdict::Won(seat) if self.is_player(seat) => triumph,
            Verdict::Won(_) => Sfx::Beaten,
            Verdict::Drawn | Verdict::PlayOn => Sfx::Drawn,
        }
    }

    fn next_phase(&mut self) {
        let phase = match self.phase {
            Phase::Title => Phase::CountIn,
            Phase::CountIn => Phase::Playing,
            Phase::Playing => {
                self.stopped_at = self.frames;
                Phase::Stopped
            }
            Phase::Stopped => {
                self.score_round();
                Phase::Result
            }
            Phase::Result if self.verdict() == Verdict::PlayOn => {
                self.next_round();
                Phase::Title
            }
            Phase::Result => {
                self.score_match();
                Phase::Ending
            }
            Phase::Ending | Phase::Over => Phase::Over,
        };
        (self.phase, self.phase_frames) = (phase, 0);
    }

    fn next_round(&mut self) {
        self.round = Round::new((self.round.maze_number + 1) % MAZES.len(), self.dice.roll());
        self.round_number += 1;
        (self.sticks, self.last_meal, self.clock) = Default::default();
    }

    fn play(&mut self, seats: Seats, events: &mut Events) {
        for (stick, controls) in self.sticks.iter_mut().zip(seats) {
            stick.watch(controls);
        }
        self.round.frames += 1;
        self.clock += self.speed();
        if self.clock < SECOND {
            return;
        }
        self.clock -= SECOND;
        let turns = [0, 1].map(|seat| self.turn(seat));
        self.round.step(turns);
        events.play(if self.round.steps.is_multiple_of(2) { Sfx::Slither } else { Sfx::Slide });
        for (seat, turn) in turns.into_iter().enumerate() {
            self.report(seat, turn.is_some(), events);
        }
        if self.round.verdict != Verdict::PlayOn {
            events.play(Sfx::Bell);
            self.next_phase();
        }
    }

    fn turn(&mut self, seat: usize) -> Option<Direction> {
        if !self.is_player(seat) {
            return Some(tactics::choose(&self.round, seat, tactics::RIVALS[self.wins[0] as usize]));
        }
        // Only the controller knows which turns it would ignore, so it is asked.
        let snake = &self.round.snakes[seat];
        self.sticks[seat].turn(|way| snake.next_square(Some(way)) != snake.next_square(None))
    }

    /// Lets a snake's step be heard and felt.
    fn report(&mut self, seat: usize, turned: bool, events: &mut Events) {
        let Duellist { fate, aim, .. } = self.round.snakes[seat];
        if fate == Fate::Eats {
            self.apples[seat] += 1;
            events.play([Sfx::Apple, Sfx::RivalApple][seat]);
            self.last_meal = Some(Meal { at: aim, points: 0, frame: self.frames });
        } else if fate.is_crash() {
            events.play(Sfx::Crash);
        }
        if self.is_player(seat) && turned {
            events.play(Sfx::Turn);
        }
        if self.is_player(seat) && fate.is_crash() {
            events.rumble_seat(seat);
            events.lose_life();
        }
    }

    /// What the round, as it stands, is worth to a seat.
    pub fn round_points(&self, seat: usize) -> u32 {
        let apples = self.round.snakes[seat].apples as u32 * APPLE_POINTS;
        match self.round.verdict {
            Verdict::Won(winner) if winner == seat => {
                ROUND_POINTS + apples + self.round.seconds_left() * SECOND_POINTS
            }
            Verdict::Won(_) => apples,
            Verdict::Drawn | Verdict::PlayOn => 0,
        }
    }

    /// What a seat gets for its lead, once it has won three rounds.
    pub fn margin_points(&self, seat: usize) -> u32 {
        if self.wins[seat] == ROUNDS_TO_WIN {
            (ROUNDS_TO_WIN - self.wins[1 - seat]) * MARGIN_POINTS
        } else {
            0
        }
    }

    fn score_round(&mut self) {
        self.scores = [0, 1].map(|seat| self.scores[seat] + self.round_points(seat));
        if let Verdict::Won(seat) = self.round.verdict {
            self.wins[seat] += 1;
        }
    }

    fn score_match(&mut self) {
        self.scores = [0, 1].map(|seat| self.scores[seat] + self.margin_points(seat));
    }

    /// How the match stands.
    pub fn verdict(&self) -> Verdict {
        let is_scored = matches!(self.phase, Phase::Result | Phase::Ending | Phase::Over);
        let is_last = self.wins.contains(&ROUNDS_TO_WIN) || self.round_number == MOST_ROUNDS;
        if !(is_scored && is_last) {
            return Verdict::PlayOn;
        }
        match self.scores[0].cmp(&self.scores[1]) {
            Ordering::Greater => Verdict::Won(0),
            Ordering::Less => Verdict::Won(1),
            Ordering::Equal => Verdict::Drawn,
        }
    }

    /// Whether a seat is steered by its controls, and not by the pilot inside the rules.
    pub fn is_player(&self, seat: usize) -> bool {
        seat == 0 || self.rival != Rival::Pilot
    }

    /// Steps a second: one more for each round that has been decided.
    pub fn speed(&self) -> u32 {
        FIRST_SPEED + self.wins[0] + self.wins[1]
    }

    pub fn progress(&self) -> Progress {
        let scores = [0, 1].map(|seat| if self.is_player(seat) { self.scores[seat] } else { 0 });
        Progress { scores, over: self.phase == Phase::Over, ..Progress::default() }
    }

    pub fn summary(&self) -> Summary {
        let [wins, losses] = self.wins;
        if self.is_player(1) {
            let [first, second] = self.apples;
            summary!["ROUNDS WON" => format!("{wins} / {losses}"), "APPLES" => format!("{first} / {second}")]
        } else {
            summary!["ROUNDS WON" => wins, "ROUNDS LOST" => losses, "APPLES" => self.apples[0]]
        }
    }

    pub fn status(&self) -> Status {
        let snakes =
            self.round.snakes.each_ref().map(
                |snake| status!({ "head": snake.head(), "length": snake.length, "apples": snake.apples }),
            );
        let winner = match self.verdict() {
            Verdict::Won(seat) => Some(seat + 1),
            Verdict::Drawn | Verdict::PlayOn => None,
        };
        status!({
            "round": self.round_number,
            "wins": self.wins,
            "winner": winner,
            "rival": if self.is_player(1) { "player" } else { "pilot" },
            "maze": self.round.maze_number + 1,
            "speed": self.speed(),
            "snakes": snakes,
            "apple": self.round.apple,
        })
    }
}

#[cfg(test)]
mod tests;
