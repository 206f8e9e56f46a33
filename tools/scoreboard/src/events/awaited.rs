//! What a closed event still waits for before its result is final.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::http::problem::Problem;
use crate::live::{LATEST_UPLOAD_MS, MAX_BEHIND_MS, cache_period};
use crate::site::Site;
use crate::store::{self, Event};

/// The names of those who may still upload a game that counts.
pub(crate) struct Awaited {
    pub players: Vec<String>,
    pub cabinets: BTreeSet<String>,
}

impl Awaited {
    pub(crate) fn is_empty(&self) -> bool {
        self.players.is_empty() && self.cabinets.is_empty()
    }
}

impl Site {
    /// For an event that has closed. A paired cabinet plays on without the site, so it may hold games that the
    /// site has never heard of.
    pub(crate) async fn awaited(&self, event: &Event) -> Result<Arc<Awaited>, Problem> {
        let read = async {
            let (now_ms, closes_ms) = (store::now_ms(), event.closes_at * 1000);
            let players = self.store.players_yet_to_upload(&event.id, now_ms - MAX_BEHIND_MS).await?;
            let mut cabinets = BTreeSet::new();
            let mut since_ms = now_ms - LATEST_UPLOAD_MS;
            if closes_ms >= since_ms {
                since_ms = 0;
                // A cabinet that learns of an event a little ahead opens it by its own clock.
                let in_touch_ms = event.opens_at * 1000 - LATEST_UPLOAD_MS;
                cabinets.extend(self.store.cabinets_out_of_touch(in_touch_ms.max(0), closes_ms).await?);
            }
            cabinets.extend(self.store.cabinets_yet_to_upload(&event.id, since_ms).await?);
            Ok(Arc::new(Awaited { players, cabinets }))
        };
        self.events.awaited.get_or_insert_async(&(event.id.clone(), cache_period()), read).await
    }
}
