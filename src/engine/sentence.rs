//! What is known of one block and its sentences from their text alone, and so survives an edit elsewhere.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::fixes::Verified;
use crate::common::Language;
use crate::lexicon::List;
use crate::model::{Reading, Verdicts, Words};
use crate::packs::phrases::{self, Match};
use crate::rules;
use crate::story::{self, Cue, Mention};
use crate::text::detection::Votes;
use crate::text::{self, Style, Unpaired, Word};
use crate::voices::Clues;

/// An interviewer's question is no longer than this.
const LONGEST_QUESTION: usize = 60;
/// The name before a line of dialogue, as in "Marta Neri: …", is no longer than this.
const LONGEST_SPEAKER: usize = 3;
/// A letter names its addressee within this many words.
const LONGEST_SALUTATION: usize = 4;

/// A block's text, cut up as one language cuts it.
#[derive(Debug)]
pub struct Prose {
    pub language: Language,
    pub sentences: Vec<Sentence>,
    pub votes: Votes,
    pub style: Style,
    pub unpaired: Unpaired,
    pub words: usize,
}

/// A sentence, what the lexicons find in it, and what the models have said of it so far.
#[derive(Debug)]
pub struct Sentence {
    pub words: Vec<Word>,
    pub mentions: Box<[Mention]>,
    pub phrases: Box<[Match]>,
    pub cue: Cue,
    pub clues: Clues,
    pub is_foreign: bool,
    pub has_placeholder: bool,
    /// Whether each pass reads it: by the lexicons, or else by the filter.
    pub verdicts: OnceLock<Verdicts>,
    pub reading: OnceLock<Arc<Reading>>,
    pub verified: Verified,
}

impl Prose {
    pub fn new(text: &str, mut words: Vec<Word>, language: Language) -> Self {
        let votes = Votes::count(&words);
        text::classify(&mut words, language);
        let unpaired = text::mark_quotations(&mut words);
        let count = text::count(&words);
        let sentences = text::sentences(words).into_iter().map(Sentence::new).collect();
        Self { language, sentences, votes, style: Style::of(text), unpaired, words: count }
    }

    /// A text by itself, in the language that it is set or seems to be in.
    pub fn alone(text: &str, language: Option<Language>) -> Self {
        let words = text::words(text);
        let language = language.unwrap_or_else(|| Votes::count(&words).leader());
        Self::new(text, words, language)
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
            && opening.iter().take(LONGEST_SALUTATION).any(|word| word.is(List::LetterAddressee))
    }
}

impl Sentence {
    fn new(words: Vec<Word>) -> Self {
        let (phrases, mentions, cue) =
            (phrases::find(&words), story::mentions(&words), Cue::of(&words));
        let has_letters = words.iter().any(|word| word.text.contains(char::is_alphabetic));
        let is_settled =
            !has_letters || rules::is_admitted_by_words(&words, &mentions, &phrases, cue);
        let verdicts =
            is_settled.then_some(Verdicts { first_pass: has_letters, second_pass: has_letters });
        Self {
            is_foreign: Votes::count(&words).is_foreign(),
            has_placeholder: !rules::unfilled_placeholders(&words).is_empty(),
            verdicts: verdicts.map_or_else(OnceLock::new, OnceLock::from),
            reading: OnceLock::new(),
            verified: Verified::default(),
            clues: Clues::of(&words, &mentions),
            mentions: mentions.into(),
            cue,
            phrases: phrases.into(),
            words,
        }
    }

    pub fn language(&self) -> Language {
        self.words[0].language
    }

    pub fn normal_form(&self) -> Words<'_> {
        text::normal_form(&self.words)
    }

    pub fn bytes(&self) -> Range<usize> {
        text::bytes(&self.words)
    }

    /// Its reading, if a pass is to know it. A reading left by another text must not count.
    pub fn reading_if(&self, is_admitted: bool) -> Option<&Reading> {
        self.reading.get().filter(|_| is_admitted).map(|reading| &**reading)
    }

    pub fn verdicts(&self) -> Verdicts {
        self.verdicts.get().copied().unwrap_or_default()
    }
}
