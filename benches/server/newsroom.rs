//! Many writers on one server over loopback, each making two edits a second in an article.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::articles::{Articles, FLAGGED, PLAIN, renumber};
use crate::client::{Client, Draft, Listener, server};
use crate::{megabytes, percentiles};

const BETWEEN_EDITS: Duration = Duration::from_millis(500);

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let (writers, words, edits) = if is_full_size { (100, 600, 60) } else { (3, 60, 4) };
    let listener = Listener::start(&mut server());
    let mut desks: Vec<_> = (0..writers)
        .map(|writer| {
            let mut client = listener.client();
            // Each has a URI and a headline that must come back to no one else.
            let draft = client.open(
                &format!("cms:{writer}"),
                &format!("# {}\n\n{}", headline(writer), articles.next(words)),
            );
            client.diagnostics(&draft);
            client.inbox.clear();
            (client, draft)
        })
        .collect();
    let encoder_runs = |(client, draft): &mut (Client, Draft)| client.encoder_runs(draft);
    let runs = encoder_runs(&mut desks[0]);

    let start = Instant::now();
    let times: Vec<_> = thread::scope(|scope| {
        let desks = desks.iter_mut().enumerate();
        let writing: Vec<_> = desks
            .map(|(writer, (client, draft))| {
                scope.spawn(move || write(client, draft, writer, edits, start))
            })
            .collect();
        writing.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
    });
    let (elapsed, runs) = (start.elapsed(), encoder_runs(&mut desks[0]) - runs);

    for (writer, (client, draft)) in desks.iter_mut().enumerate() {
        assert!(client.inbox.iter().all(|message| message["params"]["uri"] == draft.uri));
        let report = client.about(draft, "equa/responsibility", json!({})).to_string();
        let named: Vec<_> =
            (0..writers).filter(|&other| report.contains(&headline(other))).collect();
        assert_eq!(named, [writer]);
    }
    println!(
        "{writers} writers, {words} words each: {} edits in {elapsed:.1?}, {runs} encoder runs",
        times.len()
    );
    println!("  edit         {}", percentiles(times));
    println!("  peak memory  {}", megabytes(&listener.process, "VmHWM"));
}

fn headline(writer: usize) -> String {
    format!("Anna Bardi è stata uccisa dal marito al civico {writer} di via Roma")
}

/// An edit that is late because of the last one counts its lateness too.
fn write(
    client: &mut Client,
    draft: &mut Draft,
    writer: usize,
    edits: usize,
    start: Instant,
) -> Vec<Duration> {
    let phase = BETWEEN_EDITS.mul_f64(fastrand::Rng::with_seed(writer as u64).f64());
    let edit = |edit: usize| {
        let due = start + phase + BETWEEN_EDITS * edit as u32;
        thread::sleep(due.saturating_duration_since(Instant::now()));
        let sentence = if (writer + edit).is_multiple_of(4) { FLAGGED } else { PLAIN };
        due.elapsed() + renumber(client, draft, sentence, writer * edits + edit)
    };
    (0..edits).map(edit).collect()
}
