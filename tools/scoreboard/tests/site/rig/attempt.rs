//! A live game as its player's cabinet sends it.

use serde_json::{Value, json};
use upright_board::{Controls, Seats, Setup};
use upright_protocol::{Chunk, Deal, Dealt, UploadQuery, routes};
use upright_rack::{Replay, Rom, Session, Terms, Tick};

use super::{Answer, Client, tally};

pub struct Attempt {
    pub session: Session,
    /// Set it, and a second player joins in the next frame.
    pub is_joined: bool,
    pub player: Client,
    pub dealt: Dealt,
    deal: Deal,
}

/// `key` must be new for the player.
pub fn deal(key: &str, rom: &Rom, mode: &str, event: Option<&str>) -> Deal {
    Deal {
        key: key.into(),
        game: rom.info().id.clone(),
        revision: rom.info().revision,
        hash: rom.hash().map(String::from),
        mode: mode.into(),
        players: 1,
        event: event.map(String::from),
        ..Deal::default()
    }
}

/// For a game of [`tally`] in its mode `plain`.
pub fn tally_deal(key: &str, event: Option<&str>) -> Deal {
    deal(key, &tally::rom(), "plain", event)
}

impl Client {
    pub fn ask_for_seed(&self, deal: &Deal) -> Answer {
        self.post(routes::LIVE, json!(deal))
    }

    /// Uploads a replay as the game of this deal.
    pub fn upload_as(&self, deal: &Deal, replay: &Replay) -> Answer {
        let Deal { key, event, guest, began_ago, .. } = deal.clone();
        let query = serde_urlencoded::to_string(UploadQuery { key: Some(key), event, guest, began_ago });
        self.send("POST", &format!("{}?{}", routes::SCORES, query.unwrap()), &replay.to_bytes())
    }
}

impl Attempt {
    pub fn from_deal(player: &Client, rom: &Rom, deal: Deal) -> Self {
        let dealt: Dealt = serde_json::from_value(player.ask_for_seed(&deal).json(201)).unwrap();
        let mut setup = Setup::new(rom.info(), dealt.seed).in_mode(&deal.mode);
        setup.options.extend(dealt.options.clone());
        let session = Session::start(rom, setup, Terms { limit: dealt.limit, ..Terms::default() }).unwrap();
        Self { session, is_joined: false, player: player.clone(), dealt, deal }
    }

    pub fn begin(player: &Client, key: &str, rom: &Rom, mode: &str, event: Option<&str>) -> Self {
        Self::from_deal(player, rom, deal(key, rom, mode, event))
    }

    pub fn at_tally(player: &Client, key: &str, event: Option<&str>) -> Self {
        Self::from_deal(player, &tally::rom(), tally_deal(key, event))
    }

    /// Plays up to this many frames and sends them. The site allows two seconds ahead of the clock.
    pub fn play(&mut self, frames: u32, held: impl FnMut(&mut Session) -> Seats) {
        let chunk = self.play_unheard(frames, held);
        self.send(&chunk).json(200);
    }

    pub fn play_unheard(&mut self, frames: u32, mut held: impl FnMut(&mut Session) -> Seats) -> Chunk {
        let from = self.session.replay().frames();
        for _ in 0..frames {
            let seats = held(&mut self.session);
            self.session.step(Tick { seats, joins: self.is_joined }).unwrap();
        }
        let replay = self.session.replay();
        let played = replay.controls().skip(from as usize).map(|seats| seats.map(Controls::bits));
        Chunk::new(from, played, replay.joined())
    }

    pub fn send(&self, chunk: &Chunk) -> Answer {
        self.player.post(&routes::controls(&self.dealt.id), json!(chunk))
    }

    pub fn try_upload(&self) -> Answer {
        self.player.upload_as(&self.deal, self.session.replay())
    }

    pub fn upload(&self) -> Value {
        self.try_upload().json(201)
    }

    /// Ends a game of [`tally`] with up to a hundred more points.
    pub fn finish(&mut self, points: u32) {
        self.play(points, |_| [Controls::A; 2]);
        self.play(1, |_| [Controls::B; 2]);
    }

    /// The same, and uploads it.
    pub fn score(mut self, points: u32) -> Value {
        self.finish(points);
        self.upload()
    }

    /// The game, as anyone can watch it.
    pub fn path(&self) -> String {
        routes::live_game(&self.dealt.id)
    }
}
