//! Every finding and fix on the project's own texts, so that a change shows what it does.

use std::collections::BTreeSet;
use std::fmt::Write;

use equa::common::Language;
use serde_json::Value;

use crate::{check, expected};

/// Processors round differently, which may tip a finding that stands at its threshold.
const MOST_TIPPED_LINES: usize = 6;

#[test]
fn findings_and_fixes_are_as_they_were() {
    let mut snapshot = String::new();
    for line in include_str!("../../benches/written.jsonl").lines() {
        let record: Value = serde_json::from_str(line).unwrap();
        for finding in check(record["text"].as_str().unwrap()) {
            let id = record["id"].as_str().unwrap();
            write!(snapshot, "{id} {} {} [{}]", finding.severity, finding.rule, finding.found)
                .unwrap();
            for fix in &finding.fixes {
                write!(snapshot, " → {} ({:?})", fix.title(Language::English), fix.safety).unwrap();
            }
            snapshot.push('\n');
        }
    }
    let committed = expected("tests/engine/snapshot.txt", &snapshot);
    let [old, new] = [&committed, &snapshot].map(|text| BTreeSet::from_iter(text.lines()));
    let (gone, come) = (Vec::from_iter(old.difference(&new)), Vec::from_iter(new.difference(&old)));
    assert!(
        gone.len() + come.len() <= MOST_TIPPED_LINES,
        "gone: {gone:#?}\nnew: {come:#?}\nIf that is meant, run `UPDATE_EXPECT=1 cargo test`"
    );
}
