//! Telling a database that cannot serve just now from a fault in the server.

use sqlx::sqlite::SqliteError;

/// BUSY, LOCKED, IOERR and FULL. An extended result code has these in its low byte.
const SQLITE_CODES: [u32; 4] = [5, 6, 10, 13];
/// SQLSTATEs that begin so: a lost connection, a standby, a transaction that idled, a deadlock, no
/// resources, no lock, and a shutdown or a cancelled statement.
const POSTGRES_CODES: [&str; 7] = ["08", "25006", "25P03", "40", "53", "55P03", "57"];

/// Whether the same request may well succeed later.
pub(crate) fn is_outage(error: &sqlx::Error) -> bool {
    let sqlx::Error::Database(error) = error else {
        return matches!(error, sqlx::Error::PoolTimedOut | sqlx::Error::PoolClosed | sqlx::Error::Io(_));
    };
    let code = error.code().unwrap_or_default();
    if error.try_downcast_ref::<SqliteError>().is_some() {
        code.parse().is_ok_and(|code: u32| SQLITE_CODES.contains(&(code & 0xff)))
    } else {
        POSTGRES_CODES.iter().any(|prefix| code.starts_with(prefix))
    }
}

#[cfg(test)]
mod tests {
    use jiff::tz::TimeZone;
    use upright_protocol::Code;

    use crate::http::problem::Problem;
    use crate::store::{Purpose, Store};

    #[tokio::test]
    async fn a_locked_sqlite_gives_503_until_it_is_unlocked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("scores.db").display().to_string();
        let open = async || Store::open(&path, Purpose::Serve(&TimeZone::UTC)).await.unwrap();
        let (store, other) = (open().await, open().await);
        // The server would wait for 15 s first.
        sqlx::raw_sql("PRAGMA busy_timeout = 0").execute(&store.writer).await.unwrap();

        let lock = other.begin_change().await.unwrap();
        let problem = Problem::from(store.remove_score(1).await.unwrap_err());
        assert_eq!((problem.status.as_u16(), problem.code), (503, Code::DatabaseAway));
        assert!(problem.retry_after.is_some());
        lock.rollback().await.unwrap();
        assert!(store.remove_score(1).await.is_ok());
    }
}
