//! `first-name-only`: a woman whom the outlet calls "Elena", where a man would be "Rossi".

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, THRESHOLDS, names};
use crate::rewrite::{Piece, Plan};
use crate::story::Mention;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let alone = context.mentions.iter().filter(|mention| mention.is_first_name_alone());
    alone.filter_map(|mention| candidate(context, mention)).collect()
}

fn candidate(context: &Context, mention: &Mention) -> Option<Candidate> {
    let (sentence, people, at) = (&context.sentence, &context.story.people, mention.words.start);
    let place = people.surname_of(&sentence.words[at]);
    let candidate = context.tagged(Rule::FirstNameOnly, mention.words.clone());
    // "Elena e Paolo Bardi" gives her no less than him.
    if place.is_none() && candidate.evidence.get(Sign::Tagger) < THRESHOLDS.candidate
        || sentence.is(at + 1, List::And)
        || !sentence.is_name(at)
    {
        return None;
    }
    let surname = place.map(|place| context.story.words(place));
    let plan = surname
        .filter(|_| !context.violence.protects_names() && !sentence.follows(at, List::Article))
        .map(|surname| {
            Plan::rewording(
                mention.words.clone(),
                surname.iter().map(|word| Piece::Given(word.text.to_string())).collect(),
            )
        });
    let candidate = candidate
        .with(Sign::Named, surname.is_some())
        .with(
            Sign::Reported,
            sentence.follows(at, List::SpeechVerb) || sentence.is(at + 1, List::SpeechVerb),
        )
        .with(Sign::Holder, surname.is_some_and(|surname| people.has_title(surname)))
        .with(Sign::Person, sentence.tokens[at].person)
        .with(Sign::Famous, names::is_stage_name(&sentence.words[at].lower))
        .with(Sign::Ambiguous, people.is_on_first_name_terms)
        .with(Sign::Recent, place.is_some_and(|place| place.sentence == context.position.index));
    Some(Candidate {
        is_strict_only: context.violence.tells_of_harm(),
        ..candidate.with_plans(plan)
    })
}
