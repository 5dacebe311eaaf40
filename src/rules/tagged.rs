//! The spans that the tagger marks, weighed together with the listed phrases.

use std::ops::Range;

use super::{Context, Rule};
use crate::grammar::Sentence;
use crate::lexicon::phrases::{Match, Standing};

/// A word belongs to a span from this probability on.
const IN_SPAN: f32 = 0.4;
/// What the tagger must give a phrase that is listed as likely.
const SUPPORT_FOR_LISTED: f32 = 0.05;

pub struct Tagged<'a> {
    pub rule: Rule,
    pub words: Range<usize>,
    /// How likely the tagger finds it that these words are marked at all.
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

    /// Whether it has one word at most, besides articles and the like. The tagger is rash about those.
    pub fn is_one_word(&self, context: &Context) -> bool {
        let words = context.sentence.words[self.words.clone()].iter();
        words.filter(|word| !word.is_function_word() && !word.is_punctuation()).count() <= 1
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
    let is_strict_listed = |words: &Range<usize>| {
        phrases.clone().any(|listed| {
            listed.phrase.standing == Standing::Strict
                && listed.words.start < words.end
                && words.start < listed.words.end
        })
    };
    found.extend(
        runs(context)
            .into_iter()
            .filter(|run| is_wanted(run.rule) && !is_strict_listed(&run.words)),
    );
    found
}

/// The stretches of marked words, each under the rule that most of its probability is for.
fn runs<'a>(context: &Context) -> Vec<Tagged<'a>> {
    let Sentence { words, tokens, .. } = context.sentence;
    let is_content = |at: &usize| !words[*at].is_punctuation() && !words[*at].is_function_word();
    let is_marked = |at: usize| tokens.get(at).is_some_and(|token| token.marked >= IN_SPAN);
    // A preposition or a comma inside a phrase does not break it.
    let continues = |at: usize, next: usize| {
        let is_same_family = family(tokens[at].marker.value) == family(tokens[next].marker.value);
        is_same_family && next - at <= 2 && !(at + 1..next).any(|between| is_content(&between))
    };
    let marked: Vec<_> = (0..words.len()).filter(|&at| is_marked(at)).collect();
    let run = |run: &[usize]| {
        let content: Vec<_> = run.iter().copied().filter(is_content).collect();
        let weight = |id: &str| {
            content
                .iter()
                .map(|&at| tokens[at].marker)
                .filter(|marker| marker.value == id)
                .map(|marker| marker.probability)
                .sum::<f32>()
        };
        let id = content
            .iter()
            .map(|&at| tokens[at].marker.value)
            .max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let confidence =
            content.iter().map(|&at| tokens[at].marked).sum::<f32>() / content.len() as f32;
        let first = *run.iter().find(|&&at| !words[at].is_punctuation())?;
        Some(Tagged {
            rule: id.parse().ok()?,
            words: first..content.last()? + 1,
            confidence,
            listed: None,
        })
    };
    marked.chunk_by(|&at, &next| continues(at, next)).filter_map(run).collect()
}

/// The tagger wavers between the rules of one family, and seldom across them.
fn family(id: &str) -> Option<Family> {
    Some(match id.parse().ok()? {
        rule @ (Rule::MasculineTitle
        | Rule::ArticleSurname
        | Rule::PassiveViolence
        | Rule::HiddenAgent) => Family::Alone(rule),
        rule if rule.is_about_violence() => Family::Framing,
        _ => Family::Wording,
    })
}

#[derive(PartialEq)]
enum Family {
    Alone(Rule),
    Framing,
    Wording,
}
