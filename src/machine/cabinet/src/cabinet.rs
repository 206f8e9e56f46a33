//! The facade that every host calls.

use std::vec::Drain;

use upright_board::{Point, Screen, status};
use upright_client::Reply;
use upright_panel::{Command, Frame, Panel};
use upright_picture::Picture;
use upright_rack::{Fault, Outcome, Playback, Replay, Rom};
use upright_store::Settings;

use crate::scene::Kind;
use crate::shared::Shared;
use crate::stack::Stack;
use crate::{BareGame, Effect, HostStatus, Startup};

/// The whole machine.
pub struct Cabinet {
    pub(crate) shared: Shared,
    pub(crate) stack: Stack,
    pub(crate) screen: Screen,
    picture: Picture,
    picture_is_stale: bool,
    shows_every_frame: bool,
}

/// What one frame gives.
pub struct Output<'a> {
    /// To show. It has been through the flash limiter, if flashing is reduced.
    pub picture: &'a Picture,
    /// To carry out, in order. Sounds are among them.
    pub effects: Drain<'a, Effect>,
}

impl Cabinet {
    /// Switches it on.
    pub fn new(startup: Startup) -> Self {
        let shows_every_frame = startup.shows_every_frame;
        let (mut shared, opening) = Shared::new(startup);
        let stack = Stack::new(opening, &mut shared);
        let (screen, picture) = Default::default();
        Self { shared, stack, screen, picture, picture_is_stale: true, shows_every_frame }
    }

    /// The control panel, to hand it what the devices do.
    pub fn panel(&mut self) -> &mut Panel {
        &mut self.shared.panel
    }

    /// Says where the mouse is, in pixels of the picture as it is shown.
    pub fn point_at(&mut self, pointer: Point) {
        self.shared.panel.point_at(self.picture.to_screen(pointer));
    }

    /// What the devices have made of the next frame. A script makes its own.
    pub fn read_panel(&mut self) -> Frame {
        let frame = self.shared.panel.frame(self.stack.context());
        if let Some(controls) = self.shared.panel.take_changed_settings() {
            self.shared.adjust(|settings| settings.controls = controls);
        }
        frame
    }

    /// Plays one frame.
    pub fn frame(&mut self, controls: &Frame) -> Output<'_> {
        self.stack.step(controls, &mut self.shared);
        self.picture_is_stale = true;
        if controls.commands.contains(&Command::Screenshot) {
            let rgb = self.picture().to_rgb();
            self.shared.out.emit(Effect::Screenshot(rgb));
        } else if self.shows_every_frame {
            self.picture();
        } else if self.stack.top_kind() != Kind::Bare {
            // A cartridge that breaks down as it draws must do so whether or not anybody looks.
            self.stack.draw(&mut self.shared, &mut self.screen);
        }
        self.shared.send_requests();
        Output { picture: &self.picture, effects: self.shared.out.drain() }
    }

    /// The picture of the latest frame.
    pub fn picture(&mut self) -> &Picture {
        if std::mem::take(&mut self.picture_is_stale) {
            self.stack.draw(&mut self.shared, &mut self.screen);
            let is_cocktail = self.shared.settings().picture.cocktail;
            self.picture.turn_over(is_cocktail && self.stack.showing().faces_second_player());
            self.picture.update(&self.screen);
        }
        &self.picture
    }

    /// Takes the site's reply to an [`Effect::Ask`].
    pub fn answer(&mut self, reply: Reply) {
        self.shared.answer(reply);
    }

    /// Takes the file that an [`Effect::ReadReplay`] asked for, or why it cannot be read.
    pub fn take_replay(&mut self, name: &str, file: Result<Vec<u8>, String>) {
        self.shared.replays.receive(name, file);
    }

    /// Takes the store's revoked save ids, which end a game that another cabinet has resumed.
    pub fn take_revoked_ids(&mut self, save_ids: &[u64]) {
        self.shared.revoke_saves(save_ids);
    }

    /// Shows a message at the foot of the screen.
    pub fn say(&mut self, text: impl Into<String>) {
        self.shared.out.say(text);
    }

    /// What the host knows, for it to keep up to date.
    pub fn host_status(&mut self) -> &mut HostStatus {
        &mut self.shared.host
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        self.shared.settings()
    }

    /// Whether a game is running, so that the computer must stay awake.
    pub fn in_play(&self) -> bool {
        matches!(self.stack.top_kind(), Kind::Game | Kind::Replay | Kind::Bare)
    }

    /// Whether it shows a bare game that is over or has broken down, so that more frames add nothing.
    pub fn has_ended(&mut self) -> bool {
        self.stack.top().bare_game().is_some_and(BareGame::has_ended)
    }

    /// Puts a changed cartridge file in place of the first cartridge, and re-runs its game so far.
    pub fn reload(&mut self, rom: Result<Rom, Fault>) {
        self.stack.reload(rom, &mut self.shared);
    }

    /// The replay that is being shown, to seek in.
    pub fn playback(&mut self) -> Option<&mut Playback> {
        self.picture_is_stale = true;
        self.stack.top().playback()
    }

    /// A bare game as far as it has got, or else the last game that was played to its end.
    pub fn last_game(&mut self) -> Option<&Replay> {
        match self.stack.top().bare_game() {
            Some(game) => game.replay(),
            None => self.shared.last_game.as_ref().map(|game| game.replay.as_ref()),
        }
    }

    /// How things stand, as `capture` prints it. Only a bare game can have a fault to give.
    pub fn outcome(&mut self) -> Result<Outcome, Fault> {
        if let Some(game) = self.stack.top().bare_game() {
            return game.outcome();
        }
        let mut status = status!({
            "screen": self.stack.top_kind(),
            "credits": self.shared.records().till.credits,
            "free_play": self.shared.settings().coins.free_play,
        });
        self.stack.top().describe(&self.shared, &mut status);
        let last_game = self.shared.last_game.as_ref();
        let score = last_game.map_or(0, |game| game.score);
        let scores = last_game.map_or(Vec::new(), |game| game.scores.clone());
        Ok(Outcome { game: None, frames: self.stack.frames(), score, scores, over: false, status })
    }

    /// Closes every screen, and gives what is still to be stored.
    pub fn shut_down(&mut self) -> Drain<'_, Effect> {
        self.stack.close(&mut self.shared);
        self.shared.out.drain()
    }
}
