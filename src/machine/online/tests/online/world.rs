//! A site and some cabinets on a simulated network, which keeps each connection's messages in order, as TCP does.

use std::collections::VecDeque;

use upright_board::{Controls, Dice, Setup};
use upright_online::{
    Confirmed, ConnectionId, Identity, Invitation, NetEvent, NetOrder, Peer, Played, Room, Verdict, Visitor,
};
use upright_protocol::rooms::{Cause, Ending, FromSite, Offer, ToSite, Welcome};
use upright_rack::{Rack, Replay, Rom, Session};

/// Between the two players, through the site.
#[derive(Clone, Copy)]
pub struct Wire {
    pub round_trip_ms: i32,
    /// A message takes up to this much more or less than its share of the round trip.
    pub jitter_ms: i32,
}

pub type Hands = Box<dyn FnMut(&mut Session, usize) -> Controls>;

pub struct Cabinet {
    pub peer: Peer,
    pub rack: Rack,
    pub hands: Hands,
    /// What came of each of its frames.
    pub played: Vec<Played>,
    /// Until then no message arrives, and none is lost.
    pub stalled_until: i64,
    /// Until then it cannot connect.
    pub offline_until: i64,
    /// Until then it runs no frames, as in a hidden tab.
    pub frozen_until: i64,
    identity: Identity,
    connection: Option<ConnectionId>,
    up: VecDeque<(i64, String)>,
    down: VecDeque<(i64, NetEvent)>,
    frame_us: i64,
    next_frame_us: i64,
}

pub struct World {
    pub now_ms: i64,
    pub cabinets: Vec<Cabinet>,
    pub room: Room,
    /// Of each game that the site has re-run to its end.
    pub replays: Vec<Replay>,
    pub dice: Dice,
    rack: Rack,
    wire: Wire,
    connections: ConnectionId,
}

fn invitation() -> Invitation {
    Invitation::new("http://site", "room").unwrap()
}

fn key(cabinet: usize) -> String {
    format!("the key of cabinet {cabinet}")
}

pub fn offer(rom: &Rom, mode: &str, limit: Option<u32>) -> Offer {
    upright_online::offer_of(rom, &Setup::new(rom.info(), 0).in_mode(mode), limit)
}

pub fn rack_of(rom: &Rom) -> Rack {
    let mut rack = Rack::default();
    rack.insert(rom.clone());
    rack
}

impl World {
    /// A room with nobody in it yet. The first cabinet is its host.
    pub fn new(rom: &Rom, offer: Offer, wire: Wire, seed: u64) -> Self {
        let rack = rack_of(rom);
        let host = Visitor { key: key(0), ..Visitor::default() };
        let room = Room::new(upright_online::accept(&rack, offer).unwrap(), host, 0);
        let (cabinets, replays) = Default::default();
        Self { now_ms: 0, cabinets, room, replays, dice: Dice::new(seed), rack, wire, connections: 0 }
    }

    /// Its clock runs up to 0.2% fast or slow.
    pub fn add(&mut self, bot: bool, hands: Hands) -> &mut Cabinet {
        let identity = Identity { key: key(self.cabinets.len()), bot, unattended: true, token: None };
        self.cabinets.push(Cabinet {
            peer: Peer::join(invitation(), identity.clone()),
            rack: self.rack.clone(),
            hands,
            played: Vec::new(),
            stalled_until: 0,
            offline_until: 0,
            frozen_until: 0,
            identity,
            connection: None,
            up: VecDeque::new(),
            down: VecDeque::new(),
            frame_us: 16_667 + i64::from(self.dice.range(-33..=33)),
            next_frame_us: 1000 * self.now_ms + i64::from(self.dice.below(16_667)),
        });
        self.cabinets.last_mut().unwrap()
    }

    pub fn peer(&mut self, cabinet: usize) -> &mut Peer {
        &mut self.cabinets[cabinet].peer
    }

    /// Breaks a connection, with whatever is on its way.
    pub fn cut(&mut self, cabinet: usize, for_ms: i64) {
        self.hang_up(cabinet);
        self.cabinets[cabinet].offline_until = self.now_ms + for_ms;
        self.cabinets[cabinet].peer.receive(NetEvent::Closed);
    }

    /// The cabinet forgets all but its key.
    pub fn reload(&mut self, cabinet: usize) {
        self.hang_up(cabinet);
        self.cabinets[cabinet].peer = Peer::join(invitation(), self.cabinets[cabinet].identity.clone());
    }

    /// The site is killed, and starts again without this many of the latest frames.
    pub fn restart_the_site(&mut self, lost_frames: u32, down_for_ms: i64) {
        let mut restored: Room = serde_json::from_str(&serde_json::to_string(&self.room).unwrap()).unwrap();
        if let (Some((_, old)), Some((_, new))) = (self.room.tracks(), restored.tracks()) {
            let kept = old.confirmed().saturating_sub(lost_frames);
            for (seat, frame) in (0..kept).flat_map(|frame| [(0, frame), (1, frame)]) {
                let runs = vec![(1, old.at(frame)[seat].bits())];
                new.extend(seat, &upright_protocol::rooms::Stretch { from: frame, runs }).unwrap();
            }
        }
        self.room = restored;
        (0..self.cabinets.len()).for_each(|cabinet| self.cut(cabinet, down_for_ms));
    }

