//! The active of an English passive.

use std::ops::Range;

use crate::common::Language::English;
use crate::lexicon::{List, Tense, Verbs};
use crate::model::{Pos, Relation, VerbForm};
use crate::packs::rest::Rest;
use crate::packs::{Agent, Passive, converse, missing_article};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

pub fn active(sentence: &Parse, passive: &Passive, agent: &Agent) -> Option<Plan> {
    let is_headline = passive.is_telegraphic(sentence);
    let tense = passive.tense.or_else(|| Verbs::of(English).tense("is").filter(|_| is_headline))?;
    let rest = Rest::of(sentence, passive, Some(agent))
        .filter(|rest| rest.owned.is_none() && !agent.has_companion)?;
    let verb = passive.active(sentence, tense, agent.is_plural, "")?;
    // "She fled after being stabbed" has her in the clause above.
    let is_gerund = sentence.tokens[passive.group.start].form == VerbForm::Ger;
    let victim = match is_gerund {
        true if !sentence.follows(passive.group.start, List::After) => return None,
        true => sentence.phrase(sentence.subject_of(sentence.tokens[passive.verb].head)?),
        false => passive.subject.words()?,
    };
    let head = sentence.head_of(victim.clone());
    let is_pronoun = sentence.is_pos(head, &[Pos::Pron]);
    if sentence.tokens[head].is_plural
        || sentence.has_dependent(head, Relation::Conjunct)
        || is_pronoun && !sentence.is(head, List::She)
    {
        return None;
    }
    let plan = Plan::new(Purpose::Voice { victim: Some(head), attacker: Some(agent.head) });
    let plan = rest.resumed(sentence, plan);
    let clause = Clause { sentence, passive, agent, verb, victim, plan };
    match (is_gerund, is_pronoun) {
        (true, _) => clause.with_pronoun(passive.group.start),
        (_, true) => clause.with_pronoun(clause.victim.start).or_else(|| clause.cleft(tense, true)),
        _ => clause.with_noun(is_headline).or_else(|| clause.cleft(tense, false)),
    }
}

struct Clause<'a> {
    sentence: &'a Parse<'a>,
    passive: &'a Passive,
    agent: &'a Agent,
    verb: Vec<Piece>,
    victim: Range<usize>,
    plan: Plan,
}

impl Clause<'_> {
    /// Those of his words with all that is said of him and the verb, and the plan that takes him from his place.
    fn opening(&self, words: Range<usize>) -> Option<(Vec<Piece>, Plan)> {
        let (description, old) = self.agent.taken_along(self.sentence)?;
        let words =
            words.filter(|&at| !self.sentence.is(at, List::AgentPreposition)).map(Piece::Moved);
        Some((
            words.chain(description).chain(self.verb.clone()).collect(),
            self.plan.clone().delete(old),
        ))
    }

    /// "Her husband stabbed her".
    fn with_pronoun(&self, start: usize) -> Option<Plan> {
        let (opening, plan) = self.opening(self.agent.phrase.clone())?;
        Some(plan.replace(start..self.passive.group.end, [opening, Piece::grammar("her")].concat()))
    }

    fn with_noun(&self, is_headline: bool) -> Option<Plan> {
        let Self { sentence, passive, agent, victim, .. } = self;
        let Some(relation) = her_relation(sentence, agent) else {
            let article =
                if is_headline { Vec::new() } else { missing_article(sentence, victim.clone())? };
            let (opening, plan) = self.opening(agent.phrase.clone())?;
            let plan = plan
                .insert(victim.start, [opening, article].concat())
                .delete(passive.group_and_comma(sentence));
            return (!sentence.has(agent.phrase.clone(), List::Possessive)).then_some(plan);
        };
        // "Her husband killed Ellen" would be another woman's husband, so she stays first. "Wife's husband" is absurd.
        let head = sentence.head_of(victim.clone());
        let is_simple = victim.clone().all(|at| at <= head || sentence.is_name(at))
            && !victim
                .clone()
                .any(|at| sentence.is_punctuation(at) || sentence.is(at, List::FemalePartner));
        if !is_simple {
            let is_plain = agent.is_bare()
                && !is_headline
                && !relation
                    .clone()
                    .any(|at| sentence.is_name(at) || sentence.is(at, List::Genitive));
            let (verb, plan) = self.opening(0..0).filter(|_| is_plain)?;
            let owned = [Piece::grammar("the"), Piece::moved(relation), Piece::grammar("of")];
            let plan = plan.insert(victim.start, owned.concat());
            return Some(
                plan.replace(passive.group.clone(), [verb, Piece::grammar("her")].concat()),
            );
        }
        let (opening, plan) = self.opening(relation)?;
        let pieces = [vec![Piece::Grammar("'s".to_owned())], opening, Piece::grammar("her")];
        Some(plan.replace(passive.group.clone(), pieces.concat()))
    }

    /// "The person who killed Ellen, 34, was her husband, who called the police" leaves both where they stand.
    fn cleft(&self, tense: Tense, is_pronoun: bool) -> Option<Plan> {
        let Self { sentence, passive, agent, victim, .. } = self;
        let opening = [Piece::grammar("the person who"), self.verb.clone()].concat();
        let plan = match is_pronoun {
            true => {
                self.plan.clone().replace(victim.clone(), [opening, Piece::grammar("her")].concat())
            }
            false => self.plan.clone().insert(victim.start, opening),
        };
        let copula = Piece::grammar(tense.cleft.filter(|_| !agent.is_plural)?);
        let ends_clause = agent.end == sentence.end_of_words()
            || sentence.is_comma(agent.end)
                && !sentence.is_pos(agent.end + 1, &[Pos::Adp, Pos::Sconj]);
        let plan = plan
            .delete(passive.group_and_comma(sentence))
            .replace(agent.preposition..agent.phrase.start, copula);
        ends_clause.then_some(plan)
    }
}

/// The words for what he is to her, without "her": "estranged husband".
fn her_relation(sentence: &Parse, agent: &Agent) -> Option<Range<usize>> {
    let Range { start, end } = agent.phrase;
    if sentence.is_any(start, &["her"]) {
        return Some(start + 1..end);
    }
    let is_relation = converse(&sentence.words[agent.head]).is_some();
    let is_bare = !sentence.is_pos(start, &[Pos::Det, Pos::Pron, Pos::Propn]);
    (is_relation && is_bare).then_some(start..end)
}
