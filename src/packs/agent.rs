//! The attacker in a passive's "da" or "by" phrase.

use std::ops::Range;

use super::Passive;
use crate::lexicon::{List, Nouns};
use crate::model::{Pos, Relation, Role, VerbForm};
use crate::rewrite::Piece;
use crate::syntax::Parse;

/// A longer description of him would part him from his verb.
const LONGEST_MOVED_DESCRIPTION: usize = 9;

#[derive(Debug, Clone)]
pub struct Agent {
    pub preposition: usize,
    /// What names him, after the preposition: "ex compagno Paolo Riva", "fratello del marito".
    pub phrase: Range<usize>,
    pub head: usize,
    /// Where all that is said of him ends: past the phrase if ", arrestato poco dopo" follows.
    pub end: usize,
    /// Whether the tree gives him all of that.
    is_whole: bool,
    /// Whether somebody else did it with him, or in his place.
    pub has_companion: bool,
}

impl Agent {
    pub fn of(sentence: &Parse, passive: &Passive) -> Option<Self> {
        let mut phrases = passive.dependents(sentence);
        // He follows "dal balcone".
        phrases.sort_by_key(|&at| sentence.tokens[at].relation != Relation::Agent);
        phrases
            .into_iter()
            .filter(|&at| at > passive.verb)
            .find_map(|head| Self::at(sentence, head))
    }

    fn at(sentence: &Parse, head: usize) -> Option<Self> {
        let preposition = sentence
            .children(head)
            .find(|&at| at < head && sentence.is(at, List::AgentPreposition))?;
        let start = preposition + 1;
        let word = &sentence.words[head];
        let is_person = sentence.tokens[head].role == Role::Attacker
            || sentence.is_name(head)
            || word.noun().is_some()
            || Nouns::of(word.language).converse(word.base()).is_some();
        // "Molestata da bambina".
        let is_her_age = head == start && sentence.is(head, List::TimeOfLife);
        if !is_person || is_her_age {
            return None;
        }
        let mut phrase = start..head + 1;
        while let Some(end) = continuation(sentence, &phrase, head) {
            phrase.end = end;
        }
        let describes_him = |&at: &usize| {
            let is_description = match sentence.tokens[at].relation {
                Relation::RelativeClause => true,
                Relation::Adjective | Relation::Apposition | Relation::Participial => {
                    !sentence.heads_finite_clause(at)
                }
                _ => false,
            };
            at >= phrase.end && is_description
        };
        let described = phrase.clone().flat_map(|at| sentence.children(at)).filter(describes_him);
        let end = described.map(|at| sentence.phrase(at).end).max().unwrap_or(phrase.end);
        let unattached = unattached_description(sentence, end);
        let (is_whole, end) = (unattached.is_none(), unattached.unwrap_or(end));
        let has_companion =
            sentence.children_by(head, Relation::Conjunct).any(|at| !sentence.is_verb(at))
                || sentence.is_pos(phrase.end, &[Pos::Cconj])
                    && !sentence.is_verb(phrase.end + 1)
                    && !sentence.is_pos(phrase.end + 1, &[Pos::Adv, Pos::Pron]);
        Some(Self { preposition, phrase, head, end, is_whole, has_companion })
    }

    /// Whether nothing is said of him after his phrase.
    pub fn is_bare(&self) -> bool {
        self.end == self.phrase.end
    }

    /// What is said of him, to go with him to another place, and all the words that then leave this one.
    ///
    /// `None` where it is long, or speaks of her, who may not yet be named there.
    pub fn taken_along(&self, sentence: &Parse) -> Option<(Vec<Piece>, Range<usize>)> {
        let description = self.phrase.end..self.end;
        let may_be_her = |at: usize| {
            sentence.is_pos(at, &[Pos::Pron]) && !sentence.is(at, List::Relative)
                || sentence.is(at, List::Possessive)
                || sentence.heads_finite_clause(at) && sentence.subject_of(at).is_none()
                // In "che aveva respinto" she may be the subject, whatever the tree has.
                || sentence.is(at, List::Have) && sentence.children_by(sentence.tokens[at].head, Relation::Object).next().is_none() && !sentence.is(at + 1, List::Be)
        };
        let has_mark =
            description.clone().any(|at| sentence.is_punctuation(at) && !sentence.is_comma(at));
        let is_set_off = !self.is_bare() && sentence.is_comma(description.start);
        let is_next =
            self.is_bare() || is_set_off || sentence.is(description.start, List::Relative);
        // After another comma, more may be said of him than the tree shows.
        let goes_on =
            is_set_off && sentence.is_comma(self.end) && sentence.is_pos(self.end + 1, &[Pos::Adp]);
        let is_one_item =
            description.clone().skip(1).all(|at| sentence.is_name(at)) || description.len() == 2;
        // "Il marito, arrestato, ha ucciso" would put the arrest first.
        let opening = description
            .clone()
            .find(|&at| !sentence.is_comma(at) && !sentence.is_pos(at, &[Pos::Adv]));
        let is_event = opening.is_some_and(|at| sentence.is_verb(at));
        let is_plain = self.is_whole
            && !is_event
            && is_next
            && (!goes_on || is_one_item)
            && !has_mark
            && !description.clone().any(may_be_her);
        let is_brief = description.len() <= LONGEST_MOVED_DESCRIPTION;
        let pieces = [Piece::moved(description), Piece::grammar(if is_set_off { "," } else { "" })];
        (is_plain && is_brief)
            .then(|| (pieces.concat(), self.preposition..self.end + usize::from(goes_on)))
    }

