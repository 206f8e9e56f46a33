//! The tables after a game, with its world rank, and one press to go again.

use upright_board::{Controls, Font, Ink, SECOND, Screen, Seating, Status};
use upright_client::SiteError;
use upright_panel::PanelContext;
use upright_protocol::{Entry, Proof};

use crate::context::Context;
use crate::game::breakdown::Breakdown;
use crate::game::finished::Finished;
use crate::game::order::{self, Order};
use crate::game::seats::Entrants;
use crate::nav::route::TableView;
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::score_card::{self, Column, Marks};
use crate::ui::{event_card, prompts, widgets};

const IDLE_FRAMES: u32 = 20 * SECOND;

pub struct Results {
    game: Finished,
    is_signing_in: bool,
}

impl Results {
    pub fn new(game: Finished) -> Self {
        Self { game, is_signing_in: false }
    }

    fn can_be_claimed(&self, context: &Context) -> bool {
        self.game.needs_a_sign_in(&context.ledger)
            && self.game.unranked.is_none()
            && context.ledger.server().is_some()
            && !self.is_unknown_to_the_site(context)
    }

    fn is_unknown_to_the_site(&self, context: &Context) -> bool {
        !self.game.claimed && context.site_lacks(self.game.cartridge)
    }

    fn on_the_site<'a>(&self, context: &'a Context) -> Option<&'a Entry> {
        context.site.upload_of(&self.game.file.name)?.as_ref().ok()
    }

    /// The table that shows, with a cursor on it.
    fn tables(&self) -> Route {
        let Finished { cartridge, table, file, .. } = &self.game;
        let (first, game) = match self.game.event() {
            Some(event) => (TableView::Event(event.clone().into()), None),
            None => (TableView::Table(table.clone(), Column::AllTime), Some(file.name.clone())),
        };
        Route::Tables { cartridge: *cartridge, first, game }
    }

    /// What became of the game on the site.
    fn news(&self, context: &Context) -> (Ink, String) {
        if self.can_be_claimed(context) {
            let key = context.legend().a.unwrap_or("AIM UP".into());
            let name = self.game.owner.as_ref().map_or(String::new(), |owner| format!(" AS {}", owner.name));
            return (Ink::CYAN, format!("{key}: SIGN IN{name} TO UPLOAD THIS SCORE"));
        }
        if let Some(reason) =
            self.game.ranking.as_ref().and_then(|ranking| context.site.void_reason(&ranking.key))
        {
            return (Ink::ORANGE, format!("NOT COUNTED: {reason}"));
        }
        match (&self.game.unranked, context.site.upload_of(&self.game.file.name)) {
            _ if self.game.table.is_daily() => {
                (Ink::GREEN, prompts::streak(context.ledger.records(), context.host.today))
            }
            _ if context.ledger.server().is_none() => (Ink::BLACK, String::new()),
            (Some(reason), _) => (Ink::GREY, format!("NOT RANKED: {reason}")),
            (_, None) if self.is_unknown_to_the_site(context) => {
                (Ink::GREY, "NOT RANKED: THE SITE DOES NOT HAVE THIS GAME".into())
            }
            (_, None) => (Ink::CYAN, "UPLOADING YOUR SCORE...".into()),
            (_, Some(Ok(entry))) => match entry.event.as_ref().map(|event| event.rank) {
                None if entry.archive.is_some() => (Ink::CYAN, "UPLOADED TO AN OLDER TABLE".into()),
                None if !entry.best => (Ink::CYAN, "UPLOADED. YOUR BEST IS HIGHER".into()),
                None => (Ink::GREEN, format!("WORLD RANK {}", entry.rank)),
                Some(Some(0)) => (Ink::CYAN, "COUNTED. YOUR BEST TRY IS HIGHER".into()),
                Some(Some(1)) => (Ink::YELLOW, "YOU TAKE THE LEAD!".into()),
                Some(Some(rank)) => (Ink::GREEN, format!("EVENT RANK {rank}")),
                Some(None) => {
                    (Ink::ORANGE, "NOT COUNTED: THE CONNECTION WAS LOST, OR THE EVENT HAD CLOSED".into())
                }
            },
            (_, Some(Err(SiteError::Refused(reason)))) => (Ink::RED, format!("REFUSED: {reason}")),
            (_, Some(Err(error))) => (Ink::ORANGE, format!("WILL UPLOAD LATER: {error}")),
        }
    }
}

