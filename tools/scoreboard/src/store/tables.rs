//! Reading the score tables, which are walks along one index of each player's best.

use sqlx::Row;
use sqlx::any::AnyRow;
use upright_protocol::{Entry, EventPlace, Proof};

use super::boards::{event_board, game_board, read_proof, span};
use super::days::ALL_TIME;
use super::{Store, TableRange, count, flag, time};

/// A row of `scores`, with its player's `name`, `initials` and `guest_at`, and the name of any `partner`.
pub(super) fn read_entry(row: &AnyRow, rank: u64, best: bool) -> sqlx::Result<Entry> {
    let number = |column| row.try_get(column).map(i64::cast_unsigned);
    Ok(Entry {
        rank,
        initials: row.try_get("initials")?,
        name: row.try_get("name")?,
        score: number("score")?,
        id: row.try_get("id")?,
        game: row.try_get("game")?,
        mode: row.try_get("mode")?,
        frames: number("frames")?,
        bot: flag(row, "bot")?,
        uploaded_at: time(row.try_get("uploaded_at")?),
        best,
        players: number("players")? as u8,
        revision: count(row, "revision")?,
        hash: row.try_get("rom_hash")?,
        proof: read_proof(row)?,
        event: None,
        guest: row.try_get::<Option<String>, _>("guest_at")?.is_some(),
        archive: count(row, "archive")?,
        partner: row.try_get("partner")?,
    })
}

impl Store {
    pub(crate) async fn table(&self, range: &TableRange) -> sqlx::Result<Vec<Entry>> {
        let query = sqlx::query(
            "SELECT s.*, p.name, p.initials, p.guest_at, q.name AS partner
             FROM (SELECT score_id FROM bests WHERE board = $1
                   ORDER BY score DESC, began_ms, score_id LIMIT $2 OFFSET $3) AS top
             JOIN scores s ON s.id = top.score_id JOIN players p ON p.id = s.player_id
             LEFT JOIN players q ON q.id = s.partner_id
             ORDER BY s.score DESC, s.began_ms, s.id",
        );
        let query = query.bind(range.board()).bind(i64::from(range.limit)).bind(i64::from(range.offset));
        let rows = query.fetch_all(&self.readers).await?;
        let mut entries = Vec::new();
        for (rank, row) in (u64::from(range.offset) + 1..).zip(&rows) {
            let event = range.event.clone().map(|id| EventPlace { id, rank: Some(rank) });
            entries.push(Entry { event, ..read_entry(row, rank, true)? });
        }
        Ok(entries)
    }

    /// A score, and how it stands of all time and in its event.
    pub(crate) async fn entry(&self, id: i64) -> sqlx::Result<Option<Entry>> {
        let query = sqlx::query(
            "SELECT s.*, p.name, p.initials, p.guest_at, q.name AS partner
             FROM scores s JOIN players p ON p.id = s.player_id
             LEFT JOIN players q ON q.id = s.partner_id WHERE s.id = $1",
        );
        let Some(row) = query.bind(id).fetch_optional(&self.readers).await? else { return Ok(None) };
        let (mut entry, player_id) = (read_entry(&row, 0, false)?, row.try_get("player_id")?);
        if let Some(event) = row.try_get::<Option<String>, _>("event_id")? {
            let counts = flag(&row, "on_event_table")?;
            if counts {
                (entry.rank, entry.best) =
                    self.standing(event_board(&event, Proof::ReRun), player_id, &entry).await?;
            }
            entry.event = Some(EventPlace { id: event, rank: counts.then_some(entry.rank) });
        }
        if flag(&row, "on_game_table")? {
            let span = span(ALL_TIME, entry.archive);
            let board = game_board(&span, &entry.game, &entry.mode, entry.players, Proof::ReRun);
            (entry.rank, entry.best) = self.standing(board, player_id, &entry).await?;
        }
        Ok(Some(entry))
    }

    /// A score's rank, and whether it is its player's best. Any other score holds no place, and has rank 0.
    async fn standing(&self, board: String, player_id: i64, entry: &Entry) -> sqlx::Result<(u64, bool)> {
        let own = sqlx::query_scalar("SELECT score_id FROM bests WHERE player_id = $1 AND board = $2");
        let own: Option<i64> = own.bind(player_id).bind(board.as_str()).fetch_optional(&self.readers).await?;
        Ok(if own == Some(entry.id) { (self.rank(&board, entry).await?, true) } else { (0, false) })
    }

    pub(crate) async fn is_on_game_table(&self, id: i64) -> sqlx::Result<bool> {
        let query = sqlx::query("SELECT id FROM scores WHERE id = $1 AND on_game_table = 1").bind(id);
        Ok(query.fetch_optional(&self.readers).await?.is_some())
    }
}
