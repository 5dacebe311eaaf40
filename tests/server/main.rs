//! The language server as its clients meet it: the real binary, over stdio and WebSocket.

mod actions;
#[expect(dead_code, reason = "the benchmarks use the rest")]
mod client;
mod diagnostics;
mod dismissals;
mod faults;
mod hover;
mod languagetool;
mod newsroom;
mod settings;

use std::path::Path;

use serde_json::Value;

const URI: &str = "untitled:Untitled-1";
const TOKEN: &str = "0123456789abcdef-for-tests";
const LAWYER: &str = "Ieri l'avvocatessa Marta Neri ha parlato in aula.";
const MINISTER: &str = "Il ministro Marta Neri è stato ricevuto al Quirinale.";
const KILLING: &str = "Marta Neri è stata uccisa dal marito.";

/// How many sentences a [`book`] has: seconds of work on any machine.
const BOOK_SENTENCES: u64 = 2000;

/// A text in which every sentence is new to the encoder.
fn book(seed: u64) -> String {
    let sentence =
        |n| format!("Ieri l'avvocatessa Marta Neri ha parlato per {n} minuti in aula {seed}.\n\n");
    (0..BOOK_SENTENCES).map(sentence).collect()
}

fn codes(diagnostics: &Value) -> Vec<&str> {
    diagnostics
        .as_array()
        .unwrap()
        .iter()
        .map(|found| found["code"].as_str().unwrap_or(""))
        .collect()
}

fn titled<'a>(actions: &'a [Value], words: &str) -> &'a Value {
    let fits = |action: &&Value| action["title"].as_str().unwrap().contains(words);
    actions.iter().find(fits).unwrap_or_else(|| panic!("no “{words}” in {actions:#?}"))
}

fn file_uri(path: &Path) -> String {
    tower_lsp_server::ls_types::Uri::from_file_path(path).unwrap().as_str().to_owned()
}
