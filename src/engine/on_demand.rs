//! What the engine works out only when it is asked: whole-text scores, influences and feminines.

use std::ops::Range;

use super::layout::Placed;
use super::prose::{Prose, Scanned};
use super::{Analysis, Engine, Error, Influence, Passage, reporting};
use crate::common::{Fix, Language, Safety};
use crate::grammar::{Sentence, Titles, agreement};
use crate::model::Words;
use crate::settings::Settings;

/// A post is read this far when it is taken whole.
const MOST_WORDS_READ_WHOLE: usize = 200;
/// A word that moves blame less than this, in standard deviations, is not worth showing.
const SMALLEST_INFLUENCE: f32 = 0.05;
const MOST_INFLUENCES: usize = 6;

impl Engine {
    /// Reads a text whole, as one sentence or post, past the filter, and fills every part.
    pub fn score_whole(&self, text: &str, settings: &Settings) -> Result<Passage, Error> {
        let prose = Prose::new(text);
        let mut words = all_words(&prose);
        if words.len() > MOST_WORDS_READ_WHOLE {
            tracing::warn!(
                "a text of {} words is scored by its first {MOST_WORDS_READ_WHOLE}",
                words.len()
            );
            words.truncate(MOST_WORDS_READ_WHOLE);
        }
        let reading = (!words.is_empty()).then(|| self.model.read(&words)).transpose()?;
        Ok(Passage {
            range: 0..text.len(),
            text: text.to_owned(),
            language: settings.text_language.unwrap_or(prose.votes.leader()),
            is_headline: false,
            frame: reading.as_ref().map(|reading| reading.nearest_frame),
            construction: reading.as_ref().map(|reading| reading.construction),
            intent: reading.as_ref().map(|reading| reading.intent.value),
            scores: reading.as_ref().map(|reading| reading.scores),
        })
    }

    /// The words that move a passage's blame most, strongest first. Costs an encoder run a word.
    pub fn influences(&self, passage: &Passage) -> Result<Vec<Influence>, Error> {
        let prose = Prose::new(&passage.text);
        let words = all_words(&prose);
        let Some(scores) =
            passage.scores.filter(|_| (2..=MOST_WORDS_READ_WHOLE).contains(&words.len()))
        else {
            return Ok(Vec::new());
        };
        let scanned = prose.sentences.iter().flat_map(|sentence| &sentence.words);
        let mut influences = Vec::new();
        for (at, word) in scanned
            .enumerate()
            .filter(|(_, word)| !word.is_punctuation() && !word.is_function_word())
        {
            let without = self.model.read_once(&[&words[..at], &words[at + 1..]].concat())?;
            let effect = scores.blame_on_attacker() - without.scores.blame_on_attacker();
            influences
                .push(Influence { word: passage.text[word.range.clone()].to_owned(), effect });
        }
        influences.retain(|influence| influence.effect.abs() >= SMALLEST_INFLUENCE);
        influences.sort_by(|a, b| b.effect.abs().total_cmp(&a.effect.abs()));
        influences.truncate(MOST_INFLUENCES);
        Ok(influences)
    }

    /// Makes the masculine noun for a person at a source offset feminine, with all that agrees.
    ///
    /// Runs the encoder at most once, and only where [`Analysis::has_masculine_noun_at`].
    pub fn feminine_at(
        &self,
        analysis: &Analysis,
        offset: usize,
        settings: &Settings,
    ) -> Result<Option<Fix>, Error> {
        let Some((placed, scanned, noun)) = analysis.masculine_noun_at(offset, settings) else {
            return Ok(None);
        };
        let reading = scanned
            .reading
            .get()
            .cloned()
            .map_or_else(|| self.model.read(&scanned.normal_form()), Ok)?;
        let sentence =
            Sentence { prose: &placed.block.text, words: &scanned.words, tokens: &reading.tokens };
        let edits = agreement::feminine(&sentence, Titles(&settings.titles), noun, None).edits;
        let span = sentence.bytes(noun..noun + 1);
        Ok(reporting::fix(
            placed,
            &scanned.words,
            span,
            &edits,
            Safety::Suggested,
            settings.message_language,
        ))
    }
}

impl Analysis {
    /// A stretch of the source as it is read, without the markup that may run through it.
    pub fn prose(&self, range: &Range<usize>) -> Option<&str> {
        self.blocks.iter().find_map(|Placed { block, .. }| {
            let prose =
                block.text.get(block.text_offset(range.start)?..block.text_offset(range.end)?);
            prose.filter(|prose| !prose.is_empty())
        })
    }

    /// Asks the lexicon alone, so it never waits for a model.
    pub fn has_masculine_noun_at(&self, offset: usize, settings: &Settings) -> bool {
        self.masculine_noun_at(offset, settings).is_some()
    }

    fn masculine_noun_at(
        &self,
        offset: usize,
        settings: &Settings,
    ) -> Option<(&Placed, &Scanned, usize)> {
        let italian =
            self.blocks.iter().filter(|placed| placed.language == Some(Language::Italian));
        let (placed, offset) = italian
            .into_iter()
            .find_map(|placed| Some((placed, placed.block.text_offset(offset)?)))?;
        let scanned =
            placed.prose.sentences.iter().find(|sentence| offset <= sentence.bytes().end)?;
        let is_under_cursor = |range: &Range<usize>| (range.start..=range.end).contains(&offset);
        let noun = scanned.words.iter().position(|word| {
            is_under_cursor(&word.range) && Titles(&settings.titles).get(word).is_some()
        })?;
        Some((placed, scanned, noun))
    }
}

fn all_words(prose: &Prose) -> Words<'_> {
    prose.sentences.iter().flat_map(Scanned::normal_form).collect()
}
