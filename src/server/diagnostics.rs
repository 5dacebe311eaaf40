//! Findings as LSP diagnostics.
//!
//! They are written straight to JSON: as trees of values, thousands of them cost a keystroke most
//! of its time, and the server most of its memory.

use serde::Serialize;
use serde_json::json;
use tower_lsp_server::ls_types::{self, DiagnosticSeverity, Range};

use super::draft::Draft;
use super::text::Locator;
use super::uris;
use crate::common::{Finding, Safety, Severity, cores};

const SOURCE: &str = "equa";
/// In bytes. A list that has to grow leaves megabytes of copies behind.
const ROOM_FOR_ONE: usize = 1024;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Diagnostic<'a> {
    range: Range,
    severity: DiagnosticSeverity,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<&'static str>,
    source: &'static str,
    message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    related_information: Option<[Evidence<'a>; 1]>,
    data: Data<'a>,
}

#[derive(Serialize)]
struct Evidence<'a> {
    location: Location<'a>,
    message: String,
}

#[derive(Serialize)]
struct Location<'a> {
    uri: &'a str,
    range: Range,
}

#[derive(Serialize)]
struct Data<'a> {
    fixes: Vec<Fix<'a>>,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: String,
    safety: Safety,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Edit<'a> {
    range: Range,
    new_text: &'a str,
}

/// A JSON list of the findings in `source`, which is the draft's text.
pub fn all(findings: &[Finding], draft: &Draft, source: &str, cores: usize) -> String {
    let uri = uris::as_written(draft.uri.as_str());
    let lists = cores::share(cores, findings, |findings| {
        let mut locator = draft.text.locator(source);
        list(findings.iter().map(|finding| diagnostic(finding, draft, &uri, &mut locator)))
    });
    lists.into_iter().reduce(joined).unwrap_or_default()
}

/// One JSON list from two, neither of them empty.
fn joined(mut first: String, second: String) -> String {
    first.reserve_exact(second.len());
    first.pop();
    first + "," + &second[1..]
}

/// For a code action to name.
pub fn one(finding: &Finding, draft: &Draft, source: &str) -> Option<ls_types::Diagnostic> {
    let own = diagnostic(finding, draft, draft.uri.as_str(), &mut draft.text.locator(source));
    serde_json::from_value(json!(own)).ok()
}

/// A JSON list of messages that belong to no rule.
pub fn notices<'a>(
    severity: DiagnosticSeverity,
    notices: impl IntoIterator<Item = (Range, &'a str)>,
) -> String {
    list(notices.into_iter().map(|(range, message)| Diagnostic {
        range,
        severity,
        code: None,
        source: SOURCE,
        message: message.to_owned(),
        related_information: None,
        data: Data { fixes: Vec::new() },
    }))
}

fn list<'a>(diagnostics: impl Iterator<Item = Diagnostic<'a>>) -> String {
    let mut json = Vec::with_capacity(diagnostics.size_hint().0 * ROOM_FOR_ONE);
    serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut json), diagnostics)
        .expect("a diagnostic is JSON");
    json.shrink_to_fit();
    String::from_utf8(json).expect("JSON is text")
}

fn diagnostic<'a>(
    finding: &'a Finding,
    draft: &Draft,
    uri: &'a str,
    locator: &mut Locator,
) -> Diagnostic<'a> {
    let range = locator.range(&finding.range);
    let fixes = finding.fixes.iter().map(|fix| {
        let edits = fix.edits.iter();
        let edits =
            edits.map(|edit| Edit { range: locator.range(&edit.range), new_text: &edit.text });
        Fix { title: fix.title(draft.language()), safety: fix.safety, edits: edits.collect() }
    });
    let data = Data { fixes: fixes.collect() };
    let evidence = finding.subject.as_ref().and_then(|subject| {
        let name = [("name", subject.name.as_str().into())];
        Some([Evidence {
            location: Location { uri, range: locator.range(subject.evidence.as_ref()?) },
            message: draft.language().say_with("server-evidence", name),
        }])
    });
    Diagnostic {
        range,
        severity: match finding.severity {
            Severity::Hint => DiagnosticSeverity::HINT,
            Severity::Info => DiagnosticSeverity::INFORMATION,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Error => DiagnosticSeverity::ERROR,
        },
        code: Some(finding.rule.id()),
        source: SOURCE,
        message: finding.message(draft.language()),
        related_information: evidence,
        data,
    }
}
