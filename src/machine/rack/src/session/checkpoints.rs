//! Snapshots of a game, kept along its way so that any frame is a short re-run from one of them.

use std::collections::VecDeque;

use upright_board::SECOND;

use super::snapshot::Snapshot;
use crate::Fault;

/// What all the snapshots of one game may take.
const MAX_BYTES: usize = 48 << 20;
/// Of those that are spread over the whole game. It holds an hour at the first spacing.
const MAX_SPREAD: usize = 1024;
const FIRST_SPACING: u32 = 4 * SECOND;
/// Those just behind the game are closer together, so that going back frame by frame is quick.
const RECENT_SPACING: u32 = SECOND / 2;
const MAX_RECENT: usize = 7;

pub(super) struct Checkpoints {
    /// In order, at multiples of `spacing`.
    spread: Vec<Snapshot>,
    /// Doubles whenever there are too many.
    spacing: u32,
    /// The oldest first.
    recent: VecDeque<Snapshot>,
}

impl Checkpoints {
    pub(super) fn new() -> Self {
        Self { spread: Vec::new(), spacing: FIRST_SPACING, recent: VecDeque::new() }
    }

    pub(super) fn may_want(&self, frame: u32) -> bool {
        frame.is_multiple_of(RECENT_SPACING) && self.all().all(|kept| kept.frame() != frame)
    }

    /// Has `take` fill a snapshot of about `bytes`, if one is due at this frame on the way to `target`.
    pub(super) fn offer(
        &mut self,
        frame: u32,
        target: u32,
        bytes: Option<usize>,
        take: impl FnOnce(&mut Snapshot) -> Result<(), Fault>,
    ) -> Result<(), Fault> {
        let Some(bytes) = bytes else { return Ok(()) };
        // A game may have grown, so each earlier snapshot is counted as if it were this one.
        let room = MAX_BYTES / bytes;
        let most_recent = MAX_RECENT.min(room / 3);
        let most_spread = MAX_SPREAD.min(room - most_recent);

        let is_near = target.saturating_sub(frame) < most_recent as u32 * RECENT_SPACING;
        if frame.is_multiple_of(self.spacing) && most_spread > 0 {
            let mut snapshot = Snapshot::default();
            take(&mut snapshot)?;
            self.spread.insert(self.spread.partition_point(|kept| kept.frame() < frame), snapshot);
        } else if is_near {
            let oldest = if self.recent.len() >= most_recent { self.recent.pop_front() } else { None };
            let mut snapshot = oldest.unwrap_or_default();
            take(&mut snapshot)?;
            self.recent.push_back(snapshot);
        }

        while self.recent.len() > most_recent {
            self.recent.pop_front();
        }
        while self.spread.len() > most_spread {
            self.spacing = self.spacing.saturating_mul(2);
            self.spread.retain(|kept| kept.frame().is_multiple_of(self.spacing) && most_spread > 0);
        }
        Ok(())
    }

    fn all(&self) -> impl Iterator<Item = &Snapshot> {
        self.spread.iter().chain(&self.recent)
    }

    pub(super) fn last_before(&self, frame: u32) -> Option<&Snapshot> {
        self.all().filter(|kept| kept.frame() < frame).max_by_key(|kept| kept.frame())
    }

    pub(super) fn forget_after(&mut self, frame: u32) {
        self.spread.truncate(self.spread.partition_point(|kept| kept.frame() <= frame));
        self.recent.retain(|kept| kept.frame() <= frame);
    }
}
