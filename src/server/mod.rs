//! The language server, over stdio or WebSocket, and LanguageTool's API beside it.
//! No other module names an LSP type.
//!
//! One thread speaks the protocol and applies edits in their order of arrival. The engine runs
//! on `workers`, in short slices, so the newest edit wins and no writer holds up another.

mod actions;
mod admission;
mod advice;
mod budget;
mod commands;
mod configs;
mod connection;
mod diagnostics;
mod dismissals;
mod dismissed;
mod document;
mod draft;
mod editor;
mod hover;
mod influences;
mod languagetool;
mod message;
mod mistakes;
mod newsroom;
mod page;
mod preferences;
mod protocol;
mod responsibility;
mod session;
mod slices;
mod stdio;
mod text;
mod uris;
mod websocket;
mod workers;

use std::process::ExitCode;

use crate::model::ModelOptions;
use newsroom::ListenOptions;
use workers::Workers;

#[derive(Debug, Clone, clap::Args)]
pub struct ServerOptions {
    /// Speak to an editor over standard input and output (the default)
    #[arg(long, conflicts_with = "listen")]
    stdio: bool,
    #[command(flatten)]
    network: ListenOptions,
}

pub fn run(options: ServerOptions, models: ModelOptions) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let (workers, threads) = Workers::start(models);
    let status = runtime.block_on(async move {
        match options.network.listen {
            Some(address) => newsroom::serve(address, options.network, workers).await,
            None => stdio::serve(workers).await,
        }
    });
    // A read of standard input cannot be interrupted, so the runtime is not waited for.
    runtime.shutdown_background();
    threads.join();
    status
}

/// What one connection may ask of the server.
#[derive(Debug, Clone, Copy)]
struct Limits {
    /// The size of a message, and of a document however it grew.
    bytes: usize,
    documents: usize,
    /// In bytes.
    memory: usize,
}

impl Limits {
    /// Set apart, so that a client whose documents take all the rest is still answered.
    fn memory_for_messages(self) -> usize {
        self.memory / 8
    }

    fn memory_for_documents(self) -> usize {
        self.memory - self.memory_for_messages()
    }

    fn on_messages(self) -> String {
        format!("a message may hold at most {} bytes", self.bytes)
    }
}
