//! The parts of a form. The browser checks nothing: it would complain of one field at a time, and
//! `maxlength` cuts text in silence.

use axum::response::Redirect;
use maud::{Markup, html};
use upright_protocol::Field;

use super::flash::Flash;
use super::link;
use super::view::address;
use super::words::sentence;
use crate::accounts::names::PASSWORD_LETTERS;
use crate::store::Player;

/// One field, with its label and the note under it.
#[derive(Default)]
pub(super) struct Input<'a> {
    pub name: &'a str,
    pub label: &'a str,
    /// One that ends in `password` also hides what is typed.
    pub autocomplete: &'a str,
    pub value: &'a str,
    pub hint: String,
    /// Takes the place of the hint.
    pub complaint: Option<&'a str>,
}

impl maud::Render for Input<'_> {
    fn render(&self) -> Markup {
        let kind = if self.autocomplete.ends_with("password") { "password" } else { "text" };
        let note = format!("{}-note", self.name);
        html! {
            label for=(self.name) { (self.label) }
            // Above the field, since Safari scrolls only just far enough to show the field.
            @if let Some(complaint) = self.complaint {
                p.complaint id=(note) role="alert" { (sentence(complaint)) }
            }
            // Of several with `autofocus`, the first gets the focus.
            input id=(self.name) name=(self.name) type=(kind) value=(self.value) required spellcheck="false"
                autocomplete=(self.autocomplete) autofocus[self.complaint.is_some()]
                aria-invalid=[self.complaint.map(|_| "true")] aria-describedby=(note);
            @if self.complaint.is_none() {
                p.quiet id=(note) { (self.hint) }
            }
        }
    }
}

pub(super) fn new_password<'a>(label: &'a str, flash: &'a Flash) -> Input<'a> {
    let (least, most) = PASSWORD_LETTERS.into_inner();
    Input {
        name: "password",
        label,
        autocomplete: "new-password",
        hint: format!("{least} to {most} characters, with no accents or emoji"),
        complaint: flash.complaint(Field::Password),
        ..Input::default()
    }
}

/// Says whose page the form was on, since somebody else may have logged in from another tab. It also tells a
/// password manager whose password is wanted.
pub(super) fn player_fields(player: &Player) -> Markup {
    html! {
        input type="hidden" name="player" value=(player.public_id);
        input hidden name="name" autocomplete="username" value=(player.name);
    }
}

/// Carries a cabinet's short code through a log-in or a sign-up.
pub(super) fn carry_code(code: Option<&str>) -> Markup {
    html! { @if let Some(code) = code { input type="hidden" name="code" value=(code); } }
}

/// The address of a form, with the code that it is to carry.
pub(super) fn with_code(path: &str, code: Option<&str>) -> String {
    address(path, [("code", code)])
}

/// After a log-in or a sign-up: to the question about a cabinet's code, or with no code, to `path`.
pub(super) fn go_on(code: Option<&str>, path: &str) -> Redirect {
    Redirect::to(&code.map_or(path.into(), link::address))
}
