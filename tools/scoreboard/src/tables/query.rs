//! Which tables a game has, and which rows a request asks for.

use upright_board::{Info, Mode, Seating};
use upright_protocol::{Period, TableQuery};

use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::TableRange;

pub(crate) const TOP_TEN: u32 = 10;
const MAX_ROWS: u32 = 1000;

impl Site {
    /// The rows that a query asks for.
    pub(crate) fn table_range(&self, game: &Info, wanted: &TableQuery) -> Result<TableRange, Problem> {
        let players = wanted.players.unwrap_or(1);
        let (modes, what): (Vec<_>, _) = match players {
            1 => (scored_modes(game).map(|mode| mode.name.as_str()).collect(), "table"),
            2 => (team_modes(game).map(|mode| mode.name.as_str()).collect(), "co-op table"),
            _ => return Err(Problem::bad_request("players must be 1, or 2 for co-op")),
        };
        let is_wanted =
            |mode: &&&str| wanted.mode.as_ref().is_none_or(|name| mode.eq_ignore_ascii_case(name));
        let Some(&mode) = modes.iter().find(is_wanted) else {
            return Err(Problem::not_found(match (modes.is_empty(), players) {
                (true, 1) => format!("{} keeps no score", game.id),
                (true, _) => format!("{} has no co-op mode", game.id),
                (false, _) => {
                    format!("{} has no {what} for that mode; its {what}s are: {}", game.id, modes.join(", "))
                }
            }));
        };
        if wanted.archive.is_some() && wanted.period == Some(Period::Today) {
            return Err(Problem::bad_request("old tables have no scores of today; leave out the period"));
        }
        let (limit, proof) = (row_limit(wanted.limit)?, wanted.proof.unwrap_or_default());
        let (day, offset) = (self.store.day(wanted.period.unwrap_or_default()), wanted.offset.unwrap_or(0));
        Ok(TableRange {
            game: game.id.clone(),
            mode: mode.into(),
            players,
            day,
            archive: wanted.archive,
            proof,
            event: None,
            limit,
            offset,
        })
    }
}

/// How many rows a query asks for.
pub(crate) fn row_limit(wanted: Option<u32>) -> Result<u32, Problem> {
    match wanted.unwrap_or(TOP_TEN) {
        limit @ 1..=MAX_ROWS => Ok(limit),
        _ => Err(Problem::bad_request(format!("limit must be 1 to {MAX_ROWS}"))),
    }
}

/// The modes that have a table, in the label's order. The API's default is the first.
pub(crate) fn scored_modes(game: &Info) -> impl Iterator<Item = &Mode> {
    game.modes.iter().filter(|mode| mode.scored)
}

/// The same, but starting with the cartridge's default mode, which the cabinet's menu offers first.
pub(crate) fn default_mode_first(game: &Info) -> Vec<&Mode> {
    let mut modes: Vec<_> = scored_modes(game).collect();
    modes.sort_by_key(|mode| mode.name != game.lead_mode().name);
    modes
}

/// The modes that have a table for teams as well.
pub(crate) fn team_modes(game: &Info) -> impl Iterator<Item = &Mode> {
    scored_modes(game).filter(|mode| game.seating_in(&mode.name) == Seating::Together && !mode.rivals)
}
