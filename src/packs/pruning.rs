//! Takes words out of a sentence, where it stays whole without them.

use std::ops::Range;

use crate::lexicon::List;
use crate::model::{Pos, Relation, Role};
use crate::rewrite::Plan;
use crate::syntax::Parse;

/// A phrase goes with the flagged words if it has no more content words than this besides them.
const MOST_WORDS_BESIDES: usize = 2;

/// "La bella deputata" without its adjective.
pub fn without_adjectives(sentence: &Parse, flagged: Range<usize>) -> Option<Plan> {
    let adjectives = flagged.filter(|&at| sentence.is_pos(at, &[Pos::Adj]));
    let head = adjectives.clone().find(|&at| sentence.is_a(at, Relation::Adjective))?;
    let (words, noun) = (sentence.phrase(head), sentence.head(head));
    let is_flagged = |at: usize| adjectives.clone().any(|adjective| adjective == at);
    let is_whole = words
        .clone()
        .all(|at| is_flagged(at) || sentence.is(at, List::And) || sentence.is_pos(at, &[Pos::Adv]));
    // "La più bella deputata" and "bella e brava" need what is left to be said another way.
    let is_joined = sentence.is(words.end, List::And)
        || sentence.has(words.start.saturating_sub(1)..words.end, List::Comparative);
    let is_beside = noun == words.end || noun + 1 == words.start;
    let is_person = sentence.words[noun].noun().is_some() || sentence.is(noun, List::AboutWomen);
    (is_whole && is_beside && is_person && !is_joined).then(|| Plan::rewording(words, Vec::new()))
}

/// The clause without the phrase that gives a cause or a description: "in preda a un raptus".
pub fn without_adjunct(sentence: &Parse, flagged: Range<usize>) -> Option<Plan> {
    let is_set_off = |words: &Range<usize>| {
        (sentence.opens_clause(words.start) || sentence.is_comma(words.start - 1))
            && sentence.is_comma(words.end)
    };
    let (head, words) = sentence
        .ancestors(sentence.head_of(flagged.clone()))
        .map(|head| (head, sentence.phrase(head)))
        .find(|(_, words)| {
            words.start <= flagged.start
                && flagged.end <= words.end
                && (sentence.is(words.start, List::CauseOpening) || is_set_off(words))
        })?;
    let token = &sentence.tokens[head];
    let is_optional = !token.relation.is_subject()
        && !matches!(
            token.relation,
            Relation::Root
                | Relation::Object
                | Relation::Agent
                | Relation::Complement
                | Relation::Conjunct
        )
        && (is_set_off(&words)
            || sentence.ancestors(head).skip(1).any(|at| sentence.has_role(at, Role::Trigger)));
    let besides =
        words.clone().filter(|at| !flagged.contains(at) && !sentence.words[*at].is_function_word());
    let holds_fact = words.clone().any(|at| {
        sentence.is_finite(at) || sentence.is_name(at) || sentence.is_pos(at, &[Pos::Num])
    });
    // "Forse" would pass from the cause to the deed.
    let is_hedged =
        (words.start.saturating_sub(2)..words.end).any(|at| sentence.words[at].casts_doubt());
    let is_joined = sentence.is(words.end, List::And)
        || sentence.follows(words.start, List::And)
        || sentence.follows(words.start, List::Be);
    if !is_optional || besides.count() > MOST_WORDS_BESIDES || holds_fact || is_hedged || is_joined
    {
        return None;
    }
    let has_commas = is_set_off(&words) && !sentence.opens_clause(words.start);
    let words = if has_commas && sits_inside_clause(sentence, head) {
        words.start - 1..words.end + 1
    } else {
        words
    };
    Some(Plan::rewording(words, Vec::new()))
}

/// Whether both commas around a phrase are its own, as between a subject and its verb.
fn sits_inside_clause(sentence: &Parse, head: usize) -> bool {
    let words = sentence.phrase(head);
    let commas_before = (0..words.start - 1).filter(|&at| sentence.is_comma(at)).count();
    commas_before == 0
        && (sentence.is_verb(words.end + 1) || sentence.is_pos(words.end + 1, &[Pos::Pron]))
}
