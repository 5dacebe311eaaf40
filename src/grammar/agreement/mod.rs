//! Turns a referent feminine, with everything that agrees with her and nothing else.

mod clause;
mod doubt;
mod link;
mod phrase;
mod place;
mod pronouns;

use std::collections::BTreeSet;
use std::ops::Range;

use super::Sentence;
use super::inflection::{Titles, begins_with_vowel, feminine_modifier};
use crate::common::Edit;
use crate::lexicon::lists::List;
use crate::model::{Pos, Relation};
pub use link::could_denote;
pub use phrase::phrase_start;

/// How sure the encoder must be that a further noun denotes the same person.
const SAME_PERSON: f32 = 0.6;

pub struct Feminine {
    /// In order.
    pub edits: Vec<Edit>,
    /// The words that change.
    pub changed: Vec<usize>,
    /// Whether all that agrees lies in her noun phrase or its own verb, and nothing is in doubt.
    pub is_beyond_doubt: bool,
}

/// The words that stand for one person, and those that agree with them.
struct Referent<'a> {
    sentence: &'a Sentence<'a>,
    titles: Titles<'a>,
    /// Her nouns, her name and her pronouns.
    heads: BTreeSet<usize>,
    agreeing: BTreeSet<usize>,
    /// The agreeing words that only the parse, and no adjacency, ties to her.
    distant: BTreeSet<usize>,
}

/// Makes feminine the person whom `noun`, and `name` if the sentence has it, stand for.
pub fn feminine(
    sentence: &Sentence,
    titles: Titles,
    noun: usize,
    name: Option<Range<usize>>,
) -> Feminine {
    let mut referent = Referent {
        sentence,
        titles,
        heads: BTreeSet::from([noun]),
        agreeing: BTreeSet::new(),
        distant: BTreeSet::new(),
    };
    let name = name.or_else(|| referent.name_of(noun));
    referent.gather_heads(name.clone());
    referent.gather_predicates();
    for head in referent.heads.clone() {
        referent.gather_phrase(head);
    }
    if let Some(name) = name.filter(|name| noun < name.start) {
        referent.gather_before_name(noun, &name);
        referent.gather_following_name(&name);
        referent.gather_subject_phrases(&name);
    }
    referent.gather_opening(noun);
    referent.gather_pronouns();
    referent.complete_predicates();
    referent.inflect()
}

impl Referent<'_> {
    fn add_distant(&mut self, words: impl IntoIterator<Item = usize>) {
        for at in words {
            self.agreeing.insert(at);
            self.distant.insert(at);
        }
    }

    fn is_person_noun(&self, at: usize) -> bool {
        let word = &self.sentence.words[at];
        !self.sentence.is_name(at) && self.titles.get(word).is_some()
    }

    /// Whether a noun is introduced by a preposition, and so is a complement and somebody else.
    fn is_complement(&self, at: usize) -> bool {
        let start = phrase_start(self.sentence, self.titles, at);
        self.sentence.tokens[start].pos == Pos::Adp
            || self.sentence.before(start).is_some_and(|word| word.is(List::Preposition))
    }

    fn denotes(&self, noun: usize, name: &Range<usize>) -> bool {
        let link = self.sentence.tokens[noun].referent;
        let phrase = phrase_start(self.sentence, self.titles, noun)..noun + 1;
        name.contains(&link.value)
            && !name.contains(&noun)
            && link.probability > SAME_PERSON
            && could_denote(self.sentence, phrase, name)
    }

    fn name_of(&self, noun: usize) -> Option<Range<usize>> {
        let tokens = self.sentence.tokens;
        let start = tokens[noun].referent.value;
        let end = (start + 1..tokens.len()).find(|&at| !self.sentence.is_name(at));
        Some(start..end.unwrap_or(tokens.len())).filter(|name| self.denotes(noun, name))
    }

    fn gather_heads(&mut self, name: Option<Range<usize>>) {
        let Sentence { tokens, .. } = *self.sentence;
        if let Some(name) = &name {
            let nouns: Vec<_> = self
                .sentence
                .indices()
                .filter(|&at| self.denotes(at, name))
                .filter(|&at| self.is_person_noun(at))
                .collect();
            self.heads.extend(nouns.into_iter().chain(name.clone()));
        }
        for at in self.sentence.indices() {
            let token = &tokens[at];
            let names_another = token.referent.probability > SAME_PERSON
                && !self.heads.contains(&token.referent.value);
            let is_bare = phrase_start(self.sentence, self.titles, at) == at;
            let is_apposed = match token.relation {
                Relation::Appos | Relation::Compound | Relation::Flat => true,
                // "Sindaco e avvocato" is one person, "il sindaco e l'avvocato" two.
                Relation::Conj => is_bare && name.is_none(),
                _ => false,
            };
            if is_apposed
                && self.heads.contains(&token.head)
                && self.is_person_noun(at)
                && !names_another
                && !self.is_complement(at)
            {
                self.heads.insert(at);
                self.distant.insert(at);
            }
        }
    }

    fn feminine_of(&self, at: usize, next: Option<&str>) -> Option<String> {
        let word = &self.sentence.words[at];
        if self.sentence.is_name(at)
            && word.is_capitalised()
            && self.titles.get(word).is_none_or(|noun| !noun.is_title)
        {
            return None;
        }
        let form = match self.titles.get(word) {
            Some(noun) if self.heads.contains(&at) || word.lower.ends_with('e') => {
                Some(noun.feminine.to_owned())
            }
            _ if self.heads.contains(&at) && word.is_capitalised() && at > 0 => None,
            _ => feminine_modifier(word, next.is_some_and(begins_with_vowel)),
        };
        form.filter(|form| *form != *word.lower)
    }

    fn inflect(self) -> Feminine {
        let words = self.sentence.words;
        let mut changes: Vec<(usize, String)> = Vec::new();
        // From the right, since an article depends on the new form of the word after it.
        for &at in self.heads.union(&self.agreeing).collect::<Vec<_>>().into_iter().rev() {
            let changed_next =
                changes.last().filter(|(next, _)| *next == at + 1).map(|(_, form)| form.as_str());
            let is_pronoun = self.sentence.tokens[at].pos == Pos::Pron
                && !words
                    .get(at + 1)
                    .is_some_and(|next| next.is_any(&["quale"]) || next.is(List::Avere));
            let next = changed_next
                .or_else(|| words.get(at + 1).map(|word| &*word.lower))
                .filter(|_| !is_pronoun);
            changes.extend(self.feminine_of(at, next).map(|form| (at, form)));
        }
        changes.reverse();
        let changed: Vec<usize> = changes.iter().map(|(at, _)| *at).collect();
        let is_beyond_doubt = !changed.iter().any(|at| self.distant.contains(at))
            && !self.may_have_missed_agreement();
        let edits =
            changes.iter().map(|(at, form)| self.sentence.replace(*at..at + 1, form)).collect();
        Feminine { edits, changed, is_beyond_doubt }
    }
}
