//! Playing a replay again, in any order, and holding it against its claim.

use upright_board::{Objection, Seating, Setup};

use crate::replay::Cursor;
use crate::{Fault, Outcome, Rack, RackError, Replay, Rom, Session, Step};

/// Why a replay does not prove its score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it all")]
pub enum VerifyError {
    #[error(transparent)]
    Missing(#[from] RackError),
    #[error("the replay's options are refused: {0}")]
    Options(#[from] Objection),
    #[error("ROM ERROR: {}", .0.cause())]
    Fault(#[from] Fault),
    #[error("the replay claims {claimed}, but its re-run gives {found}")]
    FalseClaim { claimed: String, found: String },
}

/// A replay being played again.
pub struct Playback {
    replay: Replay,
    cursor: Cursor,
    session: Session,
}

impl Playback {
    pub(crate) fn start(rom: &Rom, replay: &Replay, setup: Setup) -> Result<Self, VerifyError> {
        rom.check(&setup)?;
        if replay.has_second_seat() && rom.seating(&setup.mode) != Seating::Together {
            let message = format!("the mode {} does not seat two together", setup.mode);
            return Err(Objection::new(&["mode"], message).into());
        }
        let mut session = Session::start(rom, setup, replay.terms())?;
        session.keep_checkpoints(true);
        Ok(Self { replay: replay.clone(), cursor: Cursor::default(), session })
    }

    /// Stops it keeping the checkpoints that make [`Self::seek`] quick, which take up to 48 MiB.
    pub fn forward_only(mut self) -> Self {
        self.session.keep_checkpoints(false);
        self
    }

    /// Plays the next frame; none once the replay has run out.
    pub fn step(&mut self) -> Result<Option<Step>, Fault> {
        let next = self.frame() + 1;
        self.session.follow(&self.replay, &mut self.cursor, next)
    }

    /// Goes to where this many frames have been played, or to the end. Frames that it has not yet been
    /// through are played on the way.
    pub fn seek(&mut self, frame: u32) -> Result<(), Fault> {
        self.cursor = self.session.seek(&self.replay, frame.min(self.frames()))?;
        Ok(())
    }

    /// How many frames have been played.
    pub fn frame(&self) -> u32 {
        self.session.frame()
    }

    /// How many frames the replay has.
    pub fn frames(&self) -> u32 {
        self.replay.frames()
    }

    /// The [work](Session::work) that the game has taken up to this frame. Any pictures count too.
    pub fn work(&self) -> u64 {
        self.session.work()
    }

    /// The build that it is played on.
    pub fn rom(&self) -> &Rom {
        self.session.rom()
    }

    /// The game as far as it has been played again.
    pub fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    /// The whole replay.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    /// The [changes of chapter](Session::chapter_starts), as far as it has ever been played.
    pub fn chapter_starts(&self) -> &[(u32, u32)] {
        self.session.chapter_starts()
    }

    /// The game as it now stands, to be played on as practice, with no time limit.
    pub fn take_over(mut self) -> Session {
        self.session.continue_as_practice();
        self.session
    }

    /// The game, to be played on under its own terms. Call [`Self::finish`] first.
    pub fn into_session(self) -> Session {
        self.session
    }

    /// Plays what is left, and holds the result against the replay's claim.
    pub fn finish(&mut self) -> Result<Outcome, VerifyError> {
        self.seek(self.frames()).map_err(|fault| fault.in_frame(self.frame()))?;
        // A second player may have joined after the last frame.
        self.step()?;
        let [claimed, found] = [&self.replay, self.session.replay()].map(claim);
        if claimed != found {
            return Err(VerifyError::FalseClaim { claimed, found });
        }
        Ok(self.session.outcome()?)
    }
}

/// All that a replay says of its result.
fn claim(replay: &Replay) -> String {
    let scores = match replay.scores {
        [one, 0] => format!("a score of {one}"),
        [one, two] => format!("scores of {one} and {two}"),
    };
    let state = if replay.over { "over" } else { "not over" };
    let joined = if replay.joined().is_some() { " and a second player joined" } else { "" };
    format!("{scores} with the game {state} after {} frames{joined}", replay.frames())
}

impl Rom {
    /// Starts a replay's game on this build, whichever it was played on.
    pub fn play_back(&self, replay: &Replay) -> Result<Playback, VerifyError> {
        let mut setup = replay.setup.clone();
        setup.revision = replay.revision;
        Playback::start(self, replay, setup)
    }

    pub(crate) fn verify(&self, replay: &Replay) -> Result<Outcome, VerifyError> {
        self.play_back(replay)?.forward_only().finish()
    }
}

impl Rack {
    /// Starts a replay's game on [its build](Self::build_for).
    pub fn play_back(&self, replay: &Replay) -> Result<Playback, VerifyError> {
        self.build_for(replay)?.play_back(replay)
    }

    /// Starts an unfinished game again, to be played up to its last frame and
    /// [played on](Playback::into_session).
    pub fn resume(&self, replay: &Replay) -> Result<Playback, VerifyError> {
        self.play_back(replay).map(Playback::forward_only)
    }

    /// Re-runs a replay, and gives its result if that is what the replay claims.
    pub fn verify(&self, replay: &Replay) -> Result<Outcome, VerifyError> {
        self.play_back(replay)?.forward_only().finish()
    }
}
