//! An empty database for one test.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Row};
use tempfile::TempDir;

/// The server that `tools/test` has started, or else one for the tests of this process. That one stops
/// when its standard input closes, which is when the process ends.
static POSTGRES: LazyLock<(String, Option<Child>)> = LazyLock::new(|| {
    if let Ok(url) = std::env::var("UPRIGHT_TEST_POSTGRES") {
        return (url, None);
    }
    let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../rig/with_postgres.sh"))
        .args(["sh", "-c", "echo $POSTGRES_URL; cat"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let url = BufReader::new(script.stdout.take().unwrap()).lines().next();
    (
        url.expect("PostgreSQL did not start; `tools/rig/with_postgres.sh true` says why").unwrap(),
        Some(script),
    )
});

pub struct Database {
    pub url: String,
    folder: Option<TempDir>,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = TempDir::new().unwrap();
        Self { url: format!("sqlite://{}/scores.db?mode=rwc", folder.path().display()), folder: Some(folder) }
    }

    pub fn postgres() -> Self {
        let name = format!("test_{}", getrandom::u64().unwrap());
        let (server, _) = POSTGRES.0.rsplit_once('/').unwrap();
        Self { url: POSTGRES.0.clone(), folder: None }.sql(&format!("CREATE DATABASE {name}"));
        Self { url: format!("{server}/{name}"), folder: None }
    }

    /// Where SQLite keeps it.
    pub fn file(&self) -> Option<PathBuf> {
        self.folder.as_ref().map(|folder| folder.path().join("scores.db"))
    }

    /// The first column of a query, which must be text.
    pub fn sql(&self, statements: &str) -> Vec<String> {
        self.execute(statements).iter().map(|row| row.get(0)).collect()
    }

    /// Brings the close of every event forward to now.
    pub fn close_events(&self) {
        let now = jiff::Timestamp::now().as_second();
        self.change(&format!("UPDATE events SET closes_at = {now}"));
    }

    /// Runs statements, and makes the servers' caches stale.
    pub fn change(&self, statements: &str) {
        self.execute(&format!("{statements}; UPDATE site SET changes = changes + 1"));
    }

    /// Makes it seem that nothing has been heard of any live game for this much longer.
    pub fn fall_silent(&self, seconds: i64) {
        let shift = 1000 * seconds;
        self.execute(&format!(
            "UPDATE live SET began_ms = began_ms - ({shift}), heard_ms = heard_ms - ({shift})"
        ));
    }

    /// Runs statements behind the server's back.
    pub fn execute(&self, statements: &str) -> Vec<AnyRow> {
        sqlx::any::install_default_drivers();
        tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(async {
            let mut connection = AnyConnection::connect(&self.url).await.unwrap();
            let rows = sqlx::raw_sql(AssertSqlSafe(statements)).fetch_all(&mut connection).await.unwrap();
            connection.close().await.unwrap();
            rows
        })
    }
}
