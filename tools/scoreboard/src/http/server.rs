//! Listening, and stopping cleanly.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_SECURITY_POLICY, X_CONTENT_TYPE_OPTIONS};
use axum::http::{HeaderValue, Request, StatusCode};
use axum::middleware::{from_fn, map_response};
use axum::response::{IntoResponse, Response};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};

use hyper_util::service::TowerToHyperService;
use ipnet::IpNet;
use jiff::tz::TimeZone;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tokio::sync::{oneshot, watch};
use tokio::task::JoinHandle;
use tower_http::catch_panic::CatchPanicLayer;
use upright_engine::Wasmtime;
use upright_protocol::Code;
use upright_rack::Rack;

use super::{cross_site, web};
use crate::http::problem::{self, Problem};
use crate::roms::{self, RomsFolder};
use crate::site::Site;
use crate::store::{Purpose, Store};
use crate::{api, pages, rooms};

/// How long a connection may idle, or take to send a request's headers.
const HEADER_TIME: Duration = Duration::from_secs(30);
/// How long requests under way get to finish when the server stops.
const GRACE: Duration = Duration::from_secs(10);
/// Three times what two players could make by moving their sticks in every frame of the day.
const DAILY_QUOTA: u64 = 64 << 20;
const SWEEP_EVERY: Duration = Duration::from_secs(60);
/// Browsers enforce that nothing comes from another host, and that no inline script runs.
/// A score's page plays its game in WebAssembly.
const POLICY: &str =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'self'";

/// How to run a [`Server`].
#[non_exhaustive]
pub struct Config {
    /// `HOST:PORT`. Port 0 takes any that is free.
    pub listen: String,
    /// A `postgres://` URL, an `sqlite:` URL, or the path of an SQLite file, which is made if need be.
    pub database: String,
    /// The cartridges.
    pub rack: Rack,
    /// What compiles cartridge files.
    pub engine: Wasmtime,
    /// Whether the demo pilot's games count.
    pub accept_bots: bool,
    /// Whether the rate limits apply.
    pub rate_limit: bool,
    /// The proxies whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// How much work one re-run may be, as the time that it would take a small server.
    pub rerun_time: Duration,
    /// How many bytes of replays one player may add in 24 hours.
    pub daily_quota: u64,
    /// The zone whose midnight begins today's tables. It must have an IANA name.
    pub time_zone: TimeZone,
    /// The folder that `tools/web` builds, to be served at /play/.
    pub web: Option<PathBuf>,
    /// The address that QR codes give, if not the one that the request came to.
    pub public_url: Option<String>,
    /// Those that [`Self::add_roms`] has read.
    pub(crate) roms_folders: Vec<RomsFolder>,
}

impl Config {
    /// The default of [`Self::rerun_time`], in seconds.
    pub const RERUN_SECONDS: u64 = upright_protocol::RERUN_SECONDS;

    /// A free port on loopback, with rate limits, and neither bots nor proxies.
    pub fn new(database: impl Into<String>, rack: Rack) -> Self {
        Self {
            listen: "127.0.0.1:0".into(),
            database: database.into(),
            rack,
            engine: Wasmtime::UNCACHED,
            accept_bots: false,
            rate_limit: true,
            trusted_proxies: Vec::new(),
            rerun_time: Duration::from_secs(Self::RERUN_SECONDS),
            daily_quota: DAILY_QUOTA,
            time_zone: TimeZone::UTC,
            web: None,
            public_url: None,
            roms_folders: Vec::new(),
        }
    }
}

/// The site, running on threads of its own until this is dropped. Use it outside any async runtime.
pub struct Server {
    address: SocketAddr,
    running: Option<(Runtime, oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Server {
    /// Opens and migrates the database, and returns once the site answers.
    pub fn start(mut config: Config) -> anyhow::Result<Self> {
        ensure!(config.time_zone.iana_name().is_some(), "the time zone has no name, such as Europe/Paris");
        if let Some(folder) = &config.web {
            let has_page = folder.join("index.html").is_file();
            ensure!(
                has_page,
                "{} has no index.html; give --web the folder that tools/web builds",
                folder.display()
            );
        }
        let runtime = Runtime::new()?;
        let listener = runtime
            .block_on(TcpListener::bind(&config.listen))
            .with_context(|| format!("cannot listen on {}; give --listen a free HOST:PORT", config.listen))?;
        let address = listener.local_addr()?;
        let store = runtime.block_on(open_store(&config))?;
        let (stop, stopped) = oneshot::channel();
        let folders = std::mem::take(&mut config.roms_folders);
        let site = Arc::new(Site::new(config, store, address));
        let serving = runtime.spawn(serve(listener, site, folders, stopped));
        Ok(Self { address, running: Some((runtime, stop, serving)) })
    }

    /// `http://ADDRESS`, with the port that was taken.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        if let Some((runtime, stop, serving)) = self.running.take() {
            drop(stop);
            let _ = runtime.block_on(async { tokio::time::timeout(GRACE, serving).await });
            runtime.shutdown_background();
        }
    }
}

