//! Putting a game's tables away, so that fresh ones begin.

use upright_protocol::{Archive, Period};

use super::{Store, boards, now, time};

impl Store {
    /// Gives the number under which the tables can still be read; none if they are empty.
    pub(crate) async fn archive_tables(&self, game: &str) -> sqlx::Result<Option<u32>> {
        let mut change = self.begin_change().await?;
        let insert = sqlx::query_scalar(
            "INSERT INTO archives SELECT $1, COUNT(*) + 1, $2 FROM archives WHERE game = $1 RETURNING number",
        );
        let number: i64 = insert.bind(game).bind(now()).fetch_one(&mut *change).await?;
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
        let query = sqlx::query_as("SELECT number, closed_at FROM archives WHERE game = $1 ORDER BY number");
        let archive =
            |(number, closed_at): (i64, i64)| Archive { number: number as u32, closed_at: time(closed_at) };
        Ok(query.bind(game).fetch_all(&self.readers).await?.into_iter().map(archive).collect())
    }
}
