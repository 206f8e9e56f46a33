//! A screen of rows that the stick works: up and down choose one, left and right change it.

use std::ops::Range;

use upright_board::{Font, Ink, Pen, Rect, SECOND, Screen, Status};
use upright_store::Settings;

use crate::input::Input;
use crate::scene::{Breakdown, Kind, Next, Scene};
use crate::shared::Shared;
use crate::sounds::Sfx;
use crate::widgets::{self, FOOT, GLOW, LEFT, RIGHT};

const VISIBLE_ROWS: usize = 12;
const ROW_HEIGHT: i32 = 12;
const TOP: i32 = 42;
const IDLE_FRAMES: u32 = 120 * SECOND;

type Adjust = Box<dyn Fn(&mut Shared, i64)>;
type Choose = Box<dyn Fn(&mut Shared) -> Next>;
type Rows = Box<dyn Fn(&Shared) -> Vec<Row>>;

enum Action {
    None,
    /// Takes −1 for a push left and 1 for right.
    Turn(Adjust),
    /// The same again and again while the stick is held, and in time with tens and hundreds.
    Count(Adjust),
    Choose(Choose),
}

pub struct Row {
    label: String,
    value: String,
    help: String,
    action: Action,
}

impl Row {
    /// A row that only shows something.
    pub fn fact(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), help: String::new(), action: Action::None }
    }

    /// A number.
    pub fn count(label: &str, value: impl ToString, adjust: impl Fn(&mut Shared, i64) + 'static) -> Self {
        Self { action: Action::Count(Box::new(adjust)), ..Self::fact(label, value) }
    }

    /// Something that goes round.
    pub fn turn(label: &str, value: impl ToString, adjust: impl Fn(&mut Shared, i64) + 'static) -> Self {
        Self { action: Action::Turn(Box::new(adjust)), ..Self::fact(label, value) }
    }

    /// A setting that is off or on.
    pub fn switch(label: &str, on: bool, flip: impl Fn(&mut Settings) + 'static) -> Self {
        Self::turn(label, if on { "ON" } else { "OFF" }, move |shared, _| shared.adjust(&flip))
    }

    /// A setting that goes round `choices`.
    pub fn choice<T: Clone + PartialEq + 'static>(
        label: &str,
        current: &T,
        choices: Vec<T>,
        name: impl Fn(&T) -> String,
        set: impl Fn(&mut Settings, T) + 'static,
    ) -> Self {
        let place = choices.iter().position(|choice| choice == current).unwrap_or(0);
        Self::turn(label, name(current), move |shared, by| {
            let chosen = choices[around(place, by as i32, choices.len())].clone();
            shared.adjust(|settings| set(settings, chosen));
        })
    }

    pub fn choose(label: &str, choose: impl Fn(&mut Shared) -> Next + 'static) -> Self {
        Self { action: Action::Choose(Box::new(choose)), ..Self::fact(label, "") }
    }

    /// A row that leads to another screen.
    pub fn opens<S: Scene + 'static>(label: &str, scene: impl Fn() -> S + 'static) -> Self {
        Self::choose(label, move |_| Next::push(scene())).showing("→".into())
    }

    pub fn showing(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }
}

/// `place` moved by `by` in a ring of `length`.
pub fn around(place: usize, by: i32, length: usize) -> usize {
    (place as i32 + by).rem_euclid(length.max(1) as i32) as usize
}

pub struct List {
    kind: Kind,
    title: String,
    /// Asked every frame, so that the rows always show what is so.
    rows: Rows,
    cursor: usize,
    /// What it is drawn over, on a small plate, in place of the whole screen.
    backdrop: Option<fn(&mut Screen)>,
}

impl List {
    /// A last row, BACK, is added to `rows`.
    pub fn new(kind: Kind, title: &str, rows: impl Fn(&Shared) -> Vec<Row> + 'static) -> Self {
        Self { kind, title: title.into(), rows: Box::new(rows), cursor: 0, backdrop: None }
    }

    /// Opens with the cursor on BACK, for a list whose other rows cannot be undone.
    pub fn wary(self) -> Self {
        Self { cursor: usize::MAX, ..self }
    }

    /// For a few rows that are set against a picture.
    pub fn over(self, backdrop: fn(&mut Screen)) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    fn draw_on_a_plate(&self, rows: &[Row], screen: &mut Screen) {
        let plate = Rect::around(Screen::BOUNDS.centre(), 194, ROW_HEIGHT * rows.len() as i32 + 28);
        screen.fill(plate, Ink::BLACK);
        screen.outline(plate, 1, Ink::WHITE);
        screen.palette[GLOW] = screen.palette[Ink::GREEN];
        screen.caption(plate.y + 7, Font::Bold, Ink::YELLOW, &self.title);
        for ((place, row), y) in rows.iter().enumerate().zip((plate.y + 23..).step_by(ROW_HEIGHT as usize)) {
            draw_row(screen, plate.x + 8..plate.right() - 8, y, row, place == self.cursor);
        }
    }

