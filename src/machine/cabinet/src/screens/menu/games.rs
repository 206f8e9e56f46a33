//! The game menu: the cartridges and their modes, with a live preview of the chosen one.

use upright_board::{Font, HEIGHT, Info, Ink, Pen, Rect, SECOND, Screen, Seating, Setup, Status, WIDTH};
use upright_protocol::Event;
use upright_rack::byline;
use upright_store::TableId;

use super::tabs::{self, Tab};
use crate::context::{Context, Sfx, rules};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::game::order::Order;
use crate::game::seats::Entrants;
use crate::nav::route::{OptionsPage, TableView};
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::score_card::Column;
use crate::ui::widgets::{self, GLOW, LEFT, RIGHT};
use crate::ui::{controls_card, event_card, list, preview, prompts};

const IDLE_FRAMES: u32 = 30 * SECOND;
const PREVIEW: Rect = Rect::new(RIGHT - WIDTH / 2, 26, WIDTH / 2, HEIGHT / 2);
const VISIBLE_ITEMS: usize = 9;
const BYLINE_HEIGHT: i32 = 7;
const ITEM_HEIGHT: i32 = 13;
const LIST_WIDTH: i32 = PREVIEW.x - LEFT - 4;

#[derive(Clone, PartialEq)]
enum Item {
    /// By its exact id.
    Event(String),
    Game(usize),
    Options,
    Account,
    SwitchOff,
}

pub struct Menu {
    /// Not a place in the list, since events come and go.
    cursor: Item,
    /// The cartridge that the cursor was last on.
    cartridge: usize,
    tab: Tab,
    demo: Option<Demo>,
    picture: Screen,
}

impl Menu {
    pub fn new(cartridge: usize, event: Option<String>) -> Self {
        let cursor = event.map_or(Item::Game(cartridge), Item::Event);
        Self { cursor, cartridge, tab: Tab::OnePlayer, demo: None, picture: Screen::default() }
    }

    fn items(context: &Context) -> Vec<Item> {
        let mut items: Vec<_> =
            context.open_events().playable().map(|(_, event)| Item::Event(event.exact_id)).collect();
        items.extend(context.catalogue().on_offer().map(Item::Game));
        items.extend((!context.policy.is_kiosk()).then_some(Item::Options));
        items.extend(
            (context.policy.is_at_home() || context.ledger.server().is_some()).then_some(Item::Account),
        );
        items.extend(context.policy.can_quit().then_some(Item::SwitchOff));
        items
    }

    fn item(&self, context: &Context) -> Item {
        if Self::items(context).contains(&self.cursor) {
            self.cursor.clone()
        } else {
            Item::Game(self.cartridge)
        }
    }

    fn place(&self, context: &Context) -> usize {
        let chosen = self.item(context);
        Self::items(context).iter().position(|item| *item == chosen).unwrap_or(0)
    }

    /// The event under the cursor, and its cartridge.
    fn event(&self, context: &Context) -> Option<(usize, Event)> {
        let Item::Event(id) = &self.cursor else { return None };
        context.open_events().find(id)
    }

    fn steer(&mut self, input: &Input, context: &mut Context) {
        if input.down() != 0 {
            let mut items = Self::items(context);
            self.cursor = items.swap_remove(list::around(self.place(context), input.down(), items.len()));
            let shown = match self.cursor {
                Item::Game(cartridge) => Some(cartridge),
                _ => self.event(context).map(|(cartridge, _)| cartridge),
            };
            if let Some(cartridge) = shown {
                self.cartridge = cartridge;
                self.tab = Tab::OnePlayer;
                self.demo = None;
            }
            context.feedback.play(Sfx::Move);
        } else if input.nudge() != 0 && self.item(context) == Item::Game(self.cartridge) {
            self.turn_way(input.right(), context);
        }
    }

    /// Goes to the next mode or tab, or the one before.
    fn turn_way(&mut self, by: i32, context: &mut Context) {
        let (stops, current) =
            (tabs::stops(context, self.cartridge), context.catalogue().setup(self.cartridge).mode);
        let is_here = |(tab, mode): &(Tab, Option<String>)| {
            *tab == self.tab && mode.as_ref().is_none_or(|mode| *mode == current)
        };
        let (tab, mode) = &stops[list::around(stops.iter().position(is_here).unwrap_or(0), by, stops.len())];
        let new_mode = mode.as_ref().filter(|&mode| *mode != current);
        if stops.len() > 1
            && new_mode.is_none_or(|mode| {
                rules::set_mode(&mut context.library, &mut context.ledger, self.cartridge, mode)
                    .map_err(|objection| context.feedback.say(objection.message))
                    .is_ok()
            })
        {
            self.tab = *tab;
            self.demo.take_if(|_| mode.is_some());
            context.feedback.play(Sfx::Move);
        }
    }

