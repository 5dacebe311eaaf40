//! The words for the woman who is a verb's subject.

use std::ops::Range;

use crate::lexicon::List;
use crate::model::{Pos, Relation, Role};
use crate::syntax::Parse;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// They stand straight before the verb's group.
    Before(Range<usize>),
    /// "È stata uccisa dal marito una donna di 40 anni".
    After(Range<usize>),
    /// The clause leaves her to be understood.
    Understood,
    /// The tree and the tagger's victim are at odds.
    Unclear,
}

impl Subject {
    pub fn of(sentence: &Parse, verb: usize, group: usize) -> Self {
        let token = &sentence.tokens[verb];
        let described = (token.relation == Relation::Participial).then_some(token.head);
        let head = sentence.subject_of(verb).or(described);
        let words = head.map_or(0..0, |head| {
            let opens_it = |&at: &usize| {
                sentence.is_under(at, head) && !sentence.is_comma(at) && !sentence.is_break(at)
            };
            let start = (0..head).rev().take_while(opens_it).last().unwrap_or(head);
            start..if head < verb { group } else { sentence.phrase(head).end }
        });
        // In "Picchiata dal marito, la donna fugge" she is the next verb's subject, however the two are joined.
        let is_bare = head.is_none() && group == verb;
        let is_missed = |at: usize| {
            let clause = sentence
                .ancestors(at)
                .find(|&up| sentence.is_verb(up) || sentence.heads_finite_clause(up));
            sentence.has_role(at, Role::Victim)
                && !words.contains(&at)
                && (sentence.is_name(at) || sentence.is_pos(at, &[Pos::Noun]))
                && (clause.is_none_or(|up| up == verb)
                    || is_bare && at > verb && !(verb..at).any(|at| sentence.is_break(at)))
        };
        match head {
            _ if sentence.indices().any(is_missed) => Self::Unclear,
            None => Self::Understood,
            Some(head) if !is_plain(sentence, head, words.clone()) => Self::Unclear,
            Some(head) if head < verb => Self::Before(words),
            Some(_) => Self::After(words),
        }
    }

    /// Those before the verb.
    pub fn words(&self) -> Option<Range<usize>> {
        match self {
            Self::Before(words) => Some(words.clone()),
            _ => None,
        }
    }
}

/// Whether the words are one whole phrase, and for a person. "Cremona, uccisa dal marito" has a dateline.
fn is_plain(sentence: &Parse, head: usize, mut words: Range<usize>) -> bool {
    let is_person = sentence.is_name(head)
        || sentence.is_in(head, &[List::She, List::Relative])
        || sentence.has_role(head, Role::Victim)
            && !(sentence.is_pos(head, &[Pos::Propn]) && sentence.is_comma(head + 1))
        || sentence.words[head].noun().is_some();
    let is_cut = sentence.is_in(words.start.wrapping_sub(1), &[List::Preposition, List::Article])
            || sentence.is(words.start, List::Preposition)
            || sentence.is_name(words.start.wrapping_sub(1))
            // "TRENTO Una donna".
            || sentence.is_pos(words.start, &[Pos::Det]) && sentence.words[words.start].is_capitalised() && !sentence.opens_clause(words.start);
    is_person && !is_cut && !words.any(|at| sentence.is_break(at))
}