    /// Hands the site a message at once, as if this cabinet had sent it.
    pub fn send_as(&mut self, cabinet: usize, message: ToSite) {
        let Some(id) = self.cabinets[cabinet].connection else { return };
        match message {
            ToSite::Hello(hello) => {
                let visitor =
                    Visitor { key: hello.key, account: None, bot: hello.bot, unattended: hello.unattended };
                self.room.enter(id, visitor, hello.have, Welcome::default());
            }
            message => self.room.receive(id, message, self.now_ms, &self.rack, || self.dice.roll()),
        }
    }

    fn hang_up(&mut self, cabinet: usize) {
        let cabinet = &mut self.cabinets[cabinet];
        (cabinet.up, cabinet.down) = Default::default();
        if let Some(id) = cabinet.connection.take() {
            self.room.disconnect(id);
        }
    }

    /// When a message that is sent now comes to the site, or from it.
    fn arrival(&mut self) -> i64 {
        let Wire { round_trip_ms, jitter_ms } = self.wire;
        self.now_ms + i64::from((round_trip_ms + 2 * self.dice.range(-jitter_ms..=jitter_ms) + 2) / 4)
    }

    pub fn run(&mut self, milliseconds: i64) {
        (0..milliseconds).for_each(|_| self.step());
    }

    #[track_caller]
    pub fn run_until(&mut self, what: &str, holds: impl Fn(&mut Self) -> bool) {
        let deadline = self.now_ms + 3_600_000;
        while !holds(self) {
            assert!(self.now_ms < deadline, "gave up waiting for {what}");
            self.step();
        }
    }

    #[track_caller]
    pub fn run_to_the_end(&mut self) {
        let has_ended = |peer: &Peer| peer.ending().is_some() || peer.closed_because().is_some();
        self.run_until("the end", |world| world.cabinets.iter().all(|cabinet| has_ended(&cabinet.peer)));
    }

    /// One millisecond.
    fn step(&mut self) {
        self.now_ms += 1;
        for number in 0..self.cabinets.len() {
            let now = self.now_ms;
            if now >= self.cabinets[number].stalled_until {
                while let Some((_, text)) = self.cabinets[number].up.pop_front_if(|(at, _)| *at <= now) {
                    self.send_as(number, serde_json::from_str(&text).unwrap());
                }
                while let Some((_, event)) = self.cabinets[number].down.pop_front_if(|(at, _)| *at <= now) {
                    self.peer(number).receive(event);
                }
            }
            if 1000 * now >= self.cabinets[number].next_frame_us {
                self.run_frame(number);
            }
        }
        if self.now_ms % 500 == 0 {
            self.room.tick(self.now_ms);
        }
        self.judge();
        for (id, message) in Vec::from_iter(self.room.take_mail()) {
            let at = self.arrival();
            if let Some(cabinet) = self.cabinets.iter_mut().find(|cabinet| cabinet.connection == Some(id)) {
                cabinet
                    .down
                    .push_back((at, NetEvent::Text(serde_json::to_string::<FromSite>(&message).unwrap())));
            }
        }
    }

    fn run_frame(&mut self, number: usize) {
        let Cabinet { peer, rack, hands, played, frozen_until, frame_us, next_frame_us, .. } =
            &mut self.cabinets[number];
        *next_frame_us += *frame_us;
        if self.now_ms < *frozen_until {
            return;
        }
        peer.tick(|offer| rack.find(&offer.game).ok().cloned());
        if peer.has_a_new_pair() {
            peer.set_ready(true);
        }
        played.push(peer.play(|session, seat| Some(hands(session, seat))));
        for order in Vec::from_iter(peer.take_orders()) {
            let at = self.arrival();
            match order {
                NetOrder::Send(text) => self.cabinets[number].up.push_back((at, text)),
                NetOrder::Close => {
                    for (_, text) in std::mem::take(&mut self.cabinets[number].up) {
                        self.send_as(number, serde_json::from_str(&text).unwrap());
                    }
                    self.hang_up(number);
                }
                NetOrder::Open(_) => {
                    self.hang_up(number);
                    self.connections += 1;
                    let cabinet = &mut self.cabinets[number];
                    let connects = self.now_ms >= cabinet.offline_until;
                    cabinet.connection = connects.then_some(self.connections);
                    cabinet.down.push_back((at, if connects { NetEvent::Opened } else { NetEvent::Closed }));
                }
                NetOrder::FetchCartridge(url) => panic!("there is no {url}"),
            }
        }
    }

    fn judge(&mut self) {
        let Some(claim) = self.room.take_claim() else { return };
        let mut game = Confirmed::start(self.rack.roms().next().unwrap(), &claim.game).unwrap();
        while game.session().frame() < claim.frames && !game.session().ended() {
            game.step(claim.tracks.at(game.session().frame())).unwrap();
        }
        if !game.session().ended() {
            return self.room.take_verdict(Verdict::NotOver);
        }
        let replay = game.session().replay().clone();
        let cause = Cause::Over { scores: replay.scores, sum: game.checksum().unwrap(), news: String::new() };
        self.room.take_verdict(Verdict::Ended(Ending { frames: replay.frames(), cause }));
        self.replays.push(replay);
    }
}
