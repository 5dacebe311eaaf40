//! The newsroom's server: the protocol at `/lsp`, a health check, and the page.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::serve::ListenerExt;
use futures::stream::{SplitSink, SplitStream};
use futures::{FutureExt, SinkExt, StreamExt, sink, stream};
use tokio::net::TcpListener;
use tokio::sync::{Mutex, Semaphore, watch};
use tokio::time::{sleep, timeout};

use super::admission::{Admission, Refusal, token_in};
use super::configs::{ConfigFile, Configs, RELOAD_EVERY};
use super::connection::{Incoming, converse};
use super::session::Session;
use super::workers::Workers;
use super::{Limits, page};
use crate::settings::Config;

const SUBPROTOCOL: &str = "equa";
/// Often enough for proxies, which drop a connection that is quiet for a minute.
const PING_EVERY: Duration = Duration::from_secs(25);
/// A client that answers no ping, or takes no message, for this long is gone.
const GONE_AFTER: Duration = Duration::from_secs(60);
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
    /// Serve WebSocket clients and the page. A bare port means 127.0.0.1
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
        limits: Limits { bytes: options.max_message_size, documents: options.max_documents },
    };
    let newsroom = Arc::new(newsroom);
    let routes = Router::new()
        .route("/lsp", get(upgrade))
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
    newsroom.admission.check_token(token_in(&headers))?;
    let full = (StatusCode::SERVICE_UNAVAILABLE, "The server is full: see --max-connections.\n");
    let seat = Arc::clone(&newsroom.seats).try_acquire_owned().map_err(|_| full)?;
    let upgrade = match upgrade {
        Ok(upgrade) => upgrade,
        Err(broken) if headers.contains_key(header::UPGRADE) => return Ok(broken.into_response()),
        // A browser is never told why a WebSocket was refused, so it asks with a plain request.
        Err(_) => return Ok("ok\n".into_response()),
    };
    let upgrade = upgrade
        .protocols([SUBPROTOCOL])
        .read_buffer_size(16 << 10)
        .max_frame_size(newsroom.limits.bytes)
        .max_message_size(newsroom.limits.bytes);
    Ok(upgrade.on_upgrade(async move |socket| {
        talk(socket, &newsroom).await;
        drop(seat);
    }))
}

async fn talk(socket: WebSocket, newsroom: &Newsroom) {
    let (writer, mut reader) = socket.split();
    let writer = Mutex::new(writer);
    let overflowed = AtomicBool::new(false);

    let incoming = stream::unfold(&mut reader, |reader| async {
        Some((receive(reader, &overflowed).await?, reader))
    });
    let outgoing = sink::unfold((), |(), text: String| send(&writer, Message::text(text)));
    let configs = Configs::Remote(newsroom.desk.clone());
    let session = |client| Session::new(client, newsroom.workers.lane(), configs, newsroom.limits);
    let keep_alive = async {
        sleep(PING_EVERY).await;
        while send(&writer, Message::Ping(Default::default())).await.is_ok() {
            sleep(PING_EVERY).await;
        }
    };
    tokio::select! {
        _ = converse(incoming.boxed(), outgoing, session).boxed() => {}
        () = keep_alive => {}
    }

    let too_big =
        CloseFrame { code: close_code::SIZE, reason: newsroom.limits.on_messages().into() };
    let overflowed = overflowed.load(Ordering::Relaxed);
    send(&writer, Message::Close(overflowed.then_some(too_big))).await.ok();
    if overflowed {
        // Closing on the rest of a message resets the connection, which could overtake the reason.
        sleep(Duration::from_secs(1)).await;
    }
}

async fn receive(reader: &mut SplitStream<WebSocket>, overflowed: &AtomicBool) -> Option<Incoming> {
    loop {
        match timeout(GONE_AFTER, reader.next()).await.ok()?? {
            Ok(Message::Text(text)) => return Some(Ok(text.as_bytes().to_vec())),
            Ok(Message::Binary(_)) => return Some(Err("a message is one text frame".into())),
            // After a close, one more read sends the answer to it.
            Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => {}
            Err(error) => {
                let is_size = matches!(
                    error.into_inner().downcast_ref(),
                    Some(tungstenite::Error::Capacity(_))
                );
                overflowed.store(is_size, Ordering::Relaxed);
                return None;
            }
        }
    }
}

async fn send(
    writer: &Mutex<SplitSink<WebSocket, Message>>,
    message: Message,
) -> anyhow::Result<()> {
    Ok(timeout(GONE_AFTER, async { writer.lock().await.send(message).await }).await??)
}
