//! The home page, with every game's top ten, and each game's own page.
//!
//! refresh.js finds a table by its section's id, and replaces those of its children that change.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use maud::{Markup, html};
use upright_board::Info;
use upright_protocol::{Archive, Period, Proof, TableQuery};

use super::listing::{headcount, listing, search_form};
use super::view::{Parameters, TEAM, View, address, parameter, table_query};
use super::words::midnight;
use super::{Kind, Page, events, play_button, proof, rows};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::tables::{scored_modes, team_modes};

pub(super) async fn home(
    State(site): State<Arc<Site>>,
    Query(parameters): Query<Parameters>,
) -> Result<Markup, Problem> {
    let proof = table_query(&parameters)?.proof;
    let mut sections = Vec::new();
    for game in site.games() {
        for (view, row_count) in played_tables(&site, game, proof).await? {
            let top = site.table(view.range.clone()).await?;
            sections.push(html! {
                section.screen id={ "table/" (game.id) "/" (view.range.mode) "/" (view.range.players) } {
                    h2 { a href=(view.address()) data-key="title" { (game.title) } }
                    (tabs(&site, game, &view))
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
        div.across #open-events { (events::open_now(&site).await?) }
        @for section in sections { (section) }
        div.across #notes {
            (proof::filter("/", &TableQuery { proof, ..TableQuery::default() }))
            p.quiet { "Today begins at " (midnight(&site)) "." }
        }
    };
    Ok(Page::new("High scores", Kind::Home).proof(proof).show(content))
}

/// Each of a game's tables that has been played, with its number of rows; or else the first.
async fn played_tables(site: &Site, game: &Info, proof: Option<Proof>) -> Result<Vec<(View, u64)>, Problem> {
    let mut tables = Vec::new();
    let solo = scored_modes(game).map(|mode| (mode, None));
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
    let game = site.game(&game)?;
    let view = View::of_game(&site, game, &table_query(&parameters)?)?;
    let searched_for = parameter(&parameters, "find");
    let content = html! {
        section.screen #table {
            h1 { (game.title) }
            (tabs(&site, game, &view))
            (listing(&site, &view, searched_for).await?)
            div.foot {
                (search_form(&view, searched_for))
                (proof::filter(&view.path, &view.query))
                (play_button(&site, game, &view.range.mode))
                (old_tables(&site, &view, &site.archives(&game.id).await?))
            }
        }
    };
    let title = format!("{} high scores", game.title);
    Ok(Page::new(&title, Kind::Projector).proof(view.query.proof).show(content))
}

/// Links to the tables as they stood each time that the operator started fresh ones, the latest first.
fn old_tables(site: &Site, view: &View, archives: &[Archive]) -> Markup {
    html! {
        @if !archives.is_empty() {
            nav.filter aria-label="Old tables" {
                span.quiet { "Old tables, until:" } " "
                @for Archive { number, closed_at } in archives.iter().rev() {
                    @let target = TableQuery { archive: Some(*number), period: None, ..view.after(0).query };
                    a.tab href=(address(&view.path, target)) data-key={ "archive" (number) }
                        aria-current=[(view.query.archive == Some(*number)).then_some("true")] {
                        (site.store.zone.to_datetime(*closed_at).date())
                    }
                    " "
                }
            }
        }
    }
}

fn tabs(site: &Site, game: &Info, view: &View) -> Markup {
    let shown = view.after(0).query;
    let tab = |label: &str, target: TableQuery, hint: Option<String>| {
        let current = (target == shown).then_some("true");
        html! {
            a.tab href=(address(&view.path, &target)) aria-current=[current] title=[hint] data-key=(label) { (label) }
            " "
        }
    };
    let has_teams = |name: &str| team_modes(game).any(|mode| mode.name == name);
    let of_mode = |mode: &str| {
        let players = shown.players.filter(|_| has_teams(mode));
        TableQuery { mode: Some(mode.into()), players, ..shown.clone() }
    };
    let of_players = |players| TableQuery { players, ..shown.clone() };
    let of_period = |period| TableQuery { period, archive: None, ..shown.clone() };
    html! {
        nav.tabs aria-label={ (game.title) " tables" } {
            @if scored_modes(game).count() > 1 {
                span { @for mode in scored_modes(game) { (tab(&mode.name, of_mode(&mode.name), None)) } }
            }
            @if has_teams(&view.range.mode) {
                span { (tab("Solo", of_players(None), None)) (tab("Teams", of_players(Some(TEAM)), None)) }
            }
            span {
                (tab("All time", of_period(None), None))
                (tab("Today", of_period(Some(Period::Today)), Some(format!("Since {}", midnight(site)))))
                @if let Some(number) = shown.archive { (tab(&format!("Old {number}"), shown.clone(), None)) }
            }
        }
    }
}
