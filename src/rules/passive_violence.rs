//! `passive-violence`: "uccisa dal marito", where the active would make him the subject.

use super::{Candidate, Context};
use crate::common::Rule;
use crate::judge::Sign;
use crate::lexicon::{List, THRESHOLDS};
use crate::model::{Frame, Role};
use crate::packs::{self, Agent, Passive};
use crate::text::Word;

/// The noun for him stands within this many words of its preposition.
const AGENT_REACH: usize = 4;

pub fn propose(context: &Context) -> Vec<Candidate> {
    let mut candidates: Vec<Candidate> = Vec::new();
    // Whoever beats a woman may be a robber. Where she is killed, the tie is often still unknown.
    let is_killing = context.sentence.reading.frame == Some(Frame::Killing);
    let applies =
        context.violence.is_gender_based() || is_killing && context.violence.harms_woman();
    for at in context.sentence.indices().filter(|_| applies) {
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
        || sentence
            .ancestors(at)
            .skip(1)
            .any(|up| up > at && passive.shares_her_with(sentence, up));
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
        .with(Sign::Attacker, agent.phrase.clone().any(|at| sentence.has_role(at, Role::Attacker)));
    Some(candidate.with_plans(packs::actives(sentence, &passive, &agent)))
}

/// Whether the words alone suggest one: a verb of violence, then "by" and what a man may be to her.
pub fn may_be_in(words: &[Word]) -> bool {
    let language = words[0].language;
    let is_relation = |word: &Word| {
        word.is(List::Male) || word.is(List::Somebody) || packs::converse(word).is_some()
    };
    let is_agent = |at: usize| {
        words[at].is(List::AgentPreposition)
            && words[at..].iter().take(AGENT_REACH).any(is_relation)
    };
    let last = (0..words.len()).rfind(|&at| is_agent(at)).unwrap_or(0);
    words[..last].iter().any(|word| packs::of(language).violent_verb(word).is_some())
}
