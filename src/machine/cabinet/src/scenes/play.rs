//! A game being played.

use upright_board::{Controls, Events, Panel, SECOND, Screen, Seating, Status};
use upright_panel::{Command, Context, Players};
use upright_rack::Recording;
use upright_store::{Change, SavedGame};

use super::game_over::GameOver;
use super::pause::{Pause, Paused, SecondChoice};
use super::start::{Entrants, price_for};
use super::{event_page, seat_card};
use crate::autosave::Autosave;
use crate::chase::Chase;
use crate::effect::Effect;
use crate::finished::{Finished, Origin};
use crate::footer::Footer;
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::ticket::Ticket;
use crate::{widgets, workbench};

const ABANDONED_FRAMES: u32 = 120 * SECOND;
/// A mode with no score is there to be watched.
const ABANDONED_UNSCORED_FRAMES: u32 = 600 * SECOND;
/// The last stretch of a game with a time limit, in which its clock grows and ticks.
const HURRY_FRAMES: u32 = 10 * SECOND;

pub struct Play {
    cartridge: usize,
    recording: Recording,
    seating: Seating,
    twin_stick: bool,
    scored: bool,
    rivals: bool,
    /// Where the game's first player sits; the second has the other seat. None until one is touched.
    first_seat: Option<u8>,
    /// The credits that have gone into it.
    paid: u32,
    /// What is left of the card that shows two players their controls.
    card_frames: u32,
    /// If it is meant for the site, until it ends.
    ticket: Option<Ticket>,
    chase: Chase,
    footer: Footer,
    /// None if its mode has no score, or it has ended.
    autosave: Option<Autosave>,
    /// As it was kept, if it has been gone on with. The books have counted it that far.
    kept: Option<SavedGame>,
    /// Whether it is to pause before it plays a frame.
    is_held: bool,
}

impl Play {
    pub fn new(
        shared: &Shared,
        cartridge: usize,
        recording: Recording,
        entrants: Entrants,
        paid: u32,
        ticket: Option<Ticket>,
    ) -> Self {
        let (info, mode) = (shared.info(cartridge), &recording.replay().setup.mode);
        let scored = info.mode(mode).is_some_and(|mode| mode.scored);
        Self {
            cartridge,
            chase: match ticket.as_ref().and_then(Ticket::event) {
                Some(event) => Chase::at_event(shared, cartridge, event),
                None => Chase::new(shared, cartridge, recording.replay()),
            },
            autosave: scored
                .then(|| Autosave::of_new_game(shared, cartridge, recording.replay(), ticket.as_ref())),
            footer: Footer::new(shared, cartridge, mode),
            kept: None,
            is_held: false,
            seating: info.seating_in(mode),
            twin_stick: info.panel_in(mode).aim.is_some(),
            scored,
            rivals: info.mode(mode).is_some_and(|mode| mode.rivals),
            first_seat: match entrants {
                Entrants::One(seat) => Some(seat),
                Entrants::FirstToTouch => None,
                Entrants::Two | Entrants::SameTwo => Some(0),
            },
            recording,
            paid,
            card_frames: if entrants == Entrants::Two { seat_card::FRAMES } else { 0 },
            ticket,
        }
    }

    /// A rival would spoil somebody's try at an event.
    fn can_join(&self) -> bool {
        let is_a_try = self.ticket.as_ref().is_some_and(|ticket| ticket.attempt.is_some());
        self.recording.can_join() && !(is_a_try && self.rivals)
    }

    fn frames_left(&self) -> Option<u32> {
        let replay = self.recording.replay();
        Some(replay.terms().limit?.saturating_sub(replay.frames()))
    }

    /// A kept game, played up to where it was left. It begins on pause.
    pub fn going_on(shared: &mut Shared, cartridge: usize, recording: Recording, kept: &SavedGame) -> Self {
        Self {
            autosave: Some(Autosave::taking_up(shared, cartridge, kept, recording.replay())),
            kept: Some(SavedGame { frames: recording.replay().frames(), ..kept.clone() }),
            is_held: true,
            ..Self::new(shared, cartridge, recording, Entrants::One(kept.first_seat & 1), 0, None)
        }
    }

    fn save(&mut self, shared: &mut Shared) {
        let first_seat = self.seat_of(0);
        if let Some(autosave) = &mut self.autosave {
            autosave.save(shared, self.recording.replay(), first_seat);
        }
    }

