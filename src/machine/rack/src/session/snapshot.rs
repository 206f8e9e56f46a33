//! Copying a game, and going back to the copy.

use upright_board::Seats;

use super::Session;
use crate::Fault;
use crate::game::Game;

/// A game as it stood at one frame, pilots included. It starts empty, and can be filled again and again.
#[derive(Default)]
pub struct Snapshot {
    game: Option<Box<dyn Game>>,
    frame: u32,
    joined: Option<u32>,
    held: Seats,
}

impl Snapshot {
    /// How many frames had been played.
    pub fn frame(&self) -> u32 {
        self.frame
    }
}

impl Session {
    /// Copies the game into a snapshot, reusing the memory of what that held.
    pub fn snapshot(&self, into: &mut Snapshot) -> Result<(), Fault> {
        match &mut into.game {
            Some(copy) => copy_game(self.game.as_ref(), copy)?,
            None => into.game = Some(self.game.fork()?),
        }
        (into.frame, into.joined, into.held) = (self.frame(), self.replay.joined(), self.held);
        Ok(())
    }

    /// Goes back to a snapshot of this session's own past, and forgets what followed. Its cost does not
    /// depend on how long the game has run.
    pub fn restore(&mut self, from: &Snapshot) -> Result<(), Fault> {
        if from.game.is_none() || from.frame > self.frame() {
            return Err(Fault("the snapshot is not from this game's past".into()));
        }
        self.replay.cut_to(from.frame, from.joined);
        self.forget_after(from.frame);
        self.load_game(from)
    }

    /// Takes on a snapshot's game. The replay must already end at its frame.
    pub(super) fn load_game(&mut self, from: &Snapshot) -> Result<(), Fault> {
        match &from.game {
            Some(game) => copy_game(game.as_ref(), &mut self.game)?,
            None => self.game = self.rom.new_game(&self.replay.setup)?,
        }
        self.held = from.held;
        self.note_progress();
        Ok(())
    }

    /// A second session that stands exactly where this one does, and goes its own way.
    pub fn fork(&self) -> Result<Self, Fault> {
        Ok(Self {
            rom: self.rom.clone(),
            game: self.game.fork()?,
            replay: self.replay.clone(),
            checkpoints: None,
            chapter_starts: self.chapter_starts.clone(),
            ..*self
        })
    }

    /// About how much memory a snapshot takes. None for a cartridge that cannot be copied, whose every
    /// snapshot is a re-run from the start.
    pub fn snapshot_bytes(&self) -> Option<usize> {
        self.game.fork_bytes()
    }
}

fn copy_game(from: &dyn Game, into: &mut Box<dyn Game>) -> Result<(), Fault> {
    if !into.copy_from(from)? {
        *into = from.fork()?;
    }
    Ok(())
}
