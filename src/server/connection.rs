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
use serde_json::{Value, json};
use tower::Service;
use tower_lsp_server::LspService;
use tower_lsp_server::jsonrpc::{Error, Id, Request, Response};

use super::Limits;
use super::budget::{self, Budget, Share};
use super::configs::Configs;
use super::editor::Editor;
use super::message::{self, Incoming, Message};
use super::protocol::{self, Backend};
use super::session::Session;
use super::workers::Workers;

/// Past this many unanswered requests, the client is not read until one is answered.
const MOST_PENDING: usize = 256;

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    Clean,
    ExitWithoutShutdown,
}

/// A response as it is sent, and its share of memory until then.
type Answer = BoxFuture<'static, Option<(String, Share)>>;

pub async fn converse(
    incoming: impl Stream<Item = Incoming>,
    outgoing: impl Sink<String>,
    workers: Workers,
    configs: Configs,
    limits: Limits,
) -> Ending {
    let (outbox, mut posted) = tokio::sync::mpsc::channel(1);
    let (service, socket) = protocol::service(|client| {
        Session::new(Editor::new(client, outbox), workers, configs, limits)
    });
    let session = Arc::clone(&service.inner().0);
    let (requests, mut replies) = socket.split();
    let (posted, stop_posting) = stream::abortable(stream::poll_fn(|cx| posted.poll_recv(cx)));
    let (mut answers, pending) = mpsc::channel::<Answer>(MOST_PENDING);
    let has_odd_uris = Arc::new(AtomicBool::new(false));
    let mut handlers = Handlers {
        service,
        budget: Budget::new(limits.memory_for_messages()),
        has_odd_uris: Arc::clone(&has_odd_uris),
    };

    let read = async {
        let mut incoming = pin!(incoming);
        let (mut is_shut_down, mut ending) = (false, Ending::Clean);
        while let Some(message) = incoming.next().await {
            let message = message::parse(message).map(|(message, has_odd_uri)| {
                has_odd_uris.fetch_or(has_odd_uri, Ordering::Relaxed);
                message
            });
            let answer = match message {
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
                    handlers.start(request)
                }
                Err(refusal) => Some(handlers.refuse(&refusal)),
            };
            if let Some(answer) = answer {
                answers.send(answer).await.ok();
            }
            // A flood from one client must not keep the thread from the others.
            tokio::task::coop::consume_budget().await;
        }
        // This cancels what is pending and ends the streams that are being written.
        handlers.start(Request::build("exit").finish());
        answers.close_channel();
        stop_posting.abort();
        ending
    };

    let responses = pending.buffer_unordered(MOST_PENDING).filter_map(future::ready);
    let print = |request| message::print(&request, has_odd_uris.load(Ordering::Relaxed));
    let write = stream::select_all([
        responses.map(|(response, _share)| response).boxed(),
        requests.map(print).boxed(),
        posted.boxed(),
    ]);
    let write = write.map(Ok).forward(outgoing).map(|written| written.map_err(drop));

    let ending = tokio::select! {
        talked = future::try_join(read.map(Ok), write) => talked.map_or(Ending::Clean, |(ending, ())| ending),
        () = session.attend() => Ending::Clean,
    };
    session.close_all();
    ending
}

struct Handlers {
    service: LspService<Backend>,
    /// For the requests that wait for an answer, and the answers that wait to be sent.
    budget: Budget,
    has_odd_uris: Arc<AtomicBool>,
}

impl Handlers {
    /// Runs a handler up to its first wait, so that state changes in the order of arrival.
    fn start(&mut self, request: Request) -> Option<Answer> {
        let (id, share) = (request.id().cloned(), self.budget.share());
        if let Some(id) = &id
            && !share.resize(request.params().map_or(0, budget::of_json))
        {
            return Some(self.refuse(&too_costly(id.clone())));
        }
        let is_json_already = request.method() == message::PULL;
        let has_odd_uris = Arc::clone(&self.has_odd_uris);
        let handler = AssertUnwindSafe(self.service.call(request)).catch_unwind();
        let mut answer = Box::pin(handler.map(move |outcome| {
            let response = match outcome {
                Ok(response) => response.ok()??,
                Err(_panic) => Response::from_error(id?, Error::internal_error()),
            };
            let (id, outcome) = response.into_parts();
            let mut text = match outcome {
                Ok(Value::String(json)) if is_json_already => {
                    message::with_field(&json!({"jsonrpc": "2.0", "id": id}), "result", json)
                }
                _ => message::print(
                    &Response::from_parts(id.clone(), outcome),
                    has_odd_uris.load(Ordering::Relaxed),
                ),
            };
            if !share.resize(text.len()) {
                text = message::print(&too_costly(id), false);
            }
            Some((text, share))
        }));
        match (&mut answer).now_or_never() {
            Some(response) => response.map(|response| future::ready(Some(response)).boxed()),
            None => Some(answer),
        }
    }

    fn refuse(&self, refusal: &Response) -> Answer {
        future::ready(Some((message::print(refusal, false), self.budget.share()))).boxed()
    }
}

fn too_costly(id: Id) -> Response {
    let why = "it needs more memory than this connection has left: see --max-connection-memory";
    message::refusal(id, Error::invalid_request(), why)
}
