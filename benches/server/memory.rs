//! What the costliest texts take of a newsroom's server, and how much it gives back.

use std::thread;
use std::time::Duration;

use crate::articles::flagged;
use crate::client::{Listener, server};
use crate::megabytes;

pub fn run(is_full_size: bool) {
    let scale = if is_full_size { 1000 } else { 5 };
    let table = |rows| format!("|a|b|c|d|\n|-|-|-|-|\n{}", "|1.5|2|3|4|\n".repeat(rows));
    for (name, text, copies) in [
        ("findings", flagged(10 * scale), 1),
        ("table rows", table(140 * scale), 32),
        ("table rows", table(15 * scale), 32),
        ("paragraphs", (0..100 * scale).map(|n| format!("{n}\n\n")).collect(), 2),
        ("placeholders", "Ieri ⟦chi?⟧ ha parlato con la stampa. ".repeat(15 * scale), 2),
    ] {
        let listener = Listener::start(&mut server());
        let before = megabytes(&listener.process, "VmRSS");
        let mut client = listener.client();
        let (mut findings, mut refused) = (0, 0);
        for copy in 0..copies {
            let draft = client.open(&format!("cms:{copy}"), &text);
            let diagnostics = client.pull(&draft);
            let is_refused = diagnostics[0].is_object() && diagnostics[0]["code"].is_null();
            refused += usize::from(is_refused);
            findings += if is_refused { 0 } else { diagnostics.as_array().map_or(0, Vec::len) };
            client.inbox.clear();
        }
        drop(client);
        thread::sleep(Duration::from_millis(2 * scale as u64));
        println!(
            "{copies} × {} bytes of {name}: {findings} findings, {refused} texts refused",
            text.len()
        );
        let [peak, after] = ["VmHWM", "VmRSS"].map(|figure| megabytes(&listener.process, figure));
        println!(
            "  memory       {before} before, {peak} at the peak, {after} after the writer left"
        );
    }
}
