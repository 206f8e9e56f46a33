//! The last lines that a cartridge logged in a trial.

use std::collections::VecDeque;

const MAX_LINES: usize = 200;

#[derive(Default)]
pub struct Log {
    /// Each with its frame.
    lines: VecDeque<(u32, String)>,
}

impl Log {
    /// Adds a frame's lines. The copies of a game log the same things, so a line is kept once in a frame.
    pub fn add(&mut self, frame: u32, lines: Vec<String>) {
        for line in lines {
            let mut this_frame = self.lines.iter().rev().take_while(|(own, _)| *own == frame);
            if !this_frame.any(|(_, earlier)| *earlier == line) {
                self.lines.push_back((frame, line));
            }
        }
        self.lines.drain(..self.lines.len().saturating_sub(MAX_LINES));
    }

    pub fn lines(&self) -> impl Iterator<Item = &(u32, String)> {
        self.lines.iter()
    }
}
