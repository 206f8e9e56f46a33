//! The wait for a replay, and for a kept game to be played up to where it was left.

use upright_board::{Font, Ink, Rect, SECOND, Screen, Status};
use upright_rack::{Playback, Replay};
use upright_store::SavedGame;

use super::Watch;
use super::play::Play;
use crate::fetch::{FULL_WORK, Fetch, Source, open_to_watch, run_until};
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::standings::Standing;
use crate::widgets::{self, FOOT, GLOW};

const IDLE_FRAMES: u32 = 600 * SECOND;
const BAR: Rect = Rect::new(42, 140, 208, 14);
const CELL_WIDTH: i32 = 6;

enum Purpose {
    Watch(Standing),
    GoOn(SavedGame),
}

pub struct Loading {
    cartridge: usize,
    purpose: Purpose,
    fetch: Fetch,
    /// A kept game, on its way to its last frame.
    playback: Option<Playback>,
}

impl Loading {
    pub fn to_watch(cartridge: usize, row: Standing) -> Self {
        let fetch = Fetch::new(cartridge, row.source.clone());
        Self { cartridge, purpose: Purpose::Watch(row), fetch, playback: None }
    }

    pub fn to_go_on(cartridge: usize, kept: SavedGame) -> Self {
        let fetch = Fetch::new(cartridge, Source::Stored(kept.replay.clone()));
        Self { cartridge, purpose: Purpose::GoOn(kept), fetch, playback: None }
    }

    fn open(&mut self, replay: &Replay, shared: &Shared) -> Result<Next, String> {
        match &self.purpose {
            Purpose::Watch(row) => {
                let playback = open_to_watch(shared, self.cartridge, replay)?;
                Ok(Next::replace(Watch::of_score(self.cartridge, playback, &row.initials)))
            }
            Purpose::GoOn(_) => {
                let rack = shared.cartridges[self.cartridge].rack();
                self.playback = Some(rack.resume(replay).map_err(|error| error.to_string())?);
                Ok(Next::Stay)
            }
        }
    }

    fn advance(&mut self, shared: &mut Shared) -> Result<Next, String> {
        let (Some(mut playback), Purpose::GoOn(kept)) = (self.playback.take(), &self.purpose) else {
            return self.fetch.poll(shared).map_or(Ok(Next::Stay), |replay| self.open(&replay?, shared));
        };
        if !run_until(&mut playback, FULL_WORK, |_| false).map_err(|fault| fault.0)? {
            self.playback = Some(playback);
            return Ok(Next::Stay);
        }
        playback.finish().map_err(|error| error.to_string())?;
        Ok(Next::replace(Play::going_on(shared, self.cartridge, playback.into_recording(), kept)))
    }

    /// How much is done, of how much; none while it only waits.
    fn progress(&self) -> Option<(u32, u32)> {
        match &self.purpose {
            Purpose::Watch(row) => self.fetch.pilots_score().map(|score| (score, row.score)),
            Purpose::GoOn(_) => self.playback.as_ref().map(|playback| (playback.frame(), playback.frames())),
        }
    }

    fn share_of(&self, whole: i32) -> Option<i32> {
        let (done, all) = self.progress()?;
        Some((i64::from(done.min(all)) * i64::from(whole) / i64::from(all.max(1))) as i32)
    }
}

impl Scene for Loading {
    fn kind(&self) -> Kind {
        Kind::Loading
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        if input.backs_out() {
            return Next::Close;
        }
        self.advance(shared).unwrap_or_else(|cause| {
            shared.out.play(Sfx::Refuse);
            shared.out.say(cause);
            Next::Close
        })
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::shadowed(screen, 62, Ink::YELLOW, &shared.info(self.cartridge).title);
        let (whose, score, doing) = match &self.purpose {
            Purpose::Watch(row) => (row.initials.as_str(), row.score, "THREADING THE TAPE"),
            Purpose::GoOn(kept) => ("SCORE", kept.score, "FINDING YOUR PLACE"),
        };
        screen.caption(92, Font::Bold, Ink::WHITE, format_args!("{whose} {score}"));
        screen.caption(124, Font::Normal, Ink::CYAN, doing);
        screen.outline(BAR, 1, GLOW);
        let cells = (BAR.width - 4) / CELL_WIDTH;
        let runner = (age / 2) as i32 % cells;
        let lit = self.share_of(cells).map_or(runner..runner + 1, |done| 0..done);
        for cell in 0..cells {
            let ink = if lit.contains(&cell) { Ink::GREEN } else { Ink::NAVY };
            screen.fill(Rect::new(BAR.x + 3 + cell * CELL_WIDTH, BAR.y + 3, CELL_WIDTH - 2, 8), ink);
        }
        widgets::hints(screen, FOOT, &[(widgets::back_key(&shared.legend()), "BACK")]);
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        status["percent"] = self.share_of(100).into();
    }
}
