//! Where players stand on one table, whichever of its rows a [`TableRange`] names.

use upright_protocol::Entry;

use super::tables::read_entry;
use super::{Store, TableRange};

impl Store {
    /// How many rows the table has.
    pub(crate) async fn row_count(&self, table: &TableRange) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(bests), 0) AS BIGINT) FROM tallies WHERE board = $1 AND shift = 24",
        );
        query.bind(table.board()).fetch_one(&self.readers).await.map(i64::cast_unsigned)
    }

    /// A score's rank, if it is on the table.
    pub(crate) async fn rank_on(&self, table: &TableRange, entry: &Entry) -> sqlx::Result<Option<u64>> {
        let listed =
            sqlx::query("SELECT score_id FROM bests WHERE board = $1 AND score = $2 AND score_id = $3");
        let listed = listed.bind(table.board()).bind(entry.score.cast_signed()).bind(entry.id);
        match listed.fetch_optional(&self.readers).await? {
            Some(_) => self.rank(&table.board(), entry).await.map(Some),
            None => Ok(None),
        }
    }

    /// The player of just this name, if they are on the table. Otherwise the best `limit` of those who
    /// have the text in their name, or as their initials. Letter case does not matter.
    pub(crate) async fn search(
        &self,
        table: &TableRange,
        text: &str,
        limit: u32,
    ) -> sqlx::Result<Vec<Entry>> {
        // No name has any other character, and PostgreSQL refuses some.
        if !text.chars().all(|character| matches!(character, ' '..='~')) {
            return Ok(Vec::new());
        }
        let key = text.to_ascii_uppercase();
        let escaped = key.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let query = sqlx::query(
            "SELECT s.*, p.name, p.initials, p.guest_at, q.name AS partner
             FROM bests b JOIN players p ON p.id = b.player_id JOIN scores s ON s.id = b.score_id
             LEFT JOIN players q ON q.id = s.partner_id
             WHERE b.board = $1 AND (p.initials = $2 OR UPPER(p.name) LIKE $3 ESCAPE '!')
             ORDER BY p.name_key = $2 DESC, b.score DESC, b.began_ms, b.score_id LIMIT $4",
        );
        let query = query.bind(table.board()).bind(key).bind(format!("%{escaped}%")).bind(i64::from(limit));
        let mut found = Vec::new();
        for row in query.fetch_all(&self.readers).await? {
            let mut entry = read_entry(&row, 0, true)?;
            entry.rank = self.rank(&table.board(), &entry).await?;
            if entry.name.eq_ignore_ascii_case(text) {
                return Ok(vec![entry]);
            }
            found.push(entry);
        }
        Ok(found)
    }

    /// One more than the number of bests that are ahead of a score.
    ///
    /// Those at least as high are four sums of up to 256 tallies each, whatever the size of the table. From
    /// them go the ties that began no earlier, of which a new score has few.
    pub(super) async fn rank(&self, board: &str, entry: &Entry) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar(
            "SELECT 1 + CAST(COALESCE(SUM(bests), 0) AS BIGINT) FROM (
                 SELECT bests FROM tallies WHERE board = $1 AND shift = 0 AND bucket >= $2 AND bucket <= ($2 | 255)
                 UNION ALL
                 SELECT bests FROM tallies WHERE board = $1 AND shift = 8 AND bucket > $3 AND bucket <= ($3 | 255)
                 UNION ALL
                 SELECT bests FROM tallies WHERE board = $1 AND shift = 16 AND bucket > $4 AND bucket <= ($4 | 255)
                 UNION ALL
                 SELECT bests FROM tallies WHERE board = $1 AND shift = 24 AND bucket > $5
                 UNION ALL
                 SELECT -COUNT(*) FROM bests WHERE board = $1 AND score = $2
                     AND (began_ms, score_id) >= ((SELECT began_ms FROM scores WHERE id = $6), $6)
             ) AS parts",
        );
        let score = entry.score.cast_signed();
        let query = query.bind(board).bind(score).bind(score >> 8).bind(score >> 16).bind(score >> 24);
        query.bind(entry.id).fetch_one(&self.readers).await.map(i64::cast_unsigned)
    }
}
