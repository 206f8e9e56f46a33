//! The whole machine, as every host calls it.

mod download;
mod everywhere;
mod front_end;
pub mod light;
mod room;
mod surroundings;
pub mod web;

use std::vec::Drain;

use upright_board::{Controls, Point, Screen, status};
use upright_client::Reply;
use upright_panel::{Command, Frame, Panel};
use upright_picture::Picture;
use upright_rack::{Fault, Outcome, Replay, Rom};
use upright_store::{Records, Settings};

use self::light::Light;
use crate::context::{Context, HostStatus};
use crate::effect::{Effect, Output};
use crate::game::breakdown::Breakdown;
use crate::game::online;
use crate::game::order::Order;
use crate::nav::stack::Stack;
use crate::nav::{Kind, Next, Route};
use crate::screens;
use crate::startup::{Opening, Startup};
use crate::ui::widgets;

/// The whole machine.
pub struct Cabinet {
    pub(crate) context: Context,
    pub(crate) stack: Stack,
    pub(crate) screen: Screen,
    picture: Picture,
    picture_is_stale: bool,
    shows_every_frame: bool,
    /// Frames since power-on.
    frames: u32,
    /// The frame in which the last coin dropped.
    coin_at: Option<u32>,
}

impl Cabinet {
    /// Switches it on.
    pub fn new(startup: Startup) -> Self {
        let shows_every_frame = startup.shows_every_frame;
        let (mut context, opening) = startup.into_parts();
        if let Opening::Room(invitation) = &opening {
            online::join(&mut context, invitation.clone(), None);
        }
        let flashing = &context.ledger.settings().flashing;
        let first = match opening {
            Opening::PowerOn | Opening::Room(_) if flashing.notice && !flashing.reduced => Route::Notice,
            Opening::PowerOn if !context.is_open() && !context.host.is_loading_cartridges => Route::Closed,
            Opening::PowerOn => Route::Boot,
            Opening::Room(_) => Route::Attract,
            Opening::Game => Route::Order(Order::free_game_of_the_first_cartridge(context.catalogue())),
            Opening::Replay(playback) => Route::Replay { cartridge: 0, playback: *playback, initials: None },
        };
        let stack = Stack::new(screens::open, first, &mut context);
        let (screen, picture) = Default::default();
        Self {
            context,
            stack,
            screen,
            picture,
            picture_is_stale: true,
            shows_every_frame,
            frames: 0,
            coin_at: None,
        }
    }

    /// The control panel, to hand it what the devices do.
    pub fn panel(&mut self) -> &mut Panel {
        &mut self.context.panel
    }

    /// Says where the mouse is, in pixels of the picture as it is shown.
    pub fn point_at(&mut self, pointer: Point) {
        self.context.panel.point_at(self.picture.to_screen(pointer));
    }

    /// What the devices have made of the next frame. A script makes its own.
    pub fn read_panel(&mut self) -> Frame {
        let frame = self.context.panel.frame(self.stack.top().panel_context());
        if let Some(controls) = self.context.panel.take_changed_settings() {
            self.context.ledger.adjust(|settings| settings.controls = controls);
        }
        frame
    }

