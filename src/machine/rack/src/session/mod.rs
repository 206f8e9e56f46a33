//! A game in progress, and its replay so far. This is the only code that steps a game.

mod checkpoints;
mod seeking;
mod snapshot;

use serde::Serialize;
use upright_board::{Controls, Music, Progress, Screen, Seating, Seats, Setup, Status, Summary};

use self::checkpoints::Checkpoints;
pub use self::snapshot::Snapshot;
use crate::game::Game;
use crate::{Fault, Replay, Rom, Step, Tick};

/// A game that changes its chapter more often has the later changes left out.
const MAX_CHAPTER_STARTS: usize = 1024;

/// How a game is played, apart from its rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    /// Marks it as the demo pilot's.
    pub bot: bool,
    /// Marks it as practice, and keeps it ready to be [rewound](Session::rewind_to).
    pub practice: bool,
    /// The number of frames after which it is over.
    pub limit: Option<u32>,
}

/// How a game stands, as `capture` and `verify` print it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Outcome {
    /// The cartridge's id; none for the whole cabinet.
    pub game: Option<String>,
    /// Frames played.
    pub frames: u32,
    /// The score: a team's sum, or else the higher of two.
    pub score: u32,
    /// The score of each player.
    pub scores: Vec<u32>,
    /// Whether the game has ended.
    pub over: bool,
    /// The cartridge's own facts.
    pub status: Status,
}

/// One game, recorded as it is played. After a fault, only its replay and its log are of use.
pub struct Session {
    rom: Rom,
    game: Box<dyn Game>,
    replay: Replay,
    /// Whether its mode seats two at once.
    together: bool,
    /// What the players held in the last frame.
    held: Seats,
    /// None while nobody is expected to go back, since checkpoints cost time and memory.
    checkpoints: Option<Checkpoints>,
    chapter_starts: Vec<(u32, u32)>,
}

impl Rom {
    /// Starts a game on the default [`Terms`].
    pub fn start(&self, setup: &Setup) -> Result<Session, Fault> {
        Session::start(self, setup.clone(), Terms::default())
    }
}

impl Session {
    /// Starts a game. One that starts at a chapter is marked as practice, whatever the `terms`.
    pub fn start(rom: &Rom, setup: Setup, terms: Terms) -> Result<Self, Fault> {
        let practice = terms.practice || setup.chapter != 0;
        let mut session = Self {
            rom: rom.clone(),
            game: rom.new_game(&setup)?,
            replay: Replay::new(rom, rom.heeded(&setup), Terms { practice, ..terms }),
            together: rom.seating(&setup.mode) == Seating::Together,
            held: Seats::default(),
            checkpoints: terms.practice.then(Checkpoints::new),
            chapter_starts: Vec::with_capacity(MAX_CHAPTER_STARTS),
        };
        session.note_progress();
        Ok(session)
    }

    /// Plays one frame, unless the game has [ended](Self::ended).
    pub fn step(&mut self, tick: Tick) -> Result<Step, Fault> {
        self.step_towards(tick, self.frame())
    }

    /// Plays one frame on the way to frame `target`, which decides what checkpoints are worth keeping.
    fn step_towards(&mut self, tick: Tick, target: u32) -> Result<Step, Fault> {
        let joined = tick.joins && self.join()?;
        let turn = self.game.progress().player;
        if self.ended() {
            return Ok(Step { turn, joined, ..Step::default() });
        }
        let (first, second) =
            (tick.seats[usize::from(turn)], self.has_two_at_once().then_some(tick.seats[1]));
        self.held = [Controls::NONE, second.unwrap_or_default() & Controls::PLAY];
        self.held[usize::from(turn)] = first & Controls::PLAY;

        let chapter = self.game.chapter();
        // Recorded first, so that the replay of a game that breaks down leads to the fault.
        self.replay.push(first, second);
        let events = self.game.step(self.held)?;
        self.note_progress();
        if self.game.chapter() != chapter {
            self.note_chapter_start();
        }
        self.keep_a_checkpoint_if_due(target)?;
        Ok(Step { events, turn, joined })
    }

    /// Seats the second player, and says whether they could join.
    fn join(&mut self) -> Result<bool, Fault> {
        if !self.can_join() {
            return Ok(false);
        }
        self.game.join()?;
        self.replay.note_join();
        self.note_progress();
        Ok(true)
    }

    fn note_progress(&mut self) {
        let progress = self.progress();
        self.replay.scores = progress.scores;
        self.replay.over = progress.over;
    }

