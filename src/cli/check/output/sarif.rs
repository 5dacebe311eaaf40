//! A SARIF 2.1.0 log, written in three parts so that its results can stream.

use std::ops::Range;
use std::path::{MAIN_SEPARATOR, Path};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};
use strum::IntoEnumIterator;

use crate::cli::input::Input;
use crate::cli::lines::Lines;
use crate::cli::veil::Veil;
use crate::common::{Edit, Finding, Fix, Language, Rule, Severity};
use crate::explanation;

const SCHEMA: &str = "https://json.schemastore.org/sarif-2.1.0.json";
const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub fn opening(language: Language) -> String {
    let rules = Rule::iter().map(|rule| {
        let help = explanation::explain(rule, language);
        json!({
            "id": rule,
            "shortDescription": {"text": explanation::summary(rule, language)},
            "fullDescription": {"text": explanation::description(rule, language)},
            "help": {"text": help, "markdown": help},
            "defaultConfiguration": {
                "enabled": !rule.is_strict(),
                "level": level(rule.default_severity()),
            },
        })
    });
    let (name, version) = (env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"));
    let tool =
        json!({"driver": {"name": name, "version": version, "rules": Value::from_iter(rules)}});
    let run = format!(r#""tool":{tool},"columnKind":"unicodeCodePoints","results":["#);
    format!("{{\"$schema\":\"{SCHEMA}\",\"version\":\"2.1.0\",\"runs\":[{{{run}\n")
}

pub fn closing(is_complete: bool) -> String {
    format!("\n],\"invocations\":[{}]}}]}}\n", json!({"executionSuccessful": is_complete}))
}

pub fn result(input: &Input, lines: &Lines, finding: &Finding, veil: &Veil) -> Value {
    let language = input.settings.message_language;
    let artifact = json!({"uri": uri(&input.name)});
    let region = |range: &Range<usize>| {
        let (start, end) = (lines.position(range.start), lines.position(range.end));
        json!({
            "startLine": start.line,
            "startColumn": start.column,
            "endLine": end.line,
            "endColumn": end.column,
        })
    };
    let replacement = |edit: &Edit| json!({"deletedRegion": region(&edit.range), "insertedContent": {"text": edit.text}});
    let fix = |fix: &Fix| {
        let replacements = Value::from_iter(fix.edits.iter().map(replacement));
        json!({
            "description": message(&veil.over(&fix.title(language))),
            "artifactChanges": [{"artifactLocation": artifact, "replacements": replacements}],
            "properties": {"safety": fix.safety},
        })
    };
    let location = json!({"artifactLocation": artifact, "region": region(&finding.range)});
    // A document's lines are those of its extracted text, where no tool can apply an edit.
    let fixes = finding.fixes.iter().filter(|_| !input.is_document());
    // With a bar in it, an edit would put the bar in the article.
    let fixes = fixes.filter(|fix| !fix.edits.iter().any(|edit| veil.hides_any_of(&edit.text)));
    json!({
        "ruleId": finding.rule,
        "level": level(finding.severity),
        "message": message(&veil.over(&finding.message(language))),
        "locations": [{"physicalLocation": location}],
        "fixes": Value::from_iter(fixes.map(fix)),
    })
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
        Severity::Info | Severity::Hint => "note",
    }
}

/// Even in plain text, SARIF reads brackets as links and braces as placeholders.
fn message(text: &str) -> Value {
    let unlinked = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
    json!({"text": unlinked.replace('{', "{{").replace('}', "}}")})
}

fn uri(name: &str) -> String {
    let path = utf8_percent_encode(&name.replace(MAIN_SEPARATOR, "/"), RESERVED).to_string();
    if Path::new(name).has_root() {
        format!("file:///{}", path.trim_start_matches('/'))
    } else {
        path
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_becomes_a_uri_that_cannot_hold_a_scheme() {
        assert_eq!(uri("città/a b#1.md"), "citt%C3%A0/a%20b%231.md");
        assert_eq!(uri("javascript:x"), "javascript%3Ax");
        assert_eq!(uri("/srv/a.md"), "file:///srv/a.md");
    }

    #[test]
    fn a_message_cannot_hold_a_link() {
        assert_eq!(message(r"\[a](b) {0}")["text"], r"\\\[a\](b) {{0}}");
    }
}
