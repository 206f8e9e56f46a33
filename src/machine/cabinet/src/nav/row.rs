//! One row of a list: what it says, and what it does.

use upright_store::Settings;

use super::route::Route;
use super::scene::Next;
use crate::context::Context;
use crate::ui::list::{self, Line, Use};

type Adjust = Box<dyn Fn(&mut Context, i64)>;
pub type Deed = Box<dyn Fn(&mut Context)>;

pub enum Action {
    None,
    /// Takes −1 for a push left and 1 for right.
    Turn(Adjust),
    /// The same, but it repeats while the stick is held, in time by tens and hundreds.
    Count(Adjust),
    Choose(Box<dyn Fn(&mut Context) -> Next>),
    /// It is done only if the player then chooses the row with these words.
    Confirm(String, Deed),
}

pub struct Row {
    pub(super) label: String,
    pub(super) value: String,
    help: String,
    pub(super) action: Action,
}

impl Row {
    /// A row that only shows something.
    pub fn fact(label: &str, value: impl ToString) -> Self {
        Self { label: label.into(), value: value.to_string(), help: String::new(), action: Action::None }
    }

    /// A number.
    pub fn count(label: &str, value: impl ToString, adjust: impl Fn(&mut Context, i64) + 'static) -> Self {
        Self { action: Action::Count(Box::new(adjust)), ..Self::fact(label, value) }
    }

    /// A value that goes round.
    pub fn turn(label: &str, value: impl ToString, adjust: impl Fn(&mut Context, i64) + 'static) -> Self {
        Self { action: Action::Turn(Box::new(adjust)), ..Self::fact(label, value) }
    }

    /// A setting that is off or on.
    pub fn switch(label: &str, on: bool, flip: impl Fn(&mut Settings) + 'static) -> Self {
        Self::turn(label, if on { "ON" } else { "OFF" }, move |context, _| context.ledger.adjust(&flip))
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
        Self::turn(label, name(current), move |context, by| {
            let chosen = choices[list::around(place, by as i32, choices.len())].clone();
            context.ledger.adjust(|settings| set(settings, chosen));
        })
    }

    pub fn choose(label: &str, choose: impl Fn(&mut Context) -> Next + 'static) -> Self {
        Self { action: Action::Choose(Box::new(choose)), ..Self::fact(label, "") }
    }

    /// A row that leads to another page.
    pub fn opens(label: &str, page: impl Into<Route> + Clone + 'static) -> Self {
        Self::choose(label, move |_| Next::Push(page.clone().into())).showing("→".into())
    }

    /// A row that does what cannot be undone, once the player has chosen `yes`.
    pub fn confirms(label: &str, yes: String, deed: impl Fn(&mut Context) + 'static) -> Self {
        Self { action: Action::Confirm(yes, Box::new(deed)), ..Self::fact(label, "→") }
    }

    pub fn showing(self, value: String) -> Self {
        Self { value, ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub(super) fn line(&self) -> Line<'_> {
        let used_to = match self.action {
            Action::None => Use::Read,
            Action::Turn(_) | Action::Count(_) => Use::Change,
            Action::Choose(_) | Action::Confirm(..) => Use::Choose,
        };
        Line { label: &self.label, value: &self.value, help: &self.help, used_to }
    }
}
