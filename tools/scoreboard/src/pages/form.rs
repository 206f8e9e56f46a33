//! The parts of a form. The browser checks nothing: it would complain of one field at a time, and
//! `maxlength` cuts text in silence.

use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use upright_protocol::Field;

use super::words::sentence;
use crate::accounts::names::PASSWORD_LETTERS;
use crate::http::problem::Problem;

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
            // Of several with `autofocus`, the first gets the focus.
            input id=(self.name) name=(self.name) type=(kind) value=(self.value) required spellcheck="false"
                autocomplete=(self.autocomplete) autofocus[self.complaint.is_some()]
                aria-invalid=[self.complaint.map(|_| "true")] aria-describedby=(note);
            @match self.complaint {
                Some(complaint) => p.complaint id=(note) role="alert" { (sentence(complaint)) },
                None => p.quiet id=(note) { (self.hint) },
            }
        }
    }
}

pub(super) fn new_password<'a>(label: &'a str, problem: Option<&'a Problem>) -> Input<'a> {
    let (least, most) = PASSWORD_LETTERS.into_inner();
    Input {
        name: "password",
        label,
        autocomplete: "new-password",
        hint: format!("{least} to {most} characters that a stick can enter: no accents or emoji"),
        complaint: complaint_of(problem, Field::Password),
        ..Input::default()
    }
}

pub(super) fn complaint_of(problem: Option<&Problem>, field: Field) -> Option<&str> {
    let complaint = problem?.complaints.iter().find(|complaint| complaint.field == field)?;
    Some(&complaint.detail)
}

/// A problem that belongs to no one field.
pub(super) fn general_complaint(problem: Option<&Problem>) -> Markup {
    html! {
        @if let Some(problem) = problem.filter(|problem| problem.complaints.is_empty()) {
            p.complaint role="alert" { (sentence(&problem.detail)) }
        }
    }
}

/// Carries a cabinet's short code through a log-in or a sign-up.
pub(super) fn carry_code(code: Option<&str>) -> Markup {
    html! { @if let Some(code) = code { input type="hidden" name="code" value=(code); } }
}

/// A form that is shown again, with the problem's status and headers.
pub(super) fn refused(problem: Problem, page: impl FnOnce(&Problem) -> Markup) -> Response {
    let page = page(&problem);
    let (mut head, _) = problem.into_response().into_parts();
    head.headers.remove(CONTENT_TYPE);
    (head, page).into_response()
}
