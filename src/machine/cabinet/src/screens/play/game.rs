//! A game being played.

use upright_board::{Panel, SECOND, Screen, Status};
use upright_client::Stakes;
use upright_panel::{Command, PanelContext, Players};
use upright_protocol::Event;
use upright_rack::{Replay, Session};
use upright_store::{Change, SavedGame};

use crate::context::{Context, Ledger, Sfx};
use crate::game::author_tools;
use crate::game::autosave::Autosave;
use crate::game::booked_play::BookedPlay;
use crate::game::breakdown::Breakdown;
use crate::game::finished::{Finished, Origin};
use crate::game::order::{self, Order};
use crate::game::ranking::Ranking;
use crate::game::running::Running;
use crate::game::score_to_beat::ScoreToBeat;
use crate::game::seats::Entrants;
use crate::nav::route::{PausedGame, Restart};
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::{event_card, seat_card, widgets};

const SAVED: &str = "GAME SAVED: CHOOSE RESUME IN THE MENU";
const ABANDONED_FRAMES: u32 = 120 * SECOND;
/// A mode with no score is there to be watched.
const ABANDONED_UNSCORED_FRAMES: u32 = 600 * SECOND;
/// The last stretch of a game with a time limit, in which its clock grows and ticks.
const HURRY_FRAMES: u32 = 10 * SECOND;

pub struct Play {
    game: Running,
    /// What is left of the card that shows two players their controls.
    card_frames: u32,
    /// If it is meant for the site, until it ends.
    ranking: Option<Ranking>,
    score_to_beat: ScoreToBeat,
    /// None if its mode has no score, it is an author's, or it has ended.
    autosave: Option<Autosave>,
    booked: BookedPlay,
    /// As it was saved, if it has been resumed.
    resumed: Option<SavedGame>,
    /// Its order, if it is a go at somebody's score from their seed.
    challenged: Option<Order>,
    /// Whether it is to pause before it plays a frame.
    starts_paused: bool,
}

impl Play {
    /// Takes the credits and starts the game.
    pub fn start(
        order: &Order,
        seed: Option<u64>,
        ranking: Option<Ranking>,
        context: &mut Context,
    ) -> Result<Self, Breakdown> {
        let mut setup = order.setup(context.catalogue());
        let known_seed = order.daily_seed.or(order.challenge.map(|challenge| challenge.seed));
        setup.seed = seed.or(known_seed).unwrap_or_else(|| context.seeds.fresh());
        let started = Session::start(context.library.rom(order.cartridge), setup, order.terms());
        match &ranking {
            Some(ranking) if started.is_ok() => {
                let stakes = match ranking.event() {
                    None => Stakes::Table,
                    Some(_) if context.ledger.pairing().is_some() => Stakes::PairedTry,
                    Some(_) => Stakes::LiveTry,
                };
                context.site.begin_game(&ranking.key, stakes);
            }
            Some(ranking) => context.site.quit_game(&ranking.key),
            None => {}
        }
        let session = started.map_err(Breakdown::of(order.cartridge))?;
        context.feedback.silence();
        context.feedback.play(Sfx::Start);
        context.feedback.unsay(SAVED);
        context.library.set_broken(order.cartridge, false);
        context.policy.has_just_signed_in = false;
        if let Some(author) = &mut context.author {
            author.is_holding = false;
        }
        let mut play = Self::new(order.cartridge, session, order.entrants, ranking, context);
        if let Some(challenge) = order.challenge {
            play.game.mark_as_practice();
            (play.score_to_beat, play.autosave) = (ScoreToBeat::of(challenge.score), None);
            play.challenged = Some(order.clone());
        }
        play.game.pay(order.price, &mut context.ledger);
        // In the frame that takes the credits, so that a kill cannot cost them.
        play.save(context);
        if order.daily_seed.is_some() {
            context.ledger.record(Change::PlayedDaily { date: context.host.today });
        }
        play.announce(context);
        Ok(play)
    }

