//! What a section establishes: who is a woman, and whether it reports violence against one.

mod mentions;
mod people;
mod violence;

use std::ops::Range;

pub use mentions::{Mention, mentions};
pub use people::{Certainty, People, Woman};
pub use violence::{Attacker, Violence};

use crate::model::Reading;
use crate::settings::Settings;
use crate::text::Word;

/// A sentence as the first pass leaves it.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub words: &'a [Word],
    pub mentions: &'a [Mention],
    /// Only where the first pass read it.
    pub reading: Option<&'a Reading>,
}

/// Some words of one of the story's sentences.
#[derive(Debug, Clone)]
pub struct Place {
    pub sentence: usize,
    pub words: Range<usize>,
}

pub struct Story<'a> {
    pub people: People<'a>,
    sentences: Vec<Evidence<'a>>,
}

impl<'a> Story<'a> {
    pub fn new(sentences: Vec<Evidence<'a>>, settings: &'a Settings) -> Self {
        Self { people: People::new(&sentences, settings), sentences }
    }

    pub fn violence_near(&self, sentence: usize) -> Violence<'_> {
        Violence::near(&self.sentences, sentence)
    }

    /// Whether any of these sentences says who did it, or that somebody is held.
    pub fn names_attacker(&self, sentences: Range<usize>) -> bool {
        self.sentences[sentences]
            .iter()
            .filter_map(|sentence| sentence.reading)
            .any(Reading::names_attacker)
    }

    pub fn words(&self, place: &Place) -> &'a [Word] {
        &self.sentences[place.sentence].words[place.words.clone()]
    }
}
