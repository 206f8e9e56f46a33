//! The calls that only a libretro front end needs: its options, and its save states.

use upright_board::Setup;
use upright_rack::Replay;
use upright_store::Settings;

use super::Cabinet;
use crate::game::{order, replay_loader};
use crate::nav::{Next, Route};

impl Cabinet {
    /// Changes the settings in force, and stores nothing.
    pub fn adjust_for_this_run(&mut self, change: impl FnOnce(&mut Settings)) {
        self.context.ledger.adjust_for_this_run(change);
    }

    /// Has a cartridge's next games start from this setup, and stores nothing.
    pub fn play_by(&mut self, cartridge: usize, setup: &Setup) {
        self.context.library.use_for_this_run(cartridge, setup, self.context.ledger.settings());
    }

    /// The game that is being played or is paused, as far as it has come.
    pub fn game_in_play(&self) -> Option<&Replay> {
        self.stack.game_in_play()
    }

    /// Leaves the game in play, if there is one. It stays among the saved games.
    pub fn leave_the_game(&mut self) {
        if self.game_in_play().is_some() {
            self.context.feedback.silence();
            let context = &mut self.context;
            self.stack.under_the_notice(|stack| stack.go(Next::Home, context));
        }
    }

    /// Re-runs a replay, and hands its game to the players as practice, at the price of practice. If that
    /// cannot be done, it says why and changes nothing.
    pub fn practise_from(&mut self, replay: &Replay) -> Result<(), String> {
        let context = &mut self.context;
        let Some(cartridge) = context.library.find(&replay.game) else {
            return Err(format!("it is a game of {}, which is not loaded", replay.game));
        };
        let mut playback = replay_loader::open_to_watch(&context.library, &context.site, cartridge, replay)?;
        let price = order::price_of_practice(context, cartridge, &replay.setup.mode)?;
        playback.finish().map_err(|error| error.to_string())?;
        self.stack.under_the_notice(|stack| {
            stack.go(Next::Home, context);
            stack.go(Next::Push(Route::menu(cartridge)), context);
            stack.go(Next::Push(Route::TakeOver { cartridge, playback, seat: None, price }), context);
        });
        context.feedback.say("A GAME FROM A SAVE STATE IS PRACTICE");
        Ok(())
    }
}
