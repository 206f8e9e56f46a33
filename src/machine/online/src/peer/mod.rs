//! One cabinet in a room, as a player or as a watcher.

mod cartridge;
mod game;
mod link;
mod pace;
mod rollback;
mod sounds;

use std::vec::Drain;

use upright_board::{Controls, Screen};
use upright_protocol::rooms::{
    self, Ending, FromSite, Hello, Offer, RoomGame, RoomView, Stance, ToSite, Trouble, Welcome,
};
use upright_rack::{Fault, Replay, Rom, Session, one_line};

use self::cartridge::Cartridge;
use self::game::Game;
pub use self::game::{Figures, Hold, Played};
use self::link::Link;
pub use self::link::{NetEvent, NetOrder};
pub use self::rollback::MAX_GUESSED_FRAMES;
use self::rollback::Rollback;
use crate::invitation::Invitation;

/// Who a cabinet says that it is.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    /// A random secret of 16 to 64 letters. A page that reloads gets its seat back with the same one.
    pub key: String,
    /// That of whoever is signed in to the room's site.
    pub token: Option<String>,
    /// Whether the demo pilot plays.
    pub bot: bool,
    /// Whether a program plays, which needs no time to get ready.
    pub unattended: bool,
}

/// The confirmed frames of a game that this cabinet played, for it to store.
pub struct Kept {
    /// The build that it was played on.
    pub rom: Rom,
    /// It is not `over` if the game was cut short.
    pub replay: Replay,
}

/// A host calls [`Self::tick`] sixty times a second, and [`Self::play`] too while a game is on its screen. It
/// carries out each [`NetOrder`], and brings back each [`NetEvent`].
pub struct Peer {
    identity: Identity,
    link: Link,
    /// The first game of a room that is yet to be made.
    first_offer: Option<Offer>,
    welcome: Option<Welcome>,
    room: Option<RoomView>,
    seat: Option<u8>,
    cartridge: Cartridge,
    game: Option<Game>,
    stance: Stance,
    /// What the site has been told on this connection.
    sent_stance: Option<Stance>,
    figures: Figures,
    kept: Option<Kept>,
    notice: Option<String>,
    /// The site's reason for the last dropped connection, if it gave one.
    last_refusal: Option<String>,
    closed_because: Option<String>,
}

impl Peer {
    /// Has the site at this `http://` or `https://` address make a room, and takes its first seat.
    pub fn invite(site: &str, offer: Offer, identity: Identity) -> Self {
        let invitation = Invitation { site: site.into(), room: rooms::NEW.into() };
        Self { first_offer: Some(offer), ..Self::join(invitation, identity) }
    }

    /// Takes a free seat in a room, or else watches.
    pub fn join(invitation: Invitation, identity: Identity) -> Self {
        Self {
            identity,
            link: Link::open(invitation),
            first_offer: None,
            welcome: None,
            room: None,
            seat: None,
            cartridge: Cartridge::default(),
            game: None,
            stance: Stance::default(),
            sent_stance: None,
            figures: Figures::default(),
            kept: None,
            notice: None,
            last_refusal: None,
            closed_because: None,
        }
    }