    /// Says under whose name it is played, and how a friend joins.
    pub fn announce(&self, shared: &mut Shared) {
        let player = self.ticket.as_ref().map(|ticket| &ticket.account).or(shared.account());
        let mut lines = Vec::from_iter(player.map(|account| format!("PLAYING AS {}", account.name)));
        if self.can_join() && shared.panel.seats_two() {
            let context = Context { players: Players::Joinable(self.seat_of(0)), ..Context::default() };
            let start = shared.panel.seat_legend(context, self.seat_of(1)).start;
            lines.extend(start.map(|start| format!("PLAYER 2: PRESS {start} TO JOIN")));
        }
        if !lines.is_empty() {
            shared.out.say(lines.join("\n"));
        }
    }

    fn mode(&self) -> &str {
        &self.recording.replay().setup.mode
    }

    fn seat_of(&self, player: u8) -> u8 {
        self.first_seat.unwrap_or(0) ^ player
    }

    fn is_for_two(&self) -> bool {
        self.recording.replay().players() > 1
    }

    /// Whose controls count now.
    fn players(&self) -> Players {
        let Some(first_seat) = self.first_seat else { return Players::Anyone };
        if self.can_join() {
            Players::Joinable(first_seat)
        } else if self.is_for_two() && self.seating == Seating::Together {
            Players::Both
        } else {
            Players::One(self.seat_of(self.recording.progress().player))
        }
    }

    fn still(&mut self, shared: &Shared) -> Result<Screen, Breakdown> {
        let mut still = Screen::default();
        still.calm = shared.is_calm();
        still.record = self.chase.record();
        self.recording.game().draw(&mut still).map_err(Breakdown::of(self.cartridge))?;
        Ok(still)
    }

    fn reason_to_pause(&self, input: &Input) -> Option<Command> {
        let playing = || (0..self.recording.replay().players()).map(|player| self.seat_of(player));
        let for_anybody = [Command::Pause, Command::Back, Command::Service, Command::FocusLost];
        let mut causes = for_anybody.into_iter().chain(playing().map(Command::PadLost));
        let start_pressed = self.card_frames == 0
            && playing().any(|seat| input.pressed_by[usize::from(seat)].has(Controls::START));
        causes.find(|&cause| input.has(cause)).or(start_pressed.then_some(Command::Pause))
    }

    fn pause(&mut self, cause: Command, shared: &mut Shared) -> Result<Next, Breakdown> {
        shared.out.silence();
        shared.out.play(Sfx::Pause);
        self.save(shared);
        let title = match cause {
            _ if std::mem::take(&mut self.is_held) => "READY?".into(),
            Command::PadLost(seat) if self.is_for_two() => {
                format!("PAD {} IS OUT", (self.seat_of(0) ^ seat) + 1)
            }
            Command::PadLost(_) => "PAD IS OUT".into(),
            _ => "PAUSED".into(),
        };
        let entrants = match self.first_seat {
            _ if self.is_for_two() => Entrants::SameTwo,
            Some(seat) => Entrants::One(seat),
            None => Entrants::FirstToTouch,
        };
        let game = Paused {
            cartridge: self.cartridge,
            second_choice: match self.ticket.as_ref().and_then(Ticket::event) {
                Some(event) => SecondChoice::NextTry(event.exact_id.clone()),
                None => SecondChoice::Restart(entrants),
            },
            save_id: self.autosave.as_ref().map(Autosave::save_id),
            players: self.players(),
            faces_second_player: self.faces_second_player(),
        };
        Ok(Next::push(Pause::new(game, title, self.still(shared)?)))
    }

    fn join(&mut self, shared: &mut Shared) -> Result<(), Breakdown> {
        if !shared.panel.seats_two() {
            return Ok(());
        }
        let Some(price) = price_for(1, self.cartridge, self.mode(), shared) else { return Ok(()) };
        self.recording.join().map_err(Breakdown::of(self.cartridge))?;
        if price > 0 {
            shared.record(Change::Spend { credits: price });
        }
        self.paid += price;
        if self.ticket.as_ref().and_then(Ticket::event).is_none() {
            self.chase = Chase::new(shared, self.cartridge, self.recording.replay());
        }
        let panel = shared.info(self.cartridge).panel_in(self.mode());
        let controls = seat_card::controls_of(shared, panel, Players::Both, self.seat_of(1));
        let jobs: Vec<_> =
            controls.iter().map(|control| format!("{}: {}", control.does, control.key)).collect();
        shared.out.say(format!("PLAYER 2   {}", jobs.join("   ")));
        Ok(())
    }

