//! The server's process, which is stopped when it is dropped.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::HandshakeError;
use tungstenite::client::IntoClientRequest;

use super::{Client, PATIENCE, Wire};

pub fn server() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_equa"));
    command.arg("server").env_remove("EQUA_TOKEN").current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
}

pub struct Process {
    pub child: Child,
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self { child: command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap() }
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    /// A figure of Linux's, such as `VmRSS` or its peak `VmHWM`, in megabytes.
    pub fn memory(&self, figure: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let line = status.lines().find(|line| line.starts_with(figure))?;
        Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// How long its living threads have run, as Linux counts it.
    pub fn cpu_time(&self) -> Option<Duration> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).ok()?;
        let times = threads.flatten().filter_map(|thread| {
            let figures = std::fs::read_to_string(thread.path().join("schedstat")).ok()?;
            Some(Duration::from_nanos(figures.split(' ').next()?.parse().ok()?))
        });
        times.reduce(|sum, time| sum + time)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// A server on a free loopback port.
pub struct Listener {
    pub process: Process,
    pub address: String,
    log: BufReader<ChildStderr>,
}

impl Listener {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Process::spawn(command.args(["--listen", "0"]).stderr(Stdio::piped()));
        let mut log = BufReader::new(process.child.stderr.take().unwrap());
        let address = (&mut log)
            .lines()
            .map(Result::unwrap)
            .find_map(|line| line.strip_prefix("equa is listening on http://").map(str::to_owned));
        Self { process, address: address.expect("the server says where it listens"), log }
    }

    pub fn client(&self) -> Client {
        self.connect(&[]).unwrap().initialize(json!({}))
    }

    /// A WebSocket opened with these headers, or the HTTP status of the refusal.
    pub fn connect(&self, headers: &[(&'static str, &str)]) -> Result<Client, u16> {
        let mut request = format!("ws://{}/lsp", self.address).into_client_request().unwrap();
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tungstenite::client(request, self.stream()) {
            Ok((socket, _)) => Ok(Client::over(Wire::Socket(Box::new(socket)))),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// The whole response to a request such as `GET /`.
    pub fn http(&self, request: &str, headers: &[(&str, &str)], body: &str) -> String {
        let headers: String =
            headers.iter().flat_map(|&(name, value)| [name, ": ", value, "\r\n"]).collect();
        let ending = format!("Connection: close\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        let mut stream = self.stream();
        stream.write_all(format!("{request} HTTP/1.1\r\n{headers}{ending}").as_bytes()).unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    /// The answer of LanguageTool's API to a form, or the HTTP status of the refusal.
    pub fn check(&self, fields: &[(&str, &str)]) -> Result<Value, u16> {
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let response = self.http("POST /v2/check", &[("Host", "localhost")], &form);
        match response["HTTP/1.1 ".len()..][..3].parse().unwrap() {
            200 => Ok(serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1).unwrap()),
            refusal => Err(refusal),
        }
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream
    }

    /// Stops the server, and gives what it logged after its first line.
    pub fn stop(mut self) -> String {
        drop(self.process);
        let mut log = String::new();
        self.log.read_to_string(&mut log).unwrap();
        log
    }
}
