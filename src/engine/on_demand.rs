//! What the engine works out only when it is asked: whole-text scores, influences and feminines.

use std::ops::Range;

use super::layout::Paragraph;
use super::sentence::{Prose, Sentence};
use super::{Analysis, Engine, Error, Influence, Passage, fixes, reporting};
use crate::common::{Fix, Safety};
use crate::lexicon::THRESHOLDS;
use crate::model::Words;
use crate::packs::{self, Titles};
use crate::policy::Settings;
use crate::syntax::Parse;

/// A post is read this far when it is taken whole.
const MOST_WORDS_READ_WHOLE: usize = 200;
const MOST_INFLUENCES: usize = 6;

impl Engine {
    /// Reads a text whole, as one sentence or post, past the filter, and fills every part.
    pub fn score_whole(&self, text: &str, settings: &Settings) -> Result<Passage, Error> {
        let prose = Prose::alone(text, settings.text_language);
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
            language: prose.language,
            is_headline: false,
            frame: reading.as_ref().map(|reading| reading.nearest_frame),
            construction: reading.as_ref().map(|reading| reading.construction),
            intent: reading.as_ref().map(|reading| reading.intent),
            scores: reading.as_ref().map(|reading| reading.scores),
        })
    }

    /// The words that move a passage's blame most, strongest first. Costs an encoder run a word.
    pub fn influences(&self, passage: &Passage) -> Result<Vec<Influence>, Error> {
        let prose = Prose::alone(&passage.text, Some(passage.language));
        let words = all_words(&prose);
        let Some(scores) =
            passage.scores.filter(|_| (2..=MOST_WORDS_READ_WHOLE).contains(&words.len()))
        else {
            return Ok(Vec::new());
        };
        let sentence = prose.sentences.iter().flat_map(|sentence| &sentence.words);
        let mut influences = Vec::new();
        for (at, word) in sentence.enumerate().filter(|(_, word)| word.is_content()) {
            let without = self.model.read_once(&[&words[..at], &words[at + 1..]].concat())?;
            let effect = scores.blame_on_attacker() - without.scores.blame_on_attacker();
            influences
                .push(Influence { word: passage.text[word.range.clone()].to_owned(), effect });
        }
        influences.retain(|influence| influence.effect.abs() >= THRESHOLDS.smallest_influence);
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
        let Some((paragraph, sentence, noun)) = analysis.masculine_noun_at(offset, settings) else {
            return Ok(None);
        };
        super::passes::Reader::new(&self.model).read([sentence].into_iter())?;
        let prose = &paragraph.block.text;
        let parse =
            sentence.reading_if(true).map(|reading| Parse::new(prose, &sentence.words, reading));
        let pack = packs::of(sentence.language());
        let Some(plan) =
            parse.and_then(|parse| pack.feminine(&parse, Titles(&settings.titles), noun))
        else {
            return Ok(None);
        };
        let edits =
            fixes::through_gate(&self.model, prose, sentence, paragraph.style, &plan, None)?;
        let span = sentence.words[noun].range.clone();
        Ok(edits.and_then(|edits| {
            reporting::fix(paragraph, &sentence.words, span, &edits, Safety::Suggested)
        }))
    }
}

impl Analysis {
    /// A stretch of the source as it is read, without the markup that may run through it.
    pub fn prose(&self, range: &Range<usize>) -> Option<&str> {
        self.paragraphs.iter().find_map(|Paragraph { block, .. }| {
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
    ) -> Option<(&Paragraph, &Sentence, usize)> {
        let mut readable = self.paragraphs.iter().filter(|paragraph| paragraph.is_readable);
        let (paragraph, offset) = readable
            .find_map(|paragraph| Some((paragraph, paragraph.block.text_offset(offset)?)))?;
        let sentence =
            paragraph.prose.sentences.iter().find(|sentence| offset <= sentence.bytes().end)?;
        let is_under_cursor = |range: &Range<usize>| (range.start..=range.end).contains(&offset);
        let noun = sentence.words.iter().position(|word| {
            is_under_cursor(&word.range)
                && packs::of(word.language).has_feminine(Titles(&settings.titles), word)
        })?;
        Some((paragraph, sentence, noun))
    }
}

fn all_words(prose: &Prose) -> Words<'_> {
    prose.sentences.iter().flat_map(Sentence::normal_form).collect()
}
