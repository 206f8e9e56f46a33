//! Moves through a replay: speeds both ways, single frames, and jumps.

use upright_board::{Music, SECOND};
use upright_rack::{Fault, Playback};

use super::replay_loader::{self, FULL_WORK};
use crate::context::Feedback;

/// In quarters of a frame for each frame shown, with their names.
const SPEEDS: [(i32, &str); 10] = [
    (-64, "×16"),
    (-16, "×4"),
    (-4, "×1"),
    (-1, "1/4"),
    (1, "1/4"),
    (2, "1/2"),
    (4, "×1"),
    (8, "×2"),
    (16, "×4"),
    (64, "×16"),
];
const NORMAL: usize = 6;
/// Any faster, and the sounds are only noise.
const FASTEST_HEARD: i32 = 8;
/// The jump in a game that has no chapters.
const JUMP_FRAMES: u32 = 30 * SECOND;
/// This soon after a chapter's start, a jump back goes to the one before.
const JUST_STARTED_FRAMES: u32 = 2 * SECOND;

/// Where a jump forward is going. It may take several frames to get there.
#[derive(Clone, Copy)]
enum Goal {
    Frame(u32),
    EndOfChapter(u32),
}

pub struct ReplayControls {
    pub playback: Playback,
    pub is_paused: bool,
    /// A place in `SPEEDS`.
    speed: usize,
    /// What a slow speed has left over, in quarters of a frame.
    quarters: i32,
    goal: Option<Goal>,
}

impl ReplayControls {
    pub fn new(playback: Playback) -> Self {
        Self { playback, is_paused: false, speed: NORMAL, quarters: 0, goal: None }
    }

    pub fn is_at_the_end(&mut self) -> bool {
        self.playback.frame() == self.playback.frames() || self.playback.session().ended()
    }

    pub fn is_reversed(&self) -> bool {
        SPEEDS[self.speed].0 < 0
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    /// Frames of the game for each frame shown.
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed].0 as f32 / 4.0
    }

    /// 0 if the mode has none.
    pub fn chapter(&mut self) -> u32 {
        self.playback.session().chapter()
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused ^= true;
        self.speed = NORMAL;
    }

    pub fn restart(&mut self) -> Result<(), Fault> {
        self.is_paused = false;
        self.speed = NORMAL;
        self.playback.seek(0)
    }

    pub fn change_speed(&mut self, by: i32) {
        self.speed = self.speed.saturating_add_signed(by as isize).min(SPEEDS.len() - 1);
        if by < 0 && self.is_at_the_end() {
            self.speed = self.speed.min(1);
        }
    }

    pub fn step_by(&mut self, frames: i32) -> Result<(), Fault> {
        self.playback.seek(self.playback.frame().saturating_add_signed(frames))
    }

    pub fn jump_on(&mut self) {
        self.goal = Some(match self.chapter() {
            0 => Goal::Frame(self.playback.frame() + JUMP_FRAMES),
            chapter => Goal::EndOfChapter(chapter),
        });
    }

    pub fn jump_back(&mut self) -> Result<(), Fault> {
        self.goal = None;
        let now = self.playback.frame();
        if self.chapter() == 0 {
            return self.playback.seek(now.saturating_sub(JUMP_FRAMES));
        }
        let starts = self.playback.chapter_starts().iter().map(|&(frame, _)| frame);
        let start = starts.filter(|start| start + JUST_STARTED_FRAMES <= now).max();
        self.playback.seek(start.unwrap_or(0))
    }

    /// Lets one frame pass, and plays what is to be heard.
    pub fn run(&mut self, feedback: &mut Feedback) -> Result<(), Fault> {
        if let Some(goal) = self.goal {
            let is_there = |playback: &mut Playback| match goal {
                Goal::Frame(frame) => playback.frame() >= frame,
                Goal::EndOfChapter(chapter) => playback.session().chapter() != chapter,
            };
            if replay_loader::run_until(&mut self.playback, FULL_WORK, is_there)? {
                self.goal = None;
            }
            return Ok(());
        }
        if self.is_paused {
            return Ok(());
        }
        let (speed, _) = SPEEDS[self.speed];
        let frames = (self.quarters + speed) / 4;
        self.quarters = (self.quarters + speed) % 4;
        if frames < 0 {
            self.step_by(frames)?;
            if self.playback.frame() == 0 {
                self.toggle_pause();
            }
        }
        for _ in 0..frames {
            if let Some(step) = self.playback.step()?.filter(|_| speed <= FASTEST_HEARD) {
                feedback.play_cues(self.playback.rom(), step.events);
            }
        }
        if (1..=FASTEST_HEARD).contains(&speed) && !self.is_at_the_end() {
            let at_this_speed =
                |it: Music| Music::new(it.tune, it.pace.saturating_mul(speed as u16) / 4, it.position);
            let music = self.playback.session().music().map(at_this_speed);
            feedback.play_music(self.playback.rom(), music);
        }
        Ok(())
    }
}
