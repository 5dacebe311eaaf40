//! `passive-violence`: "uccisa dal marito", where the active would make him the subject.

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::THRESHOLDS;
use crate::model::Role;
use crate::packs::{Agent, Passive};

pub fn propose(context: &Context) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    for at in context.sentence.indices().filter(|_| context.violence.may_be_gender_based()) {
        if candidates.last().is_none_or(|last| at >= last.words.end) {
            candidates.extend(candidate(context, at));
        }
    }
    candidates
}

fn candidate(context: &Context, at: usize) -> Option<Candidate> {
    let sentence = &context.sentence;
    let passive = Passive::at(sentence, at)?;
    let agent = Agent::of(sentence, &passive)?;
    // A relative or participial clause in running prose only identifies her.
    let is_running = !context.position.is_headline && (0..at).any(|at| sentence.is_finite(at))
        || sentence.ancestors(at).skip(1).any(|up| sentence.is_verb(up) && up > at);
    if passive.is_relative(sentence) || !passive.has_auxiliary && is_running {
        return None;
    }
    let name = (agent.head + 1..agent.phrase.end)
        .take_while(|&at| sentence.is_name(at) && sentence.is_name(at - 1));
    let candidate =
        context.tagged(Rule::PassiveViolence, passive.group.start..agent.head + 1 + name.count());
    if !passive.has_listed_verb()
        && (candidate.evidence.get(Sign::Tagger) < THRESHOLDS.candidate
            || sentence.tokens[at].role != Role::Trigger)
    {
        return None;
    }
    let is_main = passive.has_auxiliary || passive.is_telegraphic(sentence);
    let candidate = context
        .in_its_story(candidate)
        .with(Sign::Listed, passive.has_listed_verb())
        .with(Sign::MainClause, is_main)
        .with(
            Sign::Attacker,
            agent.phrase.clone().any(|at| sentence.tokens[at].role == Role::Attacker),
        );
    Some(candidate.with_plans(context.pack().active(sentence, &passive, &agent)))
}
