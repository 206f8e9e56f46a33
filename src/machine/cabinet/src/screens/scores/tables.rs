//! Every table of a cartridge, with a cursor: choosing a row plays its game.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_store::TableId;

use crate::context::standings::Standing;
use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::nav::route::{TableView, Wanted};
use crate::nav::{Kind, Next, Route, Scene};
use crate::ui::input::Input;
use crate::ui::score_card::{self, Column, Marks};
use crate::ui::widgets::{self, FOOT, GLOW};
use crate::ui::{event_card, list};

const IDLE_FRAMES: u32 = 60 * SECOND;

/// A table's key or an event's id, and its title.
fn name_of(view: &TableView) -> (String, &'static str) {
    match view {
        TableView::Table(table, column) => (table.key(), column.title()),
        TableView::Event(event) => (event.exact_id.clone(), "EVENT"),
    }
}

pub struct TablesScreen {
    cartridge: usize,
    /// What left and right go round. Never empty.
    views: Vec<TableView>,
    view: usize,
    row: usize,
}

/// Today's, all time's and the world's of each table, and then the open events.
fn views_of(context: &Context, cartridge: usize) -> Vec<TableView> {
    let (mut views, mut of_the_site) = (Vec::new(), Vec::new());
    for local in context.standings().tables_of(cartridge) {
        let world = context.standings().on_the_site(cartridge, &local).filter(|it| !of_the_site.contains(it));
        views.extend([Column::Today, Column::AllTime].map(|column| TableView::Table(local.clone(), column)));
        views.extend(world.clone().map(|world| TableView::Table(world, Column::World)));
        of_the_site.extend(world);
    }
    let events = context.open_events().playable().filter(|&(its, _)| its == cartridge);
    views.extend(events.map(|(_, event)| TableView::Event(event.into())));
    views
}

impl TablesScreen {
    /// With the cursor at the head of the `first` view.
    pub fn new(context: &mut Context, cartridge: usize, first: TableView, game: Option<&str>) -> Self {
        let mut views = views_of(context, cartridge);
        let place_in = |views: &[TableView]| views.iter().position(|view| name_of(view) == name_of(&first));
        match &first {
            _ if place_in(&views).is_some() => {}
            TableView::Table(table, Column::Today | Column::AllTime) => {
                views.extend(
                    [Column::Today, Column::AllTime].map(|column| TableView::Table(table.clone(), column)),
                );
            }
            other => views.push(other.clone()),
        }
        let view = place_in(&views).unwrap_or(0);
        let screen = Self { cartridge, views, view, row: 0 };
        screen.refresh(context);
        match game {
            Some(replay) => screen.at_game(context, replay),
            None => screen,
        }
    }

    /// Moves the cursor to a game, if it is on all time's view or on today's beside it.
    fn at_game(mut self, context: &Context, replay: &str) -> Self {
        let all_time = self.view;
        for view in [all_time, all_time.saturating_sub(1)] {
            if let Some(row) = self.rows_of(view, context).iter().position(|row| row.is_from(replay)) {
                self.view = view;
                self.row = row;
                break;
            }
        }
        self
    }

    /// The site's table that shows, if one does.
    fn world(&self) -> Option<&TableId> {
        match &self.views[self.view] {
            TableView::Table(table, Column::World) => Some(table),
            TableView::Table(..) | TableView::Event(_) => None,
        }
    }

    fn refresh(&self, context: &mut Context) {
        if let (Some(table), Some(server)) = (self.world(), context.ledger.server().cloned()) {
            context.site.fetch_top_ten(&server, table.clone());
        }
    }

    fn rows_of(&self, view: usize, context: &Context) -> Vec<Standing> {
        match &self.views[view] {
            TableView::Table(table, Column::Today) => context.standings().today(table),
            TableView::Table(table, Column::AllTime) => context.standings().all_time(self.cartridge, table),
            TableView::Table(table, Column::World) => context.standings().world(table).unwrap_or_default(),
            TableView::Event(event) => context.standings().of_event(event),
        }
    }

    fn chosen(&self, context: &Context) -> Option<Standing> {
        self.rows_of(self.view, context).into_iter().nth(self.row)
    }

    fn invitation(&self, context: &Context) -> String {
        let missing = self.world().filter(|table| context.site.top_ten(table).is_none());
        match (self.chosen(context), missing) {
            (Some(row), _) if row.is_the_pilots() => "WATCH THE CPU PLAY".into(),
            (Some(row), _) => format!("WATCH THE GAME OF {}", row.initials),
            (None, None) => "NO SCORES YET".into(),
            (None, Some(table)) if context.site.is_fetching(table) => "CONNECTING...".into(),
            (None, Some(_)) => "THE SITE DID NOT ANSWER".into(),
        }
    }
}

impl Scene for TablesScreen {
    fn kind(&self) -> Kind {
        Kind::Tables
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        if input.backs_out() {
            return Next::DONE;
        }
        let tapped = score_card::tapped(input);
        if let Some((row, is_on_the_right)) = tapped {
            self.row = row;
            // Today's and all time's stand side by side, on the screen and among the views.
            match &self.views[self.view] {
                TableView::Table(_, Column::Today) if is_on_the_right => self.view += 1,
                TableView::Table(_, Column::AllTime) if !is_on_the_right => {
                    self.view = self.view.saturating_sub(1)
                }
                _ => {}
            }
        }
        if input.chooses() || input.any_start() || tapped.is_some() {
            let chosen = self.chosen(context);
            context.feedback.play(if chosen.is_some() { Sfx::Choose } else { Sfx::Refuse });
            return chosen.map_or(Next::Stay, |row| {
                Next::Push(Route::Loading { cartridge: self.cartridge, wanted: Wanted::Watch(row) })
            });
        }
        if input.nudge() != 0 {
            self.view = list::around(self.view, input.right(), self.views.len());
            self.refresh(context);
            context.feedback.play(Sfx::Move);
        }
        let count = self.rows_of(self.view, context).len();
        self.row = self.row.min(count.saturating_sub(1));
        if input.down() != 0 {
            self.row = list::around(self.row, input.down(), count);
            context.feedback.play(Sfx::Move);
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        let marks = |column| Marks { cursor: Some((column, self.row)), ..Marks::default() };
        // The rows are there at once.
        let (cartridge, frame) = (self.cartridge, age.saturating_add(SECOND));
        match &self.views[self.view] {
            TableView::Event(event) => {
                event_card::draw(context, cartridge, event, marks(Column::World), frame, screen)
            }
            TableView::Table(table, Column::World) => {
                score_card::draw_world(context, cartridge, table, marks(Column::World), frame, screen)
            }
            TableView::Table(table, column) => {
                score_card::draw_local(context, cartridge, table, marks(*column), frame, screen)
            }
        }
        let ink = if self.chosen(context).is_some() { GLOW } else { Ink::GREY };
        screen.caption(192, Font::Bold, ink, self.invitation(context));
        let legend = context.legend();
        widgets::hints(screen, FOOT - 12, &[(Some("↑ ↓"), "SCORE"), (Some("← →"), "TABLE")]);
        widgets::hints(
            screen,
            FOOT,
            &[(legend.start.as_deref(), "WATCH"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let ((table, column), chosen) = (name_of(&self.views[self.view]), self.chosen(context));
        status["table"] = table.into();
        status["column"] = column.into();
        status["initials"] = chosen.as_ref().map(|row| row.initials.as_str()).into();
        status["score"] = chosen.map(|row| row.score).into();
    }
}
