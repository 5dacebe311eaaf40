//! One finding a line. The keys are a public contract.

use anyhow::Result;
use serde::Serialize;

use crate::cli::input::Input;
use crate::cli::lines::{Lines, Position};
use crate::common::{self, Rule, Safety, Severity};

#[derive(Serialize)]
struct Finding<'a> {
    path: &'a str,
    rule: Rule,
    severity: Severity,
    message: &'a str,
    start: usize,
    end: usize,
    line: usize,
    column: usize,
    fixes: Vec<Fix<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paragraph: Option<usize>,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: String,
    safety: Safety,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    start: usize,
    end: usize,
    text: &'a str,
}

pub fn render(input: &Input, lines: &Lines, finding: &common::Finding) -> Result<String> {
    let position @ Position { line, column } = lines.position(finding.range.start);
    let language = input.settings.message_language;
    Ok(serde_json::to_string(&Finding {
        path: &input.name,
        rule: finding.rule,
        severity: finding.severity,
        message: &finding.message(language),
        start: finding.range.start,
        end: finding.range.end,
        line,
        column,
        fixes: finding.fixes.iter().map(|one| fix(one, language)).collect(),
        paragraph: input.paragraph(position),
    })?)
}

fn fix(fix: &common::Fix, language: common::Language) -> Fix<'_> {
    let edits = fix.edits.iter();
    let edits = edits.map(|e| Edit { start: e.range.start, end: e.range.end, text: &e.text });
    Fix { title: fix.title(language), safety: fix.safety, edits: edits.collect() }
}
