//! Days of editing in minutes: memory must level off, and the last diagnostics must be right.

use std::time::Instant;

use fastrand::Rng;

use crate::articles::Articles;
use crate::client::Client;
use crate::megabytes;

const STAGES: usize = 10;

pub fn run(articles: &mut Articles, is_full_size: bool) {
    let (documents, edits) = if is_full_size { (200, 100_000) } else { (3, 30) };
    let mut client = Client::start();
    let mut drafts: Vec<_> = (0..documents)
        .map(|n| client.open(&format!("untitled:{n}"), &articles.next(100)))
        .collect();
    let longest = drafts.iter().map(|draft| draft.text.len()).max().unwrap_or_default();

    println!("soak: {edits} random edits over {documents} documents");
    let (mut rng, start) = (Rng::with_seed(0), Instant::now());
    let mut memory = Vec::new();
    for stage in 1..=STAGES {
        for _ in 0..edits / STAGES {
            let draft = &mut drafts[rng.usize(..documents)];
            let change = draft.replace_at_random(&mut rng, longest);
            client.change(draft, vec![change]);
            // The edits that are not waited for overlap, and some are overtaken.
            if rng.usize(..4) == 0 {
                client.pull(draft);
                client.inbox.clear();
            }
        }
        let (done, now) = (stage * edits / STAGES, megabytes(client.process(), "VmRSS"));
        println!("  {done:>7} edits  {:>6.0?}  {now}", start.elapsed());
        memory.extend(client.process().memory("VmRSS"));
    }

    let mut fresh = Client::start();
    for draft in &drafts {
        let last = client.pull(draft);
        assert_eq!(last, fresh.diagnostics_afresh(draft), "{:?}", draft.text);
        assert!(!last.to_string().contains("equa did not check"), "{:?}", draft.text);
    }
    println!("  every document ends with the diagnostics of opening its text in a new server");
    if let (true, Some(halfway), Some(last)) =
        (is_full_size, memory.get(STAGES / 2 - 1), memory.last())
    {
        assert!(
            *last < halfway * 1.1,
            "memory grew from {halfway:.0} to {last:.0} MB in the second half"
        );
    }
}
