//! `excusing-cause`, `victim-blaming`, `offender-sympathy` and `euphemism`: wording that shifts the blame.

use std::collections::BTreeSet;

use super::tagged::{self, Tagged};
use super::{Alert, Context, Rule};
use crate::common::{Language, Severity};
use crate::grammar::pruning::without_adjunct;
use crate::lexicon::lists::List;
use crate::lexicon::phrases::Standing;
use crate::model::Fact;

/// What the tagger must give wording that no list has: in a story known to be of gender-based
/// violence, and in one that says only that a woman was harmed.
const THRESHOLD: f32 = 0.85;
const FOR_ONE_WORD: f32 = 0.99;
const THRESHOLD_WITHOUT_TIE: f32 = 0.95;

pub fn detect(context: &Context) -> Vec<Alert> {
    let is_framing = |rule| {
        matches!(
            rule,
            Rule::ExcusingCause | Rule::VictimBlaming | Rule::OffenderSympathy | Rule::Euphemism
        )
    };
    let mut spans = tagged::spans(context, is_framing);
    if spans.is_empty() {
        return Vec::new();
    }
    let violence = context.violence();
    let is_gender_based = violence.is_gender_based();
    let is_marked = |span: &Tagged| {
        span.clears(if span.is_one_word(context) { FOR_ONE_WORD } else { THRESHOLD })
    };
    // Inside such a story, listed wording needs no support from the tagger.
    spans.retain(|span| is_marked(span) || span.is_listed_as(Standing::Likely) && is_gender_based);
    // One finding says it, however many phrases of the sentence do.
    let mut seen = BTreeSet::new();
    spans.retain(|span| seen.insert(span.rule));
    if context.reading.facts.says(Fact::OtherCause) {
        spans.retain(|span| span.is_listed_as(Standing::Sure) && context.is_headline);
    }
    // "Baby squillo" is the whole story.
    let names_child = |span: &Tagged| {
        span.is_listed_as(Standing::Sure) && context.sentence.has(span.words.clone(), List::Child)
    };
    let is_in_scope = |span: &Tagged| {
        is_gender_based
            || names_child(span)
            || violence.harms_woman()
                && (span.confidence >= THRESHOLD_WITHOUT_TIE || span.listed.is_some())
    };
    let alert = |span: Tagged| {
        let is_motive = matches!(span.rule, Rule::ExcusingCause | Rule::VictimBlaming);
        if is_motive && is_attributed(context, List::Authority) {
            return None;
        }
        let is_deletable =
            span.rule == Rule::ExcusingCause && context.language == Language::Italian;
        let fix =
            is_deletable.then(|| without_adjunct(&context.sentence, span.words.clone())).flatten();
        let mut alert = Alert::new(span.rule, span.words).with_fixes(fix);
        if violence.is_sexual() && span.rule != Rule::OffenderSympathy {
            alert.note = Some(format!("myth-{}", span.rule));
        }
        if is_motive && is_attributed(context, List::Defence) {
            alert.ceiling = Severity::Hint;
            alert.fixes.clear();
        }
        Some(alert)
    };
    spans.into_iter().filter(is_in_scope).filter_map(alert).collect()
}

/// Whether the sentence gives its account as that of such a source: "secondo il pm", "la difesa sostiene".
fn is_attributed(context: &Context, source: List) -> bool {
    let words = context.sentence.words;
    (0..words.len()).filter(|&at| words[at].is(source)).any(|at| {
        let is_cued = words[at.saturating_sub(4)..at].iter().any(|word| word.is(List::SourceCue));
        is_cued
            || words.get(at + 1).is_some_and(|next| next.is_any(&[":"]))
            || words[at.saturating_sub(2)..words.len().min(at + 5)]
                .iter()
                .any(|word| word.is(List::SpeechVerb))
    })
}
