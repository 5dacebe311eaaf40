//! The active of an English passive.

use std::ops::Range;

use crate::common::Language::English;
use crate::lexicon::{List, Nouns, Verbs};
use crate::model::Pos;
use crate::packs::rest::Rest;
use crate::packs::{Agent, Passive, missing_article};
use crate::rewrite::{Piece, Plan, Purpose};
use crate::syntax::Parse;

pub fn active(sentence: &Parse, passive: &Passive, agent: &Agent) -> Option<Plan> {
    let is_headline = passive.is_telegraphic(sentence);
    let tense = passive.tense.or_else(|| Verbs::of(English).tense("is").filter(|_| is_headline))?;
    let rest = Rest::of(sentence, passive, Some(agent))
        .filter(|rest| rest.owned.is_none() && !agent.has_companion)?;
    let (description, old) = agent.taken_along(sentence)?;
    let him = |words: Range<usize>| [Piece::moved(words), description.clone()].concat();
    let verb = passive.active(sentence, tense, agent.is_plural(sentence), "")?;
    let with_her = |attacker: Vec<Piece>| [attacker, verb.clone(), Piece::grammar("her")].concat();
    let subject = match passive.is_joined {
        true => {
            sentence.subject_of(sentence.tokens[passive.verb].head).map(|at| sentence.phrase(at))
        }
        false => passive.subject.words(),
    };
    let victim = subject?;
    let head = sentence.head_of(victim.clone());
    let is_pronoun = sentence.is_pos(head, &[Pos::Pron]);
    if sentence.tokens[head].is_plural
        || sentence.has(victim.clone(), List::And)
        || is_pronoun && !sentence.is(head, List::She)
    {
        return None;
    }
    let plan = Plan::new(Purpose::Voice { victim: Some(head), attacker: Some(agent.head) });
    let plan = rest.resumed(sentence, plan.delete(old));
    if is_pronoun || passive.is_joined {
        let start = if passive.is_joined { passive.group.start } else { victim.start };
        return Some(plan.replace(start..passive.group.end, with_her(him(agent.phrase.clone()))));
    }
    let Some(relation) = her_relation(sentence, agent) else {
        let article =
            if is_headline { Vec::new() } else { missing_article(sentence, victim.clone())? };
        let opening = [him(agent.phrase.clone()), verb, article].concat();
        let is_anchored = !sentence.has(agent.phrase.clone(), List::Possessive);
        return is_anchored
            .then(|| plan.insert(victim.start, opening).delete(passive.group_and_comma(sentence)));
    };
    // "Her husband killed Ellen" would be another woman's husband, so she stays first.
    let ends_with_her = victim.clone().all(|at| at <= head || sentence.is_name(at));
    let is_simple = ends_with_her && !(victim.clone()).any(|at| sentence.is_punctuation(at));
    let has_name = !agent.is_bare()
        || relation.clone().any(|at| sentence.is_name(at) || sentence.is(at, List::Genitive));
    match (is_simple, has_name || is_headline) {
        (true, _) => {
            let owned = [vec![Piece::Grammar("'s".to_owned())], him(relation)].concat();
            Some(plan.replace(passive.group.clone(), with_her(owned)))
        }
        (false, false) => {
            let owned =
                [Piece::grammar("the"), Piece::moved(relation), Piece::grammar("of")].concat();
            Some(
                plan.insert(victim.start, owned)
                    .replace(passive.group.clone(), with_her(Vec::new())),
            )
        }
        (false, true) => None,
    }
}

/// The words for what he is to her, without "her": "estranged husband".
fn her_relation(sentence: &Parse, agent: &Agent) -> Option<Range<usize>> {
    let Range { start, end } = agent.phrase;
    if sentence.is_any(start, &["her"]) {
        return Some(start + 1..end);
    }
    let is_relation = Nouns::of(English).converse(sentence.words[agent.head].base()).is_some();
    let is_bare = !sentence.is_pos(start, &[Pos::Det, Pos::Pron, Pos::Propn]);
    (is_relation && is_bare).then_some(start..end)
}
