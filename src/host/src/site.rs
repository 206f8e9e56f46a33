//! Carries the cabinet's requests to the high-score site. Each call blocks, so none is made in a frame.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use upright_client::{Body, Failure, Reply, Request, Response};
use upright_store::Server;

use ureq::http::{self, Uri, header};
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};
use ureq::{Agent, Proxy};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
/// Long enough for the site to re-run a marathon.
const TIMEOUT: Duration = Duration::from_secs(90);

fn agent(uri: &Uri) -> Agent {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier);
    #[cfg(target_os = "linux")]
    #[allow(
        deprecated,
        reason = "ring lacks post-quantum key exchange, but cross-builds with a plain C compiler"
    )]
    let tls = tls
        .provider(TlsProvider::Rustls)
        .unversioned_rustls_crypto_provider(rustls::crypto::ring::default_provider().into());
    #[cfg(not(target_os = "linux"))]
    let tls = tls.provider(TlsProvider::NativeTls);
    Agent::config_builder()
        .tls_config(tls.build())
        .proxy(proxy_for(uri))
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_connect(Some(CONNECT_TIMEOUT))
        .timeout_global(Some(TIMEOUT))
        .build()
        .new_agent()
}

/// ureq takes whichever proxy is set, and so would send plain HTTP through `https_proxy`.
fn proxy_for(uri: &Uri) -> Option<Proxy> {
    if Proxy::try_from_env()?.is_no_proxy(uri) {
        return None;
    }
    let names = [format!("{}_proxy", uri.scheme_str()?), "all_proxy".into()];
    let mut names = names.into_iter().flat_map(|name| [name.clone(), name.to_uppercase()]);
    names.find_map(|name| Proxy::new(&std::env::var(name).ok()?).ok())
}

/// `stored_replay` is where the body is, if the request does not hold it.
pub fn send(request: Request, stored_replay: &Path) -> Reply {
    Reply { id: request.id, answer: exchange(request, stored_replay) }
}

/// Whether a high-score site answers at this address.
pub fn check(server: &Server) -> Result<(), String> {
    send(Request::probe(server), Path::new("")).is_from_a_site()
}

fn exchange(request: Request, stored_replay: &Path) -> Result<Response, Failure> {
    let mut head = http::Request::builder().method(request.method).uri(request.url);
    if let Some(token) = request.token {
        head = head.header(header::AUTHORIZATION, format!("Bearer {token}"));
    }
    if let Some(content_type) = request.body.content_type() {
        head = head.header(header::CONTENT_TYPE, content_type);
    }
    let body = match request.body {
        Body::None => None,
        Body::Json(text) => Some(text.into_bytes()),
        Body::Replay(bytes) => Some(bytes.to_vec()),
        Body::StoredReplay(_) => {
            Some(std::fs::read(stored_replay).map_err(|error| Failure::Store(error.to_string()))?)
        }
    };
    call(head, body).map_err(failure)
}

fn failure(error: ureq::Error) -> Failure {
    let detail = error.to_string();
    match error {
        ureq::Error::Timeout(_) => Failure::TimedOut(detail),
        ureq::Error::Io(error) if error.kind() == ErrorKind::ConnectionRefused => Failure::NotRunning(detail),
        // This is how rustls reports a handshake that failed.
        ureq::Error::Io(error) if error.kind() == ErrorKind::InvalidData => Failure::Insecure(detail),
        #[cfg(not(target_os = "linux"))]
        ureq::Error::NativeTls(_) => Failure::Insecure(detail),
        _ => Failure::Network(detail),
    }
}

fn call(head: http::request::Builder, body: Option<Vec<u8>>) -> Result<Response, ureq::Error> {
    let request = head.body(())?;
    let agent = agent(request.uri());
    let mut response = match body {
        Some(bytes) => agent.run(request.map(|()| bytes))?,
        None => agent.run(request)?,
    };
    let body = response.body_mut().with_config().limit(Response::MAX_BYTES as u64).read_to_vec();
    let text_of =
        |name| response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    Ok(Response {
        status: response.status().as_u16(),
        content_type: text_of(header::CONTENT_TYPE).into(),
        retry_after: text_of(header::RETRY_AFTER).into(),
        body: body.unwrap_or_default(),
    })
}
