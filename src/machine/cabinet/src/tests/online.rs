//! Online play from the menu: cabinets on the bench, joined by a room with no network between them.

use std::ops::{Index, IndexMut};

use upright_board::{Controls, SECOND};
use upright_online::{Confirmed, NetEvent, NetOrder, Room, Verdict, Visitor};
use upright_panel::{Command, Frame, Typed};
use upright_protocol::rooms::{self, Cause, Ending, FromSite, ToSite, Welcome};
use upright_rack::{Rack, Rom};

use super::bench::Bench;
use super::tally::Pair;
use crate::nav::Kind;
use crate::{Challenge, Destination, Effect, Installed};

const ID: &str = "bcdfghjklmnpqrstvwxz";
const CODE: &str = "KCBDHG";
const NAMES: [&str; 3] = ["Ada Lovelace-Kng", "Bob", "Cy"];

/// A cabinet's connection has the cabinet's own number.
struct Town {
    benches: Vec<Bench>,
    urls: Vec<String>,
    room: Option<Room>,
    rack: Rack,
    frames: i64,
}

impl Index<usize> for Town {
    type Output = Bench;

    fn index(&self, cabinet: usize) -> &Bench {
        &self.benches[cabinet]
    }
}

impl IndexMut<usize> for Town {
    fn index_mut(&mut self, cabinet: usize) -> &mut Bench {
        &mut self.benches[cabinet]
    }
}

fn in_the_menu(number: u64, has_sockets: bool) -> Bench {
    let mut bench = Bench::starting(|startup| {
        startup.cartridges = vec![Installed::new(Rom::native::<Pair>().unwrap())];
        startup.settings.site.server = "https://scores.example.org".parse().ok();
        startup.host.has_sockets = has_sockets;
        startup.seeds = Box::new(move || number);
    });
    bench.tap("start start");
    bench
}

impl Town {
    /// The first of three cabinets has invited a friend.
    fn inviting(row: &str) -> Self {
        let mut rack = Rack::default();
        rack.insert(Rom::native::<Pair>().unwrap());
        let benches = (0..3).map(|number| in_the_menu(number, true)).collect();
        let mut town = Self { benches, urls: vec![String::new(); 3], room: None, rack, frames: 0 };
        town[0].choose("ONLINE").choose(row);
        town.run(10);
        town
    }

    /// The second has come by the link, and their game has begun.
    fn playing(row: &str) -> Self {
        let mut town = Self::inviting(row);
        town.follow_the_link(1).run(4 * SECOND);
        town
    }

    fn follow_the_link(&mut self, cabinet: usize) -> &mut Self {
        let link = format!("https://scores.example.org/play/?room={ID}");
        self[cabinet].cabinet.join_room(link.parse().unwrap(), None);
        self
    }

    fn tell(&mut self, cabinet: usize, message: &FromSite) {
        self[cabinet].cabinet.take_net_event(NetEvent::Text(serde_json::to_string(message).unwrap()));
    }

    fn serve(&mut self, cabinet: usize, message: ToSite) {
        let (id, now_ms) = (cabinet as u64, self.frames * 50 / 3);
        let ToSite::Hello(hello) = message else {
            return self.room.as_mut().unwrap().receive(id, message, now_ms, &self.rack, || now_ms as u64);
        };
        let account = Some(upright_online::Account { id: id as i64, name: NAMES[cabinet].into() });
        let visitor = Visitor { key: hello.key, account, ..Visitor::default() };
        match self.urls[cabinet].rsplit('/').next().unwrap() {
            ID => {
                let address = Some("https://scores.example.org".into());
                let welcome = Welcome { code: CODE.into(), address, ..Welcome::default() };
                return self.room.as_mut().unwrap().enter(id, visitor, hello.have, welcome);
            }
            rooms::NEW => {
                self.room = Some(Room::new(
                    upright_online::accept(&self.rack, hello.offer.unwrap()).unwrap(),
                    visitor,
                    0,
                ));
            }
            code if code.eq_ignore_ascii_case(CODE) => {}
            _ => {
                return self.tell(
                    cabinet,
                    &FromSite::Goodbye { reason: "no room has that code".into(), retry: false },
                );
            }
        }
        self.tell(cabinet, &FromSite::Moved(ID.into()));
    }

