//! One client's conversation, whatever carries its messages.
//!
//! tower-lsp's own loop ends at the first malformed message and runs handlers in no fixed order,
//! so its service is driven from here.

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::channel::mpsc;
use futures::future::{self, BoxFuture};
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt, stream};
use serde::Serialize;
use serde_json::Value;
use tower::Service;
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};
use tower_lsp_server::{Client, LspService};

use super::protocol::{self, Backend};
use super::session::Session;
use super::uris;

/// Past this many unanswered requests, the client is not read until one is answered.
const MOST_PENDING: usize = 256;

/// A message, or why one could not be taken.
pub type Incoming = Result<Vec<u8>, String>;

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Clean,
    ExitWithoutShutdown,
}

type Answer = BoxFuture<'static, Option<Response>>;

pub async fn converse(
    incoming: impl Stream<Item = Incoming>,
    outgoing: impl Sink<String>,
    session: impl FnOnce(Client) -> Session,
) -> Ending {
    let (mut service, socket) = protocol::service(session);
    let session = Arc::clone(&service.inner().0);
    let (requests, mut replies) = socket.split();
    let (mut answers, pending) = mpsc::channel::<Answer>(MOST_PENDING);
    let has_odd_uris = AtomicBool::new(false);

    let read = async {
        let mut incoming = pin!(incoming);
        let (mut is_shut_down, mut ending) = (false, Ending::Clean);
        while let Some(message) = incoming.next().await {
            let answer = match parse(message, &has_odd_uris) {
                Ok(Message::Reply(reply)) => {
                    replies.send(reply).await.ok();
                    None
                }
                Ok(Message::Request(request)) if request.method() == "exit" => {
                    ending = if is_shut_down { Ending::Clean } else { Ending::ExitWithoutShutdown };
                    break;
                }
                Ok(Message::Request(request)) => {
                    is_shut_down |= request.method() == "shutdown";
                    start(&mut service, request)
                }
                Err(refusal) => Some(future::ready(Some(refusal)).boxed()),
            };
            if let Some(answer) = answer {
                answers.send(answer).await.ok();
            }
            // A flood from one client must not keep the thread from the others.
            tokio::task::coop::consume_budget().await;
        }
        // This cancels what is pending and ends both streams that are being written.
        start(&mut service, Request::build("exit").finish());
        answers.close_channel();
        ending
    };

    let responses = pending.buffer_unordered(MOST_PENDING).filter_map(future::ready);
    let write = stream::select_all([
        responses.map(|response| print(&response, &has_odd_uris)).boxed(),
        requests.map(|request| print(&request, &has_odd_uris)).boxed(),
    ]);
    let write = write.map(Ok).forward(outgoing).map(|written| written.map_err(drop));

    tokio::select! {
        talked = future::try_join(read.map(Ok), write) => talked.map_or(Ending::Clean, |(ending, ())| ending),
        () = session.attend() => Ending::Clean,
    }
}

enum Message {
    Request(Request),
    Reply(Response),
}

fn parse(message: Incoming, has_odd_uris: &AtomicBool) -> Result<Message, Response> {
    let refuse = |id, error: Error, why: String| {
        Response::from_error(
            id,
            Error { message: format!("{}: {why}", error.message).into(), ..error },
        )
    };
    let bytes = message.map_err(|why| refuse(Id::Null, Error::invalid_request(), why))?;
    let mut message: Value = serde_json::from_slice(&bytes)
        .map_err(|why| refuse(Id::Null, Error::parse_error(), why.to_string()))?;
    has_odd_uris.fetch_or(uris::wrap_invalid(&mut message), Ordering::Relaxed);

    if message["method"] == "shutdown" {
        // Some clients send `{}`, which tower-lsp refuses.
        message["params"] = Value::Null;
    }
    if message.get("method").is_none() {
        let reply = serde_json::from_value(message).map(Message::Reply);
        return reply.map_err(|_| refuse(Id::Null, Error::invalid_request(), "no method".into()));
    }
    let id = serde_json::from_value(message["id"].clone()).unwrap_or_default();
    let request = serde_json::from_value(message).map(Message::Request);
    request.map_err(|why| refuse(id, Error::invalid_request(), why.to_string()))
}

/// Runs a handler up to its first wait, so that state changes in the order of arrival.
fn start(service: &mut LspService<Backend>, request: Request) -> Option<Answer> {
    let id = request.id().cloned();
    let handler = AssertUnwindSafe(service.call(request)).catch_unwind();
    let mut answer = Box::pin(handler.map(|outcome| match outcome {
        Ok(response) => response.ok().flatten(),
        Err(_panic) => id.map(|id| Response::from_error(id, Error::internal_error())),
    }));
    match (&mut answer).now_or_never() {
        Some(response) => response.map(|response| future::ready(Some(response)).boxed()),
        None => Some(answer),
    }
}

fn print(message: &impl Serialize, has_odd_uris: &AtomicBool) -> String {
    if !has_odd_uris.load(Ordering::Relaxed) {
        return serde_json::to_string(message).expect("a message is JSON");
    }
    let mut message = serde_json::json!(message);
    uris::unwrap_all(&mut message);
    message.to_string()
}
