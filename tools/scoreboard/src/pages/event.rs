//! One event's page, which is made for a projector.
//!
//! refresh.js replaces the parts that change, and event.js reads their data attributes.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use jiff::civil::Date;
use maud::{Markup, html};
use upright_board::{HEIGHT, SECOND, WIDTH};
use upright_protocol::{DAILY, Entry, EventState, Proof};

use super::events::rules;
use super::listing::{listing, search_form};
use super::view::{Parameters, View, parameter, table_query};
use super::words::{countdown, local_time};
use super::{Kind, Page};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{Event, Playing, now, time};

/// How many of those who are on are named.
const NAMED_PLAYERS: usize = 3;
/// A longer name is written smaller.
const LARGE_LETTERS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Coming,
    Open,
    /// Closed, but games that began in time are still being played.
    Finishing,
    Over,
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Markup, Problem> {
    let event = site.event(&id, parameter(&parameters, "day")).await?;
    // Read before the table, so that a game which has just ended is in one or the other.
    let playing = site.playing(&event).await?;
    let top = site.table(event.top_ten()).await?;
    let leader = top.scores.first();
    let phase = match event.state() {
        EventState::Coming => Phase::Coming,
        EventState::Open => Phase::Open,
        EventState::Closed if playing.is_empty() => Phase::Over,
        EventState::Closed => Phase::Finishing,
    };
    let is_hidden = site.is_hidden(&event).await?;
    let view = View::of_event(&event, &table_query(&parameters)?);
    let searched_for = parameter(&parameters, "find");
    let address = site.public_url(&headers) + &view.path;

    let content = html! {
        section.screen #event {
            div.title { h1.long[event.name.chars().count() > LARGE_LETTERS] { (event.name) } p.rules { (rules(&site, &event)) } }
            (clock(&site, &event, phase))
            img.qr src={ (view.path) "/qr.svg" } alt={ "A QR code of " (address) };
            (now_playing(&playing, phase, site.has_browser_cabinet() && !is_hidden))
            div.card { (card(&site, &event, phase, leader, is_hidden, &address)) }
            canvas #live width=(WIDTH) height=(HEIGHT) role="img" aria-label="The game being played" hidden {}
            (listing(&site, &view, searched_for).await?)
            div.foot {
                (search_form(&view, searched_for))
                @if let Some(day) = event.day() { (other_days(day, event.state())) }
                @if site.has_browser_cabinet() && phase == Phase::Open && !event.cabinets_only {
                    a.button.play href={ "/play/?game=" (event.game) "&event=" (event.id) } data-key="play" { "Play" }
                }
            }
            div #leader hidden data-event=(event.id) data-score=[leader.map(|leader| leader.score)]
                data-name=[leader.map(|leader| &leader.name)] {
                @if let Some(leader) = leader { (champion(leader)) }
            }
            div #occasion role="status" {}
        }
    };
    let head = html! { script type="module" src="/event.js" {} };
    Ok(Page::new(&event.name, Kind::Event).head(head).proof(Some(Proof::Live)).show(content))
}

fn clock(site: &Site, event: &Event, phase: Phase) -> Markup {
    let counting = |label: &str, until: i64| {
        let seconds = (until - now()).max(0);
        html! { p.quiet { (label) } p #countdown role="timer" data-seconds=(seconds) { (countdown(seconds)) } }
    };
    html! {
        div.clock {
            @match phase {
                Phase::Coming => (counting("Opens in", event.opens_at)),
                Phase::Open => (counting("Closes in", event.closes_at)),
                Phase::Finishing => { p.quiet { "Closed" } p.state { "Last go" } }
                Phase::Over => {
                    p.quiet { "Closed " (local_time(site, time(event.closes_at))) " " (site.zone_name()) }
                    p.state { "Final" }
                }
            }
        }
    }
}

/// event.js shows the game that it is watching, if that is still on, or else the first that can be watched.
fn now_playing(playing: &[Playing], phase: Phase, can_watch: bool) -> Markup {
    let unnamed = playing.len().saturating_sub(NAMED_PLAYERS);
    html! {
        p #on data-module=[can_watch.then_some("/play/live.js")] {
            @if !playing.is_empty() { span.quiet { "On now" } " " }
            @else if phase == Phase::Open { span.quiet { "Nobody is on" } }
            @for player in playing.iter().take(NAMED_PLAYERS) {
                span data-live=(player.id) {
                    b { (player.initials) } @if player.name != player.initials { " " (player.name) }
                    @if playing.len() == 1 { " " span.quiet { (countdown((player.frames / SECOND).into())) } }
                }
                " "
            }
            @if unnamed > 0 { span.quiet { "and " (unnamed) " more" } }
        }
    }
}

/// What fills the place of the live game while there is none to show.
fn card(
    site: &Site,
    event: &Event,
    phase: Phase,
    leader: Option<&Entry>,
    is_hidden: bool,
    address: &str,
) -> Markup {
    html! {
        @match (phase, leader) {
            (Phase::Over, Some(winner)) => { h2 #winner { "Winner" } (champion(winner)) }
            (Phase::Over, None) => p { "Nobody finished a game." },
            (Phase::Coming, _) => {
                h2 { "Get ready" }
                p { "Opens " (local_time(site, time(event.opens_at))) " " (site.zone_name()) }
            }
            (Phase::Open | Phase::Finishing, Some(leader)) => { h2 { "To beat" } (champion(leader)) }
            (Phase::Open | Phase::Finishing, None) => { h2 { "Be the first" } }
        }
        @if matches!(phase, Phase::Coming | Phase::Open) {
            p.quiet {
                @if event.cabinets_only { "Play at the cabinet. Follow it at " }
                @else if site.has_browser_cabinet() { "Play at a cabinet, or at " }
                @else { "Sign in at a cabinet to play. Follow it at " }
                code { (address) }
            }
        }
        @if is_hidden {
            p.quiet {
                "Everyone gets the same seed, so games stay hidden until the close. "
                "A second account can still scout the seed."
            }
        }
    }
}

fn champion(entry: &Entry) -> Markup {
    html! {
        p.who { (entry.initials) }
        @if !entry.guest { p { (entry.name) } }
        p.points { (entry.score) }
    }
}

fn other_days(day: Date, state: EventState) -> Markup {
    let link = |day: Date| format!("/events/{DAILY}?day={day}");
    html! {
        nav.days aria-label="Days" {
            @if let Ok(before) = day.yesterday() { a href=(link(before)) aria-label="The day before" { "←" } }
            " " time { (day) } " "
            @if let (Ok(after), EventState::Closed) = (day.tomorrow(), state) {
                a href=(link(after)) aria-label="The day after" { "→" }
            }
        }
    }
}
