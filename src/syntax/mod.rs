//! A sentence's words together with its tree.

#[cfg(test)]
pub mod written;

use std::ops::Range;

use crate::lexicon::List;
use crate::model::{GrammaticalGender, Pos, Reading, Relation, Role, Token, VerbForm, is_likely};
use crate::text::Word;

/// Every question about a word answers no for one that is past either end.
#[derive(Clone, Copy)]
pub struct Parse<'a> {
    /// The block that the words' ranges are in.
    pub prose: &'a str,
    pub words: &'a [Word],
    pub reading: &'a Reading,
    pub tokens: &'a [Token],
}

impl<'a> Parse<'a> {
    pub fn new(prose: &'a str, words: &'a [Word], reading: &'a Reading) -> Self {
        Self { prose, words, reading, tokens: &reading.tokens }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn indices(&self) -> Range<usize> {
        0..self.len()
    }

    pub fn is(&self, at: usize, list: List) -> bool {
        self.words.get(at).is_some_and(|word| word.is(list))
    }

    pub fn is_in(&self, at: usize, lists: &[List]) -> bool {
        self.words.get(at).is_some_and(|word| word.is_in(lists))
    }

    pub fn is_any(&self, at: usize, words: &[&str]) -> bool {
        self.words.get(at).is_some_and(|word| word.is_any(words))
    }

    pub fn follows(&self, at: usize, list: List) -> bool {
        self.before(at).is_some_and(|word| word.is(list))
    }

    pub fn before(&self, at: usize) -> Option<&'a Word> {
        self.words.get(at.checked_sub(1)?)
    }

    pub fn has(&self, mut words: Range<usize>, list: List) -> bool {
        words.any(|at| self.is(at, list))
    }

    pub fn says(&self, list: List) -> bool {
        self.has(self.indices(), list)
    }

    pub fn is_pos(&self, at: usize, kinds: &[Pos]) -> bool {
        self.tokens.get(at).is_some_and(|token| kinds.contains(&token.pos))
    }

    pub fn is_a(&self, at: usize, relation: Relation) -> bool {
        self.tokens.get(at).is_some_and(|token| token.relation == relation)
    }

    pub fn has_role(&self, at: usize, role: Role) -> bool {
        self.tokens.get(at).is_some_and(|token| token.role == role)
    }

    pub fn is_feminine(&self, at: usize) -> bool {
        self.tokens[at].gender == GrammaticalGender::Fem
    }

    pub fn is_subject(&self, at: usize) -> bool {
        self.tokens[at].relation.is_subject()
    }

    pub fn is_verb(&self, at: usize) -> bool {
        self.is_pos(at, &[Pos::Verb, Pos::Aux])
    }

    pub fn is_finite(&self, at: usize) -> bool {
        self.is_verb(at) && self.tokens[at].form == VerbForm::Fin
    }

    pub fn is_participle(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.form == VerbForm::Part)
    }

    /// Whether the word is a finite verb, or has a finite auxiliary.
    pub fn heads_finite_clause(&self, at: usize) -> bool {
        self.tokens[at].relation != Relation::Auxiliary
            && (self.is_finite(at)
                || self.children_by(at, Relation::Auxiliary).any(|aux| self.is_finite(aux)))
    }

    /// Whether the word, or its auxiliary, is a finite verb in the plural.
    pub fn has_plural_verb(&self, at: usize) -> bool {
        let mut verbs = self.children_by(at, Relation::Auxiliary).chain([at]);
        verbs.any(|at| self.is_finite(at) && self.tokens[at].is_plural)
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| is_likely(token.person))
    }

    /// "M. N."
    pub fn is_initial(&self, at: usize) -> bool {
        self.words[at].text.len() == 1
            && self.words[at].is_capitalised()
            && self.is_any(at + 1, &["."])
    }

    pub fn is_punctuation(&self, at: usize) -> bool {
        self.words.get(at).is_some_and(Word::is_punctuation)
    }

    pub fn is_comma(&self, at: usize) -> bool {
        self.is_any(at, &[","])
    }

    /// A mark that ends a clause.
    pub fn is_break(&self, at: usize) -> bool {
        self.is_any(at, &[":", ";", "-", "–", "—", "|"])
    }

    /// Whether nothing but a mark that starts afresh, as a colon does, stands before the word.
    pub fn opens_clause(&self, at: usize) -> bool {
        self.before(at).is_none_or(|word| word.is_punctuation() && !word.is_any(&[",", ")"]))
    }

    /// Where the words end, less the marks that close the sentence.
    pub fn end_of_words(&self) -> usize {
        self.words.iter().rposition(|word| !word.is_punctuation()).map_or(0, |last| last + 1)
    }

    pub fn head(&self, at: usize) -> usize {
        self.tokens[at].head
    }

    pub fn children(&self, head: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        self.indices().filter(move |&at| at != head && tokens[at].head == head)
    }

    pub fn has_child(&self, head: usize, list: List) -> bool {
        self.children(head).any(|at| self.is(at, list))
    }

    pub fn children_by(
        &self,
        head: usize,
        relation: Relation,
    ) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        self.children(head).filter(move |&at| tokens[at].relation == relation)
    }

    pub fn has_dependent(&self, head: usize, relation: Relation) -> bool {
        self.children_by(head, relation).next().is_some()
    }

    pub fn subject_of(&self, verb: usize) -> Option<usize> {
        self.children(verb).find(|&at| self.is_subject(at))
    }

    /// The word itself, its head, and so on up to the root.
    pub fn ancestors(&self, at: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        std::iter::successors(Some(at), move |&at| Some(tokens[at].head).filter(|&head| head != at))
    }

    /// The nearest verb that is the word or stands over it.
    pub fn verb_above(&self, at: usize) -> Option<usize> {
        self.ancestors(at).find(|&up| self.is_verb(up))
    }

    pub fn is_under(&self, at: usize, head: usize) -> bool {
        self.ancestors(at).any(|up| up == head)
    }

    /// The word with all that depends on it, less the marks at either end.
    pub fn phrase(&self, head: usize) -> Range<usize> {
        let is_inside = |&at: &usize| !self.is_punctuation(at) && self.is_under(at, head);
        let (first, last) = (self.indices().find(is_inside), self.indices().rfind(is_inside));
        first.unwrap_or(head)..last.unwrap_or(head) + 1
    }

    /// The highest of some words.
    pub fn head_of(&self, words: Range<usize>) -> usize {
        words.clone().min_by_key(|&at| self.ancestors(at).count()).unwrap_or(words.start)
    }

    /// In bytes of the prose.
    pub fn bytes(&self, words: Range<usize>) -> Range<usize> {
        crate::text::bytes(&self.words[words])
    }
}

pub fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}
