//! `accuser-doubt` and `sensationalism`: what a sentence about sexual assault sets out to do.

use super::{Alert, Context, Rule};
use crate::lexicon::lists::List;
use crate::model::{Intent, Reading};

/// What the encoder must give an intent: alone, and beside a listed formula of doubt.
const THRESHOLD: f32 = 0.8;
const WITH_FORMULA: f32 = 0.02;
/// A formula of this many words stands by itself, unless it is quoted to be rejected.
const UNMISTAKABLE_FORMULA: usize = 3;

pub fn detect(context: &Context) -> Vec<Alert> {
    let Some(rule) = rule(context) else { return Vec::new() };
    let sentence = &context.sentence;
    let is_on_topic = context.violence().is_sexual();
    // That somebody denies an accusation, or calls it a myth, is news and not the outlet's doubt.
    let is_reported = sentence
        .words
        .iter()
        .any(|word| !word.is_quoted && (word.is(List::Denial) || word.is(List::Defence)));
    if !is_on_topic
        || is_reported
        || sentence.has_at(sentence.words.len() - 1, &["?"]) && rule == Rule::Sensationalism
    {
        return Vec::new();
    }
    // Where the sentence quotes somebody, the intent is theirs.
    let quoted = |at: &usize| sentence.words[*at].is_quoted;
    let words = match (sentence.indices().find(quoted), sentence.indices().rfind(quoted)) {
        (Some(first), Some(last))
            if 2 * (last - first) >= sentence.words.len() || last - first >= 5 =>
        {
            first..last + 1
        }
        _ => sentence.indices(),
    };
    vec![Alert::new(rule, words)]
}

fn rule(context: &Context) -> Option<Rule> {
    let Reading { intent, doubt, .. } = *context.reading;
    let formulas =
        context.phrases.iter().filter(|found| found.phrase.rule_id == Rule::AccuserDoubt.id());
    let threshold = match formulas.map(|found| found.words.len()).max() {
        None => THRESHOLD,
        Some(length) if length < UNMISTAKABLE_FORMULA => WITH_FORMULA,
        Some(_) if intent.value == Intent::Validational => WITH_FORMULA,
        Some(_) => 0.0,
    };
    if doubt >= threshold {
        return Some(Rule::AccuserDoubt);
    }
    // The encoder hears a shrill tone in any talk of "abusi" or "violenza".
    let names_subject = || {
        [List::SexualAssault, List::Sexual]
            .into_iter()
            .any(|list| context.sentence.has(context.sentence.indices(), list))
    };
    (intent.value == Intent::Sensational && intent.probability >= THRESHOLD && names_subject())
        .then_some(Rule::Sensationalism)
}
