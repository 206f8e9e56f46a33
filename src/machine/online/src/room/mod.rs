//! A room as the site runs it: two seats, some watchers, and one game after another. The caller brings the time.

mod game;
pub mod limits;
mod seat;

use std::cmp::Ordering;
use std::vec::Drain;

use serde::{Deserialize, Serialize};
use upright_board::SECOND;
use upright_protocol::rooms::{
    Cause, Choice, Ending, FromSite, Offer, RoomGame, RoomView, Stance, Stretch, Tally, ToSite, Welcome,
};
use upright_rack::Rack;

use self::game::Game;
pub use self::game::{Claim, Verdict};
use self::limits::{FIRST_REJOIN_MS, IDLE_MS, LIFE_MS, MAX_GAME_FRAMES, MAX_WATCHERS, REJOIN_MS};
pub use self::seat::{Account, ConnectionId, Visitor};
use self::seat::{Seat, Timer};
use crate::offer::accept;
use crate::tracks::Tracks;

const COUNTDOWN_FRAMES: u32 = 3 * SECOND;
const ELSEWHERE: &str = "you have opened this room somewhere else";

/// Its serialized form and its [tracks](Self::tracks) are all that must outlast a restart.
#[derive(Serialize, Deserialize)]
pub struct Room {
    opened_ms: i64,
    round: u32,
    choice: Choice,
    seats: [Option<Seat>; 2],
    tally: Tally,
    game: Option<Game>,
    /// In the order in which they came, which is the order in which they get a free seat.
    #[serde(skip)]
    watchers: Vec<(ConnectionId, Visitor)>,
    #[serde(skip)]
    mail: Vec<(ConnectionId, FromSite)>,
    #[serde(skip)]
    changes: u64,
    #[serde(skip)]
    idle: Timer,
    #[serde(skip)]
    is_closed: bool,
}

impl Room {
    /// A room whose first seat is kept for `host`.
    pub fn new(choice: Choice, host: Visitor, now_ms: i64) -> Self {
        Self {
            opened_ms: now_ms,
            round: 1,
            choice,
            seats: [Some(Seat::new(host, None)), None],
            tally: Tally::default(),
            game: None,
            watchers: Vec::new(),
            mail: Vec::new(),
            changes: 0,
            idle: Timer::default(),
            is_closed: false,
        }
    }

