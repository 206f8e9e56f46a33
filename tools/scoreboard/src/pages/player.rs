//! One player's page: their high scores and their recent games.

use std::cmp::Ordering;
use std::sync::Arc;

use axum::extract::{Path, State};
use maud::{Markup, html};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use upright_protocol::{Entry, routes};

use super::view::TEAM;
use super::words::{counted, game_title, local_time, ordinal};
use super::{Kind, Page, proof};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Duel;

pub(super) fn address(name: &str) -> String {
    format!("/players/{}", utf8_percent_encode(name, NON_ALPHANUMERIC))
}

pub(super) async fn page(State(site): State<Arc<Site>>, Path(name): Path<String>) -> Result<Markup, Problem> {
    let profile = site.profile(&name).await?;
    let content = html! {
        section.screen.player {
            h1 { (profile.player.name) }
            p.points { (profile.player.initials) }
            @if profile.recent.is_empty() && profile.duels.is_empty() {
                p { "No games yet." }
            }
            (games(&site, "High scores", &profile.bests, |entry| ordinal(entry.rank)))
            (games(&site, "Recent games", &profile.recent, |entry| local_time(&site, entry.uploaded_at)))
            (duels(&site, &profile.duels))
            p.quiet { (counted(profile.abandoned, "live game")) " left unfinished. Times are in " (site.zone_name()) "." }
        }
    };
    Ok(Page::new(&profile.player.name, Kind::Plain).show(content))
}

fn games(site: &Site, heading: &str, entries: &[Entry], detail: impl Fn(&Entry) -> String) -> Markup {
    html! {
        @if !entries.is_empty() {
            h2 { (heading) }
            ul.games {
                @for entry in entries {
                    li {
                        a href={ "/scores/" (entry.id) } {
                            span.what {
                                (game_title(site, &entry.game)) " "
                                span.quiet {
                                    (entry.mode)
                                    @if entry.players == TEAM { ", co-op" }
                                    @if let Some(partner) = &entry.partner { ": " (entry.name) " + " (partner) }
                                    @if entry.event.is_some() { ", event" }
                                }
                            }
                            " " span.detail { (detail(entry)) } " " (proof::mark(entry.proof)) " " b { (entry.score) }
                        }
                    }
                }
            }
        }
    }
}

/// Each leads to its replay.
fn duels(site: &Site, duels: &[Duel]) -> Markup {
    html! {
        @if !duels.is_empty() {
            h2 { "Versus games online" }
            ul.games #duels {
                @for duel in duels {
                    li {
                        a href=(routes::duel_replay(duel.id)) title="Download the replay" {
                            span.what {
                                @match duel.own_score.cmp(&duel.rivals_score) {
                                    Ordering::Greater => "Beat ",
                                    Ordering::Less => "Lost to ",
                                    Ordering::Equal => "Drew with ",
                                }
                                (duel.rival.as_deref().unwrap_or("a guest")) " "
                                span.quiet {
                                    (game_title(site, &duel.game)) ", " (duel.mode) @if duel.bot { ", CPU" }
                                }
                            }
                            " " span.detail { (local_time(site, duel.played_at)) }
                            " " span {}
                            " " b { (duel.own_score) " - " (duel.rivals_score) }
                        }
                    }
                }
            }
        }
    }
}
