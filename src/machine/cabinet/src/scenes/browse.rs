//! Every table of a cartridge, with a cursor: choosing a row plays its game.

use upright_board::{Font, Ink, SECOND, Screen, Status};
use upright_protocol::Event;
use upright_store::TableId;

use super::event_page;
use super::loading::Loading;
use super::score_page::{self, Column, Marks};
use crate::input::Input;
use crate::list::around;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::standings::{self, Standing};
use crate::widgets::{self, FOOT, GLOW};

const IDLE_FRAMES: u32 = 60 * SECOND;

/// One list of ten.
#[derive(Clone)]
pub enum Sheet {
    Table(TableId, Column),
    Event(Box<Event>),
}

impl Sheet {
    /// Its table's key or its event's id, and its title.
    fn name(&self) -> (String, &'static str) {
        match self {
            Self::Table(table, column) => (table.key(), column.title()),
            Self::Event(event) => (event.exact_id.clone(), "EVENT"),
        }
    }
}

pub struct Browse {
    cartridge: usize,
    /// What left and right go round. Never empty.
    sheets: Vec<Sheet>,
    sheet: usize,
    row: usize,
}

/// Today's, all time's and the world's of each table, and then the open events.
fn sheets_of(shared: &Shared, cartridge: usize) -> Vec<Sheet> {
    let (mut sheets, mut of_the_site) = (Vec::new(), Vec::new());
    for local in standings::tables_of(shared, cartridge) {
        let world = standings::on_the_site(shared, cartridge, &local).filter(|it| !of_the_site.contains(it));
        sheets.extend([Column::Today, Column::AllTime].map(|column| Sheet::Table(local.clone(), column)));
        sheets.extend(world.clone().map(|world| Sheet::Table(world, Column::World)));
        of_the_site.extend(world);
    }
    let events = event_page::playable(shared).filter(|&(its, _)| its == cartridge);
    sheets.extend(events.map(|(_, event)| Sheet::Event(event.into())));
    sheets
}

impl Browse {
    /// With the cursor at the head of the `first` sheet.
    pub fn new(shared: &mut Shared, cartridge: usize, first: Sheet) -> Self {
        let mut sheets = sheets_of(shared, cartridge);
        let sheet = sheets.iter().position(|sheet| sheet.name() == first.name()).unwrap_or(sheets.len());
        sheets.extend((sheet == sheets.len()).then_some(first));
        let browse = Self { cartridge, sheets, sheet, row: 0 };
        browse.refresh(shared);
        browse
    }

    /// Moves the cursor to a game, if it is on all time's sheet or on today's beside it.
    pub fn at_game(mut self, shared: &Shared, replay: &str) -> Self {
        let all_time = self.sheet;
        for sheet in [all_time, all_time.saturating_sub(1)] {
            if let Some(row) = self.rows_of(sheet, shared).iter().position(|row| row.is_from(replay)) {
                self.sheet = sheet;
                self.row = row;
                break;
            }
        }
        self
    }

    /// The site's table that shows, if one does.
    fn world(&self) -> Option<&TableId> {
        match &self.sheets[self.sheet] {
            Sheet::Table(table, Column::World) => Some(table),
            Sheet::Table(..) | Sheet::Event(_) => None,
        }
    }

    fn refresh(&self, shared: &mut Shared) {
        if let (Some(table), Some(server)) = (self.world(), shared.server().cloned()) {
            shared.site.fetch_top_ten(&server, table.clone());
        }
    }

    fn rows_of(&self, sheet: usize, shared: &Shared) -> Vec<Standing> {
        match &self.sheets[sheet] {
            Sheet::Table(table, Column::Today) => standings::today(shared, table),
            Sheet::Table(table, Column::AllTime) => standings::all_time(shared, self.cartridge, table),
            Sheet::Table(table, Column::World) => standings::world(shared, table).unwrap_or_default(),
            Sheet::Event(event) => standings::of_event(shared, event),
        }
    }

    fn chosen(&self, shared: &Shared) -> Option<Standing> {
        self.rows_of(self.sheet, shared).into_iter().nth(self.row)
    }

    fn invitation(&self, shared: &Shared) -> String {
        let missing = self.world().filter(|table| shared.site.top_ten(table).is_none());
        match (self.chosen(shared), missing) {
            (Some(row), _) if row.is_the_pilots() => "WATCH THE MACHINE'S OWN PILOT".into(),
            (Some(row), _) => format!("WATCH {} SCORE {}", row.initials, row.score),
            (None, None) => "NO SCORES YET".into(),
            (None, Some(table)) if shared.site.is_fetching(table) => "ASKING THE SITE...".into(),
            (None, Some(_)) => "THE SITE DID NOT ANSWER".into(),
        }
    }
}

impl Scene for Browse {
    fn kind(&self) -> Kind {
        Kind::Tables
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        if input.backs_out() {
            return Next::Close;
        }
        if input.chooses() || input.any_start() {
            let chosen = self.chosen(shared);
            shared.out.play(if chosen.is_some() { Sfx::Choose } else { Sfx::Refuse });
            return chosen.map_or(Next::Stay, |row| Next::push(Loading::to_watch(self.cartridge, row)));
        }
        if input.nudge() != 0 {
            self.sheet = around(self.sheet, input.right(), self.sheets.len());
            self.refresh(shared);
            shared.out.play(Sfx::Move);
        }
        let count = self.rows_of(self.sheet, shared).len();
        self.row = self.row.min(count.saturating_sub(1));
        if input.down() != 0 {
            self.row = around(self.row, input.down(), count);
            shared.out.play(Sfx::Move);
        }
        Next::Stay
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        widgets::border(screen, age);
        let marks = |column| Marks { cursor: Some((column, self.row)), ..Marks::default() };
        // The rows are there at once.
        let (cartridge, frame) = (self.cartridge, age.saturating_add(SECOND));
        match &self.sheets[self.sheet] {
            Sheet::Event(event) => {
                event_page::draw(shared, cartridge, event, marks(Column::World), frame, screen)
            }
            Sheet::Table(table, Column::World) => {
                score_page::draw_world(shared, cartridge, table, marks(Column::World), frame, screen)
            }
            Sheet::Table(table, column) => {
                score_page::draw_local(shared, cartridge, table, marks(*column), frame, screen)
            }
        }
        let ink = if self.chosen(shared).is_some() { GLOW } else { Ink::GREY };
        screen.caption(192, Font::Bold, ink, self.invitation(shared));
        let legend = shared.legend();
        widgets::hints(screen, FOOT - 12, &[(Some("↑ ↓"), "SCORE"), (Some("← →"), "TABLE")]);
        widgets::hints(
            screen,
            FOOT,
            &[(legend.start.as_deref(), "WATCH"), (widgets::back_key(&legend), "BACK")],
        );
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        let ((table, column), chosen) = (self.sheets[self.sheet].name(), self.chosen(shared));
        status["table"] = table.into();
        status["column"] = column.into();
        status["initials"] = chosen.as_ref().map(|row| row.initials.as_str()).into();
        status["score"] = chosen.map(|row| row.score).into();
    }
}