    /// The messages to send, in order. A connection is to be closed after a goodbye.
    pub fn take_mail(&mut self) -> Drain<'_, (ConnectionId, FromSite)> {
        self.mail.drain(..)
    }

    /// A game to re-run, for [`Self::take_verdict`].
    pub fn take_claim(&mut self) -> Option<Claim> {
        self.game.as_mut()?.take_claim()
    }

    /// A number that rises whenever its serialized form may have changed.
    pub fn changes(&self) -> u64 {
        self.changes
    }

    /// Whether it has ended, and can be forgotten.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// The number and the controls of its latest game.
    pub fn tracks(&mut self) -> Option<(u32, &mut Tracks)> {
        self.game.as_mut().map(|game| (game.view.number, &mut game.tracks))
    }

    fn running(&mut self) -> Option<&mut Game> {
        self.game.as_mut().filter(|game| game.is_running())
    }

    fn seat_of(&self, id: ConnectionId) -> Option<usize> {
        self.seats.iter().position(|seat| seat.as_ref().is_some_and(|seat| seat.connection == Some(id)))
    }

    /// Each connection, with its seat.
    fn connections(&self) -> Vec<(ConnectionId, Option<u8>)> {
        let players = (0..)
            .zip(&self.seats)
            .filter_map(|(number, seat)| Some((seat.as_ref()?.connection?, Some(number))));
        players.chain(self.watchers.iter().map(|&(id, _)| (id, None))).collect()
    }

    fn say_goodbye(&mut self, id: ConnectionId, reason: &str) {
        self.mail.push((id, FromSite::Goodbye { reason: reason.into(), retry: false }));
    }

    /// Gives any free seat to a watcher, and tells everyone how the room stands.
    fn announce(&mut self) {
        while self.running().is_none()
            && !self.watchers.is_empty()
            && let Some(free) = self.seats.iter().position(Option::is_none)
        {
            let (id, visitor) = self.watchers.remove(0);
            self.seats[free] = Some(Seat::new(visitor, Some(id)));
            self.tally = Tally::default();
            self.round += 1;
        }
        self.changes += 1;
        let room = RoomView {
            round: self.round,
            choice: self.choice.clone(),
            players: self.seats.each_ref().map(|seat| seat.as_ref().map(Seat::member)),
            watchers: self.watchers.len() as u32,
            tally: self.tally,
            game: self.game.as_ref().map(|game| game.view.clone()),
        };
        for (id, seat) in self.connections() {
            self.mail.push((id, FromSite::Room { seat, room: room.clone().into() }));
        }
    }

    /// Lets a visitor in. `have` is from their hello, and the room fills in the `welcome`'s frames.
    pub fn enter(
        &mut self,
        id: ConnectionId,
        visitor: Visitor,
        have: Option<(u32, [u32; 2])>,
        welcome: Welcome,
    ) {
        if self.is_closed {
            return self.say_goodbye(id, "this room has closed");
        }
        self.watchers.retain(|(old, watcher)| {
            let is_replaced = watcher.key == visitor.key;
            if is_replaced {
                self.mail.push((*old, FromSite::Goodbye { reason: ELSEWHERE.into(), retry: false }));
            }
            !is_replaced
        });
        let is_a_game_of_people = self.running().is_some_and(|game| !game.view.bot);
        if let Some(seat) = self.seat_kept_for(&visitor) {
            if visitor.bot && is_a_game_of_people {
                return self.say_goodbye(id, "the CPU cannot take over a player's game");
            }
            seat.visitor = visitor;
            if let Some(old) = seat.connection.replace(id) {
                self.say_goodbye(old, ELSEWHERE);
            }
        } else if self.watchers.len() < MAX_WATCHERS {
            self.watchers.push((id, visitor));
        } else {
            return self.say_goodbye(id, &format!("this room is full: it takes {MAX_WATCHERS} watchers"));
        }
        self.announce();
        let frames = self.send_missing_controls(id, have);
        self.mail.push((id, FromSite::Welcome(Welcome { frames, ..welcome })));
    }

    /// A program that was restarted has a new key, so a player's account also gets them their empty seat.
    fn seat_kept_for(&mut self, visitor: &Visitor) -> Option<&mut Seat> {
        let account_of = |visitor: &Visitor| visitor.account.as_ref().map(|account| account.id);
        let find = |is_it: &dyn Fn(&Seat) -> bool| {
            self.seats.iter().position(|seat| seat.as_ref().is_some_and(is_it))
        };
        let by_account = |seat: &Seat| {
            seat.connection.is_none()
                && visitor.account.is_some()
                && account_of(&seat.visitor) == account_of(visitor)
        };
        let number = find(&|seat| seat.visitor.key == visitor.key).or_else(|| find(&by_account))?;
        self.seats[number].as_mut()
    }

    /// Gives how many frames the site has of each seat.
    fn send_missing_controls(&mut self, id: ConnectionId, have: Option<(u32, [u32; 2])>) -> [u32; 2] {
        let Some(game) = &self.game else { return [0; 2] };
        let have = have.filter(|&(number, _)| number == game.view.number).map(|(_, frames)| frames);
        if game.is_running() || have.is_some() {
            for seat in 0..2 {
                // Whoever lost that seat may have frames for it that never reached the site.
                let from = have
                    .filter(|_| game.view.gone != Some(seat))
                    .map_or(0, |frames| frames[usize::from(seat)]);
                let stretches = game.tracks.stretches(seat.into(), from);
                self.mail
                    .extend(stretches.map(|stretch| (id, FromSite::Controls { seat, stretch, lead: 0 })));
            }
        }
        game.tracks.frames()
    }

    /// A connection has closed. A player's seat is kept for a while.
    pub fn disconnect(&mut self, id: ConnectionId) {
        if let Some(seat) = self.seats.iter_mut().flatten().find(|seat| seat.connection == Some(id)) {
            (seat.connection, seat.stance) = (None, Stance::default());
        } else if self.watchers.extract_if(.., |(watcher, _)| *watcher == id).count() == 0 {
            return;
        }
        self.announce();
    }

    /// Takes a message. `seed` is called if a game begins.
    pub fn receive(
        &mut self,
        id: ConnectionId,
        message: ToSite,
        now_ms: i64,
        rack: &Rack,
        seed: impl FnOnce() -> u64,
    ) {
        match (message, self.seat_of(id)) {
            (ToSite::Ping, _) => self.mail.push((id, FromSite::Pong)),
            (ToSite::Leave, Some(seat)) => self.vacate(seat, "you have left the room"),
            (ToSite::Leave, None) => self.disconnect(id),
            (ToSite::Hello(_), _) | (_, None) => {}
            (ToSite::Stance(stance), Some(seat)) => self.take_stance(seat, stance, now_ms, seed),
            (ToSite::Choose(offer), Some(_)) => self.choose(id, offer, rack),
            (ToSite::Controls { game, stretch, lead }, Some(seat)) => {
                self.take_controls(seat, game, &stretch, lead, now_ms);
            }
            (ToSite::Checksum { game: number, repairs, frame, sum }, Some(seat)) => {
                let is_current =
                    |game: &&mut Game| (game.view.number, game.view.repairs) == (number, repairs);
                if let Some(game) = self.running().filter(is_current)
                    && !game.is_being_judged
                    && game.is_a_mismatch(seat, frame, sum)
                {
                    game.repair();
                    self.announce();
                }
            }
            (ToSite::Over { game: number, frames }, Some(_)) => {
                if let Some(game) = self.running().filter(|game| game.view.number == number) {
                    game.claimed_frames =
                        Some(game.claimed_frames.map_or(frames, |earlier| earlier.min(frames)));
                }
            }
        }
    }

    fn take_stance(&mut self, seat: usize, stance: Stance, now_ms: i64, seed: impl FnOnce() -> u64) {
        let is_running = self.running().is_some();
        let Some(player) = &mut self.seats[seat] else { return };
        player.stance =
            Stance { paused: stance.paused && is_running, ready: stance.ready && !is_running, ..stance };
        let is_ready = |seat: &Seat| seat.stance.ready && seat.stance.round == self.round;
        if let [Some(first), Some(second)] = &self.seats
            && !is_running
            && is_ready(first)
            && is_ready(second)
        {
            let visitors = [&first.visitor, &second.visitor];
            let view = RoomGame {
                number: self.game.as_ref().map_or(1, |last| last.view.number + 1),
                choice: self.choice.clone(),
                seed: seed(),
                bot: visitors.iter().any(|visitor| visitor.bot),
                countdown: if visitors.iter().all(|visitor| visitor.unattended) {
                    0
                } else {
                    COUNTDOWN_FRAMES
                },
                repairs: 0,
                gone: None,
                ending: None,
            };
            self.game = Some(Game::new(view, visitors.map(|visitor| visitor.account.clone()), now_ms));
            self.tally.games += 1;
            self.round += 1;
        }
        self.announce();
    }

    fn choose(&mut self, id: ConnectionId, offer: Offer, rack: &Rack) {
        let choice =
            if self.running().is_some() { Err("a game is being played".into()) } else { accept(rack, offer) };
        match choice {
            Ok(choice) if choice == self.choice => {}
            Ok(choice) => {
                (self.choice, self.tally.best) = (choice, 0);
                self.round += 1;
                self.announce();
            }
            Err(reason) => self.mail.push((id, FromSite::NotChosen(reason))),
        }
    }

    fn take_controls(&mut self, seat: usize, number: u32, stretch: &Stretch, lead: i32, now_ms: i64) {
        // Controls that were on their way as their game ended are no fault.
        let Some(game) = self.running().filter(|game| game.view.number == number) else { return };
        let before = game.tracks.frames();
        if let Err(reason) = game.add_controls(seat, stretch, now_ms) {
            return self.vacate(seat, reason);
        }
        let has_grown = game.tracks.frames() != before;
        if let Some(player) = self.seats[seat].as_mut().filter(|_| has_grown) {
            player.note_controls();
        }
        self.relay(before, lead);
        if let Some(game) = self.running().filter(|game| game.tracks.confirmed() >= MAX_GAME_FRAMES) {
            game.stop(Cause::Stopped("an online game may last two hours".into()));
            self.announce();
        }
    }

    /// Sends all that follows these frames to everyone but its own player.
    fn relay(&mut self, from: [u32; 2], lead: i32) {
        let connections = self.connections();
        let Some(game) = &mut self.game else { return };
        game.fill_the_empty_seat();
        for seat in 0..2 {
            for stretch in game.tracks.stretches(seat.into(), from[usize::from(seat)]) {
                let others = connections.iter().filter(|&&(_, theirs)| theirs != Some(seat));
                let message = FromSite::Controls { seat, stretch, lead };
                self.mail.extend(others.map(|&(id, _)| (id, message.clone())));
            }
        }
    }

    /// Takes a seat from its player for good.
    fn vacate(&mut self, seat: usize, reason: &str) {
        if let Some(id) = self.seats[seat].take().and_then(|player| player.connection) {
            self.say_goodbye(id, reason);
        }
        self.round += 1;
        self.go_on_without(seat);
        self.announce();
    }

    fn go_on_without(&mut self, seat: usize) {
        let is_alone = self.seats[1 - seat].is_some();
        // Leaving cannot undo a result that is being checked.
        let Some(game) = self.running().filter(|game| !game.is_being_judged) else { return };
        if game.view.choice.rivals || !is_alone {
            return game.stop(Cause::Left(seat as u8));
        }
        game.view.gone = Some(seat as u8);
        let before = game.tracks.frames();
        self.relay(before, 0);
    }

    /// Takes what the re-run of a [claim](Self::take_claim) found.
    pub fn take_verdict(&mut self, verdict: Verdict) {
        let Some(game) = self.running() else { return };
        game.is_being_judged = false;
        match verdict {
            Verdict::NotOver => {
                game.claimed_frames = None;
                game.repair();
                for seat in 0..2 {
                    if self.seats[seat].is_none() {
                        self.go_on_without(seat);
                    }
                }
            }
            Verdict::Ended(ending) => {
                game.view.ending = Some(ending.clone());
                self.count(&ending);
            }
        }
        self.announce();
    }

    fn count(&mut self, ending: &Ending) {
        let Cause::Over { scores: [first, second], .. } = ending.cause else { return };
        match first.cmp(&second) {
            _ if !self.choice.rivals => self.tally.best = self.tally.best.max(first.saturating_add(second)),
            Ordering::Greater => self.tally.wins[0] += 1,
            Ordering::Less => self.tally.wins[1] += 1,
            Ordering::Equal => {}
        }
    }

    /// Applies the limits on time. Call it about once a second, or more often.
    pub fn tick(&mut self, now_ms: i64) {
        let is_stopped = self.seats.iter().flatten().any(Seat::stops_the_game);
        let away_limit_ms = if self.tally.games == 0 { FIRST_REJOIN_MS } else { REJOIN_MS };
        for seat in 0..2 {
            let owes_controls = self.running().is_some_and(|game| {
                let frames = game.tracks.frames();
                !is_stopped && !game.is_being_judged && frames[seat] <= frames[1 - seat]
            });
            let overstay = |player: &mut Seat| player.overstay(owes_controls, now_ms, away_limit_ms);
            if let Some(reason) = self.seats[seat].as_mut().and_then(overstay) {
                self.vacate(seat, reason);
            }
        }
        let is_idle = self.running().is_none();
        if self.idle.has_run_out(is_idle, now_ms, IDLE_MS) {
            self.close("this room has closed, after half an hour with no game");
        } else if is_idle && now_ms - self.opened_ms >= LIFE_MS {
            self.close("this room has closed, after twelve hours");
        } else if is_idle && self.seats.iter().all(Option::is_none) {
            self.close("this room has closed");
        }
    }

    fn close(&mut self, reason: &str) {
        self.connections().into_iter().for_each(|(id, _)| self.say_goodbye(id, reason));
        (self.seats, self.is_closed) = ([None, None], true);
        self.watchers.clear();
    }
}
