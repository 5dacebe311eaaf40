//! `accuser-doubt` and `sensationalism`: what a sentence about sexual assault sets out to do.

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, THRESHOLDS};
use crate::model::Fact;
use crate::packs::phrases::Standing;

/// A quotation of this many words is what its sentence is about.
const SHORTEST_STATEMENT: usize = 5;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let reading = context.sentence.reading;
    let intents =
        [(Rule::AccuserDoubt, reading.accusational), (Rule::Sensationalism, reading.sensational)];
    // Doubt may leave its subject to the story. A shrill sentence on something else is no concern of these rules.
    let is_on_topic = |rule| rule == Rule::AccuserDoubt || reading.facts.says(Fact::Sexual);
    let on_topic =
        intents.into_iter().filter(|&(rule, _)| context.violence.is_sexual() && is_on_topic(rule));
    on_topic.filter_map(|(rule, probability)| candidate(context, rule, probability)).collect()
}

fn candidate(context: &Context, rule: Rule, probability: f32) -> Option<Candidate> {
    let sentence = &context.sentence;
    let listed =
        context.phrases.iter().map(|found| found.phrase).filter(|phrase| phrase.rule == rule);
    let mut standings = Vec::from_iter(listed.map(|phrase| phrase.standing));
    standings.retain(|&standing| standing != Standing::Never);
    if probability < THRESHOLDS.candidate && standings.is_empty() {
        return None;
    }
    let says = |list| sentence.words.iter().any(|word| !word.is_quoted && word.is(list));
    // Where the sentence quotes somebody, the intent is theirs.
    let is_quoted = |at: &usize| sentence.words[*at].is_quoted;
    let quoted = sentence.indices().find(is_quoted).zip(sentence.indices().rfind(is_quoted));
    let statement = quoted
        .map(|(first, last)| first..last + 1)
        .filter(|quoted| quoted.len() > SHORTEST_STATEMENT || 2 * quoted.len() > sentence.len());
    let candidate = Candidate::new(rule, statement.unwrap_or(sentence.indices()))
        .with(Sign::Intent, probability)
        .with(Sign::Listed, !standings.is_empty())
        .with(Sign::Sure, standings.contains(&Standing::Sure))
        // That somebody denies an accusation, or calls it a myth, is news and not the outlet's doubt.
        .with(Sign::Criticised, says(List::Denial) || says(List::Defence) || says(List::Criticism))
        .with(Sign::Reported, says(List::SpeechVerb) || says(List::SourceCue))
        .with(Sign::OnTopic, sentence.reading.facts.probability(Fact::Sexual))
        .with(Sign::Headline, context.position.is_headline)
        .with(Sign::Opinion, opinion_around(context));
    Some(candidate)
}

/// How much doubt the other sentences nearby voice: a column has it throughout, and a report has not.
fn opinion_around(context: &Context) -> f32 {
    let readings = context.violence.sentences().iter().filter_map(|told| told.reading);
    let others = readings.filter(|reading| !std::ptr::eq(*reading, context.sentence.reading));
    let doubt: f32 = others.map(|reading| reading.accusational).sum();
    doubt / (doubt + 1.0)
}
