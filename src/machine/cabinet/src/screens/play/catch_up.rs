//! The wait after a reload, while an author's game so far is played again on the new build.

use upright_board::{Font, Ink, Screen, Status};
use upright_rack::{Playback, WORK_PER_SECOND};

use super::game::Play;
use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::game::order::Order;
use crate::game::replay_loader;
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::widgets::{self, FOOT};

/// A game that takes no more than this is shown at once.
const FIRST_WORK: u64 = WORK_PER_SECOND / 2;
/// It fills a frame on a fast computer, and leaves the window answering on a slow one.
const WORK_PER_FRAME: u64 = WORK_PER_SECOND / 16;

pub struct CatchUp {
    /// None once it has been handed on.
    playback: Option<Playback>,
}

/// The author's last game on the new build, or the wait for it. None if there is no such game, or the build lacks
/// its mode.
pub fn after_a_reload(context: &mut Context) -> Result<Option<Box<dyn Scene>>, Breakdown> {
    let replay = context.author.as_ref().and_then(|author| author.controls_so_far.as_ref());
    let playback = replay.and_then(|replay| context.library.rom(0).play_controls_of(replay).ok());
    let Some(mut playback) = playback.map(Playback::forward_only) else { return Ok(None) };
    Ok(Some(match play_on(&mut playback, FIRST_WORK)? {
        true => Box::new(Play::held(playback.into_session(), context)),
        false => Box::new(CatchUp { playback: Some(playback) }),
    }))
}

/// True once it is at the end.
fn play_on(playback: &mut Playback, work: u64) -> Result<bool, Breakdown> {
    let is_done = replay_loader::run_until(playback, work, |_| false)
        .map_err(|fault| Breakdown::in_game(0, &fault, playback.session().replay()))?;
    // The author has read these lines once already.
    playback.session().take_log();
    Ok(is_done)
}

impl CatchUp {
    /// The frames that are done, and all of them.
    fn progress(&self) -> Option<(u32, u32)> {
        self.playback.as_ref().map(|playback| (playback.frame(), playback.frames()))
    }
}

impl Scene for CatchUp {
    fn kind(&self) -> Kind {
        Kind::CatchUp
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.chooses() || input.any_start() {
            return Next::Replace(Route::Order(Order::free_game_of_the_first_cartridge(context.catalogue())));
        }
        let Some(mut playback) = self.playback.take().filter(|_| !input.backs_out()) else {
            return Next::DONE;
        };
        match play_on(&mut playback, WORK_PER_FRAME) {
            Ok(true) => Next::Replace(Route::HeldGame(playback.into_session())),
            Ok(false) => {
                self.playback = Some(playback);
                Next::Stay
            }
            Err(breakdown) => Next::Fail(breakdown),
        }
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        widgets::shadowed(screen, 62, Ink::YELLOW, &context.library.info(0).title);
        if let Some((done, all)) = self.progress() {
            screen.caption(92, Font::Bold, Ink::WHITE, format_args!("FRAME {done} OF {all}"));
        }
        screen.caption(124, Font::Normal, Ink::CYAN, "REPLAYING YOUR GAME ON THE NEW VERSION");
        widgets::progress_bar(screen, self.progress(), age);
        let legend = context.legend();
        let hints = [(widgets::choose_key(&legend), "NEW GAME"), (widgets::back_key(&legend), "BACK")];
        widgets::hints(screen, FOOT - 20, &hints);
        Ok(())
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        status["percent"] = self.progress().map(|progress| widgets::share_of(100, progress)).into();
    }
}