impl Scene for Results {
    fn kind(&self) -> Kind {
        Kind::Scores
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        // Somebody has signed in on the site's own pages. The menu asks whether a guest's games are theirs.
        let is_a_guests = self.game.owner.is_none() && self.can_be_claimed(context);
        if is_a_guests && context.ledger.account().is_some() {
            return Next::DONE;
        }
        if input.backs_out() {
            return Next::DONE;
        }
        if input.pressed.has(Controls::A) && self.can_be_claimed(context) {
            self.is_signing_in = true;
            return Next::Push(Route::Account);
        }
        if input.nudge() != 0 {
            return Next::Push(self.tables());
        }
        let seats_two =
            context.library.info(self.game.cartridge).seating_in(&self.game.table.mode) != Seating::Alone;
        let entrants = match input.pressed.has(Controls::START2) {
            _ if self.game.is_for_two() => Entrants::SameTwo,
            true if seats_two => Entrants::Two,
            second_seat => Entrants::One(second_seat.into()),
        };
        let order = match self.game.event() {
            _ if !input.any_start() => return Next::Stay,
            Some(event) => {
                Order::for_event(context, &event.exact_id, input.pressed.has(Controls::START2).into())
            }
            None => Order::again(context, self.game.cartridge, &self.game.replay.setup, entrants),
        };
        Route::for_order(order, &mut context.feedback).map_or(Next::Stay, Next::Replace)
    }

    /// A player who has signed in from this screen has asked for its game to be uploaded.
    fn answer(&mut self, _: Answer, context: &mut Context) -> Next {
        if std::mem::take(&mut self.is_signing_in) {
            self.game.claim(&mut context.ledger, &mut context.site);
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        let (game, entry) = (&self.game, self.on_the_site(context));
        let marks = Marks {
            fresh: Some(&game.file.name),
            fresh_on_the_site: entry.map(|entry| entry.id),
            cursor: None,
        };
        match game.event() {
            Some(event) => event_card::draw(context, game.cartridge, event, marks, age, screen),
            None => score_card::draw_local(context, game.cartridge, &game.table, marks, age, screen),
        }
        let (ink, mut news) = self.news(context);
        match entry.filter(|entry| entry.event.is_none() && entry.best).map(|entry| entry.proof) {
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
        let asks_who = self.game.event().is_some_and(|event| order::takes_guests(&context.ledger, event));
        let again = match self.game.is_for_two() && !self.game.is_team {
            true => "PLAY A REMATCH",
            false if asks_who => "PLAY THE NEXT GAME",
            false => "PLAY AGAIN",
        };
        let credits = if self.game.event().is_some() { 1 } else { self.game.scores.len() as u32 };
        prompts::invite(context, again, credits, age, screen);
        if let Some(account) = context.ledger.account().filter(|_| !asks_who) {
            screen.caption(widgets::FOOT, Font::Normal, Ink::YELLOW, format_args!("AS {:.16}", account.name));
        } else {
            widgets::hints(screen, widgets::FOOT, &[(Some("← →"), "REPLAYS")]);
        }
        prompts::credits_line(context, widgets::back_key(&context.legend()).map(|key| (key, "BACK")), screen);
        Ok(())
    }

    /// After a game for one, the next in the queue may start from either seat.
    fn panel_context(&self) -> PanelContext {
        if self.game.is_for_two() { self.game.panel_context() } else { PanelContext::default() }
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        self.game.describe(status);
        status["proof"] = serde_json::json!(self.on_the_site(context).map(|entry| entry.proof));
        status["site"] = self.news(context).1.into();
    }
}
