//! The attacker in a passive's "da" or "by" phrase.

use std::ops::Range;

use super::{Passive, converse};
use crate::lexicon::List;
use crate::model::{Pos, Relation, Role};
use crate::rewrite::Piece;
use crate::syntax::Parse;

/// A longer description of him would part him from his verb.
const LONGEST_MOVED_DESCRIPTION: usize = 9;

#[derive(Debug, Clone)]
pub struct Agent {
    pub preposition: usize,
    /// What names him, after the preposition: "ex compagno Paolo Riva", "padre e dal fratello".
    pub phrase: Range<usize>,
    pub head: usize,
    /// Where all that is said of him ends: past the phrase if ", arrestato poco dopo" follows.
    pub end: usize,
    /// Whether the tree gives him all of that.
    is_whole: bool,
    pub is_plural: bool,
    /// Whether somebody outside the phrase did it with him, or in his place.
    pub has_companion: bool,
}

impl Agent {
    pub fn of(sentence: &Parse, passive: &Passive) -> Option<Self> {
        let mut phrases = passive.dependents(sentence);
        // He follows "dal balcone".
        phrases.sort_by_key(|&at| !sentence.is_a(at, Relation::Agent));
        phrases.into_iter().filter(|&at| at > passive.verb).find_map(|at| Self::at(sentence, at))
    }

    fn at(sentence: &Parse, head: usize) -> Option<Self> {
        let opens = |&at: &usize| at < head && sentence.is(at, List::AgentPreposition);
        let preposition = sentence.children(head).find(opens)?;
        // "Molestata da bambina".
        if !is_person(sentence, head)
            || head == preposition + 1 && sentence.is(head, List::TimeOfLife)
        {
            return None;
        }
        let end = sentence.phrase(head).end;
        let named = (head + 1..end).find(|&at| opens_description(sentence, at)).unwrap_or(end);
        let (joined, apart): (Vec<_>, Vec<_>) =
            sentence.children_by(head, Relation::Conjunct).partition(|&at| {
                // "Dall'ex socio ed ex compagno" is one man.
                let is_another = sentence.is_name(at)
                    || sentence.children(at).any(|at| {
                        sentence
                            .is_in(at, &[List::AgentPreposition, List::Article, List::Possessive])
                    });
                at < named
                    && is_another
                    && is_person(sentence, at)
                    && sentence.has_child(at, List::And)
            });
        let is_counted = sentence
            .children(head)
            .any(|at| at < head && sentence.is_pos(at, &[Pos::Num]) && !sentence.is(at, List::One));
        let unattached = unattached_description(sentence, end);
        Some(Self {
            preposition,
            phrase: preposition + 1..named,
            head,
            end: unattached.unwrap_or(end),
            is_whole: unattached.is_none(),
            is_plural: !joined.is_empty()
                || is_counted
                || sentence.tokens[head].is_plural && !sentence.is_name(head),
            has_companion: !apart.is_empty()
                || sentence.is_pos(end, &[Pos::Cconj]) && !sentence.is_verb(sentence.head(end)),
        })
    }

    /// Whether nothing is said of him after his phrase.
    pub fn is_bare(&self) -> bool {
        self.end == self.phrase.end
    }

    /// What is said of him, to go with him to another place, and all the words that then leave this one.
    pub fn taken_along(&self, sentence: &Parse) -> Option<(Vec<Piece>, Range<usize>)> {
        let description = self.phrase.end..self.end;
        if self.is_bare() {
            return Some((Vec::new(), self.preposition..self.end));
        }
        // After another comma, more may be said of him than the tree shows.
        let goes_on = sentence.is_comma(self.end) && sentence.is_pos(self.end + 1, &[Pos::Adp]);
        let can_move = self.is_whole
            && sentence.is_comma(description.start)
            && description.len() <= LONGEST_MOVED_DESCRIPTION
            && !description.clone().any(|at| holds_him_in_place(sentence, at))
            && (!goes_on
                || description.len() == 2
                || description.clone().skip(1).all(|at| sentence.is_name(at)));
        let pieces = [Piece::moved(description), Piece::grammar(",")].concat();
        can_move.then(|| (pieces, self.preposition..self.end + usize::from(goes_on)))
    }

    /// What she is to him, where the phrase gives nothing but what he is to her: "ex marito".
    pub fn converse(&self, sentence: &Parse) -> Option<&'static str> {
        let last = self.phrase.end - 1;
        let is_bare = (self.phrase.start..last).all(|at| sentence.is(at, List::Prefix));
        converse(&sentence.words[last]).filter(|hers| is_bare && !hers.is_empty())
    }
}

fn is_person(sentence: &Parse, at: usize) -> bool {
    let word = &sentence.words[at];
    sentence.has_role(at, Role::Attacker)
        || sentence.is_name(at)
        || word.noun().is_some()
        || converse(word).is_some()
}

/// Whether a word of his phrase goes beyond naming him.
fn opens_description(sentence: &Parse, at: usize) -> bool {
    let goes_on = sentence.is(at, List::Genitive) && !sentence.is(at + 1, List::Relative)
        || sentence.follows(at, List::And)
        || sentence.is_pos(at - 1, &[Pos::Pron]) && sentence.head(at) == at - 1;
    sentence.is_punctuation(at)
        || sentence.is_verb(at)
        || sentence.is_pos(at, &[Pos::Adp, Pos::Adv, Pos::Pron, Pos::Sconj]) && !goes_on
}

/// Whether a word may speak of her, who is not yet named where he goes, or tells what came after the deed.
fn holds_him_in_place(sentence: &Parse, at: usize) -> bool {
    // In "che aveva respinto" she may be the subject, whatever the tree has.
    let is_his_clause = sentence.subject_of(at).is_some()
        && (sentence.has_dependent(at, Relation::Object) || sentence.has_child(at, List::Be));
    sentence.is_pos(at, &[Pos::Pron]) && !sentence.is(at, List::Relative)
        || sentence.is(at, List::Possessive)
        || sentence.is_punctuation(at) && !sentence.is_comma(at)
        || sentence.is_pos(at, &[Pos::Verb]) && !is_his_clause
}

/// The tree may hang ", arrestato poco dopo" on the verb. It is his all the same.
fn unattached_description(sentence: &Parse, end: usize) -> Option<usize> {
    let is_set_off = sentence.is_comma(end) || sentence.is_any(end, &["(", "-", "–", "—"]);
    let first = (end + usize::from(is_set_off)..sentence.len()).find(|&at| {
        !(sentence.is_pos(at, &[Pos::Adv]) || is_set_off && sentence.is_pos(at, &[Pos::Cconj]))
    })?;
    let is_noun = is_set_off
        && sentence.is_pos(first, &[Pos::Det, Pos::Noun, Pos::Num, Pos::Propn])
        && !sentence.is(first, List::TimeNoun)
        || sentence.is_name(first);
    let is_subject = sentence.ancestors(first).take(2).any(|at| sentence.is_subject(at));
    let describes = sentence.is_pos(first, &[Pos::Adj])
        || sentence.is_participle(first)
        || sentence.is(first, List::Relative);
    (describes || is_noun && !is_subject).then_some(first + 1)
}
