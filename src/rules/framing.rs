//! `excusing-cause`, `victim-blaming`, `offender-sympathy` and `euphemism`: wording that shifts the blame.

use super::{Candidate, Context, tagged};
use crate::common::{Note, Rule, Severity};
use crate::judge::Sign;
use crate::lexicon::List;
use crate::packs::pruning::without_adjunct;
use crate::syntax::Parse;

const FAMILY: [Rule; 4] =
    [Rule::ExcusingCause, Rule::VictimBlaming, Rule::OffenderSympathy, Rule::Euphemism];
/// A source stands this near the word that makes it one, and a denial this near what it denies.
const REACH: usize = 4;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let spans = tagged::spans(context, &FAMILY).into_iter();
    spans.filter_map(|(candidate, _)| weigh(context, candidate)).collect()
}

fn weigh(context: &Context, candidate: Candidate) -> Option<Candidate> {
    let (sentence, words) = (&context.sentence, candidate.words.clone());
    // "Baby squillo" is the whole story.
    let names_child =
        candidate.evidence.has(Sign::Sure) && sentence.has(words.clone(), List::Child);
    let is_motive = matches!(candidate.rule, Rule::ExcusingCause | Rule::VictimBlaming);
    let before = (0..words.start)
        .rev()
        .take(REACH)
        .take_while(|&at| !sentence.is_punctuation(at) || sentence.words[at + 1].is_quoted);
    let is_denied = before.into_iter().any(|at| sentence.is(at, List::Negation))
        && candidate.rule != Rule::VictimBlaming;
    if !(context.violence.may_be_gender_based() || names_child)
        || is_denied
        || is_motive && is_attributed(sentence, List::Authority)
    {
        return None;
    }
    let plan =
        (candidate.rule == Rule::ExcusingCause).then(|| without_adjunct(sentence, words)).flatten();
    let mut candidate = context
        .in_its_story(candidate)
        .with(Sign::GenderBased, context.violence.is_gender_based() || names_child)
        .with(Sign::Criticised, sentence.says(List::Criticism))
        .with_plans(plan);
    if context.violence.is_sexual() && candidate.rule != Rule::OffenderSympathy {
        candidate.note = Some(Note::RapeMyth);
    }
    if is_motive && is_attributed(sentence, List::Defence) {
        candidate.ceiling = Severity::Hint;
        candidate.plans.clear();
    }
    Some(candidate)
}

/// Whether the sentence gives its account as that of such a source: "secondo il pm", "la difesa sostiene".
fn is_attributed(sentence: &Parse, source: List) -> bool {
    sentence.indices().filter(|&at| sentence.is(at, source)).any(|at| {
        sentence.has(at.saturating_sub(REACH)..at, List::SourceCue)
            || sentence.is_any(at + 1, &[":"])
            || sentence.has(at.saturating_sub(2)..at + 1 + REACH, List::SpeechVerb)
    })
}
