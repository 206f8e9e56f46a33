//! What one seat held in each frame, as runs of frames.

use upright_board::{Controls, SECOND};

/// A run is two bytes: the ten play switches, and above them its length less one.
const SWITCH_BITS: u32 = 10;
const MAX_RUN: u32 = 1 << (u16::BITS - SWITCH_BITS);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Track {
    runs: Vec<u16>,
}

/// A place in a track.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Position {
    run: usize,
    /// Frames of that run that are behind it.
    frames: u32,
}

impl Track {
    /// Has room for ten minutes of the busiest play, so that recording does not allocate.
    pub(super) fn with_room() -> Self {
        Self { runs: Vec::with_capacity(10 * 60 * SECOND as usize) }
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        Self { runs: bytes.as_chunks().0.iter().map(|&run| u16::from_le_bytes(run)).collect() }
    }

    pub(super) fn bytes(&self) -> impl Iterator<Item = u8> {
        self.runs.iter().flat_map(|run| run.to_le_bytes())
    }

    pub(super) fn run_count(&self) -> u32 {
        self.runs.len() as u32
    }

    pub(super) fn frames(&self) -> u32 {
        self.runs.iter().map(|&run| length(run)).sum()
    }

    pub(super) fn push(&mut self, controls: Controls) {
        let controls = controls & Controls::PLAY;
        match self.runs.last_mut() {
            Some(run) if switches(*run) == controls && length(*run) < MAX_RUN => *run += 1 << SWITCH_BITS,
            _ => self.runs.push(controls.bits()),
        }
    }

    /// Drops this many frames from the end, or all that there are.
    pub(super) fn drop_last(&mut self, mut frames: u32) {
        while let Some(run) = self.runs.last_mut() {
            if frames < length(*run) {
                *run -= (frames as u16) << SWITCH_BITS;
                return;
            }
            frames -= length(*run);
            self.runs.pop();
        }
    }

    /// The place with this many frames behind it, or else the end.
    pub(super) fn position(&self, mut frames: u32) -> Position {
        for (index, &run) in self.runs.iter().enumerate() {
            if frames < length(run) {
                return Position { run: index, frames };
            }
            frames -= length(run);
        }
        Position { run: self.runs.len(), frames: 0 }
    }

    /// Reads one frame, and moves past it. Beyond the end nothing is held.
    pub(super) fn read(&self, position: &mut Position) -> Controls {
        let Some(&run) = self.runs.get(position.run) else { return Controls::NONE };
        position.frames += 1;
        if position.frames == length(run) {
            *position = Position { run: position.run + 1, frames: 0 };
        }
        switches(run)
    }

    /// Becomes the first `frames` of another track, and keeps its own room.
    pub(super) fn copy_start_of(&mut self, other: &Self, frames: u32) {
        let end = other.position(frames);
        self.runs.clear();
        self.runs.extend(&other.runs[..end.run]);
        for _ in 0..end.frames {
            self.push(switches(other.runs[end.run]));
        }
    }
}

fn switches(run: u16) -> Controls {
    Controls::from_bits(run) & Controls::PLAY
}

fn length(run: u16) -> u32 {
    u32::from(run >> SWITCH_BITS) + 1
}