async fn open_store(config: &Config) -> anyhow::Result<Store> {
    let store = Store::open(&config.database, Purpose::Serve(&config.time_zone)).await?;
    store.apply_time_zone().await?;
    store.expire_old_rows(crate::store::now_ms()).await?;
    roms::store_changes(&store, &Rack::default(), &config.rack, &config.roms_folders).await?;
    Ok(store)
}

fn router(site: Arc<Site>) -> Router {
    let wrong_method = Problem::new(
        StatusCode::METHOD_NOT_ALLOWED,
        Code::BadRequest,
        "this address does not take that method",
    );
    api::router()
        .merge(pages::router())
        .merge(site.web.as_deref().map(web::router).unwrap_or_default())
        .fallback(async || Problem::nothing_here())
        .method_not_allowed_fallback(async move || wrong_method)
        .layer((
            map_response(add_headers),
            from_fn(problem::format_errors),
            from_fn(cross_site::refuse_foreign_forms),
            CatchPanicLayer::custom(|_| Problem::internal("a request panicked").into_response()),
        ))
        .with_state(site)
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.entry(CONTENT_SECURITY_POLICY).or_insert(HeaderValue::from_static(POLICY));
    headers.insert(X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.entry(CACHE_CONTROL).or_insert(HeaderValue::from_static("no-cache"));
    response
}

/// It goes by the time of the last sweep, so that a clock that has just been set forward ends no game.
async fn expire_old_rows(site: Arc<Site>, last_sweep_ms: i64) {
    site.rates.sweep();
    if let Err(error) = site.store.expire_old_rows(last_sweep_ms).await {
        tracing::warn!("cannot clear old codes and controls: {error}");
    }
}

/// Drives hyper directly, because `axum::serve` sets no limit on how long headers may take.
async fn serve(
    mut listener: TcpListener,
    site: Arc<Site>,
    folders: Vec<RomsFolder>,
    mut stopped: oneshot::Receiver<()>,
) {
    let router = TowerToHyperService::new(router(site.clone()));
    let mut last_sweep_ms = crate::store::now_ms();
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME);
    // Each task that must finish before the database closes holds a receiver.
    let (stop, stopping) = watch::channel(());
    tokio::spawn(roms::watch_folders(site.clone(), folders, stopping.clone()));
    tokio::spawn(rooms::keep_rooms(site.clone(), stopping));
    let mut sweep = tokio::time::interval_at(tokio::time::Instant::now() + SWEEP_EVERY, SWEEP_EVERY);
    loop {
        tokio::select! {
            (stream, peer) = Listener::accept(&mut listener) => {
                let _ = stream.set_nodelay(true);
                let router = router.clone();
                let service = service_fn(move |mut request: Request<_>| {
                    request.extensions_mut().insert(peer);
                    router.call(request)
                });
                let connection = http.serve_connection(TokioIo::new(stream), service).with_upgrades();
                let mut stopping = stop.subscribe();
                // hyper-util's own graceful shutdown does not take a connection that can become a WebSocket.
                tokio::spawn(async move {
                    let mut connection = pin!(connection);
                    tokio::select! {
                        _ = connection.as_mut() => return,
                        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
                    }
                    let _ = connection.await;
                });
            }
            _ = sweep.tick() => {
                tokio::spawn(expire_old_rows(site.clone(), last_sweep_ms));
                last_sweep_ms = crate::store::now_ms();
            }
            _ = &mut stopped => break,
        }
    }
    drop(listener);
    stop.send_replace(());
    stop.closed().await;
    site.store.close().await;
}
