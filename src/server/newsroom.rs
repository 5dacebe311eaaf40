//! The newsroom's server: the protocol at `/lsp`, LanguageTool's at `/v2`, a health check, and the page.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::body::{Body, to_bytes};
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::admission::{Admission, Refusal, token_in};
use super::budget::Budget;
use super::configs::{ConfigFile, Configs, RELOAD_EVERY};
use super::languagetool::{self, Form};
use super::websocket::{self, GONE_AFTER};
use super::workers::Workers;
use super::{Limits, page};
use crate::settings::Config;

/// After a request of more bytes than this, its memory is worth handing back.
const LARGE_REQUEST: usize = 100_000;
const JSON: [(HeaderName, &str); 1] = [(header::CONTENT_TYPE, "application/json")];
const PAGE_HEADERS: [(HeaderName, &str); 5] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
         base-uri 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-cache"),
    // So that a CMS can import the module. Its Origin has been checked by then.
    (header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
];
const PREFLIGHT_HEADERS: [(HeaderName, &str); 2] = [
    (header::ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
    (header::ACCESS_CONTROL_MAX_AGE, "600"),
];

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Network")]
pub struct ListenOptions {
    /// Serve WebSocket and LanguageTool clients, and the page. A bare port means 127.0.0.1
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    pub listen: Option<SocketAddr>,
    /// A file that holds the token which clients must send, in place of EQUA_TOKEN
    #[arg(long, value_name = "FILE", requires = "listen")]
    token_file: Option<PathBuf>,
    /// A name by which the server is reached, as behind a proxy
    #[arg(long, value_name = "NAME", requires = "listen")]
    allow_host: Vec<String>,
    /// A site whose pages may connect, such as https://cms.example.org
    #[arg(long, value_name = "ORIGIN", requires = "listen")]
    allow_origin: Vec<String>,
    /// The desk's settings [default: the nearest equa.toml]
    #[arg(long, value_name = "FILE", requires = "listen")]
    config: Option<PathBuf>,
    /// The most clients at once
    #[arg(long, value_name = "N", default_value_t = 500, requires = "listen")]
    max_connections: u16,
    /// The most open documents for one client
    #[arg(long, value_name = "N", default_value_t = 32, requires = "listen")]
    max_documents: usize,
    /// The largest message, and the largest document
    #[arg(long, value_name = "BYTES", default_value_t = 2 << 20, requires = "listen")]
    max_message_size: usize,
    /// The most memory for one client's documents, findings, settings and pending messages
    #[arg(long, value_name = "MB", default_value_t = 200, requires = "listen")]
    max_connection_memory: usize,
}

struct Newsroom {
    admission: Admission,
    desk: watch::Receiver<Arc<Config>>,
    workers: Workers,
    seats: Arc<Semaphore>,
    limits: Limits,
}

pub async fn serve(
    address: SocketAddr,
    options: ListenOptions,
    workers: Workers,
) -> anyhow::Result<ExitCode> {
    let token = read_token(options.token_file.as_deref())?;
    let admission = Admission::new(address, token, &options.allow_host, &options.allow_origin)?;
    let desk = follow_desk(options.config.or_else(|| Config::find(Path::new("."))))?;
    let listener =
        TcpListener::bind(address).await.with_context(|| format!("cannot listen on {address}"))?;
    workers.loaded().await?;

    let newsroom = Newsroom {
        admission,
        desk,
        workers,
        seats: Arc::new(Semaphore::new(options.max_connections.into())),
        limits: Limits {
            bytes: options.max_message_size,
            documents: options.max_documents,
            memory: options.max_connection_memory.saturating_mul(1_000_000),
        },
    };
    let newsroom = Arc::new(newsroom);
    let routes = Router::new()
        .route("/lsp", get(upgrade))
        .route("/v2/check", post(check_text))
        .route("/v2/languages", get(list_languages))
        .layer(middleware::from_fn_with_state(Arc::clone(&newsroom), admit_site))
        .route("/health", get("ok\n"))
        .fallback(get(asset))
        .with_state(newsroom);
    let stop = stop_signal()?;
    eprintln!("equa is listening on http://{}", listener.local_addr()?);
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::select! {
        served = axum::serve(listener, routes) => served?,
        _ = stop => {}
    }
    Ok(ExitCode::SUCCESS)
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.strip_prefix("localhost:").unwrap_or(text).parse::<u16>();
    let address = port.map(|port| (Ipv4Addr::LOCALHOST, port).into()).or_else(|_| text.parse());
    address.map_err(|_| "expected a port, or an address and a port such as 0.0.0.0:7878")
}

/// The token is never an argument, which every user of the machine could read.
fn read_token(file: Option<&Path>) -> anyhow::Result<Option<String>> {
    let Some(file) = file else { return Ok(std::env::var("EQUA_TOKEN").ok()) };
    let text = std::fs::read_to_string(file).with_context(|| file.display().to_string())?;
    Ok(Some(text.trim().to_owned()))
}

/// Reads the desk's settings by the server's own clock, never at a client's word.
fn follow_desk(path: Option<PathBuf>) -> anyhow::Result<watch::Receiver<Arc<Config>>> {
    let (sender, desk) = watch::channel(Arc::default());
    let Some(path) = path else { return Ok(desk) };
    let mut file = ConfigFile::default();
    file.reload(&path)?;
    sender.send_replace(Arc::clone(&file.config));
    tokio::spawn(async move {
        loop {
            sleep(RELOAD_EVERY).await;
            match file.reload(&path) {
                Ok(true) => drop(sender.send_replace(Arc::clone(&file.config))),
                Ok(false) => {}
                Err(mistake) => tracing::error!("{mistake}; the last good settings stay in force"),
            }
        }
    });
    Ok(desk)
}

/// A container's first process is not stopped by a signal that it does not handle.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = terminate.recv() => {}, _ = tokio::signal::ctrl_c() => {} }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}

async fn asset(
    State(newsroom): State<Arc<Newsroom>>,
    headers: HeaderMap,
    uri: Uri,
) -> Result<Response, Refusal> {
    newsroom.admission.check_site(&headers)?;
    let (kind, bytes) = page::asset(uri.path()).ok_or((StatusCode::NOT_FOUND, "Not found.\n"))?;
    Ok((PAGE_HEADERS, [(header::CONTENT_TYPE, kind)], bytes).into_response())
}

/// Refuses other sites, and lets the pages of an allowed one read the answer, even a refusal.
async fn admit_site(
    State(newsroom): State<Arc<Newsroom>>,
    request: Request,
    next: Next,
) -> Response {
    let guest = newsroom.admission.guest(request.headers()).cloned();
    let mut response = if request.method() == Method::OPTIONS && guest.is_some() {
        (StatusCode::NO_CONTENT, PREFLIGHT_HEADERS).into_response()
    } else if let Err(refusal) = newsroom.admission.check_site(request.headers()) {
        refusal.into_response()
    } else {
        next.run(request).await
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    headers.extend(guest.map(|origin| (header::ACCESS_CONTROL_ALLOW_ORIGIN, origin)));
    response
}

async fn upgrade(
    State(newsroom): State<Arc<Newsroom>>,
    headers: HeaderMap,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, Refusal> {
    let seat = newsroom.seat(token_in(&headers))?;
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        Err(broken) if headers.contains_key(header::UPGRADE) => return Ok(broken.into_response()),
        // A browser is never told why a WebSocket was refused, so it asks with a plain request.
        Err(_) => return Ok("ok\n".into_response()),
    };
    Ok(websocket::within(newsroom.limits, upgrade).on_upgrade(async move |socket| {
        let (lane, configs) = (newsroom.workers.lane(), Configs::Remote(newsroom.desk.clone()));
        websocket::talk(socket, lane.clone(), configs, newsroom.limits).await;
        drop(seat);
        release_memory(&lane).await;
    }))
}

async fn list_languages() -> Response {
    (JSON, languagetool::languages()).into_response()
}

async fn check_text(
    State(newsroom): State<Arc<Newsroom>>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Response> {
    let limits = newsroom.limits;
    let body = timeout(GONE_AFTER, to_bytes(body, limits.bytes)).await;
    let body = body.map_err(|_| StatusCode::REQUEST_TIMEOUT.into_response())?;
    let too_large = |_| (StatusCode::PAYLOAD_TOO_LARGE, limits.on_messages()).into_response();
    let body = body.map_err(too_large)?;
    let (is_large, form) = (body.len() > LARGE_REQUEST, Form::new(body));
    let key = form.get("apiKey");
    let _seat =
        newsroom.seat(key.as_deref().or(token_in(&headers))).map_err(Refusal::into_response)?;

    let (desk, lane) = (newsroom.desk.borrow().clone(), newsroom.workers.lane());
    let memory = Budget::new(limits.memory_for_documents());
    let answer = languagetool::check(form, desk, lane.clone(), memory).await;
    if is_large {
        release_memory(&lane).await;
    }
    Ok(answer.map(|json| (JSON, json)).into_response())
}

impl Newsroom {
    /// Lets a client in, for as long as it holds what is returned.
    fn seat(&self, token: Option<&str>) -> Result<OwnedSemaphorePermit, Refusal> {
        self.admission.check_token(token)?;
        let full =
            (StatusCode::SERVICE_UNAVAILABLE, "The server is full: see --max-connections.\n");
        Arc::clone(&self.seats).try_acquire_owned().map_err(|_| full)
    }
}

/// Waits in a client's own lane, behind the last slice of its work.
async fn release_memory(lane: &Workers) {
    // Its documents' tasks have been aborted, and are dropped at their next turn.
    tokio::task::yield_now().await;
    lane.run(|_| crate::common::release_freed_memory()).await.ok();
}