    /// What the mode asks to have pressed for the player, unless the owner has changed its rules.
    fn opening_press(&self, shared: &Shared) -> Controls {
        let (rom, setup) = (&shared.cartridges[self.cartridge].rom, &self.recording.replay().setup);
        let press = rom.info().mode(&setup.mode).and_then(|mode| mode.opening_press);
        press.filter(|_| rom.changed_rules(setup).is_empty()).unwrap_or_default()
    }

    /// `turn` is whose it was as the frame began.
    fn rumble(&self, events: Events, turn: u8, shared: &mut Shared) {
        for player in 0..self.recording.replay().players() {
            let is_playing = self.seating == Seating::Together || player == turn;
            if is_playing && events.rumbles_seat(player.into()) {
                shared.out.emit(Effect::Rumble(shared.panel.pads_of(self.seat_of(player))));
            }
        }
    }

    /// Whether an author lets this frame be played. A game that has been held reaches no table.
    fn passes_the_workbench(&mut self, input: &Input, shared: &mut Shared) -> bool {
        let Some(workbench) = &mut shared.workbench else { return true };
        let was_holding = workbench.is_holding;
        let passes = workbench.lets_a_frame_pass(input);
        if was_holding || workbench.is_holding {
            self.recording.mark_as_practice();
            if let Some(autosave) = self.autosave.take() {
                autosave.discard(shared);
            }
            if let Some(ticket) = self.ticket.take() {
                shared.site.quit_game(&ticket.key);
            }
        }
        passes
    }

    fn advance(&mut self, input: &Input, shared: &mut Shared) -> Result<Next, Breakdown> {
        if self.autosave.take_if(|autosave| autosave.is_revoked(shared)).is_some() {
            shared.out.silence();
            shared.out.say("THIS GAME HAS GONE ON SOMEWHERE ELSE");
            return Ok(Next::Close);
        }
        if self.is_held {
            return self.pause(Command::Pause, shared);
        }
        if input.has(Command::Back) && input.is_alone && shared.can_quit() {
            return Ok(Next::Back);
        }
        if self.first_seat.is_none() {
            let is_touched = |&seat: &u8| !input.held[usize::from(seat)].without(Controls::COIN).is_empty();
            self.first_seat = (0..2).find(is_touched);
        }
        if let Some(cause) = self.reason_to_pause(input) {
            return self.pause(cause, shared);
        }
        if self.card_frames > 0 {
            self.card_frames = if input.any_start() { 0 } else { self.card_frames - 1 };
            return Ok(Next::Stay);
        }
        if !self.passes_the_workbench(input, shared) {
            return Ok(Next::Stay);
        }
        let seats = [self.seat_of(0), self.seat_of(1)].map(usize::from);
        if self.can_join() && input.pressed_by[seats[1]].has(Controls::START) {
            self.join(shared)?;
        }

        let turn = self.recording.progress().player;
        let mut held = seats.map(|seat| input.held[seat]);
        if self.recording.replay().frames() == 0 {
            held[0] |= self.opening_press(shared);
        }
        let work = self.recording.work();
        let stepped = self.recording.step(held);
        workbench::pass_on_log(&mut self.recording, shared);
        let events = stepped.map_err(Breakdown::of(self.cartridge))?;
        if let Some(workbench) = &mut shared.workbench {
            workbench.step_fuel = self.recording.work() - work;
        }
        if let Some(ticket) = &self.ticket {
            let second = if self.is_for_two() { held[1] } else { Controls::NONE };
            shared.site.stream_frame(&ticket.key, [held[0], second], self.recording.replay().joined());
        }
        if self.frames_left().is_some_and(|left| left <= HURRY_FRAMES && left.is_multiple_of(SECOND)) {
            shared.out.play(Sfx::TestLine);
        }
        shared.out.play_step(&mut self.recording, events);
        self.rumble(events, turn, shared);
        self.chase.follow(self.recording.replay(), shared);
        if !self.recording.ended() {
            if self.autosave.as_ref().is_some_and(|autosave| autosave.is_due(self.recording.replay())) {
                self.save(shared);
            }
            return Ok(Next::Stay);
        }
        let still = self.still(shared)?;
        let summary = self.recording.game().summary().map_err(Breakdown::of(self.cartridge))?;
        let origin = Origin {
            first_seat: self.seat_of(0),
            ticket: self.ticket.clone(),
            owner: self.kept.as_ref().and_then(|kept| kept.owner.clone()),
            was_a_try: self.kept.as_ref().is_some_and(|kept| kept.was_a_try),
        };
        let game = Finished::record(shared, self.cartridge, self.recording.replay(), origin);
        if let Some(ticket) = self.ticket.take_if(|_| game.claimed) {
            shared.site.end_game(&ticket.key);
        }
        Ok(Next::replace(GameOver::new(shared, game, summary, still)))
    }
}

