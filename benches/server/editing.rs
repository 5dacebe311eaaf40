//! One writer: from a keystroke to its diagnostics, and from the cursor to its quick fixes.

use std::time::Instant;

use serde_json::json;

use crate::articles::{Articles, FLAGGED, flagged, renumber};
use crate::client::{Client, Listener, server};
use crate::{megabytes, percentiles};

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let (sizes, edits) = if is_full_size { (&[1_000, 50_000][..], 200) } else { (&[100][..], 3) };
    let findings = if is_full_size { 2_000 } else { 20 };
    let crowded = (format!("{findings} findings"), articles.next(0) + &flagged(findings));
    let texts = sizes.iter().map(|&words| (format!("{words} words"), articles.next(words)));
    let texts = Vec::from_iter(texts);
    let words = if is_full_size { 100_000 } else { 100 };
    // With the breaks gone, a stray quotation mark would reach the sentence that is timed.
    let unbroken = articles.next(words).replace("\n\n", " ").replace(['«', '»', '“', '”', '"'], "");
    let unbroken = (format!("one paragraph of {words} words"), unbroken);
    for (size, text) in texts.into_iter().chain([crowded, unbroken]) {
        println!("stdio, {size}");
        // As VS Code and Neovim do. The WebSocket's client takes every edit at once.
        let lazy = json!({"codeAction": {"resolveSupport": {"properties": ["edit"]}}});
        let mut client = Client::offering(json!({"textDocument": lazy}));
        measure(&mut client, &text, edits);
        println!("  peak memory  {}", megabytes(client.process(), "VmHWM"));
        drop(client);

        println!("WebSocket, {size}");
        let listener = Listener::start(&mut server());
        measure(&mut listener.client(), &text, edits);
        println!("  peak memory  {}", megabytes(&listener.process, "VmHWM"));
        drop(listener);

        let listener = Listener::start(&mut server());
        let start = Instant::now();
        listener.check(&[("text", &text)]).expect("the text is within the limits");
        println!("LanguageTool's API, {size}\n  first check  {:.2?}", start.elapsed());
    }
}

fn measure(client: &mut Client, text: &str, edits: usize) {
    // So that loading the models is no part of the first check.
    let empty = client.open("untitled:empty", "");
    client.diagnostics(&empty);

    let start = Instant::now();
    let mut draft = client.open("untitled:article", text);
    client.published(&draft, |_| true);
    println!("  visible part {:.2?}", start.elapsed());
    let findings = client.pull(&draft).as_array().map_or(0, Vec::len);
    let (first_check, runs) = (start.elapsed(), client.encoder_runs(&draft));
    println!("  first check  {first_check:.2?}, {runs} encoder runs, {findings} findings");
    client.inbox.clear();

    let times = (0..edits).map(|serial| renumber(client, &mut draft, FLAGGED, serial)).collect();
    let runs = client.encoder_runs(&draft) - runs;
    assert!(runs >= edits as u64, "each edit is meant to reach the encoder");
    println!("  edit         {} ({edits} edits, {runs} encoder runs)", percentiles(times));

    client.pull(&draft);
    let at = draft.position_of(&FLAGGED["Ieri mattina l'".len()..]);
    let params = json!({"range": {"start": at, "end": at}, "context": {"diagnostics": []}});
    let quick_fix = |_| {
        let start = Instant::now();
        let actions = client.about(&draft, "textDocument/codeAction", params.clone());
        assert!(actions[0]["edit"].is_object(), "there is no fix in {actions}");
        client.heard_at - start
    };
    println!("  quick fix    {}", percentiles((0..edits).map(quick_fix).collect()));
}