    pub fn is_plural(&self, sentence: &Parse) -> bool {
        sentence.tokens[self.head].is_plural && !sentence.is_name(self.head)
    }

    /// What she is to him, where the phrase gives nothing but what he is to her: "ex marito".
    pub fn converse(&self, sentence: &Parse) -> Option<&'static str> {
        let last = self.phrase.end - 1;
        let word = &sentence.words[last];
        let is_bare = (self.phrase.start..last).all(|at| sentence.is(at, List::Prefix));
        Nouns::of(word.language).converse(word.base()).filter(|_| is_bare)
    }
}

/// Where the next part of his name, an adjective or a complement ends, if one follows.
fn continuation(sentence: &Parse, phrase: &Range<usize>, head: usize) -> Option<usize> {
    let next = phrase.end;
    let token = sentence.tokens.get(next).filter(|_| !sentence.is_punctuation(next))?;
    if sentence.is(next, List::Genitive) {
        let end = sentence.phrase(token.head).end;
        let is_plain = (next..end).all(|at| !sentence.is_punctuation(at) && !sentence.is_verb(at));
        let is_time = sentence.is(token.head, List::TimeNoun);
        let noun_end = (token.head + 1..end).find(|&at| {
            sentence.is_pos(at, &[Pos::Adp]) && !sentence.is(at, List::Genitive)
                || sentence.is_punctuation(at)
                || sentence.is_verb(at)
        });
        return (token.head > next && !is_time)
            .then(|| noun_end.unwrap_or(if is_plain { end } else { token.head + 1 }));
    }
    // "Someone else".
    let completes_pronoun = sentence.is_pos(next - 1, &[Pos::Pron])
        && sentence.is_pos(next, &[Pos::Adj, Pos::Adv, Pos::Pron])
        && token.head == next - 1;
    let is_part = sentence.is_name(next)
        || completes_pronoun
        || sentence.is_pos(next, &[Pos::Adj, Pos::Noun, Pos::Num, Pos::Propn])
            && !sentence.is(next, List::TimeNoun)
            && sentence.ancestors(next).any(|up| up == head);
    // "Armato di coltello" has more to it than one word.
    let has_complement = token.pos == Pos::Adj
        && sentence.children(next).any(|at| at > next && !sentence.is_punctuation(at));
    (is_part && !has_complement).then_some(next + 1)
}

/// The tree may hang ", arrestato poco dopo" on the verb. It is his all the same.
fn unattached_description(sentence: &Parse, end: usize) -> Option<usize> {
    let next =
        end + usize::from(sentence.is_comma(end) || sentence.is_any(end, &["(", "-", "–", "—"]));
    let first = (next..sentence.len()).find(|&at| {
        !(sentence.is_pos(at, &[Pos::Adv]) || next > end && sentence.is_pos(at, &[Pos::Cconj]))
    })?;
    let token = &sentence.tokens[first];
    let is_subject =
        sentence.ancestors(first).take(2).any(|at| sentence.tokens[at].relation.is_subject());
    let is_noun = next > end
        && sentence.is_pos(first, &[Pos::Det, Pos::Noun, Pos::Num, Pos::Propn])
        && !is_subject;
    let describes =
        token.pos == Pos::Adj || token.form == VerbForm::Part || sentence.is(first, List::Relative);
    (describes || is_noun && !sentence.is(first, List::TimeNoun)).then_some(first + 1)
}
