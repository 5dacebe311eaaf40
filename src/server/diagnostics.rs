//! Findings as LSP diagnostics.

use serde_json::{Value, json};
use tower_lsp_server::ls_types::{
    Diagnostic, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
};

use super::document::Draft;
use crate::common::{Finding, Fix, Language, Severity};

const SOURCE: &str = "equa";

pub fn of(finding: &Finding, draft: &Draft) -> Diagnostic {
    let fix = |fix: &Fix| json!({"title": fix.title, "safety": fix.safety, "edits": draft.text.edits(&fix.edits)});
    Diagnostic {
        range: draft.text.range(&finding.range),
        severity: Some(match finding.severity {
            Severity::Hint => DiagnosticSeverity::HINT,
            Severity::Info => DiagnosticSeverity::INFORMATION,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Error => DiagnosticSeverity::ERROR,
        }),
        code: Some(NumberOrString::String(finding.rule.id().into())),
        source: Some(SOURCE.into()),
        message: finding.message.clone(),
        related_information: evidence(finding, draft).map(|evidence| vec![evidence]),
        data: Some(json!({"fixes": finding.fixes.iter().map(fix).collect::<Value>()})),
        ..Diagnostic::default()
    }
}

/// Stands at the top of a text that was not checked, for silence would pass for approval.
pub fn not_checked(why: &str, language: Language) -> Diagnostic {
    Diagnostic {
        severity: Some(DiagnosticSeverity::WARNING),
        source: Some(SOURCE.into()),
        message: language.say_with("server-not-checked", [("why", why.into())]),
        data: Some(json!({"fixes": []})),
        ..Diagnostic::default()
    }
}

fn evidence(finding: &Finding, draft: &Draft) -> Option<DiagnosticRelatedInformation> {
    let subject = finding.subject.as_ref()?;
    let name = [("name", subject.name.as_str().into())];
    Some(DiagnosticRelatedInformation {
        location: Location::new(draft.uri.clone(), draft.text.range(subject.evidence.as_ref()?)),
        message: draft.settings.message_language.say_with("server-evidence", name),
    })
}
