//! Which sounds to play when frames are played again, so that none is heard twice.

use upright_board::{Cue, Events, SECOND};

/// A sound of a wrong guess stands in for the real one if that comes within this many frames.
const STANDS_IN_FRAMES: u8 = SECOND as u8 / 2;
const CUES: usize = 64;

pub struct Sounds {
    /// By cue, how many more times the game has asked for it than it has been heard.
    owed: [i16; CUES],
    /// By cue, the frames left in which one that was heard in error stands in for another.
    frames_left: [u8; CUES],
}

impl Sounds {
    pub fn new() -> Self {
        Self { owed: [0; CUES], frames_left: [0; CUES] }
    }

    /// A frame has been played.
    pub fn add(&mut self, events: Events) {
        events.cues().for_each(|cue| self.owed[usize::from(cue.0)] += 1);
    }

    /// A frame that was played has been undone.
    pub fn take_back(&mut self, events: Events) {
        for cue in events.cues() {
            self.owed[usize::from(cue.0)] -= 1;
            self.frames_left[usize::from(cue.0)] = STANDS_IN_FRAMES;
        }
    }

    /// What is to be heard now. Call it once a frame.
    pub fn settle(&mut self) -> Events {
        let mut heard = Events::default();
        for ((cue, owed), frames_left) in (0..).zip(&mut self.owed).zip(&mut self.frames_left) {
            if *owed > 0 {
                heard.play(Cue(cue));
            }
            *frames_left = frames_left.saturating_sub(1);
            if *owed > 0 || *frames_left == 0 {
                *owed = 0;
            }
        }
        heard
    }
}