    /// Plays one frame.
    pub fn frame(&mut self, controls: &Frame) -> Output<'_> {
        self.follow_download();
        self.step(controls);
        self.picture_is_stale = true;
        if controls.commands.contains(&Command::Screenshot) {
            let rgb = self.picture().to_rgb();
            self.context.feedback.emit(Effect::Screenshot(rgb));
        } else if self.shows_every_frame {
            self.picture();
        } else {
            // A cartridge that breaks down as it draws must do so whether or not anybody looks.
            self.draw();
        }
        for request in self.context.site.take_requests() {
            self.context.feedback.emit(Effect::Ask(request));
        }
        Output { picture: &self.picture, effects: take_effects(&mut self.context) }
    }

    fn step(&mut self, controls: &Frame) {
        let (context, stack) = (&mut self.context, &mut self.stack);
        self.frames = self.frames.saturating_add(1);
        let input = stack.read(controls);
        context.feedback.tick();
        context.site.tick(context.ledger.server(), &context.ledger.records().site);
        if let Some(reason) = context.site.take_void_reason() {
            context.feedback.refuse(format!("THIS TRY NO LONGER COUNTS:\n{reason}"));
        }
        if input.pressed.has(Controls::COIN) {
            everywhere::insert_coin(&mut context.ledger, &mut context.feedback, context.host.today);
            self.coin_at = Some(self.frames);
        }
        online::tick(context);
        stack.step(&input, context);
        // After the step, in which a game has opened its pause screen.
        everywhere::interrupt(&input, stack, context);
        for &command in &controls.commands {
            everywhere::run_command(command, &context.policy, &mut context.ledger, &mut context.feedback);
        }
        online::pass_on(context);
        if let Some(author) = context.author.as_mut().filter(|_| !context.library.is_broken(0)) {
            author.was_in_attract_loop = stack.top().kind() == Kind::Attract;
        }
        if let Some(controls) = context.ledger.take_changed_controls() {
            context.panel.apply(controls);
        }
    }

    fn draw(&mut self) {
        self.stack.draw(&mut self.context, &mut self.screen);
        match Light::of(&self.stack, self.settings()) {
            Light::Full => {}
            Light::Dim => widgets::turn_down_the_light(&mut self.screen),
            Light::Dark => return,
        }
        if let Some(text) = self.context.feedback.message() {
            widgets::banner(&mut self.screen, text);
        }
        self.context.panel.draw_sight(&mut self.screen);
    }

    /// The picture of the latest frame.
    pub fn picture(&mut self) -> &Picture {
        if std::mem::take(&mut self.picture_is_stale) {
            self.draw();
            let is_cocktail = self.settings().picture.cocktail;
            self.picture.turn_over(is_cocktail && self.stack.top().faces_second_player());
            self.picture.update(&self.screen);
        }
        &self.picture
    }

    /// Takes the site's reply to an [`Effect::Ask`].
    pub fn answer(&mut self, reply: Reply) {
        let Context { site, ledger, feedback, .. } = &mut self.context;
        let (was_signed_in, was_paired) = (ledger.account().is_some(), ledger.pairing().is_some());
        for change in site.answer(reply, &ledger.records().site) {
            ledger.record(change);
        }
        if was_signed_in && ledger.account().is_none() {
            feedback.say("PLEASE SIGN IN AGAIN TO UPLOAD YOUR SCORES");
        } else if was_paired && ledger.pairing().is_none() {
            feedback.say("THE SITE HAS UNPAIRED THIS CABINET");
        }
    }

    /// Takes the file that an [`Effect::ReadReplay`] asked for, or why it cannot be read.
    pub fn take_replay(&mut self, name: &str, file: Result<Vec<u8>, String>) {
        self.context.ledger.receive_replay(name, file);
    }

    /// The records as they stand.
    pub fn records(&self) -> &Records {
        self.context.ledger.records()
    }

    /// Takes the store's records, which have other cabinets' changes and all that this one has given its host.
    pub fn replace_records(&mut self, records: Records) {
        self.context.ledger.replace_records(records);
    }

    /// Ends the game in play, because the store has found that another cabinet spent its credits first.
    pub fn cancel_unpaid_game(&mut self) {
        self.context.feedback.silence();
        self.stack.go(Next::Home, &mut self.context);
        self.context.feedback.refuse("ANOTHER CABINET HAS USED THAT CREDIT");
    }

    /// Shows a message at the foot of the screen, without the number that Rust adds to a system's error.
    pub fn say(&mut self, text: impl Into<String>) {
        let mut text = text.into();
        if let Some(start) = text.find(" (os error ")
            && let Some(length) = text[start..].find(')')
        {
            text.replace_range(start..=start + length, "");
        }
        self.context.feedback.say(text);
    }

    /// What the host knows, for it to keep up to date.
    pub fn host_status(&mut self) -> &mut HostStatus {
        &mut self.context.host
    }

    /// The settings in force.
    pub fn settings(&self) -> &Settings {
        self.context.ledger.settings()
    }

    /// Whether a game is running, so that the computer must stay awake.
    pub fn in_play(&self) -> bool {
        matches!(self.stack.top().kind(), Kind::Game | Kind::OnlineGame | Kind::Replay)
    }

    /// Whether [`Self::reload`] may be called now. It closes every screen, which only an author wants mid-game.
    pub fn is_ready_for_a_reload(&self) -> bool {
        self.context.author.is_some() || (self.is_between_games() && self.stack.top().kind() != Kind::Notice)
    }

    /// Puts a changed cartridge file in place of the first cartridge, and re-runs an author's game so far.
    pub fn reload(&mut self, rom: Result<Rom, Fault>) {
        let (context, stack) = (&mut self.context, &mut self.stack);
        let has_a_game =
            [Kind::Game, Kind::GameOver, Kind::CatchUp].into_iter().any(|kind| stack.holds(kind));
        let was_playing = context.author.as_ref().is_some_and(|author| {
            has_a_game || (context.library.is_broken(0) && !author.was_in_attract_loop)
        });
        stack.go(Next::Home, context);
        let next = match rom {
            Ok(rom) => {
                context.library.reload(0, rom);
                context.feedback.say(crate::game::author_tools::RELOADED);
                if was_playing { Next::Push(Route::ReloadedGame) } else { Next::Stay }
            }
            Err(fault) => Next::Fail(Breakdown::of(0)(fault)),
        };
        stack.go(next, context);
    }

    /// The last game that was played to its end.
    pub fn last_game(&self) -> Option<&Replay> {
        self.context.last_game.as_ref().map(|game| game.replay.as_ref())
    }

    /// How things stand, as `capture` prints it.
    pub fn outcome(&mut self) -> Outcome {
        let mut status = status!({
            "screen": self.stack.top().kind(),
            "credits": self.context.ledger.records().till.credits,
            "free_play": self.settings().coins.free_play,
        });
        self.stack.top_mut().describe(&self.context, &mut status);
        let score = self.context.last_game.as_ref().map_or(0, |game| game.score);
        let scores = self.last_game().map_or(Vec::new(), |game| game.scores[..game.players().into()].into());
        Outcome { game: None, frames: self.frames, score, scores, over: false, status }
    }

    /// Closes every screen, and gives what is still to be stored.
    pub fn shut_down(&mut self) -> Drain<'_, Effect> {
        online::leave(&mut self.context);
        self.stack.go(Next::Home, &mut self.context);
        take_effects(&mut self.context)
    }
}

/// What is to be stored comes first, so that no request goes out for a game that the records lack.
fn take_effects(context: &mut Context) -> Drain<'_, Effect> {
    context.feedback.emit_first(context.ledger.take_effects());
    for seat in context.feedback.take_rumbles() {
        context.feedback.emit(Effect::Rumble(context.panel.pads_of(seat)));
    }
    context.feedback.drain()
}
