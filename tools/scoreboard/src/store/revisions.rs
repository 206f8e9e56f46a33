//! Keeping the scores of different rules revisions on different tables.
//!
//! A game's current tables hold the revisions that its label says are comparable. Every other revision has an
//! archive of its own, which still takes that revision's games.

use std::collections::BTreeSet;

use sqlx::AnyConnection;
use upright_board::Info;
use upright_protocol::Period;

use super::archives::add_archive;
use super::{Store, boards};

impl Store {
    /// Moves scores between the current tables and the archives of revisions, if the label has changed since
    /// the site last listed the game. Archives that the operator made stay as they are.
    pub(crate) async fn separate_revisions(&self, label: &Info) -> sqlx::Result<()> {
        let game = label.id.as_str();
        let mut change = self.begin_change().await?;
        let update = sqlx::query(
            "INSERT INTO current_revisions VALUES ($1, $2, $3)
             ON CONFLICT (game) DO UPDATE SET oldest = $2, newest = $3
             WHERE current_revisions.oldest <> $2 OR current_revisions.newest <> $3",
        );
        let update = update.bind(game).bind(i64::from(label.table_revision(label.revision)));
        if update.bind(i64::from(label.revision)).execute(&mut *change).await?.rows_affected() == 0 {
            return change.rollback().await;
        }

        // A score has no revision if it is from before there were any. Archive 0 stands for the current tables.
        let groups = sqlx::query_as(
            "SELECT DISTINCT COALESCE(revision, 1), COALESCE(archive, 0) FROM scores
             WHERE game = $1 AND on_game_table = 1
               AND (archive IS NULL OR archive IN (SELECT number FROM archives WHERE game = $1 AND revision IS NOT NULL))
             ORDER BY 1",
        );
        let groups: Vec<(i64, i64)> = groups.bind(game).fetch_all(&mut *change).await?;
        let mut moved_players = BTreeSet::<i64>::new();
        for (revision, from) in groups {
            let to = archive_for(&mut change, game, revision).await?.unwrap_or(0);
            if to != from {
                let update = sqlx::query_scalar::<_, i64>(
                    "UPDATE scores SET archive = NULLIF($1, 0)
                     WHERE game = $2 AND on_game_table = 1 AND COALESCE(revision, 1) = $3 AND COALESCE(archive, 0) = $4
                     RETURNING player_id",
                );
                let update = update.bind(to).bind(game).bind(revision).bind(from);
                moved_players.extend(update.fetch_all(&mut *change).await?);
            }
        }
        for player_id in moved_players {
            boards::rebuild(&mut change, player_id, game, &self.zone, self.day(Period::Today)).await?;
        }
        let delete_emptied = sqlx::query_scalar::<_, i64>(
            "DELETE FROM archives WHERE game = $1 AND revision IS NOT NULL
               AND number NOT IN (SELECT archive FROM scores WHERE game = $1 AND archive IS NOT NULL)
             RETURNING number",
        );
        for number in delete_emptied.bind(game).fetch_all(&mut *change).await? {
            // Its tallies remain, at zero, and would clash with those of the next archive to get this number.
            boards::clear(&mut change, &format!("archive/{number}/{game}/")).await?;
        }
        change.commit().await
    }
}

/// The archive that a revision's scores go in, which is added if need be. None means the current tables.
pub(super) async fn archive_for(
    change: &mut AnyConnection,
    game: &str,
    revision: i64,
) -> sqlx::Result<Option<i64>> {
    let excluded = sqlx::query(
        "SELECT game FROM current_revisions WHERE game = $1 AND $2 NOT BETWEEN oldest AND newest",
    );
    if excluded.bind(game).bind(revision).fetch_optional(&mut *change).await?.is_none() {
        return Ok(None);
    }
    let existing = sqlx::query_scalar("SELECT number FROM archives WHERE game = $1 AND revision = $2");
    match existing.bind(game).bind(revision).fetch_optional(&mut *change).await? {
        Some(number) => Ok(Some(number)),
        None => add_archive(change, game, Some(revision)).await.map(Some),
    }
}
