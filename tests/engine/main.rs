//! Text in, findings out, through the real models.

mod agreement;
mod determinism;
mod documentation;
mod examples;
mod properties;
mod rewrites;
mod runtimes;
mod shielded;
mod snapshot;
mod story;
mod typing;

use std::sync::LazyLock;

use equa::Engine;
use equa::common::{Finding, apply};
use equa::markup::Format;
use equa::model::{ModelOptions, RuntimeChoice};
use equa::settings::Settings;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| engine(RuntimeChoice::Embedded));

const ARTICLES: [&str; 3] = [
    include_str!("../../examples/politica.md"),
    include_str!("../../examples/cronaca.md"),
    include_str!("../../examples/report.md"),
];

fn engine(runtime: RuntimeChoice) -> Engine {
    Engine::new(&ModelOptions { runtime, ..ModelOptions::default() }).unwrap()
}

fn check_with(text: &str, settings: &Settings) -> Vec<Finding> {
    ENGINE.analyse(text, Format::Markdown, settings).unwrap().findings
}

fn check(text: &str) -> Vec<Finding> {
    check_with(text, &Settings::default())
}

/// The text's only finding.
#[track_caller]
fn only(text: &str) -> Finding {
    let mut findings = check(text);
    assert_eq!(findings.len(), 1, "{text}: {findings:#?}");
    findings.remove(0)
}

/// A generated file as it is committed. With `UPDATE_EXPECT` set, it is written first.
fn expected(path: &str, current: &str) -> String {
    if std::env::var_os("UPDATE_EXPECT").is_some() {
        std::fs::write(path, current).unwrap();
    }
    std::fs::read_to_string(path).unwrap()
}

/// The text after each fix of a finding, best first.
fn fixed(text: &str, finding: &Finding) -> Vec<String> {
    finding.fixes.iter().map(|fix| apply(text, &fix.edits)).collect()
}
