//! The words for the woman who is a verb's subject.
//!
//! Names, ages and appositions often mislead the tree, so the clause's own words bound them.

use std::ops::Range;

use crate::lexicon::List;
use crate::model::{Pos, Relation, Role, is_likely};
use crate::syntax::Parse;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Subject {
    /// They stand straight before the verb's group.
    Before(Range<usize>),
    /// The clause leaves her to be understood.
    Understood,
    Unclear,
}

impl Subject {
    pub fn of(sentence: &Parse, verb: usize, group: usize) -> Self {
        let clause = clause_start(sentence, verb, group)..group;
        let in_tree = sentence.subject_of(verb);
        let is_person = |&at: &usize| {
            let (word, token) = (&sentence.words[at], &sentence.tokens[at]);
            sentence.is_name(at)
                || token.role == Role::Victim
                || word.is(List::She)
 // "Una 66enne".
 || word.text.starts_with(char::is_numeric) && word.text.ends_with(char::is_alphabetic) && sentence.follows(at, List::Article)
                || sentence.is_pos(at, &[Pos::Noun]) && word.noun().is_some()
        };
        let mut free = clause.clone().filter(|&at| !is_governed(sentence, at, clause.start));
        let head =
            free.find(|at| is_person(at) || Some(*at) == in_tree && !is_dateline(sentence, *at));
        let is_her = |at: usize| {
            sentence.tokens[at].role == Role::Victim || is_likely(sentence.tokens[at].woman)
        };
        match head {
            _ if in_tree.is_some_and(|subject| !clause.contains(&subject)) => Self::Unclear,
            // In "Un fatto terribile, Marta è stata uccisa", the first words may be hers or not.
            Some(head)
                if sentence.is_comma(head.wrapping_sub(1))
                    && sentence.is(clause.start, List::IndefiniteArticle) =>
            {
                Self::Unclear
            }
            Some(head) => {
                let opens_it = |&at: &usize| {
                    sentence.is_pos(at, &[Pos::Det, Pos::Adj, Pos::Num])
                        && !sentence.is(at, List::TimeNoun)
                        && sentence.tokens[at].head >= head
                        || sentence.tokens[at].head == head
                            && sentence.is_pos(at, &[Pos::Noun, Pos::Pron])
                            && !sentence.is(at, List::TimeNoun)
                };
                Self::Before(
                    (clause.start..head).rev().take_while(opens_it).last().unwrap_or(head)..group,
                )
            }
            None if clause.clone().any(is_her) || follows_verb(sentence, verb) => Self::Unclear,
            None => Self::Understood,
        }
    }

    pub fn words(&self) -> Option<Range<usize>> {
        match self {
            Self::Before(words) => Some(words.clone()),
            Self::Understood | Self::Unclear => None,
        }
    }
}

/// After the last mark, conjunction or verb that is no part of a description of her.
fn clause_start(sentence: &Parse, verb: usize, group: usize) -> usize {
    let describes = |at: usize| {
        let mut above = sentence.ancestors(at).take_while(|&up| up != verb);
        above.any(|up| {
            sentence.tokens[up].relation == Relation::RelativeClause
                && sentence.phrase(up).end <= group
        })
    };
    let ends_another = |&at: &usize| {
        let is_mark = sentence.is_any(at, &[":", ";", "-", "–", "—", "|"]);
        let is_verb =
            sentence.is_finite(at) || sentence.is_verb(at) && sentence.heads_finite_clause(at);
        is_mark
            || (is_verb || sentence.is_pos(at, &[Pos::Sconj]) || sentence.is(at, List::Relative))
                && !describes(at)
    };
    (0..group).rfind(ends_another).map_or(0, |at| at + 1)
}

/// Whether a word is in a phrase with a preposition, or is the object of a verb before it.
fn is_governed(sentence: &Parse, at: usize, clause: usize) -> bool {
    let is_opened = |up: usize| {
        sentence.children_by(up, Relation::Preposition).any(|preposition| preposition < up)
    };
    let own = sentence.ancestors(at).take_while(|&up| up >= clause && !sentence.is_verb(up));
    own.take_while(|&up| up == at || !sentence.tokens[at].relation.is_subject()).any(|up| {
        is_opened(up) && up <= at + 2
            || sentence.tokens[up].relation == Relation::Object && sentence.tokens[up].head < up
    })
}

/// "Cremona, uccisa dal marito".
fn is_dateline(sentence: &Parse, at: usize) -> bool {
    sentence.is_pos(at, &[Pos::Propn])
        && !sentence.is_name(at)
        && (at..sentence.len())
            .find(|&next| !sentence.is_pos(next, &[Pos::Propn]))
            .is_some_and(|next| sentence.is_comma(next))
}

/// "Uccisa dal marito una donna di 40 anni".
fn follows_verb(sentence: &Parse, verb: usize) -> bool {
    let mut clause = (verb..sentence.len()).take_while(|&at| !sentence.is_any(at, &[":", ";"]));
    clause.any(|at| sentence.tokens[at].role == Role::Victim)
}
