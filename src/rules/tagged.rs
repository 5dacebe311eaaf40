//! The spans that the tagger marks, weighed together with the listed phrases.

use std::ops::Range;

use super::{Context, Rule};
use crate::lexicon::phrases::{Match, Standing};

/// A word belongs to a span from this probability on.
const IN_SPAN: f32 = 0.4;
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
            Some(Standing::Likely | Standing::OfWoman | Standing::Strict) => {
                self.confidence >= SUPPORT_FOR_LISTED
            }
            _ => self.confidence >= threshold,
        }
    }

    pub fn is_listed_as(&self, standing: Standing) -> bool {
        self.listed.is_some_and(|found| found.phrase.standing == standing)
    }

    pub fn is_strict_only(&self) -> bool {
        self.is_listed_as(Standing::Strict) && !self.rule.is_strict()
    }
}

/// The candidates of the rules that `is_wanted` picks. A listed phrase sets the span and the rule.
pub fn spans<'a>(context: &Context<'a>, is_wanted: impl Fn(Rule) -> bool) -> Vec<Tagged<'a>> {
    let tokens = context.sentence.tokens;
    // The tagger may see the problem and waver between neighbouring rules for it.
    let marked =
        |words: Range<usize>| tokens[words].iter().map(|token| token.marked).fold(0.0, f32::max);
    let mut found = Vec::new();
    let phrases = context.phrases.iter().filter(|listed| {
        listed.phrase.language == context.language && listed.phrase.standing != Standing::Never
    });
    for listed in phrases.clone() {
        let Some(rule) = listed.phrase.rule_id.parse().ok().filter(|&rule| is_wanted(rule)) else {
            continue;
        };
        let confidence = match listed.phrase.standing {
            Standing::Tagged => context.support(rule, listed.words.clone()),
            _ => marked(listed.words.clone()),
        };
        found.push(Tagged { rule, words: listed.words.clone(), confidence, listed: Some(listed) });
    }
    let marker = |at: usize| Some(tokens[at].marker.value).filter(|_| tokens[at].marked >= IN_SPAN);
    let mut start = 0;
    while start < tokens.len() {
        let end = (start + 1..tokens.len())
            .find(|&at| marker(at) != marker(start))
            .unwrap_or(tokens.len());
        let is_word = |at: &usize| !context.sentence.words[*at].is_punctuation();
        let has_content = context.sentence.words[start..end]
            .iter()
            .any(|word| !word.is_function_word() && !word.is_punctuation());
        let rule = marker(start).and_then(|id| id.parse().ok()).filter(|&rule| is_wanted(rule));
        if let (Some(rule), Some(first), Some(last)) =
            (rule, (start..end).find(is_word), (start..end).rfind(is_word))
        {
            let is_strict_listed = phrases.clone().any(|listed| {
                listed.phrase.standing == Standing::Strict
                    && listed.words.start < end
                    && start < listed.words.end
            });
            if has_content && !is_strict_listed {
                found.push(Tagged {
                    rule,
                    words: first..last + 1,
                    confidence: marked(start..end),
                    listed: None,
                });
            }
        }
        start = end;
    }
    found
}
