//! The attacker in a passive's "da" or "by" phrase.

use std::ops::Range;

use super::Passive;
use crate::lexicon::{List, Nouns};
use crate::model::{Pos, Relation, Role, VerbForm};
use crate::syntax::Parse;

/// The phrase begins within this many words of the participle, and has its noun within as many more.
const REACH: usize = 8;

#[derive(Debug, Clone)]
pub struct Agent {
    pub preposition: usize,
    /// What names him, after the preposition: "ex compagno Paolo Riva", "fratello del marito".
    pub phrase: Range<usize>,
    pub head: usize,
    /// Where all that is said of him ends: past the phrase if ", arrestato poco dopo" follows.
    pub end: usize,
    /// Whether somebody else did it with him, or in his place.
    pub has_companion: bool,
}

impl Agent {
    pub fn of(sentence: &Parse, passive: &Passive) -> Option<Self> {
        let in_clause = (passive.group.end..sentence.len()).take(REACH).take_while(|&at| {
            !sentence.is_verb(at)
                && (sentence.tokens[at].form != VerbForm::Part || sentence.tokens[at].is_plural)
                && !sentence.is_pos(at, &[Pos::Sconj])
                && !sentence.is_any(at, &[":", ";"])
        });
        let mut prepositions = in_clause.filter(|&at| sentence.is(at, List::AgentPreposition));
        let Some(first) = prepositions.next() else {
            // Further off, only the tree can tell that the phrase is this verb's.
            let head = sentence
                .children_by(passive.verb, Relation::Agent)
                .find(|&at| at > passive.verb)?;
            let opening =
                sentence.children(head).find(|&at| sentence.is(at, List::AgentPreposition));
            return Self::after(sentence, opening?);
        };
        // He follows "dal balcone", but in "da un colpo sparato dal marito" he is the shot's.
        let second = prepositions.next().filter(|&at| at == first + 2);
        Self::after(sentence, first).or_else(|| Self::after(sentence, second?))
    }

    fn after(sentence: &Parse, preposition: usize) -> Option<Self> {
        let start = preposition + 1;
        let is_near_noun = |&at: &usize| {
            (start..start + REACH).contains(&at)
                && !sentence.is_pos(at, &[Pos::Det, Pos::Adp, Pos::Adv])
                && !(sentence.is_pos(at, &[Pos::Adj]) && sentence.tokens[at].head == at + 1)
        };
        let head = sentence
            .ancestors(preposition)
            .skip(1)
            .take_while(|&at| at > preposition)
            .find(is_near_noun)?;
        let word = &sentence.words[head];
        let is_person = sentence.tokens[head].role == Role::Attacker
            || sentence.is_name(head)
            || word.noun().is_some()
            || Nouns::of(word.language).converse(word.base()).is_some();
        // In "dal balcone dal fidanzato" he belongs to the second preposition.
        let is_cut_off = |at| sentence.is_finite(at) || sentence.is(at, List::AgentPreposition);
        // "Molestata da bambina".
        let is_her_age = head == start && sentence.is(head, List::TimeOfLife);
        if !is_person || is_her_age || (start..head).any(is_cut_off) {
            return None;
        }
        let mut phrase = start..head + 1;
        while let Some(end) = continuation(sentence, &phrase, head) {
            phrase.end = end;
        }
        let describes_him = |&at: &usize| {
            let is_description = match sentence.tokens[at].relation {
                Relation::RelativeClause => sentence.has(phrase.end..at, List::Relative),
                Relation::Adjective | Relation::Apposition | Relation::Participial => {
                    !sentence.heads_finite_clause(at)
                }
                _ => false,
            };
            at >= phrase.end && is_description
        };
        let described = phrase.clone().flat_map(|at| sentence.children(at)).filter(describes_him);
        let end = described
            .map(|at| sentence.phrase(at).end)
            .max()
            .or_else(|| unattached_description(sentence, phrase.end));
        let end = end.unwrap_or(phrase.end);
        let has_companion =
            sentence.children_by(head, Relation::Conjunct).any(|at| !sentence.is_verb(at))
                || sentence.is_pos(phrase.end, &[Pos::Cconj])
                    && !sentence.is_verb(phrase.end + 1)
                    && !sentence.is_pos(phrase.end + 1, &[Pos::Adv, Pos::Pron]);
        Some(Self { preposition, phrase, head, end, has_companion })
    }

    /// Whether he can be taken to another place, leaving nothing of his behind.
    pub fn can_move(&self) -> bool {
        self.end == self.phrase.end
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
