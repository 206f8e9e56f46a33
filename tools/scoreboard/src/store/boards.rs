//! Which tables there are, and keeping each player's best on them.
//!
//! Each table has a key, stored in the column `board`: `SPAN/GAME/MODE/PLAYERS/PROOF` or `event/ID/PROOF`. SPAN is `all`,
//! `day/DAY` or `archive/NUMBER`, and PROOF is the weakest that the table takes.

use std::collections::HashMap;

use jiff::tz::TimeZone;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row};
use upright_protocol::Proof;

use super::days::{ALL_TIME, day_of};
use super::{count, flag};

/// In the order of their numbers in the database.
const PROOFS: [Proof; 3] = [Proof::ReRun, Proof::Live, Proof::Cabinet];

/// Some rows of one table.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct TableRange {
    pub game: String,
    pub mode: String,
    /// 2 for the teams' table.
    pub players: u8,
    /// From [`Store::day`](super::Store::day).
    pub day: i64,
    /// Old tables, in place of the present ones.
    pub archive: Option<u32>,
    /// The weakest that is shown.
    pub proof: Proof,
    /// An event's table, in place of the game's.
    pub event: Option<String>,
    pub limit: u32,
    pub offset: u32,
}

impl TableRange {
    pub(super) fn board(&self) -> String {
        match &self.event {
            Some(event) => event_board(event, self.proof),
            None => {
                game_board(&span(self.day, self.archive), &self.game, &self.mode, self.players, self.proof)
            }
        }
    }
}

pub(super) fn span(day: i64, archive: Option<u32>) -> String {
    match archive {
        Some(number) => format!("archive/{number}"),
        None if day == ALL_TIME => "all".into(),
        None => format!("day/{day}"),
    }
}

pub(super) fn game_board(span: &str, game: &str, mode: &str, players: u8, proof: Proof) -> String {
    format!("{span}/{game}/{mode}/{players}/{}", proof as u8)
}

pub(super) fn event_board(event: &str, proof: Proof) -> String {
    format!("event/{event}/{}", proof as u8)
}

pub(super) fn read_proof(row: &AnyRow) -> sqlx::Result<Proof> {
    let number: i64 = row.try_get("proof")?;
    Ok(PROOFS.get(number as usize).copied().unwrap_or_default())
}

/// Every board that a row of `scores` competes on.
fn boards_of(row: &AnyRow, zone: &TimeZone) -> sqlx::Result<Vec<String>> {
    let (game, mode): (String, String) = (row.try_get("game")?, row.try_get("mode")?);
    let players = row.try_get::<i64, _>("players")? as u8;
    let archive = count(row, "archive")?;
    let mut spans = vec![span(ALL_TIME, archive)];
    if archive.is_none() {
        spans.push(span(day_of(row.try_get("uploaded_at")?, zone), None));
    }
    let mut boards = Vec::new();
    for &proof in &PROOFS[..=read_proof(row)? as usize] {
        if flag(row, "on_game_table")? {
            boards.extend(spans.iter().map(|span| game_board(span, &game, &mode, players, proof)));
        }
        if flag(row, "on_event_table")? {
            boards.push(event_board(&row.try_get::<String, _>("event_id")?, proof));
        }
    }
    Ok(boards)
}

/// Makes a row of `scores` its player's best on each board that is `wanted`, unless they have a higher one, or
/// an equal one that began earlier.
pub(super) async fn offer(
    change: &mut AnyConnection,
    row: &AnyRow,
    zone: &TimeZone,
    mut wanted: impl FnMut(&str) -> bool,
) -> sqlx::Result<()> {
    let (id, player_id, score): (i64, i64, i64) =
        (row.try_get("id")?, row.try_get("player_id")?, row.try_get("score")?);
    let began_ms: i64 = row.try_get("began_ms")?;
    for board in boards_of(row, zone)? {
        if !wanted(&board) {
            continue;
        }
        let vacate = sqlx::query(
            "DELETE FROM bests WHERE player_id = $1 AND board = $2 AND (score < $3 OR (score = $3 AND began_ms > $4))",
        );
        vacate.bind(player_id).bind(board.as_str()).bind(score).bind(began_ms).execute(&mut *change).await?;
        let insert = sqlx::query(
            "INSERT INTO bests VALUES ($1, $2, $3, $4, $5) ON CONFLICT (player_id, board) DO NOTHING",
        );
        insert.bind(player_id).bind(board).bind(score).bind(id).bind(began_ms).execute(&mut *change).await?;
    }
    Ok(())
}

/// Works out a player's bests in one game afresh, after some of their scores have moved to other tables.
pub(super) async fn rebuild(
    change: &mut AnyConnection,
    player_id: i64,
    game: &str,
    zone: &TimeZone,
    today: i64,
) -> sqlx::Result<()> {
    let delete = sqlx::query(
        "DELETE FROM bests WHERE player_id = $1 AND board NOT LIKE 'event/%'
           AND score_id IN (SELECT id FROM scores WHERE player_id = $1 AND game = $2)",
    );
    delete.bind(player_id).bind(game).execute(&mut *change).await?;

    let todays = format!("{}/", span(today, None));
    let mut best_scores = HashMap::<String, i64>::new();
    let scores =
        sqlx::query("SELECT * FROM scores WHERE player_id = $1 AND game = $2 ORDER BY score DESC, id");
    for row in scores.bind(player_id).bind(game).fetch_all(&mut *change).await? {
        let score = row.try_get("score")?;
        let is_best_on = |board: &str| {
            let is_rebuilt = ["all/", "archive/", &todays].iter().any(|prefix| board.starts_with(prefix));
            is_rebuilt && *best_scores.entry(board.into()).or_insert(score) == score
        };
        offer(change, &row, zone, is_best_on).await?;
    }
    Ok(())
}

/// Makes a game's all-time boards an archive's, and empties today's.
pub(super) async fn archive(
    change: &mut AnyConnection,
    game: &str,
    number: u32,
    today: i64,
) -> sqlx::Result<()> {
    let (present, archived) = (span(ALL_TIME, None), span(ALL_TIME, Some(number)));
    for statement in [
        "UPDATE bests SET board = $1 || substr(board, length($2) + 1) WHERE board LIKE $3",
        "UPDATE tallies SET board = $1 || substr(board, length($2) + 1) WHERE board LIKE $3",
    ] {
        let rename = sqlx::query(statement).bind(archived.as_str()).bind(present.as_str());
        rename.bind(format!("{present}/{game}/%")).execute(&mut *change).await?;
    }
    clear(change, &format!("{}/{game}/", span(today, None))).await
}

/// Empties the boards whose names begin so.
pub(super) async fn clear(change: &mut AnyConnection, prefix: &str) -> sqlx::Result<()> {
    for statement in ["DELETE FROM bests WHERE board LIKE $1", "DELETE FROM tallies WHERE board LIKE $1"] {
        sqlx::query(statement).bind(format!("{prefix}%")).execute(&mut *change).await?;
    }
    Ok(())
}