    /// What Start would begin.
    fn setup(&self, context: &Context) -> Setup {
        context.catalogue().setup(self.cartridge).for_players(self.tab.players())
    }

    /// Opens what the lit tab leads to, and leaves the first tab lit for the way back.
    fn open_tab(&mut self, context: &mut Context) -> Option<Next> {
        let (cartridge, mode) = (self.cartridge, context.catalogue().setup(self.cartridge).mode);
        context.feedback.play(Sfx::Choose);
        Some(match std::mem::replace(&mut self.tab, Tab::OnePlayer) {
            Tab::Practice => Next::Push(Route::PracticeMenu { cartridge, mode }),
            Tab::Scores => {
                let tables = context.standings().tables_of(cartridge);
                let table = tables.iter().find(|table| table.mode == mode).or(tables.first())?;
                Next::Push(Route::Tables {
                    cartridge,
                    first: TableView::Table(table.clone(), Column::AllTime),
                    game: None,
                })
            }
            Tab::GoOn => Next::Push(Route::ResumeMenu { cartridge }),
            Tab::OnePlayer | Tab::TwoPlayers => Next::Stay,
        })
    }

    fn choose(&mut self, entrants: Entrants, context: &mut Context) -> Next {
        match self.item(context) {
            Item::Game(_) if self.tab.about().is_some() => self.open_tab(context).unwrap_or(Next::Stay),
            Item::Game(cartridge) => {
                Route::for_order(Order::for_game(context, cartridge, entrants), &mut context.feedback)
                    .map_or(Next::Stay, Next::Push)
            }
            Item::Event(id) => {
                let seat = if let Entrants::One(seat) = entrants { seat } else { 1 };
                Route::for_order(Order::for_event(context, &id, seat), &mut context.feedback)
                    .map_or(Next::Stay, Next::Push)
            }
            Item::Options => Next::Push(OptionsPage::Main.into()),
            Item::Account => Next::Push(Route::Account),
            Item::SwitchOff => {
                context.feedback.switch_off();
                Next::Stay
            }
        }
    }

    fn run_preview(&mut self, context: &mut Context) -> Result<(), Breakdown> {
        if self.demo.as_ref().is_none_or(Demo::is_over) && !context.library.is_broken(self.cartridge) {
            let mode = self
                .event(context)
                .map_or_else(|| context.catalogue().setup(self.cartridge).mode, |(_, event)| event.mode);
            self.demo = Some(Demo::showcase(
                &context.library,
                self.cartridge,
                &mode,
                self.tab.players(),
                context.seeds.fresh(),
            )?);
        }
        self.demo.as_mut().map(Demo::step).transpose().map(drop)
    }

    fn standing(&self, context: &Context) -> Option<String> {
        match self.event(context) {
            Some((_, event)) => Some(event_card::tries(&context.ledger, &event)),
            None => standing(context, self.cartridge, &self.setup(context)),
        }
    }

    fn draw_items(&self, context: &Context, screen: &mut Screen) {
        let (items, cursor) = (Self::items(context), self.place(context));
        let first = cursor.saturating_sub(VISIBLE_ITEMS / 2).min(items.len().saturating_sub(VISIBLE_ITEMS));
        for (row, (place, item)) in (0..).zip(items.iter().enumerate().skip(first).take(VISIBLE_ITEMS)) {
            let name;
            let (label, ink) = match item {
                Item::Event(id) => {
                    name = context.open_events().find(id).map(|(_, event)| widgets::fitted(&event.name, 17));
                    (name.as_deref().unwrap_or_default(), GLOW)
                }
                Item::Game(cartridge) => (context.library.info(*cartridge).title.as_str(), Ink::YELLOW),
                Item::Options => ("OPTIONS", Ink::CYAN),
                Item::Account if context.ledger.account().is_some() => ("ACCOUNT", Ink::CYAN),
                Item::Account => ("SIGN IN", Ink::CYAN),
                Item::SwitchOff => ("SWITCH OFF", Ink::CYAN),
            };
            let is_game = matches!(item, Item::Event(_) | Item::Game(_));
            let y = PREVIEW.y + 1 + row * ITEM_HEIGHT + if is_game { 0 } else { 6 };
            let chosen = place == cursor;
            if chosen {
                screen.fill(Rect::new(LEFT - 3, y - 2, LIST_WIDTH + 2, ITEM_HEIGHT - 2), Ink::NAVY);
                screen.text((LEFT - 2, y), Pen::new(Font::Bold, GLOW), "→");
            }
            let font = if is_game && label.chars().count() <= 12 { Font::Bold } else { Font::Normal };
            screen.text((LEFT + 9, y), Pen::new(font, if chosen { Ink::WHITE } else { ink }), label);
        }
    }