    fn run(&mut self, frames: u32) -> &mut Self {
        for _ in 0..frames {
            self.frames += 1;
            for cabinet in 0..self.benches.len() {
                let effects = &mut self[cabinet].hold(Controls::NONE, 1).effects;
                for effect in
                    Vec::from_iter(effects.extract_if(.., |effect| matches!(effect, Effect::Net(_))))
                {
                    match effect {
                        Effect::Net(NetOrder::Open(url)) => {
                            self.urls[cabinet] = url;
                            self[cabinet].cabinet.take_net_event(NetEvent::Opened);
                        }
                        Effect::Net(NetOrder::Send(text)) => {
                            self.serve(cabinet, serde_json::from_str(&text).unwrap())
                        }
                        _ => self.room.iter_mut().for_each(|room| room.disconnect(cabinet as u64)),
                    }
                }
            }
            let Some(room) = &mut self.room else { continue };
            if let Some(claim) = room.take_claim() {
                let mut game = Confirmed::start(self.rack.roms().next().unwrap(), &claim.game).unwrap();
                (0..claim.frames).for_each(|frame| _ = game.step(claim.tracks.at(frame)).unwrap());
                let (scores, sum) = (game.session().replay().scores, game.checksum().unwrap());
                let cause = Cause::Over { scores, sum, news: "the result is on the site".into() };
                room.take_verdict(Verdict::Ended(Ending { frames: claim.frames, cause }));
            }
            for (id, message) in Vec::from_iter(room.take_mail()) {
                self.tell(id as usize, &message);
            }
        }
        self
    }

    fn tap(&mut self, cabinet: usize, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self[cabinet].tap(name);
            self.run(30);
        }
        self
    }
}

#[test]
fn only_a_private_cabinet_with_sockets_and_a_site_offers_it() {
    let offers_it = |bench: &mut Bench| (0..12).any(|_| bench.tap("down").status()["tab"] == "ONLINE");
    assert!(offers_it(&mut in_the_menu(0, true)) && !offers_it(&mut in_the_menu(0, false)));
    let changes: [fn(&mut crate::context::Context); 3] = [
        |context| context.ledger.adjust(|settings| settings.site.server = None),
        |context| context.ledger.adjust(|settings| settings.coins.free_play = false),
        |context| context.policy.venue = crate::Venue::Kiosk,
    ];
    for change in changes {
        let mut bench = in_the_menu(0, true);
        change(bench.context());
        assert!(!offers_it(&mut bench));
    }
}

#[test]
fn from_an_invitation_to_a_rematch() {
    in_the_menu(0, true).choose("ONLINE").looks_like("online-menu");
    let mut town = Town::inviting("INVITE A FRIEND: VERSUS");
    assert_eq!(
        town[0].looks_like("online-invitation").status()["link"],
        format!("https://scores.example.org/play/?room={ID}")
    );

    let typed = "dh".chars().map(Typed::Char).collect();
    town[1].choose("ONLINE").choose("ENTER A CODE").tap("down a up right a left a");
    town[1].frame(Frame { typed, ..Frame::default() }).looks_like("online-code").click(178, 130);
    town.run(30)[1].looks_like("online-card");
    town.run(3 * SECOND).follow_the_link(2).tap(1, "up up left").tap(0, "up");
    town[0].looks_like("online-game");
    town[2].looks_like("online-watching");
    let rumbles =
        |bench: &Bench| bench.effects.iter().filter(|effect| matches!(effect, Effect::Rumble(_))).count();
    assert_eq!([0, 1, 2].map(|cabinet| rumbles(&town[cabinet])), [0, 1, 0]);

    town.tap(0, "down").run(2 * SECOND);
    assert_eq!(
        [0, 1, 2].map(|cabinet| town[cabinet].status()["verdict"].take()),
        ["BOB WINS", "YOU WIN!", "BOB WINS"]
    );
    assert_eq!(town[1].looks_like("online-game-over").cabinet.last_game().unwrap().scores, [100, 200]);
    assert_eq!([0, 1, 2].map(|cabinet| town[cabinet].disk.len()), [1, 1, 0]);
    assert_eq!(town[0].disk, town[1].disk);
    assert_eq!(town[0].cabinet.records().replays().len(), 1);

    town.tap(0, "start").tap(1, "start start");
    assert_eq!(town[0].looks_like("online-room").status()["row"], "REMATCH");
    town.tap(0, "start");
    assert_eq!([0, 1, 2].map(|cabinet| town[cabinet].kind()), [Kind::OnlineGame; 3]);
}

