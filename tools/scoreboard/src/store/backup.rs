//! Copying an SQLite database.

use std::fs::OpenOptions;
use std::path::Path;

use anyhow::{Context, ensure};
use sqlx::{AnyConnection, Connection};

use super::connect::{Location, Purpose};

/// Copies a database of any version to a new file, and changes nothing in it.
pub(crate) async fn back_up(database: &str, to: &Path) -> anyhow::Result<()> {
    let location = Location::find(database, Purpose::Operate)?;
    ensure!(location.file.is_some(), "this command is for SQLite; back up PostgreSQL with pg_dump");
    ensure!(!to.exists(), "{} exists already; choose a new name for the backup", to.display());
    let mut connection = location.connect().await.with_context(|| location.cannot_open())?;
    copy_to(&mut connection, to).await?;
    Ok(connection.close().await?)
}

/// The copy is consistent even while a server writes to the database.
pub(super) async fn copy_to(connection: &mut AnyConnection, to: &Path) -> anyhow::Result<()> {
    let name = to.to_str().context("the file's name is not UTF-8")?;
    create_private(to).with_context(|| format!("cannot create {name}"))?;
    let copied = async {
        sqlx::query("VACUUM INTO $1").bind(name).execute(connection).await?;
        anyhow::Ok(OpenOptions::new().write(true).open(to)?.sync_all()?)
    };
    let copied = copied.await;
    if copied.is_err() {
        // Half a copy could be mistaken for a backup.
        let _ = std::fs::remove_file(to);
    }
    copied.with_context(|| format!("cannot write {name}"))
}

/// The file will hold password hashes, so only its owner may read it.
pub(super) fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}
