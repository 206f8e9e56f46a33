//! A table's rows.

use maud::{Markup, html};
use upright_protocol::Entry;

use super::proof;
use super::view::View;
use crate::tables::TOP_TEN;

/// Always ten rows, as on the cabinet: places that nobody holds are dashes. `marked` is a score's id.
pub(super) fn ten(view: &View, entries: &[Entry], marked: Option<i64>) -> Markup {
    let ranks = (u64::from(view.range.offset) + 1..).take(TOP_TEN as usize);
    table(html! {
        @for (place, rank) in ranks.enumerate() {
            @match entries.get(place) {
                Some(entry) => (score_row(view, entry, marked == Some(entry.id))),
                None => (empty_row(rank)),
            }
        }
    })
}

/// Just these rows, whose ranks need not follow one another.
pub(super) fn only(view: &View, entries: &[Entry]) -> Markup {
    table(html! { @for entry in entries { (score_row(view, entry, false)) } })
}

fn table(rows: Markup) -> Markup {
    html! {
        table {
            thead.unseen { tr { th { "Rank" } th { "Initials" } th { "Name" } th { "Proof" } th { "Score" } } }
            tbody { (rows) }
        }
    }
}

fn score_row(view: &View, entry: &Entry, marked: bool) -> Markup {
    let tier = match entry.rank {
        1 => "champion",
        2..=3 => "podium",
        4..=6 => "upper",
        _ => "lower",
    };
    html! {
        tr class=(tier) data-score=(entry.id) aria-current=[marked.then_some("true")] {
            td.rank { (entry.rank) }
            td.initials { (entry.initials) }
            td.name {
                @if entry.guest { small { "Guest" } } @else { span { (entry.name) @if let Some(partner) = &entry.partner { " + " (partner) } } }
                @if entry.bot { " " small.cpu title="The computer played this game" { "CPU" } }
            }
            td.mark { (proof::mark(entry.proof)) }
            td.score {
                a href=(view.score_address(entry.id)) data-key={ @if entry.guest { "guest " } @else { "player " } (entry.name) } { (entry.score) }
            }
        }
    }
}

fn empty_row(rank: u64) -> Markup {
    html! {
        tr.vacant aria-hidden=[(rank > 1).then_some("true")] {
            td.rank { (rank) }
            td.initials { "---" }
            td.name { @if rank == 1 { "No scores yet" } }
            td.mark {}
            td.score { "-" }
        }
    }
}