    fn draw_way_for_two(&self, context: &Context, screen: &mut Screen) {
        let (info, legend) = (context.library.info(self.cartridge), context.legend());
        if self.tab == Tab::OnePlayer && info.seating_in(&self.setup(context).mode) != Seating::Alone {
            let way = legend.start2.as_deref().unwrap_or("← →");
            widgets::hints_at(screen, (WIDTH / 2 + 6, widgets::FOOT).into(), 18, &[(Some(way), "FOR TWO")]);
        }
    }

    fn draw_tab(&self, context: &Context, age: u32, screen: &mut Screen) {
        if let Some((start_does, about)) = self.tab.about() {
            screen.text(
                (LEFT, 154),
                Pen::new(Font::Bold, Ink::WHITE),
                format_args!("← {} →", self.tab.label()),
            );
            widgets::paragraph(screen, 172, 2, Ink::CYAN, about);
            return prompts::invite(context, start_does, 0, age, screen);
        }
        self.draw_details(context, screen);
        let credits =
            context.catalogue().price(self.cartridge, &self.setup(context).mode, self.tab.players());
        prompts::invite(context, "PLAY", credits, age, screen);
        self.draw_way_for_two(context, screen);
    }

    fn draw_details(&self, context: &Context, screen: &mut Screen) {
        let (rom, setup) = (context.library.rom(self.cartridge), self.setup(context));
        let (info, mode, table) = (rom.info(), &setup.mode, TableId::of(rom, &setup));
        if context.catalogue().modes(self.cartridge).count() > 1 {
            screen.text((LEFT, 154), Pen::new(Font::Bold, Ink::WHITE), format_args!("← {mode} →"));
        }
        if let Some(best) = context.standings().all_time(self.cartridge, &table).first() {
            let pen = Pen::new(Font::Normal, Ink::YELLOW).right();
            screen.text((RIGHT, 154), pen, format_args!("BEST {} {}", best.score, best.initials));
        }
        match table.rules_in_words() {
            Some(rules) => {
                let line = widgets::fitted(&format!("HOUSE RULES: {rules}"), widgets::COLUMNS);
                screen.caption(167, Font::Normal, Ink::RED, line);
            }
            None => {
                screen.caption(167, Font::Normal, Ink::CYAN, info.mode(mode).map_or("", |mode| &mode.blurb))
            }
        }
        let controls = controls_card::controls(&context.panel, info.panel_in(mode));
        let hints: Vec<_> =
            controls.iter().map(|control| (Some(control.key.as_str()), control.does)).collect();
        let one_line =
            hints.iter().map(|(key, does)| key.map_or(0, str::len) + does.len() + 4).sum::<usize>() <= 47;
        for (y, line) in
            [179, 188].into_iter().zip(hints.chunks(if one_line { 4 } else { hints.len().div_ceil(2) }))
        {
            widgets::hints(screen, y, line);
        }
    }
}

/// Across the foot of the preview.
fn draw_byline(info: &Info, screen: &mut Screen) {
    let Some(byline) = byline(info) else { return };
    let lines = textwrap::wrap(&byline, (PREVIEW.width / Font::Small.advance()) as usize);
    for (row, line) in (1..).zip(lines.iter().rev()) {
        let y = PREVIEW.bottom() - row * BYLINE_HEIGHT;
        screen.fill(Rect::new(PREVIEW.x, y, PREVIEW.width, BYLINE_HEIGHT), Ink::BLACK);
        screen.text((PREVIEW.centre().x, y + 1), Pen::new(Font::Small, Ink::WHITE).centred(), line);
    }
}

fn draw_event(context: &Context, cartridge: usize, event: &Event, screen: &mut Screen) {
    let time = format!("{} TO GO", event_card::clock(event.seconds_left));
    screen.text((LEFT, 154), Pen::new(Font::Bold, Ink::WHITE), time);
    if let Some(best) = context.site.event_table(&event.exact_id).first() {
        let pen = Pen::new(Font::Normal, Ink::YELLOW).right();
        screen.text((RIGHT, 154), pen, format_args!("TO BEAT {} {:.3}", best.score, best.initials));
    }
    screen.caption(167, Font::Normal, GLOW, widgets::fitted(&event.name, widgets::COLUMNS));
    widgets::paragraph(screen, 178, 2, Ink::CYAN, &event_card::rules(&context.library, cartridge, event));
}