    /// A saved game, played up to where it was left. It begins on pause.
    pub fn resume(cartridge: usize, session: Session, saved: &SavedGame, context: &mut Context) -> Self {
        let (resumed, booked) = (Some(saved.clone()), BookedPlay::of_resumed_game(session.replay()));
        let play = Self::new(cartridge, session, Entrants::One(saved.first_seat & 1), None, context);
        let autosave = Autosave::of_resumed_game(
            &mut context.ledger,
            saved,
            &play.game,
            context.seeds.fresh(),
            context.host.today,
        );
        Self { autosave: Some(autosave), booked, resumed, starts_paused: true, ..play }
    }

    /// An author's game that has been re-run on a new build. It stands still until they play on.
    pub fn held(session: Session, context: &mut Context) -> Self {
        author_tools::hold_after_a_reload(&session, context);
        let entrants =
            if session.replay().players() > 1 { Entrants::SameTwo } else { Entrants::FirstToTouch };
        Self::new(0, session, entrants, None, context)
    }

    fn new(
        cartridge: usize,
        session: Session,
        entrants: Entrants,
        ranking: Option<Ranking>,
        context: &Context,
    ) -> Self {
        let mut game = Running::new(&context.panel, cartridge, session, entrants);
        let event = ranking.as_ref().and_then(Ranking::event);
        // A rival would spoil somebody's try at an event.
        game.is_closed_to_joining = event.is_some()
            && context.library.rom(cartridge).mode(game.mode()).is_some_and(|mode| mode.rivals);
        Self {
            score_to_beat: match event {
                Some(event) => ScoreToBeat::at_event(context.standings(), event),
                None => ScoreToBeat::new(context.standings(), &game),
            },
            autosave: (context.library.is_scored(cartridge, game.mode()) && context.author.is_none())
                .then(|| Autosave::of_new_game(&context.ledger, game.replay(), ranking.as_ref())),
            card_frames: if entrants == Entrants::Two { seat_card::FRAMES } else { 0 },
            booked: BookedPlay::default(),
            challenged: None,
            resumed: None,
            starts_paused: false,
            game,
            ranking,
        }
    }

    /// Says under whose name it is played, and how a friend joins.
    fn announce(&self, context: &mut Context) {
        let player = self.ranking.as_ref().map(|ranking| &ranking.account).or(context.ledger.account());
        let mut lines = Vec::from_iter(match self.challenged.as_ref().and_then(|order| order.challenge) {
            Some(challenge) => Some(format!("BEAT {}. THIS GAME IS NOT RANKED", challenge.score)),
            None => player.map(|account| format!("PLAYING AS {}", account.name)),
        });
        if self.game.can_join() && context.panel.seats_two() {
            let seats = self.game.seats;
            let joinable =
                PanelContext { players: Players::Joinable(seats.seat_of(0)), ..PanelContext::default() };
            let start = context.panel.seat_legend(joinable, seats.seat_of(1)).start;
            lines.extend(start.map(|start| format!("PLAYER 2: PRESS {start} TO JOIN")));
        }
        if !lines.is_empty() {
            context.feedback.say(lines.join("\n"));
        }
    }

    fn event(&self) -> Option<&Event> {
        self.ranking.as_ref()?.event()
    }

    fn frames_left(&self) -> Option<u32> {
        Some(self.game.replay().limit?.saturating_sub(self.game.session().frame()))
    }

    /// Stores the game as it stands, and enters it in the books.
    fn save(&mut self, context: &mut Context) {
        let replay = self.game.replay();
        self.booked.update(context, replay, replay.players(), replay.frames());
        if let Some(autosave) = &mut self.autosave {
            autosave.save(&mut context.ledger, &self.game, context.host.today);
        }
    }

    fn delete_save(&mut self, ledger: &mut Ledger) {
        if let Some(autosave) = self.autosave.take() {
            autosave.delete(ledger);
        }
    }

    fn reason_to_pause(&self, input: &Input, context: &Context) -> Option<Command> {
        let start_is_pressed = self.card_frames == 0
            && (0..self.game.replay().players())
                .any(|player| self.game.seats.has_pressed_start(player, input));
        let cause = self.game.reason_to_pause(input).or(start_is_pressed.then_some(Command::Pause));
        // An author who goes to the editor wants to see the held frame.
        cause.filter(|&cause| cause != Command::FocusLost || !author_tools::is_holding(context))
    }

