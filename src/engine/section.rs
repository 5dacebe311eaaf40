//! Checks one section, which is one story.

use std::ops::Range;

use super::layout::Placed;
use super::prose::Scanned;
use super::{Passage, reporting};
use crate::common::{Finding, Language};
use crate::grammar::{Sentence, Titles};
use crate::lexicon::lists::List;
use crate::markup::BlockKind;
use crate::model::{Fact, Reading};
use crate::rules::{self, Context};
use crate::settings::{Profile, Settings};
use crate::story::{Evidence, Story};

/// A dateline or a byline this short is not yet the opening.
const LONGEST_DATELINE: usize = 4;

/// A sentence in its section.
pub struct Line<'a> {
    pub placed: &'a Placed,
    pub scanned: &'a Scanned,
    pub language: Language,
    /// The sentences of its block, by their place in the section.
    block: Range<usize>,
}

pub struct Section<'a> {
    pub lines: Vec<Line<'a>>,
    pub story: Story<'a>,
    /// Whether either pass is to read each sentence.
    is_read: Vec<bool>,
    pub settings: &'a Settings,
}

/// The sentences that are in a language that equa reads.
pub fn lines(blocks: &[Placed]) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    for (placed, language) in blocks.iter().filter_map(|placed| Some((placed, placed.language?))) {
        let readable = placed.prose.sentences.iter().filter(|scanned| !scanned.is_foreign);
        let block = lines.len()..lines.len() + readable.clone().count();
        lines.extend(readable.map(|scanned| Line {
            placed,
            scanned,
            language,
            block: block.clone(),
        }));
    }
    lines
}

impl<'a> Section<'a> {
    /// Builds the story from the first pass alone, and lets it admit further sentences.
    pub fn new(lines: Vec<Line<'a>>, settings: &'a Settings) -> Self {
        let evidence = |line: &Line<'a>| Evidence {
            words: &line.scanned.words,
            mentions: &line.scanned.mentions,
            reading: line.scanned.first_pass_reading(),
            cue: line.scanned.cue,
        };
        let story = Story::new(lines.iter().map(evidence).collect(), settings);
        // The filter knows nothing of the strict rules, whose wording is everywhere.
        let reads_all = settings.profile == Profile::Strict
            || settings
                .levels
                .keys()
                .any(|&rule| rule.is_strict() && settings.severity(rule).is_some());
        let is_read = |(position, line): (usize, &Line)| {
            let Scanned { words, mentions, .. } = line.scanned;
            reads_all
                || line.scanned.first_pass_reading().is_some()
                || story.is_gender_based_near(position)
                || (line.language == Language::Italian
                    && rules::is_admitted_by_story(
                        words,
                        position,
                        mentions,
                        &story.people,
                        Titles(&settings.titles),
                    ))
        };
        Self { is_read: lines.iter().enumerate().map(is_read).collect(), lines, story, settings }
    }

    pub fn sentences_to_read(&self) -> impl Iterator<Item = &'a Scanned> {
        self.lines
            .iter()
            .zip(&self.is_read)
            .filter(|(_, is_read)| **is_read)
            .map(|(line, _)| line.scanned)
    }

    fn readings(&self) -> impl Iterator<Item = (usize, &Line<'a>, &'a Reading)> {
        let admitted =
            self.lines.iter().enumerate().filter(|(position, _)| self.is_read[*position]);
        admitted
            .filter_map(|(position, line)| Some((position, line, &**line.scanned.reading.get()?)))
    }

    pub fn findings(&self) -> Vec<Finding> {
        let opening = self.opening();
        let mut findings = Vec::new();
        for (position, line, reading) in self.readings() {
            let context = Context {
                sentence: Sentence {
                    prose: &line.placed.block.text,
                    words: &line.scanned.words,
                    tokens: &reading.tokens,
                },
                reading,
                mentions: &line.scanned.mentions,
                phrases: &line.scanned.phrases,
                language: line.language,
                story: &self.story,
                position,
                is_headline: line.placed.block.kind == BlockKind::Headline,
                is_opening: opening == Some(position),
                block: line.block.clone(),
                is_speech: line.placed.is_speech,
                may_be_speech: line.placed.may_be_speech,
                settings: self.settings,
            };
            findings.extend(
                rules::detect(&context)
                    .iter()
                    .filter_map(|alert| reporting::finding(self, line, alert)),
            );
        }
        for line in &self.lines {
            findings.extend(
                line.scanned
                    .placeholders
                    .iter()
                    .filter_map(|alert| reporting::finding(self, line, alert)),
            );
        }
        findings
    }

    /// The body's first sentence, unless a headline above it names the attacker or is of a follow-up.
    fn opening(&self) -> Option<usize> {
        let is_body = |line: &Line| {
            line.placed.block.kind != BlockKind::Headline
                && line.scanned.words.len() > LONGEST_DATELINE
        };
        self.lines.iter().position(is_body).filter(|&opening| {
            let mut above = self.lines[..opening].iter().flat_map(|line| &line.scanned.words);
            !self.story.names_attacker(0..opening) && !above.any(|word| word.is(List::FollowUp))
        })
    }

    pub fn passages(&self) -> impl Iterator<Item = Passage> {
        self.readings().filter_map(|(position, line, reading)| {
            let is_told = (reading.frame.is_some() || reading.is_assault)
                && !reading.facts.says(Fact::OtherCause);
            let is_scored = is_told && self.story.violence_near(position).harms_woman();
            let is_sexual = reading.facts.says(Fact::Sexual);
            (is_scored || is_sexual).then(|| Passage {
                range: line.placed.block.source_range(line.scanned.bytes()),
                text: line.placed.block.text[line.scanned.bytes()].to_owned(),
                language: line.language,
                is_headline: line.placed.block.kind == BlockKind::Headline,
                frame: reading.frame.filter(|_| is_scored),
                construction: is_scored.then_some(reading.construction),
                intent: is_sexual.then_some(reading.intent.value),
                scores: is_scored.then_some(reading.scores),
            })
        })
    }
}
