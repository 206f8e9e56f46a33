//! The pages. They are whole as the server sends them; the one script only refreshes the tables.

mod assets;
mod font;
mod score;
mod signup;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use maud::{DOCTYPE, Markup, html};

pub(crate) use score::replay_name;

use crate::site::Site;

/// With scripts off, the whole page reloads this often.
const RELOAD_SECONDS: u32 = 20;

pub(crate) fn router() -> Router<Arc<Site>> {
    assets::router()
        .route("/", get(tables::home))
        .route("/games/{game}", get(tables::game))
        .route("/scores/{id}", get(score::page))
        .route("/scores/{id}/ending.gif", get(score::moving))
        .route("/scores/{id}/still.gif", get(score::still))
        .route("/signup", get(signup::form).post(signup::submit))
}

/// How a page is laid out, and whether it refreshes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Every game's table side by side.
    Wall,
    /// One table, as large as the window allows.
    Projector,
    Plain,
}

fn page(title: &str, kind: Kind, content: Markup) -> Markup {
    let class = match kind {
        Kind::Wall => "wall",
        Kind::Projector => "projector",
        Kind::Plain => "plain",
    };
    html! {
        (DOCTYPE)
        html lang="en" class=(class) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " - Upright" }
                link rel="stylesheet" href="/site.css";
                link rel="icon" href="/icon.svg";
                @if kind != Kind::Plain {
                    script src="/refresh.js" defer {}
                    noscript { meta http-equiv="refresh" content=(RELOAD_SECONDS); }
                }
            }
            body {
                header {
                    a.marquee href="/" { "Upright" }
                    span #offline role="status" {}
                    nav aria-label="Site" { a href="/" { "Scores" } a href="/signup" { "Sign up" } }
                }
                main { (content) }
                footer {
                    "Each game is re-run. That proves its score was reachable, not that a human played."
                }
            }
        }
    }
}

/// A page of one framed screen with a heading.
fn plain(title: &str, content: Markup) -> Markup {
    page(title, Kind::Plain, html! { section.screen { h1 { (title) } (content) } })
}

/// A message that begins with a small letter, as a sentence.
fn sentence(detail: &str) -> String {
    let mut letters = detail.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub(crate) fn error(status: StatusCode, detail: &str) -> Markup {
    let advice = match status {
        StatusCode::TOO_MANY_REQUESTS => "Wait a moment, then reload the page.",
        _ if status.is_server_error() => "Reload in a moment. If it goes on, tell whoever runs this site.",
        _ => "Check the address, or start again from the high scores.",
    };
    let content = html! {
        p.alarm { "Error " (status.as_u16()) }
        p { (sentence(detail)) }
        p.quiet { (advice) }
        p { a.button href="/" { "Back to the high scores" } }
    };
    plain("Something went wrong", content)
}
