//! The game menu: the cartridges and their modes, with a live preview of the chosen one.

use upright_board::{Font, HEIGHT, Info, Ink, Pen, Rect, SECOND, Screen, Seating, Setup, Status, WIDTH};
use upright_protocol::Event;
use upright_rack::byline;
use upright_store::TableId;

use super::browse::{Browse, Sheet};
use super::go_on::GoOn;
use super::menu_tabs::{self, Tab};
use super::practice_menu::PracticeMenu;
use super::score_page::Column;
use super::start::{credits_for, enter_event};
use super::{Entrants, account, buy_game, event_page, game_options, options, panel_page, preview};
use crate::demo::Demo;
use crate::input::Input;
use crate::list::around;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::standings;
use crate::widgets::{self, GLOW, LEFT, RIGHT};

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
    pub fn new(cartridge: usize) -> Self {
        Self {
            cursor: Item::Game(cartridge),
            cartridge,
            tab: Tab::OnePlayer,
            demo: None,
            picture: Screen::default(),
        }
    }

    /// The menu at an event.
    pub fn at_event(cartridge: usize, id: String) -> Self {
        Self { cursor: Item::Event(id), ..Self::new(cartridge) }
    }

    fn items(shared: &Shared) -> Vec<Item> {
        let mut items: Vec<_> =
            event_page::playable(shared).map(|(_, event)| Item::Event(event.exact_id)).collect();
        items.extend(shared.on_offer().map(Item::Game));
        items.extend((!shared.is_kiosk()).then_some(Item::Options));
        items.extend((shared.is_at_home() || shared.server().is_some()).then_some(Item::Account));
        items.extend(shared.can_quit().then_some(Item::SwitchOff));
        items
    }

    fn item(&self, shared: &Shared) -> Item {
        if Self::items(shared).contains(&self.cursor) {
            self.cursor.clone()
        } else {
            Item::Game(self.cartridge)
        }
    }

    fn place(&self, shared: &Shared) -> usize {
        let chosen = self.item(shared);
        Self::items(shared).iter().position(|item| *item == chosen).unwrap_or(0)
    }

    /// The event under the cursor, and its cartridge.
    fn event(&self, shared: &Shared) -> Option<(usize, Event)> {
        let Item::Event(id) = &self.cursor else { return None };
        event_page::find(shared, id)
    }

    fn steer(&mut self, input: &Input, shared: &mut Shared) {
        if input.down() != 0 {
            let mut items = Self::items(shared);
            self.cursor = items.swap_remove(around(self.place(shared), input.down(), items.len()));
            let shown = match self.cursor {
                Item::Game(cartridge) => Some(cartridge),
                _ => self.event(shared).map(|(cartridge, _)| cartridge),
            };
            if let Some(cartridge) = shown {
                self.cartridge = cartridge;
                self.tab = Tab::OnePlayer;
                self.demo = None;
            }
            shared.out.play(Sfx::Move);
        } else if input.nudge() != 0 && self.item(shared) == Item::Game(self.cartridge) {
            self.turn_way(input.right(), shared);
        }
    }

    /// Goes to the next mode or tab, or the one before.
    fn turn_way(&mut self, by: i32, shared: &mut Shared) {
        let (stops, current) = (menu_tabs::stops(shared, self.cartridge), shared.setup(self.cartridge).mode);
        let is_here = |(tab, mode): &(Tab, Option<String>)| {
            *tab == self.tab && mode.as_ref().is_none_or(|mode| *mode == current)
        };
        let (tab, mode) = &stops[around(stops.iter().position(is_here).unwrap_or(0), by, stops.len())];
        let new_mode = mode.as_ref().filter(|&mode| *mode != current);
        if stops.len() > 1 && new_mode.is_none_or(|mode| game_options::set_mode(shared, self.cartridge, mode))
        {
            self.tab = *tab;
            self.demo.take_if(|_| mode.is_some());
            shared.out.play(Sfx::Move);
        }
    }

    /// What Start would begin.
    fn setup(&self, shared: &Shared) -> Setup {
        shared.setup(self.cartridge).for_players(self.tab.players())
    }

    /// Opens what the lit tab leads to, and leaves the first tab lit for the way back.
    fn open_tab(&mut self, shared: &mut Shared) -> Option<Next> {
        let (cartridge, mode) = (self.cartridge, shared.setup(self.cartridge).mode);
        shared.out.play(Sfx::Choose);
        Some(match std::mem::replace(&mut self.tab, Tab::OnePlayer) {
            Tab::Practice => Next::push(PracticeMenu::new(shared, cartridge, &mode)?),
            Tab::Scores => {
                let tables = standings::tables_of(shared, cartridge);
                let table = tables.iter().find(|table| table.mode == mode).or(tables.first())?;
                Next::push(Browse::new(shared, cartridge, Sheet::Table(table.clone(), Column::AllTime)))
            }
            Tab::GoOn => Next::push(GoOn::new(shared, cartridge)),
            Tab::OnePlayer | Tab::TwoPlayers => Next::Stay,
        })
    }

    fn choose(&mut self, entrants: Entrants, shared: &mut Shared) -> Next {
        match self.item(shared) {
            Item::Game(_) if self.tab.about().is_some() => self.open_tab(shared).unwrap_or(Next::Stay),
            Item::Game(cartridge) => buy_game(shared, cartridge, entrants).map_or(Next::Stay, Next::Push),
            Item::Event(id) => {
                let seat = if let Entrants::One(seat) = entrants { seat } else { 1 };
                enter_event(shared, &id, seat).map_or(Next::Stay, Next::Push)
            }
            Item::Options => Next::push(options::options()),
            Item::Account => account::open(shared),
            Item::SwitchOff => {
                shared.out.switch_off();
                Next::Stay
            }
        }
    }

    fn run_preview(&mut self, shared: &mut Shared) -> Result<(), Breakdown> {
        if self.demo.as_ref().is_none_or(Demo::is_over) && !shared.cartridges[self.cartridge].broken {
            let mode =
                self.event(shared).map_or_else(|| shared.setup(self.cartridge).mode, |(_, event)| event.mode);
            self.demo = Some(Demo::in_the_thick(shared, self.cartridge, &mode, self.tab.players())?);
        }
        self.demo.as_mut().map(Demo::step).transpose().map(drop)
    }

    fn standing(&self, shared: &Shared) -> Option<String> {
        match self.event(shared) {
            Some((_, event)) => Some(event_page::tries(shared, &event)),
            None => standing(shared, self.cartridge, &self.setup(shared)),
        }
    }

    fn draw_items(&self, shared: &Shared, screen: &mut Screen) {
        let (items, cursor) = (Self::items(shared), self.place(shared));
        let first = cursor.saturating_sub(VISIBLE_ITEMS / 2).min(items.len().saturating_sub(VISIBLE_ITEMS));
        for (row, (place, item)) in (0..).zip(items.iter().enumerate().skip(first).take(VISIBLE_ITEMS)) {
            let name;
            let (label, ink) = match item {
                Item::Event(id) => {
                    name = event_page::find(shared, id).map(|(_, event)| widgets::fitted(&event.name, 17));
                    (name.as_deref().unwrap_or_default(), GLOW)
                }
                Item::Game(cartridge) => (shared.info(*cartridge).title.as_str(), Ink::YELLOW),
                Item::Options => ("OPTIONS", Ink::CYAN),
                Item::Account if shared.account().is_some() => ("ACCOUNT", Ink::CYAN),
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

    fn draw_way_for_two(&self, shared: &Shared, screen: &mut Screen) {
        let (info, legend) = (shared.info(self.cartridge), shared.legend());
        if self.tab == Tab::OnePlayer && info.seating_in(&self.setup(shared).mode) != Seating::Alone {
            let way = legend.start2.as_deref().unwrap_or("← →");
            widgets::hints_at(screen, (WIDTH / 2 + 6, widgets::FOOT).into(), 18, &[(Some(way), "FOR TWO")]);
        }
    }

    fn draw_tab(&self, shared: &Shared, age: u32, screen: &mut Screen) {
        if let Some((start_does, about)) = self.tab.about() {
            screen.text(
                (LEFT, 154),
                Pen::new(Font::Bold, Ink::WHITE),
                format_args!("← {} →", self.tab.label()),
            );
            widgets::paragraph(screen, 172, 2, Ink::CYAN, about);
            return widgets::invite(shared, start_does, 0, age, screen);
        }
        self.draw_details(shared, screen);
        let credits = credits_for(self.tab.players(), self.cartridge, &self.setup(shared).mode, shared);
        widgets::invite(shared, "PLAY", credits, age, screen);
        self.draw_way_for_two(shared, screen);
    }

    fn draw_details(&self, shared: &Shared, screen: &mut Screen) {
        let (rom, setup) = (&shared.cartridges[self.cartridge].rom, self.setup(shared));
        let (info, mode, table) = (rom.info(), &setup.mode, TableId::of(rom, &setup));
        if shared.modes(self.cartridge).count() > 1 {
            screen.text((LEFT, 154), Pen::new(Font::Bold, Ink::WHITE), format_args!("← {mode} →"));
        }
        if let Some(best) = standings::all_time(shared, self.cartridge, &table).first() {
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
        let controls = panel_page::controls(shared, self.cartridge, mode);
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

fn draw_event(shared: &Shared, cartridge: usize, event: &Event, screen: &mut Screen) {
    let time = format!("{} TO GO", event_page::clock(event.seconds_left));
    screen.text((LEFT, 154), Pen::new(Font::Bold, Ink::WHITE), time);
    if let Some(best) = shared.site.event_table(&event.exact_id).first() {
        let pen = Pen::new(Font::Normal, Ink::YELLOW).right();
        screen.text((RIGHT, 154), pen, format_args!("TO BEAT {} {:.3}", best.score, best.initials));
    }
    screen.caption(167, Font::Normal, GLOW, widgets::fitted(&event.name, widgets::COLUMNS));
    widgets::paragraph(screen, 178, 2, Ink::CYAN, &event_page::rules(shared, cartridge, event));
}

/// Who is signed in, and whether the next game counts on the site.
fn standing(shared: &Shared, cartridge: usize, setup: &Setup) -> Option<String> {
    shared.server()?;
    let name = shared.account().map(|account| account.name.as_str());
    let line = match (name, shared.cartridges[cartridge].rom.unranked_because(setup)) {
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

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        if input.backs_out() {
            return Next::Back;
        }
        // The service menu may have taken the game off since.
        if self.item(shared) == Item::Game(self.cartridge) && !shared.is_on_offer(self.cartridge) {
            *self = Self::new(shared.on_offer().next().unwrap_or(0));
        }
        if input.chooses() || input.any_start() {
            let entrants = if input.chooses() && self.tab.players() == 1 {
                Entrants::One(input.chooser())
            } else {
                Entrants::Two
            };
            return self.choose(entrants, shared);
        }
        self.steer(input, shared);
        self.run_preview(shared).map_or_else(|breakdown| breakdown.show(shared), |()| Next::Stay)
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        self.picture.calm = screen.calm;
        self.picture.clear();
        if let Some(demo) = &mut self.demo {
            demo.draw(&mut self.picture)?;
        } else if shared.cartridges[self.cartridge].broken {
            self.picture.caption(110, Font::Large, Ink::RED, "ROM ERROR");
        }
        widgets::border(screen, age);
        match self.item(shared) {
            Item::Game(cartridge) => menu_tabs::draw(shared, cartridge, self.tab, screen),
            _ => screen.caption(12, Font::Bold, Ink::WHITE, "CHOOSE YOUR GAME"),
        }
        screen.outline(PREVIEW.inset(-2), 1, Ink::GREY);
        self.draw_items(shared, screen);
        let (legend, event) = (shared.legend(), self.event(shared));
        let about = match self.item(shared) {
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
                    draw_event(shared, *cartridge, event, screen);
                    widgets::invite(shared, "PLAY", 1, age, screen);
                }
                None => self.draw_tab(shared, age, screen),
            },
        }
        if self.tab.about().is_none() {
            screen.caption(198, Font::Normal, Ink::YELLOW, self.standing(shared).unwrap_or_default());
        }
        widgets::footer(shared, widgets::back_key(&legend).map(|key| (key, "BACK")), screen);
        preview::draw(&self.picture, PREVIEW.corner(), screen);
        draw_byline(shared.info(self.cartridge), screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn game(&self, shared: &Shared) -> Option<(usize, String)> {
        let event = self.event(shared).map(|(cartridge, event)| (cartridge, event.mode));
        event.or_else(|| Some((self.cartridge, shared.setup(self.cartridge).mode)))
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        status["cartridge"] = shared.info(self.cartridge).id.as_str().into();
        status["mode"] = shared.setup(self.cartridge).mode.into();
        status["byline"] = byline(shared.info(self.cartridge)).into();
        status["event"] = self.event(shared).map(|(_, event)| event.id).into();
        status["players"] = self.tab.players().into();
        status["tab"] = self.tab.label().into();
        status["rules"] =
            TableId::of(&shared.cartridges[self.cartridge].rom, &self.setup(shared)).rules_in_words().into();
        status["standing"] = self.standing(shared).into();
    }
}
