//! The list of events, and an event's rules in words.

use std::sync::Arc;

use axum::extract::State;
use maud::{Markup, html};
use upright_board::SECOND;
use upright_protocol::{DAILY, EventState};
use upright_rack::show_value;

use super::plain;
use super::view::event_path;
use super::words::{countdown, game_title, local_time};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{Event, time};
use crate::tables::scored_modes;

pub(super) async fn page(State(site): State<Arc<Site>>) -> Result<Markup, Problem> {
    let content = html! {
        ul.events {
            @for event in site.events().await?.iter() {
                li data-state=(state_name(event.state())) {
                    a href=(event_path(event)) { (event.name) }
                    p { (rules(&site, event)) }
                    p.quiet {
                        @match event.state() {
                            EventState::Coming => { "Opens " (local_time(&site, time(event.opens_at))) }
                            EventState::Open => { "Open until " (local_time(&site, time(event.closes_at))) }
                            EventState::Closed => { "Closed " (local_time(&site, time(event.closes_at))) }
                        }
                        " " (site.zone_name())
                    }
                }
            }
        }
        form.fields action={ "/events/" (DAILY) } {
            label for="day" { "An earlier daily challenge" }
            input #day type="date" name="day" required;
            button.button { "Show" }
        }
    };
    Ok(plain("Events", content))
}

/// A link to each event that is open.
pub(super) async fn open_now(site: &Site) -> Result<Markup, Problem> {
    let events = site.events().await?;
    Ok(html! {
        nav.open-now aria-label="Open events" {
            @for event in events.iter().filter(|event| event.state() == EventState::Open) {
                a href=(event_path(event)) data-key=(event.id) {
                    b { (event.name) } ": " (game_title(site, &event.game)) " →"
                }
                " "
            }
        }
    })
}

fn state_name(state: EventState) -> &'static str {
    match state {
        EventState::Coming => "coming",
        EventState::Open => "open",
        EventState::Closed => "closed",
    }
}

/// As `ROBOSTORM, lives 5, 3:00 per game, 2 tries, same start for all`.
pub(super) fn rules(site: &Site, event: &Event) -> String {
    let rom = site.game(&event.game).ok();
    let game = rom.as_ref().map(|rom| rom.info());
    let mut rules = vec![game_title(site, &event.game)];
    if game.is_none_or(|game| scored_modes(game).count() > 1) {
        rules[0] += &format!(" {}", event.mode);
    }
    for (key, &value) in &event.options {
        let spec = game.and_then(|game| game.options.iter().find(|spec| spec.key == *key));
        rules.push(format!("{key} {}", spec.map_or(value.to_string(), |spec| show_value(spec, value))));
    }
    if let Some(frames) = event.limit {
        rules.push(format!("{} per game", countdown((frames / SECOND).into())));
    }
    match event.tries {
        Some(1) => rules.push("1 try".into()),
        Some(tries) => rules.push(format!("{tries} tries")),
        None => {}
    }
    if event.seed.is_some() {
        rules.push("same start for all".into());
    }
    if event.cabinets_only {
        rules.push("at the venue only".into());
    }
    rules.join(", ")
}
