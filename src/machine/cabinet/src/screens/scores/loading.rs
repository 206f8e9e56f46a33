//! The wait for a replay, and for a saved game to be played up to where it was left.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_rack::{Playback, Replay};

use crate::context::Context;
use crate::context::standings::ReplaySource;
use crate::game::breakdown::Breakdown;
use crate::game::replay_loader::{self, FULL_WORK, ReplayLoader};
use crate::nav::route::Wanted;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

const IDLE_FRAMES: u32 = 600 * SECOND;

pub struct Loading {
    cartridge: usize,
    wanted: Wanted,
    loader: ReplayLoader,
    /// A saved game, on its way to its last frame.
    playback: Option<Playback>,
}

impl Loading {
    pub fn new(cartridge: usize, wanted: Wanted) -> Self {
        let source = match &wanted {
            Wanted::Watch(row) => row.source.clone(),
            Wanted::Resume(saved) => ReplaySource::Stored(saved.replay.clone()),
        };
        Self { cartridge, wanted, loader: ReplayLoader::new(cartridge, source), playback: None }
    }

    fn open(&mut self, replay: &Replay, context: &Context) -> Result<Next, String> {
        match &self.wanted {
            Wanted::Watch(row) => {
                let playback =
                    replay_loader::open_to_watch(&context.library, &context.site, self.cartridge, replay)?;
                Ok(Next::Replace(Route::Replay {
                    cartridge: self.cartridge,
                    playback,
                    initials: Some(row.initials.clone()),
                }))
            }
            Wanted::Resume(_) => {
                let rack = context.library.rack_of(self.cartridge);
                self.playback = Some(rack.resume(replay).map_err(|error| error.to_string())?);
                Ok(Next::Stay)
            }
        }
    }

    fn advance(&mut self, context: &mut Context) -> Result<Next, String> {
        let (Some(mut playback), Wanted::Resume(saved)) = (self.playback.take(), &self.wanted) else {
            return self.loader.poll(context).map_or(Ok(Next::Stay), |replay| self.open(&replay?, context));
        };
        if !replay_loader::run_until(&mut playback, FULL_WORK, |_| false).map_err(|fault| fault.0)? {
            self.playback = Some(playback);
            return Ok(Next::Stay);
        }
        playback.finish().map_err(|error| error.to_string())?;
        Ok(Next::Replace(Route::ResumedGame {
            cartridge: self.cartridge,
            session: playback.into_session(),
            saved: saved.clone(),
        }))
    }

    /// How much is done, of how much; none while it only waits.
    fn progress(&self) -> Option<(u32, u32)> {
        match &self.wanted {
            Wanted::Watch(row) => self.loader.pilots_score().map(|score| (score, row.score)),
            Wanted::Resume(_) => self.playback.as_ref().map(|playback| (playback.frame(), playback.frames())),
        }
    }
}

impl Scene for Loading {
    fn kind(&self) -> Kind {
        Kind::Loading
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::DONE;
        }
        self.advance(context).unwrap_or_else(|cause| {
            context.feedback.refuse(cause);
            Next::DONE
        })
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::shadowed(screen, 62, Ink::YELLOW, &context.library.info(self.cartridge).title);
        let (whose, score, doing) = match &self.wanted {
            Wanted::Watch(row) => (row.initials.as_str(), row.score, "LOADING THE REPLAY"),
            Wanted::Resume(saved) => ("SCORE", saved.score, "LOADING YOUR GAME"),
        };
        screen.caption(92, Font::Bold, Ink::WHITE, format_args!("{whose} {score}"));
        screen.caption(124, Font::Normal, Ink::CYAN, doing);
        widgets::progress_bar(screen, self.progress(), age);
        widgets::hints(screen, FOOT, &[(widgets::back_key(&context.legend()), "BACK")]);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["percent"] = self.progress().map(|progress| widgets::share_of(100, progress)).into();
    }
}
