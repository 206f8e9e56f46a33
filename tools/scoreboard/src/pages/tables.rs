//! The home page, with every game's top ten, and each game's own page.
//!
//! refresh.js finds a table by its section's id, and replaces those of its children that change.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use maud::{Markup, html};
use upright_board::{Info, Mode};
use upright_protocol::{Archive, Period, Proof, TableQuery};

use super::listing::{headcount, listing, search_form};
use super::view::{Parameters, TEAM, TableLinks, View, parameter, table_query};
use super::words::midnight;
use super::{Kind, Page, events, games, play_button, proof, rows};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::tables::{default_mode_first, team_modes};

pub(super) async fn home(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
) -> Result<Markup, Problem> {
    let proof = table_query(&parameters)?.proof;
    let (mut sections, mut first_tables) = (Vec::new(), Vec::new());
    let rack = site.rack();
    for rom in rack.roms() {
        let game = rom.info();
        let tables = played_tables(&site, game, proof).await?;
        first_tables.extend(tables.first().map(|(view, _)| (game, view.address())));
        for (view, row_count) in tables {
            let top = site.table(view.range.clone()).await?;
            sections.push(html! {
                section.screen id={ "table/" (game.id) "/" (view.range.mode) "/" (view.range.players) } {
                    h2 { a href=(view.address()) data-key="title" { (game.title) } }
                    (games::credit(rom))
                    (tabs(&site, game, &view, &view.links(None)).await?)
                    (rows::ten(&view, &top.scores, None))
                    div.foot {
                        p.quiet { (headcount(&site, &view, row_count)) }
                        (play_button(&site, game, &view.range.mode))
                    }
                }
            });
        }
    }
    let content = html! {
        h1.unseen #heading { "High scores" }
        div.across #games {
            nav.game-list aria-label="Games" {
                @for (game, address) in first_tables { a href=(address) data-key=(game.id) { (game.title) } " " }
            }
        }
        div.across #open-events { (events::open_now(&site).await?) }
        @for section in sections { (section) }
        div.across #notes {
            (proof::filter(&TableLinks { path: "/", shown: TableQuery { proof, ..TableQuery::default() }, search: None }))
            p.quiet { "The Today tables start afresh at " (midnight(&site)) "." }
        }
    };
    Ok(Page::new("High scores", Kind::Home).proof(proof).show(content))
}

/// Each of a game's tables that has been played, with its number of rows; or else the first.
async fn played_tables(site: &Site, game: &Info, proof: Option<Proof>) -> Result<Vec<(View, u64)>, Problem> {
    let mut tables = Vec::new();
    let solo = default_mode_first(game).into_iter().map(|mode| (mode, None));
    for (mode, players) in solo.chain(team_modes(game).map(|mode| (mode, Some(TEAM)))) {
        let wanted = TableQuery { mode: Some(mode.name.clone()), players, proof, ..Default::default() };
        let view = View::of_game(site, game, &wanted)?;
        let row_count = site.row_count(&view.range).await?;
        tables.push((view, row_count));
    }
    if tables.iter().all(|&(_, row_count)| row_count == 0) {
        tables.truncate(1);
    } else {
        tables.retain(|&(_, row_count)| row_count > 0);
    }
    Ok(tables)
}

pub(super) async fn game(
    State(site): State<Arc<Site>>,
    Path(game): Path<String>,
    Query(parameters): Query<Parameters>,
) -> Result<Markup, Problem> {
    let rom = site.game(&game)?;
    let game = rom.info();
    let mut wanted = table_query(&parameters)?;
    if wanted.mode.is_none() {
        let has_table = |mode: &&Mode| wanted.players.is_none() || has_teams(game, &mode.name);
        wanted.mode = default_mode_first(game).into_iter().find(has_table).map(|mode| mode.name.clone());
    }
    let view = View::of_game(&site, game, &wanted)?;
    let searched_for = parameter(&parameters, "find");
    let links = view.links(searched_for);
    let content = html! {
        section.screen #table {
            h1 { (game.title) }
            (games::credit(&rom))
            (tabs(&site, game, &view, &links).await?)
            (listing(&site, &view, searched_for).await?)
            div.foot {
                (search_form(&view, searched_for))
                (proof::filter(&links))
                (play_button(&site, game, &view.range.mode))
                (old_tables(&site, &links, &site.archives(&game.id).await?))
            }
        }
    };
    let title = format!("{} high scores", game.title);
    Ok(Page::new(&title, Kind::Projector).proof(view.query.proof).show(content))
}

/// Links to the game's old tables, the latest first.
fn old_tables(site: &Site, links: &TableLinks, archives: &[Archive]) -> Markup {
    html! {
        @if !archives.is_empty() {
            nav.filter.old aria-label="Old tables" {
                span.quiet { "Old tables:" } " "
                @for archive in archives.iter().rev() {
                    @let target = TableQuery { archive: Some(archive.number), period: None, ..links.shown.clone() };
                    @let label = match archive.revision {
                        Some(revision) => format!("Rules version {revision}"),
                        None => format!("Until {}", site.store.zone.to_datetime(archive.closed_at).date()),
                    };
                    (links.tab(&label, target))
                }
            }
        }
    }
}

async fn tabs(site: &Site, game: &Info, view: &View, links: &TableLinks<'_>) -> Result<Markup, Problem> {
    let shown = &links.shown;
    let mut modes = Vec::new();
    for mode in default_mode_first(game) {
        let target = if mode.name == view.range.mode {
            shown.clone()
        } else {
            table_of_mode(site, game, &mode.name, shown).await?
        };
        modes.push(links.tab(&mode.name, target));
    }
    let of_players = |players| TableQuery { players, ..shown.clone() };
    let of_period = |period| TableQuery { period, archive: None, ..shown.clone() };
    Ok(html! {
        nav.tabs aria-label={ (game.title) " tables" } {
            @if modes.len() > 1 { span { @for mode in modes { (mode) } } }
            @if has_teams(game, &view.range.mode) {
                span { (links.tab("1 player", of_players(None))) (links.tab("Co-op", of_players(Some(TEAM)))) }
            }
            span {
                (links.tab("All time", of_period(None)))
                (links.tab("Today", of_period(Some(Period::Today))))
                @if shown.archive.is_some() { (links.tab("Old table", shown.clone())) }
            }
        }
    })
}

/// Where another mode's tab leads. It keeps the number of players, unless only the other table has scores.
async fn table_of_mode(
    site: &Site,
    game: &Info,
    mode: &str,
    shown: &TableQuery,
) -> Result<TableQuery, Problem> {
    let of_players = |players| TableQuery { mode: Some(mode.into()), players, ..shown.clone() };
    if !has_teams(game, mode) {
        return Ok(of_players(None));
    }
    let other = if shown.players.is_some() { None } else { Some(TEAM) };
    for players in [shown.players, other] {
        if site.row_count(&site.table_range(game, &of_players(players))?).await? > 0 {
            return Ok(of_players(players));
        }
    }
    Ok(of_players(shown.players))
}

fn has_teams(game: &Info, mode: &str) -> bool {
    team_modes(game).any(|team_mode| team_mode.name == mode)
}
