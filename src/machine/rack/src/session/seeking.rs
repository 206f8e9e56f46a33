//! Rewinding a game and seeking in a replay: both go back to a checkpoint, and play on from there.

use super::checkpoints::Checkpoints;
use super::{Session, Snapshot};
use crate::replay::Cursor;
use crate::{Fault, Replay, Step};

impl Session {
    /// Goes back to where this many frames had been played, and forgets what followed. It leaves the
    /// [`Terms`](super::Terms) as they are. Unless they say practice, the first time is a re-run from the start.
    pub fn rewind_to(&mut self, frame: u32) -> Result<(), Fault> {
        if frame >= self.frame() {
            return Ok(());
        }
        self.keep_checkpoints(true);
        self.forget_after(frame);
        let past = self.replay.clone();
        self.seek(&past, frame).map(drop)
    }

    /// Says whether to keep the checkpoints that make going back quick.
    pub(crate) fn keep_checkpoints(&mut self, keep: bool) {
        self.checkpoints = keep.then(|| self.checkpoints.take().unwrap_or_else(Checkpoints::new));
    }

    /// Makes it practice with no time limit, to be played on from where it stands.
    pub(crate) fn continue_as_practice(&mut self) {
        self.keep_checkpoints(true);
        self.forget_after(self.frame());
        self.replay.practice = true;
        self.replay.limit = None;
        self.note_progress();
    }

    /// Drops what it knows of later frames, which will now be played differently.
    pub(super) fn forget_after(&mut self, frame: u32) {
        if let Some(checkpoints) = &mut self.checkpoints {
            checkpoints.forget_after(frame);
        }
        self.chapter_starts.truncate(self.chapter_starts.partition_point(|&(start, _)| start <= frame));
    }

    pub(super) fn keep_a_checkpoint_if_due(&mut self, target: u32) -> Result<(), Fault> {
        let frame = self.frame();
        let Some(mut checkpoints) = self.checkpoints.take_if(|checkpoints| checkpoints.may_want(frame))
        else {
            return Ok(());
        };
        let kept = checkpoints.offer(frame, target, self.snapshot_bytes(), |into| self.snapshot(into));
        self.checkpoints = Some(checkpoints);
        kept
    }

    /// Comes to frame `target` of a replay of this game by the shortest way, and gives its place there.
    pub(crate) fn seek(&mut self, replay: &Replay, target: u32) -> Result<Cursor, Fault> {
        let (checkpoints, start) = (self.checkpoints.take(), Snapshot::default());
        let nearest = checkpoints.as_ref().and_then(|kept| kept.last_before(target)).unwrap_or(&start);
        let mut loaded = Ok(());
        if !(nearest.frame()..=target).contains(&self.frame()) {
            self.replay.copy_start_of(replay, nearest.frame());
            loaded = self.load_game(nearest);
        }
        self.checkpoints = checkpoints;
        loaded?;

        let mut cursor = replay.cursor(self.frame());
        while self.frame() < target && self.follow(replay, &mut cursor, target)?.is_some() {}
        Ok(cursor)
    }

    /// Plays the frame of a replay that is at the cursor; none once the replay or the game has ended.
    pub(crate) fn follow(
        &mut self,
        replay: &Replay,
        cursor: &mut Cursor,
        target: u32,
    ) -> Result<Option<Step>, Fault> {
        let frame = self.frame();
        let Some(tracks) = replay.read(cursor) else {
            // A stored replay may have a join after its last frame.
            if replay.joined() == Some(frame) {
                self.join()?;
            }
            return Ok(None);
        };
        let step = self.step_towards(self.tick_of_tracks(tracks, replay.joined()), target)?;
        Ok((self.frame() > frame).then_some(step))
    }
}
