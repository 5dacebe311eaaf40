//! What a section establishes: who its people are, and whether it reports violence against a woman.

mod mentions;
mod offices;
mod people;
mod shielded;
mod violence;

use std::ops::Range;

pub use mentions::{Mention, mentions};
pub use offices::Holder;
pub use people::{Certainty, People, Woman};
pub use shielded::{Detail, Exposure};
pub use violence::{Attacker, Cue, Violence};

use crate::lexicon::List;
use crate::model::Reading;
use crate::policy::Settings;
use crate::text::Word;
use offices::Offices;
use shielded::Shielded;
use violence::Harm;

/// A sentence, as far as it has been read.
#[derive(Clone, Copy)]
pub struct Told<'a> {
    pub words: &'a [Word],
    pub mentions: &'a [Mention],
    pub reading: Option<&'a Reading>,
    pub cue: Cue,
}

/// Some words of one of the story's sentences.
#[derive(Debug, Clone)]
pub struct Place {
    pub sentence: usize,
    pub words: Range<usize>,
}

pub struct Story<'a> {
    pub people: People<'a>,
    offices: Offices<'a>,
    sentences: Vec<Told<'a>>,
    /// What each sentence says of harm. Empty where none tells of any, which spares most stories the look around.
    harms: Vec<Harm>,
    shielded: Shielded,
}

impl<'a> Story<'a> {
    /// From the first pass alone.
    pub fn new(sentences: Vec<Told<'a>>, settings: &'a Settings) -> Self {
        let people = People::new(&sentences, settings);
        let offices = Offices::new(&sentences, &people);
        let harms = Harm::of_each(&sentences);
        Self { shielded: Shielded::new(&sentences, &harms), harms, people, offices, sentences }
    }

    /// Adds what the second pass has read. Who is a woman stays as the first pass left it.
    pub fn complete(&mut self, readings: impl IntoIterator<Item = Option<&'a Reading>>) {
        self.sentences.iter_mut().zip(readings).for_each(|(told, reading)| told.reading = reading);
        self.offices = Offices::new(&self.sentences, &self.people);
        self.harms = Harm::of_each(&self.sentences);
        self.shielded.complete(&self.sentences);
    }

    /// Whether a sentence may give away somebody whom the law shields, by its words alone.
    pub fn may_expose(&self, sentence: usize) -> bool {
        self.shielded.may_be_in(sentence, &self.sentences[sentence], &self.people)
    }

    pub fn exposures(&self, sentence: usize) -> &[Exposure] {
        self.shielded.exposures(sentence)
    }

    pub fn ends_with(&self, sentence: usize) -> bool {
        sentence + 1 == self.sentences.len()
    }

    pub fn violence_near(&self, sentence: usize) -> Violence<'_> {
        Violence::near(&self.sentences, &self.harms, sentence)
    }

    /// The woman whom a title with no name most likely means.
    pub fn holder(&self, office: &str, sentence: usize) -> Option<Holder<'_>> {
        self.offices.holder(office, sentence)
    }

    pub fn has_woman_in_office(&self) -> bool {
        self.offices.has_woman
    }

    /// The sentences from `before` one to `after` it.
    pub fn around(&self, sentence: usize, before: usize, after: usize) -> &[Told<'a>] {
        &self.sentences
            [sentence.saturating_sub(before)..self.sentences.len().min(sentence + after + 1)]
    }

    /// Whether a word of the list stands in the sentence, or in one next to it.
    pub fn is_near(&self, sentence: usize, list: List) -> bool {
        self.around(sentence, 1, 1).iter().any(|told| told.has(list))
    }

    /// Whether any of these sentences says who did it, or that somebody is held.
    pub fn names_attacker(&self, sentences: Range<usize>) -> bool {
        let told = self.sentences.iter().take(sentences.end).skip(sentences.start);
        told.into_iter().any(|told| {
            told.cue == Cue::PartnerSuspected || told.reading.is_some_and(Reading::names_attacker)
        })
    }

    pub fn words(&self, place: &Place) -> &'a [Word] {
        &self.sentences[place.sentence].words[place.words.clone()]
    }
}

impl Told<'_> {
    pub fn has(&self, list: List) -> bool {
        self.words.iter().any(|word| word.is(list))
    }
}
