//! Who is named and who is quoted, from words and lexicons alone, so that every sentence counts.
//!
//! [`Clues`] are what one sentence shows, and survive an edit elsewhere. [`Voices::of`] decides from
//! all of them which names are people, which are the same person, and who "she" is.

mod cast;
mod names;
mod roles;
mod roster;
mod signs;
mod spans;
mod speaker;
mod speech;
mod subjects;
#[cfg(test)]
mod tests;

use serde::Serialize;

use crate::common::Gender;
use crate::policy::Settings;
use crate::story::Mention;
use crate::text::Word;
use names::Name;
use roster::Roster;
use speaker::Speaker;

/// Each person counts once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Voices {
    pub named: Headcount,
    /// Those of the named who speak, directly or in reported speech.
    pub quoted: Headcount,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Headcount {
    pub women: usize,
    pub men: usize,
    pub unknown: usize,
}

#[derive(Debug)]
pub struct Clues {
    names: Vec<Name>,
    speakers: Vec<Speaker>,
    /// The gender of a pronoun that comes before any name.
    opening_pronoun: Option<Gender>,
    /// Whether it has nothing but quoted words.
    is_quotation: bool,
}

impl Clues {
    pub fn of(words: &[Word], mentions: &[Mention]) -> Self {
        let names = names::find(words, mentions);
        let before_names = &words[..names.first().map_or(words.len(), |name| name.words.start)];
        Self {
            speakers: speech::speakers(words, &names),
            opening_pronoun: roles::first_pronoun(before_names),
            is_quotation: words.iter().all(|word| word.is_quoted || word.is_punctuation()),
            names,
        }
    }
}

impl Voices {
    pub fn of(sentences: &[&Clues], settings: &Settings) -> Self {
        let mut voices = Self::default();
        for (gender, is_quoted) in Roster::of(sentences).people(settings) {
            voices.named.add(gender);
            if is_quoted {
                voices.quoted.add(gender);
            }
        }
        voices
    }
}

impl Headcount {
    fn add(&mut self, gender: Option<Gender>) {
        *match gender {
            Some(Gender::Woman) => &mut self.women,
            Some(Gender::Man) => &mut self.men,
            None => &mut self.unknown,
        } += 1;
    }
}
