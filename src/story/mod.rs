//! What a section establishes: who is a woman, and whether it reports violence against one.

mod mentions;
mod people;
mod violence;

use std::ops::Range;

pub use mentions::{Mention, mentions};
pub use people::{Certainty, People, Woman};
pub use violence::{Attacker, Violence};

use crate::lexicon::lists::List;
use crate::model::{Fact, Reading};
use crate::settings::Settings;
use crate::text::Word;

/// A sentence as the first pass leaves it.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub words: &'a [Word],
    pub mentions: &'a [Mention],
    /// Only where the first pass read it.
    pub reading: Option<&'a Reading>,
    pub cue: Cue,
}

/// What a sentence's words alone suggest of a death in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    None,
    PartnerSuspected,
    PartnerAttacked,
    OtherCause,
    /// "Nel film…": the models take a plot for news.
    Fiction,
}

impl Cue {
    pub fn of(words: &[Word]) -> Self {
        let has = |list| (0..words.len()).any(|at| is_plainly(words, at, list));
        if words.windows(2).any(|pair| {
            pair[0].is_any(&["nel", "nella", "nell'", "the"]) && pair[1].is(List::Fiction)
        }) {
            Self::Fiction
        } else if words.iter().any(|word| word.is(List::OtherCause)) {
            Self::OtherCause
        } else if has(List::Partner) && has(List::Suspicion) {
            Self::PartnerSuspected
        } else if has(List::FemalePartner) && has(List::Attack) {
            Self::PartnerAttacked
        } else {
            Self::None
        }
    }
}

/// "L'ex sindaco" is nobody's partner.
fn is_plainly(words: &[Word], at: usize, list: List) -> bool {
    let qualifies_next = words[at].is_any(&["ex"])
        && words.get(at + 1).is_some_and(|next| !next.is_punctuation() && !next.is_function_word());
    words[at].is(list) && !qualifies_next
}

impl Evidence<'_> {
    fn tells_other_cause(&self) -> bool {
        match self.reading {
            Some(reading) if reading.facts.says(Fact::OtherCause) => true,
            Some(reading) if reading.facts.says(Fact::Woman) => self.cue == Cue::Fiction,
            _ => matches!(self.cue, Cue::OtherCause | Cue::Fiction),
        }
    }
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
    /// Spares most stories the look around each sentence.
    has_violence: bool,
}

impl<'a> Story<'a> {
    pub fn new(sentences: Vec<Evidence<'a>>, settings: &'a Settings) -> Self {
        let is_violent =
            |reading: &Reading| reading.facts.says(Fact::Woman) || reading.facts.says(Fact::Sexual);
        let has_violence = sentences.iter().filter_map(|sentence| sentence.reading).any(is_violent);
        Self { people: People::new(&sentences, settings), sentences, has_violence }
    }

    pub fn is_gender_based_near(&self, sentence: usize) -> bool {
        self.has_violence && self.violence_near(sentence).is_gender_based()
    }

    pub fn violence_near(&self, sentence: usize) -> Violence<'_> {
        Violence::near(&self.sentences, sentence)
    }

    /// Whether a word of the list stands in the sentence, or in one next to it.
    pub fn is_near(&self, sentence: usize, list: List) -> bool {
        let near = self.sentences.iter().take(sentence + 2).skip(sentence.saturating_sub(1));
        near.flat_map(|sentence| sentence.words).any(|word| word.is(list))
    }

    /// Whether any of these sentences says who did it, or that somebody is held.
    pub fn names_attacker(&self, sentences: Range<usize>) -> bool {
        self.sentences
            .iter()
            .take(sentences.end)
            .skip(sentences.start)
            .filter_map(|sentence| sentence.reading)
            .any(Reading::names_attacker)
    }

    /// The words of the next sentence, if there is one.
    pub fn words_after(&self, sentence: usize) -> &'a [Word] {
        self.sentences.get(sentence + 1).map_or(&[], |next| next.words)
    }

    pub fn words(&self, place: &Place) -> &'a [Word] {
        &self.sentences[place.sentence].words[place.words.clone()]
    }
}
