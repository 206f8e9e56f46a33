//! All that every game played at the panel has in common: seats, joining, sound, rumble and the picture.

use upright_board::{Controls, Panel, Record, Screen, Seating, Status, Summary};
use upright_panel::{Command, PanelContext, Players};
use upright_rack::{Fault, Replay, Session, Step, Tick};
use upright_store::Change;

use super::breakdown::Breakdown;
use super::seats::{Entrants, SeatPlan};
use crate::context::{Context, Feedback, Ledger};
use crate::ui::controls_card::{self, Control, GAP};
use crate::ui::footer::Footer;
use crate::ui::input::Input;

pub struct Running {
    pub cartridge: usize,
    pub seats: SeatPlan,
    pub footer: Footer,
    /// Whether a second player is kept out of a mode that seats two.
    pub is_closed_to_joining: bool,
    /// Whether either seat may play both players' turns.
    pub is_one_person: bool,
    session: Session,
    seating: Seating,
    twin_stick: bool,
    /// The credits that have gone into it.
    paid: u32,
    /// The last frame whose picture's log has been passed on.
    picture_logged_at: Option<u32>,
}

impl Running {
    pub fn new(panel: &upright_panel::Panel, cartridge: usize, session: Session, entrants: Entrants) -> Self {
        let (info, mode) = (session.rom().info(), &session.replay().setup.mode);
        Self {
            cartridge,
            seats: SeatPlan::new(entrants),
            footer: Footer::new(panel, info.panel_in(mode)),
            is_closed_to_joining: false,
            is_one_person: false,
            seating: info.seating_in(mode),
            twin_stick: info.panel_in(mode).aim.is_some(),
            session,
            paid: 0,
            picture_logged_at: None,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn replay(&self) -> &Replay {
        self.session.replay()
    }

    pub fn mode(&self) -> &str {
        &self.replay().setup.mode
    }

    /// What the sticks and buttons do.
    pub fn labels(&self) -> &Panel {
        self.session.rom().info().panel_in(self.mode())
    }

    pub fn is_for_two(&self) -> bool {
        self.replay().players() > 1
    }

    pub fn can_join(&self) -> bool {
        self.session.can_join() && !self.is_closed_to_joining
    }

    /// Whose controls count now.
    pub fn players(&self) -> Players {
        let Some(first_seat) = self.seats.first().filter(|_| !self.is_one_person) else {
            return Players::Anyone;
        };
        if self.can_join() {
            Players::Joinable(first_seat)
        } else if self.session.has_two_at_once() {
            Players::Both
        } else {
            Players::One(self.seats.seat_of(self.session.progress().player))
        }
    }

    pub fn panel_context(&self) -> PanelContext {
        let aim_from = self.session.progress().aim_from;
        PanelContext {
            twin_stick: self.twin_stick,
            aim_from,
            players: self.players(),
            ..PanelContext::default()
        }
    }

    /// Whether it is the turn of the second of two, who sits opposite at a cocktail table.
    pub fn faces_second_player(&self) -> bool {
        self.seating == Seating::Turns && self.session.progress().player == 1
    }

    /// Who would start the same game again.
    pub fn entrants(&self) -> Entrants {
        match self.seats.first() {
            _ if self.is_for_two() => Entrants::SameTwo,
            Some(seat) => Entrants::One(seat),
            None => Entrants::FirstToTouch,
        }
    }

    /// The command in this frame that pauses the game, if there is one.
    pub fn reason_to_pause(&self, input: &Input) -> Option<Command> {
        let lost_pads =
            (0..self.replay().players()).map(|player| Command::PadLost(self.seats.seat_of(player)));
        let for_anybody = [Command::Pause, Command::Back, Command::Service, Command::FocusLost];
        for_anybody.into_iter().chain(lost_pads).find(|&cause| input.has(cause))
    }

    /// Whether a second player has pressed their Start, and could join.
    pub fn is_asked_to_join(&self, input: &Input, panel: &upright_panel::Panel) -> bool {
        self.can_join() && panel.seats_two() && self.seats.has_pressed_start(1, input)
    }

    /// Gives a game that nobody has touched yet to whoever touches it now, unless they ask to be its second player.
    pub fn seat_whoever_touches(&mut self, input: &Input, panel: &upright_panel::Panel) {
        if self.is_asked_to_join(input, panel) {
            self.seats = SeatPlan::new(Entrants::One(self.seats.seat_of(0)));
        }
        self.seats.seat_whoever_touches(input);
    }

    /// This frame's tick from the panel.
    pub fn tick(&self, input: &Input, joins: bool) -> Tick {
        let mut seats = self.seats.held(input);
        if self.is_one_person {
            seats = [seats[0] | seats[1]; 2];
        }
        if self.session.frame() == 0 {
            seats[0] |= self.opening_press();
        }
        Tick { seats, joins }
    }

    /// What the mode asks to have pressed for the player, unless the owner has changed its rules.
    fn opening_press(&self) -> Controls {
        let (rom, setup) = (self.session.rom(), &self.replay().setup);
        let press = rom.mode(&setup.mode).and_then(|mode| mode.opening_press);
        press.filter(|_| rom.changed_rules(setup).is_empty()).unwrap_or_default()
    }

    /// Plays one frame, with no effects, so that a frame can be played again unheard.
    pub fn step(&mut self, tick: Tick) -> Result<Step, Breakdown> {
        self.session.step(tick).map_err(|fault| self.breakdown(&fault))
    }

    /// Gives the players the sound, music and rumble of the last step, and an author its log.
    pub fn present(&mut self, step: &Step, feedback: &mut Feedback) {
        feedback.pass_on_log(&mut self.session);
        feedback.play_step(&self.session, step.events);
        for player in 0..self.replay().players() {
            let is_playing = self.seating == Seating::Together || player == step.turn;
            if is_playing && step.events.rumbles_seat(player.into()) {
                feedback.rumble(self.seats.seat_of(if self.is_one_person { 0 } else { player }));
            }
        }
    }

    /// Gives an author what the picture has logged, once for each frame, however long that frame is shown.
    pub fn pass_on_log_of_picture(&mut self, feedback: &mut Feedback) {
        let frame = Some(self.session.frame());
        if self.picture_logged_at == frame {
            self.session.take_log();
        } else if feedback.pass_on_log(&mut self.session) {
            self.picture_logged_at = frame;
        }
    }

    /// What the controls do, for each who is playing now.
    pub fn controls_in_words(&self, panel: &upright_panel::Panel) -> Vec<Vec<String>> {
        let playing = if self.session.has_two_at_once() { 0..2 } else { 0..1 };
        playing.map(|player| self.controls_of(player ^ self.session.progress().player, panel)).collect()
    }

    fn controls_of(&self, player: u8, panel: &upright_panel::Panel) -> Vec<String> {
        let controls =
            controls_card::controls_of_seat(panel, self.labels(), self.players(), self.seats.seat_of(player));
        controls.iter().map(Control::in_words).collect()
    }

    /// Tells a player who has just joined what their controls are.
    pub fn greet_second_player(&self, panel: &upright_panel::Panel, feedback: &mut Feedback) {
        feedback.say(format!("PLAYER 2   {}", self.controls_of(1, panel).join(GAP)));
    }

    pub fn rewind_to(&mut self, frame: u32) -> Result<(), Breakdown> {
        self.session.rewind_to(frame).map_err(|fault| self.breakdown(&fault))
    }

    pub fn mark_as_practice(&mut self) {
        self.session.mark_as_practice();
    }

    pub fn summary(&mut self) -> Result<Summary, Breakdown> {
        self.session.summary().map_err(|fault| self.breakdown(&fault))
    }

    pub fn draw(&mut self, screen: &mut Screen) -> Result<(), Breakdown> {
        self.session.draw(screen).map_err(|fault| self.breakdown(&fault))?;
        self.footer.draw(screen);
        Ok(())
    }

    /// The game's picture, for another screen to show behind its own.
    pub fn still(&mut self, calm: bool, record: Option<Record>) -> Result<Box<Screen>, Breakdown> {
        let mut still = Box::<Screen>::default();
        (still.calm, still.record) = (calm, record);
        self.session.draw(&mut still).map_err(|fault| self.breakdown(&fault))?;
        Ok(still)
    }

    fn breakdown(&self, fault: &Fault) -> Breakdown {
        Breakdown::in_game(self.cartridge, fault, self.replay())
    }

    /// Takes credits for it. They are given back if the cartridge breaks down.
    pub fn pay(&mut self, credits: u32, ledger: &mut Ledger) {
        ledger.spend(credits);
        self.paid += credits;
    }

    /// Call it as the game's screen closes.
    pub fn close(&mut self, context: &mut Context) {
        if context.library.is_broken(self.cartridge) && self.paid > 0 {
            context.ledger.record(Change::Refund { credits: self.paid });
        }
        context.feedback.pass_on_log(&mut self.session);
        if let Some(author) = &mut context.author {
            author.remember(self.replay());
        }
    }

    /// Adds the game's keys to the cabinet's `status`.
    pub fn describe(&mut self, status: &mut Status) {
        if let Ok(outcome) = self.session.outcome() {
            status["cartridge"] = outcome.game.into();
            status["score"] = outcome.score.into();
            status["scores"] = outcome.scores.into();
            status["game"] = outcome.status;
        }
    }
}
