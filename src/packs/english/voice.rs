//! The active of an English passive.

use std::ops::Range;

use crate::common::Language::English;
use crate::lexicon::{List, Verbs, Wording};
use crate::model::{Pos, Relation, VerbForm};
use crate::packs::{Clause, converse, missing_article};
use crate::rewrite::{Piece, Plan};

pub fn active(clause: &Clause) -> Option<Plan> {
    let Clause { sentence, passive, agent, rest } = clause;
    let is_headline = passive.is_telegraphic(sentence);
    let tense = passive.tense.or_else(|| Verbs::of(English).tense("is").filter(|_| is_headline))?;
    let verb =
        passive.active(sentence, tense, agent.is_plural, "").filter(|_| rest.owned.is_none())?;
    // "She fled after being stabbed" has her in the clause above.
    let is_gerund = sentence.tokens[passive.group.start].form == VerbForm::Ger;
    let victim = match is_gerund {
        true if !sentence.follows(passive.group.start, List::After) => return None,
        true => sentence.phrase(sentence.subject_of(sentence.head(passive.verb))?),
        false => passive.subject.words()?,
    };
    let head = sentence.head_of(victim.clone());
    // "…and then sidelined" may be a passive too, whatever its tag.
    let next =
        rest.joined.and_then(|start| (start..sentence.len()).find(|&at| sentence.is_verb(at)));
    let may_be_passive = next.is_some_and(|at| {
        sentence.is_finite(at)
            && sentence.words[at].lower.ends_with("ed")
            && !sentence.has_dependent(at, Relation::Object)
            && !sentence.is(at, List::DeathVerb)
    });
    // New words would be in lower case.
    let is_title_case = passive.verb > 0
        && sentence.words[passive.verb].is_capitalised()
        && !sentence.words[0].is_shouted;
    if may_be_passive
        || is_title_case
        || sentence.tokens[head].is_plural
        || sentence.has_dependent(head, Relation::Conjunct)
    {
        return None;
    }
    let opening = || Piece::grammar(&Wording::of(English).cleft);
    let copula = tense.cleft.filter(|_| !agent.is_plural);
    if is_gerund || sentence.is(head, List::She) {
        let old = if is_gerund { passive.group.start } else { victim.start }..passive.group.end;
        let said = [verb, Piece::grammar("her")].concat();
        let plain = moved(clause, agent.phrase.clone())
            .map(|(him, plan)| plan.replace(old.clone(), [him, said.clone()].concat()));
        return plain
            .or_else(|| Some(cleft(clause, copula?)?.replace(old, [opening(), said].concat())));
    }
    let as_cleft = || {
        let plan = cleft(clause, copula?)?.delete(passive.group_and_comma(sentence));
        Some(plan.insert(victim.start, [opening(), verb.clone()].concat()))
    };
    let plan = with_noun(clause, victim.clone(), verb.clone(), is_headline).or_else(as_cleft);
    plan.filter(|_| !sentence.is_pos(head, &[Pos::Pron]))
}

/// "The person who killed Ellen, 34, was her husband, who called the police" leaves both where they stand.
fn cleft(clause: &Clause, copula: &str) -> Option<Plan> {
    let Clause { sentence, agent, .. } = clause;
    let ends_clause = agent.end == sentence.end_of_words()
        || sentence.is_comma(agent.end) && !sentence.is_pos(agent.end + 1, &[Pos::Adp, Pos::Sconj]);
    ends_clause.then(|| {
        clause.plan().replace(agent.preposition..agent.phrase.start, Piece::grammar(copula))
    })
}

/// Those of his words with all that is said of him, and the plan that takes him from his place.
fn moved(clause: &Clause, words: Range<usize>) -> Option<(Vec<Piece>, Plan)> {
    let (description, old) = clause.agent.taken_along(clause.sentence)?;
    let words = words.filter(|&at| !clause.sentence.is(at, List::AgentPreposition));
    Some((words.map(Piece::Moved).chain(description).collect(), clause.plan().delete(old)))
}

fn with_noun(
    clause: &Clause,
    victim: Range<usize>,
    verb: Vec<Piece>,
    is_headline: bool,
) -> Option<Plan> {
    let Clause { sentence, passive, agent, .. } = clause;
    let Range { start, end } = agent.phrase;
    let has_her = sentence.is_any(start, &["her"]);
    let is_relation = converse(&sentence.words[agent.head]).is_some()
        && !sentence.is_pos(start, &[Pos::Det, Pos::Pron, Pos::Propn]);
    let (him, plan) = moved(clause, start + usize::from(has_her)..end)?;
    if !has_her && !is_relation {
        let article =
            if is_headline { Vec::new() } else { missing_article(sentence, victim.clone())? };
        let plan = plan.insert(victim.start, [him, verb, article].concat());
        return (!sentence.has(start..end, List::Possessive))
            .then(|| plan.delete(passive.group_and_comma(sentence)));
    }
    // "Her husband killed Ellen" would be another woman's husband, so she stays first. "Wife's husband" is absurd.
    let (head, said) = (sentence.head_of(victim.clone()), [verb, Piece::grammar("her")].concat());
    let is_simple = victim.clone().all(|at| at <= head || sentence.is_name(at))
        && !victim
            .clone()
            .any(|at| sentence.is_punctuation(at) || sentence.is(at, List::FemalePartner));
    if is_simple {
        let owned = [vec![Piece::Grammar("'s".to_owned())], him, said];
        return Some(plan.replace(passive.group.clone(), owned.concat()));
    }
    let is_bare = agent.is_bare()
        && !(start..end).any(|at| sentence.is_name(at) || sentence.is(at, List::Genitive));
    let owned = [Piece::grammar("the"), him, Piece::grammar("of")].concat();
    (is_bare && !is_headline)
        .then(|| plan.insert(victim.start, owned).replace(passive.group.clone(), said))
}
