//! Prints the findings and fixes on which two builds disagree, over any JSONL corpus.
//!
//!     cargo bench --bench compare -- OLD_EQUA NEW_EQUA CORPUS.jsonl [OPTIONS FOR CHECK]

use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value;

/// How much of the text is shown on each side of a finding, in bytes.
const CONTEXT: usize = 60;

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Finding {
    path: String,
    start: usize,
    end: usize,
    rule: String,
    severity: String,
    fixes: Vec<Fix>,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Fix {
    title: String,
    safety: String,
}

fn findings(equa: &str, corpus: &str, options: &[String]) -> Result<BTreeSet<Finding>> {
    let check = ["check", "--input", "jsonl", "--format", "json", "--fail-on", "never", corpus];
    let output =
        Command::new(equa).args(check).args(options).output().with_context(|| equa.to_owned())?;
    ensure!(output.status.success(), "{equa}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

fn texts(corpus: &str) -> Result<BTreeMap<String, String>> {
    let records = std::fs::read(corpus)?;
    let records = serde_json::Deserializer::from_slice(&records).into_iter::<Value>();
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    records
        .map(|record| Ok(record.map(|record| (text(&record["id"]), text(&record["text"])))?))
        .collect()
}

fn main() -> Result<()> {
    let args: Vec<_> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    let [old, new, corpus, options @ ..] = &args[..] else {
        bail!("name two builds of equa and a corpus")
    };
    let (old, new, texts) =
        (findings(old, corpus, options)?, findings(new, corpus, options)?, texts(corpus)?);
    let mut counts = BTreeMap::<_, [usize; 2]>::new();
    for finding @ Finding { path, start, end, rule, severity, fixes } in
        old.symmetric_difference(&new)
    {
        let is_new = new.contains(finding);
        counts.entry(rule).or_default()[usize::from(is_new)] += 1;
        println!("{} {path} {rule} ({severity})", if is_new { '+' } else { '-' });
        if let Some(text) = texts.get(path) {
            let before = &text[text.floor_char_boundary(start.saturating_sub(CONTEXT))..*start];
            let after = &text[*end..text.floor_char_boundary(end + CONTEXT)];
            println!("    {:?}", format!("{before}[{}]{after}", &text[*start..*end]));
        }
        fixes.iter().for_each(|fix| println!("    → {:?} ({})", fix.title, fix.safety));
    }
    println!("\n{} findings are the same", old.intersection(&new).count());
    counts.iter().for_each(|(rule, [gone, come])| println!("{rule}: -{gone} +{come}"));
    Ok(())
}
