//! Which table a page shows, as its address says.

use std::collections::HashMap;

use maud::{Markup, html};
use upright_board::Info;
use upright_protocol::{EventState, Period, Proof, TableQuery};

use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::{Event, TableRange};
use crate::tables::TOP_TEN;

/// How many players a team has.
pub(super) const TEAM: u8 = 2;

/// An address's query, as people type it: in any letter case, and with blanks left in.
pub(super) type Parameters = HashMap<String, String>;

/// A parameter that is not blank.
pub(super) fn parameter<'a>(parameters: &'a Parameters, name: &str) -> Option<&'a str> {
    let (_, value) = parameters.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?;
    Some(value.trim()).filter(|value| !value.is_empty())
}

/// What the parameters ask for. Whatever is at its default is left out, so equal tables have equal queries.
pub(super) fn table_query(parameters: &Parameters) -> Result<TableQuery, Problem> {
    let word = |name| parameter(parameters, name).map(str::to_ascii_lowercase);
    let refuse = |detail| Err(Problem::bad_request(detail));
    let period = match word("period").as_deref() {
        None | Some("all") => None,
        Some("today") => Some(Period::Today),
        Some(_) => return refuse("there is no table for that period; the periods are: all, today"),
    };
    let proof = match word("proof").as_deref() {
        None | Some("re-run") => None,
        Some("live") => Some(Proof::Live),
        Some("cabinet") => Some(Proof::Cabinet),
        Some(_) => return refuse("there is no such proof; the kinds are: re-run, live, cabinet"),
    };
    let players = match word("players").as_deref() {
        None | Some("1") => None,
        Some("2") => Some(TEAM),
        Some(_) => return refuse("players must be 1, or 2 for co-op"),
    };
    let offset = match word("offset").map(|rows| rows.parse()) {
        None | Some(Ok(0)) => None,
        Some(Ok(rows)) => Some(rows),
        Some(Err(_)) => return refuse("the offset must be a number of rows to skip, such as 10"),
    };
    let Ok(archive) = word("archive").map(|number| number.parse()).transpose() else {
        return refuse("the archive must be the number of a set of old tables, such as 1");
    };
    Ok(TableQuery { mode: word("mode"), players, period, proof, archive, offset, ..TableQuery::default() })
}

/// Ten rows of one table, and the address that shows them.
#[derive(Clone)]
pub(super) struct View {
    pub path: String,
    pub query: TableQuery,
    pub range: TableRange,
}

impl View {
    /// An id needs no escaping: the rack holds it to a-z, 0-9 and `-`.
    pub(super) fn of_game(site: &Site, game: &Info, wanted: &TableQuery) -> Result<Self, Problem> {
        let range = site.table_range(game, wanted)?;
        let query = TableQuery { mode: Some(range.mode.clone()), ..wanted.clone() };
        Ok(Self { path: format!("/games/{}", game.id), query, range })
    }

    /// It uses only `proof` and `offset`.
    pub(super) fn of_event(event: &Event, wanted: &TableQuery) -> Self {
        let mut range = event.top_ten();
        range.proof = range.proof.max(wanted.proof.unwrap_or_default());
        let query = TableQuery { proof: wanted.proof, ..TableQuery::default() };
        Self { path: event_path(event), query, range }.after(wanted.offset.unwrap_or(0))
    }

    pub(super) fn is_of_teams(&self) -> bool {
        self.query.players == Some(TEAM)
    }

    pub(super) fn is_of_today(&self) -> bool {
        self.query.period == Some(Period::Today)
    }

    /// The same table, after this many rows.
    pub(super) fn after(&self, offset: u32) -> Self {
        let mut view = self.clone();
        view.range.offset = offset;
        view.query.offset = Some(offset).filter(|&offset| offset > 0);
        view
    }

    /// The page of the same table that has this rank.
    pub(super) fn around(&self, rank: u64) -> Self {
        let above = u32::try_from(rank.saturating_sub(1)).unwrap_or(u32::MAX);
        self.after(above - above % TOP_TEN)
    }

    pub(super) fn links<'a>(&'a self, search: Option<&'a str>) -> TableLinks<'a> {
        TableLinks { path: &self.path, shown: self.after(0).query, search }
    }

    pub(super) fn address(&self) -> String {
        address(&self.path, &self.query)
    }

    /// The address of this table's page with a player's row marked.
    pub(super) fn address_marking(&self, name: &str) -> String {
        let mut pairs = self.pairs();
        pairs.push(("find".into(), name.into()));
        address(&self.path, pairs)
    }

    /// The query's names and values.
    pub(super) fn pairs(&self) -> Vec<(String, String)> {
        pairs(&self.query)
    }

    /// A score's page, which leads back to this table.
    pub(super) fn score_address(&self, id: i64) -> String {
        let path = format!("/scores/{id}");
        if self.range.event.is_some() {
            return address(&path, [("from", "event")]);
        }
        address(
            &path,
            TableQuery { period: self.query.period, proof: self.query.proof, ..Default::default() },
        )
    }
}

/// Makes the links from one table to the others at the same path. They keep the visitor's search.
pub(super) struct TableLinks<'a> {
    pub path: &'a str,
    /// The table that is shown, from its first row.
    pub shown: TableQuery,
    pub search: Option<&'a str>,
}

impl TableLinks<'_> {
    pub(super) fn tab(&self, label: &str, target: TableQuery) -> Markup {
        let mut query = pairs(&target);
        query.extend(self.search.map(|name| ("find".into(), name.into())));
        let current = (target == self.shown).then_some("true");
        html! { a.tab href=(address(self.path, query)) aria-current=[current] data-key=(label) { (label) } " " }
    }
}

fn pairs(query: &TableQuery) -> Vec<(String, String)> {
    serde_urlencoded::from_str(&encode(query)).expect("it was just encoded")
}

/// An earlier daily challenge is named by its day.
pub(super) fn event_path(event: &Event) -> String {
    format!("/events/{}", if event.state() == EventState::Open { event.public_id() } else { &event.id })
}

pub(super) fn address(path: &str, query: impl serde::Serialize) -> String {
    match encode(query).as_str() {
        "" => path.into(),
        query => format!("{path}?{query}"),
    }
}

fn encode(query: impl serde::Serialize) -> String {
    serde_urlencoded::to_string(query).expect("a query is flat")
}
