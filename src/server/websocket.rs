//! The protocol over a WebSocket: one message is one text frame.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use futures::stream::{SplitSink, SplitStream};
use futures::{FutureExt, SinkExt, StreamExt, sink, stream};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use super::Limits;
use super::configs::Configs;
use super::connection::converse;
use super::message::Incoming;
use super::workers::Workers;

const SUBPROTOCOL: &str = "equa";
/// Often enough for proxies, which drop a connection that is quiet for a minute.
const PING_EVERY: Duration = Duration::from_secs(25);
/// A client that answers no ping, or takes no message, for this long is gone.
pub const GONE_AFTER: Duration = Duration::from_secs(60);

pub fn within(limits: Limits, upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .protocols([SUBPROTOCOL])
        .read_buffer_size(16 << 10)
        .max_frame_size(limits.bytes)
        .max_message_size(limits.bytes)
}

pub async fn talk(socket: WebSocket, workers: Workers, configs: Configs, limits: Limits) {
    let (writer, mut reader) = socket.split();
    let writer = Mutex::new(writer);
    let overflowed = AtomicBool::new(false);

    let incoming = stream::unfold(&mut reader, |reader| async {
        Some((receive(reader, &overflowed).await?, reader))
    });
    let outgoing = sink::unfold((), |(), text: String| send(&writer, Message::text(text)));
    let keep_alive = async {
        sleep(PING_EVERY).await;
        while send(&writer, Message::Ping(Default::default())).await.is_ok() {
            sleep(PING_EVERY).await;
        }
    };
    tokio::select! {
        _ = converse(incoming.boxed(), outgoing, workers, configs, limits).boxed() => {}
        () = keep_alive => {}
    }

    let too_big = CloseFrame { code: close_code::SIZE, reason: limits.on_messages().into() };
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