/// Who is signed in, and whether the next game counts on the site.
fn standing(context: &Context, cartridge: usize, setup: &Setup) -> Option<String> {
    context.ledger.server()?;
    let name = context.ledger.account().map(|account| account.name.as_str());
    let line = match (name, context.library.rom(cartridge).unranked_because(setup)) {
        (_, Some(reason)) => format!("{}: UNRANKED, {reason}", name.unwrap_or("GUEST")),
        (Some(name), None) => format!("{name}: RANKED GAME"),
        (None, None) => "GUEST: SIGN IN TO BE RANKED".into(),
    };
    Some(widgets::fitted(&line, widgets::COLUMNS))
}

impl Scene for Menu {
    fn kind(&self) -> Kind {
        Kind::Menu
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::BACK;
        }
        // The service menu may have taken the game off since.
        if self.item(context) == Item::Game(self.cartridge)
            && !context.catalogue().is_on_offer(self.cartridge)
        {
            *self = Self::new(context.catalogue().on_offer().next().unwrap_or(0), None);
        }
        if input.chooses() || input.any_start() {
            let entrants = if input.chooses() && self.tab.players() == 1 {
                Entrants::One(input.chooser())
            } else {
                Entrants::Two
            };
            return self.choose(entrants, context);
        }
        self.steer(input, context);
        self.run_preview(context).map_or_else(Next::Fail, |()| Next::Stay)
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        self.picture.calm = screen.calm;
        self.picture.clear();
        if let Some(demo) = &mut self.demo {
            demo.draw(&mut self.picture)?;
        } else if context.library.is_broken(self.cartridge) {
            self.picture.caption(110, Font::Large, Ink::RED, "ROM ERROR");
        }
        widgets::border(screen, age);
        match self.item(context) {
            Item::Game(cartridge) => tabs::draw(context, cartridge, self.tab, screen),
            _ => screen.caption(12, Font::Bold, Ink::WHITE, "CHOOSE YOUR GAME"),
        }
        screen.outline(PREVIEW.inset(-2), 1, Ink::GREY);
        self.draw_items(context, screen);
        let (legend, event) = (context.legend(), self.event(context));
        let about = match self.item(context) {
            Item::Event(_) | Item::Game(_) => None,
            Item::Options => Some("SOUND, PICTURE, FLASHING, CONTROLS AND THE RULES OF EACH GAME"),
            Item::Account => Some("PUT YOUR SCORES ON A HIGH-SCORE SITE"),
            Item::SwitchOff => Some("LEAVE UPRIGHT"),
        };
        match about {
            Some(about) => {
                widgets::paragraph(screen, 167, 2, Ink::CYAN, about);
                widgets::hints(screen, 210, &[(widgets::choose_key(&legend), "CHOOSE")]);
            }
            None => match &event {
                Some((cartridge, event)) => {
                    draw_event(context, *cartridge, event, screen);
                    prompts::invite(context, "PLAY", 1, age, screen);
                }
                None => self.draw_tab(context, age, screen),
            },
        }
        if self.tab.about().is_none() {
            screen.caption(198, Font::Normal, Ink::YELLOW, self.standing(context).unwrap_or_default());
        }
        prompts::credits_line(context, widgets::back_key(&legend).map(|key| (key, "BACK")), screen);
        preview::draw(&self.picture, PREVIEW.corner(), screen);
        draw_byline(context.library.info(self.cartridge), screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn game(&self, context: &Context) -> Option<(usize, String)> {
        let event = self.event(context).map(|(cartridge, event)| (cartridge, event.mode));
        event.or_else(|| Some((self.cartridge, context.catalogue().setup(self.cartridge).mode)))
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        status["cartridge"] = context.library.info(self.cartridge).id.as_str().into();
        status["mode"] = context.catalogue().setup(self.cartridge).mode.into();
        status["byline"] = byline(context.library.info(self.cartridge)).into();
        status["event"] = self.event(context).map(|(_, event)| event.id).into();
        status["players"] = self.tab.players().into();
        status["tab"] = self.tab.label().into();
        status["rules"] =
            TableId::of(context.library.rom(self.cartridge), &self.setup(context)).rules_in_words().into();
        status["standing"] = self.standing(context).into();
    }
}
