//! A sentence with its parse.

use std::ops::Range;

use crate::common::Edit;
use crate::lexicon::lists::List;
use crate::lexicon::names;
use crate::model::{Pos, Relation, Role, Token, VerbForm};
use crate::text::{Word, in_case_of};

#[derive(Clone, Copy)]
pub struct Sentence<'a> {
    /// The whole block, which the words' ranges point into.
    pub prose: &'a str,
    pub words: &'a [Word],
    pub tokens: &'a [Token],
}

impl<'a> Sentence<'a> {
    pub fn indices(&self) -> Range<usize> {
        0..self.words.len()
    }

    pub fn before(&self, at: usize) -> Option<&'a Word> {
        self.words.get(at.checked_sub(1)?)
    }

    /// Whether there is a word at `at`, and it is one of `words`.
    pub fn has_at(&self, at: usize, words: &[&str]) -> bool {
        self.words.get(at).is_some_and(|word| word.is_any(words))
    }

    pub fn has(&self, words: Range<usize>, list: List) -> bool {
        self.words[words].iter().any(|word| word.is(list))
    }

    pub fn bytes(&self, words: Range<usize>) -> Range<usize> {
        self.words[words.start].range.start..self.words[words.end - 1].range.end
    }

    pub fn typed(&self, words: Range<usize>) -> &'a str {
        if words.is_empty() { "" } else { &self.prose[self.bytes(words)] }
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        self.indices().filter(move |&at| at != parent && tokens[at].head == parent)
    }

    pub fn child(&self, parent: usize, relation: Relation) -> Option<usize> {
        self.children(parent).find(|&at| self.tokens[at].relation == relation)
    }

    /// A word and its heads, up to the root. The parse may hold a cycle, so the walk is bounded.
    pub fn ancestry(&self, at: usize) -> impl Iterator<Item = usize> + use<'a> {
        let tokens = self.tokens;
        std::iter::successors(Some(at), move |&at| Some(tokens[at].head).filter(|&head| head != at))
            .take(tokens.len())
    }

    pub fn is_under(&self, at: usize, ancestor: usize) -> bool {
        self.ancestry(at).any(|head| head == ancestor)
    }

    pub fn is_verb(&self, at: usize) -> bool {
        matches!(self.tokens[at].pos, Pos::Verb | Pos::Aux)
    }

    pub fn is_finite(&self, at: usize) -> bool {
        self.is_verb(at) && self.tokens[at].form == VerbForm::Fin
    }

    pub fn is_name(&self, at: usize) -> bool {
        self.tokens[at].person > 0.5
    }

    /// Whether the word begins the sentence, a quotation, or what follows a colon or a dateline.
    pub fn opens_clause(&self, at: usize) -> bool {
        self.before(at)
            .is_none_or(|word| word.is_dash() || word.is_any(&[":", ";", ".", "«", "“", "\"", "("]))
    }

    /// The words before `at` in its own stretch between colons, semicolons and dashes.
    pub fn clause_before(&self, at: usize) -> Range<usize> {
        let is_break = |at: usize| {
            self.has_at(at, &[":", ";", ".", "«", "“", "–", "—"])
                || (self.has_at(at, &["-"]) && !self.is_hyphen(at))
        };
        (0..at).rfind(|&before| is_break(before)).map_or(0, |before| before + 1)..at
    }

    pub fn is_hyphen(&self, at: usize) -> bool {
        self.has_at(at, &["-"]) && self.before(at).is_some_and(|word| word.touches(&self.words[at]))
    }

    /// The end of the sentence, before its closing punctuation.
    pub fn last_word_end(&self) -> usize {
        self.indices()
            .rfind(|&at| !self.has_at(at, &[".", "!", "?", "…", ";"]))
            .map_or(0, |at| at + 1)
    }

    /// Replaces words, keeping their capitals. The space after them follows the new text's elision.
    pub fn replace(&self, words: Range<usize>, text: &str) -> Edit {
        let mut range = self.bytes(words.clone());
        let mut text = in_case_of(&self.prose[range.clone()], text);
        let last = &self.words[words.end - 1];
        if let Some(next) = self.words.get(words.end) {
            if text.ends_with('\'') {
                range.end = next.range.start;
            } else if last.is_elided() && last.touches(next) {
                text.push(' ');
            }
        }
        Edit { range, text }
    }

    /// Deletes words with the space after them, or before them where punctuation follows.
    pub fn delete(&self, words: Range<usize>) -> Edit {
        let mut range = self.bytes(words.clone());
        let next = self.words.get(words.end);
        match (
            self.before(words.start),
            next.filter(|next| {
                next.range.start > range.end || self.words[words.end - 1].is_elided()
            }),
        ) {
            (_, Some(next)) => range.end = next.range.start,
            (Some(before), None) => range.start = before.range.end,
            (None, None) => {}
        }
        Edit { range, text: String::new() }
    }

    pub fn insert_before(&self, at: usize, text: String) -> Edit {
        let start = self.words[at].range.start;
        Edit { range: start..start, text }
    }

    pub fn insert_after(&self, at: usize, text: String) -> Edit {
        let end = self.words[at].range.end;
        Edit { range: end..end, text }
    }

    /// The parse takes the victim that opens a headline for a proper noun, whatever the word.
    pub fn is_proper_noun(&self, at: usize) -> bool {
        let (word, token) = (&self.words[at], &self.tokens[at]);
        let is_first_name = names::first_name(&word.lower)
            .is_some_and(|name| !name.is_word || token.pos == Pos::Propn);
        self.is_name(at)
            || is_first_name && !word.is(List::WomanNoun)
            || token.pos == Pos::Propn && token.role != Role::Victim
    }

    /// Gives a word a capital, or takes the capital that it had only for coming first.
    pub fn recase(&self, at: usize, is_first: bool) -> Option<Edit> {
        let word = &self.words[at];
        let typed = self.typed(at..at + 1);
        let text = match is_first {
            true => crate::text::capitalised(typed),
            false if word.is_shouted || self.is_proper_noun(at) => {
                return None;
            }
            false => typed.to_lowercase(),
        };
        (text != typed).then(|| Edit { range: word.range.clone(), text })
    }
}
