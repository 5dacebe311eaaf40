//! Findings as LanguageTool's matches, each of which has one range for all its replacements.

use std::ops::Range;

use serde_json::{Value, json};

use super::annotated::Annotated;
use crate::common::{self, Edit, Finding, Fix, Language, Rule};
use crate::{explanation, text};

/// How much of the text is shown on each side of a match, in bytes.
const CONTEXT: usize = 40;

pub fn category(rule: Rule) -> &'static str {
    if rule.is_about_violence() { "VIOLENCE" } else { "WORDING" }
}

pub struct Matches<'a> {
    text: &'a Annotated,
    language: Language,
    /// The line of the last finding, and its sentences.
    line: Range<usize>,
    sentences: Vec<Range<usize>>,
}

impl<'a> Matches<'a> {
    pub fn new(text: &'a Annotated, language: Language) -> Self {
        Self { text, language, line: 0..0, sentences: Vec::new() }
    }

    pub fn of(&mut self, finding: &Finding) -> Value {
        let (text, language, rule) = (self.text, self.language, finding.rule);
        let keeps_markup = |fix: &&Fix| !text.has_markup(&covering(&finding.range, &fix.edits));
        let fixes: Vec<_> = finding.fixes.iter().filter(keeps_markup).collect();
        let range = covering(&finding.range, fixes.iter().flat_map(|fix| &fix.edits));
        let replacement = |fix: &&Fix| {
            let within = |Edit { range: at, text }: &Edit| Edit {
                range: at.start - range.start..at.end - range.start,
                text: text.clone(),
            };
            let edits: Vec<_> = fix.edits.iter().map(within).collect();
            json!({"value": common::apply(&text.prose[range.clone()], &edits)})
        };
        let units = text.units(&range);
        let summary = explanation::summary(rule, language);
        let category_name = language.say(&format!("category-{}", category(rule).to_lowercase()));
        json!({
            "message": finding.message(language),
            "shortMessage": summary,
            "offset": units.start,
            "length": units.len(),
            "replacements": fixes.iter().map(replacement).collect::<Value>(),
            "context": context(&text.prose, &range),
            "sentence": self.sentence_at(finding.range.start),
            "type": {"typeName": "Hint"},
            "rule": {
                "id": rule.id(),
                "description": summary,
                "issueType": "style",
                "category": {"id": category(rule), "name": category_name},
            },
        })
    }

    fn sentence_at(&mut self, offset: usize) -> &'a str {
        let prose = &self.text.prose;
        if !self.line.contains(&offset) {
            let start = prose[..offset].rfind('\n').map_or(0, |at| at + 1);
            self.line = start..prose[offset..].find('\n').map_or(prose.len(), |at| offset + at);
            let sentences =
                text::sentences(text::words_in(&prose[self.line.clone()], self.language));
            let bytes = |words: &Vec<text::Word>| {
                Some(start + words.first()?.range.start..start + words.last()?.range.end)
            };
            self.sentences = sentences.iter().filter_map(bytes).collect();
        }
        let at = self.sentences.partition_point(|sentence| sentence.end <= offset);
        self.sentences.get(at).map_or("", |sentence| &prose[sentence.clone()])
    }
}

fn covering<'a>(range: &Range<usize>, edits: impl IntoIterator<Item = &'a Edit>) -> Range<usize> {
    edits.into_iter().fold(range.clone(), |all, Edit { range, .. }| {
        all.start.min(range.start)..all.end.max(range.end)
    })
}

fn context(prose: &str, range: &Range<usize>) -> Value {
    let start = prose.floor_char_boundary(range.start.saturating_sub(CONTEXT));
    let end = prose.floor_char_boundary(range.end + CONTEXT);
    let units = |range: Range<usize>| prose[range].encode_utf16().count();
    json!({
        "text": prose[start..end].replace(['\n', '\r', '\t'], " "),
        "offset": units(start..range.start),
        "length": units(range.clone()),
    })
}
