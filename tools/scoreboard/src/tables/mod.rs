//! The score tables, as the API and the pages read them.

mod query;
mod scores;

use std::sync::Arc;

use axum::body::Bytes;
use quick_cache::sync::Cache;
use upright_protocol::{self as protocol, Archive, Entry};

pub(crate) use query::{TOP_TEN, default_mode_first, row_limit, scored_modes, team_modes};
pub(crate) use scores::score_id;

use crate::cache::{ByteSize, SizedCache, sized_cache};
use crate::http::problem::Problem;
use crate::site::Site;
use crate::store::TableRange;

const TABLE_CACHE_BYTES: u64 = 8 << 20;
const CACHED_ROW_COUNTS: usize = 4096;
const CACHED_ARCHIVE_LISTS: usize = 1024;

/// Each key ends with [`Site::changes`].
pub(crate) struct TableCache {
    rows: SizedCache<(TableRange, i64), Arc<Table>>,
    row_counts: Cache<(TableRange, i64), u64>,
    archive_lists: Cache<(String, i64), Arc<[Archive]>>,
}

impl TableCache {
    pub(crate) fn new() -> Self {
        Self {
            rows: sized_cache(128, TABLE_CACHE_BYTES),
            row_counts: Cache::new(CACHED_ROW_COUNTS),
            archive_lists: Cache::new(CACHED_ARCHIVE_LISTS),
        }
    }
}

/// Some rows of a table.
pub(crate) struct Table {
    pub scores: Vec<Entry>,
    /// The same rows, as the API sends them.
    pub json: Bytes,
}

impl ByteSize for Arc<Table> {
    fn byte_size(&self) -> usize {
        // The entries take about twice the room of their JSON.
        3 * self.json.len()
    }
}

impl Site {
    pub(crate) async fn table(&self, range: TableRange) -> Result<Arc<Table>, Problem> {
        let key = (range, self.changes().await?);
        let read = async {
            self.check_archive(&key.0).await?;
            let table = protocol::Table { scores: self.store.table(&key.0).await? };
            let json = serde_json::to_vec(&table).map_err(Problem::internal)?.into();
            Ok(Arc::new(Table { scores: table.scores, json }))
        };
        self.tables.rows.get_or_insert_async(&key, read).await
    }

    /// A game's old tables, the oldest first.
    pub(crate) async fn archives(&self, game: &str) -> Result<Arc<[Archive]>, Problem> {
        let read = async { Ok(self.store.archives(game).await?.into()) };
        self.tables.archive_lists.get_or_insert_async(&(game.to_owned(), self.changes().await?), read).await
    }

    async fn check_archive(&self, range: &TableRange) -> Result<(), Problem> {
        let Some(number) = range.archive else { return Ok(()) };
        if self.archives(&range.game).await?.iter().all(|archive| archive.number != number) {
            return Err(Problem::not_found(format!("{} has no old tables with that number", range.game)));
        }
        Ok(())
    }

    /// How many rows the whole table has.
    pub(crate) async fn row_count(&self, range: &TableRange) -> Result<u64, Problem> {
        let changes = self.changes().await?;
        let key = (TableRange { offset: 0, ..range.clone() }, changes);
        Ok(self.tables.row_counts.get_or_insert_async(&key, self.store.row_count(range)).await?)
    }
}
