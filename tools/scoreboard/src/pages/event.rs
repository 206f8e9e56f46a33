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
use crate::events::Awaited;
use crate::http::problem::Problem;
use crate::live::LATEST_UPLOAD_MS;
use crate::site::Site;
use crate::store::{Event, Playing, now, time};

/// How many of those who are playing, or are awaited, are named.
const NAMED_PLAYERS: usize = 3;
/// A longer name is written smaller.
const LARGE_LETTERS: usize = 15;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Coming,
    Open,
    /// Closed, but games that began in time are still being played.
    Finishing,
    /// Closed, but a game that would count may still be uploaded.
    Waiting,
    Over,
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Markup, Problem> {
    let event = site.event(&id, parameter(&parameters, "day")).await?;
    let state = event.state();
    // Read before the table, so that a game which has just ended is in one or the other.
    let playing = site.playing(&event).await?;
    let awaited = if state == EventState::Closed { Some(site.awaited(&event).await?) } else { None };
    let awaited = awaited.filter(|awaited| !awaited.is_empty());
    let top = site.table(event.top_ten()).await?;
    let leader = top.scores.first();
    let phase = match state {
        EventState::Coming => Phase::Coming,
        EventState::Open => Phase::Open,
        EventState::Closed if !playing.is_empty() => Phase::Finishing,
        EventState::Closed if awaited.is_some() => Phase::Waiting,
        EventState::Closed => Phase::Over,
    };
    let is_stopped = phase == Phase::Open && site.is_stopped(&event.game).await?;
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
            div.card {
                (card(&site, &event, phase, leader))
                @if is_stopped {
                    p.quiet { "Whoever runs this site has stopped this game, so nobody can play it now." }
                } @else if let (Phase::Waiting, Some(awaited)) = (phase, &awaited) {
                    (waiting_for(&site, &event, awaited))
                } @else if matches!(phase, Phase::Coming | Phase::Open) {
                    (how_to_play(&site, &event, &address))
                }
                @if is_hidden && phase != Phase::Waiting {
                    p.quiet { "Everyone gets the same start, so nobody can watch a game until the event is over." }
                }
            }
            canvas #live width=(WIDTH) height=(HEIGHT) role="img" aria-label="The game being played" hidden {}
            (listing(&site, &view, searched_for).await?)
            div.foot {
                (search_form(&view, searched_for))
                @if let Some(day) = event.day() { (other_days(day, event.state())) }
                @if site.has_browser_cabinet() && phase == Phase::Open && !event.cabinets_only && !is_stopped {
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
                Phase::Finishing => { p.quiet { "Closed" } p.state { "Last game" } }
                Phase::Waiting => { p.quiet { "Closed" } p.state { "Not final" } }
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
            @if !playing.is_empty() { span.quiet { "Playing" } " " }
            @else if phase == Phase::Open { span.quiet { "Nobody is playing" } }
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
fn card(site: &Site, event: &Event, phase: Phase, leader: Option<&Entry>) -> Markup {
    html! {
        @match (phase, leader) {
            (Phase::Over, Some(winner)) => { h2 #winner { "Winner" } (champion(winner)) }
            (Phase::Over, None) => p { "Nobody finished a game." },
            (Phase::Coming, _) => {
                h2 { "Get ready" }
                p { "Opens " (local_time(site, time(event.opens_at))) " " (site.zone_name()) }
            }
            (Phase::Open, Some(leader)) => { h2 { "High score" } (champion(leader)) }
            (Phase::Open, None) => { h2 { "Be the first" } }
            (Phase::Finishing | Phase::Waiting, Some(leader)) => { h2 { "In the lead" } (champion(leader)) }
            (Phase::Finishing | Phase::Waiting, None) => { h2 { "No scores yet" } }
        }
    }
}

fn how_to_play(site: &Site, event: &Event, address: &str) -> Markup {
    html! {
        p.quiet {
            @if event.cabinets_only { "Play at the cabinet. Watch at " }
            @else if site.has_browser_cabinet() { "Play at a cabinet, or at " }
            @else { "Sign in at a cabinet to play. Watch at " }
            code { (address) }
        }
    }
}

fn waiting_for(site: &Site, event: &Event, awaited: &Awaited) -> Markup {
    let cabinets = awaited.cabinets.iter().map(|name| format!("the cabinet \"{name}\""));
    let names: Vec<_> = cabinets.chain(awaited.players.iter().cloned()).collect();
    let (named, unnamed) = names.split_at(names.len().min(NAMED_PLAYERS));
    let deadline = event.closes_at + LATEST_UPLOAD_MS / 1000;
    html! {
        p.quiet {
            "Waiting for scores from " (named.join(", "))
            @if !unnamed.is_empty() { " and " (unnamed.len()) " more" }
            @if !awaited.cabinets.is_empty() && now() < deadline { ", until " (local_time(site, time(deadline))) }
            "."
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