    fn rows(&mut self, shared: &Shared) -> Vec<Row> {
        let mut rows = (self.rows)(shared);
        rows.push(Row::choose("BACK", |_| Next::Back));
        self.cursor = self.cursor.min(rows.len() - 1);
        rows
    }
}

impl Scene for List {
    fn kind(&self) -> Kind {
        self.kind
    }

    fn step(&mut self, input: &Input, shared: &mut Shared) -> Next {
        let rows = self.rows(shared);
        if input.backs_out() {
            return Next::Back;
        }
        if input.down() != 0 {
            self.cursor = around(self.cursor, input.down(), rows.len());
            shared.out.play(Sfx::Move);
            return Next::Stay;
        }
        let action = &rows[self.cursor].action;
        let pushes = match action {
            _ if input.chooses() => 1,
            Action::Count(_) => i64::from(input.right()) * 10_i64.pow((input.steady / (2 * SECOND)).min(4)),
            _ => input.nudge().into(),
        };
        match action {
            Action::Turn(adjust) | Action::Count(adjust) if pushes != 0 => {
                adjust(shared, pushes);
                shared.out.play(Sfx::Move);
                Next::Stay
            }
            Action::Choose(choose) if input.chooses() => {
                shared.out.play(Sfx::Choose);
                choose(shared)
            }
            _ => Next::Stay,
        }
    }

    fn draw(&mut self, shared: &Shared, age: u32, screen: &mut Screen) -> Result<(), Breakdown> {
        let rows = self.rows(shared);
        if let Some(backdrop) = self.backdrop {
            backdrop(screen);
            self.draw_on_a_plate(&rows, screen);
            return Ok(());
        }
        widgets::border(screen, age);
        widgets::heading(screen, &self.title);
        let first = self.cursor.saturating_sub(VISIBLE_ROWS / 2).min(rows.len().saturating_sub(VISIBLE_ROWS));
        for (y, place) in (TOP..).step_by(ROW_HEIGHT as usize).zip(first..rows.len()).take(VISIBLE_ROWS) {
            draw_row(screen, LEFT..RIGHT, y, &rows[place], place == self.cursor);
        }
        let bottom = TOP + VISIBLE_ROWS as i32 * ROW_HEIGHT;
        if first > 0 {
            screen.caption(TOP - 9, Font::Small, GLOW, "↑ MORE ↑");
        }
        if first + VISIBLE_ROWS < rows.len() {
            screen.caption(bottom - 1, Font::Small, GLOW, "↓ MORE ↓");
        }
        screen.fill(Rect::new(LEFT, bottom + 6, RIGHT - LEFT, 1), Ink::SLATE);
        let (row, legend) = (&rows[self.cursor], shared.legend());
        widgets::paragraph(screen, bottom + 11, 2, Ink::GREEN, &row.help);
        let work = match row.action {
            Action::None => (None, ""),
            Action::Turn(_) | Action::Count(_) => (Some("← →"), "CHANGE"),
            Action::Choose(_) => (widgets::choose_key(&legend), "CHOOSE"),
        };
        widgets::hints(screen, FOOT, &[work, (widgets::back_key(&legend), "BACK")]);
        Ok(())
    }

    fn idle_timeout(&self, _: &Shared) -> Option<u32> {
        Some(IDLE_FRAMES)
    }

    fn describe(&mut self, shared: &Shared, status: &mut Status) {
        let row = self.rows(shared).swap_remove(self.cursor);
        status["row"] = row.label.into();
        status["value"] = row.value.into();
    }
}

fn draw_row(screen: &mut Screen, across: Range<i32>, y: i32, row: &Row, chosen: bool) {
    if chosen {
        screen.fill(
            Rect::new(across.start - 3, y - 2, across.end - across.start + 6, ROW_HEIGHT - 1),
            Ink::NAVY,
        );
    }
    let label = widgets::fitted(&row.label, 32);
    screen.text(
        (across.start + 2, y),
        Pen::new(Font::Normal, if chosen { Ink::WHITE } else { Ink::CYAN }),
        &label,
    );
    let value = widgets::fitted(&row.value, widgets::COLUMNS - 5 - label.chars().count());
    let right = |ink| Pen::new(Font::Normal, ink).right();
    screen.text((across.end - 10, y), right(if chosen { Ink::YELLOW } else { Ink::ORANGE }), &value);
    if chosen && matches!(row.action, Action::Turn(_) | Action::Count(_)) {
        screen.text((across.end - 14 - Font::Normal.width(value.chars().count()), y), right(GLOW), "←");
        screen.text((across.end - 1, y), right(GLOW), "→");
    }
}
