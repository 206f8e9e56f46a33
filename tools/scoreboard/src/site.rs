//! The state that every request shares: the database, and one field for each feature.

use std::net::SocketAddr;
use std::path::PathBuf;

use ipnet::IpNet;

use crate::Config;
use crate::accounts::Accounts;
use crate::api::LastWriteCheck;
use crate::events::EventCache;
use crate::http::problem::Problem;
use crate::http::rates::Rates;
use crate::judging::Judging;
use crate::live::LiveCache;
use crate::pages::EndingPictures;
use crate::roms::Listed;
use crate::rooms::Rooms;
use crate::store::Store;
use crate::tables::TableCache;

/// Each feature adds its own methods to this, in its own folder.
pub(crate) struct Site {
    pub store: Store,
    pub rates: Rates,
    pub trusted_proxies: Vec<IpNet>,
    /// The folder of the cabinet for browsers.
    pub web: Option<PathBuf>,
    /// Where the server listens.
    pub address: SocketAddr,
    /// From `--public-url`.
    pub given_url: Option<String>,
    pub listed: Listed,
    pub accounts: Accounts,
    pub judging: Judging,
    pub tables: TableCache,
    pub events: EventCache,
    pub live: LiveCache,
    pub rooms: Rooms,
    pub endings: EndingPictures,
    pub last_write_check: LastWriteCheck,
}

impl Site {
    pub(crate) fn new(config: Config, store: Store, address: SocketAddr) -> Self {
        // Passwords, re-runs and pictures each have their own workers, so that one kind cannot delay another.
        let workers = std::thread::available_parallelism().map_or(1, usize::from).clamp(2, 8);
        Self {
            store,
            rates: Rates::new(config.rate_limit),
            trusted_proxies: config.trusted_proxies.clone(),
            web: config.web.clone(),
            address,
            given_url: config.public_url.clone(),
            listed: Listed::new(config.rack.clone()),
            accounts: Accounts::new(workers / 2),
            judging: Judging::new(config, workers),
            tables: TableCache::new(),
            events: EventCache::new(),
            live: LiveCache::new(),
            rooms: Rooms::new(),
            endings: EndingPictures::new(workers / 2),
            last_write_check: LastWriteCheck::default(),
        }
    }

    /// The name of the site's time zone.
    pub(crate) fn zone_name(&self) -> &str {
        self.store.zone_name()
    }

    /// Whether the cabinet is served at /play/.
    pub(crate) fn has_browser_cabinet(&self) -> bool {
        self.web.is_some()
    }

    /// [`Store::changes`]. A cache that has this in its key never gives a stale answer, even when several
    /// servers share the database.
    pub(crate) async fn changes(&self) -> Result<i64, Problem> {
        self.store.changes().await.ok_or_else(Problem::database_unavailable)
    }
}
