//! The menu. Left and right choose the game; up and down choose how to play it.

use upright_board::{Font, Ink, SECOND, Screen, Seating, Status};

use super::pages::{self, MenuPage};
use super::rows::{self, MenuRow};
use super::shown::Shown;
use super::view::{self, Target};
use super::ways::{Company, Ways};
use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::game::demo::Demo;
use crate::game::order::Order;
use crate::nav::route::{OptionsPage, TableView};
use crate::nav::{Answer, Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::list;
use crate::ui::preview::Preview;
use crate::ui::score_card::Column;

const IDLE_FRAMES: u32 = 30 * SECOND;

pub struct Menu {
    /// Neither this nor the row is a place in a list, since events and saved games come and go.
    page: MenuPage,
    /// With none, or one that the page lacks, the first row that starts a game is marked.
    row: Option<MenuRow>,
    /// The game to show if the page goes away.
    cartridge: usize,
    preview: Preview,
    /// What the preview shows: cartridge, mode and players.
    previewed: Option<(usize, String, u8)>,
    demo: Option<Demo>,
    has_asked_for_the_sites_games: bool,
}

impl Menu {
    pub fn new(cartridge: usize, event: Option<String>) -> Self {
        let page = event.map_or(MenuPage::Game(cartridge), MenuPage::Event);
        Self {
            page,
            row: None,
            cartridge,
            preview: Preview::new(&view::INKS),
            previewed: None,
            demo: None,
            has_asked_for_the_sites_games: false,
        }
    }

    /// The menu as it stands. A link may name an event that the site has yet to tell of, so its page is not given up.
    fn shown(&self, context: &Context) -> Shown {
        let pages = pages::all(context);
        let place_of = |wanted: &MenuPage| pages.iter().position(|page| page == wanted);
        let first_game = || pages.iter().position(|page| matches!(page, MenuPage::Game(_)));
        let page = place_of(&self.page)
            .or(place_of(&MenuPage::Game(self.cartridge)))
            .or_else(first_game)
            .unwrap_or(0);
        let offer = pages[page].offer(context).expect("the page is among those on offer");
        let rows = rows::of(&pages[page], offer.cartridge, context);
        let marked = rows.iter().position(|row| Some(row) == self.row.as_ref());
        let row = marked.or(rows.iter().position(MenuRow::starts_a_game)).unwrap_or(0);
        Shown { pages, page, offer, rows, row }
    }

    fn turn_page(&mut self, shown: &Shown, by: i32, context: &mut Context) {
        if shown.pages.len() > 1 {
            self.page = shown.pages[list::around(shown.page, by, shown.pages.len())].clone();
            self.cartridge = self.page.offer(context).map_or(self.cartridge, |offer| offer.cartridge);
            self.row = None;
            context.feedback.play(Sfx::Move);
        }
    }

    fn choose(shown: &Shown, seat: u8, context: &mut Context) -> Next {
        let (cartridge, mode) = (shown.offer.cartridge, shown.offer.mode.clone());
        let order = match (shown.marked(), &shown.offer.event) {
            (MenuRow::Play(way), _) => Some(way.order(context, cartridge, seat)),
            (MenuRow::Enter, Some(event)) => Some(Order::for_event(context, &event.exact_id, seat)),
            (MenuRow::Enter, None) => Some(Order::for_daily(context, seat)),
            _ => None,
        };
        if let Some(order) = order {
            return Route::for_order(order, &mut context.feedback).map_or(Next::Stay, Next::Push);
        }
        context.feedback.play(Sfx::Choose);
        Next::Push(match shown.marked() {
            MenuRow::Resume => Route::ResumeMenu { cartridge },
            MenuRow::Online => Route::OnlineMenu { cartridge },
            MenuRow::MoreModes => Route::MoreModes { cartridge },
            MenuRow::Practice => Route::PracticeMenu { cartridge, mode },
            MenuRow::Scores => Route::Tables { cartridge, first: first_table(shown, context), game: None },
            MenuRow::HowToPlay => Route::HowToPlay { cartridge, mode },
            MenuRow::MoreGames => Route::MoreGames,
            MenuRow::Options => OptionsPage::Main.into(),
            MenuRow::Account => Route::Account,
            MenuRow::SwitchOff | MenuRow::Play(_) | MenuRow::Enter => {
                context.feedback.switch_off();
                return Next::Stay;
            }
        })
    }

    /// The two-player Start begins the marked game for two, or else the best one.
    fn start_for_two(shown: &Shown, context: &mut Context) -> Next {
        let (cartridge, ways) = (shown.offer.cartridge, Ways::of(context.catalogue(), shown.offer.cartridge));
        let order = match (shown.marked(), ways.best_for_two(context.panel.seats_two())) {
            // A try is for one, who may sit in the second seat.
            _ if !matches!(shown.page(), MenuPage::Game(_)) => return Self::choose(shown, 1, context),
            (MenuRow::Play(way), _) if way.company != Company::Alone => way.order(context, cartridge, 0),
            (_, Some(way)) => way.order(context, cartridge, 0),
            (_, None) => Err(format!("{} IS FOR ONE PLAYER", shown.offer.name).into()),
        };
        Route::for_order(order, &mut context.feedback).map_or(Next::Stay, Next::Push)
    }

    fn run_preview(&mut self, context: &mut Context) -> Result<(), Breakdown> {
        let shown = self.shown(context);
        let (cartridge, setup, library) = (shown.offer.cartridge, shown.setup(context), &context.library);
        let is_together = library.info(cartridge).seating_in(&setup.mode) == Seating::Together;
        let wanted = (cartridge, setup.mode, if is_together { setup.players } else { 1 });
        if library.is_broken(cartridge) {
            (self.demo, self.previewed) = (None, None);
            return Ok(());
        }
        if self.previewed.as_ref().is_none_or(|previewed| previewed.0 != cartridge) {
            let logo = library.info(cartridge).logo;
            let draw =
                |frame, page: &mut Screen| Demo::plain(library, cartridge, 1)?.draw_page(0, frame, page);
            self.preview.set_logo(logo, draw)?;
        }
        if self.previewed.as_ref() != Some(&wanted) || self.demo.as_ref().is_none_or(Demo::is_over) {
            self.demo = Some(Demo::showcase(library, cartridge, &wanted.1, wanted.2, context.seeds.fresh())?);
            self.previewed = Some(wanted);
            self.preview.choose_colors_anew();
        }
        self.demo.as_mut().map(Demo::step).transpose().map(drop)
    }
}

/// The table that SCORES opens on.
fn first_table(shown: &Shown, context: &Context) -> TableView {
    let (cartridge, table) = (shown.offer.cartridge, shown.table(context));
    match (shown.page(), &shown.offer.event) {
        (_, Some(event)) => TableView::Event(event.clone().into()),
        (MenuPage::Daily, _) => TableView::Table(table, Column::Today),
        _ => {
            let tables = context.standings().tables_of(cartridge);
            let first = tables.iter().find(|other| other.mode == table.mode).or(tables.first());
            TableView::Table(first.cloned().unwrap_or(table), Column::AllTime)
        }
    }
}

impl Scene for Menu {
    fn kind(&self) -> Kind {
        Kind::Menu
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let mut shown = self.shown(context);
        let is_at_a_file = context.library.rom(shown.offer.cartridge).hash().is_some();
        if is_at_a_file && !std::mem::replace(&mut self.has_asked_for_the_sites_games, true) {
            context.ask_for_the_sites_games();
        }
        match view::tapped(input, &shown) {
            Some(Target::Back) => return Next::BACK,
            Some(Target::Turn(by)) => self.turn_page(&shown, by, context),
            Some(Target::Scroll(row)) => self.row = Some(shown.rows[row].clone()),
            Some(Target::Row(row)) => {
                shown.row = row;
                self.row = Some(shown.marked().clone());
                return Self::choose(&shown, 0, context);
            }
            None if input.backs_out() => return Next::BACK,
            None if input.chooses() => return Self::choose(&shown, input.chooser(), context),
            None if input.any_start() => return Self::start_for_two(&shown, context),
            None if input.down() != 0 => {
                self.row = Some(shown.rows[list::around(shown.row, input.down(), shown.rows.len())].clone());
                context.feedback.play(Sfx::Move);
            }
            None if input.nudge() != 0 => self.turn_page(&shown, input.right(), context),
            None => {}
        }
        self.run_preview(context).map_or_else(Next::Fail, |()| Next::Stay)
    }

    /// After another screen, Start plays again.
    fn answer(&mut self, _: Answer, _: &mut Context) -> Next {
        self.row.take_if(|row| !row.starts_a_game());
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let shown = self.shown(context);
        let is_previewed =
            self.previewed.as_ref().is_some_and(|previewed| previewed.0 == shown.offer.cartridge);
        let game = self.preview.blank_game(screen.calm);
        match &mut self.demo {
            Some(demo) if is_previewed => demo.draw(game)?,
            _ if context.library.is_broken(shown.offer.cartridge) => {
                game.caption(110, Font::Large, Ink::RED, "ROM ERROR")
            }
            _ => {}
        }
        self.preview.draw_game(view::PREVIEW, screen);
        let is_a_game = matches!(shown.page(), MenuPage::Game(_));
        if !(is_a_game && is_previewed && self.preview.draw_logo(view::LOGO.centre(), screen)) {
            view::draw_name(&shown, context, screen);
        }
        view::draw(&shown, context, age, screen);
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn game(&self, context: &Context) -> Option<(usize, String)> {
        let shown = self.shown(context);
        Some((shown.offer.cartridge, shown.setup(context).mode))
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let shown = self.shown(context);
        let (info, setup) = (context.library.info(shown.offer.cartridge), shown.setup(context));
        status["cartridge"] = info.id.as_str().into();
        status["byline"] = upright_rack::byline(info).into();
        status["event"] = shown.offer.event.as_ref().map(|event| event.id.as_str()).into();
        status["players"] = setup.players.into();
        status["mode"] = setup.mode.into();
        status["tab"] = shown.marked().label(&context.ledger).into();
        status["rules"] = shown.table(context).rules_in_words().into();
        status["standing"] = shown.standing(context).into();
    }
}
