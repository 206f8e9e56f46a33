//! Pictures of a game's last moments, drawn from its replay.

use axum::body::Bytes;
use upright_board::{SECOND, Screen};
use upright_rack::{Animation, Replay, VerifyError};

use crate::problem::Problem;
use crate::referee::Referee;

/// Long enough for the last fight as well as the cartridge's ending.
const SHOWN_FRAMES: u32 = 8 * SECOND;

/// Two GIFs.
#[derive(Clone)]
pub(crate) struct Ending {
    pub moving: Bytes,
    /// One frame from the middle, for viewers who ask for reduced motion.
    pub still: Bytes,
}

impl Ending {
    pub(crate) fn draw(referee: &Referee, file: &[u8]) -> Result<Self, Problem> {
        let replay = Replay::from_bytes(file).map_err(Problem::internal)?;
        if referee.rack.find_for(&replay).is_err() {
            return Err(Problem::not_found("this site no longer has the cartridge of this game"));
        }
        let skipped = replay.frames().saturating_sub(SHOWN_FRAMES);
        let middle = (skipped + replay.frames()).div_ceil(2);
        let start = || Animation::new(Vec::new()).map_err(Problem::internal);
        let (mut moving, mut still) = (start()?, start()?);
        // The picture plays unasked, so it keeps to the flash rule.
        let mut screen = Screen::default();
        screen.calm = true;
        referee.play(&replay, |frame, playback| {
            if frame > skipped {
                playback.recording().game().draw(&mut screen).map_err(VerifyError::from)?;
                moving.add_screen(&screen).map_err(Problem::internal)?;
            }
            if frame == middle {
                still.add_screen(&screen).map_err(Problem::internal)?;
            }
            Ok(())
        })?;
        let finish = |animation: Animation<Vec<u8>>| {
            animation.finish().map(|gif| Bytes::from(gif.into_boxed_slice())).map_err(Problem::internal)
        };
        Ok(Self { moving: finish(moving)?, still: finish(still)? })
    }
}