    fn pause(&mut self, cause: Command, context: &mut Context) -> Result<Next, Breakdown> {
        context.feedback.silence();
        context.feedback.play(Sfx::Pause);
        self.save(context);
        let title = match cause {
            _ if std::mem::take(&mut self.starts_paused) => "READY?".into(),
            Command::PadLost(seat) if self.game.is_for_two() => {
                format!("PAD {} UNPLUGGED", self.game.seats.seat_of(seat) + 1)
            }
            Command::PadLost(_) => "PAD UNPLUGGED".into(),
            _ => "PAUSED".into(),
        };
        Ok(Next::Push(Route::Pause(PausedGame {
            cartridge: self.game.cartridge,
            title,
            still: self.game.still(context.is_calm(), self.score_to_beat.record())?,
            restart: match (self.event(), &self.challenged) {
                (Some(event), _) => Restart::Event(event.exact_id.clone()),
                (None, Some(order)) => Restart::Challenge(order.clone().into()),
                (None, None) => Restart::Game(self.game.replay().setup.clone(), self.game.entrants()),
            },
            mode: self.game.mode().into(),
            controls: self.game.controls_in_words(&context.panel),
            save_id: self.autosave.as_ref().map(Autosave::save_id),
            players: self.game.players(),
            faces_second_player: self.game.faces_second_player(),
        })))
    }

    /// Whether an author lets this frame be played. A game that has been held reaches no table.
    fn author_lets_it_play(&mut self, input: &Input, context: &mut Context) -> bool {
        let Some(author) = &mut context.author else { return true };
        self.game.pass_on_log_of_picture(&mut context.feedback);
        if input.has(Command::PlayOn) || input.has(Command::StepOne) {
            context.feedback.unsay(author_tools::RELOADED);
        }
        let was_holding = author.is_holding;
        let plays = author_tools::lets_a_frame_pass(author, input);
        if was_holding || author.is_holding {
            self.game.mark_as_practice();
            self.delete_save(&mut context.ledger);
            if let Some(ranking) = self.ranking.take() {
                context.site.quit_game(&ranking.key);
            }
        }
        plays
    }

    /// What the second player is to pay, if they ask to join in this frame and can.
    fn price_of_joining(&self, input: &Input, context: &mut Context) -> Option<u32> {
        if !self.game.is_asked_to_join(input, &context.panel) {
            return None;
        }
        let price = order::affordable_price(context, self.game.cartridge, self.game.mode(), 1);
        price.map_err(|reason| context.feedback.refuse(reason)).ok()
    }

    fn advance(&mut self, input: &Input, context: &mut Context) -> Result<Next, Breakdown> {
        if self.autosave.take_if(|autosave| autosave.is_revoked(context.ledger.records())).is_some() {
            context.feedback.silence();
            context.feedback.say("THIS GAME WAS RESUMED SOMEWHERE ELSE");
            return Ok(Next::DONE);
        }
        if self.starts_paused {
            return self.pause(Command::Pause, context);
        }
        if input.has(Command::Back) && input.is_alone && context.policy.can_quit() {
            return Ok(Next::BACK);
        }
        self.game.seat_whoever_touches(input, &context.panel);
        if let Some(cause) = self.reason_to_pause(input, context) {
            return self.pause(cause, context);
        }
        if self.card_frames > 0 {
            self.card_frames = if input.any_start() { 0 } else { self.card_frames - 1 };
            return Ok(Next::Stay);
        }
        if !self.author_lets_it_play(input, context) {
            return Ok(Next::Stay);
        }
        self.play_frame(input, context)?;
        if self.game.session().ended() {
            return self.finish(context);
        }
        if self.booked.is_due(self.game.replay().players(), self.game.session().frame()) {
            self.save(context);
        }
        Ok(Next::Stay)
    }

