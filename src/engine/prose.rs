//! What is known of one block from its text alone, and so survives an edit elsewhere.

use std::sync::{Arc, OnceLock};

use crate::lexicon::lists::List;
use crate::lexicon::phrases::{self, Match};
use crate::model::{Reading, Words};
use crate::rules::{self, Alert};
use crate::story::{self, Cue, Mention};
use crate::text::detection::Votes;
use crate::text::{self, Style, Unpaired, Word};

/// An interviewer's question is no longer than this.
const LONGEST_QUESTION: usize = 60;
/// The name before a line of dialogue, as in "Marta Neri: …", is no longer than this.
const LONGEST_SPEAKER: usize = 3;

#[derive(Debug)]
pub struct Prose {
    pub sentences: Vec<Scanned>,
    pub votes: Votes,
    pub style: Style,
    pub unpaired: Unpaired,
    pub words: usize,
}

/// A sentence, what the lexicons find in it, and what the models have said of it so far.
#[derive(Debug)]
pub struct Scanned {
    pub words: Vec<Word>,
    pub mentions: Vec<Mention>,
    pub phrases: Vec<Match>,
    pub placeholders: Vec<Alert>,
    pub cue: Cue,
    pub is_foreign: bool,
    /// Whether the first pass reads it: by the lexicons, or else by the filter.
    pub is_worth_reading: OnceLock<bool>,
    pub reading: OnceLock<Arc<Reading>>,
}

impl Prose {
    pub fn new(text: &str) -> Self {
        let mut words = text::words(text);
        let unpaired = text::mark_quotations(&mut words);
        let count = words.iter().filter(|word| !word.is_punctuation() && !word.is_elided()).count();
        let sentences: Vec<_> = text::sentences(words).into_iter().map(Scanned::new).collect();
        let votes = sentences
            .iter()
            .map(|sentence| Votes::count(&sentence.words))
            .fold(Votes::default(), Votes::and);
        Self { sentences, votes, style: Style::of(text), unpaired, words: count }
    }

    fn opening(&self) -> &[Word] {
        self.sentences.first().map_or(&[], |sentence| &sentence.words)
    }

    pub fn is_question(&self) -> bool {
        let last = self.sentences.last().and_then(|sentence| sentence.words.last());
        self.words <= LONGEST_QUESTION && last.is_some_and(|word| word.is_any(&["?"]))
    }

    /// "Marta Neri: …", "R: …".
    pub fn opens_with_speaker(&self) -> bool {
        let opening = self.opening();
        let name =
            opening.iter().take(LONGEST_SPEAKER).take_while(|word| word.is_capitalised()).count();
        name > 0 && opening.get(name).is_some_and(|word| word.is_any(&[":"]))
    }

    /// "Gentile direttore", "Riceviamo e pubblichiamo".
    pub fn opens_letter(&self) -> bool {
        let opening = self.opening();
        opening.first().is_some_and(|word| word.is(List::LetterOpening))
            && opening.iter().take(4).any(|word| word.is(List::LetterAddressee))
    }
}

impl Scanned {
    fn new(words: Vec<Word>) -> Self {
        let phrases = phrases::find(&words);
        let has_letters = words.iter().any(|word| word.text.contains(char::is_alphabetic));
        let cue = Cue::of(&words);
        let settled = if has_letters {
            (matches!(cue, Cue::PartnerSuspected | Cue::PartnerAttacked)
                || rules::has_listed_wording(&words, &phrases))
            .then_some(true)
        } else {
            Some(false)
        };
        Self {
            mentions: story::mentions(&words),
            placeholders: rules::unfilled_placeholders(&words),
            cue,
            is_foreign: Votes::count(&words).is_foreign(),
            is_worth_reading: settled.map_or_else(OnceLock::new, OnceLock::from),
            reading: OnceLock::new(),
            phrases,
            words,
        }
    }

    pub fn normal_form(&self) -> Words<'_> {
        self.words.iter().map(|word| &*word.text).collect()
    }

    pub fn bytes(&self) -> std::ops::Range<usize> {
        self.words[0].range.start..self.words[self.words.len() - 1].range.end
    }

    /// Its reading, if the first pass is to know it. A reading left by another text must not count.
    pub fn first_pass_reading(&self) -> Option<&Reading> {
        self.reading
            .get()
            .filter(|_| self.is_worth_reading.get() == Some(&true))
            .map(|reading| &**reading)
    }
}
