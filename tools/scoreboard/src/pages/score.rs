//! One score's page.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::HeaderMap;
use maud::{Markup, html};
use upright_protocol::{Entry, Period, TableQuery};
use upright_rack::Replay;

use super::files::replay_name;
use super::replay_display::{ReplayDisplay, link_preview};
use super::view::{Parameters, TEAM, View, parameter, table_query};
use super::words::{duration, game_title, local_time, ordinal};
use super::{Kind, Page, games, origin, play_button, player, proof};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::Event;
use crate::tables::score_id;

/// A score's place on one table.
struct Standing {
    table: View,
    /// None if the score is not on it.
    rank: Option<u64>,
    row_count: u64,
}

impl Standing {
    async fn on(site: &Site, table: View, entry: &Entry) -> Result<Self, Problem> {
        let rank = site.store.rank_on(&table.range, entry).await?;
        Ok(Self { rank, row_count: site.row_count(&table.range).await?, table })
    }

    fn is_in_event(&self) -> bool {
        self.table.range.event.is_some()
    }
}

pub(super) async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    Query(parameters): Query<Parameters>,
    headers: HeaderMap,
) -> Result<Markup, Problem> {
    let entry = site.store.entry(score_id(&id)?).await?.ok_or_else(Problem::no_such_score)?;
    let event = match &entry.event {
        Some(place) => Some(site.event(&place.id, None).await?),
        None => None,
    };
    // The table that the visitor came from is first.
    let mut standings = game_standings(&site, &entry, &table_query(&parameters)?).await?;
    if let Some(event) = &event {
        let standing = Standing::on(&site, View::of_event(event, &TableQuery::default()), &entry).await?;
        let place = if parameter(&parameters, "from") == Some("event") { 0 } else { standings.len() };
        standings.insert(place, standing);
    }

    let show = ReplayDisplay::of(&site, &entry).await?;
    let title = game_title(&site, &entry.game);
    let content = html! {
        section.screen.replay {
            h1 { (title) }
            div.show { (show.content) }
            div.facts {
                p.points { (entry.score) }
                (facts(&site, &entry, show.replay.as_ref(), event.as_ref(), &standings))
                p.buttons {
                    @if let Ok(rom) = site.game(&entry.game) { (play_button(&site, rom.info(), &entry.mode)) }
                    @if let Some(address) = show.replay.as_ref().and_then(|replay| challenge(&site, &entry, replay)) {
                        a.button #beat href=(address) { "Beat this" }
                    }
                    @if show.replay.is_some() {
                        a.button #download href={ "/scores/" (entry.id) "/replay" } { "Download replay" }
                    }
                }
                @if show.replay.is_some() { p { span.quiet { "To watch the file:" } " " code { "upright watch " (replay_name(&entry.game, entry.id)) } } }
                @if let Some(standing) = standings.first() { p { (link_back(&entry, standing)) } }
            }
        }
    };

    let who = match &entry.partner {
        Some(partner) => format!("{} and {partner}", entry.name),
        None if entry.players == TEAM => format!("{}'s team", entry.name),
        None => entry.name.clone(),
    };
    let headline = format!("{} by {who} in {title}", entry.score);
    let head =
        html! { (link_preview(&entry, &headline, &origin(&headers), show.has_picture)) (show.scripts) };
    Ok(Page::new(&headline, Kind::Score).head(head).show(content))
}

/// The address of an unranked game from the same seed and options, with this score to beat. None if the cabinet
/// would play it by other rules.
fn challenge(site: &Site, entry: &Entry, replay: &Replay) -> Option<String> {
    let rom = site.game(&entry.game).ok().filter(|_| site.has_browser_cabinet())?;
    if rom.info().revision != replay.revision {
        return None;
    }
    let mut query = vec![("game", entry.game.clone()), ("mode", entry.mode.clone())];
    let rules = rom.changed_rules(&replay.setup).into_iter();
    query.extend(rules.map(|(spec, value)| (spec.key.as_str(), upright_rack::show_value(spec, value))));
    query.extend([("beat-score", entry.score.to_string()), ("beat-seed", replay.setup.seed.to_string())]);
    query.extend(replay.limit.map(|frames| ("beat-frames", frames.to_string())));
    Some(format!("/play/?{}", serde_urlencoded::to_string(query).ok()?))
}

