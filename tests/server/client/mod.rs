//! A small blocking LSP client that drives the real binary, for the tests and the benchmarks.

mod draft;
mod process;

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::ops::Range;
use std::process::{ChildStdin, Command};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tungstenite::WebSocket;

pub use draft::Draft;
pub use process::{Listener, Process, server};

/// Only so that a broken server fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(120);

pub enum Wire {
    Stdio { input: ChildStdin, output: mpsc::Receiver<String>, process: Process },
    Socket(Box<WebSocket<TcpStream>>),
}

pub struct Client {
    pub wire: Wire,
    /// The result of `initialize`.
    pub greeting: Value,
    /// The answer to `workspace/configuration`.
    pub configuration: Value,
    /// What the server has sent and nothing has waited for.
    pub inbox: VecDeque<Value>,
    /// When the last message had come whole, before it was parsed.
    pub heard_at: Instant,
    requests: u64,
    /// What is kept back, to be written at once.
    held: Option<String>,
}

impl Client {
    /// A server on stdio, initialised for a client with no optional capability.
    pub fn start() -> Self {
        Self::spawn(&mut server()).initialize(json!({}))
    }

    pub fn offering(capabilities: Value) -> Self {
        Self::spawn(&mut server()).initialize(json!({"capabilities": capabilities}))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = Process::spawn(command);
        let input = process.child.stdin.take().unwrap();
        let mut stdout = BufReader::new(process.child.stdout.take().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            std::iter::from_fn(|| read_framed(&mut stdout)).try_for_each(|read| sender.send(read))
        });
        Self::over(Wire::Stdio { input, output, process })
    }

    pub fn over(wire: Wire) -> Self {
        let (greeting, configuration) = Default::default();
        Self {
            wire,
            greeting,
            configuration,
            inbox: VecDeque::new(),
            heard_at: Instant::now(),
            requests: 0,
            held: None,
        }
    }

    pub fn initialize(mut self, params: Value) -> Self {
        let mut all =
            json!({"processId": null, "rootUri": null, "capabilities": {}, "locale": "en"});
        all.as_object_mut().unwrap().extend(params.as_object().unwrap().clone());
        self.greeting = self.request("initialize", all).unwrap();
        self.notify("initialized", json!({}));
        self
    }

    pub fn send(&mut self, text: &str) {
        match &mut self.wire {
            Wire::Stdio { input, .. } => {
                let framed = format!("Content-Length: {}\r\n\r\n{text}", text.len());
                match &mut self.held {
                    Some(held) => held.push_str(&framed),
                    None => input.write_all(framed.as_bytes()).unwrap(),
                }
            }
            Wire::Socket(socket) => socket.send(text.into()).unwrap(),
        }
    }

    /// Sends some short messages in one write, so that the server does nothing between them.
    pub fn at_once<T>(&mut self, send: impl FnOnce(&mut Self) -> T) -> T {
        self.held = Some(String::new());
        let sent = send(self);
        let Wire::Stdio { input, .. } = &mut self.wire else { panic!("only over stdio") };
        input.write_all(self.held.take().unwrap().as_bytes()).unwrap();
        sent
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// Sends a request without waiting for its answer, and gives its id.
    pub fn ask(&mut self, method: &str, params: Value) -> u64 {
        self.requests += 1;
        let id = self.requests;
        self.send(
            &json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params}).to_string(),
        );
        id
    }

    pub fn answer(&mut self, id: u64) -> Result<Value, Value> {
        let mut answer = self.wait(|message| message["id"] == id && message["method"].is_null());
        answer.get_mut("error").map(Value::take).map_or_else(|| Ok(answer["result"].take()), Err)
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, Value> {
        let id = self.ask(method, params);
        self.answer(id)
    }

    /// A request about a document, with further parameters.
    pub fn about(&mut self, draft: &Draft, method: &str, mut params: Value) -> Value {
        params["textDocument"] = json!({"uri": draft.uri});
        self.request(method, params).unwrap()
    }

    /// Takes the first message that fits. The server's own requests are answered on the way.
    pub fn wait(&mut self, fits: impl Fn(&Value) -> bool) -> Value {
        if let Some(at) = self.inbox.iter().position(&fits) {
            return self.inbox.remove(at).unwrap();
        }
        loop {
            let message = self.receive();
            if message["method"].is_string() && !message["id"].is_null() {
                let is_configuration = message["method"] == "workspace/configuration";
                let result = is_configuration.then_some([&self.configuration]);
                self.send(
                    &json!({"jsonrpc": "2.0", "id": message["id"], "result": result}).to_string(),
                );
            }
            if fits(&message) {
                return message;
            }
            self.inbox.push_back(message);
        }
    }

    /// The parameters of the next message with this method.
    pub fn told(&mut self, method: &str) -> Value {
        self.wait(|message| message["method"] == method)["params"].take()
    }

    pub fn open(&mut self, uri: &str, text: &str) -> Draft {
        self.open_as(uri, "markdown", text)
    }

    pub fn open_as(&mut self, uri: &str, language_id: &str, text: &str) -> Draft {
        let item = json!({"uri": uri, "languageId": language_id, "version": 1, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": item}));
        let encoding = self.greeting["capabilities"]["positionEncoding"].as_str().unwrap();
        Draft::new(uri, text, encoding)
    }

    pub fn edit(&mut self, draft: &mut Draft, range: Range<usize>, text: &str) {
        let change = draft.replace(range, text);
        self.change(draft, vec![change]);
    }

    pub fn change(&mut self, draft: &mut Draft, changes: Vec<Value>) {
        draft.version += 1;
        let document = json!({"uri": draft.uri, "version": draft.version});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": changes}),
        );
    }

    pub fn close(&mut self, draft: &Draft) {
        self.notify("textDocument/didClose", json!({"textDocument": {"uri": draft.uri}}));
    }

    /// The next diagnostics that are published for this version and that fit.
    pub fn published(&mut self, draft: &Draft, fits: impl Fn(&Value) -> bool) -> Value {
        let mut message = self.wait(|message| {
            let Value::Object(params) = &message["params"] else { return false };
            params.get("uri").is_some_and(|uri| *uri == draft.uri)
                && message["params"]["version"] == draft.version
                && fits(&params["diagnostics"])
        });
        message["params"]["diagnostics"].take()
    }

    pub fn pull(&mut self, draft: &Draft) -> Value {
        self.about(draft, "textDocument/diagnostic", json!({}))["items"].take()
    }

    /// The final diagnostics of this version, which must also be published.
    pub fn diagnostics(&mut self, draft: &Draft) -> Value {
        let last = self.pull(draft);
        self.published(draft, |published| *published == last)
    }

    /// The diagnostics of opening a draft's text anew, as if they were the draft's.
    pub fn diagnostics_afresh(&mut self, draft: &Draft) -> Value {
        let fresh = self.open("untitled:afresh", &draft.text);
        let diagnostics = self.diagnostics(&fresh).to_string();
        self.close(&fresh);
        serde_json::from_str(&diagnostics.replace(&fresh.uri, &draft.uri)).unwrap()
    }

    /// The code actions with the cursor at the start of some words.
    pub fn actions(&mut self, draft: &Draft, words: &str, only: &[&str]) -> Vec<Value> {
        let at = draft.position_of(words);
        let context = json!({"diagnostics": [], "only": (!only.is_empty()).then_some(only)});
        let params = json!({"range": {"start": at, "end": at}, "context": context});
        serde_json::from_value(self.about(draft, "textDocument/codeAction", params)).unwrap()
    }

    pub fn encoder_runs(&mut self, draft: &Draft) -> u64 {
        self.about(draft, "equa/status", json!({}))["encoderRuns"].as_u64().unwrap()
    }

    pub fn process(&mut self) -> &mut Process {
        match &mut self.wire {
            Wire::Stdio { process, .. } => process,
            Wire::Socket(_) => panic!("the process is the listener's"),
        }
    }

    fn receive(&mut self) -> Value {
        let text = match &mut self.wire {
            Wire::Stdio { output, .. } => output.recv_timeout(PATIENCE).unwrap_or_else(|why| {
                panic!("{why}; the server had sent {:.2000}", json!(self.inbox).to_string())
            }),
            Wire::Socket(socket) => loop {
                if let tungstenite::Message::Text(text) = socket.read().unwrap() {
                    break text.as_str().to_owned();
                }
            },
        };
        self.heard_at = Instant::now();
        serde_json::from_str(&text).unwrap()
    }
}

fn read_framed(input: &mut impl BufRead) -> Option<String> {
    let mut header = String::new();
    input.read_line(&mut header).ok()?;
    let length = header.strip_prefix("Content-Length: ")?.trim().parse().unwrap();
    input.read_line(&mut header).ok()?;
    let mut body = vec![0; length];
    input.read_exact(&mut body).ok()?;
    Some(String::from_utf8(body).unwrap())
}
