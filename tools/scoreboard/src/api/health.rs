//! Whether the site can both read and write its database.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use tokio::sync::Mutex;
use upright_protocol::Health;

use crate::http::problem::Problem;
use crate::site::Site;

/// Anyone may ask, so one test write answers everyone for this long.
const RESULT_LASTS: Duration = Duration::from_secs(1);
const WRITE_TIMEOUT: Duration = Duration::from_secs(5);

/// When the last test write ended, and whether it succeeded.
#[derive(Default)]
pub(crate) struct LastWriteCheck(Mutex<Option<(Instant, bool)>>);

/// Check that the server can read and write its database
#[utoipa::path(get, path = "/healthz", tag = "server", responses((status = 200, description = "It can", body = Health)))]
pub(super) async fn health(State(site): State<Arc<Site>>) -> Result<Json<Health>, Problem> {
    site.changes().await?;
    if !can_write(&site).await {
        return Err(Problem::database_unavailable());
    }
    Ok(Json(Health { status: "ok".into() }))
}

async fn can_write(site: &Site) -> bool {
    let mut last = site.last_write_check.0.lock().await;
    if let Some((ended, succeeded)) = *last
        && ended.elapsed() < RESULT_LASTS
    {
        return succeeded;
    }
    let written = tokio::time::timeout(WRITE_TIMEOUT, site.store.check_write()).await;
    let written = written.unwrap_or(Err(sqlx::Error::PoolTimedOut));
    let succeeded =
        written.inspect_err(|error| tracing::error!("cannot write to the database: {error}")).is_ok();
    *last = Some((Instant::now(), succeeded));
    succeeded
}
