//! The header and footer that every page has.

use axum::http::header::HOST;
use axum::http::{HeaderMap, StatusCode};
use maud::{DOCTYPE, Markup, html};
use upright_board::Info;
use upright_protocol::Proof;

use super::{proof, words};
use crate::http::public_url::is_https;
use crate::site::Site;

/// With scripts off, the whole page reloads this often.
const RELOAD_SECONDS: u32 = 20;

/// How a page is laid out, and whether it refreshes.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    /// Every game's table side by side.
    Home,
    /// One table, as large as the window allows.
    Projector,
    /// An event's table and live game, likewise.
    Event,
    /// One game's picture, beside its facts.
    Score,
    Plain,
}

pub(super) struct Page<'a> {
    title: &'a str,
    kind: Kind,
    head: Markup,
    least_proof: Proof,
}

impl<'a> Page<'a> {
    pub(super) fn new(title: &'a str, kind: Kind) -> Self {
        Self { title, kind, head: html! {}, least_proof: Proof::ReRun }
    }

    /// Adds to the document's head.
    pub(super) fn head(self, head: Markup) -> Self {
        Self { head, ..self }
    }

    /// Says that every score on the page has at least this proof.
    pub(super) fn proof(self, least: Option<Proof>) -> Self {
        Self { least_proof: least.unwrap_or_default(), ..self }
    }

    pub(super) fn show(self, content: Markup) -> Markup {
        let (class, refresh_seconds) = match self.kind {
            Kind::Home => ("wall", Some(5)),
            Kind::Projector => ("projector", Some(5)),
            Kind::Event => ("event", Some(2)),
            Kind::Score => ("plain one-score", None),
            Kind::Plain => ("plain", None),
        };
        html! {
            (DOCTYPE)
            html lang="en" class=(class) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " - Upright" }
                    link rel="stylesheet" href="/site.css";
                    link rel="icon" href="/icon.svg";
                    @if refresh_seconds.is_some() {
                        script type="module" src="/refresh.js" {}
                        noscript { meta http-equiv="refresh" content=(RELOAD_SECONDS); }
                    }
                    @if matches!(self.kind, Kind::Projector | Kind::Event) { script type="module" src="/awake.js" {} }
                    (self.head)
                }
                body {
                    header {
                        a.marquee href="/" { "Upright" }
                        nav aria-label="Site" {
                            a href="/" { "Scores" }
                            a href="/games" { "Games" }
                            a href="/events" { "Events" }
                            a href="/signup" { "Sign up" }
                            a href="/account" { "Account" }
                        }
                    }
                    main data-refresh-seconds=[refresh_seconds] { (content) }
                    footer { (proof::footer(self.least_proof)) }
                    @if refresh_seconds.is_some() { p #offline role="status" {} }
                }
            }
        }
    }
}

/// A page of one framed screen with a heading.
pub(super) fn plain(title: &str, content: Markup) -> Markup {
    Page::new(title, Kind::Plain).show(html! { section.screen { h1 { (title) } (content) } })
}

/// A [`plain`] page that depends on who is logged in.
pub(super) fn personal(title: &str, content: Markup) -> Markup {
    let script = html! { script type="module" src="/personal.js" {} };
    Page::new(title, Kind::Plain).head(script).show(html! { section.screen { h1 { (title) } (content) } })
}

/// Opens the cabinet in the browser at one mode of a game, if the site has it. Ids and modes need no
/// escaping: the rack holds them to a-z, 0-9 and `-`.
pub(super) fn play_button(site: &Site, game: &Info, mode: &str) -> Markup {
    html! {
        @if site.has_browser_cabinet() {
            a.button.play href={ "/play/?game=" (game.id) "&mode=" (mode) } data-key="play"
                aria-label={ "Play " (game.title) } { "Play" }
        }
    }
}

/// The site's address, such as `https://example.org`. It goes only to the visitor who sent these
/// headers, so a false one harms nobody else.
pub(super) fn origin(headers: &HeaderMap) -> String {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok()).unwrap_or("HOST:PORT");
    format!("{}://{host}", if is_https(headers) { "https" } else { "http" })
}

pub(crate) fn error(status: StatusCode, detail: &str) -> Markup {
    let advice = match status {
        StatusCode::TOO_MANY_REQUESTS => "Wait a moment, then reload the page.",
        _ if status.is_server_error() => "Reload in a moment. If it goes on, tell whoever runs this site.",
        _ => "Check the address, or start again from the high scores.",
    };
    let content = html! {
        p.alarm { "Error " (status.as_u16()) }
        p { (words::sentence(detail)) }
        p.quiet { (advice) }
        p { a.button href="/" { "Back to the high scores" } }
    };
    plain("Something went wrong", content)
}
