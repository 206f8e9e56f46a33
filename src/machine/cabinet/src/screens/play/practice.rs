//! Practice, from the menu or taken over from a replay: a game that can be rewound, and reaches no table.

use upright_board::{Controls, Panel, SECOND, Screen, Setup, Status};
use upright_panel::PanelContext;
use upright_rack::{Playback, Replay, Session, Terms};

use super::practice_phase::{Phase, TAP_FRAMES};
use super::practice_view::{self, View};
use crate::context::{Context, Feedback, Library, Sfx};
use crate::game::booked_play::BookedPlay;
use crate::game::breakdown::Breakdown;
use crate::game::finished::{Finished, Origin};
use crate::game::running::Running;
use crate::game::seats::Entrants;
use crate::nav::route::{PausedGame, Restart};
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::status_bar::PRACTICE_TAG;

const COUNT_IN_FRAMES: u32 = 3 * SECOND;
/// The game stands still for this long after a rewind, for the hand to go back to its stick.
const READY_FRAMES: u32 = 2 * SECOND / 3;
/// How long after a death a tap of Start tries the chapter again.
const OFFER_FRAMES: u32 = 3 * SECOND;
/// The status bar shows how to rewind, and each part of the footer, for this long in turn.
const HINT_FRAMES: u32 = 3 * SECOND;
const TIME_UP_FRAMES: u32 = 3 * SECOND;
const ABANDONED_FRAMES: u32 = 120 * SECOND;

pub struct Practice {
    game: Running,
    phase: Phase,
    /// What Start is called.
    start_key: String,
    /// Frames since it began, rewinding too.
    frames: u32,
    booked: BookedPlay,
    /// The frames that its credit bought.
    allowed_frames: Option<u32>,
    /// What is left of the offer to try again.
    offer_frames: u32,
    /// Once the game is over, whether the stick has chosen QUIT.
    wants_to_quit: bool,
}

impl Practice {
    pub fn start(
        cartridge: usize,
        setup: Setup,
        price: u32,
        context: &mut Context,
    ) -> Result<Self, Breakdown> {
        let terms = Terms { practice: true, ..Terms::default() };
        let session =
            Session::start(context.library.rom(cartridge), setup, terms).map_err(Breakdown::of(cartridge))?;
        let practice = Self::new(cartridge, session, Entrants::FirstToTouch, price, context);
        context.feedback.play(Sfx::Start);
        Ok(Self { phase: Phase::Playing, ..practice })
    }

    pub fn take_over(
        cartridge: usize,
        playback: Playback,
        seat: Option<u8>,
        price: u32,
        context: &mut Context,
    ) -> Self {
        let session = playback.take_over();
        let alone = seat.map_or(Entrants::FirstToTouch, Entrants::One);
        let entrants = if session.has_two_at_once() { Entrants::SameTwo } else { alone };
        let mut practice = Self::new(cartridge, session, entrants, price, context);
        practice.game.is_one_person = entrants.count() == 1 && practice.game.is_for_two();
        practice
    }

    fn new(
        cartridge: usize,
        session: Session,
        entrants: Entrants,
        price: u32,
        context: &mut Context,
    ) -> Self {
        context.feedback.silence();
        context.library.set_broken(cartridge, false);
        let mut game = Running::new(&context.panel, cartridge, session, entrants);
        game.pay(price, &mut context.ledger);
        let mut booked = BookedPlay::default();
        booked.update(context, game.replay(), 1, 0);
        Self {
            game,
            phase: Phase::CountIn(COUNT_IN_FRAMES),
            start_key: context.legend().start.unwrap_or("START".into()),
            frames: 0,
            booked,
            allowed_frames: (price > 0)
                .then(|| u32::from(context.ledger.settings().practice.minutes) * 60 * SECOND),
            offer_frames: 0,
            wants_to_quit: false,
        }
    }

    fn frames_left(&self) -> Option<u32> {
        self.allowed_frames.map(|allowed| allowed.saturating_sub(self.frames))
    }

    fn rewind_to(&mut self, frame: u32) -> Result<(), Breakdown> {
        self.offer_frames = 0;
        self.wants_to_quit = false;
        self.game.rewind_to(frame)
    }

    fn try_again(&mut self, feedback: &mut Feedback) -> Result<(), Breakdown> {
        feedback.silence();
        feedback.play(Sfx::Start);
        self.phase = Phase::Ready(READY_FRAMES);
        self.rewind_to(self.game.session().chapter_starts().last().map_or(0, |&(frame, _)| frame))
    }

    fn pause(&mut self, context: &mut Context) -> Result<Next, Breakdown> {
        context.feedback.silence();
        context.feedback.play(Sfx::Pause);
        let restart = Restart::Chapter(self.view(&context.library).try_again().to_string());
        Ok(Next::Push(Route::Pause(PausedGame {
            cartridge: self.game.cartridge,
            title: PRACTICE_TAG.into(),
            still: self.game.still(context.is_calm(), None)?,
            restart,
            mode: self.game.mode().into(),
            controls: self.game.controls_in_words(&context.panel),
            save_id: None,
            players: self.game.players(),
            faces_second_player: self.game.faces_second_player(),
        })))
    }

    fn play(&mut self, input: &Input, joins: bool, context: &mut Context) -> Result<(), Breakdown> {
        self.phase = Phase::Playing;
        if self.game.session().ended() {
            if input.steady == 0 && input.down() != 0 {
                self.wants_to_quit = input.down() > 0;
            }
            return Ok(());
        }
        let step = self.game.step(self.game.tick(input, joins))?;
        self.game.present(&step, &mut context.feedback);
        if step.joined {
            self.game.greet_second_player(&context.panel, &mut context.feedback);
        }
        self.offer_frames =
            if step.events.life_lost() { OFFER_FRAMES } else { self.offer_frames.saturating_sub(1) };
        Ok(())
    }