/// Adds a running game's keys to the cabinet's `status`.
pub fn describe_game(recording: &mut Recording, status: &mut Status) {
    if let Ok(outcome) = recording.outcome() {
        status["cartridge"] = outcome.game.into();
        status["score"] = outcome.score.into();
        status["scores"] = outcome.scores.into();
        status["game"] = outcome.status;
    }
}

impl Scene for Play {
    fn kind(&self) -> Kind {
        Kind::Game
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        self.advance(input, shared)
            .unwrap_or_else(|breakdown| breakdown.in_game(self.recording.replay()).show(shared))
    }

    fn draw(&mut self, shared: &Shared, _: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        if self.card_frames > 0 {
            seat_card::draw(shared, self.cartridge, self.mode(), self.card_frames, screen);
            return Ok(());
        }
        screen.record = self.chase.record();
        let work = self.recording.work();
        let drawn = self.recording.game().draw(screen).map_err(Breakdown::of(self.cartridge));
        drawn.map_err(|breakdown| breakdown.in_game(self.recording.replay()))?;
        self.footer.draw(screen);
        if let Some(workbench) = &shared.workbench {
            let picture_fuel = self.recording.work().saturating_sub(work);
            workbench.draw(shared, self.recording.replay().frames(), picture_fuel, screen);
        }
        if let Some(left) = self.frames_left() {
            widgets::corner_clock(
                screen,
                &event_page::clock(left.div_ceil(SECOND).into()),
                left <= HURRY_FRAMES,
            );
        }
        Ok(())
    }

    fn idle_timeout(&self, shared: &Shared) -> Option<u32> {
        let frames = if self.scored { ABANDONED_FRAMES } else { ABANDONED_UNSCORED_FRAMES };
        let is_held = shared.workbench.as_ref().is_some_and(|workbench| workbench.is_holding);
        (!is_held).then_some(frames)
    }

    fn context(&self) -> Context {
        let aim_from = self.recording.progress().aim_from;
        Context { twin_stick: self.twin_stick, aim_from, players: self.players(), typing: false }
    }

    fn labels<'a>(&self, shared: &'a Shared) -> Option<&'a Panel> {
        Some(shared.info(self.cartridge).panel_in(&self.recording.replay().setup.mode))
    }

    fn game(&self, _: &Shared) -> Option<(usize, String)> {
        Some((self.cartridge, self.mode().into()))
    }

    fn faces_second_player(&self) -> bool {
        self.seating == Seating::Turns && self.recording.progress().player == 1
    }

    fn leave(&mut self, shared: &mut Shared) {
        if let Some(ticket) = &self.ticket {
            shared.site.quit_game(&ticket.key);
        }
        if shared.cartridges[self.cartridge].broken && self.paid > 0 {
            shared.record(Change::Refund { credits: self.paid });
        }
        let is_spent = self.recording.ended() || shared.cartridges[self.cartridge].broken;
        match self.autosave.take_if(|_| is_spent) {
            Some(autosave) => autosave.discard(shared),
            None => self.save(shared),
        }
        workbench::pass_on_log(&mut self.recording, shared);
        let replay = self.recording.replay();
        if let Some(workbench) = &mut shared.workbench {
            workbench.keep_place(replay);
        }
        shared.record(Change::Played {
            date: shared.host.today,
            game: replay.game.clone(),
            plays: if self.kept.is_some() { 0 } else { replay.players() },
            frames: replay.frames() - self.kept.as_ref().map_or(0, |kept| kept.frames),
        });
    }

    fn describe(&mut self, _: &Shared, status: &mut Status) {
        describe_game(&mut self.recording, status);
        status["record"] = self.chase.record().map(|record| record.score).into();
    }
}
