//! Opening, migrating and copying the database.

use std::fs::OpenOptions;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use jiff::tz::TimeZone;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AnyConnection, Connection, SqlStr};

use super::Store;
use super::days::stored_zone;

const READERS: u32 = 8;
const STREAM_WRITERS: u32 = 3;
const READER_WAIT: Duration = Duration::from_secs(3);
const WRITER_WAIT: Duration = Duration::from_secs(20);

/// A description, then the statements for SQLite and for PostgreSQL.
macro_rules! migration {
    ($version:literal, $description:literal) => {
        (
            $description,
            include_str!(concat!("../../migrations/sqlite/", $version, "_", $description, ".sql")),
            include_str!(concat!("../../migrations/postgres/", $version, "_", $description, ".sql")),
        )
    };
}

/// Add to the end; never edit.
const MIGRATIONS: &[(&str, &str, &str)] = &[
    migration!(1, "scores"),
    migration!(2, "revisions"),
    migration!(3, "ids_quota_zone"),
    migration!(4, "cartridges"),
    migration!(5, "teams"),
    migration!(6, "boards"),
    migration!(7, "events"),
    migration!(8, "archives"),
];

/// For one kind of database.
struct Settings {
    every_connection: &'static str,
    /// Live controls need not wait for the disk: a power cut breaks their stream anyway.
    streams: &'static str,
}

const SQLITE: Settings = Settings {
    // Readers never wait for the writer, and a commit is on the disk before it returns.
    every_connection: "PRAGMA busy_timeout = 15000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL",
    streams: "PRAGMA busy_timeout = 15000; PRAGMA synchronous = NORMAL",
};
const POSTGRES: Settings = Settings {
    // A copy that hangs in the middle of a change must not lock out the others for good.
    every_connection: "SET idle_in_transaction_session_timeout = '15s'",
    streams: "SET idle_in_transaction_session_timeout = '15s'; SET synchronous_commit = off",
};

/// What a database is opened for.
#[derive(Clone, Copy)]
pub(crate) enum Purpose<'a> {
    /// To serve the site with days in this zone. A missing SQLite file is made.
    Serve(&'a TimeZone),
    /// For an operator's command, in the zone that the site last ran in.
    Operate,
}

impl Store {
    /// Opens a `postgres://` URL, an `sqlite:` URL or the path of an SQLite file.
    pub(crate) async fn open(database: &str, purpose: Purpose<'_>) -> anyhow::Result<Self> {
        sqlx::any::install_default_drivers();
        let is_sqlite = !matches!(database.split_once("://"), Some(("postgres" | "postgresql", _)));
        // Messages leave out a PostgreSQL URL, which may hold a password.
        let (url, settings, called) = if is_sqlite {
            (sqlite_url(database, purpose)?, SQLITE, database)
        } else {
            (database.to_owned(), POSTGRES, "the PostgreSQL database")
        };
        let options: AnyConnectOptions = url.parse().with_context(|| format!("cannot open {called}"))?;
        migrate(&options, settings.every_connection, is_sqlite)
            .await
            .with_context(|| format!("cannot open {called}"))?;

        let pool = |connections, wait, settings: &'static str| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(wait)
                .test_before_acquire(!is_sqlite)
                .after_connect(move |connection, _| {
                    Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
                })
                .connect_lazy_with(options.clone())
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
        Ok(Self { readers, writer, streams, is_sqlite, zone, last_check: (Instant::now(), None).into() })
    }

    /// Writes a consistent copy of an SQLite database to a new file.
    pub(crate) async fn back_up(&self, to: &Path) -> anyhow::Result<()> {
        ensure!(self.is_sqlite, "back up PostgreSQL with pg_dump");
        let name = to.to_str().context("the file's name is not UTF-8")?;
        create_private(to).with_context(|| format!("cannot create {name}"))?;
        let copied = sqlx::query("VACUUM INTO $1").bind(name).execute(&self.readers).await;
        if copied.is_err() {
            // Half a copy would pass for a backup.
            let _ = std::fs::remove_file(to);
        }
        copied.map(drop).with_context(|| format!("cannot write {name}"))
    }
}

/// Uses a connection of its own, which fails at once and with the cause where a pool would retry.
async fn migrate(options: &AnyConnectOptions, settings: &'static str, is_sqlite: bool) -> anyhow::Result<()> {
    let connecting = tokio::time::timeout(WRITER_WAIT, AnyConnection::connect_with(options));
    let mut connection = connecting.await.context("it does not answer")??;
    sqlx::raw_sql(settings).execute(&mut connection).await?;
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(description, sqlite, postgres))| {
        let sql = SqlStr::from_static(if is_sqlite { sqlite } else { postgres });
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect()).run(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Makes sure that the file is there, and gives the URL by which sqlx finds it.
fn sqlite_url(database: &str, purpose: Purpose<'_>) -> anyhow::Result<String> {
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
    Ok(format!("sqlite:{}", utf8_percent_encode(&path.to_string_lossy(), NON_ALPHANUMERIC)))
}

/// The file will hold password hashes, so only its owner may read it.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}