    fn note_chapter_start(&mut self) {
        let frame = self.frame();
        let is_new = self.chapter_starts.last().is_none_or(|&(latest, _)| latest < frame);
        if is_new && self.chapter_starts.len() < MAX_CHAPTER_STARTS {
            self.chapter_starts.push((frame, self.game.chapter()));
        }
    }

    /// The demo pilot's next tick, for every seat that is playing.
    pub fn pilot(&mut self) -> Result<Tick, Fault> {
        self.game.pilot().map(Tick::from)
    }

    /// The next tick of a replay or a live stream, whose first track is that of whoever has the turn.
    /// `joined` is the number of frames after which its second player joins.
    pub fn tick_of_tracks(&self, [first, second]: Seats, joined: Option<u32>) -> Tick {
        let seats = if self.together { [first, second] } else { [first; 2] };
        Tick { seats, joins: joined == Some(self.frame()) }
    }

    /// Marks it as a game that the demo pilot has had a hand in.
    pub fn mark_as_pilots(&mut self) {
        self.replay.bot = true;
    }

    /// Marks it as practice from now on.
    pub fn mark_as_practice(&mut self) {
        self.replay.practice = true;
    }

    /// How many frames have been played.
    pub fn frame(&self) -> u32 {
        self.replay.frames()
    }

    /// Whether one is playing a mode that seats two together.
    pub fn can_join(&self) -> bool {
        self.together && self.replay.players() == 1 && !self.ended()
    }

    /// Whether two are playing at the same time.
    pub fn has_two_at_once(&self) -> bool {
        self.together && self.replay.players() == 2
    }

    /// Whether the game is over, or has reached [`Replay::MAX_FRAMES`].
    pub fn ended(&self) -> bool {
        self.replay.over || self.frame() >= Replay::MAX_FRAMES
    }

    /// How the game stood after its last step. It is over at its time limit, though the cartridge does
    /// not know that.
    pub fn progress(&self) -> Progress {
        let mut progress = self.game.progress();
        progress.over |= self.replay.limit.is_some_and(|limit| self.frame() >= limit);
        progress
    }

    /// What each player held in the last frame.
    pub fn held(&self) -> Seats {
        self.held
    }

    /// The music that went with the last step. The tune may be one that the label lacks.
    pub fn music(&self) -> Option<Music> {
        self.game.music()
    }

    /// The chapter that the game is in; 0 if its mode has none.
    pub fn chapter(&self) -> u32 {
        self.game.chapter()
    }

    /// Each change of chapter so far, in order: the frames that had then been played, and the new chapter.
    pub fn chapter_starts(&self) -> &[(u32, u32)] {
        &self.chapter_starts
    }

    /// What it has cost to come this far, the same on every machine: the fuel that a WebAssembly
    /// cartridge has burnt, or a fixed amount for each frame of a built-in one.
    pub fn work(&self) -> u64 {
        self.game.work()
    }

    /// Clears the screen and draws the game.
    pub fn draw(&mut self, screen: &mut Screen) -> Result<(), Fault> {
        self.game.draw(screen)
    }

    /// Clears the screen and draws one frame of an attract page.
    pub fn draw_page(&mut self, page: usize, frame: u32, screen: &mut Screen) -> Result<(), Fault> {
        self.game.draw_page(page, frame, screen)
    }

    /// The cartridge's own facts.
    pub fn status(&mut self) -> Result<Status, Fault> {
        self.game.status()
    }

    /// What the cartridge tells the player at GAME OVER, cut to fit. Of two who take turns, each line has
    /// both values.
    pub fn summary(&mut self) -> Result<Summary, Fault> {
        self.game.summary()
    }

    /// What a WebAssembly cartridge has to tell its author about the game as it stands.
    pub fn notes(&mut self) -> Result<Vec<String>, Fault> {
        self.game.notes()
    }

    /// The lines that a WebAssembly cartridge has logged since this was last called, even up to a fault.
    pub fn take_log(&mut self) -> Vec<String> {
        self.game.take_log()
    }

    /// The build that it is played on.
    pub fn rom(&self) -> &Rom {
        &self.rom
    }

    /// The game so far. After a fault in a step, its last frame is the one that broke down.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// How the game stands.
    pub fn outcome(&mut self) -> Result<Outcome, Fault> {
        let replay = &self.replay;
        Ok(Outcome {
            game: Some(replay.game.clone()),
            frames: replay.frames(),
            score: self.rom.score(replay),
            scores: replay.scores[..replay.players().into()].into(),
            over: replay.over,
            status: self.game.status()?,
        })
    }
}
