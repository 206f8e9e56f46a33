//! Session and removing scores, which keeps each player's bests in step.

use sqlx::{AnyConnection, Row};
use upright_protocol::Proof;
use upright_rack::Replay;

use super::{LiveState, Store, boards, copies, now, now_ms, revisions};

/// How far back the quota looks.
const QUOTA_SECONDS: i64 = 24 * 60 * 60;

/// A replay whose re-run gave this score.
pub(crate) struct VerifiedScore<'a> {
    pub replay: &'a Replay,
    pub file: &'a [u8],
    pub fingerprint: &'a str,
    /// Set if the mode ignores its seed.
    pub controls_hash: Option<String>,
    pub score: u32,
    /// 2 for a team.
    pub players: u8,
    /// The other player of a team that played online, if they were signed in.
    pub partner_id: Option<i64>,
    pub placement: &'a Placement,
}

/// What the site knows of a game, and so where its score goes.
pub(crate) struct Placement {
    /// With the cartridge and mode, what may count only unique_key: the seed, unless many share it.
    pub unique_key: i64,
    pub proof: Proof,
    /// The live game that this finishes.
    pub live_id: Option<i64>,
    /// When the game began, if the site knows. If not, it is taken to have begun as it is stored.
    pub began_ms: Option<i64>,
    pub event: Option<String>,
    pub on_game_table: bool,
    pub on_event_table: bool,
}

/// The score that already holds a cartridge, mode and seed.
pub(crate) struct EarlierScore {
    pub id: i64,
    pub player_id: i64,
    pub fingerprint: String,
}

/// A line of the operator's list.
pub(crate) struct Listed {
    pub id: i64,
    pub game: String,
    pub mode: String,
    pub players: i64,
    pub score: i64,
    pub uploaded_at: i64,
}

/// What became of a verified score.
pub(crate) enum Recorded {
    New(i64),
    Duplicate(EarlierScore),
    /// The mode ignores its seed, and a game with the same controls is stored.
    SameControls,
    Removed,
    /// Its live game has another score.
    Finished,
    PlayerGone,
}

impl Store {
    pub(crate) async fn earlier(
        &self,
        replay: &Replay,
        unique_key: i64,
    ) -> sqlx::Result<Option<EarlierScore>> {
        earlier(&mut *self.readers.acquire().await?, replay, unique_key).await
    }

    /// The size of the replays that a player has added in the last 24 hours.
    pub(crate) async fn bytes_stored_in_last_day(&self, player_id: i64) -> sqlx::Result<u64> {
        let query = sqlx::query_scalar(
            "SELECT CAST(COALESCE(SUM(bytes), 0) AS BIGINT) FROM scores WHERE player_id = $1 AND uploaded_at > $2",
        );
        let query = query.bind(player_id).bind(now() - QUOTA_SECONDS);
        query.fetch_one(&self.readers).await.map(i64::cast_unsigned)
    }

