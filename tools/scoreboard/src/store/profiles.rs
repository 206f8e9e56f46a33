//! What one player has done.

use sqlx::Row;
use upright_protocol::{Entry, EventPlace};

use super::tables::read_entry;
use super::{Duel, Player, Store};

const RECENT_GAMES: i64 = 20;

pub(crate) struct Profile {
    pub player: Player,
    /// Their best on each game's table of all time.
    pub bests: Vec<Entry>,
    /// The latest first, without their ranks.
    pub recent: Vec<Entry>,
    /// Their latest versus games online.
    pub duels: Vec<Duel>,
    /// Live games that they began and never finished.
    pub abandoned: u64,
}

impl Store {
    pub(crate) async fn profile(&self, player: Player) -> sqlx::Result<Profile> {
        let ids = sqlx::query_scalar(
            "SELECT score_id FROM bests WHERE player_id = $1 AND board LIKE 'all/%/0' ORDER BY board",
        );
        let mut bests = Vec::new();
        for id in ids.bind(player.id).fetch_all(&self.readers).await? {
            bests.extend(self.entry(id).await?);
        }
        let latest = sqlx::query(
            "SELECT s.*, p.name, p.initials, p.guest_at, q.name AS partner FROM scores s JOIN players p ON p.id = s.player_id
             LEFT JOIN players q ON q.id = s.partner_id
             WHERE s.player_id = $1 OR s.partner_id = $1 ORDER BY s.uploaded_at DESC, s.id DESC LIMIT $2",
        );
        let mut recent = Vec::new();
        for row in latest.bind(player.id).bind(RECENT_GAMES).fetch_all(&self.readers).await? {
            let event = row.try_get::<Option<String>, _>("event_id")?.map(|id| EventPlace { id, rank: None });
            recent.push(Entry { event, ..read_entry(&row, 0, false)? });
        }
        let duels = self.duels_of(player.id).await?;
        Ok(Profile { duels, abandoned: self.abandoned_by(player.id).await?, player, bests, recent })
    }
}