    fn hold_start(&mut self, frames: u32, input: &Input, context: &mut Context) -> Result<Next, Breakdown> {
        let (is_held, frame) =
            (input.held.iter().any(|held| held.has(Controls::START)), self.game.session().frame());
        match (is_held, self.phase.rewind_speed()) {
            (true, speed) => {
                self.phase = Phase::StartHeld(frames + 1);
                if let Some(speed) = speed.filter(|_| frame > 0) {
                    if frames.is_multiple_of(TAP_FRAMES) {
                        context.feedback.silence();
                        context.feedback.play(Sfx::Rewind);
                    }
                    self.rewind_to(frame.saturating_sub(speed))?;
                }
            }
            (false, Some(_)) => self.phase = Phase::Ready(READY_FRAMES),
            (false, None) if self.wants_to_quit => return Ok(Next::DONE),
            (false, None) if self.offer_frames > 0 || self.game.session().ended() => {
                self.try_again(&mut context.feedback)?
            }
            (false, None) => {
                self.phase = Phase::Playing;
                return self.pause(context);
            }
        }
        Ok(Next::Stay)
    }

    fn advance(&mut self, input: &Input, context: &mut Context) -> Result<Next, Breakdown> {
        if let Phase::TimeUp(frames) = &mut self.phase {
            *frames -= 1;
            return Ok(if *frames == 0 { Next::DONE } else { Next::Stay });
        }
        self.game.seat_whoever_touches(input, &context.panel);
        if self.game.reason_to_pause(input).is_some() {
            return self.pause(context);
        }
        if !matches!(self.phase, Phase::CountIn(_)) {
            self.frames = self.frames.saturating_add(1);
        }
        if self.booked.is_due(1, self.frames) {
            self.booked.update(context, self.game.replay(), 1, self.frames);
        }
        match self.phase {
            _ if self.frames_left() == Some(0) => {
                context.feedback.silence();
                context.feedback.play(Sfx::Alarm);
                self.phase = Phase::TimeUp(TIME_UP_FRAMES);
            }
            Phase::CountIn(1) | Phase::Ready(1) => self.phase = Phase::Playing,
            Phase::CountIn(frames) => {
                if frames.is_multiple_of(SECOND) {
                    context.feedback.play(Sfx::Count);
                }
                self.phase = Phase::CountIn(frames - 1);
            }
            Phase::StartHeld(frames) => return self.hold_start(frames, input, context),
            _ if self.game.is_asked_to_join(input, &context.panel) => self.play(input, true, context)?,
            _ if input.any_start() => self.phase = Phase::StartHeld(0),
            Phase::Ready(frames) => self.phase = Phase::Ready(frames - 1),
            Phase::Playing | Phase::TimeUp(_) => self.play(input, false, context)?,
        }
        Ok(Next::Stay)
    }

    fn view<'a>(&'a self, library: &'a Library) -> View<'a> {
        let (session, chapters) =
            (self.game.session(), library.chapters(self.game.cartridge, self.game.mode()));
        View {
            phase: self.phase,
            chapter: chapters
                .filter(|_| session.chapter() > 0)
                .map(|chapters| (chapters.name.as_str(), session.chapter())),
            start_key: &self.start_key,
            footer: self
                .game
                .footer
                .parts
                .get((self.frames / HINT_FRAMES) as usize % (self.game.footer.parts.len() + 1))
                .map(String::as_str),
            frame: session.frame(),
            frames_left: self.frames_left(),
            is_offering: self.offer_frames > 0,
            is_over: session.ended(),
            wants_to_quit: self.wants_to_quit,
        }
    }
}

impl Scene for Practice {
    fn kind(&self) -> Kind {
        Kind::Game
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        self.advance(input, context).unwrap_or_else(Next::Fail)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::TryAgain => {
                self.try_again(&mut context.feedback).map_or_else(Next::Fail, |()| Next::Stay)
            }
            Answer::Quit | Answer::Leave => Next::DONE,
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        self.game.draw(screen)?;
        practice_view::draw(&self.view(&context.library), screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(ABANDONED_FRAMES)
    }

    fn panel_context(&self) -> PanelContext {
        self.game.panel_context()
    }

    fn labels(&self) -> Option<&Panel> {
        Some(self.game.labels())
    }

    fn game_in_play(&self) -> Option<&Replay> {
        Some(self.game.replay())
    }

    fn game(&self, _: &Context) -> Option<(usize, String)> {
        Some((self.game.cartridge, self.game.mode().into()))
    }

    fn faces_second_player(&self) -> bool {
        self.game.faces_second_player()
    }

    fn leave(&mut self, context: &mut Context) {
        self.game.close(context);
        let (cartridge, replay) = (self.game.cartridge, self.game.replay());
        self.booked.update(context, replay, 1, self.frames);
        if !context.library.is_broken(cartridge) {
            context.feedback.silence();
            Finished::record(context, cartridge, replay, Origin::default());
        }
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        self.game.describe(status);
        status["practice"] = true.into();
        status["frame"] = self.game.session().frame().into();
        status["chapter"] = self.game.session().chapter().into();
        status["seconds_left"] = self.frames_left().map(|frames| frames.div_ceil(SECOND)).into();
    }
}