    fn play_frame(&mut self, input: &Input, context: &mut Context) -> Result<(), Breakdown> {
        let (price, work) = (self.price_of_joining(input, context), self.game.session().work());
        let step = self.game.step(self.game.tick(input, price.is_some()))?;
        if let Some(price) = price.filter(|_| step.joined) {
            self.game.pay(price, &mut context.ledger);
            self.game.greet_second_player(&context.panel, &mut context.feedback);
            if self.event().is_none() && self.challenged.is_none() {
                self.score_to_beat = ScoreToBeat::new(context.standings(), &self.game);
            }
        }
        if let Some(author) = &mut context.author {
            author.step_fuel = self.game.session().work() - work;
        }
        if let Some(ranking) = &self.ranking {
            context.site.stream_frame(&ranking.key, self.game.session().held(), self.game.replay().joined());
        }
        if self.frames_left().is_some_and(|left| left <= HURRY_FRAMES && left.is_multiple_of(SECOND)) {
            context.feedback.play(Sfx::TestLine);
        }
        self.game.present(&step, &mut context.feedback);
        self.score_to_beat.follow(self.game.session(), &mut context.feedback);
        Ok(())
    }

    fn finish(&mut self, context: &mut Context) -> Result<Next, Breakdown> {
        let still = self.game.still(context.is_calm(), self.score_to_beat.record())?;
        let summary = self.game.summary()?;
        let origin = Origin {
            first_seat: self.game.seats.seat_of(0),
            ranking: self.ranking.clone(),
            owner: self.resumed.as_ref().and_then(|saved| saved.owner.clone()),
            is_an_authors: context.author.is_some() && self.resumed.is_none(),
            challenged: self.challenged.clone(),
            was_a_try: self.resumed.as_ref().is_some_and(|saved| saved.was_a_try),
        };
        let game = Finished::record(context, self.game.cartridge, self.game.replay(), origin);
        if let Some(ranking) = self.ranking.take_if(|_| game.claimed) {
            context.site.end_game(&ranking.key);
        }
        Ok(Next::Replace(Route::GameOver { game, summary, still }))
    }
}

impl Scene for Play {
    fn kind(&self) -> Kind {
        Kind::Game
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        self.advance(input, context).unwrap_or_else(Next::Fail)
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match answer {
            Answer::Restart(route) => {
                self.delete_save(&mut context.ledger);
                Next::Replace(*route)
            }
            Answer::Leave => {
                if self.autosave.is_some() {
                    context.feedback.say(SAVED);
                }
                Next::DONE
            }
            Answer::Quit => {
                self.delete_save(&mut context.ledger);
                Next::DONE
            }
            Answer::SaveAndQuit => {
                self.autosave.iter().for_each(|autosave| autosave.keep(&mut context.ledger));
                context.feedback.say(SAVED);
                Next::DONE
            }
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, context: &Context, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        if self.card_frames > 0 {
            seat_card::draw(context, self.game.cartridge, self.game.mode(), self.card_frames, screen);
            return Ok(());
        }
        screen.record = self.score_to_beat.record();
        let work = self.game.session().work();
        self.game.draw(screen)?;
        if let Some(author) = &context.author {
            let session = self.game.session();
            author_tools::draw(
                author,
                session.frame(),
                session.work().saturating_sub(work),
                context.host.frame_time,
                screen,
            );
        }
        if let Some(Err(_)) = context.site.pause_left() {
            widgets::banner(screen, "THIS TRY DOES NOT COUNT");
        }
        if let Some(left) = self.frames_left() {
            widgets::corner_clock(
                screen,
                &event_card::clock(left.div_ceil(SECOND).into()),
                left <= HURRY_FRAMES,
            );
        }
        Ok(())
    }

    fn idle_timeout(&self, context: &Context) -> Option<u32> {
        let is_scored = context.library.is_scored(self.game.cartridge, self.game.mode());
        let is_held = author_tools::is_holding(context);
        (!is_held).then_some(if is_scored { ABANDONED_FRAMES } else { ABANDONED_UNSCORED_FRAMES })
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
        if let Some(ranking) = &self.ranking {
            context.site.quit_game(&ranking.key);
        }
        self.game.close(context);
        if self.game.session().ended() || context.library.is_broken(self.game.cartridge) {
            self.delete_save(&mut context.ledger);
        }
        self.save(context);
    }

    fn describe(&mut self, _: &Context, status: &mut Status) {
        self.game.describe(status);
        status["record"] = self.score_to_beat.record().map(|record| record.score).into();
    }
}