/// The game's all-time table; and the table that the visitor came from, and today's, if the score is on them.
async fn game_standings(
    site: &Site,
    entry: &Entry,
    came_from: &TableQuery,
) -> Result<Vec<Standing>, Problem> {
    let mut standings: Vec<Standing> = Vec::new();
    let Ok(rom) = site.game(&entry.game) else { return Ok(standings) };
    if !site.store.is_on_game_table(entry.id).await? {
        return Ok(standings);
    }
    let all_time = TableQuery {
        mode: Some(entry.mode.clone()),
        players: Some(entry.players).filter(|&players| players == TEAM),
        archive: entry.archive,
        ..TableQuery::default()
    };
    for (period, proof) in [(came_from.period, came_from.proof), (None, None), (Some(Period::Today), None)] {
        let wanted = TableQuery { period, proof, ..all_time.clone() };
        let has_no_table = entry.archive.is_some() && period.is_some();
        if has_no_table || standings.iter().any(|standing| standing.table.query == wanted) {
            continue;
        }
        // A later build of the cartridge may have dropped the mode.
        let Ok(table) = View::of_game(site, rom.info(), &wanted) else { break };
        let standing = Standing::on(site, table, entry).await?;
        if standing.rank.is_some() || wanted == all_time {
            standings.push(standing);
        }
    }
    Ok(standings)
}

fn facts(
    site: &Site,
    entry: &Entry,
    replay: Option<&Replay>,
    event: Option<&Event>,
    standings: &[Standing],
) -> Markup {
    let is_team = entry.players == TEAM;
    html! {
        dl {
            dt { @if is_team { "Co-op" } @else { "Player" } }
            dd {
                b { (entry.initials) } " "
                @if entry.guest { "A guest" } @else { a href=(player::address(&entry.name)) { (entry.name) } }
                @if let Some(partner) = &entry.partner {
                    " and " a href=(player::address(partner)) { (partner) }
                } @else if is_team {
                    " and a partner"
                }
            }
            @if let Some(Replay { scores: [first, second], .. }) = replay.filter(|_| is_team) {
                dt { "Scores" } dd { b { "1P " } (first) b { " 2P " } (second) }
            }
            @if entry.bot { dt { "Played by" } dd { "CPU" } }
            @for standing in standings { (rank(entry, event, standing)) }
            @if let Some(author) = site.game(&entry.game).ok().as_ref().and_then(games::author) {
                dt { "Game by" } dd { a href={ "/games#" (entry.game) } { (author) } }
            }
            dt { "Mode" } dd { (entry.mode) }
            dt { "Length" } dd { (duration(entry.frames)) }
            dt { "Uploaded" }
            dd { time datetime=(entry.uploaded_at) { (local_time(site, entry.uploaded_at)) " " (site.zone_name()) } }
            dt { "Proof" }
            dd { a href="/proof" { (proof::mark(entry.proof)) } " " span.quiet { (proof::meaning(entry.proof)) } }
        }
    }
}

fn rank(entry: &Entry, event: Option<&Event>, standing: &Standing) -> Markup {
    let event = event.filter(|_| standing.is_in_event());
    let did_not_count = event.is_some() && entry.event.as_ref().is_some_and(|place| place.rank.is_none());
    html! {
        @if let Some(event) = event {
            dt { "Event" }
            dd { a href=(standing.table.address()) { (event.name) } }
        }
        dt {
            @if event.is_some() { "Event rank" }
            @else if entry.archive.is_some() { "Old table" }
            @else if standing.table.is_of_today() { "Today" }
            @else { "All time" }
        }
        dd {
            @match standing.rank {
                Some(rank) => { (ordinal(rank)) " of " (standing.row_count) }
                None if did_not_count => "Not counted: it was not live, or came too late",
                None if entry.players == TEAM => "Not this team's best",
                None => "Not this player's best",
            }
            @if let Some(proof) = standing.table.query.proof { " " (proof::mark(proof)) }
        }
    }
}

/// Leads to the player's own row.
fn link_back(entry: &Entry, standing: &Standing) -> Markup {
    let table = standing.table.around(standing.rank.unwrap_or(1));
    html! {
        a #back href=(table.address_marking(&entry.name)) {
            @if standing.is_in_event() { "← The event's table" }
            @else if entry.archive.is_some() { "← The old table" }
            @else if table.is_of_today() { "← Today's table" }
            @else { "← The all-time table" }
        }
    }
}
