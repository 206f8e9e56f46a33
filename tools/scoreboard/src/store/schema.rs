//! The database's version. Only the server upgrades it, so that a command from a newer Upright cannot
//! change the database under a server that is still running.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlStr};

use super::backup::copy_to;
use super::connect::Location;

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
    migration!(9, "rules_and_copies"),
    migration!(10, "ties_and_check_ins"),
    migration!(11, "rooms"),
];

/// Runs the migrations that the database lacks. An SQLite file is copied first.
pub(super) async fn upgrade(location: &Location) -> anyhow::Result<()> {
    let mut connection = location.connect().await?;
    sqlx::raw_sql(location.settings().every_connection).execute(&mut connection).await?;
    let version = supported_version(&mut connection, location).await?;
    if let Some(file) = &location.file
        && (1..MIGRATIONS.len()).contains(&version)
    {
        let copying = copy_before_upgrade(&mut connection, file, version);
        let copy = copying.await.context("it must be copied before it is upgraded")?;
        tracing::info!("upgrading the database; a copy from before the upgrade is in {}", copy.display());
    }
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(description, sqlite, postgres))| {
        let sql = SqlStr::from_static(if location.file.is_some() { sqlite } else { postgres });
        Migration::new(version, description.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect()).run(&mut connection).await?;
    Ok(connection.close().await?)
}

pub(super) async fn require_current(location: &Location) -> anyhow::Result<()> {
    let mut connection = location.connect().await?;
    let version = supported_version(&mut connection, location).await?;
    connection.close().await?;
    ensure!(version > 0, "it holds no high-score site yet; start the server once to set one up");
    ensure!(
        version == MIGRATIONS.len(),
        "it is from an older version of Upright; start the server once to upgrade it, then run this command again"
    );
    Ok(())
}

/// How many migrations the database has had. It is an error if this program lacks some of them.
async fn supported_version(connection: &mut AnyConnection, location: &Location) -> anyhow::Result<usize> {
    let count_tables = match location.file {
        Some(_) => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
        None => "SELECT COUNT(*) FROM pg_class WHERE oid = to_regclass('_sqlx_migrations')",
    };
    if sqlx::query_scalar::<_, i64>(count_tables).fetch_one(&mut *connection).await? == 0 {
        return Ok(0);
    }
    let latest = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    let version: i64 = latest.fetch_one(connection).await?;
    ensure!(version <= MIGRATIONS.len() as i64, "it is from a newer version of Upright; update this program");
    Ok(version as usize)
}

/// There is one copy for each version, so a server that keeps failing to upgrade does not fill the disk.
async fn copy_before_upgrade(
    connection: &mut AnyConnection,
    file: &Path,
    version: usize,
) -> anyhow::Result<PathBuf> {
    let with_suffix = |suffix: &str| {
        let mut name = file.as_os_str().to_owned();
        name.push(format!(".version-{version}.{suffix}"));
        PathBuf::from(name)
    };
    let (partial, copy) = (with_suffix("partial"), with_suffix("backup"));
    // A server that was killed while copying leaves this behind.
    let _ = fs::remove_file(&partial);
    copy_to(connection, &partial).await?;
    fs::rename(&partial, &copy).with_context(|| format!("cannot write {}", copy.display()))?;
    Ok(copy)
}
