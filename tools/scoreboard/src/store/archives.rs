//! Archives: a game's old tables, which can still be read.

use sqlx::AnyConnection;
use upright_protocol::{Archive, Period};

use super::{Store, boards, now, time};

impl Store {
    /// Gives the number under which the tables can still be read; none if they are empty.
    pub(crate) async fn archive_tables(&self, game: &str) -> sqlx::Result<Option<u32>> {
        let mut change = self.begin_change().await?;
        let number = add_archive(&mut change, game, None).await?;
        let update = sqlx::query(
            "UPDATE scores SET archive = $1 WHERE game = $2 AND archive IS NULL AND on_game_table = 1",
        );
        if update.bind(number).bind(game).execute(&mut *change).await?.rows_affected() == 0 {
            return change.rollback().await.map(|()| None);
        }
        let number = number as u32;
        boards::archive(&mut change, game, number, self.day(Period::Today)).await?;
        change.commit().await.map(|()| Some(number))
    }

    /// The oldest first.
    pub(crate) async fn archives(&self, game: &str) -> sqlx::Result<Vec<Archive>> {
        let query = sqlx::query_as(
            "SELECT number, closed_at, revision FROM archives WHERE game = $1 ORDER BY number",
        );
        let archive = |(number, closed_at, revision): (i64, i64, Option<i64>)| Archive {
            number: number as u32,
            closed_at: time(closed_at),
            revision: revision.map(|revision| revision as u32),
        };
        Ok(query.bind(game).fetch_all(&self.readers).await?.into_iter().map(archive).collect())
    }
}

/// Adds an empty archive, and gives its number.
pub(super) async fn add_archive(
    change: &mut AnyConnection,
    game: &str,
    revision: Option<i64>,
) -> sqlx::Result<i64> {
    let insert = sqlx::query_scalar(
        "INSERT INTO archives (game, number, closed_at, revision)
         SELECT $1, COALESCE(MAX(number), 0) + 1, $2, $3 FROM archives WHERE game = $1 RETURNING number",
    );
    insert.bind(game).bind(now()).bind(revision).fetch_one(change).await
}
