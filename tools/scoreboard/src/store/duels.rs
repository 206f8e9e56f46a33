//! The results of versus games that were played online.

use upright_rack::Replay;

use super::{Store, now, time};

const RECENT_DUELS: i64 = 20;

/// One versus game, from the side of one of its players.
pub(crate) struct Duel {
    pub id: i64,
    pub game: String,
    pub mode: String,
    /// None for a guest, or a player who has been removed.
    pub rival: Option<String>,
    pub own_score: i64,
    pub rivals_score: i64,
    pub bot: bool,
    pub played_at: jiff::Timestamp,
}

impl Store {
    /// `players` are by seat. A game that is stored already stays as it is.
    pub(crate) async fn record_duel(&self, players: [Option<i64>; 2], replay: &Replay) -> sqlx::Result<()> {
        let insert = sqlx::query(
            "INSERT INTO duels (game, mode, seed, first_id, second_id, first_score, second_score, bot, played_at, file)
             VALUES ($1, $2, $3, (SELECT id FROM players WHERE id = $4), (SELECT id FROM players WHERE id = $5),
                     $6, $7, $8, $9, $10)
             ON CONFLICT (seed) DO NOTHING",
        )
        .bind(replay.game.as_str())
        .bind(replay.setup.mode.as_str())
        .bind(replay.setup.seed.cast_signed())
        .bind(players[0])
        .bind(players[1])
        .bind(i64::from(replay.scores[0]))
        .bind(i64::from(replay.scores[1]))
        .bind(i64::from(replay.bot))
        .bind(now())
        .bind(replay.to_bytes());
        let mut change = self.begin_change().await?;
        insert.execute(&mut *change).await?;
        change.commit().await
    }

    /// A player's latest, the newest first.
    pub(super) async fn duels_of(&self, player_id: i64) -> sqlx::Result<Vec<Duel>> {
        let query = sqlx::query_as(
            "SELECT d.id, game, mode, rival.name, own_score, rivals_score, bot, played_at FROM (
                 SELECT id, game, mode, bot, played_at, second_id AS rival_id, first_score AS own_score,
                        second_score AS rivals_score FROM duels WHERE first_id = $1
                 UNION ALL
                 SELECT id, game, mode, bot, played_at, first_id, second_score, first_score FROM duels WHERE second_id = $1
             ) AS d LEFT JOIN players rival ON rival.id = d.rival_id ORDER BY d.id DESC LIMIT $2",
        );
        let rows: Vec<(_, _, _, _, _, _, i64, _)> =
            query.bind(player_id).bind(RECENT_DUELS).fetch_all(&self.readers).await?;
        let duel = |(id, game, mode, rival, own_score, rivals_score, bot, played_at)| Duel {
            id,
            game,
            mode,
            rival,
            own_score,
            rivals_score,
            bot: bot != 0,
            played_at: time(played_at),
        };
        Ok(rows.into_iter().map(duel).collect())
    }

    /// A versus game's cartridge and replay file.
    pub(crate) async fn duel_replay(&self, id: i64) -> sqlx::Result<Option<(String, Vec<u8>)>> {
        sqlx::query_as("SELECT game, file FROM duels WHERE id = $1")
            .bind(id)
            .fetch_optional(&self.readers)
            .await
    }
}
