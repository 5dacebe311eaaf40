//! The spans that the tagger marks, weighed together with the listed phrases.

use std::ops::Range;

use super::{Context, Rule};
use crate::lexicon::phrases::{Match, Standing};

/// A word belongs to a span from this probability on.
const IN_SPAN: f32 = 0.3;
/// What the tagger must give a phrase that is listed as likely.
const SUPPORT_FOR_LISTED: f32 = 0.25;

pub struct Tagged<'a> {
    pub rule: Rule,
    pub words: Range<usize>,
    /// The highest probability in the span.
    pub confidence: f32,
    pub listed: Option<&'a Match>,
}

impl Tagged<'_> {
    /// Whether it is flagged, given what the rule asks of wording that no list has.
    pub fn clears(&self, threshold: f32) -> bool {
        match self.listed.map(|found| found.phrase.standing) {
            Some(Standing::Sure) => true,
            Some(Standing::Likely | Standing::Strict) => self.confidence >= SUPPORT_FOR_LISTED,
            _ => self.confidence >= threshold,
        }
    }

    pub fn is_strict_only(&self) -> bool {
        self.listed.is_some_and(|found| found.phrase.standing == Standing::Strict)
            && !self.rule.is_strict()
    }
}

/// The candidates of the rules that `is_wanted` picks. A listed phrase sets the span and the rule.
pub fn spans<'a>(context: &Context<'a>, is_wanted: impl Fn(Rule) -> bool) -> Vec<Tagged<'a>> {
    let tokens = context.sentence.tokens;
    let mut found = Vec::new();
    let phrases = context.phrases.iter().filter(|listed| {
        listed.phrase.language == context.language && listed.phrase.standing != Standing::Never
    });
    for listed in phrases.clone() {
        let Some(rule) = listed.phrase.rule_id.parse().ok().filter(|&rule| is_wanted(rule)) else {
            continue;
        };
        // The tagger may see the problem and give it a neighbouring rule's name.
        let is_kindred = |id: &str| {
            id.parse().is_ok_and(|other: Rule| {
                other == rule || listed.phrase.standing != Standing::Tagged && is_wanted(other)
            })
        };
        let markers = tokens[listed.words.clone()]
            .iter()
            .map(|token| token.marker)
            .filter(|marker| marker.probability > 0.01 && is_kindred(marker.value));
        let confidence = markers.map(|marker| marker.probability).fold(0.0, f32::max);
        found.push(Tagged { rule, words: listed.words.clone(), confidence, listed: Some(listed) });
    }
    let marker = |at: usize| {
        Some(tokens[at].marker)
            .filter(|marker| marker.probability >= IN_SPAN)
            .map(|marker| marker.value)
    };
    let mut start = 0;
    while start < tokens.len() {
        let end = (start + 1..tokens.len())
            .find(|&at| marker(at) != marker(start))
            .unwrap_or(tokens.len());
        let is_word = |at: &usize| !context.sentence.words[*at].is_punctuation();
        let rule = marker(start).and_then(|id| id.parse().ok()).filter(|&rule| is_wanted(rule));
        if let (Some(rule), Some(first), Some(last)) =
            (rule, (start..end).find(is_word), (start..end).rfind(is_word))
        {
            let is_strict_listed = phrases.clone().any(|listed| {
                listed.phrase.standing == Standing::Strict
                    && listed.words.start < end
                    && start < listed.words.end
            });
            if !is_strict_listed {
                found.push(Tagged {
                    rule,
                    words: first..last + 1,
                    confidence: context.support(rule, start..end),
                    listed: None,
                });
            }
        }
        start = end;
    }
    found
}