    /// What the host is to do.
    pub fn take_orders(&mut self) -> Drain<'_, NetOrder> {
        self.link.orders.drain(..)
    }

    /// Takes what came of an order.
    pub fn receive(&mut self, event: NetEvent) {
        match event {
            _ if self.closed_because.is_some() => {}
            NetEvent::Opened => self.say_hello(),
            NetEvent::Text(text) => match serde_json::from_str(&text) {
                Ok(message) => self.read(message),
                Err(_) => self.close("the site sent something that this Upright cannot read; update it"),
            },
            NetEvent::Closed => self.link.drop_connection(),
            NetEvent::Cartridge(rom) => self.cartridge.take(rom),
        }
    }

    fn say_hello(&mut self) {
        let Identity { key, token, bot, unattended } = self.identity.clone();
        let have = self.game.as_ref().map(|game| (game.view.number, game.tracks.frames()));
        let offer = self.first_offer.clone();
        self.link.note_open();
        let hello = Hello { version: rooms::VERSION, key, token, bot, unattended, have, offer };
        self.link.send(&ToSite::Hello(hello.into()));
    }

    fn read(&mut self, message: FromSite) {
        self.link.note_message();
        match message {
            FromSite::Moved(id) => match Invitation::new(&self.link.invitation.site, &id) {
                Ok(invitation) => {
                    (self.link.invitation, self.first_offer) = (invitation, None);
                    self.link.connect();
                }
                Err(reason) => self.close(&reason),
            },
            FromSite::Room { seat, room } => self.follow(seat.map(|seat| seat & 1), *room),
            FromSite::Controls { seat, stretch, lead } => {
                let Some(game) = &mut self.game else { return };
                if game.take_controls(usize::from(seat & 1), &stretch, lead).is_err() {
                    self.link.drop_connection();
                }
            }
            FromSite::Welcome(welcome) => {
                self.game.iter_mut().for_each(|game| game.rejoin(welcome.frames));
                (self.welcome, self.sent_stance, self.last_refusal) = (Some(welcome), None, None);
                self.link.note_welcome();
            }
            FromSite::NotChosen(reason) => self.notice = Some(one_line(&reason)),
            FromSite::Pong => {}
            FromSite::Goodbye { reason, retry: true } => {
                self.last_refusal = Some(reason);
                self.link.drop_connection();
            }
            FromSite::Goodbye { reason, retry: false } => self.close(&reason),
        }
    }

    fn follow(&mut self, seat: Option<u8>, room: RoomView) {
        if room.round != self.stance.round {
            (self.stance.round, self.stance.ready) = (room.round, false);
        }
        let is_same =
            |game: &Game, view: &RoomGame| (game.view.number, game.view.seed) == (view.number, view.seed);
        match (&mut self.game, &room.game) {
            (Some(game), Some(view)) if is_same(game, view) => {
                let repairs = game.view.repairs;
                game.follow(view, &mut self.figures);
                if view.repairs > repairs {
                    self.notice = Some("the two cabinets disagreed. Repairing the game".into());
                }
            }
            (_, view) => {
                self.keep_unfinished_game();
                self.stance.paused = false;
                let running = view.clone().filter(|view| view.ending.is_none());
                self.game = running.map(|view| Game::new(view, seat.map(usize::from), self.identity.bot));
            }
        }
        // Nobody waits for the cartridge of a game that has ended.
        self.game.take_if(|game| game.view.ending.is_some() && !game.has_cartridge());
        (self.seat, self.room) = (seat, Some(room));
    }

    /// Keeps the connection up. `find` gives the cabinet's own cartridge with an offer's id and hash.
    pub fn tick(&mut self, find: impl FnOnce(&Offer) -> Option<Rom>) {
        if self.closed_because.is_some() {
            return;
        }
        self.link.tick();
        if self.link.has_given_up() {
            let usual = match self.room {
                Some(_) => "the connection to the site was lost",
                None => "cannot reach the site's rooms: check the network and the site's address",
            };
            let reason = self.last_refusal.take().unwrap_or_else(|| usual.into());
            return self.close(&reason);
        }
        let Some(room) = &self.room else { return };
        self.cartridge.follow(&room.choice.offer, find, &mut self.link);
        self.stance.trouble = self.cartridge.of(&room.choice.offer).and_then(Result::err);
        if let Some(game) = &mut self.game
            && let Some(Ok(rom)) = self.cartridge.of(&game.view.choice.offer)
        {
            game.plug_in(rom);
        }
        self.send_stance();
    }

    fn send_stance(&mut self) {
        let stance = Stance { ready: self.stance.ready && self.rom().is_some(), ..self.stance };
        if self.link.is_up() && self.seat.is_some() && self.sent_stance != Some(stance) {
            self.sent_stance = Some(stance);
            self.link.send(&ToSite::Stance(stance));
        }
    }

    /// Plays one frame of the game, if it can. `controls` gets the shown game and this player's seat, and is called
    /// only if the frame is played. With none from it, the game waits.
    pub fn play(&mut self, controls: impl FnOnce(&mut Session, usize) -> Option<Controls>) -> Played {
        let (stop, is_open) = (self.stop(), self.closed_because.is_none());
        let Some(game) = self.game.as_mut().filter(|game| is_open && game.ending.is_none()) else {
            return Played::default();
        };
        match game.play(stop, controls, &mut self.link, &mut self.figures) {
            Ok(played) => {
                if game.ending.is_some() {
                    self.kept = kept_of(game);
                    self.stance.paused = false;
                }
                played
            }
            Err(fault) => {
                self.break_down(&fault);
                Played::default()
            }
        }
    }

    /// The room's reason for the game to stand still.
    fn stop(&self) -> Option<Hold> {
        let (Some(room), true) = (&self.room, self.link.is_up()) else { return Some(Hold::Reconnecting) };
        if let Some(seat) = self.seat.filter(|_| self.stance.paused) {
            return Some(Hold::Paused(seat));
        }
        let mut others = (0..).zip(&room.players).filter(|&(seat, _)| Some(seat) != self.seat);
        others.find_map(|(seat, player)| match player {
            Some(player) if !player.connected => Some(Hold::Away(seat)),
            Some(player) if player.stance.paused => Some(Hold::Paused(seat)),
            _ => None,
        })
    }

    /// Why the game stands still, if it does.
    pub fn hold(&self) -> Option<Hold> {
        match self.game.as_ref()?.hold() {
            Some(Hold::Checking) if self.link.is_up() => Some(Hold::Checking),
            hold => self.stop().or(hold),
        }
    }

    /// Draws the game as it is guessed to stand. With no game, it leaves the screen as it is.
    pub fn draw(&self, screen: &mut Screen) {
        self.game.iter().flat_map(|game| &game.rollback).for_each(|rollback| rollback.draw(screen));
    }

    /// How many frames of the latest game have been shown.
    pub fn shown_frames(&self) -> u32 {
        self.game.as_ref().and_then(|game| game.rollback.as_ref()).map_or(0, Rollback::shown_frames)
    }

    fn break_down(&mut self, fault: &Fault) {
        self.link.send(&ToSite::Leave);
        self.close(&format!("ROM ERROR: {fault}"));
        self.game = None;
    }

    /// Says whether this player wants the next game to begin. It lapses when the game or the other player changes.
    pub fn set_ready(&mut self, ready: bool) {
        self.stance.ready = ready;
        self.send_stance();
    }

    /// Pauses the game for both, or ends this player's pause.
    pub fn set_paused(&mut self, paused: bool) {
        self.stance.paused = paused && self.is_in_a_game();
        self.send_stance();
    }

    /// Asks for this to be the room's next game. A refusal comes as a [notice](Self::take_notice).
    pub fn choose(&mut self, offer: Offer) {
        self.link.send(&ToSite::Choose(offer));
    }

    /// Gives up the seat, and closes the connection.
    pub fn leave(&mut self) {
        self.link.send(&ToSite::Leave);
        self.close("you have left the room");
    }

    fn close(&mut self, reason: &str) {
        if self.closed_because.is_none() {
            self.keep_unfinished_game();
            self.closed_because = Some(one_line(reason));
            self.link.end();
        }
    }

    fn keep_unfinished_game(&mut self) {
        if let Some(kept) = self.game.as_ref().filter(|game| game.ending.is_none()).and_then(kept_of) {
            self.kept = Some(kept);
        }
    }

    /// Why this peer is in the room no longer.
    pub fn closed_because(&self) -> Option<&str> {
        self.closed_because.as_deref()
    }

    /// Whether the connection is up.
    pub fn is_connected(&self) -> bool {
        self.link.is_up()
    }

    /// The room, once the site has let this peer in.
    pub fn room(&self) -> Option<&RoomView> {
        self.room.as_ref().filter(|_| self.welcome.is_some())
    }

    /// The room's code, and the site's address for others.
    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    /// The link to send to a friend, once the room exists.
    pub fn invitation(&self) -> Option<Invitation> {
        let own = &self.link.invitation;
        let public =
            self.welcome.as_ref()?.address.as_ref().and_then(|site| Invitation::new(site, &own.room).ok());
        Some(public.unwrap_or_else(|| own.clone()))
    }

    /// Its [key](Identity::key).
    pub fn key(&self) -> &str {
        &self.identity.key
    }

    /// None for a watcher.
    pub fn seat(&self) -> Option<u8> {
        self.seat
    }

    /// What this player wants, and what keeps their cabinet from playing.
    pub fn stance(&self) -> Stance {
        self.stance
    }

    /// Whether both seats are taken by players who have yet to play each other. Their first game needs no press.
    pub fn has_a_new_pair(&self) -> bool {
        self.room().is_some_and(|room| room.tally.games == 0 && room.players.iter().all(Option::is_some))
    }

    /// The cartridge of the room's choice, once it is at hand.
    pub fn rom(&self) -> Option<&Rom> {
        self.cartridge.of(&self.room.as_ref()?.choice.offer)?.ok()
    }

    /// Whether there is a game that has yet to be played up to its ending.
    pub fn is_in_a_game(&self) -> bool {
        self.closed_because.is_none() && self.game.as_ref().is_some_and(|game| game.ending.is_none())
    }

    /// How the latest game ended, once this cabinet has played it that far.
    pub fn ending(&self) -> Option<&Ending> {
        self.game.as_ref()?.ending.as_ref()
    }

    /// The latest game, as it is guessed to stand.
    pub fn shown(&mut self) -> Option<&mut Session> {
        Some(self.game.as_mut()?.rollback.as_mut()?.shown())
    }

    /// The latest game, as far as it is confirmed. It must not be stepped.
    pub fn confirmed(&mut self) -> Option<&mut Session> {
        Some(self.game.as_mut()?.rollback.as_mut()?.confirmed.session_mut())
    }

    /// How many frames controls take to reach the other player and come back.
    pub fn round_trip_frames(&self) -> u32 {
        self.game.as_ref().map_or(0, |game| game.pace.round_trip_frames())
    }

    /// How the connection has served.
    pub fn figures(&self) -> Figures {
        self.figures
    }

    /// A game that this player has finished or left, once.
    pub fn take_kept(&mut self) -> Option<Kept> {
        self.kept.take()
    }

    /// A line for the player, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }
}

fn kept_of(game: &Game) -> Option<Kept> {
    let session = game.rollback.as_ref()?.confirmed.session();
    let kept = || Kept { rom: session.rom().clone(), replay: session.replay().clone() };
    (game.seat.is_some() && session.frame() > 0).then(kept)
}

/// Why the room's game cannot begin or be watched, and who must do something about it.
pub fn trouble_in_words(peer: &Peer) -> Option<&'static str> {
    let of_the_other = || {
        let other = peer.room()?.players[usize::from(1 - peer.seat?)].as_ref()?;
        other.stance.trouble.filter(|_| other.stance.round == peer.stance.round)
    };
    Some(match (peer.stance.trouble, of_the_other()) {
        (Some(Trouble::Older), _) | (None, Some(Trouble::Newer)) => {
            "you must update Upright to play this game"
        }
        (Some(Trouble::Newer), _) | (None, Some(Trouble::Older)) => {
            "your friend must update Upright to play this game"
        }
        (Some(Trouble::NoCartridge), _) => "this game's cartridge could not be fetched from the site",
        (None, Some(Trouble::NoCartridge)) => "your friend could not fetch this game's cartridge",
        (None, None) => return None,
    })
}
