//! A screen of rows: up and down choose one, left and right change it.

use upright_board::{SECOND, Screen, Status, WIDTH};

use super::route::Route;
use super::row::{Action, Deed, Row};
use super::scene::{Answer, Kind, Next, Scene};
use crate::context::{Context, Sfx};
use crate::game::breakdown::Breakdown;
use crate::ui::input::Input;
use crate::ui::list;
use crate::ui::widgets::{self, RIGHT};

const IDLE_FRAMES: u32 = 120 * SECOND;

type Rows = Box<dyn Fn(&Context) -> Vec<Row>>;

pub struct ListScreen {
    kind: Kind,
    title: String,
    /// Asked every frame, so that the rows are never out of date.
    rows: Rows,
    cursor: usize,
    /// If there is one, the list is drawn over it on a small plate.
    backdrop: Option<fn(&mut Screen)>,
    /// What to do if the screen above answers yes.
    unconfirmed: Option<Deed>,
}

impl ListScreen {
    /// A last row, BACK, is added to `rows`.
    pub fn new(kind: Kind, title: &str, rows: impl Fn(&Context) -> Vec<Row> + 'static) -> Self {
        Self { kind, title: title.into(), rows: Box::new(rows), cursor: 0, backdrop: None, unconfirmed: None }
    }

    /// ARE YOU SURE? It opens on BACK, so that a second press does no harm.
    pub fn confirming(yes: String) -> Self {
        let rows = move |_: &Context| {
            vec![Row::choose(&yes, |_| Next::Return(Answer::Yes)).help("THIS CANNOT BE UNDONE")]
        };
        Self { cursor: 1, ..Self::new(Kind::Confirm, "ARE YOU SURE?", rows) }
    }

    /// For a few rows that are set against a picture.
    pub fn over(self, backdrop: fn(&mut Screen)) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    fn rows(&mut self, context: &Context) -> Vec<Row> {
        let mut rows = (self.rows)(context);
        rows.push(Row::choose("BACK", |_| Next::BACK));
        self.cursor = self.cursor.min(rows.len() - 1);
        rows
    }
}

impl Scene for ListScreen {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn step(&mut self, input: &Input, context: &mut Context) -> Next {
        let mut rows = self.rows(context);
        if input.backs_out() {
            return Next::BACK;
        }
        if input.down() != 0 {
            self.cursor = list::around(self.cursor, input.down(), rows.len());
            context.feedback.play(Sfx::Move);
            return Next::Stay;
        }
        let (tapped, right_arrow) = match self.backdrop {
            Some(_) => (list::tapped_on_a_plate(input, rows.len()), WIDTH / 2 + 76),
            None => (list::tapped(input, self.cursor, rows.len()), RIGHT - 13),
        };
        let (was_marked, is_tapped) = (
            tapped.as_ref().is_some_and(|tapped| tapped.row == self.cursor),
            tapped.as_ref().is_some_and(|tapped| tapped.is_in_sight),
        );
        self.cursor = tapped.map_or(self.cursor, |tapped| tapped.row);
        let chooses = input.chooses() || is_tapped;
        let action = rows.swap_remove(self.cursor).action;
        let pushes = match action {
            // A value shows its arrows once its row is marked, so the first tap only marks it.
            _ if is_tapped && !was_marked => 0,
            _ if is_tapped && input.tap.is_some_and(|tap| (WIDTH / 2..right_arrow).contains(&tap.x)) => -1,
            _ if chooses => 1,
            Action::Count(_) => i64::from(input.right()) * 10_i64.pow((input.steady / (2 * SECOND)).min(4)),
            _ => input.nudge().into(),
        };
        match action {
            Action::Turn(adjust) | Action::Count(adjust) if pushes != 0 => {
                adjust(context, pushes);
                context.feedback.play(Sfx::Move);
                Next::Stay
            }
            Action::Choose(choose) if chooses => {
                context.feedback.play(Sfx::Choose);
                choose(context)
            }
            Action::Confirm(yes, deed) if chooses => {
                context.feedback.play(Sfx::Choose);
                self.unconfirmed = Some(deed);
                Next::Push(Route::Confirm(yes))
            }
            _ => Next::Stay,
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) -> Next {
        match (answer, self.unconfirmed.take()) {
            (Answer::Yes, Some(deed)) => deed(context),
            // The player opened the list to sign in, and has no more use for it.
            (Answer::SignedIn, _) => return Next::DONE,
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, context: &Context, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let rows = self.rows(context);
        let lines: Vec<_> = rows.iter().map(Row::line).collect();
        if let Some(backdrop) = self.backdrop {
            backdrop(screen);
            list::draw_on_a_plate(&self.title, &lines, self.cursor, screen);
        } else {
            widgets::border(screen, age);
            list::draw(&self.title, &lines, self.cursor, &context.legend(), screen);
        }
        Ok(())
    }

    fn idle_timeout(&self, _: &Context) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, context: &Context, status: &mut Status) {
        let row = self.rows(context).swap_remove(self.cursor);
        status["row"] = row.label.into();
        status["value"] = row.value.into();
    }
}
