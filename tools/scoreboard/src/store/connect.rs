//! Opening the database.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use jiff::tz::TimeZone;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, Connection};

use super::backup::create_private;
use super::days::stored_zone;
use super::{Store, schema};

const READERS: u32 = 8;
const STREAM_WRITERS: u32 = 3;
const READER_WAIT: Duration = Duration::from_secs(3);
const WRITER_WAIT: Duration = Duration::from_secs(20);

/// For one kind of database.
pub(super) struct Settings {
    pub every_connection: &'static str,
    /// Live controls need not wait for the disk: a power cut breaks their stream anyway.
    streams: &'static str,
}

const SQLITE: Settings = Settings {
    // Readers never wait for the writer, and a commit is on the disk before it returns.
    every_connection: "PRAGMA busy_timeout = 15000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    streams: "PRAGMA busy_timeout = 15000; PRAGMA synchronous = NORMAL",
};
const POSTGRES: Settings = Settings {
    // A server that hangs in the middle of a change must not lock out the others forever.
    every_connection: "SET idle_in_transaction_session_timeout = '15s'",
    streams: "SET idle_in_transaction_session_timeout = '15s'; SET synchronous_commit = off",
};

/// What a database is opened for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// To serve the site with days in this zone. This creates and upgrades the database.
    Serve(&'a TimeZone),
    /// For an operator's command, in the zone that the site last ran in. This never upgrades the database.
    Operate,
}

impl Store {
    pub(crate) async fn open(database: &str, purpose: Purpose<'_>) -> anyhow::Result<Self> {
        let location = Location::find(database, purpose)?;
        match purpose {
            Purpose::Serve(_) => schema::upgrade(&location).await,
            Purpose::Operate => schema::require_current(&location).await,
        }
        .with_context(|| location.cannot_open())?;

        let (is_sqlite, settings) = (location.file.is_some(), location.settings());
        let pool = |connections, wait, settings: &'static str| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(wait)
                .test_before_acquire(!is_sqlite)
                .after_connect(move |connection, _| {
                    Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
                })
                .connect_lazy_with(location.options.clone())
        };
        let (readers, writer) = (
            pool(READERS, READER_WAIT, settings.every_connection),
            pool(1, WRITER_WAIT, settings.every_connection),
        );
        let streams = pool(if is_sqlite { 1 } else { STREAM_WRITERS }, WRITER_WAIT, settings.streams);
        let zone = match purpose {
            Purpose::Serve(zone) => zone.clone(),
            Purpose::Operate => stored_zone(&readers).await?,
        };
        Ok(Self { readers, writer, streams, zone, last_check: (Instant::now(), None).into() })
    }
}

/// Where a database is, as `--database` gave it.
pub(super) struct Location {
    options: AnyConnectOptions,
    /// None for PostgreSQL.
    pub file: Option<PathBuf>,
}

impl Location {
    /// Takes a `postgres://` URL, an `sqlite:` URL or the path of an SQLite file.
    pub(super) fn find(database: &str, purpose: Purpose<'_>) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        if matches!(database.split_once("://"), Some(("postgres" | "postgresql", _))) {
            let options = database.parse().context("cannot open the PostgreSQL database")?;
            return Ok(Self { options, file: None });
        }
        let file = sqlite_file(database, purpose)?;
        let url = format!("sqlite:{}", utf8_percent_encode(&file.to_string_lossy(), NON_ALPHANUMERIC));
        Ok(Self { options: url.parse()?, file: Some(file) })
    }

    /// One connection, which fails at once and with the cause where a pool would retry.
    pub(super) async fn connect(&self) -> anyhow::Result<AnyConnection> {
        let connecting = tokio::time::timeout(WRITER_WAIT, AnyConnection::connect_with(&self.options));
        Ok(connecting.await.context("it does not answer")??)
    }

    pub(super) fn settings(&self) -> Settings {
        if self.file.is_some() { SQLITE } else { POSTGRES }
    }

    /// The start of an error message. It leaves out a PostgreSQL URL, which may hold a password.
    pub(super) fn cannot_open(&self) -> String {
        match &self.file {
            Some(file) => format!("cannot open {}", file.display()),
            None => "cannot open the PostgreSQL database".into(),
        }
    }
}

/// The path of an SQLite database. Only the server creates a missing one.
fn sqlite_file(database: &str, purpose: Purpose<'_>) -> anyhow::Result<PathBuf> {
    ensure!(!database.contains(":memory:"), "the scores must be kept in a file: give --database its path");
    let path = if database.starts_with("sqlite:") {
        database.parse::<SqliteConnectOptions>()?.get_filename().to_owned()
    } else if let Some((scheme, _)) = database.split_once("://") {
        bail!("--database takes a file, an sqlite: URL or a postgres:// URL, not {scheme}://");
    } else {
        database.into()
    };
    if !path.exists() {
        let shown = path.display();
        ensure!(
            matches!(purpose, Purpose::Serve(_)),
            "there is no database {shown}; name it with --database"
        );
        create_private(&path).with_context(|| format!("cannot create the database {shown}"))?;
    }
    Ok(path)
}
