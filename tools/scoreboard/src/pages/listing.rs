//! A table's rows, with paging and search.

use maud::{Markup, html};

use super::rows;
use super::view::View;
use super::words::{counted, midnight};
use crate::accounts::names::NAME_LETTERS;
use crate::http::problem::Problem;
use crate::site::Site;
use crate::tables::TOP_TEN;

/// The view's rows, or those that match a name, and the line of links under them.
pub(super) async fn listing(site: &Site, view: &View, searched_for: Option<&str>) -> Result<Markup, Problem> {
    let row_count = site.row_count(&view.range).await?;
    let listing = match searched_for {
        Some(name) => search(site, view, row_count, name).await?,
        None => ten_ranks(site, view, row_count, None).await?,
    };
    Ok(html! {
        div.rows { (listing.rows) }
        nav.turn aria-label="Ranks" { (listing.links) }
    })
}

struct Listing {
    rows: Markup,
    links: Markup,
}

async fn ten_ranks(
    site: &Site,
    view: &View,
    row_count: u64,
    marked: Option<i64>,
) -> Result<Listing, Problem> {
    let offset = view.range.offset;
    let is_past_the_end = offset > 0 && u64::from(offset) >= row_count;
    let (rows, higher) = if is_past_the_end {
        let notice = html! {
            p.notice {
                @if row_count == 0 { "Nobody is on this table yet." }
                @else { "This page is past the end. The table stops at rank " (row_count) "." }
            }
        };
        (notice, view.around(row_count))
    } else {
        let table = site.table(view.range.clone()).await?;
        (rows::ten(view, &table.scores, marked), view.after(offset.saturating_sub(TOP_TEN)))
    };
    let lower = view.after(offset.saturating_add(TOP_TEN));
    let links = html! {
        @if offset > 0 { a rel="prev" href=(higher.address()) data-key="higher" { "← Higher" } }
        p.quiet { (headcount(site, view, row_count)) }
        @if u64::from(lower.range.offset) < row_count {
            a rel="next" href=(lower.address()) data-key="lower" { "Lower →" }
        }
    };
    Ok(Listing { rows, links })
}

/// One player is shown among their neighbours, and several as a list.
async fn search(site: &Site, view: &View, row_count: u64, name: &str) -> Result<Listing, Problem> {
    // One more than is shown tells whether some are left out.
    let mut found = site.store.search(&view.range, name, TOP_TEN + 1).await?;
    if let [only] = &found[..] {
        return ten_ranks(site, &view.around(only.rank), row_count, Some(only.id)).await;
    }
    let summary = match found.len() as u32 {
        0 => headcount(site, view, row_count),
        count @ ..=TOP_TEN => format!("{count} of {} match", headcount(site, view, row_count)),
        _ => "More names match: type more letters".into(),
    };
    found.truncate(TOP_TEN as usize);
    let rows = html! {
        @if !found.is_empty() { (rows::only(view, &found)) }
        @else if name.chars().count() > *NAME_LETTERS.end() { p.notice { "No name is that long." } }
        @else { p.notice { "Nobody on this table is called " b { (name) } "." } }
    };
    let links = html! {
        a rel="prev" href=(view.after(0).address()) data-key="higher" { "← Top ten" }
        p.quiet { (summary) }
    };
    Ok(Listing { rows, links })
}

pub(super) fn headcount(site: &Site, view: &View, row_count: u64) -> String {
    let count = counted(row_count, if view.is_of_teams() { "team" } else { "player" });
    if view.is_of_today() { format!("{count} since {}", midnight(site)) } else { count }
}

pub(super) fn search_form(view: &View, searched_for: Option<&str>) -> Markup {
    html! {
        form.find role="search" action=(view.path) {
            @for (name, value) in view.after(0).pairs() { input type="hidden" name=(name) value=(value); }
            input type="text" name="find" value=[searched_for] placeholder="Name" aria-label="A player's name"
                autocomplete="off" spellcheck="false" enterkeyhint="search";
            button.button { "Find" }
        }
    }
}
