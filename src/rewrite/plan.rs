//! What a fix is to do, in whole words. A cut inside a word cannot be expressed.

use std::ops::Range;

use crate::text;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Piece {
    /// A word of the sentence, in a new place.
    Moved(usize),
    /// Another form of a word of the sentence, which the lexicons must know.
    Form(usize, String),
    /// The form that the newsroom's settings give for a word of the sentence.
    Chosen(usize, String),
    /// A word of grammar, which must be among the few that a rewrite may add.
    Grammar(String),
    /// A word from a phrase list, the newsroom's settings or the text itself.
    Given(String),
}

impl Piece {
    pub fn moved(words: Range<usize>) -> Vec<Self> {
        words.map(Self::Moved).collect()
    }

    pub fn grammar(words: &str) -> Vec<Self> {
        cut(words).map(Self::Grammar).collect()
    }

    pub fn given(words: &str) -> Vec<Self> {
        cut(words).map(Self::Given).collect()
    }

    /// The word of the sentence that it stands for.
    pub(super) fn origin(&self) -> Option<usize> {
        match self {
            Self::Moved(at) | Self::Form(at, _) | Self::Chosen(at, _) => Some(*at),
            Self::Grammar(_) | Self::Given(_) => None,
        }
    }
}

fn cut(words: &str) -> impl Iterator<Item = String> {
    text::words(words).into_iter().map(|word| word.text.into())
}

/// What a plan is for, which decides what it may drop and what a second reading must find.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The person whom this noun denotes becomes feminine throughout.
    Feminine { noun: usize },
    /// The clause is told with its attacker as the subject.
    Voice { victim: Option<usize>, attacker: Option<usize> },
    /// Words give way to others, or to nothing.
    Rewording,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Plan {
    pub purpose: Purpose,
    /// Each puts its pieces in place of some words, or before a word where the range is empty.
    pub(super) steps: Vec<(Range<usize>, Vec<Piece>)>,
    /// Whether every word that it changes or leaves is beyond doubt.
    pub is_certain: bool,
}

impl Plan {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, steps: Vec::new(), is_certain: false }
    }

    pub fn rewording(words: Range<usize>, pieces: Vec<Piece>) -> Self {
        Self::new(Purpose::Rewording).replace(words, pieces)
    }

    pub fn replace(mut self, words: Range<usize>, pieces: Vec<Piece>) -> Self {
        let place =
            self.steps.partition_point(|(at, _)| (at.start, at.end) <= (words.start, words.end));
        self.steps.insert(place, (words, pieces));
        self
    }

    pub fn insert(self, before: usize, pieces: Vec<Piece>) -> Self {
        self.replace(before..before, pieces)
    }

    pub fn delete(self, words: Range<usize>) -> Self {
        self.replace(words, Vec::new())
    }

    pub fn inflect(self, at: usize, form: impl Into<String>) -> Self {
        self.replace(at..at + 1, vec![Piece::Form(at, form.into())])
    }

    /// With `piece` in place of whatever it made of the word at `at`.
    pub fn with_piece(mut self, at: usize, piece: Piece) -> Self {
        self.steps.retain(|(words, _)| *words != (at..at + 1));
        self.replace(at..at + 1, vec![piece])
    }

    /// The words that it changes, drops or moves.
    pub fn touched(&self) -> impl Iterator<Item = usize> {
        self.steps.iter().flat_map(|(words, _)| words.clone())
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.steps.iter().flat_map(|(_, pieces)| pieces)
    }
}
