//! Pictures of a game's last moments, drawn from its replay. They play without being asked for, so they
//! go through the flash limiter.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use axum::body::Bytes;
use upright_board::{SECOND, Screen};
use upright_picture::{Animation, Picture};
use upright_rack::{Replay, Rom, VerifyError};

use crate::cache::{ByteSize, SizedCache, sized_cache};
use crate::http::problem::Problem;
use crate::judging::referee::Referee;
use crate::pool::Pool;
use crate::site::Site;

/// Long enough for the last fight as well as the cartridge's ending.
const SHOWN_FRAMES: u32 = 8 * SECOND;
const CACHE_BYTES: u64 = 64 << 20;

/// The workers that draw endings, and the endings drawn so far, by score id.
pub(crate) struct EndingPictures {
    workers: Pool,
    cache: SizedCache<i64, Ending>,
}

impl EndingPictures {
    pub(crate) fn new(workers: usize) -> Self {
        Self { workers: Pool::new(workers), cache: sized_cache(128, CACHE_BYTES) }
    }
}

impl Site {
    pub(super) async fn ending(self: &Arc<Self>, id: i64, viewer: IpAddr) -> Result<Ending, Problem> {
        // The cache may still hold a score that has since been removed or hidden.
        self.check_score_not_hidden(id).await?;
        let draw = async {
            self.rates.picture.check(&viewer)?;
            let (_, file) = self.store.replay(id).await?.ok_or_else(Problem::no_such_score)?;
            let replay = Replay::from_bytes(&file).map_err(Problem::internal)?;
            let (site, rom) = (self.clone(), self.build_of(&replay).await?);
            self.endings.workers.run(move || Ending::draw(&site.judging.referee, &rom, &replay)).await?
        };
        self.endings.cache.get_or_insert_async(&id, draw).await
    }
}

/// Two GIFs.
#[derive(Clone)]
pub(super) struct Ending {
    pub moving: Bytes,
    /// One frame from the middle, for viewers who ask for reduced motion.
    pub still: Bytes,
}

impl ByteSize for Ending {
    fn byte_size(&self) -> usize {
        self.moving.len() + self.still.len()
    }
}

impl Ending {
    fn draw(referee: &Referee, rom: &Rom, replay: &Replay) -> Result<Self, Problem> {
        let skipped = replay.frames().saturating_sub(SHOWN_FRAMES);
        let middle = (skipped + replay.frames()).div_ceil(2);
        let start = || Animation::new(Vec::new()).map_err(Problem::internal);
        let (mut moving, mut still) = (start()?, start()?);
        let (mut first, mut latest) = (Picture::default(), Picture::default());
        let mut screen = Screen::default();
        screen.calm = true;
        referee.play(rom, replay, |frame, playback| {
            if frame <= skipped {
                return Ok(());
            }
            playback.session().draw(&mut screen).map_err(VerifyError::from)?;
            latest.update(&screen);
            moving.add(&latest).map_err(Problem::internal)?;
            if frame == skipped + 1 {
                first.update(&screen);
            }
            if frame == middle {
                still.add(&latest).map_err(Problem::internal)?;
            }
            Ok(())
        })?;
        close_loop(&mut moving, &latest, &first).map_err(Problem::internal)?;
        let finish = |animation: Animation<Vec<u8>>| {
            animation.finish().map(|gif| Bytes::from(gif.into_boxed_slice())).map_err(Problem::internal)
        };
        Ok(Self { moving: finish(moving)?, still: finish(still)? })
    }
}

/// The limiter never sees the jump back to the start, and a short game would strobe by looping. A
/// second's rest on each side keeps the jump apart from every other change.
fn close_loop(animation: &mut Animation<Vec<u8>>, last: &Picture, first: &Picture) -> io::Result<()> {
    for picture in [last, first] {
        for _ in 0..SECOND {
            animation.add(picture)?;
        }
    }
    Ok(())
}