    pub(crate) async fn record(&self, player_id: i64, verified: VerifiedScore<'_>) -> sqlx::Result<Recorded> {
        let VerifiedScore { replay, file, fingerprint, controls_hash, score, players, partner_id, placement } =
            verified;
        let (game, mode, seed) = (replay.game.as_str(), replay.setup.mode.as_str(), placement.unique_key);
        let mut change = self.begin_change().await?;
        if let Some(earlier) = earlier(&mut change, replay, seed).await? {
            return Ok(Recorded::Duplicate(earlier));
        }
        let removed = sqlx::query("SELECT seed FROM struck WHERE game = $1 AND mode = $2 AND seed = $3");
        if removed.bind(game).bind(mode).bind(seed).fetch_optional(&mut *change).await?.is_some() {
            return Ok(Recorded::Removed);
        }

        if let Some(hash) = &controls_hash
            && let Some(refusal) = copies::find(&mut change, replay, hash).await?
        {
            return Ok(refusal);
        }

        if let Some(live_id) = placement.live_id {
            let finish = sqlx::query("UPDATE live SET state = $1 WHERE id = $2 AND state <> $1");
            if finish
                .bind(LiveState::Finished as i64)
                .bind(live_id)
                .execute(&mut *change)
                .await?
                .rows_affected()
                == 0
            {
                return Ok(Recorded::Finished);
            }
        }

        let inserted = sqlx::query(
            "INSERT INTO scores (player_id, game, mode, seed, score, frames, bot, fingerprint, uploaded_at,
                                 revision, rom_hash, bytes, players, proof, event_id, on_game_table, on_event_table, began_ms, partner_id)
             SELECT id, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
                    (SELECT id FROM players WHERE id = $19)
             FROM players WHERE id = $1 RETURNING *",
        )
        .bind(player_id)
        .bind(game)
        .bind(mode)
        .bind(seed)
        .bind(i64::from(score))
        .bind(i64::from(replay.frames()))
        .bind(i64::from(replay.bot))
        .bind(fingerprint)
        .bind(now())
        .bind(i64::from(replay.revision))
        .bind(replay.rom_hash.as_deref())
        .bind(file.len() as i64)
        .bind(i64::from(players))
        .bind(placement.proof as i64)
        .bind(placement.event.as_deref())
        .bind(i64::from(placement.on_game_table))
        .bind(i64::from(placement.on_event_table))
        .bind(placement.began_ms.unwrap_or_else(now_ms)).bind(partner_id);
        let Some(mut row) = inserted.fetch_optional(&mut *change).await? else {
            return Ok(Recorded::PlayerGone);
        };
        let id: i64 = row.try_get("id")?;
        let archive = match placement.on_game_table {
            true => revisions::archive_for(&mut change, game, replay.revision.into()).await?,
            false => None,
        };
        if archive.is_some() || controls_hash.is_some() {
            let update =
                sqlx::query("UPDATE scores SET archive = $1, controls_hash = $2 WHERE id = $3 RETURNING *");
            row = update.bind(archive).bind(controls_hash).bind(id).fetch_one(&mut *change).await?;
        }
        let insert_replay = sqlx::query("INSERT INTO replays (score_id, file) VALUES ($1, $2)");
        insert_replay.bind(id).bind(file).execute(&mut *change).await?;
        boards::offer(&mut change, &row, &self.zone, |_| true).await?;
        change.commit().await.map(|()| Recorded::New(id))
    }

    /// Removes a score permanently; the player's next best takes its place. False if there is none.
    pub(crate) async fn remove_score(&self, id: i64) -> sqlx::Result<bool> {
        let mut change = self.begin_change().await?;
        let block_reupload = sqlx::query(
            "INSERT INTO struck SELECT game, mode, seed, controls_hash FROM scores WHERE id = $1",
        );
        block_reupload.bind(id).execute(&mut *change).await?;
        let delete = sqlx::query_as("DELETE FROM scores WHERE id = $1 RETURNING player_id, game");
        let Some::<(i64, String)>((player_id, game)) = delete.bind(id).fetch_optional(&mut *change).await?
        else {
            return Ok(false);
        };

        let vacate =
            sqlx::query_scalar("DELETE FROM bests WHERE player_id = $1 AND score_id = $2 RETURNING board");
        let mut vacant: Vec<String> = vacate.bind(player_id).bind(id).fetch_all(&mut *change).await?;
        let others = sqlx::query(
            "SELECT * FROM scores WHERE player_id = $1 AND game = $2 ORDER BY score DESC, began_ms, id",
        );
        for row in others.bind(player_id).bind(game).fetch_all(&mut *change).await? {
            let take = |board: &str| vacant.extract_if(.., |vacant| vacant == board).count() > 0;
            boards::offer(&mut change, &row, &self.zone, take).await?;
        }
        change.commit().await.map(|()| true)
    }

    /// A player's scores, oldest first.
    pub(crate) async fn scores_of(&self, player_id: i64) -> sqlx::Result<Vec<Listed>> {
        let query = sqlx::query_as(
            "SELECT id, game, mode, players, score, uploaded_at FROM scores WHERE player_id = $1 ORDER BY id",
        );
        let listed = |(id, game, mode, players, score, uploaded_at)| Listed {
            id,
            game,
            mode,
            players,
            score,
            uploaded_at,
        };
        Ok(query.bind(player_id).fetch_all(&self.readers).await?.into_iter().map(listed).collect())
    }

    /// None if there is no such score; otherwise the event that it was a try at, if any.
    pub(crate) async fn event_of_score(&self, id: i64) -> sqlx::Result<Option<Option<String>>> {
        sqlx::query_scalar("SELECT event_id FROM scores WHERE id = $1")
            .bind(id)
            .fetch_optional(&self.readers)
            .await
    }

    /// A score's game and replay file.
    pub(crate) async fn replay(&self, id: i64) -> sqlx::Result<Option<(String, Vec<u8>)>> {
        let query =
            sqlx::query_as("SELECT game, file FROM replays JOIN scores ON id = score_id WHERE id = $1");
        query.bind(id).fetch_optional(&self.readers).await
    }
}

async fn earlier(
    connection: &mut AnyConnection,
    replay: &Replay,
    seed: i64,
) -> sqlx::Result<Option<EarlierScore>> {
    let (game, mode) = (replay.game.as_str(), replay.setup.mode.as_str());
    let query = "SELECT id, player_id, fingerprint FROM scores WHERE game = $1 AND mode = $2 AND seed = $3";
    let row = sqlx::query_as(query).bind(game).bind(mode).bind(seed).fetch_optional(connection).await?;
    Ok(row.map(|(id, player_id, fingerprint)| EarlierScore { id, player_id, fingerprint }))
}