#[test]
fn either_player_chooses_another_game() {
    let mut town = Town::playing("INVITE A FRIEND: CO-OP");
    town.tap(0, "up down").run(11 * SECOND);
    assert_eq!(town[1].status()["tally"]["best"], 100);
    town.tap(0, "start").tap(1, "right");
    assert_eq!([town[0].status()["mode"].take(), town[0].status()["row"].take()], ["duel", "PLAY"]);
}

#[test]
fn both_see_who_paused_and_only_they_resume() {
    let mut town = Town::playing("INVITE A FRIEND: CO-OP");
    town[0].command(Command::FocusLost);
    assert!(town.run(5)[1].status()["hold"].is_null());
    town[0].cabinet.pause_online();
    town.run(5)[0].looks_like("online-pause");
    let frame = town[1].looks_like("online-paused").status()["frame"].take();
    town.tap(1, "start start").run(3 * SECOND);
    assert_eq!(
        [town[1].status()["hold"].take(), town[1].status()["frame"].take()],
        ["PAUSED BY ADA LOVELACE-KNG".into(), frame]
    );
    town.tap(0, "start").run(SECOND);
    assert!(town[1].status()["hold"].is_null());
}

#[test]
fn a_friend_who_leaves_ends_a_versus_game_and_not_a_teams() {
    let mut town = Town::playing("INVITE A FRIEND: VERSUS");
    town.tap(1, "start down start").run(2 * SECOND);
    assert_eq!((town[1].kind(), town[1].disk.len()), (Kind::Menu, 1));
    assert_eq!(town[0].looks_like("online-left").status()["verdict"], "PLAYER 2 HAS LEFT");
    assert_eq!(town.tap(0, "start")[0].status()["row"], "PLAY WHILE YOU WAIT");

    let mut town = Town::playing("INVITE A FRIEND: CO-OP");
    let leaving: Vec<_> = town[1].cabinet.shut_down().collect();
    town[1].effects.extend(leaving);
    assert_eq!(town.run(5)[0].message(), "PLAYER 2 HAS LEFT. THE GAME GOES ON");
    assert_eq!(town.tap(0, "up up down")[0].status()["verdict"], "TEAM 200");
}

#[test]
fn a_host_plays_while_they_wait_and_that_game_is_saved() {
    let mut town = Town::inviting("INVITE A FRIEND: CO-OP");
    town[0].choose("PLAY WHILE YOU WAIT").choose("1 PLAYER");
    assert_eq!(town.tap(0, "up")[0].kind(), Kind::Game);
    assert_eq!(town.follow_the_link(1).run(20)[0].kind(), Kind::OnlineGame);
    assert_eq!(town[0].cabinet.records().saved.games[0].score, 100);
}

#[test]
fn a_wrong_code_says_so_and_back_leaves_a_room_at_the_second_press() {
    let mut town = Town::inviting("INVITE A FRIEND: CO-OP");
    town[1].choose("ONLINE").choose("ENTER A CODE").tap("a a a a a a");
    assert_eq!(town.run(5)[1].looks_like("online-refused").status()["complaint"], "no room has that code");
    assert_eq!(town.tap(1, "b")[1].kind(), Kind::Menu);
    assert!(town.tap(0, "b")[0].cabinet.room().is_some());
    assert!(town.tap(0, "b")[0].cabinet.room().is_none() && town[0].kind() == Kind::Menu);
}

#[test]
fn a_challenge_has_its_seed_and_its_score_and_reaches_no_table() {
    let mut bench = Bench::online();
    bench
        .sign_in("ADA")
        .cabinet
        .go_to(0, Destination::Challenge(Challenge { seed: 77, score: 300, limit: None }));
    assert_eq!(bench.hold(Controls::NONE, 2).status()["record"], 300);
    bench.tap("start").choose("RESTART").tap("up down").wait(3).looks_like("challenge-over");
    assert_eq!(bench.status()["distance"], "200 SHORT OF 300");
    bench.tap("start up up up up down").wait(3);
    assert_eq!(bench.status()["distance"], "YOU BEAT IT BY 100");
    let replay = bench.cabinet.last_game().unwrap();
    assert!(replay.setup.seed == 77 && replay.practice);
    assert!(bench.tap("b").uploads_nothing() && bench.table().is_empty() && bench.disk.is_empty());
}
