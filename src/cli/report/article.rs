//! One article as the report shows it: its prose, with the findings marked and noted beside it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;

use super::measurement::is_counted;
use super::quantity::Quantity;
use super::totals::{Counts, Totals};
use crate::cli::input::Input;
use crate::cli::veil::Veil;
use crate::common::{Finding, Language, Rule, Severity};
use crate::markup::{Block, BlockKind, Document, MASK};

/// Past this much prose, a text is cut down to its paragraphs with findings, and then cut short.
const MOST_BYTES: usize = 40_000;
const LONGEST_TITLE: usize = 120;

#[derive(Serialize)]
pub struct Article {
    name: String,
    title: String,
    findings: usize,
    rules: Vec<Rule>,
    paragraphs: Vec<Paragraph>,
    omitted: usize,
}

#[derive(Serialize)]
struct Paragraph {
    kind: &'static str,
    notes: Vec<Note>,
    /// The text after the last note's words.
    rest: String,
}

#[derive(Serialize)]
struct Note {
    /// The text between the previous note's words and these.
    before: String,
    words: String,
    rule: Rule,
    severity: Severity,
    message: String,
    fix: Option<String>,
}

impl Article {
    pub fn of(
        input: &Input,
        document: &Document,
        findings: &[Finding],
        counts: &Counts,
        veil: &Veil,
    ) -> Self {
        let (blocks, language) = (&document.blocks, input.settings.message_language);
        let is_long = blocks.iter().map(|block| block.text.len()).sum::<usize>() > MOST_BYTES;
        let (mut paragraphs, mut bytes) = (Vec::new(), 0);
        for block in blocks {
            let paragraph = Paragraph::of(block, findings, language, veil);
            if !is_long || (bytes < MOST_BYTES && !paragraph.notes.is_empty()) {
                bytes += block.text.len();
                paragraphs.push(paragraph);
            }
        }
        let headline = blocks.get(document.metadata.title.unwrap_or(0));
        let totals = Totals::of(counts);
        Self {
            name: input.name.clone(),
            title: input
                .keys
                .get("title")
                .and_then(|title| title.as_str())
                .or(headline.map(|block| &*block.text))
                .map(|text| title(&veil.over(text)))
                .unwrap_or_default(),
            findings: totals.count(Quantity::Findings),
            rules: totals.rules().collect(),
            omitted: blocks.len() - paragraphs.len(),
            paragraphs,
        }
    }
}

impl Paragraph {
    fn of(block: &Block, findings: &[Finding], language: Language, veil: &Veil) -> Self {
        let prose = |range: Range<usize>| readable(&veil.over(&block.text[range]));
        let source = block.source_range(0..block.text.len());
        let first = findings.partition_point(|finding| finding.range.start < source.start);
        let (mut notes, mut shown) = (Vec::new(), 0);
        for finding in findings[first..].iter().take_while(|f| f.range.start < source.end) {
            let Some(start) = block.text_offset(finding.range.start) else { continue };
            // A finding inside an earlier one keeps its note, and marks no words of its own.
            let start = start.max(shown);
            let end = block.text_offset(finding.range.end).unwrap_or(block.text.len()).max(start);
            notes.push(Note {
                before: prose(shown..start),
                words: prose(start..end),
                rule: finding.rule,
                severity: finding.severity,
                message: veil.over(&finding.message(language)),
                fix: finding.fixes.first().map(|fix| veil.over(&fix.title(language))),
            });
            shown = end;
        }
        let kind = match block.kind {
            BlockKind::Headline => "headline",
            BlockKind::Paragraph => "paragraph",
            BlockKind::Quotation => "quotation",
        };
        Self { kind, notes, rest: prose(shown..block.text.len()) }
    }
}

/// How much an article is worth a second look. A rule counts once, so that length alone does not.
pub fn gravity(findings: &[Finding]) -> u32 {
    let mut by_rule = BTreeMap::new();
    for finding in findings.iter().filter(|finding| is_counted(finding)) {
        let weight = match finding.severity {
            Severity::Hint | Severity::Info => 1,
            Severity::Warning => 3,
            Severity::Error => 9,
        };
        let gravest = by_rule.entry(finding.rule).or_insert(0);
        *gravest =
            u32::max(*gravest, if finding.rule.is_about_violence() { 2 * weight } else { weight });
    }
    by_rule.values().sum()
}

fn title(text: &str) -> String {
    match text.char_indices().nth(LONGEST_TITLE) {
        Some((end, _)) => readable(&text[..end]) + "…",
        None => readable(text),
    }
}

pub fn readable(text: &str) -> String {
    text.replace(MASK, "[…]")
}
