//! Finds a verb's subject by word order alone.

use super::names::Name;
use super::roles::is_role;
use super::speaker::{Description, Speaker};
use crate::lexicon::List;
use crate::text::Word;

/// Titles and the like put no more words than this between a verb and the name after it.
const LONGEST_INTRODUCTION: usize = 14;

#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    pub words: &'a [Word],
    pub names: &'a [Name],
}

impl Sentence<'_> {
    pub fn subject(self, verb: usize) -> Option<Speaker> {
        let Self { words, names } = self;
        let is_in_verb_phrase = |word: &Word| {
            let lists = [List::Have, List::BeforeVerb, List::TimeNoun];
            !word.is_quoted && word.is_in(&lists)
        };
        let start =
            words[..verb].iter().rposition(|word| !is_in_verb_phrase(word)).map_or(0, |at| at + 1);
        let Some(before) = words[..start].last() else { return Some(self.following(verb)) };
        let is_mark = before.is_punctuation() || before.is_quoted;
        let has_agent = words.get(verb + 1).is_some_and(|next| next.is(List::AgentPreposition));
        if let Some(at) = names.iter().position(|name| name.words.end == start && name.is_free) {
            Some(Speaker::beside(at))
        } else if has_agent && start == verb {
            Some(Speaker::among(self.introduced(verb + 1)))
        } else if before.is(List::Inverting) {
            Some(self.following(verb))
        } else if is_mark && words[..start].iter().rev().take(3).any(|word| word.is_quoted) {
            Some(self.following(verb).or(self.earlier(start)))
        } else if before.is(List::Relative) {
            let is_antecedent = |name: &Name| name.words.end < start && start - name.words.end <= 2;
            Some(Speaker::among(self.names_where(is_antecedent)))
        } else if let Some(pronoun) = Description::of_pronoun(before) {
            Some(self.earlier(start).or(Speaker::described(pronoun)))
        } else if is_mark || before.is(List::And) {
            // "He backed the war, and has said that it was right".
            Some(match Description::of_pronoun(&words[0]) {
                Some(opener) => Speaker::described(opener),
                None if is_mark => self.earlier(start).or(self.following(verb)),
                None => self.earlier(start),
            })
        } else {
            let noun = || Description::ending(&words[..start], false).map(Speaker::described);
            self.before_complement(start).or_else(noun)
        }
    }

    /// The names before a word that may be its clause's subject: those that an apposition follows, then the first.
    pub fn earlier(self, end: usize) -> Speaker {
        let mut earlier = self.names_where(|name| name.words.end <= end && name.is_free);
        earlier.sort_by_key(|&at| {
            let after = self.names[at].words.end;
            after + 1 >= end || !self.words[after].is_any(&[",", "("])
        });
        Speaker::among(earlier)
    }

    /// "Neal of Eastbrook says", "Neri in una nota spiega".
    fn before_complement(self, end: usize) -> Option<Speaker> {
        let at = self.names.iter().rposition(|name| name.words.end < end && name.is_free)?;
        let [first, rest @ .., last] = &self.words[self.names[at].words.end..end] else {
            return None;
        };
        let is_break =
            |word: &Word| ends_clause(word) || word.is_any(&[","]) || word.is(List::Negation);
        (first.is(List::Preposition) && last.is_content() && !rest.iter().any(is_break))
            .then(|| Speaker::among(vec![at]))
    }

    /// A subject that comes after its verb, or is left out.
    pub fn following(self, verb: usize) -> Speaker {
        let (after, names) = (&self.words[verb + 1..], self.introduced(verb));
        // Italian drops a subject that is known: «Vado – racconta – e torno».
        if names.is_empty()
            && after.first().is_none_or(|next| next.is_punctuation() || next.is(List::Relative))
        {
            return self.earlier(verb).or(Speaker::described(Description::IMPLIED));
        }
        let noun = after.iter().take(2).position(|word| !word.is(List::Article));
        Speaker {
            beside_verb: names
                .first()
                .copied()
                .filter(|&at| self.is_next_to(verb, &self.names[at])),
            otherwise: noun.and_then(|at| Description::ending(&after[..=at], true)),
            names,
        }
    }

    /// The names that a word leads to: "spiega il titolare del forno, Paolo Riva".
    pub fn introduced(self, at: usize) -> Vec<usize> {
        let after = self.words[at + 1..].iter().take(LONGEST_INTRODUCTION);
        let clause = at + 1..=at + after.take_while(|word| !ends_clause(word)).count();
        self.names_where(|name| {
            let is_in_aside = self.words[at].is_quoted && !name.is_complement;
            let has_own_verb =
                self.words.get(name.words.end).is_some_and(|next| next.is(List::Have));
            let is_in_clause = (name.is_free || is_in_aside) && clause.contains(&name.words.start);
            !has_own_verb && (is_in_clause || self.is_next_to(at, name))
        })
    }

    /// With nothing but titles between.
    fn is_next_to(self, at: usize, name: &Name) -> bool {
        let is_title = |word: &Word| is_role(word) || word.is_any(&["."]);
        let between = self.words.get(at + 1..name.words.start);
        !name.is_modifier && between.is_some_and(|words| words.iter().all(is_title))
    }

    pub fn names_where(self, is_wanted: impl Fn(&Name) -> bool) -> Vec<usize> {
        (0..self.names.len()).filter(|&at| is_wanted(&self.names[at])).collect()
    }
}

fn ends_clause(word: &Word) -> bool {
    let lists = [List::Relative, List::Be, List::Have, List::Saying];
    word.is_dash() || word.is_any(&[":", ";"]) || word.is_in(&lists)
}
