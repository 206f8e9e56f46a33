//! The tables after a game, with its world rank, and one press to go again.

use upright_board::{Controls, Font, Ink, SECOND, Screen, Seating, Status};
use upright_client::SiteError;
use upright_panel::Context;
use upright_protocol::{Entry, Proof};

use super::browse::{Browse, Sheet};
use super::score_page::{self, Column, Marks};
use super::start::enter_event;
use super::{Entrants, account, buy_game, event_page};
use crate::finished::Finished;
use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::widgets;

const IDLE_FRAMES: u32 = 20 * SECOND;

pub struct Results {
    game: Finished,
}

impl Results {
    pub fn new(game: Finished) -> Self {
        Self { game }
    }

    fn can_be_claimed(&self, shared: &Shared) -> bool {
        !self.game.claimed && self.game.unranked.is_none() && shared.server().is_some()
    }

    fn on_the_site<'a>(&self, shared: &'a Shared) -> Option<&'a Entry> {
        shared.site.upload_of(&self.game.file.name)?.as_ref().ok()
    }

    /// The table that shows, with a cursor on it.
    fn tables(&self, shared: &mut Shared) -> Browse {
        let Finished { cartridge, table, file, .. } = &self.game;
        match self.game.event() {
            Some(event) => Browse::new(shared, *cartridge, Sheet::Event(event.clone().into())),
            None => Browse::new(shared, *cartridge, Sheet::Table(table.clone(), Column::AllTime))
                .at_game(shared, &file.name),
        }
    }

    /// What became of the game on the site.
    fn news(&self, shared: &Shared) -> (Ink, String) {
        if self.can_be_claimed(shared) {
            let key = shared.legend().a.unwrap_or("AIM UP".into());
            let name = self.game.owner.as_ref().map_or(String::new(), |owner| format!(" AS {}", owner.name));
            return (Ink::CYAN, format!("{key}: SIGN IN{name} AND CLAIM THIS SCORE"));
        }
        match (&self.game.unranked, shared.site.upload_of(&self.game.file.name)) {
            _ if shared.server().is_none() => (Ink::BLACK, String::new()),
            (Some(reason), _) => (Ink::GREY, format!("NOT RANKED: {reason}")),
            (_, None) => (Ink::CYAN, "SENDING YOUR GAME TO THE SITE...".into()),
            (_, Some(Ok(entry))) => match entry.event.as_ref().map(|event| event.rank) {
                None => (Ink::GREEN, format!("WORLD RANK {}", entry.rank)),
                Some(Some(1)) if entry.best => (Ink::YELLOW, "YOU TAKE THE LEAD!".into()),
                Some(Some(rank)) => (Ink::GREEN, format!("EVENT RANK {rank}")),
                Some(None) => {
                    (Ink::ORANGE, "NOT COUNTED: THE SITE DID NOT SEE IT LIVE, OR IT CAME TOO LATE".into())
                }
            },
            (_, Some(Err(SiteError::Refused(reason)))) => (Ink::RED, format!("REFUSED: {reason}")),
            (_, Some(Err(error))) => (Ink::ORANGE, format!("KEPT TO SEND LATER: {error}")),
        }
    }
}

impl Scene for Results {
    fn kind(&self) -> Kind {
        Kind::Scores
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        self.game.claim(shared);
        if input.backs_out() {
            return Next::Close;
        }
        if input.pressed.has(Controls::A) && self.can_be_claimed(shared) {
            return account::open(shared);
        }
        if input.nudge() != 0 {
            return Next::push(self.tables(shared));
        }
        let seats_two = shared.info(self.game.cartridge).seating_in(&self.game.table.mode) != Seating::Alone;
        let entrants = match input.pressed.has(Controls::START2) {
            _ if self.game.is_for_two() => Entrants::SameTwo,
            true if seats_two => Entrants::Two,
            second_seat => Entrants::One(second_seat.into()),
        };
        let game = match self.game.event() {
            _ if !input.any_start() => None,
            Some(event) => enter_event(shared, &event.exact_id, input.pressed.has(Controls::START2).into()),
            None => buy_game(shared, self.game.cartridge, entrants),
        };
        game.map_or(Next::Stay, Next::Replace)
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        let (game, entry) = (&self.game, self.on_the_site(shared));
        let marks = Marks {
            fresh: Some(&game.file.name),
            fresh_on_the_site: entry.map(|entry| entry.id),
            cursor: None,
        };
        match game.event() {
            Some(event) => event_page::draw(shared, game.cartridge, event, marks, age, screen),
            None => score_page::draw_local(shared, game.cartridge, &game.table, marks, age, screen),
        }
        let (ink, mut news) = self.news(shared);
        match entry.filter(|entry| entry.event.is_none()).map(|entry| entry.proof) {
            Some(Proof::Live) => news += ", SEEN LIVE",
            Some(Proof::Cabinet) => news += ", ON A PAIRED CABINET",
            Some(Proof::ReRun) | None => {}
        }
        if let Some(verdict) = self.game.verdict() {
            screen.caption(186, Font::Bold, Ink::YELLOW, verdict);
            screen.caption(197, Font::Normal, ink, widgets::fitted(&news, widgets::COLUMNS));
        } else {
            widgets::paragraph(screen, 187, 2, ink, &news);
        }
        let asks_who = self.game.event().is_some() && shared.pairing().is_some();
        let again = match self.game.is_for_two() && !self.game.is_team {
            true => "PLAY A REMATCH",
            false if asks_who => "PLAY NEXT",
            false => "PLAY AGAIN",
        };
        let credits = if self.game.event().is_some() { 1 } else { self.game.scores.len() as u32 };
        widgets::invite(shared, again, credits, age, screen);
        if let Some(account) = shared.account().filter(|_| !asks_who) {
            screen.caption(widgets::FOOT, Font::Normal, Ink::YELLOW, format_args!("AS {:.16}", account.name));
        } else {
            widgets::hints(screen, widgets::FOOT, &[(Some("← →"), "WATCH ONE")]);
        }
        widgets::footer(shared, widgets::back_key(&shared.legend()).map(|key| (key, "BACK")), screen);
        Ok(())
    }

    /// After a game for one, the next in the queue may start from either seat.
    fn context(&self) -> Context {
        if self.game.is_for_two() { self.game.context() } else { Context::default() }
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        self.game.describe(status);
        status["proof"] = serde_json::json!(self.on_the_site(shared).map(|entry| entry.proof));
        status["site"] = self.news(shared).1.into();
    }
}
